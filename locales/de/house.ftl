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
house-plan-more = { $first }; { $rest }
house-storey = { $storey ->
        [0] im Erdgeschoss
        [1] oben
       *[other] im Stockwerk { $storey }
    }
house-storey-below = { $storey ->
        [1] im Untergeschoss
       *[other] im Untergeschoss { $storey }
    }

house-fault = { $file }, Zeile { $line }: { $cause }
house-fault-not-unicode = Das ist kein Unicode. Speichere die Datei als UTF-8.
house-fault-syntax = Das ist kein TOML. Fehlt ein Anführungszeichen, ein Komma oder eine Klammer?
house-fault-curly-quotes = Die Anführungszeichen sind typografisch. Ersetze sie durch gerade.
house-fault-odd-space = Hier steht ein geschütztes Leerzeichen oder ein altes Mac-Zeilenende. Speichere als reinen Text mit gewöhnlichen Zeichen.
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
house-list = Häuser: { $houses }. Welches? Dein eigenes baust du mit „neues Haus“.
house-unknown = Es gibt kein Haus namens „{ $name }“.
house-unranked = Ein selbst gewähltes Haus zählt nicht für Rekorde.

house-build-name = Bauen wir ein Haus. Wie soll es heißen?
house-build-name-taken = Du hast schon ein Haus namens „{ $name }“.
house-build-first = Du kommst zur Haustür herein. In welchem Raum stehst du?
house-build-how = Nenn die Räume, wie du willst: Küche, Adas Zimmer oder Flur oben. Sag rückgängig, wenn du dich vertust, und am Ende fertig.
house-build-doors = { $room }. { $count ->
        [0] In welche Räume geht es von hier?
       *[other] Grenzt schon an { FORM($rooms, "acc") }. An welche Räume noch? Oder sag keine.
    }
house-build-kind = Was für ein Raum ist „{ $name }“ am ehesten? Etwa ein Schlafzimmer oder ein Büro.
house-build-kinds = Die Raumarten sind: { $kinds }.
house-build-added = Notiert: { $rooms }.
house-build-dropped = Diesen Raum lasse ich weg.
house-build-full = Ein Haus hat höchstens { $most } Räume.
house-build-own-door = In dem Raum stehen wir gerade. Ein zweiter braucht einen eigenen Namen.
house-build-too-small = Ein Haus braucht mindestens zwei Räume.
house-build-abandon = Aufhören und das Haus „{ $name }“ verwerfen? 1 ja, 2 nein. Oder sag „Pause“, dann bleibt es für später.
house-build-abandoned = Es wurde kein Haus gebaut.
house-build-done = { $name } ist fertig. Mit „meine Häuser“ findest du es wieder. Gleich darin spielen?
house-build-unkept = Es hält nur so lange wie eine Runde darin. Gleich darin spielen?
house-choice-none = keine
house-choice-done = fertig
house-choice-undo = rückgängig
