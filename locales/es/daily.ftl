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
daily-resumed = Vuelves al reto del { $date }: { $game }.
daily-counted = { $streak ->
        [1] Reto anotado. Vuelve mañana y tendrás una racha.
       *[other] ¡Ya van { $streak } días seguidos!
    }
daily-stands = Sigue valiendo tu primer intento.

daily-unfinished = sin terminar
daily-lost = perdido
daily-won = ganado en { $score }, { $gap ->
        [0] justo la marca ideal
       *[other] { $under ->
            [yes] { $gap } menos que la marca ideal
           *[no] { $gap } más que la marca ideal
        }
    }{ $undone ->
        [yes] , usando deshacer
       *[no] {""}
    }
daily-shared = Reto de By Ear del { $date }, { $game }: { $result }. { $streak ->
        [0] Fue por diversión.
        [1] {""}
       *[other] { $streak } días seguidos.
    }
daily-nothing-to-share = Aún no hay nada que compartir. Di «reto diario» para jugar el de hoy.
daily-entry = { $date }, { $game }: { $result }.
daily-streak = Retos jugados: { $days }. Días seguidos: { $streak }.
