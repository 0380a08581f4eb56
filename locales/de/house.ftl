### Deutsch. Von einem Sprachmodell geschrieben (model-written).

house-room-named = { $name }
    .the = { $name }
    .acc = { $name }
    .in = in { $name }
    .via = durch { $name }
    .near = bei { $name }
house-room-numbered = { $room } { $number }
    .the = { $room } { $number }
    .acc = { $room } { $number }
    .in = in { $room } { $number }
    .via = durch { $room } { $number }
    .near = bei { $room } { $number }
house-room-word = { $word }
    .the = { FORM($room, "the") }
    .acc = { FORM($room, "acc") }
    .in = { FORM($room, "in") }
    .via = { FORM($room, "via") }
    .near = { FORM($room, "near") }
house-room-bathroom = Bad
    .the = das Bad
    .acc = das Bad
    .in = im Bad
    .via = durch das Bad
    .near = beim Bad
house-room-called = { $name }, eine Art { $kind }
house-room-on = { $room } { $storey }
house-foyer-without-stairs = Tageslicht durchs Oberlicht und ein knarrender Holzboden.
house-clue-not-upstairs = Hinweis: Der Schuh ist nicht oben.
house-no-stairs = Dorthin führt keine Treppe.
house-no-door = Dort ist keine Tür.
house-no-such-rooms = Kein Raum in diesem Haus.

house-name-rookery = das Krähennest
house-name-gables = die Villa Windschief
house-name-vicarage = das Alte Pfarrhaus
house-name-mill = die Alte Mühle
house-name-larches = das Lärchenhaus
house-name-folly = Tante Käthes Luftschloss
house-name-bakery = die Alte Backstube
house-name-thimble = Haus Fingerhut
house-name-halt = der Alte Bahnhof
house-name-lookout = der Ausguck
house-feature-back-stairs = Das ist { $house }: { $rooms } Räume, und eine Hintertreppe verbindet { FORM($foot, "acc") } und { FORM($top, "acc") }.
house-feature-spiral-stair = Das ist { $house }: { $rooms } Räume, und eine Wendeltreppe verbindet { FORM($foot, "acc") } und { FORM($top, "acc") }.
house-feature-secret-stair = Das ist { $house }: { $rooms } Räume, und eine Geheimtreppe verbindet { FORM($foot, "acc") } und { FORM($top, "acc") }.
house-feature-ships-ladder = Das ist { $house }: { $rooms } Räume, und eine Schiffsleiter verbindet { FORM($foot, "acc") } und { FORM($top, "acc") }.
house-own = Das ist { $house }, mit { $rooms } Räumen.

house-plan = { $storey }: { $doors }.
house-plan-doors = { FORM($room, "the") } grenzt an { FORM($rooms, "acc") }
house-plan-up = über { FORM($room, "acc") } geht es hinauf in { FORM($rooms, "acc") }
house-plan-down = über { FORM($room, "acc") } geht es hinunter in { FORM($rooms, "acc") }
house-plan-more = { $first }; { $rest }
house-storey = { $storey ->
        [0] im Erdgeschoss
        [1] oben
       *[other] im Stockwerk { $storey }
    }
house-storey-rooms = { $storey }: { $rooms }.
house-storey-below = { $storey ->
        [1] im Untergeschoss
       *[other] im Untergeschoss { $storey }
    }

house-fault = { $file }, Zeile { $line }: { $cause }
house-fault-not-unicode = Das ist kein Unicode. Speichere die Datei als UTF-8.
house-fault-syntax = Das ist kein TOML. Fehlt ein Anführungszeichen, ein Komma oder eine Klammer?
house-fault-curly-quotes = Die Anführungszeichen sind typografisch. Ersetze sie durch gerade.
house-fault-odd-space = Hier steht ein geschütztes Leerzeichen oder ein altes Mac-Zeilenende. Speichere als reinen Text mit gewöhnlichen Zeichen.
house-fault-odd-minus = Dieser Strich ist kein Minuszeichen. Tippe einen einfachen Bindestrich, wie in -1.
house-fault-flag = Statt „{ $word }“ muss hier true oder false stehen, kleingeschrieben.
house-fault-accented-key = Der Schlüssel „{ $word }“ hat einen Sonderbuchstaben und muss deshalb in geraden Anführungszeichen stehen.
house-fault-stairs = „{ $word }“ passt nicht zu den Stockwerken dieser Räume. Gib „{ $other }“ mit storey sein Stockwerk, dann ist die Tür eine Treppe.
house-fault-version = Eine Hausdatei gibt es nur in Version 1.
house-fault-repeated = „{ $word }“ steht zweimal da.
house-fault-unknown-key = Ein Haus hat nichts namens „{ $word }“. Meinst du „{ $other }“?
house-fault-unknown-kind = „{ $word }“ ist keine Raumart. Am nächsten kommt „{ $other }“.
house-fault-unknown-room = Das führt ins Leere: Es gibt keinen Raum „{ $word }“. Am nächsten kommt „{ $other }“.
house-fault-unknown-value = „{ $word }“ passt hier nicht. Am nächsten kommt „{ $other }“.
house-fault-shape = „{ $word }“ schreibt man so: { $example }
house-fault-below-rooms = „{ $word }“ gilt fürs ganze Haus. Setz es über die Räume.
house-fault-size = Ein Haus hat { $least } bis { $most } Räume, dieses hat { $count }.
house-fault-no-kind = Dem Raum „{ $word }“ fehlt die Raumart, also der Eintrag kind.
house-fault-bad-key = „{ $word }“ taugt nicht als Schlüssel. Nimm ein Wort mit bis zu { $most } Zeichen, weder Richtung noch Befehl, und benenne den Raum mit name.
house-fault-bad-name = Ein Name braucht einen Buchstaben und hat höchstens { $most } Zeichen.
house-fault-bad-storey = Ein Stockwerk ist eine ganze Zahl, höchstens { $most } über oder unter 0.
house-fault-clash = „{ $word }“ gehört schon dem Raum „{ $other }“.
house-fault-own-door = Diese Tür führt von „{ $word }“ zu sich selbst.
house-fault-wall-taken = Die Tür „{ $other }“ von „{ $word }“ widerspricht einer früheren Tür.
house-fault-cut-off = „{ $word }“ ist abgeschnitten: Von „{ $other }“ führt kein Weg hin.

house-called-family = das Haus der Familie
house-called-sarah = Sarahs Haus
house-called-made = jede Runde ein anderes Haus
house-list = Häuser: { $houses }. Welches?
house-unknown = Es gibt kein Haus namens „{ $name }“.
house-which-own = Deine Häuser: { $houses }. Welches?
house-none-own = Du hast noch kein eigenes Haus. Mit „neues Haus“ baust du eins.
house-rename-how = Sag „benenne Haus“, seinen Namen, „in“ und den neuen Namen.
house-delete = Das Haus „{ $name }“ endgültig löschen? 1 ja, 2 nein.
house-brought = „{ $name }“, mit { $rooms } Räumen, ist jetzt eins deiner Häuser. Gleich darin spielen?
house-unranked = Ein selbst gewähltes Haus zählt nicht für Rekorde.

house-build-name = Bauen wir ein Haus. Wie soll es heißen?
house-build-name-taken = Du hast schon ein Haus namens „{ $name }“.
house-build-first = Du kommst zur Haustür herein. In welchem Raum stehst du?
house-build-how = Nenn die Räume, wie du willst: Küche, Adas Zimmer oder Flur oben. Sag rückgängig, wenn du dich vertust, und am Ende fertig.
house-build-doors = { $count ->
        [0] In welche Räume führt { FORM($room, "the") }?
       *[other] Weiter mit: { $room }. Grenzt schon an { FORM($rooms, "acc") }. An welche Räume noch? Oder sag keine.
    }
house-build-kind = Was für ein Raum ist „{ $name }“ am ehesten? Sag ja für { $kind }, oder nenn eine andere Art.
house-build-kinds = Die Raumarten sind: { $kinds }.
house-build-added = { FORM($from, "the") } führt in { $count ->
        [one] einen neuen Raum
       *[other] { $count } neue Räume
    }: { $rooms }.
house-build-titled = Das Haus heißt „{ $name }“.
house-build-how-to-mend = Du kannst sagen: „der Flur führt ins Büro“, „entferne die Garage“, „benenne das Büro in Höhle um“ oder „was habe ich bisher“.
house-build-change = Was möchtest du ändern? Oder sag fertig.
house-build-other-kind = Sag „Raumarten“, um alle zu hören, oder „keine“, um den Raum wegzulassen.
house-build-lost = Ich habe keinen neuen Raum und keine neue Tür gehört, also bleibt alles, wie es ist.
house-build-noted = Notiert: { $room }.
house-build-door = Kein neuer Raum, nur eine neue Tür: { FORM($from, "the") } grenzt jetzt an { FORM($to, "acc") }.
house-build-door-known = { FORM($from, "the") } grenzt schon an { FORM($to, "acc") }.
house-build-rehung = { FORM($from, "the") } grenzt jetzt an { FORM($to, "acc") }.
house-build-closed = { FORM($from, "the") } grenzt nicht mehr an { FORM($to, "acc") }.
house-build-removed = Ich habe { FORM($room, "acc") } entfernt.
house-build-taken-back = Zurückgenommen: { $rooms }.
house-build-replaced = Statt { $old }: { $room }.
house-build-renamed = { $old } heißt jetzt „{ $name }“.
house-build-left-out = Weggelassen: { $name }.
house-build-passed = Übergangen habe ich { $words }.
house-build-so-far = „{ $name }“ hat bisher { $count } { $count ->
        [one] Raum
       *[other] Räume
    }.
house-build-room-taken = Ein anderer Raum heißt schon „{ $name }“.
house-build-no-room = Das Haus hat keinen Raum namens „{ $name }“.
house-build-which = Das kann { $rooms } sein. Sag es noch einmal mit dem ganzen Namen.
house-build-unplaced = Sag, von welchem Raum es abgeht, etwa „der Flur führt ins Büro“.
house-build-mend-which = Sag es noch einmal mit dem Namen des Raums.
house-build-no-door = So eine Tür gibt es nicht.
house-build-cut-off = Dann führt kein Weg mehr in { FORM($rooms, "acc") }. Nenn erst eine andere Tür, oder entferne den Raum.
house-build-full = Ein Haus hat höchstens { $most } Räume.
house-build-own-door = In dem Raum stehen wir gerade. Für einen zweiten sag „noch ein“ davor.
house-build-too-small = Ein Haus braucht mindestens zwei Räume.
house-build-abandon = Aufhören und das Haus „{ $name }“ verwerfen? 1 ja, 2 nein. Oder sag „Pause“, dann bleibt es für später.
house-build-abandoned = Es wurde kein Haus gebaut.
house-edit-abandon = Aufhören und die Änderungen an „{ $name }“ verwerfen? 1 ja, 2 nein. Oder sag „Pause“, dann bleiben sie für später.
house-edit-abandoned = Das Haus bleibt, wie es war.
house-build-done = { $name } ist fertig. Mit „meine Häuser“ findest du es wieder. Gleich darin spielen?
house-build-unkept = Es hält nur so lange wie eine Runde darin. Gleich darin spielen?
house-choice-none = keine
house-choice-done = fertig
house-choice-undo = rückgängig
house-choice-new = neues Haus
house-spare-name = { $number ->
        [1] Zuhause
       *[other] Zuhause { $number }
    }
