### Deutsch. Von einem Sprachmodell geschrieben (model-written).

ask-story-1 = Die Hochzeit ist um zwölf, und { $dog } hat deinen Schuh versteckt.
ask-motive-1 = { $dog } wollte bloß die Ringe tragen dürfen.
ask-story-2 = Um zehn wartet der Tierarzt. Reiner Zufall, sagt { $dog }, dass dein Schuh fehlt.
ask-motive-2 = { $dog } hatte den Terminzettel gelesen und möchte jetzt einen Anwalt.
ask-story-3 = Der Koffer ist gepackt, das Taxi wartet, und { $dog } hat Maßnahmen ergriffen.
ask-motive-3 = { $dog } dachte, mit nur einem Schuh kommt keiner weit. Der Hund darf mit.
ask-story-4 = Du hast Geburtstag. Dein Schuh fehlt, und { $dog } hat Geschenkband am Zahn.
ask-motive-4 = Der Schuh war dein Geschenk. { $dog } wusste, dass er dir gefällt: Du hattest ja schon einen.
ask-story-5 = Die ganze Nacht hat es gedonnert. Jetzt ist { $dog } ruhig und dein Schuh weg.
ask-motive-5 = { $dog } dachte, der Schuh hätte Angst, und brachte ihn in Sicherheit.
ask-story-6 = Gestern hast du eine Katze gestreichelt. Heute fehlt dein Schuh. { $dog } sieht keinen Zusammenhang.
ask-motive-6 = Der Schuh roch nach Katze. { $dog } hatte ihn in Untersuchungshaft.
ask-story-7 = In einer Stunde startet der Lauf. { $dog } hat auch trainiert, mit deinem Schuh.
ask-motive-7 = Es war eine Staffel. { $dog } wartet seit dem Morgengrauen auf die Übergabe.
ask-story-8 = Du hast mit { $dog } einen Krimi geschaut. Jetzt gibt es einen Fall.
ask-motive-8 = { $dog } wollte nur die Szene, in der sich alle versammeln.
ask-story-9 = Frühlingsanfang. { $dog } hat Erde an den Pfoten, und du nur einen Schuh.
ask-motive-9 = { $dog } hatte ihn eingepflanzt und hoffte auf reiche Ernte.
ask-story-10 = Es ist Montag. Du musst los, und { $dog } sieht das anders.
ask-motive-10 = { $dog } wollte fünf Minuten mehr mit dir. Hat geklappt.
ask-rules = Du hast { $count } Leckerlis. Jede Ja-Nein-Frage zum Schuh kostet eins. Nur Gehen, Suchen und Stolpern kosten Zeit.
    .brief = { $count } Leckerlis.

ask-twist-cold = { $dog } hat Schnupfen und riecht nichts.
ask-twist-booties = { $dog } trug Söckchen und weiß nichts über Böden.
ask-twist-dizzy = { $dog } hat einen Drehwurm und weiß nicht mehr, was oben, unten oder nebenan ist.
ask-twist-greedy = { $dog } hat die Preise erhöht: Ein Ja kostet zwei Leckerlis.
ask-twist-nap = { $dog } döst { FORM($room, "in") } und antwortet nur dort.
ask-twist-fidget = { $dog } hat Hummeln im Hintern und antwortet in jedem Raum nur einmal.
ask-twist-fib = { $dog } guckt verschlagen: Genau eine der ersten drei Antworten ist geflunkert.
ask-twist-two-shoes = Jetzt fehlt auch der andere. { $dog } hat beide auf dieselbe Art versteckt, in verschiedenen Räumen. Die Antworten gelten immer nur für einen Schuh.
ask-silent-cold = { $dog } niest. Heute keine Gerüche, kostet auch nichts.
ask-silent-booties = { $dog } hebt ein Söckchen. Heute keine Böden, kostet auch nichts.
ask-silent-dizzy = { $dog } zeigt in drei Richtungen und setzt sich. Heute keine Orientierung, kostet auch nichts.
ask-silent-fidget = { $dog } steht schon an der Tür. Frag in einem Raum, wo du noch nicht gefragt hast.
ask-silent-nap = { $dog } schnarcht { FORM($room, "in") }.
ask-napping = { $dog } döst hier, aber ein Auge hat Sprechstunde.

ask-one-bark = Einmal Wuff: ja.
    .or1 = Wuff! { $dog } sagt ja.
    .or2 = Ein Wuff, mit Gefühl: ja.
    .or3 = { $dog } schluckt das Leckerli und bellt einmal: ja.
    .brief = Ja.
ask-two-barks = Zweimal Wuff: nein.
    .or1 = Wuff, wuff. { $dog } sagt nein.
    .or2 = Zweimal Wuff und ein mitleidiger Blick: nein.
    .or3 = { $dog } kaut darauf herum und bellt zweimal: nein.
    .brief = Nein.
ask-fact = { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }.
ask-claim = { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }, sagt { $dog }.
ask-treats = { $count ->
        [0] Keine Leckerlis mehr.
        [one] Noch ein Leckerli.
       *[other] Noch { $count } Leckerlis.
    }
ask-treats-earned = { $new ->
        [one] Ein Leckerli
       *[other] { $new } Leckerlis
    } für die Tasche, macht { $count }.
ask-earn = Für weggeräumtes Spielzeug gibt es Nachschub.
ask-no-treats = { $dog } prüft deine leere Hand. Kein Leckerli, kein Kommentar.
ask-again = Das hast du schon gefragt, also gratis.
ask-foregone = Spar dir das Leckerli: In diesem Haus gilt das für { $yes ->
        [yes] jedes
       *[no] kein
    } Versteck.
ask-one-at-a-time = { $dog } bellt immer nur zu einer Sache. Kostet nichts.
ask-instead = Soll ich „{ $question }“ fragen?
ask-lacked = { $room }: Das gibt es in diesem Haus nicht, also kostet es nichts.
ask-puzzled = { $dog } legt gratis den Kopf schief. Ein Hund kennt nur Räume, Böden, Gerüche, Licht, Wasser und die Art des Verstecks.
shoe-doubt-ask = Für „{ $words }“ hat der Hund kein Bellen. Das kostet nichts.
ask-no-answers = Du hast noch keine Antworten.
ask-ruled-out = Die Antworten schließen hier alles Übrige aus. Nenn eine Stelle, um trotzdem nachzusehen.
ask-foresee = Das kostet keine Zeit, aber ein Leckerli.

ask-choice-questions = Fragen
ask-choice-room-numbers = Raumnummern
ask-choice-question-numbers = Fragennummern
ask-questions = Oder frag, was in seiner Nähe ist. Per Nummer: { $option }.
ask-listed = { $number } { FORM($label, "short") }
ask-named = { FORM($question, "short") }
ask-about-hiding = Versteck: { $questions }.
ask-about-room = Raum: { $questions }.
ask-about-floor = Boden: { $questions }.
ask-about-smell = Geruch: { $questions }.
ask-about-nearness = Oder was in seiner Nähe ist: { $option }.
ask-questions-rooms = Ob er nahe bei einem Raum ist: { $rooms }. Mit 100 mehr fragst du nur nach dem Raum selbst.
ask-spots = Verstecke: { $spots }.
ask-survey = Der Raum liegt { $storey } und grenzt an { FORM($rooms, "acc") }.
ask-petted-again = { $dog } ist dafür, aber pro Raum gibt es nur ein Herz.
ask-found-one = { $spot }: ein Schuh! { $asked ->
        [yes] Nun der andere: Nur Antworten zur Art des Verstecks gelten weiter.
       *[no] Nicht der, nach dem du gefragt hast. Deine Antworten gelten weiter.
    }
ask-the-fib = Geflunkert war: { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }.
ask-under-par = Vorgabe: { $par }. Du warst schneller! Der Hund will Revanche.
ask-on-par = Genau die Vorgabe: { $par }. Elementar.
ask-over-par = Vorgabe: { $par }.
ask-par-none = Par war null, denn ein Herz zieht Sekunden ab.
ask-glance-treats = { $count ->
        [one] { $count } Leckerli
       *[other] { $count } Leckerlis
    }

ask-help = Stell { $dog } Ja-Nein-Fragen wie „ist er oben?“, für je ein Leckerli. Gratis: „Fragen“, „Hinweise“, „Karte“ und wie ein Raum aussieht.
ask-term-treat = Eine Antwort kostet ein Leckerli, ein weggeräumtes Spielzeug bringt eins. Du hast { $count }.
ask-term-par = Die Vorgabe ist die Zeit eines guten Detektivs, der nur weiß, was du wissen kannst. Du hörst sie am Ende.
ask-place = { $spot } { FORM($room, "in") }
ask-hint-places = Er muss { $places } sein.
ask-hint-halve = Noch passen { $count } Räume. Die beste Frage trifft auf etwa die Hälfte zu.
ask-hint-question = Eine gute Frage: { $question }?

shoe-ask-lesson-1 = Der Hund weiß Bescheid und redet für Leckerlis. Einmal Bellen heißt ja, zweimal nein. Frag „ist er oben?“.
shoe-ask-lesson-2 = Das halbe Haus fällt weg. Deine eigenen Worte genügen: Frag „ist es dort nass?“.
shoe-ask-lesson-3 = Wie ein Raum ist, erfährst du gratis und von überall. Sag „untersuche die Küche“.
shoe-ask-lesson-4 = Nahe heißt im Raum oder nebenan. Frag „ist er nahe bei der Küche?“.
shoe-ask-lesson-5 = Auch die Verstecke zählen. Frag „ist er unter etwas?“.
shoe-ask-lesson-6 = Deine Antworten hörst du noch einmal mit „Hinweise“.
shoe-ask-lesson-7 = Nur die Diele und das Spielzimmer passen zu alldem. Nenn einen Raum, um hinzugehen: Sag „Diele“.
shoe-ask-lesson-8 = Jeder Blick kostet Zeit, also lass aus, was unter etwas liegt. Versuch die Uhr: Sag „34“.

ask-is-upstairs = ist er oben
    .yes = er ist oben
    .no = er ist unten
    .short = oben
ask-is-daylight = gibt es Tageslicht
    .yes = dort gibt es Tageslicht
    .no = dort gibt es kein Tageslicht
    .short = Tageslicht
ask-is-water = gibt es Wasser
    .yes = dort gibt es fließendes Wasser
    .no = dort gibt es kein fließendes Wasser
    .short = Wasser
ask-is-carpet = liegt dort Teppich
    .yes = dort liegt Teppich
    .no = dort liegt kein Teppich
    .short = Teppich
ask-is-tile = ist der Boden gefliest
    .yes = der Boden ist gefliest
    .no = der Boden ist nicht gefliest
    .short = Fliesen
ask-is-wood = ist der Boden aus Holz
    .yes = der Boden ist aus Holz
    .no = der Boden ist nicht aus Holz
    .short = Holz
ask-is-stone = ist der Boden aus Stein
    .yes = der Boden ist aus Stein
    .no = der Boden ist nicht aus Stein
    .short = Stein
ask-is-grass = gibt es dort Gras
    .yes = dort wächst Gras
    .no = dort wächst kein Gras
    .short = Gras
ask-is-smell = gibt es einen Geruch
    .yes = der Raum hat einen Geruch
    .no = der Raum hat keinen Geruch
    .short = irgendeiner
ask-is-soap = riecht es nach Seife
    .yes = dort riecht es nach Seife
    .no = dort riecht es nicht nach Seife
    .short = Seife
ask-is-food = riecht es nach Essen
    .yes = dort riecht es nach Essen
    .no = dort riecht es nicht nach Essen
    .short = Essen
ask-is-flowers = riecht es nach Blumen
    .yes = dort riecht es nach Blumen
    .no = dort riecht es nicht nach Blumen
    .short = Blumen
ask-is-cedar = riecht es nach Zeder
    .yes = dort riecht es nach Zeder
    .no = dort riecht es nicht nach Zeder
    .short = Zeder
ask-is-dust = riecht es nach Staub
    .yes = dort riecht es nach Staub
    .no = dort riecht es nicht nach Staub
    .short = Staub
ask-is-bedroom = ist er in einem Schlafzimmer
    .yes = er ist in einem Schlafzimmer
    .no = er ist nicht in einem Schlafzimmer
    .short = Schlafzimmer
ask-is-bathroom = ist er in einem Bad
    .yes = er ist in einem Bad
    .no = er ist nicht in einem Bad
    .short = Bad
ask-is-closet = ist er in einer Kammer
    .yes = er ist in einer Kammer
    .no = er ist nicht in einer Kammer
    .short = Kammer
ask-is-outdoors = ist er draußen
    .yes = er ist draußen
    .no = er ist drinnen
    .short = draußen
ask-is-underground = ist er unter der Erde
    .yes = er ist unter der Erde
    .no = er ist nicht unter der Erde
    .short = unter der Erde
ask-is-inside = ist er in etwas drin
    .yes = er steckt in oder zwischen etwas
    .no = er steckt weder in noch zwischen etwas
    .short = drin
ask-is-under = ist er unter etwas
    .yes = er liegt unter etwas
    .no = er liegt nirgends drunter
    .short = drunter
ask-is-behind = ist er hinter etwas
    .yes = er liegt hinter etwas
    .no = er liegt nirgends dahinter
    .short = dahinter
ask-is-on-top = ist er auf etwas drauf
    .yes = er liegt auf etwas
    .no = er liegt nirgends drauf
    .short = drauf
ask-is-near = ist er nahe { FORM($room, "near") }
    .yes = er ist { FORM($room, "in") } oder nebenan
    .no = er ist weder { FORM($room, "in") } noch nebenan
ask-is-in = ist er { FORM($room, "in") }
    .yes = er ist { FORM($room, "in") }
    .no = er ist nicht { FORM($room, "in") }
ask-is-either = ist er { FORM($room, "in") } oder { FORM($other, "in") }
    .yes = er ist { FORM($room, "in") } oder { FORM($other, "in") }
    .no = er ist weder { FORM($room, "in") } noch { FORM($other, "in") }
