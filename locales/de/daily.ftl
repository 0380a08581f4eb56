daily-menu = { $number }, die Tagesaufgabe: eine Runde am Tag, für alle dieselbe.
daily-choice = Tagesaufgabe
daily-choice-share = teilen
daily-date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

daily-begun = Tagesaufgabe vom { $date }: { $game }. Vorgabe: { $par }.
daily-counts = Dein erster Versuch zählt.
daily-tried = Deinen ersten Versuch hattest du schon, dieser ist zum Spaß.
daily-other-day = Das ist nicht die von heute, also nur zum Spaß.
daily-resumed = Zurück zur Tagesaufgabe vom { $date }: { $game }.
daily-counted = { $streak ->
        [1] Das war deine Tagesaufgabe. Komm morgen wieder, dann wird es eine Serie!
       *[other] Das sind { $streak } Tage in Folge!
    }
daily-stands = Es bleibt beim Ergebnis deines ersten Versuchs.

daily-unfinished = nicht beendet
daily-lost = verloren
daily-won = gewonnen, { $score }, { $gap ->
        [0] genau die Vorgabe
       *[other] { $under ->
            [yes] { $gap } unter der Vorgabe
           *[no] { $gap } über der Vorgabe
        }
    }{ $undone ->
        [yes] , mit Rückgängig
       *[no] {""}
    }
daily-shared = By Ear, Tagesaufgabe vom { $date }, { $game }: { $result }. { $streak ->
        [0] Das war zum Spaß.
        [1] {""}
       *[other] { $streak } Tage in Folge.
    }
daily-nothing-to-share = Noch nichts zu teilen. Sag „Tagesaufgabe“, um die von heute zu spielen.
daily-entry = { $date }, { $game }: { $result }.
daily-streak = Gespielte Tagesaufgaben: { $days }. Tage in Folge: { $streak }.
