### Deutsch. Von einem Sprachmodell geschrieben (model-written).

escape-title = Sarahs Flucht
escape-blurb = sammle sechs Dinge und schleich aus dem Haus
escape-mode-classic = Klassisch
escape-mode-hunted = Gejagt
escape-mode-dark = Stromausfall
escape-score = { $score ->
        [one] ein Zug
       *[other] { $score } Züge
    }
escape-progress = { $moves ->
        [one] nach einem Zug
       *[other] nach { $moves } Zügen
    }

escape-content-note = Zum Inhalt: Ein Mann bedroht eine Frau in ihrem Zuhause. Gewalt wird nicht ausgemalt, und „sanft an“ mildert die Geschichte.
    .gentle = Zum Inhalt: In dieser Geschichte gibt es einen Eindringling. Niemand wird verletzt.
escape-opening = Du bist Sarah. Es ist Mitternacht, es schneit, und in deinem Keller versteckt sich ein Mann, der dich töten will. Sammle sechs Dinge und flieh durch die Haustür.
    .brief = Er ist im Keller. Sammle sechs Dinge und flieh.
    .gentle = Du bist Sarah. Es ist Mitternacht, es schneit, und in deinem Keller versteckt sich ein Fremder. Sammle sechs Dinge und schleich zur Haustür hinaus.
escape-opening-hunted = Heute Nacht liegt nichts an seinem Platz, und er kommt herauf.
    .brief = Hör auf seine Schritte.
escape-opening-tactics = Meide seinen Raum, versteck dich, bevor er deinen betritt, oder lock ihn mit Lärm weg.

# Räume: .the steht im Nominativ, .to und .via im Akkusativ. .cover sagt, wo sie sich versteckt.
escape-noun-family-room = Wohnzimmer
    .the = das Wohnzimmer
    .in = im Wohnzimmer
    .to = ins Wohnzimmer
    .via = das Wohnzimmer
    .spot = auf dem Sofa
    .cover = hinter dem Sofa
escape-noun-master-bedroom = Schlafzimmer
    .the = das Schlafzimmer
    .in = im Schlafzimmer
    .to = ins Schlafzimmer
    .via = das Schlafzimmer
    .spot = auf dem Bett
    .cover = unter dem Bett
escape-noun-closet = Ankleide
    .the = die Ankleide
    .in = in der Ankleide
    .to = in die Ankleide
    .via = die Ankleide
    .spot = zwischen den Kleidern
    .cover = hinter den Kleidern
escape-noun-foyer = Diele
    .the = die Diele
    .in = in der Diele
    .to = in die Diele
    .via = die Diele
    .spot = neben der Tür
    .cover = hinter dem Vorhang
escape-noun-kitchen = Küche
    .the = die Küche
    .in = in der Küche
    .to = in die Küche
    .via = die Küche
    .spot = auf der Theke
    .cover = hinter der Theke
escape-noun-dining-room = Esszimmer
    .the = das Esszimmer
    .in = im Esszimmer
    .to = ins Esszimmer
    .via = das Esszimmer
    .spot = auf dem Tisch
    .cover = unter dem Tisch
escape-noun-study = Arbeitszimmer
    .the = das Arbeitszimmer
    .in = im Arbeitszimmer
    .to = ins Arbeitszimmer
    .via = das Arbeitszimmer
    .spot = neben dem Schreibtisch
    .cover = unter dem Schreibtisch
escape-noun-basement = Keller
    .the = der Keller
    .in = im Keller
    .to = in den Keller
    .via = den Keller
    .cover = hinter dem Heizkessel

escape-describe-family-room = Der Fernseher ist dunkel. Das Sofa ist noch warm, wo du gesessen hast.
escape-describe-master-bedroom = Dein Bett ist für die Nacht aufgeschlagen. So laut hat der Wecker noch nie getickt.
escape-describe-closet = Im Dunkeln streifen Kleider dein Gesicht. Irgendwo dazwischen steht deine alte Spieluhr.
escape-describe-foyer = Kälte kriecht unter der Haustür durch. Sie bewegt den langen Vorhang und die Glöckchen an der Klinke.
escape-describe-kitchen = Eisige Fliesen. Auf der Theke, neben der Eieruhr, ein nasser Glasrand. Nicht von dir.
    .gentle = Kühle Fliesen. Die Eieruhr steht seit dem Abendessen auf der Theke.
escape-describe-dining-room = Schneelicht fällt auf das Radio und den langen Tisch. Ein Stuhl ist zurückgeschoben.
    .gentle = Schneelicht fällt auf das Radio und den langen Tisch.
escape-describe-study = Auf dem Schreibtisch blinkt der Drucker. Die Kellertür steht einen Spalt offen.
escape-describe-basement = Der Heizkessel murmelt. Hinter dem Trockner liegt eine platt gelegene Decke. Er ist seit Tagen hier.
    .gentle = Neben dem Trockner murmelt der Heizkessel. Es ist nur ein Keller, und eine Sackgasse.

escape-heading = { $room }.
escape-heading-via = Durch { FORM($via, "via") } { FORM($room, "to") }.
    .brief = { $room }.
escape-passed = { FORM($room, "in") } hast du { FORM($item, "the") } liegen sehen.
escape-item-here = { FORM($room, "spot") } findest du { FORM($item, "the") }.
    .brief = Hier: { $item }.
escape-no-item = Hier ist nichts, was du brauchst.
escape-carrying = Dabei: { $items }.
escape-carrying-all = Du hast alle sechs dabei.
escape-carrying-nothing = Du hast noch nichts dabei.
escape-exits = { $count ->
        [one] Ein Ausgang: { $exits }.
       *[other] Ausgänge: { $exits }.
    }
escape-exit = { $direction } { FORM($room, "to") }
escape-exit-out = zur Haustür hinaus
escape-to-search = Noch abzusuchen: { $directions }.
escape-door-is-west = Hinaus geht es im Westen.
escape-last-to-search = Noch abzusuchen: { $room }, Richtung { $direction }.

# Dinge: .the und .why stehen im Akkusativ, und .riddle folgt auf „Denk an“.
escape-noun-charger = Ladekabel
    .the = dein Ladekabel
    .why = dein Ladekabel für den leeren Akku
    .riddle = etwas für einen Akku, der fast leer ist
escape-noun-phone = Handy
    .the = dein Handy
    .why = dein Handy für den Notruf
    .riddle = etwas, womit du Hilfe rufen kannst
escape-noun-coat = Mantel
    .the = deinen Mantel
    .why = deinen Mantel gegen die Kälte
    .riddle = etwas Warmes
escape-noun-shoes = Schuhe
    .the = deine Schuhe
    .why = deine Schuhe für das Eis
    .riddle = etwas zwischen deinen Füßen und dem Eis
escape-noun-knife = Messer
    .the = das Messer
    .why = das Messer zu deinem Schutz
    .riddle = etwas, womit du dich schützen kannst
escape-noun-umbrella = Schirm
    .the = deinen Schirm
    .why = deinen Schirm gegen das Schneetreiben
    .riddle = etwas, das den Schnee abhält

escape-take-charger = Das Ladekabel, ab in die Tasche. Der Akku hält nie, und heute Nacht muss er.
    .brief = Ladekabel eingesteckt.
escape-take-phone = Das Handy. Drei Prozent. Anrufen wirst du von der Straße, wo er dich nicht hört.
    .brief = Handy eingesteckt.
escape-take-coat = Mantel an. Sonst nähme die Kälte dem Mann die Arbeit ab.
    .brief = Mantel an.
    .gentle = Mantel an. Draußen ist es bitterkalt, aber du wirst nicht frieren.
escape-take-shoes = Schuhe an, Doppelknoten. Barfuß kämst du nicht bis zum Gartentor.
    .brief = Schuhe an.
escape-take-knife = Das Messer. Es zittert in deiner Hand, und dann nicht mehr.
    .brief = Messer genommen.
    .gentle = Das Messer, nur für alle Fälle. Schon bist du mutiger.
escape-take-umbrella = Der Schirm. Der Schnee kommt von der Seite, und du musst die Straße sehen.
    .brief = Schirm genommen.
escape-items-left = { $count ->
        [one] Eins fehlt noch.
       *[other] { $count } fehlen noch.
    }
escape-ready = Du hast alle sechs. { $here ->
        [yes] Jetzt geh hinaus.
       *[no] Lauf in die Diele und geh hinaus.
    }

escape-below = { $ready ->
        [yes] Er atmet am Fuß der Kellertreppe, im Osten. Mit allen sechs Dingen könntest du dich ihm stellen.
       *[no] Im Osten, im Keller, atmet jemand. Geh nicht unvorbereitet hinunter.
    }
    .brief = Er ist im Keller, im Osten.
    .gentle = { $ready ->
        [yes] Der Fremde ist im Keller, im Osten. Mit allen sechs Dingen könntest du ihn einsperren.
       *[no] Der Fremde ist im Keller, im Osten. Geh nicht ohne alle sechs Dinge hinunter.
    }
escape-ask-basement = { $ready ->
        [yes] Er ist da unten, und du bist bereit. Hinuntergehen?
       *[no] Er ist da unten, und ohne alle sechs Dinge verlierst du. Trotzdem hinuntergehen?
    }
escape-listen = Wind. Schnee an der Scheibe. Und aus dem Keller, hinter dem Arbeitszimmer, ein langsames Knarren.

escape-him-far = Er ist { FORM($room, "in") } und geht { $moves ->
        [one] im nächsten Zug
       *[other] in { $moves } Zügen
    } { FORM($next, "to") }.
    .brief = Er: { $room }, in { $moves } { $next }.
escape-him-near = Er ist nebenan im { $direction }, { FORM($room, "in") }, und geht { $moves ->
        [one] im nächsten Zug
       *[other] in { $moves } Zügen
    } { FORM($next, "to") }.
    .brief = Er: { $direction }, { $room }, in { $moves } { $next }.
escape-him-coming = Er ist nebenan im { $direction }, { FORM($room, "in") }, und kommt in { $moves } Zügen hierher.
    .brief = Er: { $direction }, { $room }, in { $moves } hier.
escape-him-entering = Versteck dich oder lauf! Im nächsten Zug kommt er von { $direction } herein.
    .brief = Versteck dich oder lauf! Er kommt von { $direction }.
escape-him-entering-hidden = Bleib im Versteck. Im nächsten Zug kommt er von { $direction } herein.
    .brief = Bleib versteckt. Er kommt von { $direction }.
escape-him-here = Er ist hier und geht { $moves ->
        [one] im nächsten Zug
       *[other] in { $moves } Zügen
    } { FORM($next, "to") }.
    .brief = Er: hier, in { $moves } { $next }.

escape-upstairs = Die Kellertreppe ächzt.
    .gentle = Schritte kommen die Kellertreppe herauf.
escape-hide = Du versteckst dich { FORM($room, "cover") }.
    .brief = Versteckt.
escape-hidden = Du kauerst { FORM($room, "cover") }.
escape-wait-it-out = Schneller geht es mit „warte, bis er weg ist“.
escape-wait = Du stehst still, ohne Deckung.
escape-wait-hidden = Du bleibst im Versteck.
    .or1 = Du bleibst im Versteck und zählst deine Herzschläge.
    .or2 = Noch im Versteck. Deine Knie tun weh.
escape-wait-pinned = Seine Stiefel bleiben stehen, eine Armlänge entfernt.
    .or1 = Er sagt deinen Namen, ganz leise.
    .or2 = Du riechst die Nässe an seinen Ärmeln.
    .or3 = Er summt.
    .or4 = Neben deiner Hand senkt sich ein Bodenbrett.
    .or5 = Er hält den Atem an und lauscht. Du auch.
    .gentle = Du hältst still. Er ahnt nichts.
escape-lingered = Du wartest { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    }{ $stopped ->
        [yes] , länger wagst du es nicht.
       *[no] .
    }
escape-ask-hide = Er kommt gleich herein und würde dich sehen. Erst verstecken?
escape-nobody-near = Du musst nicht warten: Er ist nicht in der Nähe.
escape-ask-noise = Stattdessen hier Lärm machen?
escape-leave-cover = Du verlässt dein Versteck.
escape-noise-family-room = Du schaltest den Fernseher ein. Ein Studiopublikum johlt.
escape-noise-master-bedroom = Du lässt den Wecker schrillen.
escape-noise-closet = Du ziehst die Spieluhr auf. Sie klimpert ein Schlaflied.
escape-noise-foyer = Du stößt die Glöckchen an und lässt sie schwingen.
escape-noise-kitchen = Du drehst die Eieruhr, bis sie rasselt.
escape-noise-dining-room = Du drehst das Radio auf. Es soll weiter schneien.
escape-noise-study = Du startest den Drucker. Ausnahmsweise druckt er.
escape-noise-basement = Du startest den Trockner. Er wummert wie eine Pauke.
escape-lured = Das lockt ihn her und hält ihn eine Weile auf. Nichts wie weg.
escape-driven-off = Auge in Auge! Dein Messer fährt durch die Luft, und er stolpert hinaus. Ein zweites Mal klappt das nicht.
    .brief = Das Messer vertreibt ihn, dieses eine Mal.
    .gentle = Er sieht dich! Du hebst das Messer, und er weicht aus dem Raum. Ein zweites Mal klappt das nicht.
escape-knife-ready = Das Messer vertreibt ihn ein einziges Mal.
escape-knife-spent = Mit dem Messer rechnet er jetzt.
escape-ask-risk = { FORM($room, "in") } würdest du ihm begegnen. Trotzdem weiter?

escape-won-door = Die Tür geht auf: eine Wand aus Schnee. Mantel zu, Schirm voran, du rennst, und deine Schuhe halten auf dem Eis. An der Nachttankstelle schließt du das Handy an, und eine ruhige Stimme sagt, dass Hilfe kommt. Erst jetzt lässt du das Messer los. Du bist entkommen!
    .brief = Du rennst in den Schnee und rufst Hilfe. Du bist entkommen!
escape-won-basement = Er richtet sich hinter dem Heizkessel auf. Du lässt ihm den Schirm ins Gesicht springen, hältst ihn mit dem Messer fern und nimmst drei Stufen auf einmal. Der Riegel knallt zu. Du schließt das Handy an, wählst den Notruf und wartest vor dem Haus, warm im Mantel, auf das Blaulicht. Du hast gewonnen!
    .brief = Du wehrst ihn ab, verriegelst die Tür und rufst Hilfe. Gewonnen!
    .gentle = Du lässt den Schirm aufspringen, und der Fremde setzt sich vor Schreck hin. Du rennst hinauf, verriegelst die Tür, schließt das Handy an und rufst Hilfe. Sie ist in Minuten da. Du hast gewonnen!
escape-lost-basement = Die dritte Stufe knarrt. Unter dir hört das Atmen auf. Dann geht das Licht aus. Du hattest nicht alle sechs Dinge, und du hast verloren.
    .brief = Er hat gewartet. Du hast verloren.
    .gentle = Der Fremde sieht dich auf der Treppe, und davonschleichen kannst du nicht mehr. Du hättest alle sechs Dinge gebraucht. Diese Runde hast du verloren.
escape-lost-hunted = Er findet dich { FORM($room, "in") }, ohne Deckung. { $knife ->
        [yes] Diesmal rechnet er mit dem Messer.
       *[no] Du hast nichts, um ihn abzuwehren.
    } Draußen schneit es weiter. Du hast verloren.
    .brief = Er findet dich { FORM($room, "in") }. Du hast verloren.
    .gentle = Er entdeckt dich { FORM($room, "in") }, und davonschleichen kannst du nicht mehr. Diese Runde hast du verloren.
escape-over-par = { $moves } Züge; { $par } hätten gereicht.
escape-on-par = { $moves } Züge: genau die Vorgabe. Kein Schritt zu viel.
escape-under-par = { $moves } Züge, bei einer Vorgabe von { $par } Zügen. Das war mutig.
escape-farewell = Draußen schneit es weiter. Sarah ist hier, wenn du wiederkommst.

escape-no-exit = Nach { $direction } geht es nicht.
escape-already-there = Du bist schon { FORM($room, "in") }.
escape-no-way-back = Du hast diesen Raum noch nicht verlassen.
escape-ask-foyer = Die Haustür ist in der Diele. Hingehen?
escape-go-there = Hingehen?
escape-unprepared = Noch nicht. Die eisige Klinke lässt dich zurückzucken. Du brauchst noch { FORM($items, "why") }.
    .brief = Noch nicht. Du brauchst noch { FORM($items, "the") }.
escape-nothing-to-take = Hier ist nichts, was du brauchst. Versuch es in einem anderen Raum.
escape-item-elsewhere = Nicht hier. Du hast { FORM($item, "the") } { FORM($room, "in") } gelassen.
escape-item-lost = Du hast { FORM($item, "the") } noch nicht gefunden. Versuch es in einem anderen Raum.
escape-already-carried = Du hast { FORM($item, "the") } schon. Mit „Inventar“ hörst du, was fehlt.
escape-not-needed = Das hält dich nur auf. Mit „Ziel“ hörst du, was du brauchst.
escape-pinned = Er ist im Raum und würde jede Bewegung sehen. Warte, bis er geht.
escape-not-hunted = Nicht nötig: Er bleibt im Keller. Sei leise und geh weiter.
escape-over = Diese Runde ist vorbei. Sag „Neustart“ für die nächste.

escape-choice-take = { $item } nehmen
escape-choice-take-any = nehmen
escape-choice-out = hinausgehen
escape-choice-hide = verstecken
escape-choice-noise = Lärm
escape-choice-wait = warten

escape-missing = Du brauchst noch: { $items }.
escape-status = Du bist { FORM($room, "in") }, mit { $count ->
        [one] einem
       *[other] { $count }
    } von { $all } Dingen nach { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }.
escape-listen-there = { $him ->
        [yes] Ja, das ist er.
       *[no] Dort rührt sich nichts.
    }
escape-distance = Er ist { $rooms ->
        [one] nebenan
       *[other] { $rooms } Räume entfernt
    }, { FORM($room, "in") }.
escape-in-the-open = Du bist ohne Deckung{ $hunted ->
        [yes] . Mit „verstecken“ änderst du das.
       *[no] , aber er bleibt im Keller.
    }
escape-noun-par = Vorgabe
escape-term-par = Die Vorgabe sind { $par } Züge: Schneller gewinnst du heute nicht, ohne ihm zu begegnen.
escape-noun-move = Zug
escape-term-move = Raumwechsel, Verstecken, Lärm und Warten kosten je einen Zug. Nehmen und Fragen kosten nichts.
escape-goal = Finde { FORM($items, "the") }. Dann geh in der Diele zur Haustür hinaus, in so wenigen Zügen wie möglich.
escape-map = Du bist { FORM($room, "in") }. Das Wohnzimmer ist die Mitte des Hauses. Im Norden liegt das Schlafzimmer, östlich davon die Ankleide. Im Osten die Küche, nördlich davon das Esszimmer. Im Süden das Arbeitszimmer, östlich davon der Keller. Im Westen die Diele mit der Haustür.
escape-help-take = Sag „nimm“, und du hast { FORM($item, "the") }; das kostet keinen Zug. Zum Weitergehen nenne eine Richtung oder einen Raum.
escape-help-walk = Zum Gehen nenne eine Richtung oder einen Raum. „Inventar“ sagt, was dir noch fehlt, und „Karte“ erklärt den Weg.
escape-help-hunted = Alle zwei Züge geht er einen Raum weiter. „Verstecken“ klappt immer, und mit „warten“ bleibst du versteckt. „Lärm“ lockt ihn in diesen Raum und hält ihn dort. „Lauschen“ sagt dir kostenlos, wo er ist.
escape-help-danger = Gleich kommt er herein. Sag „verstecken“, das klappt immer, oder nimm eine andere Tür.
escape-hint-item = { $firm ->
        [yes] Such { FORM($item, "the") } { FORM($room, "in") }.
       *[no] Denk an { FORM($item, "riddle") }.
    }
escape-hint-here = Eins der sechs Dinge ist in Reichweite.
escape-hint-leave = { $firm ->
        [yes] Die Haustür ist in der Diele, westlich vom Wohnzimmer.
       *[no] Du hast alles. Jetzt geh.
    }
escape-hint-hide = { $firm ->
        [yes] Bleib außer Sicht und lass ihn vorbei.
       *[no] Manchmal ist am schnellsten, wer nicht gesehen wird.
    }
escape-hint-noise = { $firm ->
        [yes] Lärm an dieser Stelle würde ihn dir aus dem Weg locken.
       *[no] Er lauscht so angestrengt wie du. Nutz das.
    }
escape-hint-answer = Mein Vorschlag: { $command }. Soll ich?

escape-that-way = Im { $direction } liegt { FORM($room, "the") }.
escape-way-to = { $moves ->
        [one] { FORM($room, "the") } liegt gleich im { $direction }.
       *[other] { FORM($room, "the") } ist { $moves } Züge entfernt. Geh zuerst nach { $direction }.
    }
escape-elsewhere = Das ist { FORM($room, "in") }.
escape-examine-other = Nichts davon hilft dir heute Nacht.
escape-examine-charger = Ausgefranst, geflickt und das einzige im Haus, das funktioniert.
escape-examine-phone = Drei Prozent, Tendenz fallend. Ohne Ladekabel übersteht es keinen Anruf.
escape-examine-coat = Wolle, bis zu den Knien. Du fandest ihn immer zu warm.
escape-examine-shoes = Deine Laufschuhe. So wörtlich war das nie gemeint.
escape-examine-knife = Das große, fürs Brot. Hoffentlich reicht es, es zu zeigen.
escape-examine-umbrella = Groß, schwarz und störrisch. Er springt mit einem Knall auf.

escape-noun-back = zurück
escape-noun-out = Haustür
escape-examine-out = Sie geht von innen auf. Dahinter kommen zwei Kilometer Schnee, und dann Menschen.
escape-noun-him = der Mann
escape-examine-him = Sein Gesicht hast du nie gesehen. Schwere Stiefel, langsame Schritte und überhaupt keine Eile.
    .gentle = Ein Fremder in schweren Stiefeln. Er ist viel langsamer als du.
escape-noun-sarah = Sarah
escape-examine-sarah = Verängstigt, hellwach und schneller als er.
escape-noun-door = Tür
escape-examine-door = Im Frühjahr hast du jedes Scharnier geölt. Nur die Kellertür hat einen Riegel, und der klemmt: Du müsstest den Mann erst aus dem Tritt bringen.
escape-noun-snow = Schnee
escape-examine-snow = Schnee treibt an den vereisten Fenstern vorbei. Die Spuren des Mannes sind längst verweht.
escape-noun-sofa = Sofa
escape-examine-sofa = Tief und durchgesessen, und dahinter eine Lücke genau in deiner Größe.
escape-noun-television = Fernseher
escape-examine-television = Du hast ihn ausgemacht, um zu lauschen. Er ist noch laut gestellt.
escape-noun-bed = Bett
escape-examine-bed = Früher hattest du Angst vor dem, was darunter ist. Jetzt ist dort der beste Platz.
escape-noun-clock = Wecker
escape-examine-clock = Kurz nach Mitternacht. Sein Klingeln weckt Tote.
    .gentle = Kurz nach Mitternacht. Sein Klingeln hört man im ganzen Haus.
escape-noun-clothes = Kleider
escape-examine-clothes = Vor allem Sommerkleider. Draußen nutzlos, aber dicht genug, um dahinter zu stehen.
escape-noun-music-box = Spieluhr
escape-examine-music-box = Von deiner Großmutter. Einmal aufgezogen, spielt sie bis zum Ende.
escape-noun-curtain = Vorhang
escape-examine-curtain = Schwerer Samt, bis zum Boden. Er würde sogar deine Füße verdecken.
escape-noun-bells = Glöckchen
escape-examine-bells = Noch von Weihnachten. Sie klingeln bei jeder Berührung.
escape-noun-counter = Theke
escape-examine-counter = Hüfthoch. Wer sich dahinter duckt, ist von keiner Tür aus zu sehen.
escape-noun-timer = Eieruhr
escape-examine-timer = Geformt wie ein Huhn, nur lauter.
escape-noun-table = Tisch
escape-examine-table = Sechs Stühle und ein Tischtuch bis zum Boden.
escape-noun-radio = Radio
escape-examine-radio = Auf den Wetterbericht eingestellt. Den kannst du dir denken.
escape-noun-desk = Schreibtisch
escape-examine-desk = Oben offene Rechnungen, unten Platz zum Zusammenrollen.
escape-noun-printer = Drucker
escape-examine-printer = Er druckt keine Seite, ohne es dem ganzen Haus zu erzählen.
escape-noun-furnace = Heizkessel
escape-examine-furnace = Alt und warm, mit tiefem Schatten dahinter.
escape-noun-ring = Glasrand
escape-examine-ring = Jemand hat hier ein Glas abgestellt, vor Kurzem erst.
    .gentle = Nur Wasser. Das trocknet.
escape-noun-chair = Stuhl
escape-examine-chair = Er zeigt zur Küchentür. Du schiebst die Stühle immer heran.
    .gentle = Einer von sechs. Sie wackeln alle.
escape-noun-blanket = Decke
escape-examine-blanket = Deine. Du suchst sie seit Dienstag.
escape-noun-dryer = Trockner
escape-examine-dryer = Er wummert, wenn er läuft. Da sind die Socken also geblieben.

escape-quip-call = Nicht hier, wo er jedes Wort hört. Erst alle sechs Dinge, dann in Sicherheit, dann der Anruf.
escape-quip-use = Dabeihaben genügt. Wenn es so weit ist, weißt du, was zu tun ist.
escape-quip-drop = Du wirst alles brauchen, was du hast. Behalt es.
escape-quip-leave = Was du liegen lässt, bleibt, wo es ist. Zum Weitergehen nenne eine Richtung oder einen Raum.
escape-quip-attack = Er ist größer als du. Deine beste Waffe ist, woanders zu sein.
escape-quip-scream = Die nächsten Nachbarn sind zwei Kilometer weg. Er nicht.
    .gentle = Die nächsten Nachbarn sind zwei Kilometer weg. Spar dir den Atem für den Weg.
escape-quip-talk = Er ist nicht zum Reden gekommen.
    .gentle = Überlass das Reden der Polizei.
escape-quip-lock = Kein Schloss in diesem Haus würde lange halten. Geh weiter.
escape-quip-open = Keine Zeit zum Kramen. Was du brauchst, liegt offen da.
escape-quip-window = Die Fenster sind zugefroren. Es bleibt nur die Haustür.
escape-quip-light = Du kennst dieses Haus im Dunkeln. Er nicht. Lass das Licht, wie es ist.
escape-quip-smell = Kalte Luft, nasse Wolle und eine Zigarette. Du rauchst nicht.
escape-quip-eat = Dein Magen ist eine Faust. Später.
escape-quip-sleep = So wach warst du wohl noch nie.
escape-quip-cry = Du erlaubst dir einen Atemzug. Dann noch einen. Jetzt los.
escape-quip-xyzzy = Eine hohle Stimme flüstert: Nimm die Haustür.

escape-offer = Machst du das?
escape-foresee-walk = Das ist sicher: { $moves ->
        [one] ein Zug
       *[other] { $moves } Züge
    }, dann bist du { FORM($room, "in") }.
escape-foresee-wary-walk = { FORM($room, "the") } ist { $moves } Züge entfernt. Du würdest anhalten, bevor du ihm begegnest.
escape-foresee-basement = { $ready ->
        [yes] Er ist im Keller, aber mit allen sechs Dingen wärst du ihm gewachsen.
       *[no] Er ist im Keller. Ohne alle sechs Dinge würdest du verlieren.
    }
escape-foresee-meeting = Du würdest ihm { FORM($room, "in") } begegnen{ $knife ->
        [yes] , und das Messer rettet dich nur dieses eine Mal.
       *[no] , und du hättest verloren.
    }
escape-foresee-take = Das ist sicher und kostet keinen Zug.
escape-foresee-out = Du hast alles. Noch ein Zug, und du bist frei.
escape-foresee-hide = Verstecken { FORM($room, "cover") } klappt immer und kostet einen Zug.
escape-foresee-noise = Das kostet einen Zug ohne Deckung und lockt ihn hierher.
escape-foresee-wait = Das kostet einen Zug, und noch würde er dich nicht finden.
escape-foresee-linger = Er geht weiter, während du wartest. Du würdest aufhören, bevor er dich findet.
escape-foresee-idle = Nichts würde sich ändern. Er bleibt im Keller.

escape-glance-things = { $count } von { $all } Dingen
escape-glance-moves = { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
escape-glance-hidden = Versteckt

escape-classic-lesson-1 = Sarah braucht sechs Dinge, und das erste liegt hier. Sag „nimm“, oder einfach eine 5.
escape-classic-lesson-2 = Nehmen kostet nichts, aber jeder Raum, den du betrittst, kostet einen Zug. Sag „Norden“, oder nur „n“.
escape-classic-lesson-3 = Jeder Raum sagt dir, was dort liegt. Sag „nimm das Handy“.
escape-classic-lesson-4 = Nenne einen Raum, und du gehst den ganzen Weg, aber nie ungefragt in Gefahr. Sag „Küche“.
escape-classic-lesson-5 = Mit allen sechs Dingen gehst du durch die Diele hinaus. Bis dahin meide den Keller. Sag „Inventar“, dann hörst du, was fehlt.
