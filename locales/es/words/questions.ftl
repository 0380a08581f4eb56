### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-ask = preguntar, (suelo|piso) es, encontraré, pregunta, está, estará, estaba, es, hay, tiene, huele, se encuentra, queda, entra, da, lo (escondiste|dejaste|pusiste|llevaste|metiste|enterraste|has), escondiste, dejaste, (dime|saber|pregunto|pregúntale) si, puede (estar|que), podría estar, será,
    se (oye|escucha), oyes, crece
    .upstairs = arriba, (planta|piso) (alta|superior|de arriba), (segundo|primer) piso, segunda planta, subiste
    .not_upstairs = abajo, planta baja, (planta|piso) (de abajo|inferior|bajo)
    .level = esta planta, este piso, misma planta, mismo piso
    .underground = bajo tierra, subterráneo, subsuelo
    .daylight = luz del día, luz, sol, soleado, soleada, ventana, ventanas, luminoso, luminosa, iluminado, iluminada, claro
    .not_daylight = oscuro, oscura, oscuras, oscuridad
    .water = agua, mojado, mojada, húmedo, húmeda, humedad, grifo, fregadero, cañerías
    .not_water = seco, seca
    .carpet = alfombra, alfombrado, alfombrada, moqueta
    .not_carpet = suelo duro
    .tile = baldosas, baldosa, azulejos, embaldosado, cerámica
    .wood = madera, parqué, parquet
    .stone = piedra, cemento
    .grass = césped, hierba, pasto
    .smell = oloroso
    .in_smell = huele, olor, olía, aroma
    .soap = jabón, detergente
    .food = comida, comer, comemos
    .flowers = flores, flor
    .cedar = cedro
    .dust = polvo, polvoriento
    .bedroom = dormitorio, dormitorios, recámara, duerme, dormimos, dormir
    .bathroom = baño, baños, cuarto de baño
    .closet = trastero, armario, armarios, clóset, un vestidor, vestidores, (armario|vestidor|trastero) o [en] despensa,
        despensa o [en] (armario|vestidor|trastero)
    .outdoors = al aire libre, fuera, afuera, exterior, fuera de casa
    .not_outdoors = dentro de casa, en casa, interior, adentro, bajo techo
    .inside = dentro de algo, en algo, dentro de alguna cosa, entre, (dentro de|en) [algún|alguna] (mueble|caja)
    .in_inside_outdoors = dentro
    .under = debajo de algo, (debajo de|bajo) [algún] mueble, debajo, bajo, enterrado
    .behind = detrás de algo, detrás de [algún] mueble, detrás, tras, atrás
    .on-top = encima de algo, encima de [algún] mueble, encima, sobre (algo|mueble)
    .here = aquí, acá, esta (habitación|sala), este cuarto
    .near = cerca de, junto, al lado de
    .near_here = cerca, al lado, cercano
    .not_near_here = lejos
    .in = en, a
    .not = no, sin, ningún, ninguna, excepto

other-verbs = qué, cuál, cuáles, dónde está, cómo, cuánto, cuántos, quién, estoy, estamos, puedo, debo, debería, he, no preguntes, está (perro|Bailey|Kahlua), seguro, vale la pena, puerta, salida, premio, premios, cuesta
