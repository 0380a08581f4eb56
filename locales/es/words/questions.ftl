### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-ask = preguntar, (suelo|piso) es, encontraré, pregunta, está, estará, estaba, es, hay, tiene, huele, se encuentra, queda, entra, da, lo (escondiste|dejaste|pusiste|llevaste|metiste|enterraste|has), escondiste, dejaste, (dime|saber|pregunto|pregúntale) si, puede (estar|que), podría estar, será,
    se (oye|escucha), oyes, crece, (lo|la) (escondió|dejó|puso|llevó|metió|enterró|ha), escondió, estaría, habrá,
    (tengo|hay) que (subir|bajar|salir) para, sabes si, se ve, puede ser, ladra [una vez] si, sí o no, se (nota|siente|percibe), huele a
    .upstairs = arriba, (planta|piso) (alta|superior|de arriba), (segundo|primer) piso, segunda planta, subiste,
        subir [escalera|escaleras]
    .not_upstairs = abajo, planta baja, (planta|piso) (de abajo|inferior|bajo)
    .level = esta planta, este piso, misma planta, mismo piso, estoy en (planta|piso) (correcta|correcto|buena), mi (planta|piso)
    .underground = bajo tierra, subterráneo, subsuelo
    .daylight = luz del día, luz, sol, soleado, soleada, ventana, ventanas, luminoso, luminosa, iluminado, iluminada, claro,
        luz (natural|solar)
    .not_daylight = oscuro, oscura, oscuras, oscuridad
    .water = agua, mojado, mojada, húmedo, húmeda, humedad, grifo, fregadero, cañerías, agua corriente, lavabo
    .not_water = seco, seca
    .carpet = alfombra, alfombrado, alfombrada, moqueta, suelo (blando|suave), (suelo|piso) es (blando|suave), enmoquetado
    .not_carpet = suelo duro, (suelo|piso) es duro, piso duro
    .tile = baldosas, baldosa, azulejos, embaldosado, cerámica
    .wood = madera, parqué, parquet
    .stone = piedra, cemento
    .grass = césped, hierba, pasto
    .smell = oloroso
    .in_smell = huele, olor, olía, aroma, olores, perfume, apesta, oler, huela, huele a
    .soap = jabón, detergente
    .food = comida, comer, comemos
    .flowers = flores, flor
    .cedar = cedro
    .dust = polvo, polvoriento
    .bedroom = dormitorio, dormitorios, recámara, duerme, dormimos, dormir, donde (se duerme|dormimos|duermo)
    .bathroom = baño, baños, cuarto de baño, servicio
    .closet = trastero, armario, armarios, clóset, un vestidor, vestidores, (armario|vestidor|trastero) o [en] despensa,
        despensa o [en] (armario|vestidor|trastero)
    .outdoors = al aire libre, fuera, afuera, exterior, fuera de casa
    .not_outdoors = dentro de casa, en casa, interior, adentro, bajo techo
    .inside = dentro de algo, en algo, dentro de alguna cosa, entre, (dentro de|en) [algún|alguna] (mueble|caja)
    .in_inside_outdoors = dentro
    .under = debajo de algo, (debajo de|bajo) [algún] mueble, debajo, bajo, enterrado
    .behind = detrás de algo, detrás de [algún] mueble, detrás, tras, atrás, detrás (de|del)
    .on-top = encima de algo, encima de [algún] mueble, encima, sobre (algo|mueble)
    .here = aquí, acá, esta (habitación|sala), este cuarto, estoy en (habitación|sitio|cuarto|lugar) (correcta|correcto), aquí mismo,
        donde (estoy|estamos), misma habitación
    .near = cerca de, junto, al lado de, cerca del, junto (a|al), al lado del, pegado (a|al), próximo (a|al), por zona (de|del)
    .near_here = cerca, al lado, cercano, (estoy|estamos) cerca, por aquí [cerca]
    .not_near_here = lejos, lejos (de|del)
    .in = en, a
    .not = no, sin, ningún, ninguna, excepto, ni, nada, tampoco
    .either = o, u, o bien
    .not_level = (otra planta|otro piso)
    .above = (encima|por encima) de (mí|nosotros), más arriba
    .below = (debajo|por debajo) de (mí|nosotros), más abajo
    .not_smell = inodoro, inodora
    .either_near = o (al lado|cerca) de (allí|ahí|ella|él)

other-verbs = qué, cuál, cuáles, dónde está, cómo, cuánto, cuántos, quién, estoy, estamos, puedo, debo, debería, he, no preguntes, está (perro|Bailey|Kahlua), seguro, vale la pena, puerta, salida, premio, premios, cuesta
noun-kitchen = donde (cocinamos|se cocina|cocino)
noun-dining-room = donde (comemos|cenamos|se come)
noun-laundry-room = donde (lavamos|se lava) ropa
noun-garage = donde (aparcamos|está coche)
noun-foyer = puerta (principal|de entrada|de la calle)
filler = zapato, zapatilla, escondido, escondida, oculto, guardado, metido, puesto, dejado, llevado, sitio, lugar, algún, alguna,
    alguno, algo, parte, lado, habitación, habitaciones, cuarto, sala, zona, espacio, casa, suelo, piso, con, de, del, al, que, donde,
    se, lo, la, le, tenga, haya, huela, sea, esté, hecho, cubierto, tipo, acaso, por casualidad, quizá, quizás, tal vez, allí, ahí,
    allá, verdad, entonces, uno de, una de, chica, bonita, encontrarlo, nota, llevaste, metiste, pusiste, enterraste, escondiste,
    arrastraste, cayó, caído, tirado, encuentra, encontrar, para, cosa, cosas, mueble, bonito, perrita, hacia,
    es, está, están, hay, tiene, era, estaba, fue, ha, has
other-words = otro, otra, izquierda, derecha, primero, primera
