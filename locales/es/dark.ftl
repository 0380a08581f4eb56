### Spanish, written by a language model. Corrections from native speakers are welcome.

dark-opening = Eres Sarah. Se fue la luz, y un hombre que quiere matarte avanza a tientas por tu casa.
    .or1 = Las luces se apagan. En algún lugar, un hombre que quiere matarte deja de esconderse.
    .or2 = La nieve tiró los cables. Eres Sarah, y no estás sola en la oscuridad.
    .brief = No hay luz, y él está en la casa.
    .gentle = Eres Sarah. Se fue la luz, y un desconocido anda a tropezones por tu casa.
dark-rules = Cerca significa a una o dos habitaciones. Si oyes botas, él se queda un turno; con otro ruido, puede avanzar. Los suelos duros lo atraen, salvo de puntillas.
dark-aim = Escúchalo, y no entres donde está.
dark-teach-sneak = Los suelos duros lo atraen, salvo de puntillas.
dark-lures = Un ruido lo atrae hacia ti enseguida. Tu temporizador lo atrae adonde lo pongas, poco después.

dark-heard = { $way }, { $near ->
        [yes] cerca
       *[no] lejos
    }: { $noise }.
dark-settled = { $way }, { FORM($room, "in") }: { $noise }.
dark-he-enters = Él entra: { $noise }.
dark-he-is-here = Aquí mismo: { $noise }.
dark-noise-steps = botas sobre { $floor }
dark-noise-stairs = botas en una escalera que cruje
dark-noise-landmark = { FORM($landmark, "sound") }
dark-noise-inside = abre algo, y palpa dentro
dark-noise-behind = arrastra algo, y palpa detrás
dark-way-up = arriba
dark-way-down = abajo
dark-floor-wood = madera
    .the = la madera
dark-floor-tile = baldosa
    .the = la baldosa
dark-floor-carpet = alfombra
    .the = la alfombra
dark-floor-stone = piedra
    .the = la piedra
dark-floor-grass = césped
    .the = el césped

dark-landmark-piano = piano
    .sound = una nota grave del piano
dark-landmark-clock = reloj
    .sound = un reloj da una campanada
dark-landmark-china = vajilla
    .sound = tiembla la vajilla
dark-landmark-pipes = tuberías
    .sound = retumban las tuberías
dark-landmark-hangers = perchas
    .sound = tintinean las perchas
dark-landmark-lampshade = lámpara
    .sound = se tambalea una lámpara
dark-landmark-books = libros
    .sound = caen unos libros
dark-landmark-toys = juguetes
    .sound = ruedan unos juguetes
dark-landmark-tools = herramientas
    .sound = chocan las herramientas
dark-landmark-plants = plantas
    .sound = se agitan las plantas
dark-landmark-bottles = botellas
    .sound = chocan unas botellas

dark-cover-wardrobe = en el ropero
dark-cover-cupboard = en el aparador
dark-cover-chest = en el baúl
dark-cover-shower = en la ducha
dark-cover-car = en el auto
dark-cover-sofa = detrás del sofá
dark-cover-bed = debajo de la cama
dark-cover-table = debajo de la mesa
dark-cover-curtain = detrás de la cortina
dark-cover-shelves = detrás de los estantes
dark-cover-hedge = detrás del seto

dark-feel = Bajo los pies, { $floor }; a mano, { $landmark }.
dark-room = { $room } ({ $floor }, { $landmark })
dark-exit = { $way } a { $room } ({ $floor })
dark-exit-door = { $room } ({ $floor })
dark-survey = { $about }.
dark-vista = Al lado, { $next }. { $count ->
        [0] Ningún sonido cercano viene de más allá.
       *[other] Más allá, { $beyond }.
    }
dark-route = { $moves ->
        [one] Al lado
       *[other] A { $moves } turnos
    }: { $way }.
dark-rooms-with = { FORM($rooms, "in") }.
dark-items-here = Puedes recoger { FORM($items, "the") }.
    .brief = Aquí: { $items }.
dark-item-in = { $item } { FORM($room, "in") }
dark-errands = Necesitas: { $items }. Luego, la puerta principal.
dark-first-errand = Necesitas seis cosas: «objetivo» las enumera. La más cercana: { $item }, { FORM($room, "in") }.
dark-next = Por reunir: { $count }. Lo más cercano: { $item }, { FORM($room, "in") }.
dark-ready = Ya lo tienes todo. Sal por la puerta principal, { FORM($room, "in") }.
dark-front-door = Aquí está la puerta principal.
dark-door-is = La puerta principal está { FORM($room, "in") }.
dark-ask-door = La puerta principal está { FORM($room, "in") }. ¿Das un paso hacia allí?
dark-ask-danger = Con un paso hacia allí estarás { FORM($room, "in") }, donde acaba de estar él. ¿Vas de todos modos?

dark-loud = Tus pasos resuenan.
    .or1 = Tu pisada retumba.
    .or2 = Demasiado ruido.
dark-covers = Puedes esconderte: 7 { $inside }, 8 { $behind }.
dark-hide = Te escondes { $cover }.
    .brief = Escondida.
dark-hidden = Estás escondida { $cover }.
dark-still-hidden = Sigues escondida.
    .brief = Escondida.
dark-listen = Contienes el aliento.
    .or1 = Cierras los ojos, como si importara.
dark-make-noise = Das un manotazo: { FORM($landmark, "sound") }.
dark-timer = Llevas el temporizador en el bolsillo. Si lo pones, atraerá al hombre a esa habitación poco después.
dark-timer-set = Dejas puesto el temporizador. Sonará en { $moves } turnos.
dark-timer-rings = El temporizador suena { FORM($room, "in") }. Él irá hacia allí.
dark-timer-spent = Solo tenías un temporizador.
dark-choice-listen = escuchar
dark-choice-timer = poner el temporizador
dark-choice-hide = esconderse { $cover }
dark-choice-sneak = con sigilo { $way }

dark-won = El pestillo cede sin ruido. Tras tanta oscuridad, la nieve brilla como el día. Corres hasta ver ventanas, y pides ayuda. ¡Escapaste!
    .brief = Corres por la nieve y pides ayuda. ¡Escapaste!
dark-on-par = { $moves } turnos, y la marca ideal es { $par }. No se te escapó nada.
dark-lost = { FORM($room, "in") }, la oscuridad alarga una mano. Perdiste.
    .gentle = Tropieza contigo { FORM($room, "in") }, y ya no puedes escabullirte. Perdiste esta partida.
dark-lost-hidden = Palpa { $cover }, y deja de tararear. Perdiste.
    .gentle = Palpa { $cover }, y te encuentra. Perdiste esta partida.
dark-giveaway = Justo antes habías oído esto. { $heard } Él estaba { FORM($room, "in") }, { $stayed ->
        [yes] justo donde entraste.
       *[no] a un paso de donde te encontró.
    }
dark-giveaway-inside = Se le oía: no dejaba de abrir cosas. Detrás o debajo nunca miró.
dark-giveaway-behind = Se le oía: no dejaba de arrastrar cosas. Nunca abrió ninguna.

dark-foresee-walk = Un turno, y estarás { FORM($room, "in") }, { $loud ->
        [yes] donde tus pasos se oirían.
       *[no] sin hacer ruido.
    }
dark-foresee-sneak = Dos turnos en silencio, y estarás { FORM($room, "in") }. { $loud ->
        [yes] Caminando, te oiría.
       *[no] Caminando tampoco harías ruido.
    }
dark-foresee-hide = Cuesta un turno, y sirve salvo que sea el tipo de sitio que él revisa.
dark-foresee-wait = Cuesta un turno, y trae otro sonido.
dark-foresee-linger = Oirías solo el último sonido. Al descubierto, uno cercano corta la espera.
dark-foresee-listen = Escuchar cuesta un turno, y te dice dónde está.
dark-foresee-timer = Cuesta un turno, al descubierto, y lo atrae aquí { $moves } turnos después.

dark-help = Ir con sigilo no hace ruido, y lleva dos turnos. Escuchar lleva uno, y te dice dónde está. Escóndete donde él nunca mira. Examinar una dirección, una habitación o un suelo es gratis.
dark-term-par = La marca ideal es lo que tarda alguien prudente que oye lo mismo que tú. La sabrás al final.
dark-term-move = Un turno es cruzar una puerta, esconderse, escuchar, hacer ruido o esperar. Con sigilo, son dos. Tomar objetos y preguntar es gratis.
dark-term-steps = Si oyes botas, él se queda un turno. Con otro ruido, puede avanzar.
dark-term-creak = Si la escalera cruje, es que acaba de subir o de bajar.
dark-term-close = Cerca significa a una o dos habitaciones.
dark-hint-where = Por lo que has oído, está { FORM($rooms, "in") }, { $staying ->
        [yes] y se quedará un turno.
       *[no] y puede avanzar ya.
    }
dark-hint-ways = { $count ->
        [0] Ninguna puerta es segura este turno.
       *[other] Sin peligro este turno: { $ways }.
    }
dark-habit-inside = Él mira dentro de las cosas: escóndete detrás o debajo.
dark-habit-behind = Él mira detrás y debajo de las cosas: escóndete dentro.

escape-dark-lesson-1 = Cada turno trae un sonido. Las botas indican que cambió de habitación, y se quedará un turno. Di «esperar».
escape-dark-lesson-2 = Así que mira dentro de las cosas, y siempre lo hará. Un sonido suele encajar con dos habitaciones. Para salir de dudas, gasta un turno: di «escuchar».
escape-dark-lesson-3 = Conoces tu casa: preguntar por suelos y objetos es gratis. Di «examinar el piano».
escape-dark-lesson-4 = Los suelos duros lo atraen. El sigilo no hace ruido, y lleva dos turnos. Di «con sigilo al vestíbulo».
escape-dark-lesson-5 = Cuando él pueda entrar, escóndete donde no mira y espera a que se vaya. Di «esconderse detrás de la cortina».
