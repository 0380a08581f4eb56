### Deutsch. Von einem Sprachmodell geschrieben (model-written).

shoe-title = Such den Schuh
shoe-blurb = eine gemütliche Suche mit Hund
shoe-mode-clues = Spürnase
shoe-mode-classic = Klassisch
shoe-mode-ask = Verhör
shoe-score = { $score ->
        [one] eine Sekunde
       *[other] { $score } Sekunden
    }
shoe-progress = { $seconds ->
        [one] nach einer Sekunde
       *[other] nach { $seconds } Sekunden
    }
shoe-option-dog = welcher Hund im Haus wohnt
shoe-option-clock = ob die Uhr nur Aktionen zählt oder auch echte Sekunden

shoe-intro = Du bist spät dran, hast nur einen Schuh an, und { $dog } guckt viel zu unschuldig. Such den Schuh!
    .or1 = Schlüssel, Jacke, linker Schuh. Rechter Schuh? Irgendwo im Haus hört { $dog } auf zu kauen. Such den Schuh!
    .or2 = Du musst los, und dir fehlt ein Schuh. { $dog } wurde am Tatort gesehen. Such den Schuh!
    .brief = Such den Schuh!
shoe-intro-rules = Nur was du tust, kostet Zeit, also hör in Ruhe zu. Für Streicheln und weggeräumtes Spielzeug gibt es Herzen. Die sparen Sekunden{ $clues ->
        [yes] , und jedes zweite bringt einen Hinweis.
       *[no] .
    }

shoe-choice-search = den Schuh suchen
shoe-choice-pet = { $dog } streicheln
shoe-choice-take = { FORM($toy, "acc") } aufheben
shoe-choice-bin = { FORM($toy, "acc") } wegräumen
shoe-choice-bin-both = beides wegräumen
shoe-exits = Ausgänge: { $exits }.

shoe-here = { $room }.
shoe-trip = Du hüpfst { FORM($rooms, "via") }{ $stairs ->
        [up] { " " }nach oben.
        [down] { " " }nach unten.
       *[none] .
    }
shoe-stairs = { $up ->
        [yes] Die Treppe rauf: klack, tapp, klack, tapp.
       *[no] Die Treppe runter: tapp, klack, tapp, klack.
    }
    .or1 = { $up ->
        [yes] Du steigst die Treppe hinauf.
       *[no] Du polterst die Treppe hinunter.
    }
shoe-spots = Du könntest { $spots } suchen.
shoe-searched-here = Schon durchsucht.
shoe-ruled-out = Laut den Hinweisen ist er hier nicht.
shoe-toy-here = Auf dem Boden liegt { FORM($toy, "a") }.
    .or1 = { FORM($toy, "a") } liegt auf der Lauer.
    .or2 = Mitten im Weg liegt { FORM($toy, "a") }.
    .brief = Hier liegt { FORM($toy, "a") }.
shoe-toy-warning = Besser aufheben, sonst trittst du drauf.
shoe-threat = Nur ein Spielzeug am Boden, über das du stolpern könntest: { $toy }.
shoe-no-threat = Hier gibt es nicht mal etwas zum Stolpern.
shoe-bin-here = Hier steht eine Spielzeugkiste.
    .brief = Kiste hier.
shoe-nearest-bin = Die nächste Kiste steht { FORM($room, "in") }.
shoe-dog-here = { $dog } ist da und wedelt mit dem ganzen Hund.
    .or1 = { $dog } trabt herein und möchte helfen.
    .or2 = { $dog } ist da, mit den Pfoten nach oben.
    .or3 = { $dog } war zuerst hier und tut ganz unauffällig.
    .or4 = Eine kalte Nase stupst deine Hand an: { $dog }.
    .or5 = { $dog } schlittert herein und bremst beinahe rechtzeitig.
    .or6 = { $dog } setzt sich auf deine Socke.
    .or7 = { $dog } ist da und meidet jeden Blickkontakt.
    .or8 = { $dog } begrüßt dich wie nach Jahren auf See.
    .or9 = Klopf, klopf, klopf: { $dog }s Schwanz.
    .brief = { $dog } ist da.
shoe-dog-content = { $dog } ist da und strahlt.

shoe-missed = { $spot }: { FORM($spot, "miss") }
    .brief = Nicht { $spot }.
shoe-missed-named = Drin, drauf, drunter und dahinter: { FORM($spot, "miss") }
    .brief = Da nicht.
shoe-search-all = Mit „alles durchsuchen“ schaffst du den ganzen Raum auf einmal.
shoe-look-again = { $left ->
        [one] Ein Versteck noch. Weitersuchen?
       *[other] Weitersuchen?
    }
    .brief = Weiter?
shoe-room-done = Kein Schuh in diesem Raum.
    .or1 = Hier bist du fertig.
    .or2 = Dieser Raum ist unschuldig.
    .brief = Raum fertig.
shoe-found = { $spot }: dein Schuh! Nur ein bisschen feucht.
    .or1 = { $spot }: der Schuh! { $dog } ist fassungslos, ehrlich.
    .or2 = { $spot }: dein Schuh, mit einem Keks für später darin!
    .brief = { $spot }: dein Schuh!
shoe-hands-first = Zum Zubinden brauchst du beide Hände, also räum erst das Spielzeug weg.
shoe-stumbled = Quietsch! Du trittst auf { FORM($toy, "acc") }: { $seconds } Sekunden verloren.
    .or1 = Au! { FORM($toy, "the") } erwischt den Fuß ohne Schuh: { $seconds } Sekunden verloren.
    .or2 = Du drehst eine Pirouette über { FORM($toy, "acc") }: { $seconds } Sekunden verloren.
    .brief = Gestolpert: { $seconds } Sekunden.
shoe-stumbled-often = Du stolperst { $times ->
        [2] zweimal
       *[other] { $times } Mal
    } über Spielzeug: { $seconds } Sekunden verloren.
    .brief = Mehrmals gestolpert: { $seconds } Sekunden.

shoe-petted = Du findest die Stelle hinter { $dog }s Ohr. Ein Hinterbein fängt an zu radeln.
    .or1 = { $dog } zerfließt zu einer Pfütze mit Pfoten.
    .or2 = { $dog } lehnt sich mit { FORM($dog, "his") } ganzen Seele an dich.
    .or3 = Du fragst, wer denn { FORM($dog, "boy") } ist. { $dog } hat da einen Verdacht.
    .or4 = { $dog } dreht sich auf den Rücken. Der Bauch wird gekrault, das ist Vorschrift.
    .or5 = { $dog } seufzt wie ein altes Sofa und leckt dir die Hand.
    .or6 = { $dog } gibt ein Pfötchen, dann das andere, und fällt um.
    .or7 = Du kraulst { $dog } unterm Kinn. Alles ist verziehen, beiderseits.
    .brief = { $dog } wedelt.
shoe-petted-again = { $dog } nimmt gern mehr, aber pro Besuch gibt es nur ein Herz.
    .or1 = Noch mehr? { $dog } ist dafür. Das nächste Herz gibt es in einem anderen Raum.
shoe-other-name = { $called } ist heute nicht da, aber { $dog } hört auf alles, was lieb klingt.
shoe-took = Du hebst { FORM($toy, "acc") } auf.
    .or1 = Du hebst { FORM($toy, "acc") } auf. Gut durchgespeichelt.
    .or2 = Du nimmst { FORM($toy, "acc") } an der trockensten Stelle.
    .brief = { $toy } aufgehoben.
shoe-binned = { FORM($toy, "the") } kommt in die Kiste.
    .or1 = { FORM($toy, "the") } landet in der Kiste. Vorläufig.
    .or2 = Du versenkst { FORM($toy, "acc") } in der Kiste. Volltreffer.
    .brief = Weggeräumt.
shoe-binned-both = Beides kommt in die Kiste.
shoe-hearts = { $hearts ->
        [one] Dein erstes Herz!
       *[other] { $new ->
            [one] Ein Herz! Macht { $hearts } Herzen.
           *[other] Zwei Herzen! Macht { $hearts } insgesamt.
        }
    }
    .brief = { $hearts ->
        [one] Ein Herz.
       *[other] { $hearts } Herzen.
    }

shoe-clue-given = { $dog } kann nichts für sich behalten.
    .or1 = Bei so viel Liebe wird { $dog } schwach.
    .or2 = { $dog } gesteht, pantomimisch.
shoe-clue-upstairs = Hinweis: Der Schuh ist { $present ->
        [yes] oben.
       *[no] im Erdgeschoss.
    }
shoe-clue-water = Hinweis: Wo der Schuh ist, gibt es { $present ->
        [yes] fließendes Wasser.
       *[no] kein fließendes Wasser.
    }
shoe-clue-daylight = Hinweis: Wo der Schuh ist, gibt es { $present ->
        [yes] Tageslicht.
       *[no] kein Tageslicht.
    }
shoe-clue-carpet = Hinweis: Wo der Schuh ist, liegt { $present ->
        [yes] Teppichboden.
       *[no] kein Teppichboden.
    }
shoe-clue-tile = Hinweis: Wo der Schuh ist, liegen { $present ->
        [yes] Fliesen.
       *[no] keine Fliesen.
    }
shoe-clue-wood = Hinweis: Wo der Schuh liegt, ist der Boden { $present ->
        [yes] aus Holz.
       *[no] nicht aus Holz.
    }
shoe-clue-stone = Hinweis: Wo der Schuh liegt, ist der Boden { $present ->
        [yes] aus Stein.
       *[no] nicht aus Stein.
    }
shoe-clue-soap = Hinweis: Wo der Schuh ist, riecht es { $present ->
        [yes] nach Seife.
       *[no] nicht nach Seife.
    }
shoe-clue-food = Hinweis: Wo der Schuh ist, riecht es { $present ->
        [yes] nach Essen.
       *[no] nicht nach Essen.
    }
shoe-clue-flowers = Hinweis: Wo der Schuh ist, riecht es { $present ->
        [yes] nach Blumen.
       *[no] nicht nach Blumen.
    }
shoe-clue-cedar = Hinweis: Wo der Schuh ist, riecht es { $present ->
        [yes] nach Zeder.
       *[no] nicht nach Zeder.
    }
shoe-rooms-fit = { $count } Räume passen noch.
shoe-rooms-possible = { $count ->
        [one] Er muss { FORM($rooms, "in") } sein.
       *[other] Bleiben noch { FORM($rooms, "the") }.
    }
shoe-next-clue = { $hearts ->
        [one] Noch ein Herz
       *[other] Noch { $hearts } Herzen
    }, dann gibt dir { $dog } einen Hinweis.
shoe-no-clues = Im klassischen Modus verweigert { $dog } die Aussage.

shoe-won = Glückwunsch! Zwei Füße, zwei Schuhe, in { $seconds ->
        [one] einer Sekunde.
       *[other] { $seconds } Sekunden.
    }
shoe-won-hearts = { $hearts ->
        [one] Ein Herz spart { $off } Sekunden.
       *[other] { $hearts } Herzen zu je { $each } Sekunden sparen { $off } Sekunden.
    } Endzeit: { $final ->
        [one] eine Sekunde.
       *[other] { $final } Sekunden.
    }
shoe-farewell = { $found ->
        [yes] Wie schade, du hattest den Schuh doch schon!
       *[no] Wie schade!
    } { $dog } hatte ihn { FORM($room, "in") } versteckt, { $spot }. Komm bald wieder: Für den anderen hat { FORM($dog, "he") } auch schon Pläne.

shoe-already-here = Du bist schon { FORM($room, "in") }.
shoe-already-on-storey = Du bist schon { $up ->
        [yes] oben.
       *[no] im Erdgeschoss.
    }
shoe-no-way-back = Du warst noch nirgendwo anders.
shoe-no-compass = In diesem Haus geht es nach Räumen, nicht nach Kompass.
shoe-already-found = Den Schuh hast du. Bleibt nur das Spielzeug.
shoe-room-searched = Hier kennst du alle fünf Verstecke. Versuch es in einem anderen Raum.
shoe-spot-searched = { $spot } hast du schon gesucht.
shoe-elsewhere = Dafür musst du { FORM($room, "in") } sein.
shoe-go-there = Hingehen?
shoe-dog-away = { $dog } ist woanders und verdächtig still. Versuch es in einem anderen Raum.
shoe-dog-present = { $dog } ist direkt bei dir.
shoe-no-toy = Hier liegt kein Spielzeug herum.
shoe-no-such-toy = Hier liegt kein { $toy }.
shoe-already-carrying = Du hast { FORM($toy, "acc") } schon.
shoe-hands-full = Zwei Hände, zwei Spielzeuge: Mehr geht nicht.
shoe-not-carrying = Du hast { FORM($toy, "none") } dabei.
shoe-hands-empty = Deine Hände sind leer.
shoe-no-bin = Spielzeug gehört in eine Kiste, und hier steht keine.

shoe-status = { $room }, { $seconds ->
        [one] eine Sekunde
       *[other] { $seconds } Sekunden
    }, { $hearts ->
        [0] keine Herzen.
        [one] ein Herz.
       *[other] { $hearts } Herzen.
    }
shoe-carrying = Du trägst { FORM($toys, "a-acc") }.
shoe-carrying-pair = Du trägst { FORM($toy, "two") }.
shoe-goal = { $found ->
        [yes] Du hast den Schuh. Leg das Spielzeug in eine Kiste, dann hast du gewonnen.
       *[no] Finde deinen Schuh in möglichst wenigen Sekunden, und hab am Ende kein Spielzeug in der Hand. Suchen kostet 2 Sekunden, Gehen 3, und jedes Herz spart 2 Sekunden.
    }
shoe-help = { $found ->
        [yes] Geh in einen Raum mit Spielzeugkiste und sag „alles wegräumen“.
       *[no] Sag „suchen“, oder nenne einen Raum, um hinzugehen. Auskunft geben „Status“, „Hinweise“, „Zimmerliste“, „Spielsachen“ und „Karte“.
    }
shoe-hint = { $clues ->
        [yes] Erst die Herzen, dann die Suche: Streichle { $dog } bei jeder Begegnung, und die Hinweise grenzen es ein.
       *[no] Durchsuche jeden Raum ganz, bevor du gehst, und heb vor dem Suchen das Spielzeug auf.
    }
shoe-hint-nearest = { $here ->
        [yes] Er könnte genau hier sein.
       *[no] Der nächste Ort, der infrage kommt, ist { FORM($room, "the") }.
    }
shoe-hint-answer = Ich würde die { $number } nehmen: { $label }. Soll ich?
shoe-rooms-done = { $count ->
        [0] Du hast noch keinen Raum ganz durchsucht.
       *[other] Ganz durchsucht hast du bisher nur { FORM($rooms, "acc") }.
    }
shoe-rooms-open = Noch zu durchsuchen: { $rooms }.
shoe-trail-searched = Durchsucht: { $rooms }.
shoe-trail-open = Betreten, aber nicht fertig durchsucht: { $rooms }.
shoe-rooms-with = { FORM($rooms, "the") }.
shoe-been = Du warst schon { FORM($room, "in") }{ $looks ->
        [0] , hast dort aber nicht gesucht.
       *[other] { " " }und hast { $looks } von 5 Stellen geprüft.
    }
shoe-not-been = Du warst noch nicht { FORM($room, "in") }.
shoe-toy-in = { FORM($toy, "a-acc") } { FORM($room, "in") }
shoe-toys-seen = { $count ->
        [0] Du weißt von keinem herumliegenden Spielzeug.
       *[other] Gesehen hast du { $toys }.
    }
shoe-way = { $doors ->
        [one] { FORM($room, "the") } ist gleich nebenan.
       *[other] { FORM($room, "the") } ist { $doors } Räume entfernt. Geh zuerst { FORM($next, "via") }.
    }
shoe-between = { $doors ->
        [one] { FORM($room, "the") } und { FORM($other, "the") } liegen nebeneinander.
       *[other] { FORM($room, "the") } und { FORM($other, "the") } liegen { $doors } Räume auseinander.
    }
shoe-spot-promising = { $spot } wäre Platz für einen Schuh. Nachsehen?
shoe-map-here = Du bist { FORM($room, "in") }.
shoe-map-downstairs = In der Diele ist die Treppe, und es geht zu Garage, Hauseingang und Wohnzimmer. Vom Wohnzimmer gehen Gästeklo, Küche, Esszimmer und Terrasse ab. Der Garten verbindet Terrasse und Hauseingang.
shoe-map-upstairs = Im Flur ist die Treppe, und es geht zu Gästezimmer, Familienbad, Waschküche, Wäschekammer, Elternschlafzimmer und deinem Zimmer. Deins hat eine Kleiderkammer, das der Eltern eine Ankleide und das Elternbad.

shoe-term-heart = Streicheln bringt ein Herz, ein Spielzeug in der Kiste auch. Jedes zieht 2 Sekunden ab.
shoe-term-stumble = Liegt ein Spielzeug herum, stolperst du etwa bei jeder vierten Aktion und verlierst 3 Sekunden. Aufheben ist sicher.
shoe-term-par = Es gibt keine Vorgabe, nur deine Bestzeit. Der Hund zählt nicht mit.
shoe-about-bailey = Bailey ist ein goldener, zotteliger Optimist. An seiner Lefze hängt ein Stück Schnürsenkel.
shoe-about-kahlua = Kahlua ist kaffeebraun und schlau. Sie hat die Ruhe einer Hündin mit Alibi.
shoe-about-chew-toy = Das war mal ein Gummi-Igel. Er hat viel durchgemacht.
shoe-about-rope = Zwei Knoten, eine nasse Mitte und eine lange Siegesserie.
shoe-about-ball = Ein Tennisball, kahl geliebt.
shoe-about-shoe = { $found ->
        [yes] Etwas angekaut, aber deiner.
       *[no] Wie der, den du anhast, nur weg. Sag „suchen“.
    }

shoe-quip-call = Du rufst. Der Hund nimmt es als Anregung und trifft dich lieber unterwegs.
shoe-quip-throw = Mit Apportieren hat das alles angefangen. Spielzeug gehört in die Kiste.
shoe-quip-feed = Der Hund hat schon gefressen. Möglicherweise Schnürsenkel.
shoe-quip-follow = Du folgst dem Hund, der dir folgt. Das ergibt einen kleinen Kreis.
shoe-quip-hedgehog = Der Hund betrachtet die Zimmerdecke und möchte einen Anwalt sprechen.
shoe-quip-trick = Der Hund kann das und hebt es sich für besondere Anlässe auf.
    .or1 = Der Hund denkt darüber nach und gähnt.
shoe-quip-give = Der Hund würde es nur verstecken. Spielzeug gehört in die Kiste.
shoe-quip-timer = Du brauchst keinen Wecker. Du bist schon zu spät.
shoe-quip-ask = Der Hund äußert sich nicht zu laufenden Ermittlungen. Versuch es mit Streicheln.
shoe-quip-scold = Du willst streng sein. Aber diese Ohren. Es geht nicht.
shoe-quip-smell = Vor allem riecht es nach Hund. Die feineren Noten bekommst du mit „umsehen“.
shoe-quip-listen = Irgendwo wird auf etwas herumgekaut.
shoe-quip-open = Hier ist nie eine Tür zu. Nenne einen Raum, um hinzugehen, oder sag „suchen“.
shoe-quip-wear = Einen Schuh hast du schon an. Der andere ist das Problem.
shoe-quip-sit = Wenn du dich setzt, setzt sich der Hund auf dich, und der Tag ist gelaufen.

shoe-offer = Machst du das?
shoe-foresee-walk = { $timed ->
        [yes] { FORM($room, "the") } ist { $seconds } Sekunden entfernt.
       *[no] { FORM($room, "acc") } zu erreichen kostet nur die Zeit, die du brauchst.
    }
shoe-foresee-search = { $looks ->
        [one] Einmal nachsehen dauert
       *[other] Der ganze Raum dauert höchstens
    } { $seconds } Sekunden.
shoe-foresee-look = { $spot } nachzusehen dauert { $seconds } Sekunden.
shoe-foresee-in-vain = Laut den Hinweisen ist er nicht hier.
shoe-foresee-take = Das kostet keine Zeit, und es ist eine Stolperfalle weniger.
shoe-foresee-hearts = Das kostet keine Zeit und bringt { $count ->
        [one] ein Herz.
       *[other] { $count } Herzen.
    }
shoe-foresee-stumble = Du könntest auf { FORM($toy, "acc") } treten und { $seconds } Sekunden verlieren.
shoe-foresee-idle = Es würde nichts passieren. Der Schuh hat mehr Geduld als du.

shoe-glance-hearts = { $count ->
        [one] { $count } Herz
       *[other] { $count } Herzen
    }
shoe-glance-toys = { $count ->
        [one] { $count } Spielzeug
       *[other] { $count } Spielzeuge
    } dabei

shoe-clues-lesson-1 = Der Hund ist da, und das geht vor. Sag „streichle den Hund“, oder einfach eine 2.
shoe-clues-lesson-2 = Herzen sparen dir Sekunden. Über Spielzeug am Boden stolperst du, also sag „nimm den Ball“.
shoe-clues-lesson-3 = Spielzeug gehört in die Kiste. Um irgendwohin zu gehen, nenne den Raum: Sag „Terrasse“.
shoe-clues-lesson-4 = Sag jetzt „leg den Ball in die Kiste“, oder eine 4.
shoe-clues-lesson-5 = Jedes zweite Herz bringt einen Hinweis, und dieser würde dich nach oben schicken. Erst eine Probe: Jeder Raum hat fünf Verstecke. Sag „suchen“.
shoe-clues-lesson-6 = Kein Schuh, ganz wie der Hinweis sagte. Im echten Spiel folgst du den Hinweisen und suchst, bis er auftaucht. Fragen kostet nie etwas: Sag „Status“.

# .his steht im Dativ vor einem weiblichen Wort.
shoe-dog-bailey = Bailey
    .he = er
    .his = seiner
    .boy = ein feiner Junge
shoe-dog-kahlua = Kahlua
    .he = sie
    .his = ihrer
    .boy = ein feines Mädchen

# .a und .the stehen im Nominativ; .a-acc, .acc und .none im Akkusativ.
shoe-toy-chew-toy = Kauspielzeug
    .a = ein Kauspielzeug
    .a-acc = ein Kauspielzeug
    .the = das Kauspielzeug
    .acc = das Kauspielzeug
    .none = kein Kauspielzeug
    .two = zwei Kauspielzeuge
shoe-toy-rope = Seil
    .a = ein Seil
    .a-acc = ein Seil
    .the = das Seil
    .acc = das Seil
    .none = kein Seil
    .two = zwei Seile
shoe-toy-ball = Ball
    .a = ein Ball
    .a-acc = einen Ball
    .the = der Ball
    .acc = den Ball
    .none = keinen Ball
    .two = zwei Bälle

# Räume: .the steht im Nominativ, .acc im Akkusativ, und .via sagt, wie man hindurchkommt.
shoe-room-garage = Garage
    .the = die Garage
    .acc = die Garage
    .in = in der Garage
    .via = durch die Garage
    .near = bei der Garage
shoe-about-garage = Kalter Steinboden, eine nackte Glühbirne und alles, was du mal reparieren wolltest.
shoe-spot-car = unter dem Auto
    .miss = ein Ölfleck in der Form von Sylt.
shoe-spot-workbench = auf der Werkbank
    .miss = neun Schrauben, keine wie die andere.
shoe-spot-paint-cans = hinter den Farbeimern
    .miss = vier Sorten Beinahe-Weiß.
shoe-spot-bicycle = im Fahrradkorb
    .miss = eine Spinne mit älteren Rechten.
shoe-spot-lawnmower = hinter dem Rasenmäher
    .miss = der halbe Rasen vom letzten Sommer.

shoe-room-covered-entry = Hauseingang
    .the = der Hauseingang
    .acc = den Hauseingang
    .in = am Hauseingang
    .via = durch den Hauseingang
    .near = beim Hauseingang
shoe-about-covered-entry = Tageslicht fällt unters Vordach auf die Steinstufe, und vom Spalier duften die Blumen.
shoe-spot-doormat = unter der Fußmatte
    .miss = der Ersatzschlüssel. Da kommt keiner drauf.
shoe-spot-flowerpot = im Blumentopf
    .miss = eine Geranie, die nichts zu verbergen hat.
shoe-spot-parcels = hinter den Paketen
    .miss = noch mehr Pakete. Alle für die Nachbarn.
shoe-spot-swing = unter der Schaukel
    .miss = eine Schnecke, die besser in der Zeit liegt als du.
shoe-spot-mailbox = im Briefkasten
    .miss = ein Schuhkatalog. Wie gemein.

shoe-room-foyer = Diele
    .the = die Diele
    .acc = die Diele
    .in = in der Diele
    .via = durch die Diele
    .near = bei der Diele
shoe-about-foyer = Tageslicht durchs Oberlicht, ein knarrender Holzboden und die Treppe nach oben.
shoe-spot-shoe-rack = auf dem Schuhregal
    .miss = natürlich nicht.
shoe-spot-umbrella-stand = im Schirmständer
    .miss = zwei Schirme und ein ausgezeichneter Stock.
shoe-spot-coats = hinter den Mänteln
    .miss = ein Fäustling, der auch auf jemanden wartet.
shoe-spot-clock = in der Standuhr
    .miss = ein Pendel, das dich tadelnd antickt.
shoe-spot-bench = unter der Bank
    .miss = genug Fell für einen zweiten Hund.

shoe-room-powder-room = Gästeklo
    .the = das Gästeklo
    .acc = das Gästeklo
    .in = im Gästeklo
    .via = durch das Gästeklo
    .near = beim Gästeklo
shoe-about-powder-room = Winzig, gefliest und fensterlos. Wasser tropft, und es riecht nach der Seife, die nur für Besuch ist.
shoe-spot-basin = im Waschbecken
    .miss = eine Muschelseife, nie benutzt.
shoe-spot-toilet = hinter der Kloschüssel
    .miss = nichts, zum Glück.
shoe-spot-magazines = unter den Zeitschriften
    .miss = ein Kreuzworträtsel, aufgegeben bei drei waagerecht.
shoe-spot-fern = hinter dem Farn
    .miss = die Erkenntnis, dass er aus Plastik ist.
shoe-spot-paper-rolls = zwischen den Klorollen
    .miss = Konfetti. Da hatte jemand Spaß.

shoe-room-living-room = Wohnzimmer
    .the = das Wohnzimmer
    .acc = das Wohnzimmer
    .in = im Wohnzimmer
    .via = durch das Wohnzimmer
    .near = beim Wohnzimmer
shoe-about-living-room = Tageslicht fällt über den Holzboden auf ein Sofa, auf das der Hund nicht darf. Es ist noch warm.
shoe-spot-sofa = unter dem Sofa
    .miss = die Fernbedienung! Die hast du gestern gesucht.
shoe-spot-armchair = hinter dem Sessel
    .miss = drei Münzen und eine betagte Salzstange.
shoe-spot-piano = im Klavier
    .miss = ein Hundekuchen in B-Dur.
shoe-spot-television = hinter dem Fernseher
    .miss = Kabel. Sie vermehren sich.
shoe-spot-fireplace = im Kamin
    .miss = Ruß und ein perfekter Pfotenabdruck.

shoe-room-dining-room = Esszimmer
    .the = das Esszimmer
    .acc = das Esszimmer
    .in = im Esszimmer
    .via = durch das Esszimmer
    .near = beim Esszimmer
shoe-about-dining-room = Ein langer Tisch auf Holzboden, in gesittetem Tageslicht. Es riecht noch nach dem Essen vom Sonntag.
shoe-spot-table = unter dem Tisch
    .miss = kein Krümel. Der Hund arbeitet gründlich.
shoe-spot-sideboard = in der Anrichte
    .miss = das gute Geschirr. Es wartet noch auf den Staatsbesuch.
shoe-spot-chairs = zwischen den Stühlen
    .miss = ein Rosenkohl, den nicht mal der Hund wollte.
shoe-spot-fruit-bowl = in der Obstschale
    .miss = eine Banane. Die Form stimmt fast.
shoe-spot-drinks-cart = auf dem Servierwagen
    .miss = Kaffeelikör. Weder verwandt noch verschwägert.

shoe-room-kitchen = Küche
    .the = die Küche
    .acc = die Küche
    .in = in der Küche
    .via = durch die Küche
    .near = bei der Küche
shoe-about-kitchen = Tageslicht auf den Fliesen, Wasser läuft in die Spüle, und es riecht nach Essen. Der Hauptsitz des Hundes.
shoe-spot-fridge = hinter dem Kühlschrank
    .miss = ein Magnet und ein gemaltes Pferd. Vermutlich ein Pferd.
shoe-spot-oven = im Backofen
    .miss = kein Schuh, und das ist auch besser so.
shoe-spot-dishwasher = in der Spülmaschine
    .miss = Teller, vorgeleckt.
shoe-spot-pantry = im Vorratsschrank
    .miss = elf Sorten Nudeln.
shoe-spot-dog-bowl = unter dem Napf
    .miss = ein Bröckchen für schlechte Zeiten.

shoe-room-covered-terrace = Terrasse
    .the = die Terrasse
    .acc = die Terrasse
    .in = auf der Terrasse
    .via = über die Terrasse
    .near = bei der Terrasse
shoe-about-covered-terrace = Warmer Stein, gestreiftes Tageslicht unterm Dach und der Essensduft vergangener Grillabende.
shoe-spot-barbecue = im Grill
    .miss = eine Bratwurst aus der Bronzezeit.
shoe-spot-hammock = in der Hängematte
    .miss = ein Nickerchen, das nach dir ruft. Bleib stark.
shoe-spot-deckchair = unter dem Liegestuhl
    .miss = ein Krimi, vom Regen aufgequollen.
shoe-spot-cooler = in der Kühlbox
    .miss = eine warme Limo.
shoe-spot-planter = hinter dem Pflanzkübel
    .miss = Minze, die den Einmarsch plant.

shoe-room-garden = Garten
    .the = der Garten
    .acc = den Garten
    .in = im Garten
    .via = durch den Garten
    .near = beim Garten
shoe-about-garden = Helles Tageslicht, Wasser plätschert im Brunnen, Blumen duften. Das nasse Gras durchweicht deine Socke.
shoe-spot-roses = zwischen den Rosen
    .miss = vorwiegend Dornen.
shoe-spot-doghouse = in der Hundehütte
    .miss = fünf Socken und dein alter Reisepass.
shoe-spot-wheelbarrow = unter der Schubkarre
    .miss = eine Kröte, die um Einhaltung der Mittagsruhe bittet.
shoe-spot-fountain = im Brunnen
    .miss = die Wünsche anderer Leute.
shoe-spot-hole = im frisch gebuddelten Loch
    .miss = nur Loch. Aber saubere Arbeit.

shoe-room-hallway = Flur
    .the = der Flur
    .acc = den Flur
    .in = im Flur
    .via = durch den Flur
    .near = beim Flur
shoe-about-hallway = Eine lange, fensterlose Gerade mit Holzboden und Türen ringsum. Die Rennstrecke des Hundes.
shoe-spot-runner = unter dem Läufer
    .miss = alles, was je daruntergekehrt wurde.
shoe-spot-bookcase = hinter dem Bücherregal
    .miss = ein Ratgeber zur Hundeerziehung, zerkaut.
shoe-spot-radiator = hinter der Heizung
    .miss = eine Socke, gut durch.
shoe-spot-vacuum = hinter dem Staubsauger
    .miss = nichts. Das würde der Hund nie wagen.
shoe-spot-portrait = hinter Omas Porträt
    .miss = kein Tresor, kein Schuh. Oma guckt streng.

shoe-room-master-bedroom = Elternschlafzimmer
    .the = das Elternschlafzimmer
    .acc = das Elternschlafzimmer
    .in = im Elternschlafzimmer
    .via = durch das Elternschlafzimmer
    .plan = Schlafzimmer
    .near = beim Elternschlafzimmer
shoe-about-master-bedroom = Flauschiger Teppich, weiches Tageslicht und ein riesiges Bett mit einer Kuhle in Hundeform.
shoe-spot-big-bed = unter dem Doppelbett
    .miss = Wollmäuse, eine ganze Sippe.
shoe-spot-pillows = zwischen den Kissen
    .miss = Kissen, und darunter Kissen.
shoe-spot-dresser = in der Kommode
    .miss = Geburtstagsgeschenke. Du hast nichts gesehen.
shoe-spot-nightstand = hinter dem Nachttisch
    .miss = drei verschollene Lesebrillen.
shoe-spot-curtains = hinter den Vorhängen
    .miss = Nasenabdrücke in Hundehöhe.

shoe-room-master-closet = Ankleide
    .the = die Ankleide
    .acc = die Ankleide
    .in = in der Ankleide
    .via = durch die Ankleide
    .near = bei der Ankleide
shoe-about-master-closet = Begehbar, dunkel und mit Teppich ausgelegt. Es riecht nach Zeder und besonderen Anlässen.
shoe-spot-suits = hinter den Anzügen
    .miss = kein Zauberland, nur Raufaser.
shoe-spot-hatbox = in der Hutschachtel
    .miss = ein Hut. Einen Versuch war es wert.
shoe-spot-suitcase = im Koffer
    .miss = Sand aus einer schöneren Woche.
shoe-spot-boots = zwischen den Stiefeln
    .miss = Paare, lauter glückliche Paare.
shoe-spot-top-shelf = im obersten Fach
    .miss = nichts. Wie soll der Hund da auch hinkommen?

shoe-room-master-bathroom = Elternbad
    .the = das Elternbad
    .acc = das Elternbad
    .in = im Elternbad
    .via = durch das Elternbad
    .near = beim Elternbad
shoe-about-master-bathroom = Tageslicht hinter Milchglas, warme Fliesen, rieselndes Wasser und der Duft teurer Seife.
shoe-spot-bathtub = in der Badewanne
    .miss = Kratzspuren vom letzten Badetag.
shoe-spot-vanity = unter dem Waschtisch
    .miss = vierzig winzige Hotelshampoos.
shoe-spot-bathrobe = im Bademantel
    .miss = ein Hustenbonbon mit Pelz.
shoe-spot-scales = unter der Waage
    .miss = nichts, und du stellst dich auch nicht drauf.
shoe-spot-hamper = in der Wäschetonne
    .miss = Du tauchst wieder auf, ohne Schuh.

shoe-room-your-bedroom = dein Zimmer
    .the = dein Zimmer
    .acc = dein Zimmer
    .in = in deinem Zimmer
    .via = durch dein Zimmer
    .near = bei deinem Zimmer
shoe-about-your-bedroom = Tageslicht fällt auf etwas, worunter ziemlich sicher Teppich liegt. Das hat alles System.
shoe-spot-your-bed = unter deinem Bett
    .miss = das Monster. Es hat ihn auch nicht gesehen.
shoe-spot-desk = hinter dem Schreibtisch
    .miss = die Hausaufgaben. Der Hund war es also doch nicht.
shoe-spot-beanbag = unter dem Sitzsack
    .miss = entlaufene Kügelchen.
shoe-spot-backpack = in deinem Rucksack
    .miss = ein Pausenbrot, das bald laufen lernt.
shoe-spot-guitar = im Gitarrenkoffer
    .miss = eine Gitarre und ein schlechtes Gewissen.

shoe-room-your-closet = deine Kleiderkammer
    .the = deine Kleiderkammer
    .acc = deine Kleiderkammer
    .in = in deiner Kleiderkammer
    .via = durch deine Kleiderkammer
    .plan = Kleiderkammer
    .near = bei deiner Kleiderkammer
shoe-about-your-closet = Dunkel, mit Teppich, und begehbar, oder eher bekletterbar. Ganz unten riecht es nach Zeder.
shoe-spot-sweaters = unter den Pullovern
    .miss = der mit dem Rentier. Du deckst ihn wieder zu.
shoe-spot-socks = im Sockenhaufen
    .miss = zwölf Socken, alle alleinstehend.
shoe-spot-costumes = bei den Kostümen
    .miss = ein Piratenstiefel. Verlockend.
shoe-spot-board-games = hinter den Brettspielen
    .miss = ein rotes Männchen. Ärgere dich nicht.
shoe-spot-skates = hinter den Rollschuhen
    .miss = nichts, aber die sind jetzt Plan B.

shoe-room-guest-suite = Gästezimmer
    .the = das Gästezimmer
    .acc = das Gästezimmer
    .in = im Gästezimmer
    .via = durch das Gästezimmer
    .near = beim Gästezimmer
shoe-about-guest-suite = Makelloser Teppich, artiges Tageslicht und der Duft getrockneter Blumen. Hier hat sich noch nie jemand entspannt.
shoe-spot-guest-bed = unter dem Gästebett
    .miss = der Pantoffel vom Onkel. Er hatte also recht.
shoe-spot-wardrobe = im Schrank
    .miss = sieben leise klimpernde Bügel.
shoe-spot-rocking-chair = hinter dem Schaukelstuhl
    .miss = nichts. Aber warum schaukelt er?
shoe-spot-exercise-bike = hinter dem Heimtrainer
    .miss = die guten Vorsätze vom Januar.
shoe-spot-trunk = in der alten Truhe
    .miss = Liebesbriefe und, schlimmer, Fotos.

shoe-room-common-bathroom = Familienbad
    .the = das Familienbad
    .acc = das Familienbad
    .in = im Familienbad
    .via = durch das Familienbad
    .near = beim Familienbad
shoe-about-common-bathroom = Feuchte Fliesen, kein Fenster, Wasser gluckert in den Rohren, und es riecht nach Kaugummiseife.
shoe-spot-shower = in der Dusche
    .miss = sechs Flaschen, alle fast leer.
shoe-spot-bath-mat = unter der Badematte
    .miss = ein Schmatzen.
shoe-spot-cabinet = im Spiegelschrank
    .miss = Pflaster in jeder nutzlosen Größe.
shoe-spot-ducks = zwischen den Quietscheenten
    .miss = Sie rücken zusammen und halten dicht.
shoe-spot-step-stool = hinter dem Hocker
    .miss = der Deckel der Zahnpasta, endlich.

shoe-room-laundry-room = Waschküche
    .the = die Waschküche
    .acc = die Waschküche
    .in = in der Waschküche
    .via = durch die Waschküche
    .near = bei der Waschküche
shoe-about-laundry-room = Gefliest, fensterlos und warm. Wasser schwappt, und die Luft riecht nach Seife.
shoe-spot-washer = in der Waschmaschine
    .miss = ein Zehner. Klarer Fall von Geldwäsche.
shoe-spot-dryer = im Trockner
    .miss = Flusen in der Farbe des Hundes.
shoe-spot-basket = im Wäschekorb
    .miss = saubere Hemden, frisch platt gelegen.
shoe-spot-ironing-board = hinter dem Bügelbrett
    .miss = Es klappt dir kreischend entgegen.
shoe-spot-bucket = im Putzeimer
    .miss = ein Wischmopp, der sich als Hund ausgibt.

shoe-room-linen-closet = Wäschekammer
    .the = die Wäschekammer
    .acc = die Wäschekammer
    .in = in der Wäschekammer
    .via = durch die Wäschekammer
    .near = bei der Wäschekammer
shoe-about-linen-closet = Dunkel und gemütlich, mit Holzboden und Zedernduft. Du passt gerade so hinein.
shoe-spot-towels = zwischen den Handtüchern
    .miss = ein Lavendelsäckchen im Ruhestand.
shoe-spot-sheets = unter den Laken
    .miss = ein Spannbetttuch, im Zorn gefaltet.
shoe-spot-blankets = hinter den Wolldecken
    .miss = eine Motte beim Mittagessen.
shoe-spot-quilt = im Federbett
    .miss = ein Knochen, liebevoll zugedeckt.
shoe-spot-sewing-box = in der Nähdose
    .miss = Kekse. Ausnahmsweise wirklich Kekse.

shoe-room-bedroom = Schlafzimmer
    .the = das Schlafzimmer
    .acc = das Schlafzimmer
    .in = im Schlafzimmer
    .via = durch das Schlafzimmer
    .near = beim Schlafzimmer
shoe-about-bedroom = Teppich, Tageslicht und ein Bett, das jemand beinahe gemacht hätte.
shoe-spot-bunk = unter dem Stockbett
    .miss = eine Taschenlampe, die noch liest.
shoe-spot-pyjamas = in der Pyjamaschublade
    .miss = drei Oberteile, keine Hose.
shoe-spot-poster = hinter dem Poster
    .miss = der Grund für das Poster.
shoe-spot-windowsill = auf der Fensterbank
    .miss = ein Marienkäfer zwischen zwei Terminen.
shoe-spot-teddies = zwischen den Teddys
    .miss = Sie haben alles gesehen und schweigen.

shoe-room-nursery = Babyzimmer
    .the = das Babyzimmer
    .acc = das Babyzimmer
    .in = im Babyzimmer
    .via = durch das Babyzimmer
    .near = beim Babyzimmer
shoe-about-nursery = Weicher Teppich, sanftes Tageslicht, und es riecht nach Babyseife. Du schleichst aus Gewohnheit.
shoe-spot-crib = unter der Wiege
    .miss = elf untergetauchte Schnuller.
shoe-spot-changing-table = auf dem Wickeltisch
    .miss = nichts, und sei froh.
shoe-spot-blocks = zwischen den Bauklötzen
    .miss = Sie buchstabieren Wuff.
shoe-spot-pram = im Kinderwagen
    .miss = ein Babyschuh. Passt an deinen Daumen.
shoe-spot-rocking-horse = hinter dem Schaukelpferd
    .miss = Es kommt auch nicht voran.

shoe-room-playroom = Spielzimmer
    .the = das Spielzimmer
    .acc = das Spielzimmer
    .in = im Spielzimmer
    .via = durch das Spielzimmer
    .near = beim Spielzimmer
shoe-about-playroom = Tageslicht auf einem Holzboden, von dem ein Stückchen zu sehen ist.
shoe-spot-dollhouse = im Puppenhaus
    .miss = ein winziger Mensch mit nur einem Schuh.
shoe-spot-train-set = unter der Eisenbahn
    .miss = der Achtuhrzug, auch verspätet.
shoe-spot-puppets = hinter den Handpuppen
    .miss = ein Krokodil, das alles abstreitet.
shoe-spot-fort = in der Deckenburg
    .miss = Du kennst die Parole nicht.
shoe-spot-drum = auf der Trommel
    .miss = das Geschenk von jemandem, der weit weg wohnt.

shoe-room-family-room = Fernsehzimmer
    .the = das Fernsehzimmer
    .acc = das Fernsehzimmer
    .in = im Fernsehzimmer
    .via = durch das Fernsehzimmer
    .near = beim Fernsehzimmer
shoe-about-family-room = Abgetretener Teppich, Tageslicht durch die Jalousie, und es riecht nach Essen. Vor allem nach Popcorn.
shoe-spot-recliner = unter dem Fernsehsessel
    .miss = Popcorn aus der ersten Staffel.
shoe-spot-speakers = hinter den Boxen
    .miss = Staub, in Stereo.
shoe-spot-jigsaw = auf dem Puzzle
    .miss = Ein Teil fehlt. Das kennst du.
shoe-spot-fish-tank = hinter dem Aquarium
    .miss = Der einzige Zeuge hat es vergessen.
shoe-spot-footstool = im Polsterhocker
    .miss = Anleitungen für längst Entsorgtes.

shoe-room-study = Arbeitszimmer
    .the = das Arbeitszimmer
    .acc = das Arbeitszimmer
    .in = im Arbeitszimmer
    .via = durch das Arbeitszimmer
    .near = beim Arbeitszimmer
shoe-about-study = Tageslicht, Holzboden und die Stille aufgeschobener Arbeit.
shoe-spot-filing-cabinet = im Aktenschrank
    .miss = nichts unter S wie Schuh.
shoe-spot-printer = hinter dem Drucker
    .miss = Cyan ist alle. Er wollte es nur gesagt haben.
shoe-spot-swivel-chair = unter dem Drehstuhl
    .miss = nichts, aber eine Runde drehst du.
shoe-spot-wastebasket = im Papierkorb
    .miss = Kapitel eins, neunmal.
shoe-spot-bills = auf den Rechnungen
    .miss = die vom Tierarzt, wegen einer verschluckten Socke.

shoe-room-library = Bibliothek
    .the = die Bibliothek
    .acc = die Bibliothek
    .in = in der Bibliothek
    .via = durch die Bibliothek
    .near = bei der Bibliothek
shoe-about-library = Dicker Teppich, Bücher statt Fenster und ein gelehrter Geruch nach Staub.
shoe-spot-ladder = auf der Leiter
    .miss = beste Aussicht auf keinen Schuh.
shoe-spot-encyclopedias = hinter den Lexika
    .miss = alles andere.
shoe-spot-atlas = unter dem Atlas
    .miss = Italien. Gute Idee, falsche Größe.
shoe-spot-globe = im Globus
    .miss = Sherry. Die Erde ist also hohl.
shoe-spot-bust = hinter der Büste
    .miss = Sie hat weder Füße noch Mitleid.

shoe-room-pantry = Speisekammer
    .the = die Speisekammer
    .acc = die Speisekammer
    .in = in der Speisekammer
    .via = durch die Speisekammer
    .near = bei der Speisekammer
shoe-about-pantry = Kühler Stein, kein Fenster, und es riecht nach Essen. So stellt sich der Hund den Himmel vor.
shoe-spot-jars = hinter den Gläsern
    .miss = Marmelade, älter als du.
shoe-spot-flour = im Mehl
    .miss = der genaue Abdruck einer Nase.
shoe-spot-potatoes = zwischen den Kartoffeln
    .miss = so viele Augen, und nichts gesehen.
shoe-spot-biscuit-tin = auf der Keksdose
    .miss = Bissspuren. Drinnen Nähzeug.
shoe-spot-onions = unter den Zwiebeln
    .miss = nichts. Nein, du weinst nicht.

shoe-room-mudroom = Windfang
    .the = der Windfang
    .acc = den Windfang
    .in = im Windfang
    .via = durch den Windfang
    .near = beim Windfang
shoe-about-mudroom = Tageslicht auf den Fliesen und Pfotenspuren in beide Richtungen.
shoe-spot-wellies = in den Gummistiefeln
    .miss = etwas, das sich bewegt hat.
shoe-spot-raincoats = hinter den Regenjacken
    .miss = der Regen vom Dienstag.
shoe-spot-sledge = unter dem Schlitten
    .miss = große Hoffnungen und Rost.
shoe-spot-leashes = zwischen den Leinen
    .miss = Jetzt glaubt der Hund, es geht raus.
shoe-spot-fuse-box = auf dem Sicherungskasten
    .miss = eine Kerze, die mit allem rechnet.

shoe-room-conservatory = Wintergarten
    .the = der Wintergarten
    .acc = den Wintergarten
    .in = im Wintergarten
    .via = durch den Wintergarten
    .near = beim Wintergarten
shoe-about-conservatory = Tageslicht von allen Seiten, warme Fliesen, tropfendes Wasser und Blumenduft.
shoe-spot-palm = hinter der Palme
    .miss = kein Strand.
shoe-spot-watering-can = in der Gießkanne
    .miss = ein Frosch mit Mietvertrag.
shoe-spot-wicker-chair = unter dem Korbstuhl
    .miss = der Rest vom Korbstuhl.
shoe-spot-cacti = zwischen den Kakteen
    .miss = Reue.
shoe-spot-seed-trays = auf den Saatkisten
    .miss = Die Schildchen gedeihen prächtig.

shoe-room-workshop = Werkstatt
    .the = die Werkstatt
    .acc = die Werkstatt
    .in = in der Werkstatt
    .via = durch die Werkstatt
    .near = bei der Werkstatt
shoe-about-workshop = Tageslicht, Holzboden und der Zederngeruch von etwas Halbfertigem.
shoe-spot-lathe = hinter der Drehbank
    .miss = zwei Beine eines Hockers. Irgendwann.
shoe-spot-sawdust = unter den Spänen
    .miss = ältere Späne.
shoe-spot-tool-chest = im Werkzeugkasten
    .miss = ein Schuhlöffel. Wärmer?
shoe-spot-sawhorse = auf dem Sägebock
    .miss = ein Brett, zweimal gesägt und noch zu kurz.
shoe-spot-birdhouse = im Vogelhaus
    .miss = keine Tür. Das erklärt einiges.

shoe-room-attic = Dachboden
    .the = der Dachboden
    .acc = den Dachboden
    .in = auf dem Dachboden
    .via = über den Dachboden
    .near = beim Dachboden
shoe-about-attic = Holzboden, kein Fenster, und es riecht nach Staub. Das kann man alles noch mal brauchen.
shoe-spot-decorations = im Christbaumschmuck
    .miss = Lichterketten, fachmännisch verknotet.
shoe-spot-rafters = auf den Balken
    .miss = eine Fledermaus in der Spätschicht.
shoe-spot-dust-sheet = unter der Plane
    .miss = kein Gespenst. Vermutlich.
shoe-spot-mannequin = hinter der Schneiderpuppe
    .miss = Du entschuldigst dich bei ihr.
shoe-spot-records = hinter den Schallplatten
    .miss = der Beweis, dass deine Eltern mal getanzt haben.

shoe-room-cellar = Keller
    .the = der Keller
    .acc = den Keller
    .in = im Keller
    .via = durch den Keller
    .near = beim Keller
shoe-about-cellar = Kalter Stein, kein Fenster, Wasser gluckst in den Rohren, und es riecht nach Staub.
shoe-spot-boiler = hinter dem Kessel
    .miss = Er räuspert sich. Du gehst lieber.
shoe-spot-wine-rack = unter dem Weinregal
    .miss = ein guter Jahrgang Spinnen.
shoe-spot-coal = in den Kohlen
    .miss = Jetzt passt die Socke zum Schuh.
shoe-spot-deep-freeze = in der Gefriertruhe
    .miss = etwas mit der schlichten Aufschrift 2011.
shoe-spot-barrel = auf dem Fass
    .miss = nichts. Das schlägt dem Fass den Boden aus.
