### Deutsch. Von einem Sprachmodell geschrieben (model-written).

do-journal = Tagebuch
journal-rank = Dein Rang ist { $rank }, mit { $points ->
        [one] einem Punkt
       *[other] { $points } Punkten
    }{ $needed ->
        [0] , und höher geht es nicht.
        [one] . Noch einer bis zum Rang { $next }.
       *[other] . Noch { $needed } bis zum Rang { $next }.
    }
journal-ladders = Gewonnene Level: { $ladders }.
journal-ladder = { $done } von { $count } in { $title }
journal-nearest = Der nächste deiner „Erfolge“ wäre { $feat }: { FORM($feat, "how") }.
journal-complete = Du hast alle Erfolge, und der Hund hätte gern ein Autogramm.
journal-feats = { $count ->
        [0] Du hast noch keinen von { $all } Erfolgen.
        [one] Du hast einen von { $all } Erfolgen: { $feats }.
       *[other] Du hast { $count } von { $all } Erfolgen: { $feats }.
    }
journal-to-try = Versuch mal { $feat }: { FORM($feat, "how") }.
journal-points = Einen Punkt gibt es für jeden Erfolg, und für jedes Level, jeden Modus und jede Tagesaufgabe, die du gewinnst. „Strichliste“ zählt den Rest.
journal-tallies = Bisher: { $tallies }.
journal-no-tallies = Zu zählen gibt es erst etwas, wenn du eine Runde zu Ende spielst.
journal-new-feats = { $count ->
        [one] Neuer Erfolg: { $feats }!
       *[other] Neue Erfolge: { $feats }!
    }
journal-new-rank = Du steigst auf! Dein neuer Rang: { $rank }.
shoe-reward-dog = In Such den Schuh triffst du ab jetzt manchmal Trüffel, den Welpen von nebenan.
shoe-reward-twist = Der Hund hat sich fürs Verhör eine neue Marotte zugelegt.

rank-1 = Einzelsocke
rank-2 = Pantoffelheld
rank-3 = Badelatsche
rank-4 = Turnschuh
rank-5 = Gummistiefel
rank-6 = Leise Sohle
rank-7 = Gestiefelter Kater

tally-won = { $count ->
        [one] eine Runde gewonnen
       *[other] { $count } Runden gewonnen
    }
tally-petted = { $count ->
        [one] einmal den Hund gekrault
       *[other] { $count } Mal den Hund gekrault
    }
tally-asked = { $count ->
        [one] eine Antwort gebellt bekommen
       *[other] { $count } Antworten gebellt bekommen
    }
tally-stumbled = { $count ->
        [one] auf ein Spielzeug getreten
       *[other] auf { $count } Spielzeuge getreten
    }
tally-hid = { $count ->
        [one] ein Versteck bezogen
       *[other] { $count } Verstecke bezogen
    }
tally-sealed = { $count ->
        [one] einen Käse eingetütet
       *[other] { $count } Käse eingetütet
    }
tally-hit-with-kitty = { $count ->
        [one] einer Ratte ein Kätzchen vorgestellt
       *[other] { $count } Ratten ein Kätzchen vorgestellt
    }

feat-shoe-found = So wird ein Schuh draus
    .how = Such den Schuh gewinnen
feat-first-look = Der richtige Riecher
    .how = den Schuh beim ersten Nachsehen finden
feat-no-pets = Rein dienstlich
    .how = den Schuh finden, ohne den Hund zu streicheln
feat-tidy = Wo ich schon mal hier bin
    .how = vier Spielzeuge wegräumen und den Schuh finden
feat-stumbler = Quietschfidel
    .how = dreimal auf Spielzeug treten und den Schuh trotzdem finden
feat-no-storey = Kein Hochstapler
    .how = einen Fall mit mindestens drei Fragen lösen, keine davon zum Stockwerk
feat-only-smells = Immer der Nase nach
    .how = einen Fall mit mindestens zwei Fragen lösen, alle zu Gerüchen
feat-no-questions = Keine weiteren Fragen
    .how = einen Fall lösen, ohne etwas zu fragen
feat-all-no = Auf dem Holzweg ans Ziel
    .how = einen Fall nach mindestens drei Antworten lösen, jede ein Nein
feat-all-yes = Wackeldackel
    .how = einen Fall nach mindestens drei Antworten lösen, jede ein Ja
feat-case-under-par = Des Pudels Kern
    .how = in einem Fall die Vorgabe unterbieten
feat-away = Hausbesuch
    .how = den Schuh in einem Haus finden, das du gewählt oder gebaut hast
feat-hid-shoe = Auf den Hund gekommen
    .how = den Schuh für einen Freund verstecken
feat-friends-shoe = Retourkutsche
    .how = einen Schuh finden, den ein Freund versteckt hat
feat-cases = Wo der Schuh drückt
    .how = den letzten Fall von Aktenzeichen Schuh lösen
feat-escaped = An die frische Luft
    .how = Sarahs Flucht gewinnen
feat-bolted = Bitte nicht stören
    .how = Sarahs Flucht gewinnen, indem du ihn einsperrst
feat-hunted-on-par = Wie ein Uhrwerk
    .how = im Modus Gejagt die Vorgabe schaffen
feat-lured = Viel Lärm um nichts
    .how = ihn mit Lärm weglocken und entkommen
feat-faced-him = Aufschneiderin
    .how = ihn mit dem Messer vertreiben und entkommen
feat-furniture = Gehört zum Inventar
    .how = dich im Dunkeln genau in dem Raum verstecken, den er durchsucht, und entkommen
feat-never-hid = Nichts zu verbergen
    .how = im Dunkeln entkommen, ohne dich zu verstecken
feat-timer = Hartgesotten
    .how = die Eieruhr benutzen und entkommen
feat-silent = Auf die Socken gemacht
    .how = im Dunkeln ohne einen lauten Schritt entkommen
feat-dark-under-par = Ganz Ohr
    .how = im Dunkeln die Vorgabe unterbieten, ohne ihm zu begegnen
feat-dawn = Der frühe Vogel
    .how = die letzte Stunde von Morgengrauen gewinnen
feat-cheese-won = Dreikäsehoch
    .how = Klau den Käse gewinnen
feat-unbitten = Nicht zum Anbeißen
    .how = eine ganze Stadt säubern, ohne gebissen zu werden
feat-no-kitties = Katze im Sack
    .how = eine ganze Stadt säubern, ohne ein Kätzchen zu werfen
feat-no-plugs = Nase aus Stahl
    .how = eine ganze Stadt ohne Nasenstöpsel säubern
feat-double-swing = Hartes Brot
    .how = zwei Ratten mit einem Schlag des Baguettes fällen und gewinnen
feat-double-spray = Frischer Atem
    .how = zwei Ratten mit einer Wolke Pfefferminz verjagen und gewinnen
feat-last-gasp = Um ein Schnurrhaar
    .how = eine Stadt säubern, nachdem du nur noch einen Lebenspunkt hattest
feat-hard = Hartkäse
    .how = Klau den Käse im Modus Schwer gewinnen
feat-campaign = Machtwechsel
    .how = die Kampagne gewinnen
feat-puzzle-on-par = Ganz ohne Löcher
    .how = in einem Rätsel mit mindestens fünf Zügen die Vorgabe schaffen
feat-puzzle-lid = Eins auf den Deckel
    .how = ein Rätsel lösen, in dem eine Ratte in deinen Deckel beißt
feat-puzzles = Der Käse ist gegessen
    .how = das letzte Rätsel der Soko Käse lösen
feat-daily = Gewohnheitstier
    .how = eine Tagesaufgabe gewinnen
feat-daily-on-par = Tagesform
    .how = in einer Tagesaufgabe die Vorgabe schaffen
