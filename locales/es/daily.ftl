daily-menu = { $number }, el reto diario: una partida al día, la misma para todos.
daily-choice = reto diario
daily-choice-share = compartir
daily-date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

daily-begun = Reto del { $date }: { $game }. Marca ideal: { $par }.
daily-counts = Solo cuenta el primer intento.
daily-tried = Ya hiciste tu primer intento, así que este es por diversión.
daily-other-day = No es el de hoy, así que es por diversión.
daily-to-come = El reto del { $date } aún no ha salido, así que aquí tienes el de hoy.
daily-only-seed = Si nombras un juego, la fecha solo sirve de semilla. Para el reto, di «reto diario».
daily-counted = Ese era el reto del { $date }, y cuenta.{ $streak ->
        [1] {""}
       *[other] {" "}¡Ya van { $streak } días seguidos!
    }
daily-stands = Ese era el reto del { $date }. Sigue valiendo tu primer intento.
daily-uncounted = Ese era el reto del { $date }, por diversión, así que no cuenta.
daily-unrecorded = Ese era el reto del { $date }. No he podido anotarlo, así que no suma a ninguna racha.
daily-waiting = El de hoy aún te espera: di «reto diario».
daily-tomorrow = Vuelve mañana para el siguiente.
daily-forfeit = Este es tu único intento que cuenta. Sin él, el día queda sin terminar.

daily-unfinished = sin terminar
daily-lost = perdido
daily-won = ganado en { $score }, { $gap ->
        [0] justo la marca ideal
       *[other] { $under ->
            [yes] { $gap } menos que la marca ideal
           *[no] { $gap } más que la marca ideal
        }
    }{ $aid ->
        [undo] , usando deshacer
        [save] , desde una partida guardada
       *[none] {""}
    }
daily-shared = Reto de By Ear del { $date }, { $game }: { $result }. { $streak ->
        [0] Fue por diversión.
        [1] {""}
       *[other] { $streak } días seguidos.
    }
daily-shared-counts = Es tu primer intento, el que cuenta.
daily-nothing-to-share = Aún no hay nada que compartir. Di «reto diario» para jugar el de hoy.
daily-entry = { $date }, { $game }: { $result }.
daily-streak = Retos jugados: { $days }. Días seguidos: { $streak }.
