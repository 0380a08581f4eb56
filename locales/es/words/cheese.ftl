### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-move = (mover|mueve|mueva|muevo|movamos|mové), despla(zar|za|ce|zo|cemos), (dar|da|doy|demos) ... (paso|pasos),
    moverme, moverse
    .north = sub(ir|e|a|o|amos|í), sub(ir|e|a|o|amos|í) ... (norte|arriba)
    .south = baj(ar|a|e|o|emos), baj(ar|a|e|o|emos) ... (sur|abajo)
verb-go = acer(car|ca|que|co|quemos), aproxim(ar|a|e|o|emos), ((ir|ve|vaya|voy|vamos|vayamos)|and(ar|a|e)) [a] por,
    ((ir|ve|vaya|voy|vamos|vayamos)|and(ar|a|e)) a buscar
    .cheese = avanzar, avan(zar|za|ce|zo|cemos), a la carga
    .supplies = reponer, rep(oner|ón|one|onga|ongo), reabaste(cer|ce|za|zo|zamos), abaste(cer|ce|za), recarg(ar|a|ue),
        aprovision(ar|a|e), resurt(ir|e|a)
    .nearest-rat = (acércate|acercarse|acercarme) a (rata|ratas)
    .north-side_cheese = norte del queso, queso (por|desde) norte
    .south-side_cheese = sur del queso, queso (por|desde) sur
    .east-side_cheese = este del queso, queso (por|desde) este
    .west-side_cheese = oeste del queso, queso (por|desde) oeste
    .onward = (seguir|sigue|siga|sigamos) (andando|caminando|avanzando)
verb-sneak = escabullirse, (ir|ve|voy|camina) ... (con sigilo|de puntillas)
verb-flee = huir, (huir|huye|huí|huya|huyo|huyamos), escap(ar|a|e|o|emos), corr(er|e|a|o|amos), alej(ar|a|e|o|emos),
    retir(ar|a|e), apart(ar|a|e), esquiv(ar|a|e|o|emos), evad(ir|e|a), retirada, huida,
    (salir|sal|salí|salga|salgo|salgamos) (corriendo|de aquí|de ahí), (sácame|vámonos|vete|lárgate) de (aquí|acá|ahí),
    ((poner|pon|pone|ponga|pongo|pongamos)|(ir|ve|vaya|voy|vamos|vayamos)) [te|se|me] a salvo, lárgate, sácame, (dar|da) paso atrás
verb-take = rob(ar|a|e|o|emos)
verb-wait = pasar, paso de turno, (termin(ar|a|e|o|emos)|acab(ar|a|e)|finali(zar|za|ce)) turno, fin (de|del) turno,
    mant(ener|én|ené|enga|engo) posición, paso yo, yo paso, paso, no (usar|uses|uso) nada, ningún objeto

verb-bag = embolsar, embols(ar|a|e|o|emos), sell(ar|a|e|o|emos), env(olver|uelve|uelva|uelvo|olvamos|olvé),
    empa(car|ca|que|co|quemos), empaquet(ar|a|e), enc(errar|ierra|ierre), ensa(car|ca|que),
    ((cerrar|cierra|cierre|cierro|cerremos|cerrá)|tap(ar|a|e)|guard(ar|a|e|o|emos)|cubr(ir|e|a)) (queso|bolsa),
    (met(er|e|a|o|amos)|(poner|pon|pone|ponga|pongo|pongamos)|guard(ar|a|e|o|emos)|ech(ar|a|e|o|emos)|introdu(cir|ce|zca)) ... (en|a|dentro de) (bolsa|ziploc|ziplock|bolsita),
    (meter|mete|meto|poner|pon|pongo|guardar|guarda) ... (en plástico|al vacío), plastific(ar|a), precint(ar|a)
verb-throw = lanzar, lan(zar|za|ce|zo|cemos), tir(ar|a|e|o|emos), arroj(ar|a|e|o|emos), aventar, avienta, aviente,
    aviento, aventá, dispar(ar|a|e|o|emos), ata(car|ca|que|co|quemos), mat(ar|a|e|o|emos), bombarde(ar|a|e),
    explot(ar|a|e), reventar, revienta, elimin(ar|a|e), pele(ar|a|e), luch(ar|a|e),
    ((soltar|suelta|suelte|suelto|soltemos|soltá)|ech(ar|a|e|o|emos)|mand(ar|a|e|o|emos)|envi(ar|a|e)) [le] (gatito|gato|minino|michi)
verb-plug = taponar, tapon(ar|a|e|o|emos),
    (tap(ar|a|e|o|emos)|tapon(ar|a|e|o|emos)|cubr(ir|e|a|o|amos|í)|prote(ger|ge|ja|jo|jamos)|apretar|aprieta) [te|se|me] (nariz|narices),
    (cont(ener|én|enga|engo)|aguant(ar|a|e|o|emos)) (respiración|aliento),
    ((poner|pon|pone|ponga|pongo|pongamos)|colo(car|ca|que|co|quemos)|met(er|e|a|o|amos)) [te|se|me] (tapones|tapón|pinza|pinzas),
    (ponte|ponerse|ponerme) tapones,
    (ponte|ponme|ponerse|ponerme|colócate|colócame|colocarse|colocarme|métete|meterme|pon|poner|pongo|coloca|colocar|mete|meter|usa|usar) (tapones|tapón) (en|para|de) nariz,
    (colócate|colocarse|colocarme|métete|ponme) (tapones|tapón), (tápate|taparme|taparse|tápame) nariz
verb-shield = escudo, escud(ar|a|e|o|emos), levant(ar|a|e|o|emos), (alzar|alza|alce|alzo|alcemos),
    prote(ger|ge|ja|jo|jamos), def(ender|iende|ienda|iendo|endamos|endé), cubr(ir|e|a|o|amos|í), bloque(ar|a|e|o|emos),
    defensa,
    (sub(ir|e|a|o|amos|í)|(poner|pon|pone|ponga|pongo|pongamos)|(sacar|saca|saque|saco|saquemos)|colo(car|ca|que)) [te|se|me] (tapa|escudo),
    (tap(ar|a|e)|escond(er|e|a)) (te|se|me) (con|tras|detrás de) (tapa|escudo), (tapa|escudo) (arriba|en alto), (prepara|preparar|alista) (escudo|tapa)
verb-swing = golpear, golpe(ar|a|e|o|emos), peg(ar|a|ue|o|uemos), bate(ar|a|e), bland(ir|e|a), aporre(ar|a|e),
    azot(ar|a|e), ati(zar|za|ce), sacud(ir|e|a), baguetazo,
    ((dar|da|doy|demos)) ... (golpe|baguetazo|con baguette|con pan|con barra),
    dale ... (golpe|baguetazo|con baguette|con pan|con barra),
    (ata(car|ca|que|co|quemos)|mat(ar|a|e)) ... con (baguette|baguet|pan|barra)
verb-spray = rociar, roci(ar|a|e|o|emos), pulveri(zar|za|ce), fumig(ar|a|ue), espant(ar|a|e|o|emos),
    ahuyent(ar|a|e|o|emos), asust(ar|a|e), repel(er|e|a),
    (ech(ar|a|e|o|emos)|(soltar|suelta|suelte)|espar(cir|ce|za)|lan(zar|za|ce)|tir(ar|a|e)) [le|les] (menta|spray|espray|aerosol|niebla),
    (ata(car|ca|que|co|quemos)|mat(ar|a|e)) ... con (menta|spray|espray|niebla)
verb-use = (usar|usa|use|uso|usemos), utili(zar|za|ce|zo|cemos), emple(ar|a|e), apli(car|ca|que), equip(ar|a|e), ponte,
    ponerse, ponerme, ponete, (sacar|saca|saque)

verb-scan = explor(ar|a|e|o|emos), escane(ar|a|e|o|emos), escaneo, radar, locali(zar|za|ce), ubi(car|ca|que),
    bus(car|ca|que|co|quemos), enc(ontrar|uentra|uentre), rastre(ar|a|e),
    dónde (está|están|hay|queda|quedan|anda|andan),
    (a qué distancia|qué tan lejos|qué tan cerca|cuán lejos) [está|están|queda], a cuánto (está|están|queda),
    qué (hay|tengo) (cerca|alrededor|a mi alrededor), alrededores, hay ... cerca, cuánto falta para,
    (qué|quién|q) (hay|tengo|está|anda) [por] [aquí|acá] cerca [de mí|mío|mía],
    qué hay (a mi lado|por los alrededores|en alrededores), (por|hacia|para) dónde (está|están|queda|quedan|vienen),
    en qué dirección (está|están|queda)
    .rats = cuántas ratas [hay|quedan]
    .cheese = cuántos quesos [hay]
    .nearest-rat = (qué|cuál) rata está más cerca, quién está más cerca, (amenaza|peligro) más (cercana|cercano)
    .farthest-rat = (qué|cuál) rata está más lejos
    .nearest-cheese = (qué|cuál) queso está más cerca
    .farthest-cheese = (qué|cuál) queso está más lejos
    .north = escuch(ar|a) (al|hacia) norte
    .south = escuch(ar|a) (al|hacia) sur
    .east = escuch(ar|a) (al|hacia) este
    .west = escuch(ar|a) (al|hacia) oeste
verb-survey = revis(ar|a|e), (leer|lee|lea), explor(ar|a|e), mir(ar|a|e|o|emos), qué hay en
verb-preview = simul(ar|a|e), (probar|prueba|pruebe), qué (pasa|pasaría) si [voy|me muevo|muevo|avanzo],
    es seguro (ir|moverse|moverme|avanzar)
verb-threats = (quién|qué|qué rata|qué ratas|cuáles) [me] (puede|pueden) (morder|morderme|alcanzar|alcanzarme|atacar|atacarme),
    me (puede|pueden|van a|va a) (morder|alcanzar|atacar), estoy (a salvo|en peligro|seguro|segura),
    (corro|hay) [algún] peligro, es seguro [aquí|quedarme]
verb-safe = seguro, seguridad, (casilla|casillas|zona) (segura|seguras),
    (movimiento|movimientos|lugar|lugares|sitio) (seguro|seguros),
    (qué|cuáles) (casillas|movimientos) son (seguras|seguros),
    dónde (es seguro|estoy a salvo|estaría a salvo|no hay peligro)
verb-odds = probabilidades, probabilidad, porcentajes, porcentaje, chances,
    (qué|cuántas) (probabilidad|probabilidades|posibilidades|chances) [tengo|hay], qué tan probable
verb-status = vida, vidas, salud, puntos de vida,
    (cuánta|cuántas|cuántos puntos de) (vida|vidas|salud) [tengo|me queda|me quedan], posición, coordenadas,
    qué turno es, (estoy|me han|me ha) (herido|herida|mordido|lastimado|lastimada|malherido|malherida|hecho daño),
    estoy (bien|vivo|viva|sano|sana), me (mordieron|mordió|hirieron), heridas, (cuánto|tengo) daño,
    cómo (estoy|ando|voy) de (vida|salud), cuántos [quesos] [me] (quedan|faltan), qué [cosas] (me|nos) (falta|faltan)
verb-inventory = (cuántos|cuántas) (gatitos|gatos|bolsas|tapones) [tengo|llevo|quedan|me quedan], qué me queda, equipo
verb-map = cuadrícula, tablero
verb-save = guarda, guarde
verb-wait-for = esper(ar|a|e|o|emos), (esper(ar|a|e|o|emos)|pasar|pasa) ... (turno|turnos|movimientos|rondas|veces|segundos)
verb-examine = qué (significa|significan|quiere decir), define, significado de
    .par = (cuál|qué) es par
    .rats = qué significa (lista|no tan lista)
    .cheese = (qué es|examina) tufo [fatal]
    .health = qué (son|significan) puntos de vida
    .turn = cómo (funciona|es) turno, qué significa turno
    .activists = (hablar|habla) con (activista|activistas)
    .stun = cómo ... (aturdido|aturdida|aturdimiento), por qué estoy (aturdido|aturdida)
verb-wits = es ... (lista|listo|inteligente|tonta|tonto), qué tan lista es

noun-north = arriba, hacia arriba, encima
noun-south = abajo, hacia abajo, debajo
noun-east = derecha, (a|hacia) la derecha
noun-west = izquierda, (a|hacia) la izquierda
noun-southwest = suroeste, sur oeste
noun-southeast = sureste, sur este
noun-northwest = noroeste, norte oeste
noun-northeast = noreste, norte este
filler = más (cercano|cercana|próximo|próxima), cercano, cercana, pueblo, celda, celdas, cuadrito, cuadritos,
    casillero, casilleros, posiciones, veces, en diagonal, diagonal, paso a paso, de paso, paso de (todo|ti), puesto, puestos, lugar,
    lugares, sitio, sitios, espacio, espacios, cuadro, cuadros, ficha, haz, hermética, hermético

noun-cheese = queso, quesos, quesito, limburger, (bloque|bloques|trozo) de queso, queso apestoso
noun-rats = ratas, rata, ratón, ratones, roedor, roedores, enemigo, enemigos, bicho, bichos,
    rata (lista|tonta|inteligente|no tan lista|gigante), OLR
noun-supplies = provisiones, suministros, repuestos, recursos, víveres, munición, municiones, pertrechos
noun-houses = casas, casa, edificio, edificios, obstáculo, obstáculos, paredes, muros
noun-row = fila, filas, renglón
noun-column = columna, columnas, col
noun-bag = bolsas, bolsa, bolsita, ziploc, ziplock, bolsa (gigante|hermética|de plástico|ziploc|ziplock), HZL, HZ
noun-kitty = gatitos, gatito, gato, gatos, gatita, minino, michi, (gatito|gato) (explosivo|bomba), gatitos explosivos, EK
noun-plug = tapones, tapón, (tapones|tapón) (de|para) (nariz|lavanda), tapones nasales, lavanda, NoL
noun-lid = tapa, tapas, tapadera, escudo, (bote|cubo|tacho) de basura, basurero,
    tapa (de|del) (basura|basurero|bote|cubo|tacho) [de basura], TLS
noun-baguette = baguette, baguettes, baguet, pan, barra [de pan], BoJ
noun-mint = menta, niebla [de menta], (spray|espray|aerosol) [de menta], hierbabuena, repelente, PF

noun-bongo = bongo
noun-dudley = dudley, dadli, dudli
noun-fifi = fifi
noun-gizmo = gizmo, guismo, gismo
noun-igor = igor
noun-lulu = lulu
noun-nacho = nacho
noun-oscar = oscar
noun-pablo = pablo
noun-rufus = rufus
noun-waldo = waldo, ualdo, gualdo
noun-ziggy = ziggy, sigui, zigui

noun-nearest-rat = (rata|ratón) [más] (cercan|próxim)(o|a|as)
noun-farthest-rat = (rata|ratón) [más] (lejan|alejad)(o|a|as), (rata|ratón) [de] más lejos, rata que (está|queda) más lejos,
    rata más distante
noun-other-rat = otr(o|a|as) (rata|ratón)
noun-north-rat = (rata|ratón) (del|[más] al) norte, rata (de|que está) [más] (al|a) norte, rata de arriba
noun-south-rat = (rata|ratón) (del|[más] al) sur, rata (de|que está) [más] (al|a) sur, rata de abajo
noun-east-rat = (rata|ratón) (del|[más] al) este, rata (de|que está) [más] (al|a) este, rata de derecha
noun-west-rat = (rata|ratón) (del|[más] al) oeste, rata (de|que está) [más] (al|a) oeste, rata de izquierda
noun-northeast-rat = (rata|ratón) (del|[más] al) noreste
noun-northwest-rat = (rata|ratón) (del|[más] al) noroeste
noun-southeast-rat = (rata|ratón) (del|[más] al) sureste
noun-southwest-rat = (rata|ratón) (del|[más] al) suroeste

noun-nearest-cheese = queso [más] (cercan|próxim)(o|a|as)
noun-farthest-cheese = queso [más] (lejan|alejad)(o|a|as), queso [de] más lejos, queso que (está|queda) más lejos, queso más distante
noun-other-cheese = otr(o|a|as) queso
noun-north-cheese = queso (del|[más] al) norte, queso (de|que está) [más] (al|a) norte, queso de arriba
noun-south-cheese = queso (del|[más] al) sur, queso (de|que está) [más] (al|a) sur, queso de abajo
noun-east-cheese = queso (del|[más] al) este, queso (de|que está) [más] (al|a) este, queso de derecha
noun-west-cheese = queso (del|[más] al) oeste, queso (de|que está) [más] (al|a) oeste, queso de izquierda
noun-northeast-cheese = queso (del|[más] al) noreste
noun-northwest-cheese = queso (del|[más] al) noroeste
noun-southeast-cheese = queso (del|[más] al) sureste
noun-southwest-cheese = queso (del|[más] al) suroeste

noun-nearest-supply = (provisión|provisiones) [más] (cercan|próxim)(o|a|as)
noun-farthest-supply = (provisión|provisiones) [más] (lejan|alejad)(o|a|as), (provisión|provisiones) [de] más lejos
noun-other-supply = otr(o|a|as) (provisión|provisiones)
noun-north-supply = (provisión|provisiones) (del|[más] al) norte
noun-south-supply = (provisión|provisiones) (del|[más] al) sur
noun-east-supply = (provisión|provisiones) (del|[más] al) este
noun-west-supply = (provisión|provisiones) (del|[más] al) oeste
noun-northeast-supply = (provisión|provisiones) (del|[más] al) noreste
noun-northwest-supply = (provisión|provisiones) (del|[más] al) noroeste
noun-southeast-supply = (provisión|provisiones) (del|[más] al) sureste
noun-southwest-supply = (provisión|provisiones) (del|[más] al) suroeste

noun-par = marca ideal, mínimo
noun-stun = aturdimiento, aturdido, aturdida, aturdirse
noun-activists = activistas, activista

verb-pick = elegir, elige, elijo, escoger, escoge, escojo
verb-upgrades = mejoras, mejora, regalos, regalo
noun-landmarks = monumentos, monumento, alcantarilla, alcantarillas
noun-fountain = fuente, queso (junto a|junto al|de|del|cerca de|cerca del) fuente
noun-carousel = carrusel, tiovivo, queso (junto a|junto al|de|del|cerca de|cerca del) carrusel
noun-belfry = campanario, queso (junto a|junto al|de|del|cerca de|cerca del) campanario
noun-lighthouse = faro, queso (junto a|junto al|de|del|cerca de|cerca del) faro
noun-crane = grúa, queso (junto a|junto al|de|del|cerca de|cerca del) grúa
noun-anchor = ancla, queso (junto a|junto al|de|del|cerca de|cerca del) ancla
noun-pump = pozo, queso (junto a|junto al|de|del|cerca de|cerca del) pozo
noun-gargoyle = gárgola, queso (junto a|junto al|de|del|cerca de|cerca del) gárgola
noun-laundry = lavandería, queso (junto a|junto al|de|del|cerca de|cerca del) lavandería
noun-bandstand = quiosco, kiosco, queso (junto a|junto al|de|del|cerca de|cerca del) quiosco
noun-statue = estatua, queso (junto a|junto al|de|del|cerca de|cerca del) estatua
noun-pond = estanque, queso (junto a|junto al|de|del|cerca de|cerca del) estanque
noun-throne = trono, queso (junto a|junto al|de|del|cerca de|cerca del) trono
noun-drawbridge = puente levadizo, puente, queso (junto a|junto al|de|del|cerca de|cerca del) puente levadizo
noun-obelisk = obelisco, queso (junto a|junto al|de|del|cerca de|cerca del) obelisco
noun-skates = patines
noun-stilts = zancos
noun-slippers = pantuflas, zapatillas
noun-catapult = catapulta
noun-boomerang = bumerán, búmeran, boomerang
noun-fireworks = bengalas
noun-cactus = cactus
noun-espresso = café
noun-tongs = tenazas, pinzas
noun-peg = esparadrapo
noun-sourdough = masa madre
noun-crackers = galletas, galleta
noun-alfonso = alfonso
noun-cosmo = cosmo
noun-elvis = elvis
noun-hector = hector
noun-jasper = jasper
noun-kiki = kiki
noun-monty = monty
noun-quentin = quentin
noun-sasha = sasha
noun-ursula = ursula
noun-vinnie = vinnie
noun-xavier = xavier
noun-yoko = yoko
noun-titus = titus, rey, rey rata, rey titus, su majestad

quip-eat = comer, come, coma, (morder|muerde|muerda), lam(er|e|a), masti(car|ca|que), beb(er|e|a),
    (probar|prueba|pruebe|pruebo|probemos|probá) queso
quip-smell = oler, olfate(ar|a|e), respir(ar|a|e)
quip-listen = escuch(ar|a|e|o|emos), oír
quip-talk = habl(ar|a|e) (con|a|al), háblale, negoci(ar|a|e), salud(ar|a|e), soborn(ar|a|e), aliment(ar|a|e)
quip-pet = acarici(ar|a|e|o|emos), mim(ar|a|e), abra(zar|za|ce), bes(ar|a|e)
quip-open = abr(ir|e|a|o|amos|í), ((tocar|toca|toque)|llam(ar|a|e) a) puerta
quip-climb = trep(ar|a|e), escal(ar|a|e), salt(ar|a|e), volar
quip-punch = pate(ar|a|e), pis(ar|a|e), puñetazo, patada, abofete(ar|a|e)
quip-push = empuj(ar|a|e), jal(ar|a|e), arrastr(ar|a|e), cort(ar|a|e)
quip-drop = (soltar|suelta|suelte), desech(ar|a|e), bot(ar|a|e)
quip-hide = escond(er|e|a|o|amos), ocult(ar|a|e), agach(ar|a|e)
quip-scream = grit(ar|a|e|o|emos), chill(ar|a|e), llor(ar|a|e)
quip-dance = bail(ar|a|e|o|emos), cant(ar|a|e|o|emos), silb(ar|a|e)
quip-xyzzy = xyzzy, plugh, abracadabra

other-verbs = derretir, derrite, fund(ir|e|a), rall(ar|a|e), envenen(ar|a|e), cav(ar|a|e), domesti(car|ca|que),
    (sacar|saca) al gato

keys = v go cheese, h flee, e wait, b bag, l throw, n plug, t shield, g swing, m spray, x scan, r scan rats,
    q scan cheese, p threats, o odds, i inventory, c hint
remark = (bolsa|precio|marea) (sube|baja), me (mata|matan|asustas|pega),
    ratas (corren|huyen|atacan|suben|bajan|escapan|muerden|comen)
other-words = (lejan|alejad)(o|a|os|as), más lejos
noun-far = todo lo que (pueda|puedas|se pueda), lo (más lejos|máximo) (posible|que (pueda|puedas|se pueda)),
    tan lejos como (pueda|puedas|sea posible), lo más ... (posible|que (pueda|puedas|se pueda)), todo lo posible, al máximo, lo máximo,
    a tope, del todo, todo camino, hasta donde (pueda|puedas|se pueda|llegue|llegues), hasta (fondo|final|borde|pared|tope|límite|muro),
    hasta (chocar|topar|dar) con (pared|muro|algo), hasta que no (pueda|puedas) más, todo el camino, hasta el fondo,
    todo lo que (dé|da)
noun-north-side = (lado|cara|borde|extremo) norte [de|del]
noun-south-side = (lado|cara|borde|extremo) sur [de|del]
noun-east-side = (lado|cara|borde|extremo) este [de|del]
noun-west-side = (lado|cara|borde|extremo) oeste [de|del]
number-1 = (una|1) (fila|columna)
number-2 = (dos|2) (filas|columnas)
number-3 = (tres|3) (filas|columnas)
