### Deutsch. Von einem Sprachmodell geschrieben (model-written).

campaign-intro = Der Limburger hat die Stadt erobert, und eine Ratte den Thron. Die Bürgermeisterin verlangt ihre beste Kraft. Die ist krankgeschrieben, also kommst du. Räume fünf Viertel: Tüte jeden Käse ein, bevor du Rattenfutter wirst.
    .brief = Fünf Viertel. Tüte jeden Käse ein. Vorsicht, Ratten.
    .gentle = Der Limburger hat die Stadt erobert, und eine Ratte den Thron. Die Bürgermeisterin verlangt ihre beste Kraft. Die ist krankgeschrieben, also kommst du. Räume fünf Viertel: Tüte jeden Käse ein, dann gehen die Ratten heim.
campaign-call-out = Die Bürgermeisterin ruft an, mit zugehaltener Nase. Heute nur ein Viertel: Tüte jeden Käse ein, und Vorsicht, Ratten.
    .brief = Tüte jeden Käse ein. Vorsicht, Ratten.
campaign-heading = { $numbered ->
    [yes] Viertel { $number } von 5: { $district }.
   *[no] { $district }.
}
campaign-district-market = der Molkenmarkt
campaign-district-wharf = der Müffelkai
campaign-district-drains = die Untere Gosse
campaign-district-park = der Zappendusterpark
campaign-district-palace = Schloss Rindenstein
campaign-scene-market = Die Händler liegen unter ihren Ständen und feilschen weiter.
campaign-scene-wharf = Sogar die Fische haben sich beschwert.
campaign-scene-drains = Früher stank es hier am meisten. Die Konkurrenz nimmt man persönlich.
campaign-scene-park = Die Nacht bricht herein und der Laternenanzünder zusammen.
campaign-scene-palace = Hier thront Titus der Ungewaschene, mit drei Kronen, alle geklaut.
campaign-rule-market = Die Gassen sind eng, aber Kätzchen fliegen über die Stände.
campaign-rule-wharf = Wind aus { $way } trägt den Mief davon: Von dieser Seite betäubt dich kein Käse.
campaign-rule-drains = Klappert ein Gully, steigt im nächsten Zug ein Schlaukopf heraus, außer du stehst darauf.
campaign-rule-park = Ratten laufen zum letzten Geräusch: einem Kätzchen, oder einem Zug über mehr als 2 Felder.
campaign-sneak = Hier ist nur ein Zug über 1 oder 2 Felder lautlos. Nenn einen, etwa 2 Nord.
campaign-rule-palace = Der König kündigt jeden Zug an. An ihm kommt kein Beutel vorbei: Lock ihn vom Käse weg, oder hol ihm die Kronen herunter.
campaign-cleared-market = Eingetütet, der Markt ist frei! Unter dem letzten Käse liegt eine Quittung: Vierzig Tonnen für Seine Majestät. Lieferung per Schiff.
    .brief = Der Markt ist frei!
campaign-cleared-wharf = Eingetütet, der Kai ist frei! Ein seekranker Aktivist gesteht: Wir wollten nur einen Radweg, aber eine dicke Ratte zahlte im Voraus und verschwand im Gully.
    .brief = Der Kai ist frei!
campaign-cleared-drains = Eingetütet, und die Gosse riecht wieder nach Gosse! Eine Einladung treibt vorbei: Krönung heute Nacht, hinter dem Park. Brot bitte mitbringen.
    .brief = Die Gosse ist frei!
campaign-cleared-park = Eingetütet, der Park ist frei! Der Morgen graut. Vom Schloss tönt eine Fanfare aus elf Tröten.
    .brief = Der Park ist frei!
campaign-won = { $reigning ->
    [yes] Zipp! Der letzte Käse ist eingetütet. Wir wollten ohnehin gehen, sagt König Titus, und tut es ausnahmsweise sofort.
   *[no] Zipp! Der letzte Käse ist eingetütet, und Bürger Titus nimmt den Bus.
} Die Stadt atmet ein. Die Aktivisten bekommen ihren Radweg und du einen Orden, überreicht an einer sehr langen Stange. Du hast gewonnen!
    .brief = Der letzte Käse ist eingetütet, die Stadt ist frei. Gewonnen!
campaign-goal = Das ist Viertel { $number } von 5, und im letzten wartet der Rattenkönig.
campaign-par = Vorgabe: { $par }.
campaign-glance = Viertel { $number } von 5
campaign-progress = in Viertel { $number }, Zug { $turn }
campaign-legend = { $legend }, K der König, * Wahrzeichen
campaign-help = „Wahrzeichen“ zählt alle auf. Zum Hingehen nenne eins, oder tippe 71 bis 73. „Geschenke“ sagt, welche du hast.

campaign-landmark-fountain = der Brunnen
    .to = zum Brunnen
    .by = beim Brunnen
campaign-landmark-carousel = das Karussell
    .to = zum Karussell
    .by = beim Karussell
campaign-landmark-belfry = der Glockenturm
    .to = zum Glockenturm
    .by = beim Glockenturm
campaign-landmark-lighthouse = der Leuchtturm
    .to = zum Leuchtturm
    .by = beim Leuchtturm
campaign-landmark-crane = der Kran
    .to = zum Kran
    .by = beim Kran
campaign-landmark-anchor = der Anker
    .to = zum Anker
    .by = beim Anker
campaign-landmark-pump = die Pumpe
    .to = zur Pumpe
    .by = bei der Pumpe
campaign-landmark-gargoyle = der Wasserspeier
    .to = zum Wasserspeier
    .by = beim Wasserspeier
campaign-landmark-laundry = die Wäscherei
    .to = zur Wäscherei
    .by = bei der Wäscherei
campaign-landmark-bandstand = der Pavillon
    .to = zum Pavillon
    .by = beim Pavillon
campaign-landmark-statue = das Denkmal
    .to = zum Denkmal
    .by = beim Denkmal
campaign-landmark-pond = der Teich
    .to = zum Teich
    .by = beim Teich
campaign-landmark-throne = der Thron
    .to = zum Thron
    .by = beim Thron
campaign-landmark-drawbridge = die Zugbrücke
    .to = zur Zugbrücke
    .by = bei der Zugbrücke
campaign-landmark-obelisk = der Obelisk
    .to = zum Obelisken
    .by = beim Obelisken
campaign-about-fountain = Er ist voller Münzen, und es war immer derselbe Wunsch.
campaign-about-carousel = Die Holzpferde haben alle den Kopf weggedreht.
campaign-about-belfry = Sogar die Fledermäuse sind ausgezogen.
campaign-about-lighthouse = Er warnt die Schiffe jetzt vor der Stadt als solcher.
campaign-about-crane = Er hat den Käse ausgeladen und um Versetzung gebeten.
campaign-about-anchor = Das Schiff ist ohne ihn los.
campaign-about-pump = Ihr Wasser gibt es flüssig, sämig oder am Stück.
campaign-about-gargoyle = Er hat nicht immer so geguckt.
campaign-about-laundry = Auf dem Schild steht: Wir geben auf.
campaign-about-bandstand = Die Bläser weigern sich, Luft zu holen.
campaign-about-statue = Der Stadtgründer weist würdevoll den Fluchtweg.
campaign-about-pond = Köpfchen in das Wasser, und da bleibt es auch.
campaign-about-throne = Ein Käsebrett mit Kissen.
campaign-about-drawbridge = Sie klemmt auf halbem Weg, wie die meisten königlichen Beschlüsse.
campaign-about-obelisk = Darauf stehen die Siege des Königs. Es ist noch viel Platz.
campaign-see-landmark = { $cheese ->
    [yes] { $landmark }, mit Käse: { $place }.
   *[no] { $landmark }: { $place }.
}
campaign-see-cheese = { $beside ->
    [yes] Käse in Reichweite: { $place }.
   *[no] Käse { FORM($landmark, "by") }: { $place }.
}
campaign-news-cheese = Käse { FORM($landmark, "by") }, { $place }, { $distance } Felder weg.
campaign-no-landmarks = Wahrzeichen gibt es nur in den Vierteln der Kampagne. Sag „Umgebung“, um zu hören, was hier ist.
campaign-refuse-landmark = { $landmark } ist in einem anderen Viertel. Sag „Wahrzeichen“, um die hiesigen zu hören.

campaign-rattling = Gleich steigt eine Ratte aus dem Gully { FORM($landmark, "by") }: { $place }.
    .brief = Es klappert { FORM($landmark, "by") }: { $place }.
campaign-climbed-out = Schepper! Heraus steigt { $names }.
campaign-stood-on = Dong! { $names } merkt, dass du auf dem Gully stehst, und geht für immer heim.
campaign-overheard = Deine Schritte hallen durchs Dunkel.
    .brief = Das war laut.
campaign-noise = Das letzte Geräusch: { $place }.

campaign-king = König { $name }
campaign-decree-sit = Wir werden bei Unserem Käse sitzen, sagt der König, bis sich Pöbel auf 5 Felder nähert.
    .brief = Der König bleibt sitzen.
campaign-decree-leap = Wir werden auf eben dieses Feld springen, ruft der König und zeigt auf deine Füße.
    .brief = Der König springt gleich auf dein Feld!
campaign-decree-summon = Wir werden einen Höfling rufen, keucht er. Ihm fehlt die Puste, einem Kätzchen auszuweichen.
    .brief = Er ist außer Puste und ruft gleich einen Höfling.
campaign-decree-preen = Wir werden Uns den Bart kämmen, keucht er. Ihm fehlt die Puste, einem Kätzchen auszuweichen.
    .brief = Er ist außer Puste und bleibt stehen.
campaign-decree-retire = Wir werden zu Unserem Käse zurückkehren, sagt der König.
    .brief = Der König geht gleich zum Käse zurück.
campaign-prompt-dodge = Zieh 2 Felder oder mehr, bevor er landet.
campaign-leapt = Rums! Majestät sind gelandet.
    .brief = Rums!
campaign-summoned = { $names } eilt buckelnd herbei.
campaign-uncrowned = { $left ->
    [0] Kling! Die letzte Krone rollt davon. Wir danken ab, sagt Titus. Also, ich.
    [one] Kling! Eine Krone fliegt. Noch eine, und die ist aus Pappe.
   *[other] Kling! Eine Krone fliegt. Majestät sind ungehalten. Noch { $left }.
}
campaign-sneezed = Der König niest und vergisst seinen Biss samt seinen Plänen.
campaign-crowns = { $count ->
    [one] Der König hat noch eine Krone.
   *[other] Der König hat { $count } Kronen.
}
campaign-about-king = Titus der Ungewaschene beißt wie jeder Schlaukopf. Triffst du ihn, verliert er eine Krone. Er springt, verschnauft und kehrt zum Käse zurück. Gleich nach dem Sprung trifft ihn jedes Kätzchen.
campaign-refuse-guarded = Der König sitzt direkt an diesem Käse. Warte, bis er springt, oder hol ihm die Kronen herunter.

campaign-offer = Die dankbaren Nachbarn bringen Geschenke. Wähle eins.
    .brief = Wähle eins.
campaign-offered = { $number }, { $upgrade }
campaign-choice-pick = wähle { $upgrade }
campaign-picked = Für dich: { $upgrade }, ein Kamillentee und Vorräte. Leben: { $health }. Kätzchen: { $kitties }.
    .brief = Leben: { $health }. Kätzchen: { $kitties }.
campaign-upgrades = Deine Geschenke: { $upgrades }.
campaign-refuse-unpicked = Dieses Viertel ist frei. Wähle ein Geschenk, dann geht es weiter: { $options }.
campaign-refuse-no-offer = Geschenke gibt es zwischen den Vierteln der Kampagne.
campaign-refuse-held = Das hast du schon, und es wirkt von selbst. { $upgrade }
campaign-upgrade-skates = Rollschuhe
campaign-upgrade-stilts = Stelzen
campaign-upgrade-slippers = Pantoffeln
campaign-upgrade-catapult = Katapult
campaign-upgrade-boomerang = Bumerang
campaign-upgrade-fireworks = Wunderkerzen
campaign-upgrade-cactus = Kaktus
campaign-upgrade-espresso = Espresso
campaign-upgrade-tongs = Grillzange
campaign-upgrade-peg = Wäscheklammer
campaign-upgrade-sourdough = Sauerteig
campaign-upgrade-crackers = Zwieback
campaign-effect-skates = Rollschuhe: Du ziehst bis zu 4 Felder.
campaign-effect-stilts = Stelzen: Du steigst über Häuser, Käse und Ratten.
campaign-effect-slippers = Pantoffeln: Schussel bemerken dich erst direkt neben sich.
campaign-effect-catapult = Katapult: Kätzchen fliegen 5 Felder.
campaign-effect-boomerang = Bumerang: Ein Kätzchen, das nicht trifft, kommt zurück.
campaign-effect-fireworks = Wunderkerzen: Kätzchen gehen auch auf Ratten los, die bis zu 2 Felder neben dem Ziel stehen.
campaign-effect-cactus = Kaktus: Auf deinen Deckel geklebt, vertreibt er jede Ratte, die hineinbeißt.
campaign-effect-espresso = Espresso: Erwischst du eine Ratte, handelst du gleich noch einmal.
campaign-effect-tongs = Grillzange: Du tütest aus 3 Feldern Abstand ein, außerhalb des Miefs. Das klappt jedes zweite Mal.
campaign-effect-peg = Wäscheklammer: Stöpsel halten, bis du einen Käse eintütest.
campaign-effect-sourdough = Sauerteig: Jeder eingetütete Käse bringt ein neues Baguette.
campaign-effect-crackers = Zwieback: Jeder eingetütete Käse gibt dir einen Lebenspunkt zurück.
campaign-helped-boomerang = Es kommt zurück, als wäre das Absicht gewesen.
    .brief = Es kommt zurück.
campaign-helped-espresso = Der Espresso wirkt: gleich noch eine Aktion!
    .brief = Noch eine Aktion!
campaign-helped-sourdough = Ein neues Baguette geht auf, schon altbacken.
    .brief = Neues Baguette.
campaign-helped-crackers = Ein Zwieback gibt dir einen Lebenspunkt zurück.
    .brief = Ein Lebenspunkt mehr.
campaign-pricked = Ein Maul voll Kaktus, und tschüss, { $names }.
campaign-dazzled = Die Wunderkerzen erwischen { $names }.
