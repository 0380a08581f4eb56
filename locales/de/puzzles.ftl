### Deutsch. Von einem Sprachmodell geschrieben (model-written).

cheese-mode-puzzles = Knobeln
cheese-about-puzzles = eine Geschichte in 24 kleinen Rätseln, ohne Würfel
puzzles-title = Soko Käse
puzzles-level = Rätsel { $level }
puzzles-premise = Du bist neu bei der Soko Käse. Dein Chef, der lange Kriminalrat Harzer, bringt jeden Käse persönlich in die Asservatenkammer.

puzzles-opening-1 = Dein erster Tag bei der Soko Käse. Kriminalrat Harzer, sehr groß, im langen Regenmantel, stöpselt dir die Nase zu. Zieh bis zu 3 Felder, neben den Käse, und sag „eintüten“.
puzzles-ending-1 = „Famos“, piepst der Chef, und hustet. „Den bringe ich selbst in die Asservatenkammer.“ Schon klingelt das Telefon.
puzzles-opening-2 = Bis 2 Felder um den Käse betäubt der Mief immer. Nasenstöpsel halten einen Zug. Bleib also vor dem Mief stehen, sag „Stöpsel“, und dann flitz hinein.
puzzles-ending-2 = Unter dem Käse liegt ein Zettel: „Wird abgeholt.“ Von wem?
puzzles-opening-3 = Das ist Bongo. Ratten verraten, wo sie nach deinem Zug landen, gezählt von deinem jetzigen Feld. Neben dir beißen sie. Sag „werfen“, und ein Kätzchen beseitigt eine Ratte im Umkreis von 3 Feldern.
puzzles-ending-3 = Eine Stunde später ist Bongo wieder auf freier Pfote. Jemand von ganz oben hat unterschrieben.
puzzles-opening-4 = Sparmaßnahmen: keine Kätzchen. Eine Wache verlässt ihren Posten, sobald du auf 3 Felder heran bist. Flitz an ihr vorbei, aber nicht neben sie: Ratten beißen auch beim Eintüten.
puzzles-ending-4 = Bongo hat beim Rennen einen Knopf verloren. Von einem Regenmantel. Du denkst dir nichts dabei.
puzzles-opening-5 = Ein Käse hinter der Bäckerei. Durch ein Haus kommst weder du noch eine Ratte. Der Mief schon.
puzzles-ending-5 = Der Bäcker hat gesehen, wer nachts den Käse brachte: jemand sehr Großes, der wackelte.
puzzles-opening-6 = Das ist Fifi, ein Schlaukopf. Sie jagt dich von überall, läuft aber immer dorthin, wo du warst, und nicht, wohin du gehst.
puzzles-ending-6 = Fifi kannte deinen Weg vor dir. Die Soko hat einen Maulwurf, oder etwas Ähnliches. Der Chef sagt, es waren die Aktivisten.
puzzles-recap-6 = Jemand Großes legt nachts den Käse aus, und jemand bei der Soko hilft den Ratten.
puzzles-opening-7 = Razzia im Vereinsheim der Aktivisten. Dein Spind ist leer, also zieh zuerst genau auf die Nasenstöpsel. Betäubt kannst du nur in diesem Zug nichts benutzen, und das kann sich lohnen.
puzzles-ending-7 = Die Aktivisten weinen. Kein Einziger von ihnen verträgt Laktose. Man hat ihnen den Käse in die Schuhe geschoben.
puzzles-opening-8 = Zwei Käse auf einmal, und nur zwei Paar Nasenstöpsel. Auf die Reihenfolge kommt es an.
puzzles-ending-8 = Beide Blöcke tragen denselben Stempel: die Alte Molkerei, seit Jahren geschlossen.
puzzles-opening-9 = Im Hof der Alten Molkerei miefen zwei Käse ineinander. Tütest du einen ein, verschwindet auch sein Mief.
puzzles-ending-9 = Im Bestellbuch der Molkerei ist jede Lieferung dreimal quittiert, in drei winzigen Handschriften.
puzzles-opening-10 = Du hast dir einen Mülltonnendeckel geliehen. Sag „Deckel“, und er bleibt oben, bis er einen Biss abgefangen hat.
puzzles-ending-10 = Die Bissspuren im Deckel passen zu denen an den Bleistiften vom Chef. Zufälle gibt's, denkst du.
puzzles-opening-11 = Zwei Ratten, und nur ein Kätzchen. Sag, auf welche du wirfst, und wähle gut.
puzzles-ending-11 = Das ist inzwischen eine Menge Beweiskäse. Du beschließt, ihn dir mal anzusehen.
puzzles-opening-12 = Der Weg zur Asservatenkammer ist bewacht. Sag „zuschlagen“, und dein Baguette fällt jede Ratte neben dir. Das geht nur einmal, also lass sie zusammenkommen.
puzzles-ending-12 = Du öffnest die Asservatenkammer. Leere Beutel, sauber gefaltet. Krümel. Drei kleine Servietten. Du hast den Käse nicht beschlagnahmt. Du warst der Lieferdienst.
puzzles-recap-12 = Die Aktivisten waren unschuldig, und die Asservatenkammer ist leer gefressen.
puzzles-opening-13 = Du meldest es dem Chef und wirst suspendiert. Nun ermittelst du allein, mit Pfefferminz. Sag „sprühen“, und Ratten im Umkreis von 2 Feldern vergessen das Beißen und fliehen zwei Züge lang.
puzzles-ending-13 = Eine fliehende Ratte ruft: „Tut mir leid, Chef!“ Weit und breit sind nur Ratten.
puzzles-opening-14 = Du folgst dem Regenmantel in die Gassen. Zwischen Häusern kann eine einzige Ratte den ganzen Weg versperren.
puzzles-ending-14 = Der Regenmantel betritt eine Telefonzelle. Die obere Hälfte bestellt mehr Käse, die untere isst ein Butterbrot.
puzzles-opening-15 = Man hat dir die Dienstmarke abgenommen, und die Beutel gleich mit. Einer liegt noch herum. Hol ihn zuerst.
puzzles-ending-15 = Diesen Käse nimmst du mit nach Hause. Am Morgen wirkt der Chef in der Mitte dünner.
puzzles-opening-16 = Sie haben Hunger und schicken ihre Besten. Zwei Schlauköpfe steuern beide auf das Feld zu, das du gerade verlassen hast.
puzzles-ending-16 = Ein Brief kommt, aus Zeitung geschnipselt und leicht angenagt: „Marktplatz. Zwölf Uhr mittags. Komm allein.“
puzzles-opening-17 = Du gehst nicht allein. Ein Kätzchen hat aus Protest bei der Soko gekündigt und wartet darauf, abgeholt zu werden.
puzzles-ending-17 = Es schlägt zwölf. Am anderen Ende des Platzes steht der Regenmantel. Ein Windstoß löst seinen Gürtel.
puzzles-opening-18 = Heraus purzeln Bongo, Fifi und Igor. Der Kriminalrat war die ganze Zeit drei Kriminalratten! Tüte den Käse ein, während alle drei frei herumlaufen.
puzzles-ending-18 = „Elf Jahre“, sagt Igor, „und keiner hat nach den Schwänzen gefragt.“ Sie springen in den Gully und rufen etwas von Plan B.
puzzles-recap-18 = Der Chef entpuppte sich als drei Ratten im Regenmantel.
puzzles-opening-19 = Plan B ist Fondue. Sie schleppen Käse zur heißen Quelle der Stadt, und dir fehlt ein Paar Nasenstöpsel.
puzzles-ending-19 = Die Bürgermeisterin gibt dir die Dienstmarke zurück, mit sehr langem Arm. Über dem Hügel steigt Dampf auf.
puzzles-opening-20 = Die Straße zur Quelle wird überwacht. Eine Mülltonne hat einen Deckel übrig, falls du hinkommst.
puzzles-ending-20 = Gleich da vorn hörst du, wie jemand etwas Riesiges raspelt.
puzzles-opening-21 = Drei Käse, direkt am Rand der Quelle. Plane den ganzen Weg, bevor du einen Schritt tust.
puzzles-ending-21 = Das Fondue fällt aus. Aber eine Speisekammer bleibt den Ratten noch: der Keller deines eigenen Reviers.
puzzles-recap-21 = Du hast ihr Fondue vereitelt, und sie flohen in den Keller des Reviers.
puzzles-opening-22 = Die Kantine des Reviers. Das Baguette von letzter Woche liegt noch da, stärker denn je. Aber nicht alles, was herumliegt, ist den Weg wert.
puzzles-ending-22 = Auf der Kellertreppe liegt der Regenmantel, gefaltet, mit einem Zettel: „Wir wollten doch nur verbeamtet werden.“
puzzles-opening-23 = Der Keller. Am Empfang hast du ein Pfefferminz eingesteckt. Eine Wolke, und ein Schlaukopf ist für immer ein Schussel.
puzzles-ending-23 = Eine Tür noch. Dahinter streiten drei Stimmen, wer heute der Kopf sein darf.
puzzles-opening-24 = Die letzte Akte: drei Ratten, die letzten zwei Käse der Stadt und alles, was du gelernt hast.
puzzles-ending-24 = Zipp. Die Stadt atmet ein. Die Ratten bekommen Sozialstunden als Spürnasen und sind großartig. Du leitest jetzt die Soko. Der Regenmantel gehört zum Amt, und du schaust erst in die Taschen.
puzzles-recap-24 = Die Stadt ist sauber, und du leitest die Soko.
puzzles-fresh = Eine neue Akte für die Soko Käse. Gewürfelt wird nicht: Ratten verraten, wo sie landen, der Mief betäubt, außer du hast gerade gestöpselt, und ein Biss ist das Ende.

puzzles-yard = { $size } mal { $size }. Du stehst in { $square }.
puzzles-diagonals = Ein schräger Schritt zählt einfach, also ist „3 Nord, 2 Ost“ ein einziger Zug.
puzzles-in-smell = Das liegt im Gestank.
puzzles-rat-moves = { $rat }: { $place }; landet { $next }.
    .brief = { $rat } landet { $next }.
puzzles-rat-stays = { $rat }: { $place }; bleibt.
    .brief = { $rat } bleibt { $place }.
puzzles-about-to-bite = { $count ->
    [one] { $names } ist neben dir und beißt, wenn du nichts tust.
   *[other] { $names } sind neben dir und beißen, wenn du nichts tust.
}
    .brief = Gleich ein Biss von { $names }.
puzzles-par = Vorgabe: { $par }.
puzzles-glance-par = Vorgabe { $par }
puzzles-sealed = Eingetütet!
puzzles-stayed = Du bleibst stehen.
puzzles-bitten = Aua! { $count ->
    [one] { $names } beißt dich,
   *[other] { $names } beißen dich,
} und du bist den Fall los.
puzzles-no-plugs = Deine Nasenstöpsel reichen nicht mehr für den Käse. Der Fall kommt zu den Akten.
puzzles-on-par = Gelöst: { $score }, und kürzer geht es nicht.
puzzles-over-par = Gelöst: { $score }. Es geht auch in { $par }.
step-bends = Züge um die Ecke

puzzles-refuse-landing = Dort landet gleich { $names }.
puzzles-refuse-blocked = In 3 Schritten kommst du nicht hin. Häuser, Käse und das Feld, auf dem eine Ratte gerade steht, sind versperrt.
puzzles-refuse-bite-there = Dort wärst du in Bissweite von { $names }.
puzzles-refuse-bite = Vorher käme ein Biss von { $names }. Benutz eine Sache, oder sag „warten“ und lass dich beißen.
puzzles-refuse-stun = Vorher würde dich der Mief betäuben. Geh aus ihm heraus.
puzzles-refuse-plugged = Deine Nasenstöpsel sind schon drin.

puzzles-goal = Tüte jeden Käse ein, und beende keinen Zug neben einer Ratte. Vorgabe: { $par }.
puzzles-help = Pro Zug gehst du bis zu 3 Felder, etwa „2 Nord, 1 Ost“. Die Ratten landen wie angesagt, du darfst eine Sache benutzen, und dann beißt jede Ratte neben dir. Ausprobieren ist gratis: Frag „was wäre, wenn ich 2 Nord gehe?“
puzzles-odds = Hier wird nicht gewürfelt. Jede Sache wirkt immer, und jeder Biss auch.
puzzles-safe = { $count ->
        [0] Jeder Zug endet neben einer Ratte.
       *[other] Außer Reichweite der Ratten: { $moves }.
    }
puzzles-many-safe = { $count } Züge sind außer Reichweite der Ratten. Vor einem sicheren Biss halte ich dich auf.
puzzles-safe-move = { $place } gehen
puzzles-foresee-item = Das klappt immer. Danach übrig: { $left }.
puzzles-foresee-stun = Das würde dich betäuben.
puzzles-hint-turns = Die kürzeste Lösung von hier aus: { $turns }.
puzzles-hint-items = Der schnellste Weg braucht der Reihe nach: { $items }.
puzzles-hint-stuck = Von hier aus ist es unlösbar. Mit „Revanche“ beginnt es neu. Soll ich den Zug zurücknehmen?
puzzles-about-cheese = Limburger. Ziehst du auf 2 Felder oder näher heran, betäubt er dich, außer du hast direkt vorher gestöpselt.
puzzles-about-rats = Ratten ziehen 2 Felder auf die Stelle zu, wo du vor deinem Zug standest. Schlauköpfe kommen von überall, Schussel nur im Umkreis von 3 Feldern.
puzzles-about-bag = Ein Beutel verschließt einen Käse neben dir. Sag „eintüten“.
puzzles-about-kitty = Ein Kätzchen beseitigt eine Ratte im Umkreis von 3 Feldern, auch über ein Haus hinweg. Sag „werfen“.
puzzles-about-plug = Nasenstöpsel halten den Mief ab, nur für deinen nächsten Zug. Sag „Stöpsel“.
puzzles-about-lid = Einmal erhoben, bleibt der Deckel oben, bis er einen Biss abgefangen hat. Sag „Deckel“.
puzzles-about-baguette = Das Baguette beseitigt jede Ratte neben dir, ein einziges Mal. Sag „zuschlagen“.
puzzles-about-mint = Bei Pfefferminz vergisst jede Ratte im Umkreis von 2 Feldern das Beißen, flieht zwei Züge lang und ist nicht mehr schlau. Sag „sprühen“.
puzzles-about-health = Ein Biss beendet das Rätsel. „Rückgängig“ nimmt ihn zurück.
puzzles-about-par = Die Vorgabe ist die kleinste Zahl an Zügen, mit der es geht: hier { $par }.
