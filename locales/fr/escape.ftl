### Français, écrit par un modèle de langue. La fuite de Sarah.

escape-title = La fuite de Sarah
escape-blurb = réunis six objets et sors sans bruit de la maison
escape-mode-classic = classique
escape-mode-hunted = traque
escape-mode-dark = panne
escape-score = { $score ->
        [one] { $score } coup
       *[other] { $score } coups
    }
escape-progress = { $moves ->
        [one] après { $moves } coup
       *[other] après { $moves } coups
    }

escape-content-note = Avertissement : un homme menace une femme chez elle. Rien n'est montré, et « douceur oui » adoucit l'histoire.
    .gentle = Avertissement : il y a un intrus dans cette histoire. Personne n'est blessé.
escape-opening = Tu es Sarah. Il est minuit, il neige, et un homme qui veut te tuer se cache dans ta cave. Réunis six objets, et sors par la porte d'entrée.
    .brief = Il est à la cave. Réunis six objets, et sors.
    .gentle = Tu es Sarah. Il est minuit, il neige, et un inconnu se cache dans ta cave. Réunis six objets, et file par la porte d'entrée.
escape-opening-hunted = Cette nuit, rien n'est à sa place, et il monte.
    .brief = Tends l'oreille.
escape-opening-tactics = Évite sa pièce, cache-toi avant qu'il entre, ou fais du bruit pour le détourner.

escape-noun-family-room = salon
    .the = le salon
    .in = dans le salon
    .spot = sur le canapé
    .cover = derrière le canapé
escape-noun-master-bedroom = chambre
    .the = la chambre
    .in = dans la chambre
    .spot = sur le lit
    .cover = sous le lit
escape-noun-closet = penderie
    .the = la penderie
    .in = dans la penderie
    .spot = parmi les vêtements
    .cover = derrière les vêtements
escape-noun-foyer = vestibule
    .the = le vestibule
    .in = dans le vestibule
    .plan = entrée
    .spot = près de la porte
    .cover = derrière le rideau
escape-noun-kitchen = cuisine
    .the = la cuisine
    .in = dans la cuisine
    .spot = sur le comptoir
    .cover = derrière le comptoir
escape-noun-dining-room = salle à manger
    .the = la salle à manger
    .in = dans la salle à manger
    .plan = s. à manger
    .spot = sur la table
    .cover = sous la table
escape-noun-study = bureau
    .the = le bureau
    .in = dans le bureau
    .spot = près du secrétaire
    .cover = sous le secrétaire
escape-noun-basement = cave
    .the = la cave
    .in = dans la cave
    .cover = derrière la chaudière

escape-describe-family-room = La télévision est éteinte. Le canapé garde encore ta chaleur.
escape-describe-master-bedroom = Ton lit est ouvert pour la nuit. Jamais le réveil n'a fait tant de bruit.
escape-describe-closet = Dans le noir, des vêtements te frôlent le visage. Ta vieille boîte à musique est là, quelque part.
escape-describe-foyer = Le froid rampe sous la porte d'entrée. Il remue le long rideau, et les grelots de la poignée.
escape-describe-kitchen = Carrelage glacé. Sur le comptoir, près du minuteur, un rond humide qui n'est pas de toi.
    .gentle = Carrelage frais. Le minuteur est sur le comptoir, là où tu l'as laissé.
escape-describe-dining-room = La lueur de la neige tombe sur la radio et la longue table. On a tiré une chaise.
    .gentle = La lueur de la neige tombe sur la radio et la longue table.
escape-describe-study = L'imprimante clignote sur ton secrétaire. La porte de la cave est entrouverte.
escape-describe-basement = La chaudière marmonne. Derrière le sèche-linge, une couverture aplatie. Il est là depuis des jours.
    .gentle = La chaudière marmonne près du sèche-linge. Ce n'est qu'une cave, et un cul-de-sac.

escape-heading = { $room }.
escape-heading-via = { $room }, en passant par { FORM($via, "the") }.
    .brief = { $room }.
escape-passed = En chemin, tu as vu { FORM($item, "the") } { FORM($room, "in") }.
escape-item-here = Tu peux prendre { FORM($item, "the") } { FORM($room, "spot") }.
    .brief = Ici : { $item }.
escape-no-item = Rien d'utile ici.
escape-carrying = Sur toi : { $items }.
escape-carrying-all = Tu as les six objets.
escape-carrying-nothing = Tu n'as encore rien.
escape-exits = { $count ->
        [1] Une sortie : { $exits }.
       *[other] Sorties : { $exits }.
    }
escape-exit = { FORM($room, "the") } { FORM($direction, "to") }
escape-exit-out = la porte d'entrée pour sortir
escape-to-search = Reste à chercher { FORM($directions, "to") }.
escape-door-is-west = La sortie est à l'ouest.
escape-last-to-search = Reste à fouiller : { $room }, { FORM($direction, "to") }.

escape-noun-charger = chargeur
    .def = le chargeur
    .the = ton chargeur
    .why = ton chargeur pour la batterie
    .riddle = de quoi nourrir une batterie mourante
escape-noun-phone = téléphone
    .def = le téléphone
    .the = ton téléphone
    .why = ton téléphone pour appeler les secours
    .riddle = de quoi appeler les secours
escape-noun-coat = manteau
    .def = le manteau
    .the = ton manteau
    .why = ton manteau contre le froid
    .riddle = quelque chose de chaud
escape-noun-shoes = chaussures
    .def = les chaussures
    .the = tes chaussures
    .why = tes chaussures pour courir sur la glace
    .riddle = quelque chose entre tes pieds et la glace
escape-noun-knife = couteau
    .def = le couteau
    .the = le couteau
    .why = le couteau au cas où il te suivrait
    .riddle = de quoi te défendre
escape-noun-umbrella = parapluie
    .def = le parapluie
    .the = ton parapluie
    .why = ton parapluie pour y voir sous la neige
    .riddle = de quoi t'abriter de la neige

escape-take-charger = Le chargeur, dans ta poche. Cette batterie ne tient jamais. Cette nuit, il faudra bien.
    .brief = Chargeur pris.
escape-take-phone = Le téléphone. Trois pour cent. Tu appelleras de la rue, où il n'entendra pas.
    .brief = Téléphone pris.
escape-take-coat = Manteau enfilé. Sinon, le froid ferait le travail à sa place.
    .brief = Manteau enfilé.
    .gentle = Manteau enfilé. Il gèle dehors, mais tu auras chaud.
escape-take-shoes = Chaussures aux pieds, double nœud. Pieds nus, tu n'atteindrais pas le portail.
    .brief = Chaussures mises.
escape-take-knife = Le couteau. Il tremble dans ta main, puis il ne tremble plus.
    .brief = Couteau pris.
    .gentle = Le couteau, au cas où. Tu te sens déjà plus courageuse.
escape-take-umbrella = Le parapluie. La neige tombe de biais, et tu dois voir la route.
    .brief = Parapluie pris.
escape-items-left = Encore { $count }.
escape-ready = Tu as les six. { $here ->
        [yes] Maintenant, sors.
       *[no] Gagne le vestibule, et sors.
    }

escape-below = { $ready ->
        [yes] Il respire au pied de l'escalier de la cave, à l'est. Avec les six objets, tu pourrais l'affronter.
       *[no] Quelqu'un respire dans la cave, à l'est. Ne descends pas sans être prête.
    }
    .brief = Il est à la cave, à l'est.
    .gentle = { $ready ->
        [yes] L'inconnu est dans la cave, à l'est. Avec les six objets, tu pourrais l'y enfermer.
       *[no] L'inconnu est dans la cave, à l'est. Ne descends pas sans les six objets.
    }
escape-ask-basement = { $ready ->
        [yes] Il est en bas, et tu es prête. Descendre ?
       *[no] Il est en bas, et sans les six objets, tu perdras. Descendre quand même ?
    }
escape-listen = Le vent. La neige contre les vitres. Et dans la cave, après le bureau, un lent craquement.

escape-him-far = Il est { FORM($room, "in") }, et atteint { FORM($next, "the") } { $moves ->
        [1] au prochain coup
       *[other] dans { $moves } coups
    }.
    .brief = Lui : { $room }, { $next } dans { $moves }.
escape-him-near = Il est juste { FORM($direction, "to") }, { FORM($room, "in") }, et atteint { FORM($next, "the") } { $moves ->
        [1] au prochain coup
       *[other] dans { $moves } coups
    }.
    .brief = Lui : { FORM($direction, "to") }, { $room }, { $next } dans { $moves }.
escape-him-coming = Il est juste { FORM($direction, "to") }, { FORM($room, "in") }, et arrive ici dans { $moves } coups.
    .brief = Lui : { FORM($direction, "to") }, { $room }, ici dans { $moves }.
escape-him-entering = Cache-toi ou fuis ! Il entre { FORM($direction, "from") } au prochain coup.
    .brief = Cache-toi ou fuis ! Il entre { FORM($direction, "from") }.
escape-him-entering-hidden = Reste cachée. Il entre { FORM($direction, "from") } au prochain coup.
    .brief = Reste cachée. Il entre { FORM($direction, "from") }.
escape-him-here = Il est ici, et part vers { FORM($next, "the") } { $moves ->
        [1] au prochain coup
       *[other] dans { $moves } coups
    }.
    .brief = Lui : ici, { $next } dans { $moves }.

escape-upstairs = L'escalier de la cave gémit.
    .gentle = Des pas montent l'escalier de la cave.
escape-hide = Tu te caches { FORM($room, "cover") }.
    .brief = Cachée.
escape-hidden = Tu es cachée { FORM($room, "cover") }.
escape-wait-it-out = Pour abréger, dis « attendre qu'il passe ».
escape-wait = Tu restes immobile, à découvert.
escape-wait-hidden = Tu restes cachée.
    .or1 = Tu restes cachée, à compter les battements de ton cœur.
    .or2 = Toujours cachée. Tes genoux te font mal.
escape-wait-pinned = Ses bottes s'arrêtent à portée de main.
    .or1 = Il dit ton prénom, tout doucement.
    .or2 = Tu sens l'humidité de ses manches.
    .or3 = Il fredonne.
    .or4 = Une latte plie, tout près de ta main.
    .or5 = Il retient son souffle pour écouter. Toi aussi.
    .gentle = Tu ne bouges pas. Il ne se doute de rien.
escape-lingered = Tu attends { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }{ $stopped ->
        [yes] , sans oser rester davantage.
       *[no] .
    }
escape-ask-hide = Il va entrer, et il te verrait. Te cacher d'abord ?
escape-nobody-near = Inutile d'attendre : il est loin.
escape-ask-noise = Faire du bruit ici, plutôt ?
escape-leave-cover = Tu quittes ta cachette.
escape-noise-family-room = Tu allumes la télévision. Un public éclate de rire.
escape-noise-master-bedroom = Tu fais sonner le réveil.
escape-noise-closet = Tu remontes la boîte à musique. Elle égrène une berceuse.
escape-noise-foyer = Tu secoues les grelots, et les laisses danser.
escape-noise-kitchen = Tu tournes le minuteur jusqu'à ce qu'il sonne.
escape-noise-dining-room = Tu montes la radio. On annonce encore de la neige.
escape-noise-study = Tu lances l'imprimante. Pour une fois, elle marche.
escape-noise-basement = Tu lances le sèche-linge. Il cogne comme un tambour.
escape-lured = Ça va l'attirer, et le retenir ici un moment. Éloigne-toi.
escape-driven-off = Face à face ! Ton couteau fend l'air, et il sort en titubant. Ça ne marchera pas deux fois.
    .brief = Le couteau le repousse, pour cette fois.
    .gentle = Il te voit ! Tu lèves le couteau, et il sort à reculons. Ça ne marchera pas deux fois.
escape-knife-ready = Le couteau le repoussera une fois.
escape-knife-spent = Il s'attend au couteau, maintenant.
escape-ask-risk = Tu tomberais sur lui { FORM($room, "in") }. Continuer quand même ?

escape-won-door = La porte s'ouvre sur un mur blanc. Manteau serré, parapluie baissé, tu cours, et tes chaussures tiennent sur la glace. À la station-service, tu branches le téléphone, et une voix calme dit que les secours arrivent. Alors seulement, tu lâches le couteau. Tu es sauvée !
    .brief = Tu cours dans la neige, et appelles les secours. Tu es sauvée !
escape-won-basement = Il se dresse derrière la chaudière. Tu lui ouvres le parapluie au visage, le tiens à distance avec le couteau, et remontes quatre à quatre. Le verrou claque. Tu branches le téléphone, tu appelles, et sur le perron, au chaud dans ton manteau, tu attends les gyrophares. Tu as gagné !
    .brief = Tu le repousses, tires le verrou et appelles les secours. Gagné !
    .gentle = Tu ouvres le parapluie d'un coup, et l'inconnu en tombe assis. Tu remontes, tires le verrou, branches le téléphone et appelles. Les secours sont vite là. Tu as gagné !
escape-lost-basement = La troisième marche craque. En bas, la respiration s'arrête. Puis la lumière s'éteint. Tu es descendue sans les six objets, et tu as perdu.
    .brief = Il t'attendait. Tu as perdu.
    .gentle = L'inconnu te voit dans l'escalier : trop tard pour filer. Il te fallait les six objets. Tu as perdu cette partie.
escape-lost-hunted = Il te trouve { FORM($room, "in") }, à découvert. { $knife ->
        [yes] Cette fois, il s'attend au couteau.
       *[no] Tu n'as rien pour le repousser.
    } La neige tombe toujours. Tu as perdu.
    .brief = Il te trouve { FORM($room, "in") }. Tu as perdu.
    .gentle = Il t'aperçoit { FORM($room, "in") } : trop tard pour filer. Tu as perdu cette partie.
escape-over-par = { $moves } coups, quand { $par } suffisaient.
escape-on-par = { $moves } coups : le parcours idéal. Pas un pas de trop.
escape-under-par = { $moves } coups, quand la prudence en demandait { $par }. Il fallait du cran.
escape-farewell = La neige tombe toujours. Sarah sera là à ton retour.

escape-no-exit = Pas de passage { FORM($direction, "to") }.
escape-already-there = Tu es déjà { FORM($room, "in") }.
escape-no-way-back = Tu n'as pas encore quitté cette pièce.
escape-ask-foyer = La porte d'entrée est dans le vestibule. Y aller ?
escape-go-there = Y aller ?
escape-unprepared = Pas encore. Le froid de la porte arrête ta main. Il te faut { FORM($items, "why") }.
    .brief = Pas encore. Il te faut { FORM($items, "the") }.
escape-nothing-to-take = Rien d'utile ici. Essaie une autre pièce.
escape-item-elsewhere = Pas ici. Tu as laissé { FORM($item, "the") } { FORM($room, "in") }.
escape-item-lost = Tu n'as pas encore trouvé { FORM($item, "the") }. Essaie une autre pièce.
escape-already-carried = Tu as déjà { FORM($item, "the") }. Dis « inventaire » pour savoir ce qui manque.
escape-not-needed = Ça ne ferait que te ralentir. Dis « objectif » pour savoir ce qu'il te faut.
escape-pinned = Il est dans la pièce, et te verrait bouger. Attends qu'il parte.
escape-not-hunted = Inutile : il reste à la cave. Pas de bruit, et avance.
escape-over = Cette partie est finie. Dis « recommencer » pour une autre.

escape-choice-take = prendre { FORM($item, "def") }
escape-choice-take-any = prendre
escape-choice-out = sortir
escape-choice-hide = se cacher
escape-choice-noise = faire du bruit
escape-choice-wait = attendre

escape-missing = Il manque : { $items }.
escape-status = Tu es { FORM($room, "in") }, avec { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    } sur { $all }, après { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
escape-listen-there = { $him ->
        [yes] Oui, c'est lui.
       *[no] Rien ne bouge par là.
    }
escape-distance = Il est { $rooms ->
        [one] juste à côté
       *[other] à { $rooms } pièces d'ici
    }, { FORM($room, "in") }.
escape-in-the-open = Tu es à découvert{ $hunted ->
        [yes] . Dis « se cacher » pour y remédier.
       *[no] , mais il reste à la cave.
    }
escape-noun-par = score idéal
escape-term-par = { $par } coups suffisent : le minimum pour gagner cette nuit sans le croiser.
escape-noun-move = coup
escape-term-move = Un coup, c'est changer de pièce, se cacher, faire du bruit ou attendre. Prendre et demander sont gratuits.
escape-goal = Trouve { FORM($items, "the") }. Puis sors par la porte d'entrée, dans le vestibule, avec le moins de coups possible.
escape-map = Tu es { FORM($room, "in") }. Le salon est au centre. Au nord, la chambre, puis la penderie à l'est. À l'est, la cuisine, puis la salle à manger au nord. Au sud, le bureau, puis la cave à l'est. À l'ouest, le vestibule, avec la porte d'entrée.
escape-help-take = Dis « prendre » pour emporter { FORM($item, "the") } : c'est gratuit. Pour avancer, dis une direction ou le nom d'une pièce.
escape-help-walk = Pour avancer, dis une direction ou le nom d'une pièce. « Inventaire » dit ce qui manque, et « carte » donne le chemin.
escape-help-hunted = Il avance d'une pièce tous les deux coups. « Se cacher » marche toujours, et « attendre » te garde cachée. « Bruit » l'attire ici et l'y retient. « Écouter » redit où il est, gratuitement.
escape-help-danger = Il va entrer. Dis « se cacher », qui marche toujours, ou prends une autre porte.
escape-hint-item = { $firm ->
        [yes] Cherche { FORM($item, "the") } { FORM($room, "in") }.
       *[no] Il te faudrait { FORM($item, "riddle") }.
    }
escape-hint-here = L'un des six objets est à portée de main.
escape-hint-leave = { $firm ->
        [yes] La porte d'entrée est dans le vestibule, à l'ouest du salon.
       *[no] Tu as tout. Maintenant, pars.
    }
escape-hint-hide = { $firm ->
        [yes] Reste hors de vue, et laisse-le passer.
       *[no] Parfois, le plus court chemin, c'est de ne pas être vue.
    }
escape-hint-noise = { $firm ->
        [yes] Un bruit ici l'écarterait de ta route.
       *[no] Il écoute autant que toi. Profites-en.
    }
escape-hint-answer = Je dirais « { $command } ». Tu le fais ?

escape-that-way = { FORM($direction, "to") }, il y a { FORM($room, "the") }.
escape-way-to = { $moves ->
        [1] { FORM($room, "the") } est juste { FORM($direction, "to") }.
       *[other] { FORM($room, "the") } est à { $moves } coups d'ici. Va d'abord { FORM($direction, "to") }.
    }
escape-elsewhere = C'est { FORM($room, "in") }.
escape-examine-other = Rien là qui puisse t'aider cette nuit.
escape-examine-charger = Effiloché, rafistolé, et le seul de la maison qui marche.
escape-examine-phone = Trois pour cent, et ça baisse. Sans le chargeur, il ne tiendra pas un appel.
escape-examine-coat = En laine, jusqu'aux genoux. Tu l'as toujours trouvé trop chaud.
escape-examine-shoes = Tes chaussures de course. Tu ne pensais pas à cette course-là.
escape-examine-knife = Le grand, celui du pain. Tu espères qu'il suffira de le montrer.
escape-examine-umbrella = Grand, noir et têtu. Il s'ouvre en claquant.

escape-noun-back = retour
escape-noun-out = porte d'entrée
escape-examine-out = Elle s'ouvre de l'intérieur. Derrière, deux kilomètres de neige, et puis des gens.
escape-noun-him = l'homme
escape-examine-him = Tu n'as jamais vu son visage. De lourdes bottes, un pas lent, et tout son temps.
    .gentle = Un inconnu en lourdes bottes. Il est bien plus lent que toi.
escape-noun-sarah = Sarah
escape-examine-sarah = Effrayée, bien réveillée, et plus rapide que lui.
escape-noun-door = porte
escape-examine-door = Tu as huilé tous les gonds au printemps. Seule la cave a un verrou, et il est dur : il faudrait d'abord déséquilibrer l'homme.
escape-noun-snow = neige
escape-examine-snow = La neige file devant les vitres gelées. Ses traces sont effacées depuis longtemps.
escape-noun-sofa = canapé
escape-examine-sofa = Profond, affaissé, avec derrière un espace juste à ta taille.
escape-noun-television = télévision
escape-examine-television = Tu l'as éteinte pour écouter. Elle se rallume très fort.
escape-noun-bed = lit
escape-examine-bed = Petite, tu n'osais pas regarder dessous. Cette nuit, c'est la meilleure place.
escape-noun-clock = réveil
escape-examine-clock = Minuit passé. Sa sonnerie réveillerait toute une rue.
escape-noun-clothes = vêtements
escape-examine-clothes = Surtout des robes d'été. Inutiles dehors, mais assez serrées pour te cacher.
escape-noun-music-box = boîte à musique
escape-examine-music-box = Celle de ta grand-mère. Une fois lancée, elle joue jusqu'au bout.
escape-noun-curtain = rideau
escape-examine-curtain = Du velours lourd, jusqu'au sol. Il cacherait même tes pieds.
escape-noun-bells = grelots
escape-examine-bells = Un reste des fêtes. Ils tintent pour un rien.
escape-noun-counter = comptoir
escape-examine-counter = À hauteur de taille. Accroupie derrière, tu es invisible depuis les portes.
escape-noun-timer = minuteur
escape-examine-timer = En forme de poule, et plus bruyant qu'une vraie.
escape-noun-table = table
escape-examine-table = Six chaises, et une nappe qui tombe jusqu'au sol.
escape-noun-radio = radio
escape-examine-radio = Réglée sur la météo. Tu sais ce qu'elle dirait.
escape-noun-desk = secrétaire
escape-examine-desk = Des factures dessus, et la place de se blottir dessous.
escape-noun-printer = imprimante
escape-examine-printer = Incapable d'imprimer une page sans prévenir toute la maison.
escape-noun-furnace = chaudière
escape-examine-furnace = Vieille et tiède, avec une ombre profonde derrière.
escape-noun-ring = rond humide
escape-examine-ring = Quelqu'un a posé un verre ici, il y a peu.
    .gentle = Ce n'est que de l'eau. Ça séchera.
escape-noun-chair = chaise
escape-examine-chair = Elle fait face à la cuisine. Toi, tu les ranges toujours.
    .gentle = L'une des six. Elles sont toutes bancales.
escape-noun-blanket = couverture
escape-examine-blanket = La tienne. Tu la cherches depuis mardi.
escape-noun-dryer = sèche-linge
escape-examine-dryer = Il cogne quand il tourne. Voilà donc où passaient les chaussettes.

escape-quip-call = Pas ici, il entendrait tout. Réunis les six objets, mets-toi à l'abri, puis appelle.
escape-quip-use = L'avoir sur toi suffit. Le moment venu, tu sauras quoi faire.
escape-quip-drop = Tu auras besoin de tout ce que tu as. Garde-le.
escape-quip-leave = Ce que tu laisses reste à sa place. Pour avancer, dis une direction ou une pièce.
escape-quip-attack = Il est plus fort que toi. Ta meilleure arme, c'est d'être ailleurs.
escape-quip-scream = Le premier voisin est à deux kilomètres. Pas lui.
    .gentle = Le premier voisin est à deux kilomètres. Garde ton souffle pour la route.
escape-quip-talk = Il n'est pas venu pour parler.
    .gentle = Laisse la police lui parler.
escape-quip-lock = Aucune serrure ici ne tiendrait longtemps. Avance.
escape-quip-open = Pas le temps de fouiller. Ce qu'il te faut est bien en vue.
escape-quip-window = Le gel a bloqué les fenêtres. Ce sera la porte d'entrée.
escape-quip-light = Tu connais cette maison dans le noir. Pas lui. Ne touche pas aux lumières.
escape-quip-smell = L'air froid, la laine mouillée, et une cigarette. Tu ne fumes pas.
escape-quip-eat = Tu as l'estomac noué. Plus tard.
escape-quip-sleep = Tu n'as jamais eu aussi peu sommeil.
escape-quip-cry = Tu t'accordes une respiration. Puis une autre. Maintenant, avance.
escape-quip-xyzzy = Une voix caverneuse murmure : prends la porte.

escape-offer = Tu le fais ?
escape-foresee-walk = Sans danger : { $moves ->
        [one] un coup
       *[other] { $moves } coups
    } pour gagner { FORM($room, "the") }.
escape-foresee-wary-walk = { FORM($room, "the") } est à { $moves } coups. Tu t'arrêterais avant de tomber sur lui.
escape-foresee-basement = { $ready ->
        [yes] Il est à la cave, mais avec les six objets tu aurais le dessus.
       *[no] Il est à la cave. Sans les six objets, tu perdrais.
    }
escape-foresee-meeting = Tu tomberais sur lui { FORM($room, "in") }, { $knife ->
        [yes] et le couteau ne te sauverait que cette fois.
       *[no] et tu perdrais.
    }
escape-foresee-take = C'est sans danger, et c'est gratuit.
escape-foresee-out = Tu as tout ce qu'il faut. Encore un coup, et tu es libre.
escape-foresee-hide = Se cacher { FORM($room, "cover") } marche toujours, et coûte un coup.
escape-foresee-noise = Ça coûte un coup, à découvert, et ça l'attirerait ici.
escape-foresee-wait = Ça coûte un coup, et il ne te trouverait pas encore.
escape-foresee-linger = Il avance pendant que tu attends. Tu t'arrêterais avant qu'il ne te trouve.
escape-foresee-idle = Rien ne changerait. Il reste à la cave.

escape-glance-things = { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    } sur { $all }
escape-glance-moves = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
escape-glance-hidden = Cachée

escape-classic-lesson-1 = Sarah a besoin de six objets, et le premier est ici. Dis « prendre », ou son numéro, 5.
escape-classic-lesson-2 = Prendre est gratuit, et chaque pièce où tu entres compte un coup. Dis « nord », ou juste « n ».
escape-classic-lesson-3 = Chaque pièce te dit ce qui s'y trouve. Prends le téléphone.
escape-classic-lesson-4 = Le nom d'une pièce t'y mène tout droit, et jamais vers le danger sans te le demander. Dis « cuisine ».
escape-classic-lesson-5 = Avec les six objets, tu sors par le vestibule. D'ici là, évite la cave. Dis « inventaire » pour savoir ce qui manque.
