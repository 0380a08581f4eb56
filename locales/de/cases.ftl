### Deutsch. Von einem Sprachmodell geschrieben (model-written).

shoe-mode-cases = Fälle
shoe-about-cases = eine Geschichte in zwölf Fällen: Wo bleiben all die Schuhe
cases-title = Aktenzeichen Schuh
cases-level = Fall { $level }
cases-new-rooms = Frisch eingerichtet: { FORM($rooms, "the") }.
cases-premise = Du bist umgezogen, und jeden Morgen versteckt der Hund einen Schuh.

cases-opening-1 = Neues Haus, erster Morgen, ein Schuh. { $dog } hat den anderen in einem von fünf Räumen versteckt, ist aber gesprächsbereit. Stell Ja-Nein-Fragen wie „gibt es Wasser?“, für je ein Leckerli.
cases-ending-1 = Keine einzige Bissspur. Aber jemand hat die Spitze mit einem trockenen Blatt ausgelegt, sehr ordentlich.
cases-opening-2 = Neuer Morgen, neuer Schuh. Das Haus ist größer, also frag, ob er oben ist oder nahe bei einem Raum. „Räume“ nennt alle, die noch passen.
cases-ending-2 = Diesmal zwei Blätter. Du zählst deine Schuhe nach. Elf Paar besitzt du, acht findest du.
cases-recap-2 = In den Schuhen, die du findest, liegt Laub, und andere kommen nie zurück.
cases-opening-3 = Jemand war die ganze Nacht draußen im Frost, geschäftlich, und wieder fehlt ein Schuh. Falls du gegen die Uhr spielst: Fragen kosten keine Zeit, Gehen und Suchen schon.
cases-ending-3 = Du kippst den Schuh aus: Laub, eine Schnecke und ein kleiner, spitzer Stachel. { $dog } versteckt eine Pfote.
cases-opening-4 = Die Tierärztin hat noch vier Stacheln aus der Pfote gezogen und keine Fragen gestellt. Du hättest da einige.
cases-ending-4 = Innen ist er noch warm. Aber { $dog } ist seit dem Frühstück bei dir. Wer hat ihn dann gewärmt?
cases-recap-4 = In einem saß etwas Kleines, Warmes, Stachliges.
cases-opening-5 = Um Mitternacht sahst du den Hund auf dem Rasen, immer im Kreis um einen braunen Tennisball. Dann hat der Ball geniest.
cases-ending-5 = Auf dem Rasen ist ein Kreis platt getrampelt. In der Mitte steht eine Untertasse, blank geleckt.
cases-opening-6 = Die Hundekekse schwinden doppelt so schnell, aber der Hund wird dünner. Da steht noch jemand auf der Gehaltsliste.
cases-ending-6 = { $dog } trägt die Leckerlis zum Fenster und schaut auf eine kahle Stelle am Zaun. Dort lag ein Laubhaufen, bis zum Einzug. Du hast ihn weggeharkt.
cases-recap-6 = Es wohnte in dem Laubhaufen, den du weggeharkt hast, und der Hund füttert es durch.
cases-opening-7 = Was in dem Laub wohnte, ist obdachlos, der Winter kommt, und du bist schuld. Jemand schiebt hier Nachtschichten.
cases-ending-7 = Endlich begreifst du. Das sind keine Diebstähle. Das sind Anproben. Du findest nur die Schuhe, die nicht gepasst haben.
cases-opening-8 = Der erste Schnee. Der Hund dreht jetzt Runden wie eine Nachtschwester, und dein Pantoffel wurde einberufen.
cases-ending-8 = Du fragst geradeheraus, wo all die anderen sind. { $dog } denkt an dich und die Harke, und schaut weg.
cases-opening-9 = Du bist dicht dran. Zum ersten Mal in einem tadellosen Leben ist der Hund bereit zu lügen.
cases-ending-9 = Du stellst die Harke zum Sperrmüll, so dass { $dog } es sieht. Eine lange Pause, dann eine Nase in deiner Hand. Partner.
cases-recap-9 = Die Schuhe sind Betten, und seit die Harke weg ist, traut der Hund dir beinahe.
cases-opening-10 = Ein Notfall vor dem Frühstück: Offenbar sind es Zwillinge. Ein Laufschuh ist weg.
cases-ending-10 = Zu groß, alle beide. Du bietest deine Fäustlinge an, und { $dog } bringt sie im Galopp fort. Irgendwo unter dem Boden schnarcht etwas.
cases-opening-11 = Das Schnarchen kommt aus dem Keller. Der Hund hat jemandem Schweigen geschworen und leidet Höllenqualen.
cases-ending-11 = Eine Laubspur führt vom Kessel zu der einen Tür, die du nie geöffnet hast. Sie ist abgeschlossen, und { $dog } verwahrt den Schlüssel in einem Schuh.
cases-recap-11 = Hinter einer verschlossenen Tür im Keller schnarcht es.
cases-opening-12 = Der letzte Fall. Der Schlüssel steckt in einem deiner Sonntagsschuhe, und einer davon ist weg.
cases-ending-12 = Der Schlüssel dreht sich. Am warmen Rohr stehen all deine vermissten Schuhe, und in jedem schläft ein Igel. Ein ganz kleiner hat noch kein Bett. Du siehst { $dog } an und ziehst deinen linken Schuh aus.
cases-recap-12 = Dahinter lag ein Hotel für Igel, und du bist jetzt im Förderverein.

ask-twist-proud = { $dog } sagt ungern nein: Ein Ja ist gratis, ein Nein kostet zwei Leckerlis.
shoe-option-twist = die Marotte des Hundes im Modus Verhör
shoe-dog-truffle = Trüffel
    .he = sie
    .his = ihrer
    .boy = ein feines Mädchen
shoe-about-truffle = Trüffel ist das Dackelkind von nebenan. Sie ist niedriger als der Schuh, und das hat sie noch nie aufgehalten.

shoe-dog-he = { $name }
    .he = er
    .his = seiner
    .boy = ein feiner Junge
shoe-dog-she = { $name }
    .he = sie
    .his = ihrer
    .boy = ein feines Mädchen
shoe-about-named = { $dog } ist der beste Hund im ganzen Haus und hat ein Stück Schnürsenkel an der Lefze.
companion-named = Der Hund hört jetzt auf { $name }{ $sex ->
        [he] , und er ist begeistert.
        [she] , und sie ist begeistert.
       *[unknown] . Sag noch „der Hund ist ein Junge“ oder „der Hund ist ein Mädchen“.
    }
companion-sex = { $sex ->
        [he] Ein feiner Junge also.
       *[she] Ein feines Mädchen also.
    }
companion-how = Zum Taufen sag „nenne den Hund“ und dann den Namen.
companion-bad-name = Ein Name braucht einen Buchstaben und darf höchstens 40 haben.
