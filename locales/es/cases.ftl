### Spanish, written by a language model. Corrections from native speakers are welcome.

## The hedgehogs must not be named before the last ending. $dog may be male or female.

shoe-mode-cases = casos
shoe-about-cases = una historia en doce casos, sobre adónde van los zapatos
cases-title = Expediente Zapato
cases-level = caso { $level }
cases-new-rooms = Ya sin cajas de mudanza: { FORM($rooms, "the") }.
cases-premise = Te has mudado, y cada mañana el perro esconde un zapato.

cases-opening-1 = Casa nueva, primera mañana, un zapato. { $dog } escondió el otro en una de cinco habitaciones, y acepta declarar. Cada pregunta de sí o no, como «¿hay agua?», cuesta un premio.
cases-ending-1 = Ni una marca de dientes. Pero alguien forró la punta con una hoja seca, con mucho esmero.
cases-opening-2 = Otra mañana, otro zapato. La casa es más grande: pregunta si está arriba, o cerca de alguna habitación. Di «habitaciones» para oír cuáles encajan todavía.
cases-ending-2 = Esta vez, dos hojas. Vas a contar tus zapatos. Tienes once pares, y encuentras ocho.
cases-recap-2 = Los zapatos que encuentras tienen hojas dentro, y otros nunca vuelven.
cases-opening-3 = Alguien pasó la noche fuera, en plena helada, por negocios. Y falta otro zapato. Si corres contra el reloj: preguntar no lleva tiempo, pero andar y buscar sí.
cases-ending-3 = Vuelcas el zapato: hojas, una babosa y una púa pequeña y afilada. { $dog } esconde una pata.
cases-opening-4 = El veterinario sacó cuatro púas más de esa pata, y no hizo preguntas. Tú tienes varias.
cases-ending-4 = Aún está tibio por dentro. Pero { $dog } está contigo desde el desayuno. Entonces, ¿quién lo calentaba?
cases-recap-4 = En uno estuvo algo pequeño, tibio y con púas.
cases-opening-5 = A medianoche viste al perro en el césped, dando vueltas alrededor de una pelota de tenis marrón. Entonces la pelota estornudó.
cases-ending-5 = En el césped hay un círculo de hierba pisoteada. En el centro, un platito, lamido a conciencia.
cases-opening-6 = Las galletas duran la mitad, pero el perro adelgaza. Hay alguien más en nómina.
cases-ending-6 = { $dog } lleva los premios a la ventana, y contempla un claro junto a la cerca. Allí había un montón de hojas, hasta el día de la mudanza. Tú pasaste el rastrillo.
cases-recap-6 = Vivía en el montón de hojas que rastrillaste, y el perro le ha estado dando de comer.
cases-opening-7 = Lo que vivía en esas hojas se quedó sin casa, llega el invierno, y es culpa tuya. Alguien está haciendo el turno de noche.
cases-ending-7 = Por fin lo entiendes. No son robos: alguien se los está probando. Los zapatos que encuentras son los que no eran de su talla.
cases-opening-8 = Primera nevada. El perro hace la ronda como una enfermera de guardia, y tu pantufla ha sido llamada a filas.
cases-ending-8 = Preguntas sin rodeos dónde están los demás. { $dog } recuerda lo que hiciste con un rastrillo, y aparta la mirada.
cases-opening-9 = Te estás acercando. Por primera vez en una vida intachable, el perro piensa mentir.
cases-ending-9 = Sacas el rastrillo a la basura, donde { $dog } pueda verlo. Una larga pausa, y luego un hocico en tu mano. Socios.
cases-recap-9 = Los zapatos son camas, y desde que tiraste el rastrillo, el perro casi confía en ti.
cases-opening-10 = Urgencia antes del desayuno: al parecer, han sido gemelos. Falta una zapatilla de correr.
cases-ending-10 = Demasiado grandes, las dos. Ofreces a cambio tus manoplas, y { $dog } se las lleva al galope. Bajo el suelo, algo ronca.
cases-opening-11 = Los ronquidos vienen del sótano. El perro le juró a alguien no contarlo jamás, y está que se muerde la cola.
cases-ending-11 = Un rastro de hojas va de la caldera a la única puerta que nunca has abierto. Está cerrada, y { $dog } guarda la llave en un zapato.
cases-recap-11 = Se oyen ronquidos tras una puerta cerrada del sótano.
cases-opening-12 = El último caso. La llave está en uno de tus zapatos de fiesta, y falta uno de esos.
cases-ending-12 = La llave gira. Junto a la tubería tibia están todos tus zapatos perdidos, y en cada uno duerme un erizo. Queda uno, chiquito, sin cama. Miras a { $dog }, y te quitas el zapato izquierdo.
cases-recap-12 = Detrás había un hotel para erizos, y ahora lo patrocinas tú.

## A twist and a dog that come with rank.

ask-twist-proud = { $dog } odia decir que no: un sí es gratis, y un no cuesta dos premios.
shoe-option-twist = el truco del modo interrogatorio
shoe-dog-truffle = Trufa
    .ready = dispuesta
    .glad = encantada
    .quiet = callada
    .good = una buena chica
    .rascal = la muy bandida
shoe-about-truffle = Trufa es la cachorra salchicha de al lado. Es más bajita que el zapato, y eso nunca la ha frenado.

## The player's own name for the dog.

shoe-dog-he = { $name }
    .ready = dispuesto
    .glad = encantado
    .quiet = callado
    .good = un buen chico
    .rascal = el muy bandido
shoe-dog-she = { $name }
    .ready = dispuesta
    .glad = encantada
    .quiet = callada
    .good = una buena chica
    .rascal = la muy bandida
shoe-about-named = { $dog } es lo mejor de la casa, y le cuelga del hocico un trocito de cordón.
companion-named = Ahora responde al nombre de { $name }{ $sex ->
        [he] , y está encantado.
        [she] , y está encantada.
       *[unknown] . Solo falta un dato: di «el perro es macho» o «el perro es hembra».
    }
companion-sex = { $sex ->
        [he] Un buen chico, entonces.
       *[she] Una buena chica, entonces.
    }
companion-how = Para ponerle nombre, di «el perro se llama» y luego el nombre.
companion-bad-name = Un nombre necesita al menos una letra, y puede tener 40 como máximo.
