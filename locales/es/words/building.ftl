### Lo que se escribe al construir una casa. Otros doce tipos de habitación, y «ninguna» y «listo», están en house.ftl.

noun-garage = garage, cochera, estacionamiento, parqueadero
noun-covered-entry = pórtico, portal, porche (delantero|de entrada)
noun-foyer = recibidor, entrada, hall [de entrada], entradita
noun-powder-room = aseos, medio baño, servicio, váter, WC, toilette, baño de (visitas|invitados|cortesía)
noun-living-room = salón, living, estancia, salita, (salón|sala|living) comedor, cuarto de estar
noun-dining-room = antecomedor
noun-kitchen = cocina (americana|comedor|abierta)
noun-covered-terrace = terraza (cubierta|techada), galería, veranda, porche trasero
noun-garden = patio [trasero|interior], jardín (trasero|delantero), huerto
noun-hallway = corredor, distribuidor, pasadizo
noun-master-bedroom = (cuarto|habitación|dormitorio|recámara|pieza|alcoba) (principal|matrimonial|de matrimonio|de padres|de papás)
noun-master-closet = vestidor principal
noun-master-bathroom = cuarto de baño principal
noun-your-bedroom = (mi|nuestro|nuestra) (cuarto|habitación|dormitorio|recámara|pieza|alcoba), mío, mía
noun-your-closet = mi (armario|clóset)
noun-guest-suite = (cuarto|habitación|dormitorio|recámara|pieza) (de|para) (invitados|huéspedes|visitas)
noun-common-bathroom = baño, baños, (cuarto|cuartos) de baño, baño (completo|compartido|familiar)
noun-laundry-room = lavandería, (cuarto|zona|área) de (lavado|lavar|lavadora|plancha)
noun-linen-closet = armario de (sábanas|toallas)
noun-bedroom = dormitorios, habitación, habitaciones, cuarto, cuartos, recámaras, pieza, piezas
noun-conservatory = jardín de invierno
noun-cellar = subsuelo

noun-like-covered-terrace = balcón, azotea, solana
noun-like-hallway = rellano, descansillo, entreplanta
noun-like-master-bathroom = baño (en suite|privado|propio)
noun-like-linen-closet = armario [empotrado], clóset, placard, ropero
noun-like-bedroom = (cuarto|habitación|dormitorio|recámara) de (niños|niñas)
noun-like-playroom = gimnasio
noun-like-pantry = trastero, almacén, cuarto de trastos
noun-like-workshop = cuarto de costura, cobertizo
noun-like-laundry-room = cuarto de (caldera|calderas), tendedero

noun-room = zona, espacio
noun-for-bedroom = dormir, duermo, duerme, duermen, cama, mi (mamá|madre|papá|padre|abuela|abuelo|hermano|hermana|hijo|hija)
noun-for-study = trabajo, trabajar, ordenador, computadora, leer
noun-for-pantry = trastos, cajas, guardo, guardar, guardamos, cosas
noun-for-playroom = juguetes, juegan, ejercicio, música
noun-for-workshop = herramientas, coser, costura, pintar
noun-for-living-room = tele, televisión, sofá, descansar
noun-for-laundry-room = lavadora, lavar, planchar, caldera
noun-for-dining-room = comer, comemos, cenar, cenamos

noun-upward = subiendo, sube, suben, subir, subes, que (sube|suben), (segundo piso|segunda planta|último piso|última planta), (escalera|escaleras) arriba
noun-downward = bajando, baja, bajan, bajar, bajas, que (baja|bajan), (escalera|escaleras) abajo
noun-upstairs = arriba, de arriba, planta (alta|superior), piso superior, (piso|planta) de arriba, primer piso, primera planta
noun-downstairs = abajo, de abajo, planta baja, (piso|planta) de abajo
noun-staircase = escalera, escaleras, escalera de caracol
noun-doorway = puerta, puertas, arco, puerta (trasera|corredera|principal), salida
articles = el, la, los, las, un, una
noun-definite = el, la, los, las, mismo, misma
noun-indefinite = un, una, propio, propia
noun-another = otro, otra, otros, otras, segundo, segunda, tercer, tercera, más, distinto, distinta, diferente, nuevo, nueva
noun-one-of-them = uno, (uno|una) de (ellos|ellas)
noun-several = dormitorios, habitaciones, cuartos, recámaras, piezas, baños, aseos
noun-idle = (a|por) [mano] (izquierda|derecha), (al|del) (fondo|final|frente) [del pasillo], enfrente, de frente, todo recto, al lado, afuera, fuera,
    (debajo de|bajo) (escalera|escaleras), (desde|de|por) aquí, aquí, casa, piso, pues, bueno, eh, este, creo [que], también, espera, perdón, ah, o, como,
    tipo [de], especie de, entro, entras, se entra, voy, estoy, que

verb-dead-end = sin salida, no tiene (salida|más puertas), no hay (más|nada|otra|otras) [más|habitaciones|puertas|cuartos],
    no (da|lleva|va) a (nada|ningún sitio|ningún lado|ninguna parte|ninguna) [más], (a ninguna|ninguna otra) [parte|habitación|más], ningún (sitio|lado)
verb-done-building = (he|hemos) (terminado|acabado), terminé, (esa|esta) es toda casa, no hay más casa
verb-so-far = hasta ahora, qué (tengo|llevo|tenemos|llevamos) [hasta ahora], resumen, mapa, plano, léemelo, cuántas habitaciones [hay|llevo|tengo], dónde estoy,
    cómo (va|está) quedando
verb-room-kinds = tipos, qué tipos [hay], tipos de habitación, lista de tipos
verb-agreed = sí, vale, claro, eso es, correcto, de acuerdo, más o menos
verb-denied = no, nop

verb-not-a-room = no es (habitación|cuarto|pieza|sala), (eso|así) está mal
verb-meant = (quería|quise|quiero) decir, me refería (a|al), me refiero (a|al), digo, mejor dicho, dije, sino
verb-instead-of = en (vez|lugar) (de|del)
verb-forgot = (olvidé|me olvidé|me olvidaba|se me olvidó|se me olvidaba|se me ha olvidado|me faltó|falta|faltaba) [de|del], ah y
verb-add-room = añad(ir|e), agreg(ar|a), pon, poner
verb-remove-room = quit(ar|a|e), elimin(ar|a|e), borr(ar|a|e), sac(ar|a), no (hay|tengo|tenemos)
verb-no-door = no (da|lleva|va) (a|al), no (comunica|conecta) con
verb-rename-room = renombr(ar|a|e), cambi(ar|a|e) nombre (de|del|a|al), llama (a|al)
verb-swap-room = cambi(ar|a|e), sustituye, reemplaza
verb-move-room = mueve, mover, traslad(ar|a|e)
verb-retitle = (renombr(ar|a)|llama) casa [a|como], cambi(ar|a) nombre de casa (a|por), casa se llama
verb-called = llamado, llamada, [que] se llama, se (llamará|va a llamar), (llámala|llámalo|llamémosla|llamémoslo|ponle), vamos a (llamarla|llamarlo),
    (la|lo|le) (llamamos|llamaremos|llamo|ponemos), que se llame, nombre es
verb-back-at = (volver|volvamos|volvemos) (a|al)

verb-with-room = con, que (tiene|tienen), cada (uno|una) con
verb-onward = que (da|dan|lleva|llevan|sale|va) (a|al), que (comunica|conecta) con, (desde|de) (ahí|allí)
verb-leads-to = (da|dan|lleva|llevan|va|sale|conduce) [también] (a|al), (comunica|conecta) con, tiene, tienen
verb-off-room = desde, a través (de|del), que sale (de|del), saliendo (de|del)
verb-in-room = en, dentro (de|del)
verb-next-to = (al lado|cerca|enfrente|detrás) (de|del), (junto|frente) (a|al)
verb-between = entre, conectar, unir, une
verb-there-is = hay, tengo, tenemos, se (va|llega|pasa|sale) (a|al), solo, solamente, nada más que
verb-room-is = es, está, están, son, queda
verb-described = que (es|está|están|son), donde, porque, que (uso|usamos) (como|de|para)

verb-visit = (jugar|juega|juguemos) [en], usar, usa, abrir, abre, empezar
verb-reopen = edit(ar|a), modific(ar|a)
