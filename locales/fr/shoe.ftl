### Français, écrit par un modèle de langue. Trouve ta chaussure !

shoe-title = Trouve ta chaussure
shoe-blurb = une chasse au trésor, avec un chien
shoe-mode-clues = indices
shoe-mode-classic = classique
shoe-mode-ask = enquête
shoe-score = { $score ->
        [1] une seconde
        [one] { $score } seconde
       *[other] { $score } secondes
    }
shoe-progress = { $seconds ->
        [one] après { $seconds } seconde
       *[other] après { $seconds } secondes
    }
shoe-option-dog = le chien qui habite la maison
shoe-option-clock = si le chrono compte les actions, ou aussi les vraies secondes

shoe-intro = Tu es en retard, tu n'as qu'une chaussure, et { $dog } a l'air bien trop sage. Trouve l'autre !
    .or1 = Clés, manteau, chaussure gauche. Et la droite ? Quelque part, { $dog } s'arrête de mâcher. Trouve ta chaussure !
    .or2 = C'est l'heure, et tu as un pied en chaussette. On a vu { $dog } quitter les lieux. Trouve ta chaussure !
    .brief = Trouve ta chaussure !
shoe-intro-rules = Seules tes actions prennent du temps : écoute à ton aise. Caresser le chien et ranger les jouets donne des cœurs, qui retirent des secondes{ $clues ->
        [yes] . Un cœur sur deux apporte un indice.
       *[no] .
    }

shoe-choice-search = chercher la chaussure
shoe-choice-pet = caresser { $dog }
shoe-choice-take = ramasser { FORM($toy, "the") }
shoe-choice-bin = ranger { FORM($toy, "the") }
shoe-choice-bin-both = ranger les deux jouets
shoe-exits = Sorties : { $exits }.

shoe-here = { $room }.
shoe-trip = Tu { $stairs ->
        [up] montes à cloche-pied par
        [down] descends à cloche-pied par
       *[none] traverses à cloche-pied
    } { FORM($rooms, "the") }.
shoe-stairs = { $up ->
        [yes] Tu montes : clac, pouf, clac, pouf.
       *[no] Tu descends : pouf, clac, pouf, clac.
    }
    .or1 = { $up ->
        [yes] Tu grimpes l'escalier.
       *[no] Tu dévales l'escalier.
    }
shoe-spots = Tu peux chercher { $spots }.
shoe-searched-here = Pièce déjà fouillée.
shoe-ruled-out = Les indices l'excluent.
shoe-toy-here = { FORM($toy, "a") } traîne par terre.
    .or1 = { FORM($toy, "a") } guette ton pied.
    .or2 = Il y a { FORM($toy, "a") } dans le passage.
    .brief = { FORM($toy, "a") } par terre.
shoe-toy-warning = Ramasse ça, ou tu risques de marcher dessus.
shoe-threat = Seulement { FORM($toy, "the") } par terre, qui pourrait te faire trébucher.
shoe-no-threat = Ici, il n'y a même pas de quoi trébucher.
shoe-bin-here = Il y a un bac à jouets ici.
    .brief = Bac à jouets.
shoe-nearest-bin = Le bac le plus proche est { FORM($room, "in") }.
shoe-dog-here = { $dog } est là, et frétille jusqu'aux oreilles.
    .or1 = { $dog } arrive au trot, pour aider.
    .or2 = { $dog } est là, les quatre pattes en l'air.
    .or3 = { $dog } est déjà là, l'air de rien.
    .or4 = Une truffe froide dans ta main. C'est { $dog }.
    .or5 = { $dog } déboule, et freine presque à temps.
    .or6 = { $dog } s'assoit sur ta chaussette.
    .or7 = { $dog } est là, et contemple le plafond.
    .or8 = { $dog } te fait la fête comme au retour d'un tour du monde.
    .or9 = Boum, boum, boum : la queue de { $dog }.
    .brief = { $dog } est là.
shoe-dog-content = { $dog } est là, aux anges.

shoe-missed = { $spot } : { FORM($spot, "miss") }
    .brief = Pas { $spot }.
shoe-missed-named = Dedans, dessus, dessous, derrière : { FORM($spot, "miss") }
    .brief = Pas là.
shoe-search-all = Pour faire toute une pièce d'un coup, dis « chercher partout ».
shoe-look-again = { $left ->
        [1] Plus qu'un endroit. On cherche encore ?
       *[other] On cherche encore ?
    }
    .brief = Encore ?
shoe-room-done = Pas de chaussure dans cette pièce.
    .or1 = Voilà une pièce de faite.
    .or2 = Cette pièce est hors de cause.
    .brief = Pièce finie.
shoe-found = { $spot } : ta chaussure ! À peine humide.
    .or1 = { $spot } : la chaussure ! { $dog } n'en revient pas, vraiment.
    .or2 = { $spot } : ta chaussure, avec un biscuit dedans pour plus tard !
    .brief = { $spot } : ta chaussure !
shoe-hands-first = Il faut deux mains pour la lacer : range d'abord les jouets.
shoe-stumbled = Pouic ! Tu marches sur { FORM($toy, "the") } : { $seconds } secondes de perdues.
    .or1 = Aïe ! { FORM($toy, "the") }, pile sous ta chaussette : { $seconds } secondes de perdues.
    .or2 = Tu danses une courte gigue sur { FORM($toy, "the") } : { $seconds } secondes de perdues.
    .brief = Faux pas : { $seconds } secondes.
shoe-stumbled-often = Tu trébuches { $times } fois sur des jouets : { $seconds } secondes de perdues.
    .brief = Faux pas : { $seconds } secondes.

shoe-petted = Tu grattes { $dog } derrière l'oreille. Une patte arrière se met à pédaler.
    .or1 = { $dog } fond. Il reste une flaque, avec des pattes.
    .or2 = { $dog } s'appuie sur toi de toute son âme.
    .or3 = Tu demandes qui c'est, { FORM($dog, "good") }. { $dog } a sa petite idée.
    .or4 = { $dog } roule sur le dos. Il faut frotter le ventre, c'est la loi.
    .or5 = { $dog } soupire comme un vieux canapé et te lèche le poignet.
    .or6 = { $dog } donne une patte, puis l'autre, puis tombe.
    .or7 = Tu grattes le menton de { $dog }. Tout est pardonné, de part et d'autre.
    .brief = { $dog } frétille.
shoe-petted-again = { $dog } en prendrait jusqu'à demain, mais c'est un cœur par visite.
    .or1 = Encore ? { $dog } approuve. Le prochain cœur est dans une autre pièce.
shoe-other-name = { $called } n'est pas là aujourd'hui, mais { $dog } répond à tous les mots doux.
shoe-took = Tu ramasses { FORM($toy, "the") }.
    .or1 = Tu ramasses { FORM($toy, "the") }. C'est baveux.
    .or2 = Tu prends { FORM($toy, "the") } par le côté le plus sec.
    .brief = Tu as { FORM($toy, "the") }.
shoe-binned = { FORM($toy, "the") } rejoint le bac.
    .or1 = { FORM($toy, "the") } tombe dans le bac, jusqu'à nouvel ordre.
    .or2 = Tu envoies { FORM($toy, "the") } dans le bac. Panier à trois points.
    .brief = C'est rangé.
shoe-binned-both = Les deux jouets rejoignent le bac.
shoe-hearts = { $hearts ->
        [1] Ton premier cœur !
       *[other] { $new ->
            [1] Un cœur ! Ça fait { $hearts }.
           *[other] Deux cœurs ! Ça fait { $hearts }.
        }
    }
    .brief = Cœurs : { $hearts }.

shoe-clue-given = { $dog } ne sait pas garder un secret.
    .or1 = Tant de gentillesse : { $dog } craque.
    .or2 = { $dog } mime des aveux.
shoe-clue-upstairs = Indice : la chaussure est { $present ->
        [yes] à l'étage.
       *[no] au rez-de-chaussée.
    }
shoe-clue-water = Indice : la bonne pièce { $present ->
        [yes] a l'eau courante.
       *[no] n'a pas l'eau courante.
    }
shoe-clue-daylight = Indice : la bonne pièce { $present ->
        [yes] reçoit la lumière du jour.
       *[no] ne reçoit pas la lumière du jour.
    }
shoe-clue-carpet = Indice : la bonne pièce { $present ->
        [yes] a de la moquette.
       *[no] n'a pas de moquette.
    }
shoe-clue-tile = Indice : la bonne pièce { $present ->
        [yes] a du carrelage.
       *[no] n'a pas de carrelage.
    }
shoe-clue-wood = Indice : la bonne pièce { $present ->
        [yes] a du parquet.
       *[no] n'a pas de parquet.
    }
shoe-clue-stone = Indice : la bonne pièce { $present ->
        [yes] a un sol en pierre.
       *[no] n'a pas de sol en pierre.
    }
shoe-clue-soap = Indice : la bonne pièce { $present ->
        [yes] sent le savon.
       *[no] ne sent pas le savon.
    }
shoe-clue-food = Indice : la bonne pièce { $present ->
        [yes] sent la nourriture.
       *[no] ne sent pas la nourriture.
    }
shoe-clue-flowers = Indice : la bonne pièce { $present ->
        [yes] sent les fleurs.
       *[no] ne sent pas les fleurs.
    }
shoe-clue-cedar = Indice : la bonne pièce { $present ->
        [yes] sent le cèdre.
       *[no] ne sent pas le cèdre.
    }
shoe-rooms-fit = Encore { $count } pièces possibles.
shoe-rooms-possible = { $count ->
        [1] Elle est forcément { FORM($rooms, "in") }.
       *[other] Il reste { FORM($rooms, "the") }.
    }
shoe-next-clue = Encore { $hearts ->
        [1] un cœur
       *[other] { $hearts } cœurs
    }, et { $dog } te donnera un indice.
shoe-no-clues = En mode classique, { $dog } n'avoue rien.

shoe-won = Bravo ! Deux pieds, deux chaussures, en { $seconds ->
        [1] une seconde.
        [one] { $seconds } seconde.
       *[other] { $seconds } secondes.
    }
shoe-won-hearts = { $hearts ->
        [one] { $hearts } cœur retire { $off } secondes.
       *[other] { $hearts } cœurs, à { $each } secondes chacun, en retirent { $off }.
    } Temps final : { $final ->
        [1] une seconde.
        [one] { $final } seconde.
       *[other] { $final } secondes.
    }
shoe-farewell = { $found ->
        [yes] Quel dommage, tu tenais la chaussure !
       *[no] Quel dommage !
    } { $dog } l'avait cachée { $spot }, { FORM($room, "in") }. Reviens vite : { FORM($dog, "he") } a des projets pour l'autre.

shoe-already-here = Tu es déjà { FORM($room, "in") }.
shoe-already-on-storey = Tu es déjà { $up ->
        [yes] à l'étage.
       *[no] au rez-de-chaussée.
    }
shoe-no-way-back = Tu n'as pas encore bougé d'ici.
shoe-no-compass = Ici, pas de boussole : nomme une pièce.
shoe-already-found = Tu as la chaussure. Il ne reste que les jouets.
shoe-room-searched = Tu as fouillé les cinq cachettes d'ici. Essaie une autre pièce.
shoe-spot-searched = Tu as déjà cherché { $spot }.
shoe-elsewhere = Pour ça, il faut être { FORM($room, "in") }.
shoe-go-there = On y va ?
shoe-dog-away = { $dog } est ailleurs, dans un silence suspect. Essaie une autre pièce.
shoe-dog-present = { $dog } est juste là.
shoe-no-toy = Il n'y a pas de jouet à ramasser ici.
shoe-no-such-toy = Il n'y a pas de { $toy } ici.
shoe-already-carrying = Tu as déjà { FORM($toy, "the") }.
shoe-hands-full = Deux mains, deux jouets : c'est complet.
shoe-not-carrying = Tu n'as pas de { $toy } en main.
shoe-hands-empty = Tu as les mains vides.
shoe-no-bin = Les jouets ne vont que dans un bac, et il n'y en a pas ici.

shoe-status = { $room }, { $seconds ->
        [1] une seconde
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }, { $hearts ->
        [0] aucun cœur.
        [one] { $hearts } cœur.
       *[other] { $hearts } cœurs.
    }
shoe-carrying = Tu tiens { FORM($toys, "a") }.
shoe-carrying-pair = Tu tiens { FORM($toy, "two") }.
shoe-goal = { $found ->
        [yes] Tu as trouvé la chaussure. Range tes jouets dans un bac, et c'est gagné.
       *[no] Trouve ta chaussure au plus vite, et finis sans jouet en main. Chercher prend 2 secondes, changer de pièce 3, et chaque cœur en retire 2.
    }
shoe-help = { $found ->
        [yes] Va dans une pièce qui a un bac, et dis « ranger les jouets ».
       *[no] Dis « chercher », ou nomme une pièce pour y aller. Tu peux demander « état », « indices », « pièces », « jouets » ou « carte ».
    }
shoe-hint = { $clues ->
        [yes] Les cœurs d'abord, la fouille ensuite : caresse { $dog } à chaque rencontre, et les indices feront le tri.
       *[no] Finis chaque pièce avant d'en sortir, et ramasse le jouet qui traîne avant de chercher.
    }
shoe-hint-nearest = { $here ->
        [yes] Elle pourrait être ici même.
       *[no] La pièce possible la plus proche, c'est { FORM($room, "the") }.
    }
shoe-hint-answer = Je choisirais { $number }, { $label }. On le fait ?
shoe-rooms-done = { $count ->
        [0] Tu n'as encore fini de fouiller aucune pièce.
       *[other] Tout reste à fouiller, sauf { FORM($rooms, "the") }.
    }
shoe-rooms-open = Encore à fouiller : { $rooms }.
shoe-trail-searched = Déjà fouillé : { $rooms }.
shoe-trail-open = Visité, sans finir de fouiller : { $rooms }.
shoe-rooms-with = { FORM($rooms, "the") }.
shoe-been = Tu as déjà fait un tour { FORM($room, "in") }, { $looks ->
        [0] mais sans fouiller.
       *[other] et essayé { $looks } de ses 5 cachettes.
    }
shoe-not-been = Tu n'as pas encore mis le pied { FORM($room, "in") }.
shoe-toy-in = { FORM($toy, "a") } { FORM($room, "in") }
shoe-toys-seen = { $count ->
        [0] À ta connaissance, aucun jouet ne traîne.
       *[other] Tu as vu { $toys }.
    }
shoe-way = { $doors ->
        [1] { FORM($room, "the") }, c'est juste à côté.
       *[other] { FORM($room, "the") }, c'est à { $doors } pièces d'ici, en passant par { FORM($next, "the") }.
    }
shoe-between = { $doors ->
        [one] Une porte relie { FORM($room, "the") } et { FORM($other, "the") }.
       *[other] Il y a { $doors } portes entre { FORM($room, "the") } et { FORM($other, "the") }.
    }
shoe-spot-promising = Une chaussure tiendrait { $spot }. On y cherche ?
shoe-map-here = Tu es { FORM($room, "in") }.
shoe-map-downstairs = Le vestibule a l'escalier, et mène au garage, au porche et au salon. Le salon donne sur les toilettes, la cuisine, la salle à manger et la terrasse. Le jardin relie la terrasse au porche.
shoe-map-upstairs = Le couloir a l'escalier, et mène à la chambre d'amis, à la salle de bain commune, à la buanderie, au placard à linge et à deux chambres. La tienne a une penderie ; celle des parents, un dressing et une salle de bain.

shoe-term-heart = Une caresse rapporte un cœur, et un jouet rangé aussi. Chacun retire 2 secondes à ton temps.
shoe-term-stumble = Tant qu'un jouet traîne, tu trébuches une fois sur quatre, et perds 3 secondes. Le ramasser est sans risque.
shoe-term-par = Pas de score idéal, seulement ton meilleur temps. Le chien n'a pas de montre.
shoe-about-bailey = Bailey est un optimiste doré et hirsute. Il a un bout de lacet sur la babine.
shoe-about-kahlua = Kahlua est maligne, et couleur café. Elle a le calme d'une chienne qui tient son alibi.
shoe-about-chew-toy = Ce fut un hérisson en caoutchouc. Il a beaucoup vécu.
shoe-about-rope = Deux nœuds, un milieu trempé, et un long palmarès.
shoe-about-ball = Une balle de tennis, chauve à force d'amour.
shoe-about-shoe = { $found ->
        [yes] Un peu mâchée, mais c'est la tienne.
       *[no] Comme celle que tu portes, en plus absente. Dis « chercher ».
    }

shoe-quip-call = Tu appelles. Le chien y voit une simple suggestion, et préfère te croiser dans les pièces.
shoe-quip-throw = C'est comme ça qu'on a perdu la chaussure. Les jouets vont dans les bacs.
shoe-quip-feed = Le chien a déjà mangé. Des lacets, peut-être.
shoe-quip-follow = Tu suis le chien, qui te suit. Ça fait un petit cercle.
shoe-quip-hedgehog = Le chien étudie le plafond, et ne parlera qu'en présence de son avocat.
shoe-quip-trick = Le chien connaît ce tour, et le garde pour une grande occasion.
    .or1 = Le chien étudie la question, et bâille.
shoe-quip-give = Le chien irait le cacher. Les jouets vont dans les bacs.
shoe-quip-timer = Inutile de minuter quoi que ce soit : tu es déjà en retard.
shoe-quip-ask = Le chien ne fera aucun commentaire. Essaie une caresse.
shoe-quip-scold = Tu tentes la sévérité. Mais ces oreilles. Impossible.
shoe-quip-smell = Ça sent surtout le chien. Dis « regarder » pour les notes plus subtiles.
shoe-quip-listen = Quelque part, on mâchouille quelque chose.
shoe-quip-open = Ici, les portes sont toujours ouvertes. Nomme une pièce pour y aller, ou dis « chercher ».
shoe-quip-wear = Tu en as déjà une au pied. Le problème, c'est l'autre.
shoe-quip-sit = Si tu t'assois, le chien s'assoit sur toi, et adieu la journée.

shoe-offer = On le fait ?
shoe-foresee-walk = { $timed ->
        [yes] { FORM($room, "the") }, c'est à { $seconds } secondes.
       *[no] Rejoindre { FORM($room, "the") } ne coûte que le temps que tu y mets.
    }
shoe-foresee-search = { $looks ->
        [one] Un coup d'œil prend
       *[other] Toute la pièce prend au plus
    } { $seconds } secondes.
shoe-foresee-look = Un coup d'œil { $spot } prend { $seconds } secondes.
shoe-foresee-in-vain = D'après les indices, elle n'est pas ici.
shoe-foresee-take = Ça ne prend pas de temps, et c'est un piège de moins.
shoe-foresee-hearts = Ça ne prend pas de temps, et ça rapporte { $count ->
        [one] un cœur.
       *[other] { $count } cœurs.
    }
shoe-foresee-stumble = Tu pourrais marcher sur { FORM($toy, "the") }, et perdre { $seconds } secondes.
shoe-foresee-idle = Il ne se passerait rien. La chaussure est plus patiente que toi.

shoe-glance-hearts = { $count ->
        [one] { $count } cœur
       *[other] { $count } cœurs
    }
shoe-glance-toys = { $count ->
        [one] { $count } jouet
       *[other] { $count } jouets
    } en main

shoe-clues-lesson-1 = Le chien est là, et ça passe avant tout. Dis « caresser le chien », ou le numéro 2.
shoe-clues-lesson-2 = Les cœurs retirent des secondes. Les jouets par terre font trébucher, alors dis « prendre la balle ».
shoe-clues-lesson-3 = Les jouets vont dans les bacs. Pour aller quelque part, nomme la pièce : dis « terrasse ».
shoe-clues-lesson-4 = Maintenant, dis « ranger la balle », ou 4.
shoe-clues-lesson-5 = Un cœur sur deux apporte un indice, et celui-ci t'enverrait à l'étage. D'abord, un essai : chaque pièce a cinq cachettes. Dis « chercher ».
shoe-clues-lesson-6 = Pas de chaussure, l'indice l'avait dit. Pour de vrai, suis les indices et cherche jusqu'à la trouver. Les questions sont toujours gratuites : dis « état ».

shoe-dog-bailey = Bailey
    .he = il
    .good = le bon chien
shoe-dog-kahlua = Kahlua
    .he = elle
    .good = la bonne fifille

shoe-toy-chew-toy = jouet à mâcher
    .a = un jouet à mâcher
    .the = le jouet à mâcher
    .two = deux jouets à mâcher
shoe-toy-rope = corde
    .a = une corde
    .the = la corde
    .two = deux cordes
shoe-toy-ball = balle
    .a = une balle
    .the = la balle
    .two = deux balles

shoe-room-garage = garage
    .the = le garage
    .in = dans le garage
    .near = du garage
shoe-about-garage = Un sol de pierre froide, une ampoule nue, et tout ce que tu devais réparer un jour.
shoe-spot-car = sous la voiture
    .miss = une tache d'huile en forme de Corse.
shoe-spot-workbench = sur l'établi
    .miss = neuf vis, pas deux pareilles.
shoe-spot-paint-cans = derrière les pots de peinture
    .miss = quatre nuances de presque blanc.
shoe-spot-bicycle = dans le panier du vélo
    .miss = une araignée, qui était là avant.
shoe-spot-lawnmower = derrière la tondeuse
    .miss = l'essentiel de la pelouse de l'été dernier.

shoe-room-covered-entry = porche
    .the = le porche
    .in = sous le porche
    .near = du porche
shoe-about-covered-entry = La lumière du jour glisse sur le seuil de pierre, et ça sent les fleurs du treillage.
shoe-spot-doormat = sous le paillasson
    .miss = le double des clés, qui ne trompe personne.
shoe-spot-flowerpot = dans le pot de fleurs
    .miss = un géranium qui n'a rien à cacher.
shoe-spot-parcels = derrière les colis
    .miss = d'autres colis.
shoe-spot-swing = sous la balancelle
    .miss = un escargot, en avance sur toi.
shoe-spot-mailbox = dans la boîte aux lettres
    .miss = un catalogue de chaussures. C'est cruel.

shoe-room-foyer = vestibule
    .the = le vestibule
    .in = dans le vestibule
    .near = du vestibule
shoe-about-foyer = La lumière du jour par l'imposte, un parquet qui grince, et l'escalier qui monte.
shoe-spot-shoe-rack = sur le meuble à chaussures
    .miss = ce serait trop facile.
shoe-spot-umbrella-stand = dans le porte-parapluies
    .miss = deux parapluies et un excellent bâton.
shoe-spot-coats = derrière les manteaux
    .miss = une moufle, qui attend quelqu'un elle aussi.
shoe-spot-clock = dans l'horloge
    .miss = un balancier qui te fait non, non, non.
shoe-spot-bench = sous le banc
    .miss = assez de poils pour un deuxième chien.

shoe-room-powder-room = toilettes
    .the = les toilettes
    .in = aux toilettes
    .near = des toilettes
shoe-about-powder-room = Minuscules, carrelées, sans fenêtre. L'eau goutte, et ça sent le savon réservé aux invités.
shoe-spot-basin = dans le lave-mains
    .miss = un savon coquillage, intact.
shoe-spot-toilet = derrière la cuvette
    .miss = rien, et tant mieux.
shoe-spot-magazines = sous les magazines
    .miss = des mots croisés, abandonnés au trois horizontal.
shoe-spot-fern = derrière la fougère
    .miss = une révélation. Elle est en plastique.
shoe-spot-paper-rolls = parmi les rouleaux de papier
    .miss = des confettis. Quelqu'un s'est bien amusé.

shoe-room-living-room = salon
    .the = le salon
    .in = dans le salon
    .near = du salon
shoe-about-living-room = La lumière du jour inonde le parquet. Le canapé, interdit au chien, est encore tiède.
shoe-spot-sofa = sous le canapé
    .miss = la télécommande ! Mauvaise quête.
shoe-spot-armchair = derrière le fauteuil
    .miss = trois centimes et un bretzel du troisième âge.
shoe-spot-piano = dans le piano
    .miss = un biscuit, en si bémol.
shoe-spot-television = derrière la télévision
    .miss = des câbles, en pleine reproduction.
shoe-spot-fireplace = dans la cheminée
    .miss = de la suie, et une empreinte de patte parfaite.

shoe-room-dining-room = salle à manger
    .the = la salle à manger
    .in = dans la salle à manger
    .near = de la salle à manger
shoe-about-dining-room = Une longue table sur le parquet, dans une sage lumière du jour. Ça sent encore la nourriture de dimanche.
shoe-spot-table = sous la table
    .miss = pas une miette. Le chien est consciencieux.
shoe-spot-sideboard = dans le buffet
    .miss = le beau service, qui attend toujours le président.
shoe-spot-chairs = entre les chaises
    .miss = une endive que même le chien a refusée.
shoe-spot-fruit-bowl = dans la coupe à fruits
    .miss = une banane. La forme y était presque.
shoe-spot-drinks-cart = sur la desserte
    .miss = de la liqueur de café. Aucun lien de parenté.

shoe-room-kitchen = cuisine
    .the = la cuisine
    .in = dans la cuisine
    .near = de la cuisine
shoe-about-kitchen = La lumière du jour sur le carrelage, l'eau qui coule, une odeur de nourriture. Le siège social du chien.
shoe-spot-fridge = derrière le frigo
    .miss = un aimant, et un dessin de cheval, sans doute.
shoe-spot-oven = dans le four
    .miss = pas de chaussure, et ça vaut mieux.
shoe-spot-dishwasher = dans le lave-vaisselle
    .miss = des assiettes, déjà léchées.
shoe-spot-pantry = dans le garde-manger
    .miss = onze sortes de pâtes.
shoe-spot-dog-bowl = sous la gamelle
    .miss = une croquette, gardée pour les coups durs.

shoe-room-covered-terrace = terrasse
    .the = la terrasse
    .in = sur la terrasse
    .near = de la terrasse
shoe-about-covered-terrace = De la pierre tiède, la lumière du jour en rayures, et l'odeur de nourriture des barbecues passés.
shoe-spot-barbecue = dans le barbecue
    .miss = une merguez d'une autre époque.
shoe-spot-hammock = dans le hamac
    .miss = une sieste qui te tend les bras. Résiste.
shoe-spot-deckchair = sous le transat
    .miss = un roman gonflé de pluie.
shoe-spot-cooler = dans la glacière
    .miss = une limonade tiède.
shoe-spot-planter = derrière la jardinière
    .miss = de la menthe, qui prépare l'invasion.

shoe-room-garden = jardin
    .the = le jardin
    .in = dans le jardin
    .near = du jardin
shoe-about-garden = La pleine lumière du jour, l'eau de la fontaine, l'odeur des fleurs. L'herbe trempe ta chaussette.
shoe-spot-roses = dans les rosiers
    .miss = des épines, surtout.
shoe-spot-doghouse = dans la niche
    .miss = cinq chaussettes et ton ancien passeport.
shoe-spot-wheelbarrow = sous la brouette
    .miss = un crapaud, qui te prie de refermer.
shoe-spot-fountain = dans la fontaine
    .miss = les vœux des autres.
shoe-spot-hole = dans le trou tout frais
    .miss = rien que le trou. Du beau travail, cela dit.

shoe-room-hallway = couloir
    .the = le couloir
    .in = dans le couloir
    .near = du couloir
shoe-about-hallway = Une longue ligne droite de parquet, sans fenêtre, bordée de portes. Le circuit du chien.
shoe-spot-runner = sous le tapis
    .miss = dix ans de ménage vite fait.
shoe-spot-bookcase = derrière la bibliothèque
    .miss = un manuel de dressage, mâché.
shoe-spot-radiator = derrière le radiateur
    .miss = une chaussette, cuite à point.
shoe-spot-vacuum = derrière l'aspirateur
    .miss = rien. Le chien n'oserait jamais.
shoe-spot-portrait = derrière le portrait de Mamie
    .miss = ni coffre, ni chaussure. Mamie désapprouve.

shoe-room-master-bedroom = chambre des parents
    .the = la chambre des parents
    .in = dans la chambre des parents
    .plan = chambre parents
    .near = de la chambre des parents
shoe-about-master-bedroom = Une moquette épaisse, la douce lumière du jour, et un lit immense, creusé en forme de chien.
shoe-spot-big-bed = sous le grand lit
    .miss = des moutons, tout un troupeau.
shoe-spot-pillows = parmi les oreillers
    .miss = d'autres oreillers, à perte de vue.
shoe-spot-dresser = dans la commode
    .miss = les cadeaux d'anniversaire. Tu n'as rien vu.
shoe-spot-nightstand = derrière la table de nuit
    .miss = trois paires de lunettes perdues.
shoe-spot-curtains = derrière les rideaux
    .miss = des traces de truffe, à hauteur de chien.

shoe-room-master-closet = dressing
    .the = le dressing
    .in = dans le dressing
    .near = du dressing
shoe-about-master-closet = De la moquette, pas de fenêtre, et ça sent le cèdre et les grandes occasions.
shoe-spot-suits = derrière les costumes
    .miss = pas de royaume magique, juste le mur.
shoe-spot-hatbox = dans le carton à chapeau
    .miss = un chapeau. Ça se tentait.
shoe-spot-suitcase = dans la valise
    .miss = le sable d'une semaine plus heureuse.
shoe-spot-boots = parmi les bottes
    .miss = des paires, et fières de l'être.
shoe-spot-top-shelf = sur la plus haute étagère
    .miss = rien. Comment veux-tu que le chien y monte ?

shoe-room-master-bathroom = salle de bain des parents
    .the = la salle de bain des parents
    .in = dans la salle de bain des parents
    .plan = bain parents
    .near = de la salle de bain des parents
shoe-about-master-bathroom = La lumière du jour par le verre dépoli, du carrelage tiède, un filet d'eau, et une odeur de savon hors de prix.
shoe-spot-bathtub = dans la baignoire
    .miss = les griffures du jour du bain.
shoe-spot-vanity = sous le lavabo
    .miss = quarante petits shampoings d'hôtel.
shoe-spot-bathrobe = dans la poche du peignoir
    .miss = une pastille pour la gorge, avec sa fourrure.
shoe-spot-scales = sous la balance
    .miss = rien, et tu ne montes pas dessus.
shoe-spot-hamper = dans le linge sale
    .miss = tu remontes respirer, bredouille.

shoe-room-your-bedroom = ta chambre
    .the = ta chambre
    .in = dans ta chambre
    .near = de ta chambre
shoe-about-your-bedroom = La lumière du jour tombe sur ce qui doit être de la moquette. Toi, tu t'y retrouves.
shoe-spot-your-bed = sous ton lit
    .miss = le monstre, qui ne l'a pas vue non plus.
shoe-spot-desk = derrière le bureau
    .miss = tes devoirs. Le chien ne les avait donc pas mangés.
shoe-spot-beanbag = sous le pouf
    .miss = des billes en cavale.
shoe-spot-backpack = dans ton sac à dos
    .miss = un sandwich, en pleine évolution.
shoe-spot-guitar = dans l'étui à guitare
    .miss = une guitare, et quelques remords.

shoe-room-your-closet = ta penderie
    .the = ta penderie
    .in = dans ta penderie
    .near = de ta penderie
shoe-about-your-closet = Pas de fenêtre, de la moquette, et on y entre en grimpant. Tout au fond, ça sent le cèdre.
shoe-spot-sweaters = sous les pulls
    .miss = celui avec le renne. Tu le recouvres.
shoe-spot-socks = dans le tas de chaussettes
    .miss = douze chaussettes, toutes célibataires.
shoe-spot-costumes = dans la caisse de déguisements
    .miss = une botte de pirate. C'est tentant.
shoe-spot-board-games = derrière les jeux de société
    .miss = une minuscule chaussure en métal. Pas ta pointure.
shoe-spot-skates = derrière les patins
    .miss = rien, mais les patins deviennent le plan B.

shoe-room-guest-suite = chambre d'amis
    .the = la chambre d'amis
    .in = dans la chambre d'amis
    .near = de la chambre d'amis
shoe-about-guest-suite = Une moquette impeccable, la lumière du jour, une odeur de fleurs séchées. Personne ne s'est jamais détendu ici.
shoe-spot-guest-bed = sous le lit d'amis
    .miss = la pantoufle de Tonton. Il avait donc raison.
shoe-spot-wardrobe = dans l'armoire
    .miss = sept cintres qui carillonnent.
shoe-spot-rocking-chair = derrière la chaise à bascule
    .miss = rien, mais pourquoi se balance-t-elle ?
shoe-spot-exercise-bike = derrière le vélo d'appartement
    .miss = les bonnes résolutions de janvier.
shoe-spot-trunk = dans la vieille malle
    .miss = des lettres d'amour et, pire, des photos.

shoe-room-common-bathroom = salle de bain commune
    .the = la salle de bain commune
    .in = dans la salle de bain commune
    .plan = bain commun
    .near = de la salle de bain commune
shoe-about-common-bathroom = Du carrelage humide, pas de fenêtre, de l'eau qui glougloute, et une odeur de savon à la fraise.
shoe-spot-shower = dans la douche
    .miss = six flacons, tous presque vides.
shoe-spot-bath-mat = sous le tapis de bain
    .miss = un grand splotch.
shoe-spot-cabinet = dans l'armoire à pharmacie
    .miss = des pansements de toutes les tailles inutiles.
shoe-spot-ducks = parmi les canards en plastique
    .miss = ils serrent les rangs et ne disent rien.
shoe-spot-step-stool = derrière le marchepied
    .miss = le bouchon du dentifrice, enfin.

shoe-room-laundry-room = buanderie
    .the = la buanderie
    .in = dans la buanderie
    .near = de la buanderie
shoe-about-laundry-room = Carrelée, tiède, sans fenêtre. L'eau clapote, et ça sent le savon.
shoe-spot-washer = dans la machine à laver
    .miss = un billet. De l'argent blanchi.
shoe-spot-dryer = dans le sèche-linge
    .miss = des peluches, couleur chien.
shoe-spot-basket = dans le panier à linge
    .miss = des chemises propres, où l'on vient de dormir.
shoe-spot-ironing-board = derrière la planche à repasser
    .miss = elle se déplie sur toi en hurlant.
shoe-spot-bucket = dans le seau
    .miss = une serpillière, qui imite très bien le chien.

shoe-room-linen-closet = placard à linge
    .the = le placard à linge
    .in = dans le placard à linge
    .near = du placard à linge
shoe-about-linen-closet = Douillet, sans fenêtre, avec du parquet et une odeur de cèdre. Tu y tiens tout juste.
shoe-spot-towels = entre les serviettes
    .miss = un sachet de lavande à la retraite.
shoe-spot-sheets = sous les draps
    .miss = un drap-housse, plié avec rage.
shoe-spot-blankets = derrière les couvertures
    .miss = une mite, en plein déjeuner.
shoe-spot-quilt = dans la couette
    .miss = un os, bordé pour la nuit.
shoe-spot-sewing-box = dans la boîte à couture
    .miss = des biscuits. Pour une fois, de vrais biscuits.

shoe-room-bedroom = chambre
    .the = la chambre
    .in = dans la chambre
    .near = de la chambre
shoe-about-bedroom = De la moquette, la lumière du jour, et un lit qu'on a failli faire.
shoe-spot-bunk = sous la couchette
    .miss = une lampe de poche qui lit encore.
shoe-spot-pyjamas = dans le tiroir à pyjamas
    .miss = trois hauts, aucun bas.
shoe-spot-poster = derrière l'affiche
    .miss = la raison de l'affiche.
shoe-spot-windowsill = sur le rebord
    .miss = une coccinelle entre deux rendez-vous.
shoe-spot-teddies = parmi les peluches
    .miss = elles ont tout vu, et ne diront rien.

shoe-room-nursery = chambre du bébé
    .the = la chambre du bébé
    .in = dans la chambre du bébé
    .near = de la chambre du bébé
shoe-about-nursery = Moquette douce, lumière du jour plus douce encore, odeur de savon pour bébé. Tu marches sur la pointe du pied.
shoe-spot-crib = sous le berceau
    .miss = onze tétines portées disparues.
shoe-spot-changing-table = sur la table à langer
    .miss = rien, et tant mieux.
shoe-spot-blocks = parmi les cubes
    .miss = ils forment le mot OUAF.
shoe-spot-pram = dans le landau
    .miss = un chausson. Il t'irait au pouce.
shoe-spot-rocking-horse = derrière le cheval à bascule
    .miss = il n'avance pas non plus.

shoe-room-playroom = salle de jeux
    .the = la salle de jeux
    .in = dans la salle de jeux
    .near = de la salle de jeux
shoe-about-playroom = La lumière du jour sur un parquet dont on aperçoit un bout.
shoe-spot-dollhouse = dans la maison de poupée
    .miss = une toute petite personne, à moitié chaussée.
shoe-spot-train-set = sous le petit train
    .miss = celui de huit heures, en retard aussi.
shoe-spot-puppets = derrière les marionnettes
    .miss = un crocodile qui nie tout.
shoe-spot-fort = dans la cabane
    .miss = tu n'as pas le mot de passe.
shoe-spot-drum = sur le tambour
    .miss = le cadeau de quelqu'un qui habite loin.

shoe-room-family-room = coin télé
    .the = le coin télé
    .in = dans le coin télé
    .near = du coin télé
shoe-about-family-room = Moquette tassée, lumière du jour entre les stores, odeur de nourriture. De pop-corn, surtout.
shoe-spot-recliner = sous la méridienne
    .miss = du pop-corn du premier épisode.
shoe-spot-speakers = derrière les enceintes
    .miss = de la poussière, en stéréo.
shoe-spot-jigsaw = sur le puzzle
    .miss = il lui manque une pièce. Tu compatis.
shoe-spot-fish-tank = derrière l'aquarium
    .miss = le seul témoin a déjà oublié.
shoe-spot-footstool = dans le repose-pieds
    .miss = les notices d'appareils disparus.

shoe-room-study = bureau
    .the = le bureau
    .in = dans le bureau
    .near = du bureau
shoe-about-study = La lumière du jour, du parquet, et le silence du travail remis à demain.
shoe-spot-filing-cabinet = dans le classeur
    .miss = rien à la lettre C.
shoe-spot-printer = derrière l'imprimante
    .miss = elle manque de cyan, et tient à le dire.
shoe-spot-swivel-chair = sous la chaise pivotante
    .miss = rien, sauf un tour de manège.
shoe-spot-wastebasket = dans la corbeille à papier
    .miss = le chapitre un, neuf fois.
shoe-spot-bills = sur les factures
    .miss = celle du vétérinaire, pour chaussette avalée.

shoe-room-library = bibliothèque
    .the = la bibliothèque
    .in = dans la bibliothèque
    .near = de la bibliothèque
shoe-about-library = Une moquette épaisse, des livres à la place des fenêtres, et une savante odeur de poussière.
shoe-spot-ladder = sur l'escabeau
    .miss = vue imprenable, mais pas de chaussure.
shoe-spot-encyclopedias = derrière les encyclopédies
    .miss = tout le reste.
shoe-spot-atlas = sous l'atlas
    .miss = l'Italie. Bonne idée, mauvaise pointure.
shoe-spot-globe = dans le globe
    .miss = du porto. La Terre est donc creuse.
shoe-spot-bust = derrière le buste
    .miss = il n'a ni pieds ni pitié.

shoe-room-pantry = cellier
    .the = le cellier
    .in = dans le cellier
    .near = du cellier
shoe-about-pantry = De la pierre fraîche, pas de fenêtre, une odeur de nourriture. Le paradis, selon le chien.
shoe-spot-jars = derrière les bocaux
    .miss = une confiture plus âgée que toi.
shoe-spot-flour = dans la farine
    .miss = l'empreinte exacte d'une truffe.
shoe-spot-potatoes = parmi les patates
    .miss = l'une d'elles a pris racine.
shoe-spot-biscuit-tin = sur la boîte à biscuits
    .miss = des traces de crocs. Dedans, du fil.
shoe-spot-onions = sous les oignons
    .miss = rien. Non, tu ne pleures pas.

shoe-room-mudroom = vestiaire
    .the = le vestiaire
    .in = dans le vestiaire
    .near = du vestiaire
shoe-about-mudroom = La lumière du jour sur le carrelage, et des traces de pattes dans les deux sens.
shoe-spot-wellies = dans les sabots
    .miss = quelque chose qui a bougé.
shoe-spot-raincoats = derrière les cirés
    .miss = la pluie de mardi dernier.
shoe-spot-sledge = sous la luge
    .miss = de grands espoirs, et de la rouille.
shoe-spot-leashes = parmi les colliers
    .miss = voilà, le chien croit qu'on sort.
shoe-spot-fuse-box = sur le compteur
    .miss = une bougie qui s'attend au pire.

shoe-room-conservatory = serre
    .the = la serre
    .in = dans la serre
    .near = de la serre
shoe-about-conservatory = La lumière du jour de tous côtés, du carrelage tiède, de l'eau qui goutte, une odeur de fleurs.
shoe-spot-palm = derrière le palmier
    .miss = pas de plage.
shoe-spot-watering-can = dans l'arrosoir
    .miss = une grenouille, avec un bail.
shoe-spot-wicker-chair = sous la chaise en osier
    .miss = le reste de la chaise.
shoe-spot-cacti = parmi les cactus
    .miss = des regrets.
shoe-spot-seed-trays = sur les semis
    .miss = les étiquettes poussent bien.

shoe-room-workshop = atelier
    .the = l'atelier
    .in = dans l'atelier
    .near = de l'atelier
shoe-about-workshop = La lumière du jour, du parquet, et l'odeur de cèdre d'un projet à moitié fini.
shoe-spot-lathe = derrière l'étau
    .miss = deux pieds de tabouret. Un jour.
shoe-spot-sawdust = sous la sciure
    .miss = de la sciure plus ancienne.
shoe-spot-tool-chest = dans la caisse à outils
    .miss = un chausse-pied. Tu chauffes ?
shoe-spot-sawhorse = sur le tréteau
    .miss = une planche, sciée deux fois et toujours trop courte.
shoe-spot-birdhouse = dans le nichoir
    .miss = pas d'entrée. D'où l'absence d'oiseaux.

shoe-room-attic = grenier
    .the = le grenier
    .in = dans le grenier
    .near = du grenier
shoe-about-attic = Un vieux parquet, pas de fenêtre, une odeur de poussière. Ici, tout peut encore servir.
shoe-spot-decorations = dans les guirlandes
    .miss = des nœuds de professionnel.
shoe-spot-rafters = sur les poutres
    .miss = une chauve-souris en horaires décalés.
shoe-spot-dust-sheet = sous la housse
    .miss = pas un fantôme. A priori.
shoe-spot-mannequin = derrière le mannequin
    .miss = tu lui demandes pardon.
shoe-spot-records = derrière les disques
    .miss = la preuve que tes parents dansaient.

shoe-room-cellar = cave
    .the = la cave
    .in = dans la cave
    .near = de la cave
shoe-about-cellar = De la pierre froide, pas de fenêtre, de l'eau dans les tuyaux, une odeur de poussière.
shoe-spot-boiler = derrière la chaudière
    .miss = elle se racle la gorge. Tu recules.
shoe-spot-wine-rack = sous le casier à vin
    .miss = un grand millésime d'araignées.
shoe-spot-coal = dans le charbon
    .miss = voilà ta chaussette assortie à ta chaussure.
shoe-spot-deep-freeze = dans le congélateur
    .miss = une chose étiquetée, sobrement, 2011.
shoe-spot-barrel = sur le tonneau
    .miss = un rond de verre, sans explication.
