### Deutsch. Von einem Sprachmodell geschrieben (model-written).

dark-opening = Du bist Sarah. Der Strom ist weg, und ein Mann, der dich töten will, tastet sich durch dein Haus.
    .or1 = Das Licht erlischt. Irgendwo verlässt ein Mann sein Versteck. Er will dich töten.
    .or2 = Der Schnee hat die Leitung gekappt. Du bist Sarah, und du bist im Dunkeln nicht allein.
    .brief = Der Strom ist weg, und er ist im Haus.
    .gentle = Du bist Sarah. Der Strom ist weg, und ein Fremder stolpert durch dein Haus.
dark-rules = Nah heißt ein oder zwei Räume entfernt. Hörst du Stiefel, bleibt er einen Zug stehen; sonst kann er weitergehen. Harter Boden lockt ihn an, außer du schleichst.
dark-aim = Hör auf ihn, und meide seinen Raum.
dark-teach-sneak = Harter Boden lockt ihn an, außer du schleichst.
dark-lures = Lärm lockt ihn sofort zu dir. Deine Eieruhr lockt ihn wenig später dorthin, wo du sie stellst.

dark-heard = { $way }, { $near ->
        [yes] nah
       *[no] fern
    }: { $noise }.
dark-settled = { $way }, { FORM($room, "in") }: { $noise }.
dark-he-enters = Er kommt herein: { $noise }.
dark-he-is-here = Hier im Raum: { $noise }.
dark-noise-steps = Stiefel auf { $floor }
dark-noise-stairs = Stiefel auf knarrenden Stufen
dark-noise-landmark = { FORM($landmark, "sound") }
dark-noise-inside = Er öffnet etwas und tastet hinein
dark-noise-behind = Er rückt etwas weg und tastet dahinter
dark-way-up = oben
dark-way-down = unten
dark-floor-wood = Holz
    .the = das Holz
dark-floor-tile = Fliesen
    .the = die Fliesen
dark-floor-carpet = Teppich
    .the = der Teppich
dark-floor-stone = Stein
    .the = der Stein
dark-floor-grass = Gras
    .the = das Gras

dark-landmark-piano = Klavier
    .sound = ein tiefer Ton vom Klavier
dark-landmark-clock = Uhr
    .sound = Eine angestoßene Uhr schlägt
dark-landmark-china = Geschirr
    .sound = Geschirr klappert
dark-landmark-pipes = Rohre
    .sound = Rohre scheppern
dark-landmark-hangers = Kleiderbügel
    .sound = Kleiderbügel klimpern
dark-landmark-lampshade = Lampenschirm
    .sound = Ein Lampenschirm wackelt
dark-landmark-books = Bücher
    .sound = Bücher rutschen
dark-landmark-toys = Spielzeug
    .sound = Spielzeug kullert
dark-landmark-tools = Werkzeug
    .sound = Werkzeug klirrt
dark-landmark-plants = Pflanzen
    .sound = Pflanzen rascheln
dark-landmark-bottles = Flaschen
    .sound = Flaschen klirren

dark-cover-wardrobe = im Garderobenschrank
dark-cover-cupboard = im Wandschrank
dark-cover-chest = in der Truhe
dark-cover-shower = in der Dusche
dark-cover-car = im Auto
dark-cover-sofa = hinter dem Sofa
dark-cover-bed = unter dem Bett
dark-cover-table = unter dem Tisch
dark-cover-curtain = hinter dem Vorhang
dark-cover-shelves = hinter dem Regal
dark-cover-hedge = hinter der Hecke

dark-feel = Unter den Füßen { $floor }, in Reichweite: { $landmark }.
dark-room = { $room } ({ $floor }, { $landmark })
dark-exit = { $way } { $room } ({ $floor })
dark-exit-door = { $room } ({ $floor })
dark-survey = { $about }.
dark-vista = Nebenan: { $next }. { $count ->
        [0] Was aus dieser Richtung nah klingt, kommt von dort.
       *[other] Dahinter: { $beyond }.
    }
dark-route = { $moves ->
        [one] Nebenan
       *[other] { $moves } Züge weit
    }: { $way }.
dark-rooms-with = { FORM($rooms, "in") }.
dark-items-here = Du kannst { FORM($items, "the") } nehmen.
    .brief = Hier: { $items }.
dark-item-in = { $item } { FORM($room, "in") }
dark-errands = Du brauchst: { $items }. Dann die Haustür.
dark-first-errand = Du brauchst sechs Dinge, „Ziel“ zählt sie auf. Am nächsten: { $item }, { FORM($room, "in") }.
dark-next = Noch { $count }. Am nächsten: { $item }, { FORM($room, "in") }.
dark-ready = Du hast alles. Geh zur Haustür hinaus, { FORM($room, "in") }.
dark-front-door = Hier ist die Haustür.
dark-door-is = Die Haustür ist { FORM($room, "in") }.
dark-ask-door = Die Haustür ist { FORM($room, "in") }. Einen Schritt dorthin?
dark-ask-danger = Auf diesem Weg landest du { FORM($room, "in") }, wo er gerade war. Trotzdem hinein?

dark-loud = Deine Schritte hallen.
    .or1 = Du trittst zu hart auf.
    .or2 = Zu laut.
dark-covers = Verstecke: 7 { $inside }, 8 { $behind }.
dark-hide = Du versteckst dich { $cover }.
    .brief = Versteckt.
dark-hidden = Du bist { $cover } versteckt.
dark-still-hidden = Du bist noch versteckt.
    .brief = Versteckt.
dark-listen = Du hältst den Atem an.
    .or1 = Du schließt die Augen, als würde das etwas ändern.
dark-make-noise = Du schlägst um dich: { FORM($landmark, "sound") }.
dark-timer = Die Eieruhr steckt in deiner Tasche. Wo du sie stellst, lockt sie ihn wenig später hin.
dark-timer-set = Du lässt die Eieruhr tickend zurück. Sie klingelt in { $moves } Zügen.
dark-timer-rings = Die Eieruhr schrillt { FORM($room, "in") }. Er wird hingehen.
dark-timer-spent = Du hattest nur die eine Eieruhr.
dark-choice-listen = lauschen
dark-choice-timer = Eieruhr stellen
dark-choice-hide = verstecken { $cover }
dark-choice-sneak = schleichen { $way }

dark-won = Die Klinke senkt sich lautlos. Nach diesem Dunkel ist der Schnee taghell. Du läufst, bis Fenster leuchten, und rufst Hilfe. Du bist entkommen!
    .brief = Du läufst in den Schnee und rufst Hilfe. Du bist entkommen!
dark-on-par = { $moves } Züge, bei einer Vorgabe von { $par } Zügen. Dir ist nichts entgangen.
dark-lost = { FORM($room, "in") } streckt das Dunkel eine Hand aus. Du hast verloren.
    .gentle = Er stößt { FORM($room, "in") } auf dich, und die Chance ist vorbei. Diese Runde ist verloren.
dark-lost-hidden = Er sucht { $cover } und hört auf zu summen. Du hast verloren.
    .gentle = Er sucht { $cover } und findet dich. Diese Runde ist verloren.
dark-giveaway = Kurz zuvor hattest du das gehört. { $heard } Da war er { FORM($room, "in") }, { $stayed ->
        [yes] wo du ihm in die Arme gelaufen bist.
       *[no] gleich neben dem Raum, wo er dich fand.
    }
dark-giveaway-inside = Es war zu hören: Er öffnete ständig etwas. Dahinter oder darunter suchte er nie.
dark-giveaway-behind = Es war zu hören: Er rückte ständig etwas weg. Geöffnet hat er nie etwas.

dark-foresee-walk = Ein Zug, und du bist { FORM($room, "in") }, { $loud ->
        [yes] wo deine Schritte hallen.
       *[no] ohne einen Laut.
    }
dark-foresee-sneak = Zwei lautlose Züge, und du bist { FORM($room, "in") }. { $loud ->
        [yes] Gehen wäre zu hören.
       *[no] Gehen wäre dort auch lautlos.
    }
dark-foresee-hide = Das kostet einen Zug und hilft, außer er durchsucht diese Art Versteck.
dark-foresee-wait = Das kostet einen Zug und bringt ein neues Geräusch.
dark-foresee-linger = Du hörst nur das letzte Geräusch. Ohne Deckung beendet ein nahes das Warten.
dark-foresee-listen = Lauschen kostet einen Zug und verrät dir seinen Raum.
dark-foresee-timer = Das kostet einen Zug ohne Deckung und lockt ihn { $moves } Züge später her.

dark-help = Schleichen ist lautlos und dauert zwei Züge. Lauschen dauert einen und nennt seinen Raum. Versteck dich, wo er nicht sucht. Richtungen, Räume und Böden zu untersuchen kostet nichts.
dark-term-par = Die Vorgabe schafft, wer vorsichtig ist und nur hört, was du hörst. Du erfährst sie am Ende.
dark-term-move = Raumwechsel, Verstecken, Lauschen, Lärm und Warten kosten je einen Zug, Schleichen zwei. Nehmen und Fragen kosten nichts.
dark-term-steps = Hörst du Stiefel, bleibt er einen Zug stehen. Sonst kann er weitergehen.
dark-term-creak = Knarrende Stufen heißen: Er ist gerade hinauf- oder hinuntergegangen.
dark-term-close = Nah heißt ein oder zwei Räume entfernt.
dark-hint-where = Den Geräuschen nach ist er { FORM($rooms, "in") } { $staying ->
        [yes] und bleibt einen Zug.
       *[no] und kann jetzt weitergehen.
    }
dark-hint-ways = { $count ->
        [0] Keine Tür ist in diesem Zug sicher.
       *[other] Sicher in diesem Zug: { $ways }.
    }
dark-habit-inside = Er öffnet alles, also versteck dich hinter oder unter etwas.
dark-habit-behind = Er sucht hinter und unter allem, also kriech in etwas hinein.

escape-dark-lesson-1 = Jeder Zug bringt ein Geräusch. Stiefel bedeuten: Er hat den Raum gewechselt und bleibt einen Zug. Sag „warten“.
escape-dark-lesson-2 = Er öffnet also Verstecke, und das bleibt so. Ein Geräusch passt oft zu zwei Räumen. Gewissheit kostet einen Zug: Sag „lauschen“.
escape-dark-lesson-3 = Du kennst dein Haus: Nach Böden und Einrichtung zu fragen kostet nichts. Sag „untersuche das Klavier“.
escape-dark-lesson-4 = Schritte auf hartem Boden locken ihn an. Schleichen ist lautlos und dauert zwei Züge. Sag „schleiche in die Diele“.
escape-dark-lesson-5 = Wenn er hereinkommen kann, versteck dich, wo er nicht sucht, und warte. Sag „verstecken hinter dem Vorhang“.
