### Spanish, written by a language model. Corrections from native speakers are welcome.

escape-title = La huida de Sarah
escape-blurb = reúne seis cosas y escapa de la casa
escape-mode-classic = clásico
escape-mode-hunted = acecho
escape-mode-dark = apagón
escape-score = { $score ->
        [one] un turno
       *[other] { $score } turnos
    }
escape-progress = { $moves ->
        [one] tras un turno
       *[other] tras { $moves } turnos
    }

escape-content-note = Aviso: un hombre amenaza a una mujer en su casa. No hay nada explícito, y puedes decir «activar modo suave».
    .gentle = Aviso: en esta historia hay un intruso. Nadie sale herido.
escape-opening = Eres Sarah. Es medianoche, nieva, y en tu sótano se esconde un hombre que quiere matarte. Reúne seis cosas y sal por la puerta principal.
    .brief = Él está en el sótano. Reúne seis cosas y escapa.
    .gentle = Eres Sarah. Es medianoche, nieva, y en tu sótano se esconde un desconocido. Reúne seis cosas y escabúllete por la puerta principal.
escape-opening-hunted = Esta noche nada está donde lo dejaste, y él va a subir.
    .brief = Escucha sus pasos.
escape-opening-tactics = Evítalo, escóndete antes de que entre, o haz ruido para despistarlo.

# A room's .to is "a" with its article, since "a el" must be "al".
escape-noun-family-room = sala
    .the = la sala
    .in = en la sala
    .to = a la sala
    .spot = del sofá
    .cover = detrás del sofá
escape-noun-master-bedroom = dormitorio
    .the = el dormitorio
    .in = en el dormitorio
    .to = al dormitorio
    .spot = de la cama
    .cover = debajo de la cama
escape-noun-closet = vestidor
    .the = el vestidor
    .in = en el vestidor
    .to = al vestidor
    .spot = de entre la ropa
    .cover = detrás de la ropa
escape-noun-foyer = entrada
    .the = la entrada
    .in = en la entrada
    .to = a la entrada
    .spot = junto a la puerta
    .cover = detrás de la cortina
escape-noun-kitchen = cocina
    .the = la cocina
    .in = en la cocina
    .to = a la cocina
    .spot = de la barra
    .cover = detrás de la barra
escape-noun-dining-room = comedor
    .the = el comedor
    .in = en el comedor
    .to = al comedor
    .spot = de la mesa
    .cover = debajo de la mesa
escape-noun-study = estudio
    .the = el estudio
    .in = en el estudio
    .to = al estudio
    .spot = junto al escritorio
    .cover = debajo del escritorio
escape-noun-basement = sótano
    .the = el sótano
    .in = en el sótano
    .to = al sótano
    .cover = detrás de la caldera

escape-describe-family-room = El televisor está apagado. El sofá aún guarda tu calor.
escape-describe-master-bedroom = Tu cama está lista para la noche. El tictac del despertador nunca sonó tan fuerte.
escape-describe-closet = La ropa te roza la cara a oscuras. Por ahí anda tu vieja caja de música.
escape-describe-foyer = El frío se cuela bajo la puerta principal, y mueve la cortina y los cascabeles del picaporte.
escape-describe-kitchen = Baldosas heladas. En la barra, junto al temporizador, la marca húmeda de un vaso. No es tuya.
    .gentle = Baldosas frescas. El temporizador sigue en la barra, donde lo dejaste después de cenar.
escape-describe-dining-room = La luz de la nieve cae sobre la radio y la mesa. Alguien ha apartado una silla.
    .gentle = La luz de la nieve cae sobre la radio y la mesa.
escape-describe-study = La impresora parpadea en tu escritorio. La puerta del sótano está entreabierta.
escape-describe-basement = La caldera murmura. Detrás de la secadora hay una manta aplastada. Él lleva días aquí.
    .gentle = La caldera murmura junto a la secadora. Es solo un sótano, y no tiene otra salida.

escape-heading = { $room }.
escape-heading-via = { $room }, pasando por { FORM($via, "the") }.
    .brief = { $room }.
escape-passed = Dejaste atrás { FORM($item, "the") }, { FORM($room, "in") }.
escape-item-here = Puedes tomar { FORM($item, "the") } { FORM($room, "spot") }.
    .brief = Aquí: { $item }.
escape-no-item = Aquí no hay nada que necesites.
escape-carrying = Llevas { $items }.
escape-carrying-all = Llevas las seis cosas.
escape-carrying-nothing = Aún no llevas nada.
escape-exits = { $count ->
        [one] Una salida: { $exits }.
       *[other] Salidas: { $exits }.
    }
escape-exit = { $direction } { FORM($room, "to") }
escape-exit-out = afuera por la puerta principal
escape-to-search = Falta explorar: { $directions }.
escape-door-is-west = La salida está al oeste.
escape-last-to-search = Falta explorar: { $room }, { FORM($direction, "to") }.

escape-noun-charger = cargador
    .the = tu cargador
    .why = tu cargador para que aguante el teléfono
    .riddle = algo que reviva una batería
escape-noun-phone = teléfono
    .the = tu teléfono
    .why = tu teléfono para pedir ayuda
    .riddle = alguna forma de pedir ayuda
escape-noun-coat = abrigo
    .the = tu abrigo
    .why = tu abrigo contra el frío
    .riddle = algo que dé calor
escape-noun-shoes = zapatos
    .the = tus zapatos
    .why = tus zapatos para correr sobre el hielo
    .riddle = algo entre tus pies y el hielo
escape-noun-knife = cuchillo
    .the = el cuchillo
    .why = el cuchillo por si te sigue
    .riddle = algo con que defenderte
escape-noun-umbrella = paraguas
    .the = tu paraguas
    .why = tu paraguas para ver entre la nieve
    .riddle = algo que te cubra de la nieve

escape-take-charger = El cargador, al bolsillo. Esa batería nunca dura, y esta noche tiene que durar.
    .brief = Tienes el cargador.
escape-take-phone = El teléfono. Tres por ciento. Llamarás desde la calle, donde él no te oiga.
    .brief = Tienes el teléfono.
escape-take-coat = Te pones el abrigo. El frío no le ahorrará el trabajo a ese hombre.
    .brief = Abrigo puesto.
    .gentle = Te pones el abrigo. Afuera hiela, pero ya no pasarás frío.
escape-take-shoes = Zapatos puestos, con doble nudo. Descalza no llegarías ni a la reja.
    .brief = Zapatos puestos.
escape-take-knife = El cuchillo. Te tiembla en la mano, y luego deja de temblar.
    .brief = Tienes el cuchillo.
    .gentle = El cuchillo, por si acaso. Ya te sientes más valiente.
escape-take-umbrella = El paraguas. Nieva de lado, y tienes que ver el camino.
    .brief = Tienes el paraguas.
escape-items-left = { $count ->
        [one] Falta una cosa.
       *[other] Faltan { $count }.
    }
escape-ready = Tienes las seis cosas. { $here ->
        [yes] Ahora, sal.
       *[no] Ve a la entrada y sal.
    }

escape-below = { $ready ->
        [yes] Él respira al pie de la escalera del sótano, al este. Con las seis cosas, podrías hacerle frente.
       *[no] Alguien respira en el sótano, al este. No bajes sin estar preparada.
    }
    .brief = Él está en el sótano, al este.
    .gentle = { $ready ->
        [yes] El desconocido está en el sótano, al este. Con las seis cosas, podrías encerrarlo.
       *[no] El desconocido está en el sótano, al este. No bajes sin las seis cosas.
    }
escape-ask-basement = { $ready ->
        [yes] Él está ahí abajo, y tú estás preparada. ¿Bajas?
       *[no] Él está ahí abajo, y sin las seis cosas perderás. ¿Bajas de todos modos?
    }
escape-listen = Viento. Nieve contra el vidrio. Y en el sótano, más allá del estudio, un crujido lento.

escape-him-far = Él está { FORM($room, "in") }, y pasa { FORM($next, "to") } { $moves ->
        [one] en un turno
       *[other] en { $moves } turnos
    }.
    .brief = Él: { $room }; { $next } en { $moves }.
escape-him-near = Él está justo { FORM($direction, "to") }, { FORM($room, "in") }, y pasa { FORM($next, "to") } { $moves ->
        [one] en un turno
       *[other] en { $moves } turnos
    }.
    .brief = Él: { $direction }, { $room }; { $next } en { $moves }.
escape-him-coming = Él está justo { FORM($direction, "to") }, { FORM($room, "in") }, y llega aquí en { $moves } turnos.
    .brief = Él: { $direction }, { $room }; aquí en { $moves }.
escape-him-entering = ¡Escóndete o corre! Entra { FORM($direction, "from") } en un turno.
    .brief = ¡Escóndete o corre! Viene { FORM($direction, "from") }.
escape-him-entering-hidden = Sigue escondida. Entra { FORM($direction, "from") } en un turno.
    .brief = Sigue escondida. Viene { FORM($direction, "from") }.
escape-him-here = Él está aquí, y se va { FORM($next, "to") } { $moves ->
        [one] en un turno
       *[other] en { $moves } turnos
    }.
    .brief = Él: aquí; { $next } en { $moves }.

escape-upstairs = Gime la escalera del sótano.
    .gentle = Unos pasos suben del sótano.
escape-hide = Te escondes { FORM($room, "cover") }.
    .brief = Escondida.
escape-hidden = Estás escondida { FORM($room, "cover") }.
escape-wait-it-out = Para abreviar, di «esperar a que pase».
escape-wait = Te quedas quieta, al descubierto.
escape-wait-hidden = Sigues escondida.
    .or1 = Sigues escondida, contando tus latidos.
    .or2 = Aún escondida. Te duelen las rodillas.
escape-wait-pinned = Sus botas se detienen a un paso de ti.
    .or1 = Dice tu nombre, muy bajito.
    .or2 = Hueles la humedad de sus mangas.
    .or3 = Está tarareando.
    .or4 = Una tabla del suelo se hunde junto a tu mano.
    .or5 = Contiene el aliento para escuchar. Tú también.
    .gentle = No te mueves. Él ni lo sospecha.
escape-lingered = Esperas { $moves ->
        [one] un turno
       *[other] { $moves } turnos
    }{ $stopped ->
        [yes] , y no te atreves a más.
       *[no] .
    }
escape-ask-hide = Está a punto de entrar, y te vería. ¿Te escondes primero?
escape-nobody-near = No hace falta esperar: no anda cerca.
escape-ask-noise = ¿Prefieres hacer ruido aquí?
escape-leave-cover = Sales de tu escondite.
escape-noise-family-room = Enciendes el televisor. El público estalla en carcajadas.
escape-noise-master-bedroom = Haces sonar el despertador.
escape-noise-closet = Das cuerda a la caja de música. Suena una canción de cuna.
escape-noise-foyer = Sacudes los cascabeles y los dejas sonando.
escape-noise-kitchen = Giras el temporizador hasta que suena.
escape-noise-dining-room = Subes la radio. Anuncian más nieve.
escape-noise-study = Enciendes la impresora. Por una vez, funciona.
escape-noise-basement = Enciendes la secadora. Retumba como un tambor.
escape-lured = Eso lo atraerá y lo entretendrá un rato. Aléjate.
escape-driven-off = ¡Cara a cara! Cortas el aire con el cuchillo, y él sale a tropezones. No funcionará dos veces.
    .brief = El cuchillo lo ahuyenta, solo por esta vez.
    .gentle = ¡Te ve! Levantas el cuchillo, y él retrocede y se va. No funcionará dos veces.
escape-knife-ready = El cuchillo lo ahuyentará una vez.
escape-knife-spent = El cuchillo ya no lo sorprenderá.
escape-ask-risk = Te lo encontrarías { FORM($room, "in") }. ¿Sigues de todos modos?

escape-won-door = La puerta se abre a un muro blanco. Con el abrigo cerrado y el paraguas por delante, corres, y tus zapatos no resbalan. En la gasolinera enchufas el teléfono, y una voz serena dice que la ayuda va en camino. Solo entonces sueltas el cuchillo. ¡Escapaste!
    .brief = Corres bajo la nieve y pides ayuda. ¡Escapaste!
escape-won-basement = Él se alza detrás de la caldera. Le abres el paraguas en la cara, lo mantienes a raya con el cuchillo y subes los escalones de tres en tres. Echas el cerrojo. Enchufas el teléfono, llamas y esperas las sirenas en el porche, bien abrigada. ¡Ganaste!
    .brief = Lo mantienes a raya, echas el cerrojo y pides ayuda. ¡Ganaste!
    .gentle = Abres el paraguas de golpe, y el desconocido se cae sentado del susto. Subes corriendo, echas el cerrojo, enchufas el teléfono y llamas. La ayuda llega en minutos. ¡Ganaste!
escape-lost-basement = Cruje el tercer escalón. Abajo, la respiración se detiene. Luego se apaga la luz. Bajaste sin las seis cosas, y perdiste.
    .brief = Te estaba esperando. Perdiste.
    .gentle = El desconocido te ve en la escalera, y ya no puedes escabullirte. Necesitabas las seis cosas. Perdiste esta partida.
escape-lost-hunted = Te encuentra { FORM($room, "in") }, al descubierto. { $knife ->
        [yes] Esta vez el cuchillo no lo sorprende.
       *[no] No tienes con qué detenerlo.
    } Sigue nevando. Perdiste.
    .brief = Te encuentra { FORM($room, "in") }. Perdiste.
    .gentle = Te ve { FORM($room, "in") }, y ya no puedes escabullirte. Perdiste esta partida.
escape-over-par = { $moves } turnos; bastaba con { $par }.
escape-on-par = { $moves } turnos: los justos. Ni un paso de más.
escape-under-par = { $moves } turnos, cuando la ruta segura lleva { $par }. Qué sangre fría.
escape-farewell = Sigue nevando. Sarah estará aquí cuando vuelvas.

escape-no-exit = No hay paso { FORM($direction, "to") }.
escape-already-there = Ya estás { FORM($room, "in") }.
escape-no-way-back = Aún no has salido de esta habitación.
escape-ask-foyer = La puerta principal está en la entrada. ¿Vas allí?
escape-go-there = ¿Vas allí?
escape-unprepared = Todavía no. El frío de la puerta te frena la mano. Aún necesitas { FORM($items, "why") }.
    .brief = Todavía no. Necesitas { FORM($items, "the") }.
escape-nothing-to-take = Aquí no hay nada que necesites. Prueba en otra habitación.
escape-item-elsewhere = Aquí no. Dejaste { FORM($item, "the") } { FORM($room, "in") }.
escape-item-lost = Aún no has encontrado { FORM($item, "the") }. Prueba en otra habitación.
escape-already-carried = Ya tienes { FORM($item, "the") }. Di «inventario» para oír qué falta.
escape-not-needed = Eso solo te estorbaría. Di «objetivo» para oír qué necesitas.
escape-pinned = Él está aquí, y te vería moverte. Espera a que se vaya.
escape-not-hunted = No hace falta: él no sale del sótano. Sigue adelante, en silencio.
escape-over = Esta partida ha terminado. Di «reiniciar» para jugar otra.

escape-choice-take = tomar { $item }
escape-choice-take-any = tomar
escape-choice-out = salir afuera
escape-choice-hide = esconderse
escape-choice-noise = ruido
escape-choice-wait = esperar

escape-missing = Aún necesitas: { $items }.
escape-status = Estás { FORM($room, "in") }, con { $count ->
        [one] una
       *[other] { $count }
    } de las { $all } cosas, tras { $moves ->
        [one] un turno
       *[other] { $moves } turnos
    }.
escape-listen-there = { $him ->
        [yes] Sí, es él.
       *[no] Por ahí no se mueve nada.
    }
escape-distance = Él está { $rooms ->
        [one] justo al lado
       *[other] a { $rooms } habitaciones
    }, { FORM($room, "in") }.
escape-in-the-open = Estás al descubierto{ $hunted ->
        [yes] . Di «esconderse» para remediarlo.
       *[no] , pero él no sale del sótano.
    }
escape-noun-par = marca ideal
escape-term-par = Bastan { $par } turnos: el mínimo para ganar esta noche sin toparte con él.
escape-noun-move = turno
escape-term-move = Un turno es pasar a otra habitación, esconderte, hacer ruido o esperar. Tomar objetos y preguntar es gratis.
escape-goal = Encuentra { FORM($items, "the") }. Luego sal por la puerta principal, en la entrada, en el menor número de turnos.
escape-map = Estás { FORM($room, "in") }. La sala es el centro de la casa. Al norte está el dormitorio, y desde allí al este, el vestidor. Al este de la sala, la cocina, y desde allí al norte, el comedor. Al sur de la sala, el estudio, y desde allí al este, el sótano. Al oeste de la sala, la entrada, con la puerta principal.
escape-help-take = Di «tomar» para llevarte { FORM($item, "the") }; no gasta turno. Para seguir, di una dirección o una habitación.
escape-help-walk = Para caminar, di una dirección o una habitación. «Inventario» te dice qué falta, y «mapa», por dónde ir.
escape-help-hunted = Él avanza una habitación cada dos turnos tuyos. «Esconderse» nunca falla, y con «esperar» sigues escondida. «Ruido» lo atrae aquí y lo entretiene. «Escuchar» repite dónde está, gratis.
escape-help-danger = Está a punto de entrar. Di «esconderse», que nunca falla, o vete por otra puerta.
escape-hint-item = { $firm ->
        [yes] Busca { FORM($item, "the") } { FORM($room, "in") }.
       *[no] Piensa en { FORM($item, "riddle") }.
    }
escape-hint-here = Tienes una de las seis cosas al alcance de la mano.
escape-hint-leave = { $firm ->
        [yes] La puerta principal está en la entrada, al oeste de la sala.
       *[no] Ya lo tienes todo. Ahora, vete.
    }
escape-hint-hide = { $firm ->
        [yes] Que no te vea: déjalo pasar.
       *[no] A veces, lo más rápido es no dejarse ver.
    }
escape-hint-noise = { $firm ->
        [yes] Un ruido aquí lo apartaría de tu camino.
       *[no] Él escucha tanto como tú. Aprovéchalo.
    }
escape-hint-answer = Yo diría: { $command }. ¿Lo hacemos?

escape-that-way = { FORM($direction, "to") } está { FORM($room, "the") }.
escape-way-to = { $moves ->
        [one] { FORM($room, "the") } está justo { FORM($direction, "to") }.
       *[other] { FORM($room, "the") } está a { $moves } turnos. Ve primero { FORM($direction, "to") }.
    }
escape-elsewhere = Eso está { FORM($room, "in") }.
escape-examine-other = Nada de eso te servirá esta noche.
escape-examine-charger = Pelado, remendado con cinta, y el único de la casa que funciona.
escape-examine-phone = Tres por ciento, y bajando. Sin el cargador no aguantará una llamada.
escape-examine-coat = De lana, hasta las rodillas. Siempre dijiste que abrigaba demasiado.
escape-examine-shoes = Los de salir a correr. Nunca pensaste en salir corriendo.
escape-examine-knife = El grande, el del pan. Ojalá baste con mostrarlo.
escape-examine-umbrella = Grande, negro y terco. Se abre de golpe.

escape-noun-back = atrás
escape-noun-out = puerta principal
escape-examine-out = Se abre desde dentro. Más allá hay dos kilómetros de nieve, y después, gente.
escape-noun-him = el hombre
escape-examine-him = Nunca le has visto la cara. Botas pesadas, pasos lentos y ninguna prisa.
    .gentle = Un desconocido con botas pesadas. Es mucho más lento que tú.
escape-noun-sarah = Sarah
escape-examine-sarah = Asustada, muy despierta y más rápida que él.
escape-noun-door = puerta
escape-examine-door = Engrasaste las bisagras en primavera. Solo la puerta del sótano tiene cerrojo, y va duro: antes tendrías que desequilibrar al hombre.
escape-noun-snow = nieve
escape-examine-snow = La nieve azota las ventanas heladas. Hace mucho que borró sus huellas.
escape-noun-sofa = sofá
escape-examine-sofa = Hondo y vencido, con un hueco detrás justo de tu tamaño.
escape-noun-television = televisor
escape-examine-television = Lo apagaste para escuchar. Se enciende a todo volumen.
escape-noun-bed = cama
escape-examine-bed = De niña temías lo que hubiera debajo. Hoy es el mejor lugar del cuarto.
escape-noun-clock = despertador
escape-examine-clock = Las doce pasadas. Su alarma despertaría a toda la calle.
escape-noun-clothes = ropa
escape-examine-clothes = Casi todo, vestidos de verano. Afuera no sirven, pero bastan para ocultarte.
escape-noun-music-box = caja de música
escape-examine-music-box = Era de tu abuela. Cuando empieza, suena hasta el final.
escape-noun-curtain = cortina
escape-examine-curtain = Terciopelo grueso, hasta el suelo. Te taparía incluso los pies.
escape-noun-bells = cascabeles
escape-examine-bells = Siguen ahí desde las fiestas. Suenan con solo rozarlos.
escape-noun-counter = barra
escape-examine-counter = Te llega a la cintura. Agachada detrás, no se te ve desde las puertas.
escape-noun-timer = temporizador
escape-examine-timer = Tiene forma de gallina, y arma más escándalo que una.
escape-noun-table = mesa
escape-examine-table = Seis sillas, y un mantel que llega al suelo.
escape-noun-radio = radio
escape-examine-radio = Sintonizada en el pronóstico del tiempo. Ya sabes qué diría.
escape-noun-desk = escritorio
escape-examine-desk = Encima, facturas sin pagar. Debajo, espacio para acurrucarte.
escape-noun-printer = impresora
escape-examine-printer = No imprime una página sin que se entere toda la casa.
escape-noun-furnace = caldera
escape-examine-furnace = Vieja y tibia, con una sombra espesa detrás.
escape-noun-ring = marca húmeda
escape-examine-ring = Alguien dejó aquí un vaso, y no hace mucho.
    .gentle = Solo es agua. Ya se secará.
escape-noun-chair = silla
escape-examine-chair = Mira hacia la cocina. Tú siempre las arrimas.
    .gentle = Una de seis. Todas cojean.
escape-noun-blanket = manta
escape-examine-blanket = Es tuya. La buscas desde el martes.
escape-noun-dryer = secadora
escape-examine-dryer = Retumba al girar. Así que ahí estaban los calcetines.

escape-quip-call = Aquí no: oiría cada palabra. Reúne las seis cosas, ponte a salvo y entonces llama.
escape-quip-use = Basta con llevarlo. Cuando llegue el momento, sabrás qué hacer.
escape-quip-drop = Vas a necesitar todo lo que llevas. No lo sueltes.
escape-quip-leave = Lo que dejes se queda donde está. Para seguir, di una dirección o una habitación.
escape-quip-attack = Es más grande que tú. Tu mejor arma es estar en otra parte.
escape-quip-scream = El vecino más cercano está a dos kilómetros. Él, no.
    .gentle = El vecino más cercano está a dos kilómetros. Guarda el aliento para el camino.
escape-quip-talk = No vino a conversar.
    .gentle = Deja que hable con la policía.
escape-quip-lock = Ninguna cerradura de esta casa aguantaría mucho. No te detengas.
escape-quip-open = No hay tiempo de revolver. Lo que necesitas está a la vista.
escape-quip-window = El hielo ha sellado las ventanas. Tendrá que ser por la puerta principal.
escape-quip-light = Tú conoces esta casa a oscuras. Él, no. Deja las luces como están.
escape-quip-smell = Aire frío, lana mojada y tabaco. Tú no fumas.
escape-quip-eat = Tienes un nudo en el estómago. Después.
escape-quip-sleep = Jamás has tenido menos sueño.
escape-quip-cry = Te permites respirar una vez. Otra más. Ahora, muévete.
escape-quip-xyzzy = Una voz cavernosa susurra: usa la puerta principal.

escape-offer = ¿Lo haces?
escape-foresee-walk = No hay peligro: { $moves ->
        [one] un turno
       *[other] { $moves } turnos
    } hasta { FORM($room, "the") }.
escape-foresee-wary-walk = { FORM($room, "the") } está a { $moves } turnos. Te detendrías antes de toparte con él.
escape-foresee-basement = { $ready ->
        [yes] Él está en el sótano, pero con las seis cosas le ganarías.
       *[no] Él está en el sótano. Sin las seis cosas, perderías.
    }
escape-foresee-meeting = Te lo encontrarías { FORM($room, "in") }, { $knife ->
        [yes] y el cuchillo te salvaría solo esta vez.
       *[no] y perderías.
    }
escape-foresee-take = No hay peligro, y no gasta turno.
escape-foresee-out = Ya lo tienes todo. Un turno más, y eres libre.
escape-foresee-hide = Esconderse { FORM($room, "cover") } nunca falla, y gasta un turno.
escape-foresee-noise = Gasta un turno, al descubierto, y lo traería hasta aquí.
escape-foresee-wait = Gasta un turno, y él aún no te encontraría.
escape-foresee-linger = Él sigue andando mientras esperas. Pararías antes de que te encontrara.
escape-foresee-idle = No cambiaría nada. Él no sale del sótano.

escape-glance-things = { $count } de { $all } cosas
escape-glance-moves = { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
escape-glance-hidden = Escondida

escape-classic-lesson-1 = Sarah necesita seis cosas, y la primera está aquí. Di «tomar», o su número, el 5.
escape-classic-lesson-2 = Tomar objetos es gratis, y pasar a otra habitación cuesta un turno. Di «norte», o solo la letra n.
escape-classic-lesson-3 = En cada habitación te digo qué hay. Toma el teléfono.
escape-classic-lesson-4 = Si nombras una habitación, te llevo hasta ella, y pregunto antes si hay peligro. Di «cocina».
escape-classic-lesson-5 = Con las seis cosas, sales por la entrada. Hasta entonces, no bajes al sótano. Di «inventario» para oír qué falta.
