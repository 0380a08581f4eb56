### Français, écrit par un modèle de langue.

house-room-named = { $name }
    .the = { $name }
    .in = dans { $name }
    .near = de { $name }
house-room-numbered = { $room } { $number }
    .the = { FORM($room, "the") } { $number }
    .in = { FORM($room, "in") } { $number }
    .near = { FORM($room, "near") } { $number }
house-room-word = { $word }
    .the = { FORM($room, "the") }
    .in = { FORM($room, "in") }
    .near = { FORM($room, "near") }
house-room-bathroom = salle de bain
    .the = la salle de bain
    .in = dans la salle de bain
    .near = de la salle de bain
house-room-called = { $name }, du type { $kind }
house-room-on = { $room } { $storey }
house-foyer-without-stairs = La lumière du jour par l'imposte, et un parquet qui grince.
house-clue-not-upstairs = Indice : la chaussure n'est pas à l'étage.
house-no-stairs = Aucun escalier ne mène par là.
house-no-door = Pas de porte par là.
house-no-such-rooms = Aucune pièce de cette maison.

house-name-rookery = Le Pigeonnier
house-name-gables = la villa Guingois
house-name-vicarage = le Vieux Presbytère
house-name-mill = Le Moulin
house-name-larches = Les Deux Mélèzes
house-name-folly = la Folie de Tante Berthe
house-name-bakery = l'Ancien Fournil
house-name-thimble = le manoir du Dé
house-name-halt = la Petite Gare
house-name-lookout = La Vigie
house-feature-back-stairs = Voici { $house } : { $rooms } pièces, et un escalier de service entre { FORM($foot, "the") } et { FORM($top, "the") }.
house-feature-spiral-stair = Voici { $house } : { $rooms } pièces, et un colimaçon entre { FORM($foot, "the") } et { FORM($top, "the") }.
house-feature-secret-stair = Voici { $house } : { $rooms } pièces, et un escalier dérobé entre { FORM($foot, "the") } et { FORM($top, "the") }.
house-feature-ships-ladder = Voici { $house } : { $rooms } pièces, et une échelle de meunier entre { FORM($foot, "the") } et { FORM($top, "the") }.
house-own = Voici { $house }, avec { $rooms } pièces.

house-plan = { $storey }, { $doors }.
house-plan-doors = { FORM($room, "the") } donne sur { FORM($rooms, "the") }
house-plan-up = { FORM($room, "the") } donne, en montant, sur { FORM($rooms, "the") }
house-plan-down = { FORM($room, "the") } donne, en descendant, sur { FORM($rooms, "the") }
house-plan-more = { $first } ; { $rest }
house-storey = { $storey ->
        [0] au rez-de-chaussée
        [1] à l'étage
       *[other] à l'étage { $storey }
    }
house-storey-rooms = { $storey } : { $rooms }.
house-storey-below = { $storey ->
        [1] au sous-sol
       *[other] au sous-sol { $storey }
    }

house-fault = { $file }, ligne { $line } : { $cause }
house-fault-not-unicode = ce n'est pas de l'Unicode. Enregistre le fichier en UTF-8.
house-fault-syntax = ce n'est pas du TOML. Cherche un guillemet, une virgule ou un crochet qui manque.
house-fault-curly-quotes = les guillemets sont typographiques. Mets des guillemets droits.
house-fault-odd-space = il y a ici une espace insécable, ou une vieille fin de ligne de Mac. Enregistre en texte brut, avec les caractères ordinaires.
house-fault-odd-minus = ce tiret n'est pas un signe moins. Tape un simple trait d'union, comme dans -1.
house-fault-flag = « { $word } » doit être true ou false, en minuscules.
house-fault-accented-key = la clé « { $word } » a une lettre spéciale, et doit donc être entre guillemets droits.
house-fault-stairs = « { $word } » ne va pas avec les étages de ces pièces. Donne à « { $other } » son étage, avec storey, et la porte sera un escalier.
house-fault-version = la seule version d'un fichier de maison est la 1.
house-fault-repeated = « { $word } » figure deux fois.
house-fault-unknown-key = une maison n'a rien qui s'appelle « { $word } ». Voulais-tu dire « { $other } » ?
house-fault-unknown-kind = « { $word } » n'est pas un type de pièce. Le plus proche est « { $other } ».
house-fault-unknown-room = cela ne mène nulle part : il n'y a pas de pièce « { $word } ». La plus proche est « { $other } ».
house-fault-unknown-value = « { $word } » ne va pas ici. Le plus proche est « { $other } ».
house-fault-shape = « { $word } » s'écrit ainsi : { $example }
house-fault-below-rooms = « { $word } » vaut pour toute la maison. Place-le avant les pièces.
house-fault-size = une maison a de { $least } à { $most } pièces, et celle-ci en a { $count }.
house-fault-no-kind = il manque à la pièce « { $word } » son type, kind.
house-fault-bad-key = « { $word } » ne peut pas servir de clé. Prends un mot d'au plus { $most } lettres, ni direction ni commande, et nomme la pièce avec name.
house-fault-bad-name = un nom doit avoir une lettre, et au plus { $most } caractères.
house-fault-bad-storey = un étage est un nombre entier, au plus { $most } au-dessus ou au-dessous de 0.
house-fault-clash = « { $word } » est déjà pris par la pièce « { $other } ».
house-fault-own-door = cette porte mène de « { $word } » à elle-même.
house-fault-wall-taken = la porte « { $other } » de « { $word } » contredit une porte précédente.
house-fault-cut-off = « { $word } » est isolée : aucune porte n'y mène depuis « { $other } ».

house-called-family = la maison de famille
house-called-sarah = la maison de Sarah
house-called-made = une autre maison à chaque partie
house-list = Maisons : { $houses }. Laquelle ?
house-unknown = Aucune maison ne s'appelle « { $name } ».
house-which-own = Tes maisons : { $houses }. Laquelle ?
house-none-own = Tu n'as pas encore de maison à toi. Pour en bâtir une, dis « nouvelle maison ».
house-rename-how = Dis « renommer maison », son nom, « en » et le nouveau nom.
house-delete = Supprimer la maison « { $name } » pour de bon ? 1 oui, 2 non.
house-brought = « { $name } », avec { $rooms } pièces, fait maintenant partie de tes maisons. On y joue ?
house-unranked = Une maison de ton choix ne compte pas pour les records.

house-build-name = Bâtissons une maison. Comment l'appelle-t-on ?
house-build-name-taken = Tu as déjà une maison nommée « { $name } ».
house-build-first = Tu passes la porte d'entrée. Dans quelle pièce es-tu ?
house-build-how = Nomme les pièces à ta façon : cuisine, chambre d'Ada ou couloir en haut. Dis annuler pour corriger, et terminé à la fin.
house-build-doors = { $count ->
        [0] Quelles pièces trouve-t-on depuis { FORM($room, "the") } ?
       *[other] Ensuite : { $room }. À part { FORM($rooms, "the") }, ça donne sur quelles pièces ? Ou dis aucune.
    }
house-build-kind = À quoi ressemble le plus « { $name } » ? Dis oui pour { $kind }, ou nomme un autre type.
house-build-kinds = Les types de pièce sont : { $kinds }.
house-build-added = { $count ->
        [one] Une nouvelle pièce
       *[other] { $count } nouvelles pièces
    } depuis { FORM($from, "the") } : { $rooms }.
house-build-titled = La maison s'appelle « { $name } ».
house-build-how-to-mend = Tu peux dire « ajoute un bureau depuis le couloir », « supprime le garage », « renomme le bureau en repaire » ou « récapitule ».
house-build-change = Que veux-tu changer ? Ou dis terminé.
house-build-other-kind = Dis « types » pour les entendre tous, ou « aucune » pour laisser la pièce de côté.
house-build-lost = Je n'ai entendu ni nouvelle pièce ni nouvelle porte, donc rien n'a changé.
house-build-noted = C'est noté : { $room }.
house-build-door = Une nouvelle porte entre { FORM($from, "the") } et { FORM($to, "the") }, que tu avais déjà.
house-build-door-known = { FORM($from, "the") } donne déjà sur { FORM($to, "the") }.
house-build-rehung = { FORM($from, "the") } donne maintenant sur { FORM($to, "the") }.
house-build-closed = { FORM($from, "the") } ne donne plus sur { FORM($to, "the") }.
house-build-removed = J'ai retiré { FORM($room, "the") }.
house-build-taken-back = Je retire : { $rooms }.
house-build-replaced = Je remplace { $old } par : { $room }.
house-build-renamed = { $old } s'appelle maintenant « { $name } ».
house-build-left-out = Je laisse de côté : { $name }.
house-build-passed = Je n'ai pas tenu compte de { $words }.
house-build-so-far = « { $name } » a pour l'instant { $count } { $count ->
        [one] pièce
       *[other] pièces
    }.
house-build-room-taken = Une autre pièce s'appelle déjà « { $name } ».
house-build-no-room = La maison n'a aucune pièce nommée « { $name } ».
house-build-which = Ça peut être { $rooms }. Redis-le avec le nom complet.
house-build-unplaced = Dis depuis quelle pièce on y entre, comme dans « un bureau depuis le couloir ».
house-build-mend-which = Redis-le avec le nom de la pièce.
house-build-no-door = Cette porte n'existe pas.
house-build-cut-off = Ça laisserait { FORM($rooms, "the") } sans accès. Ajoute d'abord une autre porte, ou supprime la pièce.
house-build-full = Une maison a au plus { $most } pièces.
house-build-own-door = C'est la pièce où nous sommes. Pour une deuxième, dis d'abord « une autre ».
house-build-too-small = Il faut au moins deux pièces.
house-build-abandon = Arrêter, et perdre la maison « { $name } » ? 1 oui, 2 non. Ou dis « pause » pour la garder.
house-build-abandoned = Aucune maison n'a été bâtie.
house-edit-abandon = Arrêter de modifier « { $name } », et perdre les changements ? 1 oui, 2 non. Ou dis « pause » pour les garder.
house-edit-abandoned = La maison reste comme elle était.
house-build-done = Ta maison, { $name }, est bâtie. Dis « mes maisons » pour la retrouver. On y joue ?
house-build-unkept = Elle ne durera que le temps d'une partie. On y joue ?
house-choice-none = aucune
house-choice-done = terminé
house-choice-undo = annuler
house-choice-new = nouvelle maison
house-spare-name = { $number ->
        [1] Chez nous
       *[other] Chez nous { $number }
    }
