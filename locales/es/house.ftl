### Spanish, written by a language model. Corrections from native speakers are welcome.

house-room-named = { $name }
    .the = { $name }
    .in = en { $name }
    .near = de { $name }
house-room-numbered = { $room } { $number }
    .the = { FORM($room, "the") } { $number }
    .in = { FORM($room, "in") } { $number }
    .near = { FORM($room, "near") } { $number }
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
house-plan-more = { $first }; { $rest }
house-storey = { $storey ->
        [0] en la planta baja
        [1] arriba
       *[other] en la planta { $storey }
    }
house-storey-below = { $storey ->
        [1] bajo tierra
       *[other] { $storey } pisos bajo tierra
    }

house-fault = { $file }, línea { $line }: { $cause }
house-fault-not-unicode = esto no es Unicode. Guarda el archivo como UTF-8.
house-fault-syntax = esto no es TOML. Busca unas comillas, una coma o un corchete que falten.
house-fault-curly-quotes = las comillas son tipográficas. Usa las rectas.
house-fault-odd-space = aquí hay un espacio duro, o un fin de línea de Mac antiguo. Guarda el archivo como texto plano, con los normales.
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
house-list = Casas: { $houses }. ¿Cuál? Para construir la tuya, di «nueva casa».
house-unknown = No hay ninguna casa llamada «{ $name }».
house-unranked = Una casa elegida por ti no cuenta para los récords.

house-build-name = Vamos a construir una casa. ¿Cómo la llamamos?
house-build-name-taken = Ya tienes una casa llamada «{ $name }».
house-build-first = Entras por la puerta principal. ¿En qué habitación estás?
house-build-how = Nombra las habitaciones a tu manera: cocina, cuarto de Ada o pasillo arriba. Para corregir, di deshacer; para terminar, di listo.
house-build-doors = { $room }. { $count ->
        [0] ¿A qué habitaciones da?
       *[other] Ya comunica con { FORM($rooms, "the") }. ¿Con cuáles más? O di ninguna.
    }
house-build-kind = ¿A qué se parece más «{ $name }»? A un dormitorio, por ejemplo, o a un estudio.
house-build-kinds = Los tipos de habitación son: { $kinds }.
house-build-added = Anotado: { $rooms }.
house-build-dropped = Dejo fuera esa habitación.
house-build-full = Una casa tiene como mucho { $most } habitaciones.
house-build-own-door = En esa estamos. Si es otra, ponle un nombre.
house-build-too-small = Una casa necesita al menos dos habitaciones.
house-build-abandon = ¿Dejas de construir, y pierdes la casa «{ $name }»? 1 sí, 2 no. O di «pausa» para seguir más tarde.
house-build-abandoned = No se construyó ninguna casa.
house-build-done = { $name } está en pie. Di «mis casas» para volver a ella. ¿Juegas ahí ahora?
house-build-unkept = Solo durará lo que dure una partida en ella. ¿Juegas ahí ahora?
house-choice-none = ninguna
house-choice-done = listo
house-choice-undo = deshacer
