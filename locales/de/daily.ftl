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
daily-to-come = Die Aufgabe für den { $date } gibt es noch nicht, also kommt die von heute.
daily-only-seed = Mit einem Spielnamen ist das Datum nur die Startzahl. Für die Aufgabe sag „Tagesaufgabe“.
daily-counted = Das war die Tagesaufgabe vom { $date }, und sie zählt.{ $streak ->
        [1] {""}
       *[other] {" "}Das sind { $streak } Tage in Folge!
    }
daily-stands = Das war die Tagesaufgabe vom { $date }. Es bleibt beim Ergebnis deines ersten Versuchs.
daily-uncounted = Das war die Tagesaufgabe vom { $date }, zum Spaß, also zählt sie nicht.
daily-unrecorded = Das war die Tagesaufgabe vom { $date }. Ich konnte sie nicht eintragen, also zählt sie für keine Serie.
daily-waiting = Die von heute wartet noch: Sag „Tagesaufgabe“.
daily-tomorrow = Komm morgen wieder, dann gibt es die nächste.
daily-forfeit = Das ist dein einziger Versuch, der zählt. Ohne ihn bleibt der Tag unbeendet.

daily-unfinished = nicht beendet
daily-lost = verloren
daily-won = gewonnen, { $score }, { $gap ->
        [0] genau die Vorgabe
       *[other] { $under ->
            [yes] { $gap } unter der Vorgabe
           *[no] { $gap } über der Vorgabe
        }
    }{ $aid ->
        [undo] , mit Rückgängig
        [save] , aus einem Spielstand
       *[none] {""}
    }
daily-shared = By Ear, Tagesaufgabe vom { $date }, { $game }: { $result }. { $streak ->
        [0] Das war zum Spaß.
        [1] {""}
       *[other] { $streak } Tage in Folge.
    }
daily-shared-counts = Das ist dein erster Versuch, der zählt.
daily-nothing-to-share = Noch nichts zu teilen. Sag „Tagesaufgabe“, um die von heute zu spielen.
daily-entry = { $date }, { $game }: { $result }.
daily-streak = Gespielte Tagesaufgaben: { $days }. Tage in Folge: { $streak }.
