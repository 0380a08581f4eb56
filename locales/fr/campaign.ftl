### Français, écrit par un modèle de langue. Vole le fromage.

campaign-intro = Le maroilles a pris la ville, et un rat a pris le trône. Madame la maire appelle son meilleur agent, qui est en arrêt maladie : ce sera donc toi. Nettoie cinq quartiers : emballe chaque fromage avant de finir en croquettes.
    .brief = Cinq quartiers. Emballe tous les fromages. Gare aux rats.
    .gentle = Le maroilles a pris la ville, et un rat a pris le trône. Madame la maire appelle son meilleur agent, qui est en arrêt maladie : ce sera donc toi. Nettoie cinq quartiers : emballe chaque fromage, et les rats rentreront chez eux.
campaign-call-out = Madame la maire téléphone, en se pinçant le nez. Un seul quartier aujourd'hui : emballe tous les fromages, et gare aux rats.
    .brief = Emballe tous les fromages. Gare aux rats.
campaign-heading = { $numbered ->
    [yes] Quartier { $number } sur 5 : { $district }.
   *[no] { $district }.
}
campaign-district-market = le Marché au Petit-Lait
campaign-district-wharf = le Quai des Effluves
campaign-district-drains = les Bas-Égouts
campaign-district-park = le Parc de la Nuit Noire
campaign-district-palace = le Palais de la Croûte
campaign-scene-market = Les marchands sont sous leurs étals, et marchandent encore.
campaign-scene-wharf = Même les poissons ont porté plainte.
campaign-scene-drains = C'était le coin le plus puant de la ville, et il vit mal la concurrence.
campaign-scene-park = La nuit est tombée, et l'allumeur de réverbères aussi.
campaign-scene-palace = Ici siège Titus le Mal Lavé, sous trois couronnes, toutes volées.
campaign-rule-market = Les allées sont étroites, mais les chatons survolent les étals.
campaign-rule-wharf = Le vent arrive { FORM($way, "from") } et emporte l'odeur : de ce côté, aucun fromage n'assomme.
campaign-rule-drains = Quand une plaque d'égout tremble, un rat futé en sort au tour suivant, sauf si tu es dessus.
campaign-rule-park = Les rats courent au dernier bruit : un chaton, ou un déplacement de plus de 2 cases.
campaign-sneak = Ici, seul un déplacement de 1 ou 2 cases est silencieux. Dis-en un, comme 2 au nord.
campaign-rule-palace = Le roi annonce chaque coup. Impossible d'emballer sous son nez : éloigne-le de son fromage, ou fais tomber ses couronnes.
campaign-cleared-market = Emballé, le marché respire ! Sous le dernier fromage, une facture : Quarante tonnes pour Sa Majesté. Livrer par bateau.
    .brief = Le marché respire !
campaign-cleared-wharf = Emballé, le quai respire ! Un militant nauséeux avoue : ils voulaient juste une piste cyclable, mais un gros rat a payé d'avance. Il a filé par les égouts.
    .brief = Le quai respire !
campaign-cleared-drains = Emballé, et les égouts sentent enfin l'égout ! Un carton passe en flottant : Sacre ce soir, derrière le parc. Apportez le pain.
    .brief = Les égouts respirent !
campaign-cleared-park = Emballé, le parc respire ! Le jour se lève. Du palais monte une fanfare de onze mirlitons.
    .brief = Le parc respire !
campaign-won = { $reigning ->
    [yes] Zip ! Le dernier fromage est emballé. Nous allions partir, dit le roi Titus, et pour une fois il n'attend pas un tour.
   *[no] Zip ! Le dernier fromage est emballé, et monsieur Titus rentre en bus.
} La ville respire. Les militants ont leur piste cyclable, et toi une médaille, que madame la maire te tend au bout d'une très longue perche. Tu as gagné !
    .brief = Dernier fromage emballé, la ville est libre. Tu as gagné !
campaign-goal = C'est le quartier { $number } sur 5, et le Roi des Rats attend dans le dernier.
campaign-par = Le score idéal est de { $par }.
campaign-glance = Quartier { $number } sur 5
campaign-progress = dans le quartier { $number }, au tour { $turn }
campaign-legend = { $legend }, K le roi, * monument
campaign-help = Dis « monuments » pour les entendre. Pour y aller, dis aller puis le nom, ou tape 71 à 73. Dis « cadeaux » pour entendre les tiens.

campaign-landmark-fountain = la fontaine
    .to = à la fontaine
    .by = près de la fontaine
campaign-landmark-carousel = le manège
    .to = au manège
    .by = près du manège
campaign-landmark-belfry = le beffroi
    .to = au beffroi
    .by = près du beffroi
campaign-landmark-lighthouse = le phare
    .to = au phare
    .by = près du phare
campaign-landmark-crane = la grue
    .to = à la grue
    .by = près de la grue
campaign-landmark-anchor = l'ancre
    .to = à l'ancre
    .by = près de l'ancre
campaign-landmark-pump = la pompe
    .to = à la pompe
    .by = près de la pompe
campaign-landmark-gargoyle = la gargouille
    .to = à la gargouille
    .by = près de la gargouille
campaign-landmark-laundry = le lavoir
    .to = au lavoir
    .by = près du lavoir
campaign-landmark-bandstand = le kiosque
    .to = au kiosque
    .by = près du kiosque
campaign-landmark-statue = la statue
    .to = à la statue
    .by = près de la statue
campaign-landmark-pond = l'étang
    .to = à l'étang
    .by = près de l'étang
campaign-landmark-throne = le trône
    .to = au trône
    .by = près du trône
campaign-landmark-drawbridge = le pont-levis
    .to = au pont-levis
    .by = près du pont-levis
campaign-landmark-obelisk = l'obélisque
    .to = à l'obélisque
    .by = près de l'obélisque
campaign-about-fountain = Elle est pleine de pièces, et c'était toujours le même vœu.
campaign-about-carousel = Les chevaux de bois ont tous détourné la tête.
campaign-about-belfry = Même les chauves-souris ont déménagé.
campaign-about-lighthouse = Désormais, c'est de toute la ville qu'il éloigne les navires.
campaign-about-crane = Elle a déchargé le fromage, et demandé sa mutation.
campaign-about-anchor = Le bateau est parti sans elle.
campaign-about-pump = Elle donne de l'eau en trois épaisseurs.
campaign-about-gargoyle = Elle n'a pas toujours fait cette tête.
campaign-about-laundry = L'écriteau dit : On abandonne.
campaign-about-bandstand = La fanfare refuse de reprendre son souffle.
campaign-about-statue = Le fondateur de la ville montre noblement la sortie.
campaign-about-pond = Les canards ont la tête sous l'eau, et comptent y rester.
campaign-about-throne = Un plateau de fromages, avec un coussin dessus.
campaign-about-drawbridge = Il est coincé à mi-chemin, comme la plupart des réformes royales.
campaign-about-obelisk = On y grave les victoires du roi. Il reste de la place.
campaign-see-landmark = { $cheese ->
    [yes] { $landmark }, avec un fromage : { $place }.
   *[no] { $landmark } : { $place }.
}
campaign-see-cheese = { $beside ->
    [yes] Fromage à portée : { $place }.
   *[no] Fromage { FORM($landmark, "by") } : { $place }.
}
campaign-news-cheese = Fromage { FORM($landmark, "by") }, à { $distance } cases { $place }.
campaign-no-landmarks = Seuls les quartiers de la campagne ont des monuments. Dis « scanner » pour savoir ce qu'il y a ici.
campaign-refuse-landmark = { $landmark } est dans un autre quartier. Dis « monuments » pour entendre ceux d'ici.

campaign-rattling = Un rat va sortir de l'égout { FORM($landmark, "by") } : { $place }.
    .brief = Ça tremble { FORM($landmark, "by") } : { $place }.
campaign-climbed-out = Clang ! Voilà { $names }.
campaign-stood-on = Toc ! { $names } te trouve debout sur la plaque, et rentre pour de bon.
campaign-overheard = Tes pas résonnent dans le noir.
    .brief = Quel bruit.
campaign-noise = Le dernier bruit : { $place }.

campaign-king = le roi { $name }
campaign-decree-sit = Nous siégerons près de notre fromage, dit le roi, jusqu'à ce qu'un manant approche à 5 cases.
    .brief = Le roi restera assis.
campaign-decree-leap = Le roi montre tes pieds : Nous bondirons sur cette case même !
    .brief = Le roi va bondir sur ta case !
campaign-decree-summon = Nous appellerons un courtisan, halète-t-il. Il est trop essoufflé pour esquiver un chaton.
    .brief = Essoufflé, il va appeler un courtisan.
campaign-decree-preen = Nous lisserons nos moustaches, halète-t-il. Il est trop essoufflé pour esquiver un chaton.
    .brief = Essoufflé, il ne bougera pas.
campaign-decree-retire = Nous regagnerons notre fromage, dit le roi.
    .brief = Le roi va regagner son fromage.
campaign-prompt-dodge = Bouge de 2 cases ou plus, avant qu'il retombe.
campaign-leapt = Patatras ! Sa Majesté a atterri.
    .brief = Patatras !
campaign-summoned = { $names } accourt, tout en courbettes.
campaign-uncrowned = { $left ->
    [0] Ding ! La dernière couronne roule au loin. Nous abdiquons, dit Titus. Enfin, j'abdique.
    [one] Ding ! Une couronne s'envole. Il en reste une, celle de la galette.
   *[other] Ding ! Une couronne s'envole. Il ne rit pas. Il en reste { $left }.
}
campaign-sneezed = Le roi éternue, et en oublie sa morsure et ses projets.
campaign-crowns = { $count ->
    [one] Il reste une couronne au roi.
   *[other] Le roi a { $count } couronnes.
}
campaign-about-king = Titus le Mal Lavé mord comme tout rat futé, et chaque coup reçu lui coûte une couronne. Il bondit, souffle, puis regagne son fromage. Juste après un bond, un chaton ne peut pas le rater.
campaign-refuse-guarded = Le roi est tout contre ce fromage. Attends qu'il bondisse, ou fais tomber ses couronnes.

campaign-offer = Les voisins reconnaissants t'offrent un cadeau, au choix.
    .brief = Choisis.
campaign-offered = { $number }, { $upgrade }
campaign-choice-pick = choisir { $upgrade }
campaign-picked = Tu prends { $upgrade }, une tisane et du matériel. Vie : { $health }. Chatons : { $kitties }.
    .brief = Vie : { $health }. Chatons : { $kitties }.
campaign-upgrades = Tu as aussi { $upgrades }.
campaign-refuse-unpicked = Ce quartier est propre. Choisis un cadeau pour continuer : { $options }.
campaign-refuse-no-offer = Les cadeaux sont offerts entre les quartiers de la campagne.
campaign-refuse-held = Tu l'as déjà, et ça marche tout seul. { $upgrade }
campaign-upgrade-skates = les patins
campaign-upgrade-stilts = les échasses
campaign-upgrade-slippers = les pantoufles
campaign-upgrade-catapult = la fronde
campaign-upgrade-boomerang = le boomerang
campaign-upgrade-fireworks = les pétards
campaign-upgrade-cactus = le cactus
campaign-upgrade-espresso = l'expresso
campaign-upgrade-tongs = les tenailles
campaign-upgrade-peg = le sparadrap
campaign-upgrade-sourdough = le levain
campaign-upgrade-crackers = les biscottes
campaign-effect-skates = Patins : tu fais jusqu'à 4 cases.
campaign-effect-stilts = Échasses : tu enjambes maisons, fromages et rats.
campaign-effect-slippers = Pantoufles : les rats pas futés ne te remarquent que de la case voisine.
campaign-effect-catapult = Fronde : les chatons volent sur 5 cases.
campaign-effect-boomerang = Boomerang : un chaton qui rate revient.
campaign-effect-fireworks = Pétards : un chaton vise aussi tout rat à 2 cases ou moins de sa cible.
campaign-effect-cactus = Cactus : collé sur ton couvercle, il chasse tout rat qui y mord.
campaign-effect-espresso = Expresso : abats un rat, et tu agis de nouveau.
campaign-effect-tongs = Tenailles : tu emballes à 3 cases, hors de l'odeur, une fois sur deux.
campaign-effect-peg = Sparadrap : ton bouche-nez tient jusqu'au prochain fromage emballé.
campaign-effect-sourdough = Levain : chaque fromage emballé fait lever une nouvelle baguette.
campaign-effect-crackers = Biscottes : chaque fromage emballé te rend un point de vie.
campaign-helped-boomerang = Il revient, comme si c'était voulu.
    .brief = Le chaton revient.
campaign-helped-espresso = L'expresso fait effet : agis encore !
    .brief = Agis encore !
campaign-helped-sourdough = Une baguette lève, déjà rassise.
    .brief = Nouvelle baguette.
campaign-helped-crackers = Une biscotte te rend un point de vie.
    .brief = Un point de vie en plus.
campaign-pricked = Une bouchée de cactus, et adieu, { $names }.
campaign-dazzled = Les pétards emportent { $names }.
