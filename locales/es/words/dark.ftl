### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-sneak = con sigilo, sigilo, de puntillas, sigilosamente, deslizarse, deslízate, escabullirse, (ir|ve|voy|camina|caminar) (con sigilo|de puntillas|sigilosamente), (ir|ve|voy|camina|caminar) ... (con sigilo|de puntillas|sigilosamente|sin ruido)
verb-timer = poner el temporizador, temporizador, (pon|usar|usa) el temporizador
verb-rooms-with = qué habitaciones [tienen]
verb-distance = qué oí, último sonido
noun-inside = dentro de algo
noun-behind = detrás de algo, debajo de algo
noun-wardrobe = ropero
noun-cupboard = aparador, alacena
noun-chest = baúl
noun-shelves = estantes, estante
noun-hedge = seto
noun-grass = césped
noun-china = vajilla, platos
noun-pipes = tuberías
noun-lampshade = lámpara
