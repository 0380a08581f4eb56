### Spanish, written by a language model. Corrections from native speakers are welcome.

ask-story-1 = La boda es a mediodía, y { $dog } escondió tu zapato.
ask-motive-1 = { $dog } solo quería llevar los anillos.
ask-story-2 = El veterinario te espera a las diez. Por pura casualidad, dice { $dog }, falta tu zapato.
ask-motive-2 = { $dog } vio la cita en la agenda, y ahora pide un abogado.
ask-story-3 = La maleta está hecha, el taxi espera, y { $dog } ha tomado medidas.
ask-motive-3 = { $dog } pensó que con un zapato nadie va lejos. Decides que viene contigo.
ask-story-4 = Es tu cumpleaños. Falta tu zapato, y { $dog } tiene cinta de regalo en un diente.
ask-motive-4 = Era tu regalo. { $dog } sabía que te gustaría: ya tenías uno igual.
ask-story-5 = Tronó toda la noche. Hoy { $dog } está en calma, y falta tu zapato.
ask-motive-5 = { $dog } creyó que el pobre zapato tendría miedo, y lo puso a salvo.
ask-story-6 = Ayer acariciaste a un gato. Hoy falta tu zapato. { $dog } no ve la relación.
ask-motive-6 = Olía a gato. { $dog } lo tenía detenido para interrogarlo.
ask-story-7 = La carrera es en una hora. { $dog } también ha entrenado, con tu zapato.
ask-motive-7 = Eran relevos. { $dog } llevaba desde el alba esperando que tomaras el testigo.
ask-story-8 = Viste una de detectives con { $dog }. Ahora ha habido un crimen.
ask-motive-8 = { $dog } solo quería la escena en que todos se reúnen en una sala.
ask-story-9 = Empieza la primavera. { $dog } tiene barro en las patas, y tú, un solo zapato.
ask-motive-9 = { $dog } lo había plantado, y esperaba una buena cosecha.
ask-story-10 = Es lunes. Tienes que salir, y { $dog } opina otra cosa.
ask-motive-10 = { $dog } quería cinco minutos más contigo, y los tuvo.
ask-rules = Tienes { $count } premios. Cada pregunta de sí o no sobre el zapato cuesta uno. Solo andar, buscar y tropezar cuestan tiempo.
    .brief = { $count } premios.

ask-twist-cold = { $dog } tiene catarro, y no sabe de olores.
ask-twist-booties = { $dog } llevaba botitas, y no sabe de suelos.
ask-twist-dizzy = { $dog } se mareó persiguiéndose la cola: no sabe qué queda arriba ni qué queda cerca.
ask-twist-greedy = { $dog } subió los precios: un sí cuesta dos premios.
ask-twist-nap = { $dog } duerme la siesta { FORM($room, "in") }, y solo responde allí.
ask-twist-fidget = { $dog } no para, y solo responde una vez en cada habitación.
ask-twist-fib = { $dog } mira de reojo: de sus tres primeras respuestas, exactamente una es mentira.
ask-twist-two-shoes = Para colmo, falta también el otro zapato. { $dog } escondió los dos igual, en distintas habitaciones, y responde sobre uno cada vez.
ask-silent-cold = { $dog } estornuda. Hoy nada de olores, y no te cobra.
ask-silent-booties = { $dog } te enseña una botita. Hoy nada de suelos, y no te cobra.
ask-silent-dizzy = { $dog } señala a tres lados y se sienta. Hoy no se orienta, y no te cobra.
ask-silent-fidget = { $dog } ya está en la puerta. Pregunta donde aún no lo hayas hecho.
ask-silent-nap = { $dog } ronca { FORM($room, "in") }.
ask-napping = { $dog } está aquí, y atiende con un ojo abierto.

ask-one-bark = Un ladrido: sí.
    .or1 = ¡Guau! { $dog } dice que sí.
    .or2 = Un ladrido, con sentimiento: sí.
    .or3 = { $dog } se traga el premio y ladra una vez: sí.
    .brief = Sí.
ask-two-barks = Dos ladridos: no.
    .or1 = Guau, guau. { $dog } dice que no.
    .or2 = Dos ladridos, y cara de lástima: no.
    .or3 = { $dog } lo mastica bien y ladra dos veces: no.
    .brief = No.
ask-fact = { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }.
ask-claim = { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }, según { $dog }.
ask-treats = { $count ->
        [0] No quedan premios.
        [one] Queda un premio.
       *[other] Quedan { $count } premios.
    }
ask-treats-earned = { $new ->
        [one] Un premio
       *[other] { $new } premios
    } al bolsillo: tienes { $count }.
ask-earn = Guardar un juguete te da otro.
ask-no-treats = { $dog } examina tu mano vacía. Sin premio no hay declaraciones.
ask-again = Eso ya lo preguntaste, así que es gratis.
ask-foregone = Guárdate el premio: en esta casa, eso { $yes ->
        [yes] vale para todos los escondites
       *[no] no vale para ningún escondite
    }.
ask-one-at-a-time = { $dog } solo ladra sobre una cosa cada vez. No te cobra.
ask-instead = ¿Le pregunto «{ $question }»?
ask-lacked = En esta casa no hay { $room }, así que es gratis.
ask-puzzled = { $dog } ladea una oreja, gratis. Solo entiende de habitaciones, suelos, olores, luz, agua y formas de esconder.
shoe-doubt-ask = El perro no tiene ladrido para «{ $words }». No te cobra.
ask-no-answers = Aún no tienes respuestas.
ask-ruled-out = Las respuestas descartan todo lo que queda aquí. Nombra un sitio para mirar de todos modos.
ask-foresee = No lleva tiempo, y cuesta un premio.

ask-choice-questions = preguntas
ask-choice-room-numbers = números de habitación
ask-choice-question-numbers = números de pregunta
ask-questions = O pregunta de qué está cerca. Para preguntar por número: { $option }.
ask-listed = { $number } { FORM($label, "short") }
ask-named = { FORM($question, "short") }
ask-about-hiding = Escondite: { $questions }.
ask-about-room = Habitación: { $questions }.
ask-about-floor = Suelo: { $questions }.
ask-about-smell = Olor: { $questions }.
ask-about-nearness = O de qué está cerca: { $option }.
ask-questions-rooms = Para preguntar si está cerca de una habitación: { $rooms }. Suma 100 para preguntar solo por ella.
ask-spots = Escondites: { $spots }.
ask-survey = Está { $storey }, y comunica con { FORM($rooms, "the") }.
ask-petted-again = A { $dog } le encanta, pero es un corazón por habitación.
ask-found-one = { $spot }: ¡un zapato! { $asked ->
        [yes] Ahora el otro: solo valen las respuestas sobre el tipo de escondite.
       *[no] Preguntabas por el otro, así que tus respuestas siguen valiendo.
    }
ask-the-fib = La mentira fue que { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }.
ask-under-par = Bates la marca ideal de { $par }. El perro pide la revancha.
ask-on-par = Justo la marca ideal: { $par }. Elemental.
ask-over-par = Marca ideal: { $par }.
ask-par-none = El par era tiempo cero, porque un corazón resta segundos.
ask-glance-treats = { $count ->
        [one] { $count } premio
       *[other] { $count } premios
    }

ask-help = Hazle a { $dog } preguntas de sí o no, como «¿está arriba?», por un premio. Gratis: «preguntas», «pistas», «mapa» y cómo es cada habitación.
ask-term-treat = Un premio paga una respuesta, y guardar un juguete da uno. Tienes { $count }.
ask-term-par = La marca ideal es el tiempo de un buen detective que sabe lo mismo que tú. La oirás al final.
ask-place = { $spot } { FORM($room, "in") }
ask-hint-places = Tiene que estar { $places }.
ask-hint-halve = Quedan { $count } habitaciones posibles. La mejor pregunta descarta la mitad.
ask-hint-question = Una buena pregunta: ¿{ $question }?

shoe-ask-lesson-1 = El perro sabe dónde está el zapato, y habla por premios. Un ladrido es sí, y dos son no. Pregunta «¿está arriba?».
shoe-ask-lesson-2 = Media casa menos. Sirven tus propias palabras: pregunta «¿hay agua?».
shoe-ask-lesson-3 = Saber cómo es una habitación es gratis, desde donde sea. Di «examinar la cocina».
shoe-ask-lesson-4 = Cerca significa en esa habitación o al lado. Pregunta «¿está cerca de la cocina?».
shoe-ask-lesson-5 = Los escondites también cuentan. Pregunta «¿está debajo de algo?».
shoe-ask-lesson-6 = Para oír otra vez tus respuestas, di «pistas».
shoe-ask-lesson-7 = Solo encajan el vestíbulo y el cuarto de juegos. Para ir a una habitación, nómbrala: di «vestíbulo».
shoe-ask-lesson-8 = Cada vistazo lleva tiempo, así que sáltate lo que está debajo de algo. Prueba el reloj: di «34».

ask-is-upstairs = está arriba
    .yes = está arriba
    .no = está abajo
    .short = arriba
ask-is-daylight = hay luz del día
    .yes = allí hay luz del día
    .no = allí no hay luz del día
    .short = luz del día
ask-is-water = hay agua
    .yes = allí hay agua
    .no = allí no hay agua
    .short = agua
ask-is-carpet = el suelo es de alfombra
    .yes = el suelo es de alfombra
    .no = el suelo no es de alfombra
    .short = alfombra
ask-is-tile = el suelo es de baldosas
    .yes = el suelo es de baldosas
    .no = el suelo no es de baldosas
    .short = baldosas
ask-is-wood = el suelo es de madera
    .yes = el suelo es de madera
    .no = el suelo no es de madera
    .short = madera
ask-is-stone = el suelo es de piedra
    .yes = el suelo es de piedra
    .no = el suelo no es de piedra
    .short = piedra
ask-is-grass = el suelo es de césped
    .yes = el suelo es de césped
    .no = el suelo no es de césped
    .short = césped
ask-is-smell = huele a algo
    .yes = allí huele a algo
    .no = allí no huele a nada
    .short = alguno
ask-is-soap = huele a jabón
    .yes = allí huele a jabón
    .no = allí no huele a jabón
    .short = jabón
ask-is-food = huele a comida
    .yes = allí huele a comida
    .no = allí no huele a comida
    .short = comida
ask-is-flowers = huele a flores
    .yes = allí huele a flores
    .no = allí no huele a flores
    .short = flores
ask-is-cedar = huele a cedro
    .yes = allí huele a cedro
    .no = allí no huele a cedro
    .short = cedro
ask-is-dust = huele a polvo
    .yes = allí huele a polvo
    .no = allí no huele a polvo
    .short = polvo
ask-is-bedroom = está en un dormitorio
    .yes = está en un dormitorio
    .no = no está en un dormitorio
    .short = dormitorio
ask-is-bathroom = está en un baño
    .yes = está en un baño
    .no = no está en un baño
    .short = baño
ask-is-closet = está en un armario
    .yes = está en un armario, vestidor o despensa
    .no = no está en un armario, vestidor ni despensa
    .short = armario
ask-is-outdoors = está al aire libre
    .yes = está al aire libre
    .no = está bajo techo
    .short = al aire libre
ask-is-underground = está bajo tierra
    .yes = está bajo tierra
    .no = no está bajo tierra
    .short = bajo tierra
ask-is-inside = está dentro de algo
    .yes = está dentro de algo, o entre cosas
    .no = no está dentro de nada, ni entre cosas
    .short = dentro
ask-is-under = está debajo de algo
    .yes = está debajo de algo
    .no = no está debajo de nada
    .short = debajo
ask-is-behind = está detrás de algo
    .yes = está detrás de algo
    .no = no está detrás de nada
    .short = detrás
ask-is-on-top = está encima de algo
    .yes = está encima de algo
    .no = no está encima de nada
    .short = encima
ask-is-near = está cerca { FORM($room, "near") }
    .yes = está { FORM($room, "in") } o al lado
    .no = no está { FORM($room, "in") } ni al lado
ask-is-in = está { FORM($room, "in") }
    .yes = está { FORM($room, "in") }
    .no = no está { FORM($room, "in") }
ask-is-either = está { FORM($room, "in") } o { FORM($other, "in") }
    .yes = está { FORM($room, "in") } o { FORM($other, "in") }
    .no = no está { FORM($room, "in") } ni { FORM($other, "in") }
