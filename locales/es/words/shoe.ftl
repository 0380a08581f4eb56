### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-go = ((ir|ve|vaya|voy|vamos|vayamos)|and(ar|a|e)|pas(ar|a|e|o|emos)) a (ver|mirar),
    (probar|prueba|pruebe|pruebo|probemos|probá) (en|con)
    .up = sub(ir|e|a|o|amos|í), asc(ender|iende|ienda), sub(ir|e|a|o|amos|í) [por] (escalera|escaleras)
    .down = baj(ar|a|e|o|emos), desc(ender|iende|ienda), baj(ar|a|e|o|emos) [por] (escalera|escaleras)
    .stairs = (tom(ar|a|e|o|emos)|(usar|usa|use|uso|usemos)|(coger|coge|coja|cojo|cojamos)|(ir|ve|vaya|voy|vamos|vayamos) por) (escalera|escaleras)
    .bin = (ir|ve|vamos|llévame) (a|al) (cesto|cesta|caja) [más cercano|más cercana]
    .dog = (ir|ve|voy|vamos) (con|a buscar a|a despertar a) (perro|perra|Bailey|Kahlua)
verb-search = buscar, bus(car|ca|que|co|quemos), revis(ar|a|e|o|emos), registr(ar|a|e|o|emos), rebus(car|ca|que|co|quemos),
    enc(ontrar|uentra|uentre|uentro|ontremos|ontrá), hurg(ar|a|ue), investig(ar|a|ue|o|uemos), compr(obar|ueba|uebe|uebo|obemos|obá),
    che(car|ca|que), cheque(ar|a|e), escarb(ar|a|e), rastre(ar|a|e), husme(ar|a|e), rev(olver|uelve|uelva), escul(car|ca|que),
    explor(ar|a|e|o|emos), abr(ir|e|a|o|amos|í), levant(ar|a|e),
    (mir(ar|a|e|o|emos)|(ver|veamos)|fíjate|fijarse|asómate) [bien] (en|bajo|tras|entre|debajo|detrás|dentro|adentro|encima|abajo (de|del)|atrás (de|del)|si|a ver si),
    ech(ar|a|e|o|emos) (vistazo|ojo) (en|bajo|debajo|detrás|dentro),
    ((seguir|sigue|seguí|siga|sigo|sigamos)|continu(ar|a|e|o|emos)) (buscando|mirando|revisando),
    (tom(ar|a|e|o|emos)|(coger|coge|coja|cojo|cojamos)|agarr(ar|a|e|o|emos)|reco(ger|ge|ja|jo|jamos)) zapato,
    está zapato (aquí|acá|en|debajo|detrás), inspeccion(ar|a|e|o|emos) (habitación|cuarto|lugar|sitio|pieza), búsqueda,
    está (aquí|acá|ahí|por aquí) zapato, zapato está (aquí|acá), hay zapato, (mir(ar|a|e|o|emos)|(ver|veamos)) ... zapato,
    ech(ar|a|e|o|emos) (otro|otra) (vistazo|mirada), mir(ar|a|e|o|emos) (otra vez|de nuevo|mejor),
    a ver si (está|encuentro|encuentras|aparece),
    (probar|prueba|pruebe|pruebo|probemos|probá) (bajo|tras|debajo|detrás|dentro|en otro (sitio|lado|escondite)),
    (a ver|veamos) si ... zapato, (fíjate|mira|comprueba|revisa|a ver|haber) si (está|encuentras|aparece|anda) [aquí|acá] zapato
    .all = (bus(car|ca|que|co|quemos)|revis(ar|a|e|o|emos)|registr(ar|a|e|o|emos)|mir(ar|a|e|o|emos)|rebus(car|ca|que)) ... (todas partes|todos lados|a fondo|de arriba abajo|de arriba a abajo|por completo|cada rincón|todos rincones|todos escondites|todos sitios|todos lugares),
        (poner|pon|pone|ponga|pongo|pongamos) ... patas arriba,
        (bus(car|ca|que|co)|revis(ar|a|e|o)|registr(ar|a|e|o)|mir(ar|a|e|o)|rebus(car|ca)) ... (último rincón|palmo a palmo|cada (escondite|sitio|lugar|esquina|hueco)|de cabo a rabo|a conciencia|hasta (encontrarlo|que aparezca)),
        no dejes (rincón|nada|piedra) sin (revisar|mirar|registrar|mover|buscar), (sigue|seguir|continúa) buscando ... hasta,
        (busca|buscar|registra|revisa) ... hasta, (registra|registrar|busca|buscar|mira) hasta último rincón
verb-take = (bus(car|ca|que|co|quemos)|(ir|ve|vaya|voy|vamos|vayamos) a buscar) (juguete|el juguete)
    .ball = bus(car|ca|que|co|quemos) (pelota|bola)
    .rope = bus(car|ca|que|co|quemos) (cuerda|soga)
# "Guardar" alone saves the round, so here it needs the word after it.
verb-bin = meter, met(er|e|a|o|amos), guard(a|e|o|emos), guardar (el|la|lo|los|las|mi|este|esta|esto|eso|juguete|en),
    (poner|pon|pone|ponga|pongo|pongamos), dej(ar|a|e|o|emos), (soltar|suelta|suelte|suelto|soltemos|soltá),
    deposit(ar|a|e|o|emos), colo(car|ca|que|co|quemos), ech(ar|a|e|o|emos), dev(olver|uelve|uelva|uelvo|olvamos|olvé),
    orden(ar|a|e|o|emos), acomod(ar|a|e), encest(ar|a|e), bot(ar|a|e), (deshazte|deshacerse|deshacerme) (de|del),
    (tir(ar|a|e|o|emos)|lan(zar|za|ce|zo|cemos)|arroj(ar|a|e)|aventar|avienta|llev(ar|a|e|o|emos)|guardar) ... (en|a|al|dentro (de|del)) (cesto|cesta|caja|canasta|canasto|cajón|contenedor|cubo|bote|baúl|juguetero)
    .all = guardar (todo|todos|ambos|juguetes|dos juguetes|los juguetes|pelota y cuerda|cuerda y pelota),
        vaci(ar|a|e) manos, (vaciar|vacía|vacío|vacíame|vacíate|liberar|libera|desocupar|desocupa) manos,
        (guarda|deja|suelta|mete|guardar|dejar|soltar|meter) [todo] lo que (llevo|tengo|llevas|tienes|traigo)
    .ball = guardar (pelota|bola)
    .rope = guardar (cuerda|soga)
    .chew-toy = guardar mordedor
verb-pet = acariciar, acarici(ar|a|e|o|emos),
    (acarici(ar|a|e|o|emos)|abra(zar|za|ce)|bes(ar|a|e)|salud(ar|a|e)|ras(car|ca|que)) a, mim(ar|a|e|o|emos),
    ras(car|ca|que|co|quemos), abra(zar|za|ce|zo|cemos), bes(ar|a|e), sob(ar|a|e), apapach(ar|a|e), achuch(ar|a|e),
    consentir, consiente, palme(ar|a|e), salud(ar|a|e|o|emos), tocar, felicit(ar|a|e), regalone(ar|a|e),
    (jugar|juega|jugá|juegue|juguemos) con,
    (caricia|caricias|mimo|mimos|cariño|cariños|cariñito|cariñitos|apapacho|abrazo|palmadita|palmaditas|cosquillas|piojito|beso|besito),
    ((hacer|haz|hace|haga|hago|hagamos)|(dar|da|doy|demos)|dale) ... (caricia|caricias|mimo|mimos|mimitos|cariño|cariños|cariñito|cariñitos|abrazo|palmadita|palmaditas|cosquillas|beso|besito|amor),
    (ras(car|ca|que|co|quemos)|acarici(ar|a|e|o|emos)|sob(ar|a|e)|frot(ar|a|e)) [le] (panza|barriga|pancita|tripa|cabeza|orejas|oreja|lomo),
    buen (chico|perro|perrito|muchacho), buena (chica|perra|perrita),
    (perro|perra|perrito|Bailey|Kahlua) (necesita|merece|se merece) (mimos|caricias|caricia|cariño|abrazo)
verb-clues = pistas, qué sé, (qué|cuáles|cuántas) [son] pistas [tengo|hay|llevo],
    (rep(etir|ite|etí|ita)|(leer|lee|lea)) pistas
verb-rooms = habitaciones, cuartos, (qué|cuáles|cuántas|cuántos) (habitaciones|cuartos|lugares) [me] [faltan|quedan],
    (qué|dónde) [me] (falta|queda) [por] (buscar|revisar|mirar), dónde no (he buscado|he mirado|busqué|revisé|he estado)
verb-been = ya (estuve|busqué|revisé|fui), he (estado|buscado|revisado), ya he (estado|buscado|revisado)
verb-trail = dónde he estado, dónde [ya] (he buscado|he mirado|busqué|revisé|estuve), dónde ya he estado, qué he revisado,
    (qué|cuáles) (habitaciones|cuartos) [ya] (he revisado|he visitado|revisé|visité)
verb-rooms-with = (qué|cuáles) (habitaciones|cuartos) (tienen|están|son|huelen a), en qué (habitaciones|cuartos) hay, dónde (hay|corre|huele a)
verb-toys = juguetes, dónde (están|hay|vi|quedan) juguetes, (qué|cuántos) juguetes [hay|quedan|faltan]
verb-hint = dónde ... zapato, (perdí|he perdido|no encuentro) zapato, dónde (busco|debo buscar)
verb-status = tiempo, corazones, segundos, cuántos (corazones|segundos) [llevo|tengo|van],
    cuánto [tiempo] (llevo|va|ha pasado), cuánto tiempo, qué hora es, qué [cosas] (me|nos) (falta|faltan)
verb-no = déjalo, dejalo, déjalo (estar|así|ya)
verb-wait-for = esper(ar|a|e|o|emos), (esper(ar|a|e|o|emos)|pasar|pasa) ... (turno|turnos|movimientos|rondas|veces|segundos)
verb-examine = qué (significa|significan|quiere decir), define, significado de
    .par = (cuál|qué) es par
    .heart = para qué (sirven|son) corazones
all = juguetes
filler = escondite, escondites, (del|en) (suelo|piso), (por|de) (puerta|puerta de (derecha|izquierda|enfrente)),
    (orejas|barriga|panza|cabeza|lomo) (de|del), montón de

noun-garage = garaje, garage, cochera, estacionamiento, parqueadero
noun-covered-entry = porche, entrada, entrada (cubierta|techada|principal), pórtico, portal,
    puerta (principal|de entrada|de calle), porche (delantero|de entrada)
noun-foyer = vestíbulo, recibidor, hall [de entrada], zaguán, foyer, lobby
noun-powder-room = aseo, medio baño,
    (baño|cuarto de baño) (de abajo|de visitas|de invitados|de cortesía|pequeño|chico|social|de planta baja), toilette,
    servicio, wc, sanitario, (baño|cuarto de baño),
    (aseo|servicio|toilette|lavabo) de (cortesía|visitas|invitados|abajo|planta baja),
    (baño|aseo) (de|del|en) (planta baja|piso de abajo|planta de abajo|piso inferior|entrada|vestíbulo),
    baño (abajo|auxiliar), (baño|aseo) (de|en) la planta (baja|de abajo)
noun-living-room = sala, salón, living, (sala|cuarto|salón) de estar, estancia, salita
noun-dining-room = comedor, (sala|salón) comedor
noun-kitchen = cocina
noun-covered-terrace = terraza, terraza (cubierta|techada), patio (cubierto|techado), galería, veranda, balcón,
    porche trasero
noun-garden = jardín, patio [trasero], afuera, fuera, exterior, césped, pasto
noun-hallway = pasillo, corredor, pasillo de arriba, rellano, pasadizo,
    pasillo (de|en) (planta alta|planta superior|piso superior|segundo piso|segunda planta|(piso|planta) de arriba),
    pasillo del (piso superior|segundo piso|piso de arriba)
noun-master-bedroom = dormitorio principal,
    (cuarto|habitación|dormitorio|recámara|pieza|alcoba) (principal|matrimonial|de matrimonio|de padres|de papás),
    suite principal, dormitorio, recámara, alcoba, (dormitorio|habitación|recámara|cuarto) (ppal|pral|1|uno),
    primer dormitorio
noun-master-closet = vestidor, (armario|clóset|vestidor|placard|ropero) (principal|grande|de padres),
    (armario|clóset|vestidor|placard|ropero) (de|del) (cuarto|habitación|dormitorio|recámara|pieza|alcoba) principal,
    armario, clóset, placard, (armario|clóset|vestidor) (ppal|pral|1|uno)
noun-master-bathroom = baño principal, (baño|cuarto de baño) (principal|grande|en suite|de padres|de arriba),
    (baño|cuarto de baño) (de|del) (cuarto|habitación|dormitorio|recámara|pieza|alcoba) principal,
    (baño|cuarto de baño), baño [número] (1|uno), baño (ppal|pral|matrimonial|privado|de papás|de suite),
    baño (de|en) (planta alta|planta superior|piso superior|segundo piso|segunda planta|(piso|planta) de arriba),
    baño del (piso superior|segundo piso|piso de arriba)
noun-your-bedroom = tu dormitorio, (mi|tu) [propio|propia] (cuarto|habitación|dormitorio|recámara|pieza|alcoba), mío,
    segundo dormitorio, dormitorio, recámara, alcoba, (dormitorio|habitación|recámara|cuarto) [número] (2|dos),
    segunda (habitación|recámara)
noun-your-closet = tu armario, (mi|tu) (armario|clóset|vestidor|placard|ropero),
    (armario|clóset|vestidor|placard|ropero) de (mi|tu) (cuarto|habitación|dormitorio|recámara|pieza|alcoba), armario,
    clóset, placard, (armario|clóset|vestidor) (2|dos)
noun-guest-suite = cuarto de invitados,
    ((cuarto|habitación|dormitorio|recámara|pieza|alcoba)|suite) (de|para) (invitados|huéspedes|visitas|visita),
    invitados, huéspedes, suite
noun-common-bathroom = baño común, común,
    (baño|cuarto de baño) (común|compartido|familiar|del pasillo|de arriba|de niños), segundo baño,
    (baño|cuarto de baño), baño [número] (2|dos), baño (secundario|general|arriba),
    baño (de|en) (planta alta|planta superior|piso superior|segundo piso|segunda planta|(piso|planta) de arriba),
    baño del (piso superior|segundo piso|piso de arriba), baño (de|en) la planta (alta|superior|de arriba)
noun-laundry-room = lavadero, lavandería, (cuarto|sala|área|zona) de (lavado|lavar|lavandería|lavadora|colada)
noun-linen-closet = armario de ropa blanca, ropa blanca, blancos,
    ((armario|clóset|vestidor|placard|ropero)|cuarto) (de|del) (ropa blanca|ropa de cama|blancos|sábanas|toallas|pasillo|lino|linos),
    armario, clóset, placard

noun-up = arriba, (planta alta|piso superior|planta superior|segundo piso|segunda planta), (piso|planta) de arriba,
    (escalera|escaleras) arriba, primer piso, primera planta, (piso|planta) (alto|2|dos)
noun-down = abajo, (planta baja|piso inferior|planta inferior), (piso|planta) de abajo, (escalera|escaleras) abajo
noun-stairs = escalera, escaleras, gradas

noun-chew-toy = mordedor, mordedera, mordillo, masticable, juguete (masticable|mordedor|de goma|de hule),
    juguete (de|para) (morder|masticar), erizo, hueso [de goma], juguete, juguete (de|del) perro
noun-rope = cuerda, soga, lazo, mecate, cuerdita, juguete de cuerda, juguete, juguete (de|del) perro
noun-ball = pelota, bola, balón, pelotita, bolita, pelota de tenis, juguete, juguete (de|del) perro
noun-bin = cesto, (cesto|cesta|caja|canasta|canasto|cajón|contenedor|cubo|bote|baúl|juguetero),
    (cesto|cesta|caja|canasta|canasto|cajón|contenedor|cubo|bote|baúl|juguetero) (de|para) juguetes, su (sitio|lugar)
noun-shoe = zapato, zapatos, zapatilla, zapatillas, calzado, tenis, zapato (perdido|derecho|que falta)
noun-dog = perro, perra, perrito, perrita, cachorro, cachorra, cachorrito, mascota, can, chucho, lomito, peludo,
    firulais
noun-bailey = Bailey, Beili, Baily, Bayli, Beily, Baileys
noun-kahlua = Kahlua, Kalúa, Calúa
noun-truffle = Trufa
# The name follows.
verb-name-he = llámalo, llamarlo, bautízalo, bautizarlo, es un macho
verb-name-she = llámala, llamarla, bautízala, bautizarla, ella se llama, es una hembra
noun-cedar = cedro
noun-flowers = flores
noun-food = comida
noun-soap = jabón
noun-stone = piedra
noun-wood = madera
noun-tile = baldosas, azulejos
noun-carpet = alfombra, moqueta
noun-daylight = luz (natural|del día), ventanas
noun-water = agua [corriente]

noun-stumble = tropiezo, tropezón, tropiezos
noun-heart = corazón
noun-par = marca ideal, mínimo

quip-call = llam(ar|a|e|o|emos), silb(ar|a|e), ven (aquí|acá), vení acá, (Bailey|Kahlua) (ven|vení) [aquí|acá],
    (ven|vení) [aquí|acá] (Bailey|Kahlua), (llámalo|llamarlo|llámala|llamarla) (aquí|acá|para que venga)
quip-throw = lan(zar|za|ce|zo|cemos), tir(ar|a|e|o|emos), arroj(ar|a|e), aventar, avienta, pate(ar|a|e), rebot(ar|a|e)
quip-feed = aliment(ar|a|e), (dar|da|doy|demos) ... (de comer|comida|premio|galleta|golosina|agua),
    dale ... (de comer|comida|premio|galleta|agua)
quip-ask = pregunt(ar|a|e), interrog(ar|a|ue), habl(ar|a|e) (con|a|al), háblale
quip-scold = regañ(ar|a|e), reñir, riñe, ret(ar|a|e), castig(ar|a|ue), (perro malo|mal perro|perra mala)
quip-wear = cal(zar|za|ce), (atar|ata|ate), amarr(ar|a|e), (ponte|ponerse|ponerme|me pongo) zapato
quip-sit = (sentar|sienta|siente|siento|sentemos|sentá), relaj(ar|a|e)
quip-trick = dame pata, haz truco, (Bailey|Kahlua) (siéntate|sentado|sentada|quieto|quieta|échate|trae [zapato]|busca zapato|dame pata), (siéntate|quieto|quieta) (Bailey|Kahlua)
quip-follow = (seguir|sigue|persigue|perseguir) (a|al) (perro|perra|Bailey|Kahlua)
quip-hedgehog = erizos, es un erizo
quip-give = (dar|da|dale|darle|ofrece) ... (pelota|cuerda|mordedor|juguete)
quip-timer = (pon|poner|activa) (temporizador|alarma|cronómetro)

other-verbs = (acarici(ar|a|e|o|emos)|mim(ar|a|e)|abra(zar|za|ce)|ras(car|ca|que)|salud(ar|a|e)) (a|al) (gato|gata|gatito|caballo|conejo|vecino|vecina),
    (abrir|abre|corre|descorre) (cortinas|cortina)
other-words = sótano, ático, desván, oficina, estudio, tejado, basura, corazón, cerda, pelo, paleta, salsa

noun-car = auto, coche, carro, automóvil, vehículo
noun-workbench = mesa de trabajo, banco de trabajo, herramientas, mesa
noun-paint-cans = latas de pintura, (botes|tarros) de pintura, latas, pintura
noun-bicycle = bicicleta, bici, (canasta|cesta) de (bicicleta|bici)
noun-lawnmower = cortacésped, podadora, cortadora [de césped|de pasto]
noun-doormat = felpudo, tapete, alfombra
noun-flowerpot = maceta, tiesto, matera, geranio
noun-parcels = paquetes, paquete
noun-swing = columpio
noun-mailbox = buzón, correo
noun-shoe-rack = zapatero, zapatera
noun-umbrella-stand = paragüero, paraguas
noun-coats = abrigos, abrigo, perchero
noun-clock = reloj, reloj de (pie|péndulo)
noun-bench = banco, banca
noun-basin = lavabo, lavamanos, lavatorio
noun-toilet = inodoro, retrete, váter, excusado, taza
noun-magazines = revistas, revista
noun-fern = helecho, planta
noun-paper-rolls = rollos de papel, rollos, papel [higiénico]
noun-sofa = sofá, cojines
noun-armchair = sillón, butaca
noun-piano = piano
noun-television = televisor, televisión, tele, tv
noun-fireplace = chimenea
noun-table = mesa, mesa del comedor
noun-sideboard = aparador, vitrina, mueble
noun-chairs = sillas, silla
noun-fruit-bowl = frutero, frutera, fruta
noun-drinks-cart = carrito de las bebidas, carrito [de bebidas], bebidas
noun-fridge = refrigerador, nevera, heladera, frigorífico, refri, refrigeradora, frigo
noun-oven = horno, estufa
noun-dishwasher = lavaplatos, lavavajillas
noun-pantry = despensa, alacena
noun-dog-bowl = comedero, (plato|cuenco|tazón) [del perro]
noun-barbecue = parrilla, barbacoa, asador
noun-hammock = hamaca
noun-deckchair = tumbona, reposera, camastro, silla
noun-cooler = hielera, conservadora, nevera [portátil]
noun-planter = jardinera, macetero, maceta, planta
noun-roses = rosas, rosal, rosales, flores, arbustos
noun-doghouse = caseta del perro, caseta, cucha, perrera, (casa|casita|cucha) del perro
noun-wheelbarrow = carretilla
noun-fountain = fuente
noun-hole = hoyo, hoyo recién cavado, agujero, pozo
noun-runner = tapete, alfombra
noun-bookcase = estantería, librero, biblioteca, libros, estante
noun-radiator = radiador, calefactor
noun-vacuum = aspiradora, aspirador
noun-portrait = retrato, retrato de abuela, cuadro de abuela
noun-big-bed = cama grande, cama
noun-pillows = almohadas, almohada, cojines
noun-dresser = cómoda, cajones, cajonera
noun-nightstand = mesita de noche, (mesita|mesilla|buró|velador), (mesa|mesilla|mesita) de (noche|luz)
noun-curtains = cortinas, cortina
noun-suits = trajes, traje, ropa
noun-hatbox = sombrerera, sombrero, caja de sombreros
noun-suitcase = maleta, valija
noun-boots = botas
noun-top-shelf = estante de arriba, estante, repisa, balda
noun-bathtub = bañera, tina, bañadera
noun-vanity = tocador, lavabo, lavamanos
noun-bathrobe = bata, albornoz, bolsillo de bata
noun-scales = báscula, balanza
noun-hamper = ropa sucia, (cesto|canasto|cesta) de ropa sucia, ropa
noun-your-bed = tu cama, mi cama, cama
noun-desk = escritorio
noun-beanbag = puf, puff
noun-backpack = mochila, morral
noun-guitar = guitarra, (estuche|funda) [de guitarra]
noun-sweaters = suéteres, suéter, jerséis, jersey, ropa
noun-socks = calcetines, calcetín, medias
noun-costumes = disfraces, caja de disfraces, disfraz
noun-board-games = juegos de mesa
noun-skates = patines
noun-guest-bed = cama de invitados, cama
noun-wardrobe = ropero, guardarropa
noun-rocking-chair = mecedora, silla
noun-exercise-bike = bicicleta estática, (bicicleta|bici) [fija]
noun-trunk = baúl, arcón, cofre
noun-shower = ducha, regadera
noun-bath-mat = alfombrilla, tapete, alfombra
noun-cabinet = botiquín, gabinete
noun-ducks = patitos de goma, patitos, patos, patito
noun-step-stool = taburete, banquito
noun-washer = lavadora, lavarropas
noun-dryer = secadora, secarropas
noun-basket = canasta de la ropa, (cesto|cesta|canasto|canasta) de ropa, ropa
noun-ironing-board = tabla de planchar, tabla, plancha
noun-bucket = balde, cubeta, cubo, mopa, fregona, trapeador
noun-towels = toallas, toalla
noun-sheets = sábanas, sábana
noun-blankets = mantas, manta, cobijas, frazadas
noun-quilt = edredón, colcha, acolchado
noun-sewing-box = costurero, caja de costura
verb-way = a qué distancia, qué tan lejos, distancia [entre|de|a], a cuántas (puertas|habitaciones),
    cuántas (puertas|habitaciones) hay (entre|de|hasta), está ... (junto a|al lado de|cerca de|lejos de)
