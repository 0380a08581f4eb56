### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-sneak = con sigilo, sigilo, de puntillas, sigilosamente, deslizarse, deslízate, escabullirse, (ir|ve|voy|camina|caminar) (con sigilo|de puntillas|sigilosamente), (ir|ve|voy|camina|caminar) ... (con sigilo|de puntillas|sigilosamente|sin ruido),
    desli(zar|za|zo|ce), escabull(ir|e|o|a), escabúllete, gate(ar|a|o),
    (ir|ve|vete|vaya|voy|vamos|camin(ar|a|o)|anda|avanz(ar|a|o)|entr(ar|a|o)|muévete|muevo) ... (con (sigilo|cuidado|cautela)|(de|en) (puntillas|puntitas)|sigilosamente|silenciosamente|en silencio|sin [hacer] ruido|despacio|despacito|a hurtadillas),
    (con (sigilo|cuidado|cautela)|(de|en) (puntillas|puntitas)|sigilosamente|silenciosamente|en silencio|sin [hacer] ruido|despacio|despacito|a hurtadillas) (ir|ve|vete|vaya|voy|vamos|camin(ar|a|o)|anda|avanz(ar|a|o)|entr(ar|a|o)|muévete|muevo)
    .north = norte (con sigilo|de puntillas|en silencio|sin [hacer] ruido|despacio)
    .south = sur (con sigilo|de puntillas|en silencio|sin [hacer] ruido|despacio)
    .east = este (con sigilo|de puntillas|en silencio|sin [hacer] ruido|despacio)
    .west = oeste (con sigilo|de puntillas|en silencio|sin [hacer] ruido|despacio)
    .up = (subir|sube|subo) [escalera|escaleras] (con (sigilo|cuidado|cautela)|(de|en) (puntillas|puntitas)|sigilosamente|silenciosamente|en silencio|sin [hacer] ruido|despacio|despacito|a hurtadillas)
    .down = (bajar|baja|bajo) [escalera|escaleras] (con (sigilo|cuidado|cautela)|(de|en) (puntillas|puntitas)|sigilosamente|silenciosamente|en silencio|sin [hacer] ruido|despacio|despacito|a hurtadillas)
verb-timer = poner el temporizador, temporizador, (pon|usar|usa) el temporizador,
    (pongo|coloc(ar|a|o)|lanz(ar|a|o)|tir(ar|a|o)|program(ar|a|o)|suelta|soltar) (temporizador|minutero), dej(ar|a|o) temporizador aquí
verb-rooms-with = qué habitaciones [tienen]
verb-distance = qué oí, último sonido, dónde (lo|le) (oí|escuché|he oído) [por última vez|la última vez]
verb-look = (tante|palp)(ar|a|o) [alrededor|a mi alrededor|habitación|cuarto|paredes]
verb-help = cómo (me escabullo|me deslizo|(voy|ir|camino|caminar|me muevo) (con sigilo|de puntillas|sin [hacer] ruido)),
    cómo funciona sigilo, qué (significa|quiere decir|es) (sigilo|demasiado (ruido|fuerte|alto))
verb-slower = (ve|vaya|ir) más despacio
noun-inside = dentro de algo
noun-behind = detrás de algo, debajo de algo
noun-steps = sus pasos, [sus] botas, botas sobre (madera|baldosa|baldosas|alfombra|moqueta|piedra|césped|hierba)
noun-creak = crujido, [botas en] escalera que cruje
noun-close = a lo lejos
noun-wardrobe = ropero
noun-cupboard = aparador, alacena
noun-chest = baúl
noun-shelves = estantes, estante
noun-hedge = seto
noun-grass = césped
noun-china = vajilla, platos
noun-pipes = tuberías
noun-lampshade = lámpara
verb-go =
    .up = sub(ir|e|a|o|amos) [por] [escalera|escaleras]
verb-examine =
    .close = qué (significa|quiere decir) (cerca|lejos)
