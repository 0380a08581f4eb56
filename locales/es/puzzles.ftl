### Spanish, written by a language model. Corrections from native speakers are welcome.

cheese-mode-puzzles = acertijos
cheese-about-puzzles = una historia en veinticuatro acertijos breves, sin dados
puzzles-title = La Brigada del Queso
puzzles-level = acertijo { $level }
puzzles-premise = Has entrado en la Brigada del Queso, a las órdenes del altísimo comisario Cabrales, que lleva en persona cada queso al depósito de pruebas.

puzzles-opening-1 = Primer día en la Brigada del Queso. El comisario Cabrales, altísimo y con gabardina, te pone los tapones. Muévete hasta 3 casillas para quedar junto al queso, y di «embolsar».
puzzles-ending-1 = «Espléndido», chilla el comisario, y carraspea. «Yo mismo lo llevo al depósito de pruebas». Ya está sonando el teléfono.
puzzles-opening-2 = A 2 casillas o menos del queso, el tufo siempre aturde. Los tapones duran un movimiento. Así que detente fuera del tufo, di «tapones», y luego entra corriendo.
puzzles-ending-2 = Debajo del queso hay una nota: «Pasarán a recogerlo». ¿Quiénes?
puzzles-opening-3 = Te presento a Bongo. Cada rata anuncia dónde caerá tras tu movimiento, contando desde donde estás ahora. A tu lado, muerde. Di «lanzar», y un gatito elimina una rata a 3 casillas o menos.
puzzles-ending-3 = En una hora, Bongo vuelve a la calle. Firmó por él alguien de las altas esferas.
puzzles-opening-4 = Recortes: no hay gatitos. Una rata guardiana deja su puesto al tenerte a 3 casillas o menos. Crúzate con ella, pero no acabes a su lado: muerde incluso mientras embolsas.
puzzles-ending-4 = A Bongo se le cayó un botón al correr. Es de gabardina. No le das importancia.
puzzles-opening-5 = Un queso detrás de la panadería. Ni tú ni las ratas atraviesan las casas, pero el tufo sí.
puzzles-ending-5 = El panadero vio quién dejó el queso de noche: alguien muy alto, que se tambaleaba.
puzzles-opening-6 = Esta es Fifi, y es lista. Te persigue desde donde sea, pero siempre va adonde estabas, y no adonde vas.
puzzles-ending-6 = Fifi sabía tu ruta antes que tú. Hay un topo en la Brigada, o algo parecido. El comisario manda culpar a los activistas.
puzzles-recap-6 = Alguien alto deja el queso de noche, y alguien de la Brigada ayuda a las ratas.
puzzles-opening-7 = Redada en el local de los activistas. Vaciaron tu casillero, así que primero termina un movimiento sobre los tapones. Aturdirte solo te impide usar un objeto ese turno, y a veces compensa.
puzzles-ending-7 = Los activistas lloran. Son todos intolerantes a la lactosa. Les han cargado el queso.
puzzles-opening-8 = Dos quesos a la vez, y solo dos pares de tapones. El orden importa.
puzzles-ending-8 = Los dos llevan el mismo sello: la Vieja Lechería, que cerró hace años.
puzzles-opening-9 = El patio de la Vieja Lechería, donde se juntan dos tufos. Si sellas un queso, su tufo se va con él.
puzzles-ending-9 = En el libro de pedidos, cada entrega lleva tres firmas, las tres diminutas.
puzzles-opening-10 = Te han prestado una tapa de basura. Di «escudo», y se queda en alto hasta frenar un mordisco.
puzzles-ending-10 = Las marcas de dientes de la tapa son iguales a las de los lápices del comisario. Qué casualidad, piensas.
puzzles-opening-11 = Dos ratas, y un solo gatito. Di a cuál se lo lanzas, y elige bien.
puzzles-ending-11 = Ya debe de haber mucho queso en el depósito. Decides ir a admirarlo.
puzzles-opening-12 = El camino al depósito está vigilado. Di «golpear», y tu baguette derriba a todas las ratas a tu lado. Sirve una sola vez, así que deja que se junten.
puzzles-ending-12 = Abres el depósito. Bolsas vacías, bien dobladas. Migas. Tres servilletitas. Lo tuyo no era decomisar queso. Era reparto a domicilio.
puzzles-recap-12 = Los activistas eran inocentes, y alguien se comió todas las pruebas.
puzzles-opening-13 = Informas al comisario, y te suspende. Ahora trabajas por tu cuenta, con menta. Di «rociar», y las ratas a 2 casillas o menos se olvidan de morder y huyen dos turnos.
puzzles-ending-13 = Una rata grita al huir: «¡Perdón, comisario!». Allí no hay más que ratas.
puzzles-opening-14 = Sigues a la gabardina por los callejones. Entre casas, una sola rata puede cortar todo el paso.
puzzles-ending-14 = La gabardina entra en una cabina telefónica. La mitad de arriba encarga más queso, mientras la de abajo se come un sándwich.
puzzles-opening-15 = Te quitaron la placa, y con ella las bolsas. Hay una de repuesto por ahí. Recógela primero.
puzzles-ending-15 = Este queso lo guardas en casa. Por la mañana, el comisario parece más flaco por el medio.
puzzles-opening-16 = Tienen hambre, y mandan a las mejores. Dos ratas listas irán a la vez hacia la casilla que acabas de dejar.
puzzles-ending-16 = Llega un mensaje con letras de periódico, algo roído: «En la plaza. A mediodía. Sin compañía».
puzzles-opening-17 = Llevarás compañía. Un gatito ha renunciado a la Brigada en protesta, y espera a que lo recojas.
puzzles-ending-17 = Dan las doce. Al otro lado de la plaza espera la gabardina. Una ráfaga le suelta el cinturón.
puzzles-opening-18 = Salen rodando Bongo, Fifi e Igor. ¡El comisario Cabrales siempre fue tres ratas! Sella el queso, con las tres sueltas por la calle.
puzzles-ending-18 = «Once años», dice Igor, «y nadie preguntó por las colas». Se tiran por una alcantarilla, gritando algo de un plan B.
puzzles-recap-18 = El comisario resultó ser tres ratas con gabardina.
puzzles-opening-19 = El plan B es una fondue. Están arrastrando queso a las aguas termales del pueblo, y a ti te falta un par de tapones.
puzzles-ending-19 = La alcaldesa te devuelve la placa, desde bien lejos. Sube vapor tras la colina.
puzzles-opening-20 = El camino a las termas está vigilado. A un bote de basura le sobra la tapa, si logras alcanzarla.
puzzles-ending-20 = Un poco más adelante, alguien está rallando algo enorme.
puzzles-opening-21 = Tres quesos, al borde de las termas. Planea todo el recorrido antes de dar un paso.
puzzles-ending-21 = Hoy no hay fondue. Pero a las ratas les queda una despensa: el sótano de tu propia comisaría.
puzzles-recap-21 = Les aguaste la fondue, y huyeron al sótano de la comisaría.
puzzles-opening-22 = El comedor de la comisaría. Aquí sigue la baguette de la semana pasada, más fuerte que nunca. Pero no todo lo que hay por el suelo merece el paseo.
puzzles-ending-22 = En la escalera del sótano está la gabardina, doblada, con una nota: «Solo queríamos la jubilación».
puzzles-opening-23 = El sótano. Te guardaste una menta de la recepción. Una dosis deja a una rata lista no tan lista, para siempre.
puzzles-ending-23 = Queda una puerta. Detrás, tres voces discuten a quién le toca ser la cabeza.
puzzles-opening-24 = El último expediente: tres ratas, los dos últimos quesos del pueblo y todo lo que has aprendido.
puzzles-ending-24 = Zip. El pueblo respira. Condenan a las ratas a trabajar de sabuesos, y resultan buenísimas. A ti te dan el mando. La gabardina va con el cargo, y antes le revisas los bolsillos.
puzzles-recap-24 = El pueblo está limpio, y en la Brigada mandas tú.
puzzles-fresh = Nuevo expediente para la Brigada del Queso. No hay dados: las ratas anuncian dónde caerán, el tufo aturde salvo con los tapones recién puestos, y con un mordisco se acabó.

## Each turn

puzzles-yard = { $size } por { $size }. Estás en { $square }.
puzzles-diagonals = Un paso en diagonal cuenta como uno, así que «3 norte, 2 este» es un solo movimiento.
puzzles-in-smell = Eso está dentro del olor.
puzzles-rat-moves = { $rat }: { $place }; caerá en { $next }.
    .brief = { $rat }, a { $next }.
puzzles-rat-stays = { $rat }: { $place }; no se mueve.
    .brief = { $rat } se queda: { $place }.
puzzles-about-to-bite = { $count ->
        [one] { $names } está a tu lado, y te morderá si no actúas.
       *[other] { $names } están a tu lado, y te morderán si no actúas.
    }
    .brief = { $count ->
        [one] { $names } va a morder.
       *[other] { $names } van a morder.
    }
puzzles-par = Marca ideal: { $par }.
puzzles-glance-par = Par { $par }
puzzles-sealed = ¡Sellado!
puzzles-stayed = No te mueves.
puzzles-bitten = ¡Ayayay! { $count ->
        [one] { $names } te muerde,
       *[other] { $names } te muerden,
    } y quedas fuera del caso.
puzzles-no-plugs = No te quedan tapones suficientes para el queso, así que el caso se archiva.
puzzles-on-par = Resuelto en { $score }, y no se puede en menos.
puzzles-over-par = Resuelto en { $score }. Se puede en { $par }.
step-bends = movimientos con giro

## Refusals

puzzles-refuse-landing = { $names } va a caer ahí.
puzzles-refuse-blocked = No hay camino en 3 pasos. No puedes cruzar una casa, un queso ni la casilla donde está ahora una rata.
puzzles-refuse-bite-there = Ahí te esperaría un mordisco de { $names }.
puzzles-refuse-bite = Antes te toparías con los dientes de { $names }. Usa un objeto, o di «esperar» para dejarte morder.
puzzles-refuse-stun = Antes te aturdiría el tufo. Sal de él.
puzzles-refuse-plugged = Ya llevas los tapones puestos.

## Questions and hints

puzzles-goal = Sella todos los quesos, y nunca termines un turno junto a una rata. Marca ideal: { $par }.
puzzles-help = En cada turno te mueves hasta 3 casillas, por ejemplo: «2 norte, 1 este». Las ratas caen donde anunciaron, puedes usar un objeto, y muerden las que tengas al lado. Para probar gratis, pregunta «¿qué pasa si me muevo 2 norte?».
puzzles-odds = Aquí no hay dados. Los objetos nunca fallan, y los mordiscos tampoco.
puzzles-safe = { $count ->
        [0] Todo movimiento acaba junto a una rata.
       *[other] Lejos de las ratas: { $moves }.
    }
puzzles-many-safe = Hay { $count } movimientos lejos de las ratas. Te avisaré antes de un mordisco seguro.
puzzles-safe-move = mover { $place }
puzzles-foresee-item = Nunca falla, y te { $left ->
        [one] quedaría
       *[other] quedarían
    } { $left }.
puzzles-foresee-stun = Te aturdiría.
puzzles-hint-turns = Desde aquí se puede resolver en { $turns }.
puzzles-hint-items = Lo más rápido es, por este orden: { $items }.
puzzles-hint-stuck = Desde aquí no tiene solución. «Revancha» lo empieza de nuevo. ¿Deshago la jugada?
puzzles-about-cheese = Limburger. Si te detienes a 2 casillas o menos, te aturde, salvo que acabes de ponerte los tapones.
puzzles-about-rats = Las ratas avanzan 2 casillas, hacia donde estabas antes de moverte. Las listas vienen desde donde sea, y las demás, desde 3 casillas o menos.
puzzles-about-bag = Una bolsa sella un queso a tu lado. Di «embolsar».
puzzles-about-kitty = Un gatito elimina una rata a 3 casillas o menos, incluso sobre las casas. Di «lanzar».
puzzles-about-plug = Los tapones te protegen del tufo solo en tu próximo movimiento. Di «tapones».
puzzles-about-lid = Una vez en alto, la tapa se queda así hasta frenar un mordisco. Di «escudo».
puzzles-about-baguette = La baguette elimina a todas las ratas a tu lado, una sola vez. Di «golpear».
puzzles-about-mint = Con la menta, toda rata a 2 casillas o menos se olvida de morder, huye dos turnos y deja de ser lista. Di «rociar».
puzzles-about-health = Un mordisco termina el acertijo. «Deshacer» lo anula.
puzzles-about-par = La marca ideal es el mínimo de turnos para resolverlo: aquí, { $par }.
