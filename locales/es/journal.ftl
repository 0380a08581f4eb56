### Spanish, written by a language model. Corrections from native speakers are welcome.

# The journal is the "cuaderno", since "diario" is the daily.
do-journal = Cuaderno
journal-rank = Tu rango es { $rank }, con { $points ->
        [one] un punto
       *[other] { $points } puntos
    }{ $needed ->
        [0] , y no hay otro más alto.
       *[other] , y con { $needed } más serás { $next }.
    }
journal-ladders = Niveles superados: { $ladders }.
journal-ladder = { $done } de { $count } en { $title }
journal-nearest = De tus «hazañas», la más a mano es { $feat }: { FORM($feat, "how") }.
journal-complete = Tienes todas las hazañas, y el perro quiere tu autógrafo.
journal-feats = { $count ->
        [0] Aún no tienes ninguna de las { $all } hazañas.
        [one] Tienes una de las { $all } hazañas: { $feats }.
       *[other] Tienes { $count } de las { $all } hazañas: { $feats }.
    }
journal-to-try = Prueba con { $feat }: { FORM($feat, "how") }.
journal-points = Cada hazaña, nivel, modo y reto diario que ganes vale un punto. «Recuento» te dice lo demás.
journal-tallies = Hasta ahora: { $tallies }.
journal-no-tallies = No hay nada que contar hasta que termines una partida.
journal-new-feats = { $count ->
        [one] ¡Nueva hazaña: { $feats }!
       *[other] ¡Nuevas hazañas: { $feats }!
    }
journal-new-rank = ¡Asciendes al rango de { $rank }!
shoe-reward-dog = En Busca el zapato, desde ahora verás a veces a Trufa, la cachorra de al lado.
shoe-reward-twist = Al perro se le ocurrió un truco nuevo para el modo interrogatorio.

## Ranks

rank-1 = Calcetín Viudo
rank-2 = Pantufla
rank-3 = Alpargata
rank-4 = Zapatilla
rank-5 = Bota de Agua
rank-6 = Chancla de Madre
rank-7 = Bota de Siete Leguas

## Tallies

tally-won = { $count ->
        [one] una partida ganada
       *[other] { $count } partidas ganadas
    }
tally-petted = { $count ->
        [one] una caricia al perro
       *[other] { $count } caricias al perro
    }
tally-asked = { $count ->
        [one] una respuesta ladrada
       *[other] { $count } respuestas ladradas
    }
tally-stumbled = { $count ->
        [one] un juguete pisado
       *[other] { $count } juguetes pisados
    }
tally-hid = { $count ->
        [one] un escondite
       *[other] { $count } escondites
    }
tally-sealed = { $count ->
        [one] un queso sellado
       *[other] { $count } quesos sellados
    }
tally-hit-with-kitty = { $count ->
        [one] una rata que conoció a un gatito
       *[other] { $count } ratas que conocieron a un gatito
    }

## Feats

feat-shoe-found = Con buen pie
    .how = ganar en Busca el zapato
feat-first-look = Olfato de principiante
    .how = encontrar el zapato al primer vistazo
feat-no-pets = Estoy de servicio
    .how = encontrar el zapato sin acariciar al perro
feat-tidy = Ya que estamos
    .how = guardar cuatro juguetes, y encontrar el zapato
feat-stumbler = Con la misma piedra
    .how = pisar juguetes tres veces, y aun así encontrar el zapato
feat-no-storey = Sin altibajos
    .how = resolver un caso con tres preguntas o más, ninguna sobre si está arriba o abajo
feat-only-smells = Por narices
    .how = resolver un caso con dos preguntas o más, todas sobre olores
feat-no-questions = No hay preguntas, señoría
    .how = resolver un caso sin preguntar nada
feat-all-no = Ni por asomo
    .how = resolver un caso tras tres respuestas o más, todas que no
feat-all-yes = Sí, guau
    .how = resolver un caso tras tres respuestas o más, todas que sí
feat-case-under-par = Perro viejo
    .how = batir la marca ideal en un caso
feat-away = Servicio a domicilio
    .how = encontrar el zapato en una casa que elegiste o construiste
feat-hid-shoe = Menuda perrería
    .how = esconder el zapato para un amigo
feat-friends-shoe = La horma de su zapato
    .how = encontrar un zapato que escondió un amigo
feat-cases = Elemental, querido guau
    .how = resolver el último caso de Expediente Zapato
feat-escaped = Pies, para qué los quiero
    .how = ganar en La huida de Sarah
feat-bolted = No molestar
    .how = ganar en La huida de Sarah dejándolo encerrado
feat-hunted-on-par = Como un reloj
    .how = lograr la marca ideal en el modo acecho
feat-lured = Mucho ruido y pocas nueces
    .how = hacer ruido para despistarlo, y escapar
feat-faced-him = Cortar por lo sano
    .how = ahuyentarlo con el cuchillo, y escapar
feat-furniture = Parte del mobiliario
    .how = en el apagón, esconderte justo en la habitación que él registra, y escapar
feat-never-hid = Nada que ocultar
    .how = escapar del apagón sin esconderte
feat-timer = Pasado por agua
    .how = usar el temporizador, y escapar
feat-silent = En calcetines
    .how = escapar del apagón sin un solo paso ruidoso
feat-dark-under-par = Soy toda oídos
    .how = batir la marca ideal en el apagón, sin toparte con él
feat-dawn = A quien madruga
    .how = ganar la última hora de Primera luz
feat-cheese-won = Queso es todo, amigos
    .how = ganar en Roba el queso
feat-unbitten = Sin probar bocado
    .how = limpiar un pueblo entero sin que te muerdan
feat-no-kitties = Aquí hay gato guardado
    .how = limpiar un pueblo entero sin lanzar un gatito
feat-no-plugs = Nariz de acero
    .how = limpiar un pueblo entero sin tapones
feat-double-swing = Dos pájaros de un pan
    .how = derribar dos ratas de un solo golpe de baguette, y ganar
feat-double-spray = Aliento fresco
    .how = ahuyentar dos ratas con una sola dosis de menta, y ganar
feat-last-gasp = Por los bigotes
    .how = limpiar un pueblo tras quedarte con un solo punto de vida
feat-hard = Curado de espanto
    .how = ganar en Roba el queso en modo difícil
feat-campaign = Jaque rata
    .how = ganar la campaña
feat-puzzle-on-par = Un plan sin agujeros
    .how = lograr la marca ideal en un acertijo de cinco turnos o más
feat-puzzle-lid = Invito a una tapa
    .how = resolver un acertijo en el que una rata muerda tu tapa
feat-puzzles = Quien corta el queso
    .how = resolver el último acertijo de La Brigada del Queso
feat-daily = Animal de costumbres
    .how = ganar un reto diario
feat-daily-on-par = Plato del día
    .how = lograr la marca ideal en un reto diario
