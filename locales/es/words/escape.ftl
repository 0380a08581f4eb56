### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-go = escabull(ir|e|a), desli(zar|za|ce), col(ar|a|e), gate(ar|a|e), (huir|huye|huí|huya|huyo|huyamos), escap(ar|a|e|o|emos),
    met(er|e|a) (te|se|me) (en|a|al),
    (salir|sal|salí|salga|salgo|salgamos) (de|del) (escondite|sala|cocina|comedor|estudio|vestidor|entrada|(cuarto|habitación|dormitorio|recámara|pieza|alcoba)),
    dej(ar|a|e) de (esconderte|esconderse|esconderme), (lleva|llevar|guía|manda) a (Sarah|Sara), deslizo, escabullo, gateo
    .out = escap(ar|a|e|o|emos), (huir|huye|huí|huya|huyo|huyamos), (salir|sal|salí|salga|salgo|salgamos),
        fug(ar|a|ue), larg(ar|a|ue),
        ((salir|sal|salí|salga|salgo|salgamos)|escap(ar|a|e|o|emos)|(huir|huye|huí|huya|huyo|huyamos)|vete|irse|irme|vámonos|lárgate|sácame) [corriendo] de (casa|aquí|acá),
        (abr(ir|e|a|o|amos|í)|(usar|usa|use|uso|usemos)|cru(zar|za|ce|zo|cemos)) puerta [principal|de entrada|de calle],
        ((salir|sal|salí|salga|salgo|salgamos)|escap(ar|a|e|o|emos)|(huir|huye|huí|huya|huyo|huyamos)) por puerta [principal|de entrada|de calle],
        lárgate, sácame, (salir|sal|vete|vámonos|irse|lárgate|escapa|huye) de (esta|la) [maldita] casa,
        (poner|pon) pies en polvorosa, pír(ate|ese), rájate
    .basement = baj(ar|a|e|o|emos), desc(ender|iende|ienda), baj(ar|a|e|o|emos) [por] (escalera|escaleras),
        (enfrent(ar|a|e|o|emos)|confront(ar|a|e)) [te|se|me] [a|al] (lo|él|(hombre|asesino|intruso|desconocido|tipo|acosador))
    .north = subí, sub(ir|e|a|o|amos),
        ((ir|ve|vaya|voy|vamos|vayamos)|(salir|sal|salí|salga|salgo|salgamos)|cru(zar|za|ce|zo|cemos)|pas(ar|a|e|o|emos)|entr(ar|a|e)|(usar|usa|use)|abr(ir|e|a)|tom(ar|a|e)) [por] puerta [del|al] norte
    .south = ((ir|ve|vaya|voy|vamos|vayamos)|(salir|sal|salí|salga|salgo|salgamos)|cru(zar|za|ce|zo|cemos)|pas(ar|a|e|o|emos)|entr(ar|a|e)|(usar|usa|use)|abr(ir|e|a)|tom(ar|a|e)) [por] puerta [del|al] sur
    .east = ((ir|ve|vaya|voy|vamos|vayamos)|(salir|sal|salí|salga|salgo|salgamos)|cru(zar|za|ce|zo|cemos)|pas(ar|a|e|o|emos)|entr(ar|a|e)|(usar|usa|use)|abr(ir|e|a)|tom(ar|a|e)) [por] puerta [del|al] este
    .west = ((ir|ve|vaya|voy|vamos|vayamos)|(salir|sal|salí|salga|salgo|salgamos)|cru(zar|za|ce|zo|cemos)|pas(ar|a|e|o|emos)|entr(ar|a|e)|(usar|usa|use)|abr(ir|e|a)|tom(ar|a|e)) [por] puerta [del|al] oeste
    .back = (dar|da) paso atrás
    .onward = (seguir|sigue|siga|sigamos) (andando|caminando|avanzando)
verb-take = (poner|pon|pone|ponga|pongo|pongamos), (ponte|ponerse|ponerme|póngase|ponete|pongo),
    cal(zar|za|ce|zo|cemos), (vestir|viste|vista), abrig(ar|a|ue) (te|se|me) con, desenchuf(ar|a|e), desconect(ar|a|e),
    arm(ar|a|e) (te|se|me) con, ((ir|ve|vaya|voy|vamos|vayamos)|and(ar|a|e)) a buscar, bus(car|ca|que|co|quemos),
    guard(a|e|o), guardar (te|se|me|lo|la|los), guárdate, guárdatelo, guárdalo, guardarme, guardarse
    .charger = guardar cargador
    .phone = guardar (teléfono|móvil|celular)
    .knife = guardar cuchillo
    .coat = abrígate, abrigarse, abrigarme
    .shoes = cálzate, calzarse, calzarme
verb-hide = esconderse, escond(er|e|a|o|amos), ocult(ar|a|e|o|emos), agach(ar|a|e|o|emos), refugi(ar|a|e|o|emos),
    cubr(ir|e|a), acurru(car|ca|que), escondite,
    (met(er|e|a|o|amos)|(poner|pon|pone|ponga|pongo|pongamos)) [te|se|me] (debajo|detrás|bajo|tras|abajo (de|del)|atrás (de|del)),
    ((seguir|sigue|seguí|siga|sigo|sigamos)|qued(ar|a|e|o|emos)|mant(ener|én|ené|enga|engo)|permane(cer|ce|za)) [te|se|me] (escondida|escondido|oculta|oculto),
    bus(car|ca|que|co|quemos) (escondite|refugio|dónde esconderme|dónde esconderte|lugar para esconderme),
    (poner|pon|pone|ponga|pongo|pongamos) [te|se|me] a cubierto, que no (me|te) vea, esconderme, esconderte,
    (métete|meterse|meterme|me meto|ponte|ponerse|ponerme) (debajo|detrás|bajo|tras),
    (quédate|quedarse|quedarme|me quedo) (escondida|oculta)
verb-noise = ruido, ruidos,
    ((hacer|haz|hace|haga|hago|hagamos)|arm(ar|a|e)|met(er|e|a)|provo(car|ca|que)|cre(ar|a|e)|caus(ar|a|e)) [mucho|algo de|poco de] (ruido|bulla|escándalo|alboroto|distracción|sonido),
    distra(er|e|iga|igo), distracción, despist(ar|a|e), atra(er|e|iga|igo), señuelo, llam(ar|a|e|o|emos) atención,
    aplaud(ir|e|a), silb(ar|a|e), golpe(ar|a|e|o|emos) (pared|mesa|puerta|suelo|algo),
    (hacer|haz|hace|haga|hago|hagamos) sonar, (dar|da|doy|demos) cuerda,
    (tocar|toca|agitar|agita|sacude) (cascabeles|campanas|campanillas),
    (dar|da|doy|demos) (golpe|golpes|portazo|palmadas|pisotones|patadas),
    (romper|rompe) algo, patale(ar|a), zapate(ar|a),
    ((encender|enciende|encienda|prender|prende|activar|activa)|(poner|pon|pone|ponga|ponme)|grit(ar|a|o)|chill(ar|a)|golpe(ar|a|o)|tir(ar|a)|lan(zar|za)) [algo|fuerte|tele|televisor|radio] para (distraerlo|distraerle|atraerlo|atraerle|despistarlo|alejarlo|que venga|que se acerque|llamar atención|hacer ruido)
    .printer = (enciende|encender|prende|pon|poner|activa) impresora
    .dryer = (enciende|encender|prende|pon|poner|activa) secadora
    .timer = (enciende|encender|prende|pon|poner|activa) temporizador
    .music-box = (enciende|encender|prende|pon|poner|activa) caja de música
    .television = (enciende|encender|enciendo|prende|prender|prendo|pon|poner|pongo|activa) (tele|televisor|televisión|tv)
    .radio = (enciende|encender|enciendo|prende|prender|prendo|pon|poner|pongo|activa) radio
    .clock = (enciende|encender|enciendo|prende|prender|prendo|pon|poner|pongo|activa) despertador
verb-wait = (cont(ener|én|enga|engo)|aguant(ar|a|e|o|emos)) (respiración|aliento), inmóvil,
    (qued(ar|a|e|o|emos)|mant(ener|én|ené|enga|engo)) [te|se|me] (callada|en silencio), esper(ar|a|e|o|emos) a que,
    (sigue|seguir) escondiéndote, sigo escondiéndome
verb-listen = escuch(ar|a|e|o|emos), (oír|oye|oiga|oigo),
    (prest(ar|a|e)|(poner|pon|pone|ponga|pongo|pongamos)) atención, agu(zar|za|ce) oído, dónde está,
    dónde (está|anda) (hombre|asesino|intruso|desconocido|tipo|acosador), (dónde|adónde) (fue|se fue|va|anda),
    (está|anda) cerca, viene, se acerca, ya se fue, qué (oigo|se oye|escucho|se escucha|suena), es seguro,
    estoy a salvo, (se oye|se escucha|oigo) algo, ((poner|pon|pone|ponga|pongo|pongamos)|par(ar|a|e)) (oído|oreja)
verb-look = (bus(car|ca|que|co|quemos)|revis(ar|a|e|o|emos)|registr(ar|a|e)) [(habitación|cuarto|lugar|sitio|pieza)|aquí|alrededor]
verb-examine = revis(ar|a|e|o|emos), registr(ar|a|e), mir(ar|a|e|o|emos) (debajo|detrás|dentro),
    qué (significa|significan|quiere decir), define, significado de, (asómate|asomarse|asomarme), (mira|mirar) hacia
    .sarah = mírame, mirarme, examinarme, quién soy
    .par = (cuál|qué) es par
    .move = qué (es|significa) turno
    .north = qué hay (al|hacia|en|por) norte
    .south = qué hay (al|hacia|en|por) sur
    .east = qué hay (al|hacia|en|por) este
    .west = qué hay (al|hacia|en|por) oeste
    .him = quién es él
verb-save = guarda, guarde
verb-wait-for = esper(ar|a|e|o|emos), (esper(ar|a|e|o|emos)|pasar|pasa) ... (turno|turnos|movimientos|rondas|veces|segundos)
    .him = esper(ar|a|e|o) (a|hasta) que [él] (pase|se vaya|se aleje|se marche|salga), (deja|dejar) que pase, esper(ar|a|e|o) ... hasta
verb-distance = (a qué distancia|qué tan (lejos|cerca)) está (él|hombre|asesino|intruso), a cuántas habitaciones está
verb-cover = estoy (escondida|oculta|al descubierto), (me ve|puede verme|me puede ver)
verb-goal = qué (me|nos|le) falta [por (coger|recoger|encontrar)], qué cosas (me|nos|le) faltan
filler = Sarah, Sara, puerta, Sarah necesita

noun-family-room = sala, salón, living, (sala|cuarto|salón) (de estar|familiar|de tele|de familia), estancia
noun-master-bedroom = dormitorio, recámara, alcoba, habitación, cuarto, pieza,
    (cuarto|habitación|dormitorio|recámara|pieza|alcoba) (principal|grande|matrimonial),
    (mi|tu|su) (cuarto|habitación|dormitorio|recámara|pieza|alcoba)
noun-closet = vestidor, (armario|clóset|vestidor|placard|ropero), guardarropa,
    (armario|clóset|vestidor|placard|ropero) (de|del) (cuarto|habitación|dormitorio|recámara|pieza|alcoba)
noun-foyer = entrada, vestíbulo, recibidor, hall [de entrada], zaguán, pasillo, foyer
noun-kitchen = cocina
noun-dining-room = comedor
noun-study = estudio, despacho, oficina, biblioteca
noun-basement = sótano, bodega, subsuelo, abajo, (escalera|escaleras), (puerta|escalera|escaleras) del sótano
noun-back = atrás
noun-out = afuera, fuera, calle, exterior, salida, puerta (principal|de entrada|de calle)

noun-charger = cargador, cable, (cargador|cable) (de|del) (teléfono|móvil|celular|celu)
noun-phone = teléfono, móvil, celular, celu, cel, fono, smartphone, iPhone, teléfono (móvil|celular)
noun-coat = abrigo, chaqueta, chamarra, campera, saco, chaquetón, parka, casaca, cazadora, tapado, gabardina, chumpa
noun-shoes = zapatos, zapato, zapatillas, tenis, botas, calzado, deportivas, championes
noun-knife = cuchillo, navaja, cuchilla, arma, puñal, cuchillo (de|del) (cocina|pan)
noun-umbrella = paraguas, sombrilla

noun-him = hombre, (hombre|asesino|intruso|desconocido|tipo|acosador), extraño, ladrón, depredador, señor, respiración
noun-sarah = Sarah, Sara
noun-door = puerta, cerrojo
noun-snow = nieve, ventana, ventanas, tormenta
noun-sofa = sofá, sillón
noun-television = televisor, televisión, tele, tv
noun-bed = cama, almohada
noun-clock = despertador, reloj, alarma
noun-clothes = ropa, vestidos
noun-music-box = caja de música, caja [musical], cajita
noun-curtain = cortina, cortinas
noun-bells = cascabeles, cascabel, campanas, campanillas
noun-counter = barra, encimera, mesada, mostrador, mesón
noun-ring = marca [húmeda]
noun-timer = temporizador, minutero
noun-table = mesa, mantel
noun-chair = silla, sillas
noun-radio = radio
noun-desk = escritorio, facturas
noun-printer = impresora
noun-furnace = caldera, calefacción
noun-dryer = secadora
noun-blanket = manta

noun-par = marca ideal, mínimo
noun-move = cuenta de turnos

quip-call = llam(ar|a|e|o|emos), telefone(ar|a|e), marcar (911|112), (pedir|pide|pida|pido) (ayuda|auxilio),
    (mand(ar|a|e)|envi(ar|a|e)) mensaje
quip-use = (usar|usa|use|uso|usemos), utili(zar|za|ce), enchuf(ar|a|e), conect(ar|a|e),
    carg(ar|a|ue) (teléfono|móvil|celular|batería), abr(ir|e|a|o|amos|í) paraguas
quip-drop = (soltar|suelta|suelte|suelto|soltemos|soltá), tir(ar|a|e|o|emos), bot(ar|a|e), lan(zar|za|ce),
    arroj(ar|a|e), (quítate|quitarse|quitarme|sácate), (tirar|tira|lanzar|lanza|arroja) algo
quip-leave = dej(ar|a|e|o|emos), ignor(ar|a|e)
quip-attack = ata(car|ca|que|co|quemos), pele(ar|a|e|o|emos), luch(ar|a|e), mat(ar|a|e|o|emos), apuñal(ar|a|e),
    acuchill(ar|a|e), golpe(ar|a|e|o|emos), peg(ar|a|ue), pate(ar|a|e), dispar(ar|a|e)
quip-scream = grit(ar|a|e|o|emos), chill(ar|a|e)
quip-talk = habl(ar|a|e), supli(car|ca|que), rogar, ruega, negoci(ar|a|e)
quip-lock = (cerrar|cierra|cierre|cierro|cerremos|cerrá), tran(car|ca|que), atran(car|ca|que), bloque(ar|a|e),
    ech(ar|a|e) (llave|cerrojo)
quip-open = abr(ir|e|a|o|amos|í), hurg(ar|a|ue)
quip-window = (abr(ir|e|a|o|amos|í)|romp(er|e|a|o|amos)) ventana,
    ((salir|sal|salí|salga|salgo|salgamos)|salt(ar|a|e)|escap(ar|a|e|o|emos)|(huir|huye|huí|huya|huyo|huyamos)) por ventana
quip-light = (enc(ender|iende|ienda|iendo|endamos|endé)|prend(er|e|a|o|amos)|apag(ar|a|ue|o|uemos)) (luz|luces|lámpara|linterna)
quip-smell = oler, olfate(ar|a|e)
quip-eat = comer, come, beb(er|e|a), cocinar
quip-sleep = (dormir|duerme|duerma|duermo|dormamos|dormí), (acostar|acuesta|acueste), (sentar|sienta|siente)
quip-cry = llor(ar|a|e|o|emos), (rezar|reza|rece), respir(ar|a|e), calm(ar|a|e), tengo miedo
quip-xyzzy = xyzzy, plugh, abracadabra

other-verbs = bes(ar|a|e), abra(zar|za|ce), (atar|ata|ate)
other-words = baño, garaje, jardín, ático, amigo, trigo, linterna, policía, pistola, bufanda, guantes, gorro, cartera,
    bolso
remark = (asesino|hombre|intruso|tipo|él) (se|está|sube|baja|sale), se me, sal y pimienta,
    (mucho|tanto|cuánto|ese) ruido
