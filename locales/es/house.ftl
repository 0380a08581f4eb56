### Spanish, written by a language model. Corrections from native speakers are welcome.

house-room-named = { $name }
    .the = { $name }
    .in = en { $name }
    .near = de { $name }
house-room-numbered = { $room } { $number }
    .the = { FORM($room, "the") } { $number }
    .in = { FORM($room, "in") } { $number }
    .near = { FORM($room, "near") } { $number }
house-room-word = { $word }
    .the = { FORM($room, "the") }
    .in = { FORM($room, "in") }
    .near = { FORM($room, "near") }
house-room-bathroom = baño
    .the = el baño
    .in = en el baño
    .near = del baño
house-room-called = { $name }, de tipo { $kind }
house-room-on = { $room } { $storey }
house-foyer-without-stairs = Luz del día sobre la puerta, y un suelo de madera que cruje.
house-clue-not-upstairs = Pista: el zapato no está arriba.
house-no-stairs = No hay escalera hacia allí.
house-no-door = Por ahí no hay puerta.
house-no-such-rooms = Ninguna habitación de esta casa.

house-name-rookery = El Palomar
house-name-gables = Villa Gotera
house-name-vicarage = la Casa del Cura
house-name-mill = El Molino
house-name-larches = Los Dos Alerces
house-name-folly = El Capricho de la Tía
house-name-bakery = la Vieja Tahona
house-name-thimble = Villa Dedal
house-name-halt = El Apeadero
house-name-lookout = El Mirador
house-feature-back-stairs = Estás en { $house }: { $rooms } habitaciones, y una escalera de servicio entre { FORM($foot, "the") } y { FORM($top, "the") }.
house-feature-spiral-stair = Estás en { $house }: { $rooms } habitaciones, y una escalera de caracol entre { FORM($foot, "the") } y { FORM($top, "the") }.
house-feature-secret-stair = Estás en { $house }: { $rooms } habitaciones, y una escalera secreta entre { FORM($foot, "the") } y { FORM($top, "the") }.
house-feature-ships-ladder = Estás en { $house }: { $rooms } habitaciones, y una escalera de barco entre { FORM($foot, "the") } y { FORM($top, "the") }.
house-own = Estás en { $house }, con { $rooms } habitaciones.

house-plan = { $storey }, { $doors }.
house-plan-doors = { FORM($room, "the") } comunica con { FORM($rooms, "the") }
house-plan-up = { FORM($room, "the") } comunica, subiendo, con { FORM($rooms, "the") }
house-plan-down = { FORM($room, "the") } comunica, bajando, con { FORM($rooms, "the") }
house-plan-more = { $first }; { $rest }
house-storey = { $storey ->
        [0] en la planta baja
        [1] arriba
       *[other] en la planta { $storey }
    }
house-storey-rooms = { $storey }: { $rooms }.
house-storey-below = { $storey ->
        [1] bajo tierra
       *[other] { $storey } pisos bajo tierra
    }

house-fault = { $file }, línea { $line }: { $cause }
house-fault-not-unicode = esto no es Unicode. Guarda el archivo como UTF-8.
house-fault-syntax = esto no es TOML. Busca unas comillas, una coma o un corchete que falten.
house-fault-curly-quotes = las comillas son tipográficas. Usa las rectas.
house-fault-odd-space = aquí hay un espacio duro, o un fin de línea de Mac antiguo. Guarda el archivo como texto plano, con los normales.
house-fault-odd-minus = esta raya no es un signo menos. Escribe un guion normal, como en -1.
house-fault-flag = «{ $word }» debe ser true o false, en minúsculas.
house-fault-accented-key = la clave «{ $word }» tiene una letra especial, así que debe ir entre comillas rectas.
house-fault-stairs = «{ $word }» no encaja con los pisos de estas habitaciones. Ponle a «{ $other }» su piso, con storey, y la puerta será una escalera.
house-fault-version = la única versión de un archivo de casa es la 1.
house-fault-repeated = «{ $word }» aparece dos veces.
house-fault-unknown-key = una casa no tiene nada llamado «{ $word }». ¿Quisiste decir «{ $other }»?
house-fault-unknown-kind = «{ $word }» no es un tipo de habitación. El más parecido es «{ $other }».
house-fault-unknown-room = esto no lleva a ninguna parte: no hay habitación «{ $word }». La más parecida es «{ $other }».
house-fault-unknown-value = «{ $word }» no vale aquí. Lo más parecido es «{ $other }».
house-fault-shape = «{ $word }» se escribe así: { $example }
house-fault-below-rooms = «{ $word }» es de toda la casa. Ponlo antes de las habitaciones.
house-fault-size = una casa tiene de { $least } a { $most } habitaciones, y esta tiene { $count }.
house-fault-no-kind = a la habitación «{ $word }» le falta el tipo, kind.
house-fault-bad-key = «{ $word }» no sirve de clave. Usa una palabra de hasta { $most } letras que no sea una dirección ni una orden, y ponle nombre con name.
house-fault-bad-name = un nombre necesita una letra, y tiene como mucho { $most } caracteres.
house-fault-bad-storey = un piso es un número entero, como mucho { $most } por encima o por debajo de 0.
house-fault-clash = «{ $word }» choca con la habitación «{ $other }», que ya lo tiene.
house-fault-own-door = esta puerta va de «{ $word }» a sí misma.
house-fault-wall-taken = la puerta «{ $other }» de «{ $word }» contradice una puerta anterior.
house-fault-cut-off = «{ $word }» está aislada: no se llega desde «{ $other }».

house-called-family = la casa familiar
house-called-sarah = la casa de Sarah
house-called-made = una casa nueva en cada partida
house-list = Casas: { $houses }. ¿Cuál?
house-unknown = No hay ninguna casa llamada «{ $name }».
house-which-own = Tus casas: { $houses }. ¿Cuál?
house-none-own = Aún no tienes casa propia. Para construir una, di «nueva casa».
house-rename-how = Di «renombrar casa», su nombre, «a» y el nombre nuevo.
house-delete = ¿Borro la casa «{ $name }» para siempre? 1 sí, 2 no.
house-brought = «{ $name }», con { $rooms } habitaciones, ya es una de tus casas. ¿Juegas ahí ahora?
house-unranked = Una casa elegida por ti no cuenta para los récords.

house-build-name = Vamos a construir una casa. ¿Cómo la llamamos?
house-build-name-taken = Ya tienes una casa llamada «{ $name }».
house-build-first = Entras por la puerta principal. ¿En qué habitación estás?
house-build-how = Nombra las habitaciones a tu manera: cocina, cuarto de Ada o pasillo arriba. Para corregir, di deshacer; para terminar, di listo.
house-build-doors = { $count ->
        [0] ¿A qué habitaciones da { FORM($room, "the") }?
       *[other] Ahora, { $room }. Ya comunica con { FORM($rooms, "the") }. ¿Con cuáles más? O di ninguna.
    }
house-build-kind = ¿A qué se parece más «{ $name }»? Di sí para { $kind }, o nombra otro tipo.
house-build-kinds = Los tipos de habitación son: { $kinds }.
house-build-added = { $count ->
        [one] Una habitación nueva
       *[other] { $count } habitaciones nuevas
    } desde { FORM($from, "the") }: { $rooms }.
house-build-titled = La casa se llama «{ $name }».
house-build-how-to-mend = Puedes decir «añade un estudio desde el pasillo», «quita el garaje», «renombra el estudio a rincón» o «qué tengo hasta ahora».
house-build-change = ¿Qué quieres cambiar? O di listo.
house-build-other-kind = Di «tipos» para oírlos todos, o «ninguna» para dejarla fuera.
house-build-lost = No he oído ninguna habitación ni puerta nueva, así que nada ha cambiado.
house-build-noted = Anotado: { $room }.
house-build-door = Una puerta nueva entre { FORM($from, "the") } y { FORM($to, "the") }, que ya tenías.
house-build-door-known = { FORM($from, "the") } ya comunica con { FORM($to, "the") }.
house-build-rehung = { FORM($from, "the") } comunica ahora con { FORM($to, "the") }.
house-build-closed = { FORM($from, "the") } ya no comunica con { FORM($to, "the") }.
house-build-removed = He quitado { FORM($room, "the") }.
house-build-taken-back = Retiro: { $rooms }.
house-build-replaced = En vez de { $old }: { $room }.
house-build-renamed = { $old } se llama ahora «{ $name }».
house-build-left-out = Queda fuera: { $name }.
house-build-passed = He pasado por alto { $words }.
house-build-so-far = «{ $name }» tiene por ahora { $count } { $count ->
        [one] habitación
       *[other] habitaciones
    }.
house-build-room-taken = Ya hay otra habitación llamada «{ $name }».
house-build-no-room = La casa no tiene ninguna habitación llamada «{ $name }».
house-build-which = Puede ser { $rooms }. Repítelo con el nombre completo.
house-build-unplaced = Di desde qué habitación se entra, como en «un estudio desde el pasillo».
house-build-mend-which = Repítelo con el nombre de la habitación.
house-build-no-door = No existe esa puerta.
house-build-cut-off = Eso dejaría sin entrada { FORM($rooms, "the") }. Añade antes otra puerta, o quita la habitación.
house-build-full = Una casa tiene como mucho { $most } habitaciones.
house-build-own-door = En esa estamos. Si es una segunda, di antes «otra».
house-build-too-small = Una casa necesita al menos dos habitaciones.
house-build-abandon = ¿Dejas de construir, y pierdes la casa «{ $name }»? 1 sí, 2 no. O di «pausa» para seguir más tarde.
house-build-abandoned = No se construyó ninguna casa.
house-edit-abandon = ¿Dejas de editar «{ $name }», y pierdes los cambios? 1 sí, 2 no. O di «pausa» para seguir más tarde.
house-edit-abandoned = La casa se queda como estaba.
house-build-done = { $name } está en pie. Di «mis casas» para volver a ella. ¿Juegas ahí ahora?
house-build-unkept = Solo durará lo que dure una partida en ella. ¿Juegas ahí ahora?
house-choice-none = ninguna
house-choice-done = listo
house-choice-undo = deshacer
house-choice-new = nueva casa
house-spare-name = { $number ->
        [1] Hogar
       *[other] Hogar { $number }
    }
