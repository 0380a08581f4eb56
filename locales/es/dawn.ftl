### Spanish, written by a language model. Corrections from native speakers are welcome.

escape-mode-dawn = amanecer
escape-about-dawn = una historia en siete horas, desde la medianoche hasta ponerte a salvo
dawn-title = Primera luz
dawn-level = hora { $level }
dawn-premise = Una noche de nieve, un hombre se ha metido en casa de Sarah.

dawn-opening-1 = Medianoche. Se fue la luz, y un hombre avanza a tientas por tu casa. Vístete para la nieve, y sal. Cada turno trae un sonido: no entres donde está él.
    .gentle = Medianoche. Se fue la luz, y un desconocido anda a tropezones por tu casa. Vístete para la nieve, y sal. Cada turno trae un sonido: no entres donde está él.
dawn-ending-1 = Estás fuera, con la nieve por las pantorrillas. A tu espalda, tu puerta vuelve a abrirse. Toda la calle está a oscuras, pero los vecinos dejan una llave bajo el felpudo.
dawn-opening-2 = La una, en casa de los vecinos, que están de viaje. Necesitas un teléfono que funcione. En primavera pusieron baldosas por todas partes, y los suelos duros lo atraen, salvo de puntillas.
dawn-ending-2 = La llamada dura cuatro segundos: «Carreteras cortadas. Llegue al ferri al amanecer». Entonces cruje el porche. Corres, siguiendo unas huellas pequeñas que parecen saber el camino.
dawn-recap-2 = Debe llegar al ferri al amanecer, y sigue unas huellas pequeñas por la nieve.
dawn-opening-3 = Las dos, el viejo molino. Llegó la tormenta, y ahoga uno de cada dos sonidos: solo captas la dirección. Necesitarás una luz para cruzar el puente.
dawn-ending-3 = En el puente, el viento te quita el cuchillo, y el río se lo queda. Las huellas pequeñas siguen hacia la escuela. ¿Cómo sabe él siempre adónde vas?
dawn-opening-4 = Las tres, la escuela del pueblo. Ya no tienes cuchillo: un solo encuentro, y se acaba la noche. El conserje tiene una radio, y necesitas noticias.
dawn-ending-4 = La radio susurra: un niño llamado Milo vio un robo al anochecer, y huyó. Miras las huellas pequeñas. El hombre nunca te siguió a ti. Los dos seguían a Milo.
dawn-recap-4 = Las huellas son de Milo, un niño que vio un robo, y es a él a quien busca el hombre.
dawn-opening-5 = Las cuatro, la casa parroquial. El ferri queda al otro lado, pero un niño necesitará calor. El hombre aprende: un escondite lo engaña una vez, y luego revisa los de ese tipo.
dawn-ending-5 = Milo estuvo aquí, y se fue. Pero en la escarcha de la puerta, muy abajo, un dedo dibujó una camita y una taza. La posada.
dawn-opening-6 = Las cinco, la posada. Milo está aquí, y el hombre también. Saca al niño. No sabe andar de puntillas: con él todos los suelos suenan, salvo que vayas con sigilo.
dawn-ending-6 = «Lo dibujé para alguien bueno», dice Milo entre manta, osito y cacao. El trineo baja hacia el río, y sobre el agua asoma la primera línea gris del día.
dawn-recap-6 = Ella volvió por él, y lo encontró en la posada.
dawn-opening-7 = Las seis, la casa del embarcadero. Vuelven los truenos, Milo huyó del susto, y el hombre sigue aprendiendo. Encuentra al niño, y algo con que llamar al barco. Una puerta más.
dawn-ending-7 = La bengala sube, roja, y el ferri responde, con dos policías en la borda. En la orilla, un hombre cansado se sienta en la nieve. Milo duerme en tu hombro. Ya es de día.
dawn-recap-7 = Al salir el sol, el ferri los puso a salvo a los dos.

dawn-drowned = { $way }: algo, perdido en la tormenta.
dawn-noise-drowned = algo, perdido en la tormenta
dawn-learned-inside = Ha aprendido: desde ahora mira dentro de las cosas.
dawn-learned-behind = Ha aprendido: desde ahora mira detrás y debajo de las cosas.
dawn-fright = No puedes dejar de temblar, y pierdes { $moves } turnos.
dawn-teach-hiding = Solo revisa ese tipo de sitio, así que escóndete en uno del otro tipo. «Escuchar» te dice dónde está, y «mapa» describe la casa.
dawn-teach-waiting = Puedes «esperar a que pase».
dawn-took = Recoges { FORM($item, "the") }.
    .or1 = Tu mano encuentra { FORM($item, "the") }.
dawn-milo-here = Alguien pequeño respira detrás de la puerta. Es Milo: puedes llevarlo contigo.
dawn-took-milo = Una manita fría encuentra la tuya. «Soy Milo», susurra, a todo volumen.
dawn-took-milo-again = Milo se tapa los oídos. «Sabía que vendrías», grita, en un susurro.
dawn-examine = Necesitarás { FORM($item, "the") } antes de que acabe la noche.
dawn-examine-milo = Tiene siete años, el suéter de la escuela y más valor del que debería hacerle falta a nadie.

## A thing's .the is always a direct object, so Milo's has the personal "a".

dawn-thing-lantern = farol
    .the = el farol
dawn-thing-matches = fósforos
    .the = los fósforos
dawn-thing-rope = cuerda
    .the = la cuerda
dawn-thing-radio = radio
    .the = la radio
dawn-thing-batteries = pilas
    .the = las pilas
dawn-thing-gloves = guantes
    .the = los guantes
dawn-thing-blanket = manta
    .the = la manta
dawn-thing-cocoa = chocolate
    .the = el chocolate
dawn-thing-teddy = osito
    .the = el osito
dawn-thing-scarf = bufanda
    .the = la bufanda
dawn-thing-milo = Milo
    .the = a Milo
dawn-thing-sledge = trineo
    .the = el trineo
dawn-thing-flare = bengala
    .the = la bengala
dawn-thing-whistle = silbato
    .the = el silbato
