### Français, écrit par un modèle de langue.

dark-opening = Tu es Sarah. Le courant est coupé, et un homme qui veut te tuer avance à tâtons chez toi.
    .or1 = Tout s'éteint. Quelque part, un homme qui veut te tuer cesse de se cacher.
    .or2 = La neige a fait tomber les lignes. Tu es Sarah, et tu n'es pas seule dans le noir.
    .brief = Plus de courant, et il est dans la maison.
    .gentle = Tu es Sarah. Le courant est coupé, et un inconnu se cogne partout chez toi.
dark-rules = Tout près, c'est à une ou deux pièces. Après un bruit de bottes, il reste un coup sur place ; après tout autre bruit, il peut avancer. Les sols durs l'attirent, sauf si tu te faufiles.
dark-aim = Écoute-le, et évite la pièce où il est.
dark-teach-sneak = Les sols durs l'attirent, sauf si tu te faufiles.
dark-lures = Un bruit l'attire aussitôt vers toi. Ton minuteur l'attire là où tu le règles, un peu plus tard.

dark-heard = { $way }, { $near ->
        [yes] tout près
       *[no] au loin
    } : { $noise }.
dark-settled = { $way }, { FORM($room, "in") } : { $noise }.
dark-he-enters = Il entre : { $noise }.
dark-he-is-here = Ici même : { $noise }.
dark-noise-steps = des bottes sur { FORM($floor, "the") }
dark-noise-stairs = des bottes dans un escalier qui grince
dark-noise-landmark = { FORM($landmark, "sound") }
dark-noise-inside = il ouvre quelque chose, et fouille dedans
dark-noise-behind = il tire un meuble, et fouille derrière
dark-way-up = en haut
dark-way-down = en bas
dark-floor-wood = parquet
    .the = le parquet
dark-floor-tile = carrelage
    .the = le carrelage
dark-floor-carpet = moquette
    .the = la moquette
dark-floor-stone = pierre
    .the = la pierre
dark-floor-grass = herbe
    .the = l'herbe

dark-landmark-piano = piano
    .sound = une note grave au piano
dark-landmark-clock = horloge
    .sound = une horloge heurtée tinte
dark-landmark-china = vaisselle
    .sound = la vaisselle tremble
dark-landmark-pipes = tuyaux
    .sound = des tuyaux cognent
dark-landmark-hangers = cintres
    .sound = des cintres cliquettent
dark-landmark-lampshade = abat-jour
    .sound = un abat-jour vacille
dark-landmark-books = livres
    .sound = des livres glissent
dark-landmark-toys = jouets
    .sound = des jouets roulent
dark-landmark-tools = outils
    .sound = des outils s'entrechoquent
dark-landmark-plants = plantes
    .sound = des plantes frémissent
dark-landmark-bottles = bouteilles
    .sound = des bouteilles tintent

dark-cover-wardrobe = dans l'armoire
dark-cover-cupboard = dans le buffet
dark-cover-chest = dans le coffre
dark-cover-shower = dans la douche
dark-cover-car = dans la voiture
dark-cover-sofa = derrière le canapé
dark-cover-bed = sous le lit
dark-cover-table = sous la table
dark-cover-curtain = derrière le rideau
dark-cover-shelves = derrière les étagères
dark-cover-hedge = derrière la haie

dark-feel = Sous tes pieds, { $floor } ; sous ta main, { $landmark }.
dark-room = { $room } ({ $floor }, { $landmark })
dark-exit = { $way } vers { $room } ({ $floor })
dark-exit-door = { $room } ({ $floor })
dark-survey = { $about }.
dark-vista = À côté, { $next }. { $count ->
        [0] Aucun bruit proche ne vient d'au-delà.
       *[other] Au-delà, { $beyond }.
    }
dark-route = { $moves ->
        [one] À côté
       *[other] À { $moves } coups
    }, direction { $way }.
dark-rooms-with = { FORM($rooms, "in") }.
dark-items-here = Tu peux prendre { FORM($items, "the") }.
    .brief = Ici : { $items }.
dark-item-in = { $item } { FORM($room, "in") }
dark-errands = Il te faut : { $items }. Puis la porte d'entrée.
dark-first-errand = Il te faut six objets, que « objectif » énumère. Le plus proche : { $item }, { FORM($room, "in") }.
dark-next = Encore { $count }. Le plus proche : { $item }, { FORM($room, "in") }.
dark-ready = Tu as tout ce qu'il faut. Sors par la porte d'entrée, { FORM($room, "in") }.
dark-front-door = La porte d'entrée est ici.
dark-door-is = La porte d'entrée est { FORM($room, "in") }.
dark-ask-door = La porte d'entrée est { FORM($room, "in") }. Un pas dans cette direction ?
dark-ask-danger = Un pas par là, et tu seras { FORM($room, "in") }, où il était à l'instant. Y aller quand même ?

dark-loud = Tes pas résonnent.
    .or1 = Ton talon claque.
    .or2 = Trop de bruit.
dark-covers = Tu peux te cacher : 7 { $inside }, 8 { $behind }.
dark-hide = Tu te caches { $cover }.
    .brief = Cachée.
dark-hidden = Tu es cachée { $cover }.
dark-still-hidden = Tu es toujours cachée.
    .brief = Cachée.
dark-listen = Tu retiens ton souffle.
    .or1 = Tu fermes les yeux, pour ce que ça change.
dark-make-noise = Tu frappes au hasard : { FORM($landmark, "sound") }.
dark-timer = Le minuteur est dans ta poche. Règle-le, et il l'attirera dans cette pièce un peu plus tard.
dark-timer-set = Tu poses le minuteur. Il sonnera dans { $moves } coups.
dark-timer-rings = Le minuteur sonne { FORM($room, "in") }. Il va y aller.
dark-timer-spent = Tu n'avais qu'un minuteur.
dark-choice-listen = écouter
dark-choice-timer = régler le minuteur
dark-choice-hide = se cacher { $cover }
dark-choice-sneak = se faufiler { $way }

dark-won = Le loquet cède sans bruit. Après tout ce noir, la neige éclaire comme en plein jour. Tu cours jusqu'aux premières fenêtres, et tu appelles à l'aide. Tu t'es échappée !
    .brief = Tu cours dans la neige, et tu appelles à l'aide. Tu t'es échappée !
dark-on-par = { $moves } coups, pour un score idéal de { $par }. Rien ne t'a échappé.
dark-lost = { FORM($room, "in") }, le noir tend une main. Tu as perdu.
    .gentle = Il te heurte { FORM($room, "in") }, et l'occasion est passée. Tu as perdu cette partie.
dark-lost-hidden = Il fouille { $cover }, et cesse de fredonner. Tu as perdu.
    .gentle = Il fouille { $cover }, et te trouve. Tu as perdu cette partie.
dark-giveaway = Juste avant, tu avais entendu ceci. { $heard } Il était { FORM($room, "in") }, { $stayed ->
        [yes] là où tu es entrée.
       *[no] à un pas de là où il t'a trouvée.
    }
dark-giveaway-inside = Ça s'entendait : il ouvrait tout. Derrière ou dessous, il n'a jamais cherché.
dark-giveaway-behind = Ça s'entendait : il tirait les meubles. Il n'en a jamais ouvert un.

dark-foresee-walk = Un coup, et tu es { FORM($room, "in") }, { $loud ->
        [yes] où tes pas s'entendraient.
       *[no] sans un bruit.
    }
dark-foresee-sneak = Deux coups en silence, { FORM($room, "in") }. { $loud ->
        [yes] Marcher s'entendrait.
       *[no] Marcher serait tout aussi discret.
    }
dark-foresee-hide = Ça coûte un coup, et ça marche sauf s'il fouille ce genre d'endroit.
dark-foresee-wait = Ça coûte un coup, et tu entends un nouveau bruit.
dark-foresee-linger = Tu n'entendrais que le dernier bruit. À découvert, un bruit proche met fin à l'attente.
dark-foresee-listen = Écouter coûte un coup, et révèle sa pièce.
dark-foresee-timer = Ça coûte un coup, à découvert, et l'attire ici { $moves } coups plus tard.

dark-help = Se faufiler est silencieux, et prend deux coups. Écouter en prend un, et révèle sa pièce. Cache-toi là où il ne cherche pas. Examiner une direction, une pièce ou un sol est gratuit.
dark-term-par = Le score idéal est celui d'une joueuse prudente qui n'entend rien de plus que toi. Tu l'auras à la fin.
dark-term-move = Un coup, c'est changer de pièce, se cacher, écouter, faire du bruit ou attendre. Se faufiler en vaut deux. Prendre et demander sont gratuits.
dark-term-steps = Après un bruit de bottes, il reste un coup sur place. Après tout autre bruit, il peut avancer.
dark-term-creak = Un escalier qui grince, c'est qu'il vient de monter ou de descendre.
dark-term-close = Tout près, c'est à une ou deux pièces.
dark-hint-where = D'après les bruits, il est { FORM($rooms, "in") }, { $staying ->
        [yes] et y restera un coup.
       *[no] et peut repartir.
    }
dark-hint-ways = { $count ->
        [0] Aucune porte n'est sûre ce coup-ci.
       *[other] Sans danger ce coup-ci : { $ways }.
    }
dark-habit-inside = Il cherche dans les meubles : cache-toi derrière ou dessous.
dark-habit-behind = Il cherche derrière et dessous : cache-toi dedans.

escape-dark-lesson-1 = À chaque coup, un bruit. Des bottes ? Il vient de changer de pièce, et y reste un coup. Dis « attendre ».
escape-dark-lesson-2 = Il cherche donc dans les meubles, et le fera toujours. Un bruit peut souvent venir de deux pièces. Pour trancher, en un coup, dis « écouter ».
escape-dark-lesson-3 = Tu connais ta maison : situer un sol ou un objet est gratuit. Dis « examiner le piano ».
escape-dark-lesson-4 = Les sols durs l'attirent. Se faufiler est silencieux, et prend deux coups. Dis « se faufiler vers le vestibule ».
escape-dark-lesson-5 = S'il peut entrer, cache-toi là où il ne cherche pas, et attends qu'il parte. Dis « se cacher derrière le rideau ».
