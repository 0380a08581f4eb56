kept-round = { $game } im Modus { $mode }, { $progress }
kept-daily = die Tagesaufgabe vom { $date }{ $counts ->
        [yes] {""}
       *[no] {" "}zum Spaß
    }, { $game }, { $progress }
kept-house = das Haus „{ $name }“, { $count ->
        [0] noch ohne Räume
        [one] bisher mit einem Raum
       *[other] bisher mit { $count } Räumen
    }
kept-count = { $count ->
        [one] Du hast etwas angefangen: Sag „fortsetzen“, dann geht es weiter.
       *[other] Du hast { $count } Dinge angefangen: Sag „fortsetzen“ und wähl eins.
    }
kept-several = Du hast mehrere angefangen, „fortsetzen“ nennt alle.
welcome-back = Da bist du ja wieder!
kept-which = Womit geht es weiter?
kept-none = { $named ->
        [yes] So etwas hast du nicht angefangen.
       *[no] Es gibt nichts fortzusetzen.
    }
kept-in-use = Diese Runde läuft in einem anderen Fenster. Mach dort erst Pause.
kept-gone = Das wurde gerade in einem anderen Fenster beendet oder aufgegeben.
continued = Es geht weiter: { $work }.
resume-house = Du warst beim Bauen: { $house }. Weiterbauen? 1 ja, 2 nein.
paused-house = Dein halbfertiges Haus bleibt erhalten. Bis bald!
replace-round = Das würde diese Runde ersetzen: { $round }. Endgültig aufgeben? 1 ja, 2 nein.
quit-progress = Du spielst { $round }. Aufgeben? 1 ja, 2 nein. Oder sag „Pause“, dann bleibt die Runde für später.
    .brief = { $round }. Aufgeben? 1 ja, 2 nein.
delete-save = „{ $name }“ endgültig löschen? Darin steckt { $round }. 1 ja, 2 nein.
delete-damaged = Soll ich { $file } endgültig löschen? 1 ja, 2 nein.
deleted = Gelöscht.
backup-made = Die Sicherung enthält deine Runden, Spielstände, Häuser, Rekorde und Einstellungen. Mit „wiederherstellen“ holst du sie überall herein.
backup-written = Geschrieben nach { $file }
restore-how = Sag „wiederherstellen“ und dann den Pfad der Sicherung. Für einen Spielstand sag „laden“.
restore-newest = Deine neueste Sicherung ist { $file }. Für eine andere sag „wiederherstellen“ und ihren Pfad. Diese hereinholen? 1 ja, 2 nein.
restore-choose = Wähl die Datei einer Sicherung, eines Spielstands oder eines Hauses.
restored = { $whole ->
        [yes] Wiederhergestellt.
       *[no] Zum Teil wiederhergestellt.
    } { $count ->
        [0] Keine Runde und kein Haus war neu.
        [one] Eine Runde oder ein Haus war neu.
       *[other] { $count } Runden und Häuser waren neu.
    } Alles, was du hattest, ist noch da.
restore-skipped = Aus der Sicherung habe ich { $name } weggelassen: { $cause }.
restore-part-round = eine angefangene Runde
restore-part-scores = eine Datei mit Ergebnissen
restore-part-settings = die Einstellungen
