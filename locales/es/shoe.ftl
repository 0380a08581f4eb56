### Spanish, written by a language model. Corrections from native speakers are welcome.

shoe-title = Busca el zapato
shoe-blurb = una búsqueda entrañable, con perro
shoe-mode-clues = pistas
shoe-mode-classic = clásico
shoe-mode-ask = interrogatorio
shoe-score = { $score ->
        [one] un segundo
       *[other] { $score } segundos
    }
shoe-progress = { $seconds ->
        [one] tras un segundo
       *[other] tras { $seconds } segundos
    }
shoe-option-dog = qué perro vive en la casa
shoe-option-clock = si el reloj cuenta acciones, o también segundos reales

shoe-intro = Llegas tarde, llevas un solo zapato y { $dog } tiene cara de no haber roto un plato. ¡Busca el zapato!
    .or1 = Llaves, abrigo, zapato izquierdo. ¿Y el derecho? En algún rincón, { $dog } deja de masticar. ¡Busca el zapato!
    .or2 = Hora de salir, y te falta un zapato. Hay testigos que vieron huir a { $dog }. ¡Busca el zapato!
    .brief = ¡Busca el zapato!
shoe-intro-rules = Solo tus acciones gastan tiempo, así que escucha con calma. Acariciar al perro y guardar juguetes da corazones, que restan segundos{ $clues ->
        [yes] , y cada dos corazones hay una pista.
       *[no] .
    }

shoe-choice-search = buscar el zapato
shoe-choice-pet = acariciar a { $dog }
shoe-choice-take = recoger { FORM($toy, "the") }
shoe-choice-bin = guardar { FORM($toy, "the") }
shoe-choice-bin-both = guardar los dos juguetes
shoe-exits = Salidas: { $exits }.

shoe-here = { $room }.
shoe-trip = { $stairs ->
        [up] Subes a saltitos por
        [down] Bajas a saltitos por
       *[none] Pasas a saltitos por
    } { FORM($rooms, "the") }.
shoe-stairs = { $up ->
        [yes] Escalera arriba: toc, paf, toc, paf.
       *[no] Escalera abajo: paf, toc, paf, toc.
    }
    .or1 = { $up ->
        [yes] Subes la escalera.
       *[no] Bajas a tropezones.
    }
shoe-spots = Puedes buscar { $spots }.
shoe-searched-here = Aquí ya buscaste.
shoe-ruled-out = Según las pistas, aquí no está.
shoe-toy-here = Hay { FORM($toy, "a") } en el suelo.
    .or1 = { FORM($toy, "a") } acecha en el suelo.
    .or2 = Hay { FORM($toy, "a") } en pleno paso.
    .brief = Hay { FORM($toy, "a") }.
shoe-toy-warning = Recoge los juguetes, o acabarás pisándolos.
shoe-threat = Solo { FORM($toy, "the") } en el suelo, que podría hacerte tropezar.
shoe-no-threat = Aquí no hay ni con qué tropezar.
shoe-bin-here = Hay un cesto de juguetes.
    .brief = Hay cesto.
shoe-nearest-bin = El cesto más cercano está { FORM($room, "in") }.
shoe-dog-here = Aquí está { $dog }, moviendo la cola con todo el cuerpo.
    .or1 = Llega { $dog } al trote, { FORM($dog, "ready") } a ayudar.
    .or2 = Aquí está { $dog }, patas arriba.
    .or3 = { $dog } llegó antes que tú, y disimula.
    .or4 = Un hocico frío te toca la mano. Es { $dog }.
    .or5 = { $dog } entra patinando y casi frena a tiempo.
    .or6 = { $dog } se sienta en tu calcetín.
    .or7 = Aquí está { $dog }, evitando tu mirada.
    .or8 = { $dog } te recibe como si volvieras de alta mar.
    .or9 = Pum, pum, pum: la cola de { $dog }.
    .brief = Aquí está { $dog }.
shoe-dog-content = Aquí está { $dog }, radiante.

shoe-missed = { $spot }: { FORM($spot, "miss") }
    .brief = { $spot }, no.
shoe-missed-named = Dentro, encima, debajo y detrás: { FORM($spot, "miss") }
    .brief = Ahí no.
shoe-search-all = Para revisar una habitación entera, di «buscar en todo».
shoe-look-again = { $left ->
        [one] Queda un escondite. ¿Sigues buscando?
       *[other] ¿Sigues buscando?
    }
    .brief = ¿Sigues?
shoe-room-done = Aquí no hay zapato.
    .or1 = Una habitación menos.
    .or2 = Habitación libre de sospecha.
    .brief = Todo revisado.
shoe-found = { $spot }: ¡tu zapato! Apenas un poco húmedo.
    .or1 = { $spot }: ¡el zapato! { $dog } no se lo explica, de verdad.
    .or2 = { $spot }: ¡tu zapato, con una galleta dentro para después!
    .brief = { $spot }: ¡tu zapato!
shoe-hands-first = Necesitas las dos manos para atarlo, así que guarda antes los juguetes.
shoe-stumbled = ¡Ñic! Pisas { FORM($toy, "the") }: pierdes { $seconds } segundos.
    .or1 = ¡Ay! { FORM($toy, "the") } encuentra tu pie sin zapato: pierdes { $seconds } segundos.
    .or2 = Bailas un zapateado sobre { FORM($toy, "the") }: pierdes { $seconds } segundos.
    .brief = Tropiezo: { $seconds } segundos.
shoe-stumbled-often = Tropiezas { $times } veces con juguetes: pierdes { $seconds } segundos.
    .brief = Tropiezos: { $seconds } segundos.

shoe-petted = Rascas a { $dog } detrás de la oreja. Una pata empieza a pedalear.
    .or1 = { $dog } se derrite: ya es un charco con patas.
    .or2 = { $dog } se apoya en ti con toda el alma.
    .or3 = Preguntas quién es { FORM($dog, "good") }. { $dog } tiene una teoría.
    .or4 = { $dog } te ofrece la barriga. Hay que rascarla: es la ley.
    .or5 = { $dog } suspira como un sofá y te lame la mano.
    .or6 = { $dog } te da una pata, luego la otra, y se cae.
    .or7 = Le rascas la barbilla a { $dog }. Todo queda perdonado, por ambas partes.
    .brief = { $dog } mueve la cola.
shoe-petted-again = { $dog } acepta todos los mimos, pero da un corazón por visita.
    .or1 = ¿Más? { $dog }, { FORM($dog, "glad") }. El próximo corazón, en otra habitación.
shoe-other-name = Hoy no está { $called }, pero { $dog } responde a todo lo que suene a cariño.
shoe-took = Recoges { FORM($toy, "the") }.
    .or1 = Recoges { FORM($toy, "the") }. Babas incluidas.
    .or2 = Levantas { FORM($toy, "the") } por la parte más seca.
    .brief = Tienes { FORM($toy, "the") }.
shoe-binned = { FORM($toy, "the") } va al cesto.
    .or1 = { FORM($toy, "the") } se queda en el cesto, por ahora.
    .or2 = Encestas { FORM($toy, "the") }. ¡Triple!
    .brief = Al cesto.
shoe-binned-both = Los dos juguetes van al cesto.
shoe-hearts = { $hearts ->
        [one] ¡Tu primer corazón!
       *[other] { $new ->
            [one] ¡Un corazón! Llevas { $hearts }.
           *[other] ¡Dos corazones! Llevas { $hearts }.
        }
    }
    .brief = Corazones: { $hearts }.

shoe-clue-given = { $dog } no sabe guardar un secreto.
    .or1 = Ante tanto cariño, { $dog } confiesa.
    .or2 = { $dog } lo cuenta todo con las cejas.
shoe-clue-upstairs = Pista: el zapato está en la planta { $present ->
        [yes] alta.
       *[no] baja.
    }
shoe-clue-water = Pista: donde está el zapato { $present ->
        [yes] corre agua.
       *[no] no corre agua.
    }
shoe-clue-daylight = Pista: donde está el zapato { $present ->
        [yes] hay luz del día.
       *[no] no hay luz del día.
    }
shoe-clue-carpet = Pista: donde está el zapato { $present ->
        [yes] hay alfombra.
       *[no] no hay alfombra.
    }
shoe-clue-tile = Pista: donde está el zapato { $present ->
        [yes] hay baldosas.
       *[no] no hay baldosas.
    }
shoe-clue-wood = Pista: donde está el zapato, el suelo { $present ->
        [yes] es de madera.
       *[no] no es de madera.
    }
shoe-clue-stone = Pista: donde está el zapato, el suelo { $present ->
        [yes] es de piedra.
       *[no] no es de piedra.
    }
shoe-clue-soap = Pista: donde está el zapato { $present ->
        [yes] huele a jabón.
       *[no] no huele a jabón.
    }
shoe-clue-food = Pista: donde está el zapato { $present ->
        [yes] huele a comida.
       *[no] no huele a comida.
    }
shoe-clue-flowers = Pista: donde está el zapato { $present ->
        [yes] huele a flores.
       *[no] no huele a flores.
    }
shoe-clue-cedar = Pista: donde está el zapato { $present ->
        [yes] huele a cedro.
       *[no] no huele a cedro.
    }
shoe-rooms-fit = Quedan { $count } habitaciones posibles.
shoe-rooms-possible = { $count ->
        [one] Tiene que estar { FORM($rooms, "in") }.
       *[other] Quedan { FORM($rooms, "the") }.
    }
shoe-next-clue = { $hearts ->
        [one] Un corazón más
       *[other] { $hearts } corazones más
    }, y { $dog } te dará una pista.
shoe-no-clues = En el modo clásico, { $dog } lo niega todo.

shoe-won = ¡Felicidades! Dos pies, dos zapatos, en { $seconds ->
        [one] un segundo.
       *[other] { $seconds } segundos.
    }
shoe-won-hearts = { $hearts ->
        [one] Un corazón resta { $off } segundos.
       *[other] { $hearts } corazones, a { $each } segundos cada uno, restan { $off }.
    } Tiempo final: { $final ->
        [one] un segundo.
       *[other] { $final } segundos.
    }
shoe-farewell = { $found ->
        [yes] ¡Qué lástima, si ya tenías el zapato!
       *[no] ¡Qué lástima!
    } { $dog } lo escondió { $spot }, { FORM($room, "in") }. Vuelve pronto: { FORM($dog, "rascal") } tiene planes para el otro.

shoe-already-here = Ya estás { FORM($room, "in") }.
shoe-already-on-storey = Ya estás en la planta { $up ->
        [yes] alta.
       *[no] baja.
    }
shoe-no-way-back = Aún no has estado en otro lugar.
shoe-no-compass = En esta casa no hay brújula: di una habitación.
shoe-already-found = Ya tienes el zapato. Solo faltan los juguetes.
shoe-room-searched = Ya revisaste los cinco escondites de aquí. Prueba en otra habitación.
shoe-spot-searched = Ya buscaste { $spot }.
shoe-elsewhere = Para eso tienes que estar { FORM($room, "in") }.
shoe-go-there = ¿Vamos?
shoe-dog-away = { $dog } está en otra parte, sospechosamente { FORM($dog, "quiet") }. Prueba en otra habitación.
shoe-dog-present = { $dog } está aquí mismo.
shoe-no-toy = Aquí no hay juguetes que recoger.
shoe-no-such-toy = Aquí no hay { FORM($toy, "none") }.
shoe-already-carrying = Ya tienes { FORM($toy, "the") }.
shoe-hands-full = Dos manos, dos juguetes: no cabe más.
shoe-not-carrying = No llevas { FORM($toy, "none") }.
shoe-hands-empty = Tienes las manos vacías.
shoe-no-bin = Los juguetes van en un cesto, y aquí no hay.

shoe-status = { $room }, { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }, { $hearts ->
        [0] ningún corazón.
        [one] un corazón.
       *[other] { $hearts } corazones.
    }
shoe-carrying = Llevas { FORM($toys, "a") }.
shoe-carrying-pair = Llevas { FORM($toy, "two") }.
shoe-goal = { $found ->
        [yes] Ya encontraste el zapato. Guarda tus juguetes en un cesto, y ganas.
       *[no] Encuentra tu zapato cuanto antes, y termina sin juguetes en las manos. Buscar cuesta 2 segundos; moverte, 3; y cada corazón resta 2.
    }
shoe-help = { $found ->
        [yes] Ve a una habitación con cesto y di «guardar los juguetes».
       *[no] Di «buscar», o nombra una habitación para ir allí. Puedes pedir «estado», «pistas», «habitaciones», «juguetes» o «mapa».
    }
shoe-hint = { $clues ->
        [yes] Primero los corazones, luego la búsqueda: acaricia a { $dog } siempre que puedas, y las pistas harán el resto.
       *[no] Termina cada habitación antes de salir, y recoge los juguetes antes de buscar.
    }
shoe-hint-nearest = { $here ->
        [yes] Podría estar aquí mismo.
       *[no] La habitación posible más cercana es { FORM($room, "the") }.
    }
shoe-hint-answer = Yo elegiría { $number }, { $label }. ¿Lo hacemos?
shoe-rooms-done = { $count ->
        [0] Aún no has terminado de revisar ninguna habitación.
       *[other] Falta revisarlo todo, menos { FORM($rooms, "the") }.
    }
shoe-rooms-open = Falta revisar: { $rooms }.
shoe-trail-searched = Ya revisado: { $rooms }.
shoe-trail-open = Visitado, y sin terminar: { $rooms }.
shoe-rooms-with = { FORM($rooms, "the") }.
shoe-been = Ya estuviste { FORM($room, "in") }, { $looks ->
        [0] pero sin buscar.
       *[other] y revisaste { $looks } de sus 5 escondites.
    }
shoe-not-been = Aún no has estado { FORM($room, "in") }.
shoe-toy-in = { FORM($toy, "a") } { FORM($room, "in") }
shoe-toys-seen = { $count ->
        [0] Que tú sepas, no hay juguetes tirados.
       *[other] Encontraste { $toys }.
    }
shoe-way = { $doors ->
        [one] { FORM($room, "the") } está al lado.
       *[other] { FORM($room, "the") } está a { $doors } puertas, pasando por { FORM($next, "the") }.
    }
shoe-between = { $doors ->
        [one] Una puerta une { FORM($room, "the") } y { FORM($other, "the") }.
       *[other] Entre { FORM($room, "the") } y { FORM($other, "the") } hay { $doors } puertas.
    }
shoe-spot-promising = Un zapato cabría { $spot }. ¿Buscas ahí?
shoe-map-here = Estás { FORM($room, "in") }.
shoe-map-downstairs = El vestíbulo tiene la escalera, y da al garaje, al porche y a la sala. La sala da al aseo, la cocina, el comedor y la terraza. El jardín une la terraza con el porche.
shoe-map-upstairs = El pasillo tiene la escalera, y da al cuarto de invitados, el baño común, el lavadero, el armario de ropa blanca y dos dormitorios. El tuyo tiene armario; el principal, vestidor y baño.

shoe-term-heart = Acariciar al perro da un corazón, y guardar un juguete, otro. Cada uno te resta 2 segundos.
shoe-term-stumble = Con un juguete en el suelo, tropiezas una de cada cuatro veces y pierdes 3 segundos. Recogerlo es seguro.
shoe-term-par = No hay marca ideal, solo tu mejor tiempo. Tu mascota no lleva la cuenta.
shoe-about-bailey = Bailey es un optimista dorado y peludo. Le cuelga del hocico un trocito de cordón.
shoe-about-kahlua = Kahlua es color café y muy lista. Tiene la calma de quien tiene coartada.
shoe-about-chew-toy = Alguna vez fue un erizo de goma. Ha vivido mucho.
shoe-about-rope = Dos nudos, un centro empapado y un largo historial de victorias.
shoe-about-ball = Una pelota de tenis, calva de tanto amor.
shoe-about-shoe = { $found ->
        [yes] Algo masticado, pero tuyo.
       *[no] Es como el que llevas, pero en perdido. Di «buscar».
    }

shoe-quip-call = Llamas. Tu mascota lo toma como una sugerencia, y prefiere encontrarte por la casa.
shoe-quip-throw = Así fue como se perdió el zapato. Los juguetes van al cesto.
shoe-quip-feed = Ya comió. Posiblemente, cordones.
shoe-quip-follow = Sigues a tu mascota, que te sigue a ti. Sale un círculo pequeño.
shoe-quip-hedgehog = El perro estudia el techo, y no hablará sin su abogado.
shoe-quip-trick = Tu mascota se sabe ese truco, y lo reserva para una ocasión especial.
    .or1 = Tu mascota lo medita, y bosteza.
shoe-quip-give = Tu mascota lo escondería también. Los juguetes van al cesto.
shoe-quip-timer = No hace falta cronometrar nada: ya llegas tarde.
shoe-quip-ask = No hará declaraciones. Prueba con caricias.
shoe-quip-scold = Quieres regañar, pero con esas orejas no hay manera.
shoe-quip-smell = Sobre todo, huele a perro. Di «mirar» para los matices.
shoe-quip-listen = En algún lugar, alguien mastica algo.
shoe-quip-open = Aquí las puertas nunca se cierran. Nombra una habitación para ir, o di «buscar».
shoe-quip-wear = Uno ya lo llevas puesto. El problema es el otro.
shoe-quip-sit = Si te sientas, se te sienta un perro encima, y adiós al día.

shoe-offer = ¿Lo hacemos?
shoe-foresee-walk = { $timed ->
        [yes] { FORM($room, "the") } está a { $seconds } segundos.
       *[no] Llegar hasta { FORM($room, "the") } solo cuesta el tiempo que tardes.
    }
shoe-foresee-search = { $looks ->
        [one] Un vistazo cuesta
       *[other] Toda la habitación cuesta hasta
    } { $seconds } segundos.
shoe-foresee-look = Mirar { $spot } cuesta { $seconds } segundos.
shoe-foresee-in-vain = Según las pistas, aquí no está.
shoe-foresee-take = No cuesta tiempo, y es una cosa menos que pisar.
shoe-foresee-hearts = No cuesta tiempo, y ganas { $count ->
        [one] un corazón.
       *[other] { $count } corazones.
    }
shoe-foresee-stumble = Podrías pisar { FORM($toy, "the") } y perder { $seconds } segundos.
shoe-foresee-idle = No pasaría nada. El zapato tiene más paciencia que tú.

shoe-glance-hearts = { $count ->
        [one] { $count } corazón
       *[other] { $count } corazones
    }
shoe-glance-toys = { $count ->
        [one] { $count } juguete
       *[other] { $count } juguetes
    } en mano

shoe-clues-lesson-1 = Lo primero es lo primero: los mimos. Di «acariciar», o el número 2.
shoe-clues-lesson-2 = Los corazones restan segundos. Los juguetes tirados te hacen tropezar, así que di «recoger la pelota».
shoe-clues-lesson-3 = Los juguetes van en los cestos. Para ir a un lugar, basta con nombrarlo: di «terraza».
shoe-clues-lesson-4 = Ahora di «guardar la pelota», o 4.
shoe-clues-lesson-5 = Cada dos corazones hay una pista, y esta te mandaría arriba. Antes, un ensayo: cada habitación tiene cinco escondites. Di «buscar».
shoe-clues-lesson-6 = Ni rastro, como decía la pista. En la partida de verdad, sigue las pistas y busca hasta dar con él. Preguntar siempre es gratis: di «estado».

# A dog's forms are the words that agree with its sex.
shoe-dog-bailey = Bailey
    .ready = dispuesto
    .glad = encantado
    .quiet = callado
    .good = un buen chico
    .rascal = el muy bandido
shoe-dog-kahlua = Kahlua
    .ready = dispuesta
    .glad = encantada
    .quiet = callada
    .good = una buena chica
    .rascal = la muy bandida

shoe-toy-chew-toy = mordedor
    .a = un mordedor
    .the = el mordedor
    .two = dos mordedores
    .none = ningún mordedor
shoe-toy-rope = cuerda
    .a = una cuerda
    .the = la cuerda
    .two = dos cuerdas
    .none = ninguna cuerda
shoe-toy-ball = pelota
    .a = una pelota
    .the = la pelota
    .two = dos pelotas
    .none = ninguna pelota

shoe-room-garage = garaje
    .the = el garaje
    .in = en el garaje
    .near = del garaje
shoe-about-garage = Suelo de piedra fría, una bombilla desnuda y todo lo que ibas a arreglar algún día.
shoe-spot-car = debajo del auto
    .miss = una mancha de aceite con forma de Chile.
shoe-spot-workbench = en la mesa de trabajo
    .miss = nueve tornillos, todos distintos.
shoe-spot-paint-cans = detrás de las latas de pintura
    .miss = cuatro tonos de casi blanco.
shoe-spot-bicycle = en la canasta de la bicicleta
    .miss = una araña, que llegó primero.
shoe-spot-lawnmower = detrás del cortacésped
    .miss = medio jardín del verano pasado.

shoe-room-covered-entry = porche
    .the = el porche
    .in = en el porche
    .near = del porche
shoe-about-covered-entry = La luz del día cruza el escalón de piedra, y huele a las flores de la enredadera.
shoe-spot-doormat = debajo del felpudo
    .miss = la llave de repuesto, que no engaña a nadie.
shoe-spot-flowerpot = en la maceta
    .miss = un geranio sin nada que ocultar.
shoe-spot-parcels = detrás de los paquetes
    .miss = más paquetes.
shoe-spot-swing = debajo del columpio
    .miss = un caracol, que lleva mejor tiempo que tú.
shoe-spot-mailbox = en el buzón
    .miss = un catálogo de zapatos. Qué crueldad.

shoe-room-foyer = vestíbulo
    .the = el vestíbulo
    .in = en el vestíbulo
    .near = del vestíbulo
shoe-about-foyer = Luz del día sobre la puerta, un suelo de madera que cruje y una escalera que sube.
shoe-spot-shoe-rack = en el zapatero
    .miss = no, claro que no.
shoe-spot-umbrella-stand = en el paragüero
    .miss = dos paraguas y un palo buenísimo.
shoe-spot-coats = detrás de los abrigos
    .miss = un guante, que también espera a su pareja.
shoe-spot-clock = dentro del reloj
    .miss = un péndulo, que te dice que no, que no.
shoe-spot-bench = debajo del banco
    .miss = pelo suficiente para otro perro.

shoe-room-powder-room = aseo
    .the = el aseo
    .in = en el aseo
    .near = del aseo
shoe-about-powder-room = Diminuto, con baldosas y sin ventana. Gotea el agua, y huele al jabón de las visitas.
shoe-spot-basin = en el lavabo
    .miss = un jabón con forma de caracola, sin estrenar.
shoe-spot-toilet = detrás del inodoro
    .miss = nada, menos mal.
shoe-spot-magazines = debajo de las revistas
    .miss = un crucigrama, abandonado en el tres horizontal.
shoe-spot-fern = detrás del helecho
    .miss = descubres que es de plástico.
shoe-spot-paper-rolls = entre los rollos de papel
    .miss = confeti. Alguien estuvo de fiesta.

shoe-room-living-room = sala
    .the = la sala
    .in = en la sala
    .near = de la sala
shoe-about-living-room = La luz del día baña el suelo de madera y un sofá prohibido para perros. Aún está tibio.
shoe-spot-sofa = debajo del sofá
    .miss = ¡el control remoto! Pero esa era otra misión.
shoe-spot-armchair = detrás del sillón
    .miss = tres monedas y un churro fósil.
shoe-spot-piano = dentro del piano
    .miss = una galleta en si bemol.
shoe-spot-television = detrás del televisor
    .miss = cables, que han tenido crías.
shoe-spot-fireplace = en la chimenea
    .miss = hollín, y una huella de pata perfecta.

shoe-room-dining-room = comedor
    .the = el comedor
    .in = en el comedor
    .near = del comedor
shoe-about-dining-room = Mesa larga, suelo de madera y una discreta luz del día. Aún huele a la comida del domingo.
shoe-spot-table = debajo de la mesa
    .miss = ni una miga. Trabajo de profesional.
shoe-spot-sideboard = en el aparador
    .miss = la vajilla buena, esperando la visita del papa.
shoe-spot-chairs = entre las sillas
    .miss = un brócoli que no quiso ni el perro.
shoe-spot-fruit-bowl = en el frutero
    .miss = un plátano. La forma era parecida.
shoe-spot-drinks-cart = en el carrito de las bebidas
    .miss = licor de café. Sin parentesco con el perro.

shoe-room-kitchen = cocina
    .the = la cocina
    .in = en la cocina
    .near = de la cocina
shoe-about-kitchen = Luz del día en las baldosas, agua que corre y olor a comida. La oficina central de todo perro.
shoe-spot-fridge = detrás del refrigerador
    .miss = un imán y el dibujo de un posible caballo.
shoe-spot-oven = en el horno
    .miss = ningún zapato, y mejor así.
shoe-spot-dishwasher = en el lavaplatos
    .miss = platos, ya prelamidos.
shoe-spot-pantry = en la despensa
    .miss = una bolsa llena de bolsas.
shoe-spot-dog-bowl = debajo del comedero
    .miss = una croqueta, para emergencias.

shoe-room-covered-terrace = terraza
    .the = la terraza
    .in = en la terraza
    .near = de la terraza
shoe-about-covered-terrace = Piedra tibia, luz del día a rayas y olor a comida de antiguas parrilladas.
shoe-spot-barbecue = dentro de la parrilla
    .miss = un chorizo de otra época.
shoe-spot-hammock = en la hamaca
    .miss = una siesta con tu nombre. Resiste.
shoe-spot-deckchair = debajo de la tumbona
    .miss = una novela, hinchada de lluvia.
shoe-spot-cooler = en la hielera
    .miss = una limonada caliente.
shoe-spot-planter = detrás de la jardinera
    .miss = la menta, planeando una invasión.

shoe-room-garden = jardín
    .the = el jardín
    .in = en el jardín
    .near = del jardín
shoe-about-garden = Plena luz del día, agua en la fuente y olor a flores. El césped te empapa el calcetín.
shoe-spot-roses = entre las rosas
    .miss = espinas, más que nada.
shoe-spot-doghouse = en la caseta del perro
    .miss = cinco calcetines y tu antiguo pasaporte.
shoe-spot-wheelbarrow = debajo de la carretilla
    .miss = un sapo, que te pide que cierres al salir.
shoe-spot-fountain = en la fuente
    .miss = deseos ajenos.
shoe-spot-hole = en el hoyo recién cavado
    .miss = solo el hoyo. Eso sí, qué acabado.

shoe-room-hallway = pasillo
    .the = el pasillo
    .in = en el pasillo
    .near = del pasillo
shoe-about-hallway = Largo, sin ventanas, con suelo de madera y puertas por todos lados. Un circuito de carreras canino.
shoe-spot-runner = debajo del tapete
    .miss = todo lo que se barrió este año.
shoe-spot-bookcase = detrás de la estantería
    .miss = un manual de adiestramiento, masticado.
shoe-spot-radiator = detrás del radiador
    .miss = un calcetín, bien tostado.
shoe-spot-vacuum = detrás de la aspiradora
    .miss = nada. Ningún perro se atrevería.
shoe-spot-portrait = detrás del retrato de la abuela
    .miss = ni caja fuerte ni zapato. La abuela te juzga.

shoe-room-master-bedroom = dormitorio principal
    .the = el dormitorio principal
    .in = en el dormitorio principal
    .plan = dorm. principal
    .near = del dormitorio principal
shoe-about-master-bedroom = Alfombra mullida, suave luz del día y una cama enorme con un hueco en forma de perro.
shoe-spot-big-bed = debajo de la cama grande
    .miss = pelusas, el rebaño entero.
shoe-spot-pillows = entre las almohadas
    .miss = más almohadas, hasta el fondo.
shoe-spot-dresser = en la cómoda
    .miss = regalos de cumpleaños. Tú no sabes nada.
shoe-spot-nightstand = detrás de la mesita de noche
    .miss = tres pares de lentes perdidos.
shoe-spot-curtains = detrás de las cortinas
    .miss = marcas de hocico en el vidrio.

shoe-room-master-closet = vestidor
    .the = el vestidor
    .in = en el vestidor
    .near = del vestidor
shoe-about-master-closet = Oscuro y con alfombra. Huele a cedro y a grandes ocasiones.
shoe-spot-suits = detrás de los trajes
    .miss = ningún reino mágico, solo pared.
shoe-spot-hatbox = en la sombrerera
    .miss = un sombrero. Había que intentarlo.
shoe-spot-suitcase = en la maleta
    .miss = arena de una semana más feliz.
shoe-spot-boots = entre las botas
    .miss = todas en pareja, las presumidas.
shoe-spot-top-shelf = en el estante de arriba
    .miss = nada. ¿Cómo iba a subir ahí un perro?

shoe-room-master-bathroom = baño principal
    .the = el baño principal
    .in = en el baño principal
    .near = del baño principal
shoe-about-master-bathroom = Luz del día tras el vidrio esmerilado, baldosas tibias, un hilo de agua y olor a jabón caro.
shoe-spot-bathtub = en la bañera
    .miss = arañazos del último día de baño.
shoe-spot-vanity = debajo del tocador
    .miss = cuarenta champús de hotel.
shoe-spot-bathrobe = en el bolsillo de la bata
    .miss = un caramelo con pelusa.
shoe-spot-scales = debajo de la báscula
    .miss = nada, y prefieres no subirte.
shoe-spot-hamper = entre la ropa sucia
    .miss = sales a respirar, sin zapato.

shoe-room-your-bedroom = tu dormitorio
    .the = tu dormitorio
    .in = en tu dormitorio
    .near = de tu dormitorio
shoe-about-your-bedroom = La luz del día cae sobre lo que, según recuerdas, es una alfombra. Tú te entiendes.
shoe-spot-your-bed = debajo de tu cama
    .miss = el monstruo, que tampoco lo ha visto.
shoe-spot-desk = detrás del escritorio
    .miss = la tarea. Así que no se la comió el perro.
shoe-spot-beanbag = debajo del puf
    .miss = bolitas a la fuga.
shoe-spot-backpack = en tu mochila
    .miss = un sándwich, en plena evolución.
shoe-spot-guitar = en el estuche de la guitarra
    .miss = una guitarra y algo de culpa.

shoe-room-your-closet = tu armario
    .the = tu armario
    .in = en tu armario
    .near = de tu armario
shoe-about-your-closet = Oscuro y con alfombra. Más que entrar, se escala. Debajo de todo, huele a cedro.
shoe-spot-sweaters = debajo de los suéteres
    .miss = el del reno. Lo vuelves a tapar.
shoe-spot-socks = entre los calcetines
    .miss = doce, y todos solteros.
shoe-spot-costumes = en la caja de disfraces
    .miss = una bota de pirata. Tentador.
shoe-spot-board-games = detrás de los juegos de mesa
    .miss = un zapatito de metal. No es tu número.
shoe-spot-skates = detrás de los patines
    .miss = nada, pero ya tienes plan B.

shoe-room-guest-suite = cuarto de invitados
    .the = el cuarto de invitados
    .in = en el cuarto de invitados
    .plan = invitados
    .near = del cuarto de invitados
shoe-about-guest-suite = Alfombra impecable, luz del día y olor a flores secas. Aquí nadie se ha relajado jamás.
shoe-spot-guest-bed = debajo de la cama de invitados
    .miss = la pantufla del tío. Así que tenía razón.
shoe-spot-wardrobe = en el ropero
    .miss = siete perchas, tintineando.
shoe-spot-rocking-chair = detrás de la mecedora
    .miss = nada, pero ¿por qué se mece?
shoe-spot-exercise-bike = detrás de la bicicleta estática
    .miss = los buenos propósitos de enero.
shoe-spot-trunk = en el baúl
    .miss = cartas de amor y, peor aún, fotos.

shoe-room-common-bathroom = baño común
    .the = el baño común
    .in = en el baño común
    .near = del baño común
shoe-about-common-bathroom = Baldosas húmedas, ninguna ventana, agua que borbotea en las tuberías y olor a jabón de chicle.
shoe-spot-shower = en la ducha
    .miss = seis frascos, todos casi vacíos.
shoe-spot-bath-mat = debajo de la alfombrilla
    .miss = un chof.
shoe-spot-cabinet = en el botiquín
    .miss = vendas de todos los tamaños inútiles.
shoe-spot-ducks = entre los patitos de goma
    .miss = cierran filas y no dicen ni cuac.
shoe-spot-step-stool = detrás del taburete
    .miss = la tapa de la pasta de dientes, por fin.

shoe-room-laundry-room = lavadero
    .the = el lavadero
    .in = en el lavadero
    .near = del lavadero
shoe-about-laundry-room = Baldosas, calorcito y ninguna ventana. El agua da vueltas, y huele a jabón.
shoe-spot-washer = en la lavadora
    .miss = un billete. Lavado de dinero.
shoe-spot-dryer = dentro de la secadora
    .miss = pelusa, color perro.
shoe-spot-basket = en la canasta de la ropa
    .miss = camisas limpias, con una siesta reciente encima.
shoe-spot-ironing-board = detrás de la tabla de planchar
    .miss = se te abre encima, chillando.
shoe-spot-bucket = en el balde
    .miss = una mopa, que imita muy bien al perro.

shoe-room-linen-closet = armario de ropa blanca
    .the = el armario de ropa blanca
    .in = en el armario de ropa blanca
    .plan = ropa blanca
    .near = del armario de ropa blanca
shoe-about-linen-closet = Oscuro y acogedor, con suelo de madera y olor a cedro. Apenas cabes.
shoe-spot-towels = entre las toallas
    .miss = un saquito de lavanda, jubilado.
shoe-spot-sheets = debajo de las sábanas
    .miss = una ajustable, doblada con rabia.
shoe-spot-blankets = detrás de las mantas
    .miss = una polilla, en pleno almuerzo.
shoe-spot-quilt = dentro del edredón
    .miss = un hueso, bien arropado.
shoe-spot-sewing-box = en el costurero
    .miss = galletas. Por una vez, la lata trae galletas.

shoe-room-bedroom = dormitorio
    .the = el dormitorio
    .in = en el dormitorio
    .near = del dormitorio
shoe-about-bedroom = Alfombra, luz del día y una cama que alguien estuvo a punto de hacer.
shoe-spot-bunk = debajo de la litera
    .miss = una linterna que sigue leyendo.
shoe-spot-pyjamas = en el cajón de los pijamas
    .miss = tres camisas y ningún pantalón.
shoe-spot-poster = detrás del póster
    .miss = el motivo del póster.
shoe-spot-windowsill = sobre el alféizar
    .miss = un escarabajo, entre dos reuniones.
shoe-spot-teddies = entre los peluches
    .miss = lo vieron todo, y no hablarán.

shoe-room-nursery = cuarto del bebé
    .the = el cuarto del bebé
    .in = en el cuarto del bebé
    .near = del cuarto del bebé
shoe-about-nursery = Alfombra suave, luz del día más suave y olor a jabón de bebé. Entras de puntillas.
shoe-spot-crib = debajo de la cuna
    .miss = once chupetes fugitivos.
shoe-spot-changing-table = sobre el cambiador
    .miss = nada, y da gracias.
shoe-spot-blocks = entre los cubos
    .miss = forman la palabra GUAU.
shoe-spot-pram = en el cochecito
    .miss = un patuco. Te cabe en el pulgar.
shoe-spot-rocking-horse = detrás del caballito
    .miss = no avanza, igual que tú.

shoe-room-playroom = cuarto de juegos
    .the = el cuarto de juegos
    .in = en el cuarto de juegos
    .near = del cuarto de juegos
shoe-about-playroom = Luz del día sobre un suelo de madera, del que se ve un poco.
shoe-spot-dollhouse = en la casa de muñecas
    .miss = una personita con un solo zapato.
shoe-spot-train-set = debajo del trenecito
    .miss = el de las ocho, que también va tarde.
shoe-spot-puppets = detrás de los títeres
    .miss = un cocodrilo que lo niega todo.
shoe-spot-fort = en el fuerte de cojines
    .miss = no te sabes la contraseña.
shoe-spot-drum = sobre el tambor
    .miss = un regalo de alguien que vive lejos.

shoe-room-family-room = cuarto de la tele
    .the = el cuarto de la tele
    .in = en el cuarto de la tele
    .near = del cuarto de la tele
shoe-about-family-room = Alfombra aplastada, luz del día entre las persianas y olor a comida. Palomitas, sobre todo.
shoe-spot-recliner = debajo del reclinable
    .miss = palomitas de hace tres secuelas.
shoe-spot-speakers = detrás de los altavoces
    .miss = polvo, en estéreo.
shoe-spot-jigsaw = sobre el rompecabezas
    .miss = le falta una pieza. Sabes lo que es.
shoe-spot-fish-tank = detrás de la pecera
    .miss = el único testigo ya lo olvidó.
shoe-spot-footstool = dentro del reposapiés
    .miss = manuales de aparatos difuntos.

shoe-room-study = estudio
    .the = el estudio
    .in = en el estudio
    .near = del estudio
shoe-about-study = Luz del día, suelo de madera y el silencio del trabajo aplazado.
shoe-spot-filing-cabinet = en el archivador
    .miss = nada en la zeta.
shoe-spot-printer = detrás de la impresora
    .miss = le falta cian, y quiere que lo sepas.
shoe-spot-swivel-chair = debajo de la silla giratoria
    .miss = nada, pero aprovechas para girar.
shoe-spot-wastebasket = en la papelera
    .miss = el capítulo uno, nueve veces.
shoe-spot-bills = sobre las facturas
    .miss = la del veterinario, por un calcetín tragado.

shoe-room-library = biblioteca
    .the = la biblioteca
    .in = en la biblioteca
    .near = de la biblioteca
shoe-about-library = Alfombra gruesa, libros en vez de ventanas y un erudito olor a polvo.
shoe-spot-ladder = sobre la escalerilla
    .miss = qué vistas, y ni un zapato.
shoe-spot-encyclopedias = detrás de las enciclopedias
    .miss = todo lo demás.
shoe-spot-atlas = debajo del atlas
    .miss = Italia. Buena idea, pero te queda grande.
shoe-spot-globe = dentro del globo terráqueo
    .miss = jerez. El mundo es hueco.
shoe-spot-bust = detrás del busto
    .miss = no tiene pies, ni compasión.

shoe-room-pantry = despensa
    .the = la despensa
    .in = en la despensa
    .near = de la despensa
shoe-about-pantry = Piedra fresca, ninguna ventana y olor a comida. El cielo, según el perro.
shoe-spot-jars = detrás de los frascos
    .miss = una mermelada mayor que tú.
shoe-spot-flour = en la harina
    .miss = la forma exacta de un hocico.
shoe-spot-potatoes = entre las papas
    .miss = una que ya echó raíces.
shoe-spot-biscuit-tin = sobre la lata de galletas
    .miss = mordiscos. Dentro, hilos.
shoe-spot-onions = debajo de las cebollas
    .miss = nada. No estás llorando.

shoe-room-mudroom = zaguán
    .the = el zaguán
    .in = en el zaguán
    .near = del zaguán
shoe-about-mudroom = Luz del día sobre las baldosas, y huellas de patas en ambos sentidos.
shoe-spot-wellies = en las botas de agua
    .miss = algo que se movió.
shoe-spot-raincoats = detrás de los impermeables
    .miss = la lluvia del martes.
shoe-spot-sledge = debajo del trineo
    .miss = grandes esperanzas, y óxido.
shoe-spot-leashes = entre las correas
    .miss = ahora el perro cree que hay paseo.
shoe-spot-fuse-box = sobre la caja de fusibles
    .miss = una vela que se teme lo peor.

shoe-room-conservatory = invernadero
    .the = el invernadero
    .in = en el invernadero
    .near = del invernadero
shoe-about-conservatory = Luz del día por todos lados, baldosas tibias, agua que gotea y olor a flores.
shoe-spot-palm = detrás de la palmera
    .miss = de playa, nada.
shoe-spot-watering-can = en la regadera
    .miss = una rana, con contrato de alquiler.
shoe-spot-wicker-chair = debajo de la silla de mimbre
    .miss = el resto de la silla.
shoe-spot-cacti = entre los cactus
    .miss = arrepentimiento.
shoe-spot-seed-trays = sobre los semilleros
    .miss = las etiquetas crecen bien.

shoe-room-workshop = taller
    .the = el taller
    .in = en el taller
    .near = del taller
shoe-about-workshop = Luz del día, suelo de madera y el olor a cedro de algo a medio hacer.
shoe-spot-lathe = detrás del torno
    .miss = dos patas de un taburete. Algún día.
shoe-spot-sawdust = debajo del serrín
    .miss = serrín más antiguo.
shoe-spot-tool-chest = en la caja de herramientas
    .miss = un calzador. ¿Caliente?
shoe-spot-sawhorse = sobre el caballete
    .miss = ni siquiera una herradura.
shoe-spot-birdhouse = en la pajarera
    .miss = no tiene puerta. Con razón no hay pájaros.

shoe-room-attic = desván
    .the = el desván
    .in = en el desván
    .near = del desván
shoe-about-attic = Suelo de madera, ninguna ventana y olor a polvo. Todo esto podría servir algún día.
shoe-spot-decorations = entre los adornos
    .miss = luces enredadas por expertos.
shoe-spot-rafters = sobre las vigas
    .miss = un murciélago con otro horario.
shoe-spot-dust-sheet = debajo de la lona
    .miss = no es un fantasma. Seguramente.
shoe-spot-mannequin = detrás del maniquí
    .miss = le pides perdón.
shoe-spot-records = detrás de los discos
    .miss = la prueba de que tus padres bailaban.

shoe-room-cellar = sótano
    .the = el sótano
    .in = en el sótano
    .near = del sótano
shoe-about-cellar = Piedra fría, ninguna ventana, agua en las tuberías y olor a polvo.
shoe-spot-boiler = detrás de la caldera
    .miss = carraspea, y te apartas.
shoe-spot-wine-rack = debajo del botellero
    .miss = una gran cosecha de arañas.
shoe-spot-coal = entre el carbón
    .miss = ahora el calcetín combina con el zapato.
shoe-spot-deep-freeze = en el congelador
    .miss = algo cuya etiqueta solo dice 2011.
shoe-spot-barrel = sobre el barril
    .miss = ni el zapato ni el Chavo.
