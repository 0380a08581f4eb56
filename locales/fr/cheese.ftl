### Français, écrit par un modèle de langue. Vole le fromage.

cheese-title = Vole le fromage
cheese-blurb = déjoue des rats géants sur une grille
cheese-mode-normal = normal
cheese-mode-easy = facile
cheese-mode-hard = difficile
cheese-mode-classic = classique
cheese-mode-campaign = campagne
cheese-mode-district = quartier
cheese-score = { $score ->
    [one] { $score } tour
   *[other] { $score } tours
}
cheese-progress = au tour { $turn }
cheese-option-size = la largeur de la ville, de 15 à 99 cases
cheese-keys = Les flèches ou le pavé numérique visent, et Entrée te déplace. A avance vers le fromage, U fuit, Z attend. E emballe, L lance, N le nez, C le couvercle, B la baguette, M la menthe. S scanne, R les rats, F le fromage, D le danger, P les probabilités, I l'inventaire, H un conseil.
cheese-legend = @ toi, C fromage, ~ odeur, R rat futé, r rat pas futé, # maison, z sacs, k chatons, n bouche-nez, t poubelle, b baguette, p menthe

cheese-intro = Des militants ont semé d'énormes blocs de maroilles dans la ville, qui en fait tout un fromage. Des Rats Démesurés les gardent. Emballe chaque bloc dans un Sac Zip Géant, avant de finir en croquettes.
    .brief = Emballe tous les fromages. Gare aux rats.
    .gentle = Des militants ont semé d'énormes blocs de maroilles dans la ville, qui en fait tout un fromage. Des Rats Démesurés les gardent. Emballe chaque bloc dans un Sac Zip Géant, et les rats rentreront chez eux.
cheese-won = Zip ! Le dernier fromage est emballé. Les rats bouclent leurs petites valises, et la ville ose enfin inspirer. Tu as gagné : le comté est bon !
    .brief = Dernier fromage emballé. Tu as gagné !
cheese-final-score = Ton score : { $score }.
cheese-lost = Te voilà en croquettes. La ville pensera à toi dès que ça sentira le maroilles, c'est-à-dire toujours.
    .brief = Te voilà en croquettes.
    .gentle = C'est le coup de dent de trop. Tu rentres prendre un bain, et les rats gardent le fromage.
cheese-farewell = Tu quittes la ville, le nez dans ta manche. Les rats agitent leurs mouchoirs.

cheese-leg = { $count } { FORM($direction, "to") }
cheese-place = { $first }, { $second }
cheese-here = ici même
cheese-detour = { $place }, { $steps } pas en contournant les maisons
    .brief = { $place }, { $steps } pas
cheese-square = colonne { $column }, ligne { $row }
    .to = en colonne { $column }, ligne { $row }
cheese-onto = { $place }, sur { $supply }

cheese-noun-cheese = fromage
    .to = au fromage
cheese-noun-rats = rats
    .to = aux rats
cheese-noun-far = le plus loin possible
cheese-noun-supplies = matériel
    .to = au matériel
cheese-noun-houses = maisons
    .to = aux maisons
cheese-noun-landmarks = monuments
    .to = aux monuments
cheese-noun-row = ligne
    .to = à la ligne
cheese-noun-column = colonne
    .to = à la colonne
cheese-noun-bag = sacs
    .to = aux sacs
cheese-noun-kitty = chatons
    .to = aux chatons
cheese-noun-plug = bouche-nez
    .to = aux bouche-nez
cheese-noun-lid = couvercle
    .to = au couvercle
cheese-noun-baguette = baguette
    .to = à la baguette
cheese-noun-mint = menthe
    .to = à la menthe
cheese-noun-name = { $name }
# Les rats sont tous au masculin : c'est « le rat ».
cheese-rat = { $smart ->
    [yes] { $name } le futé
   *[no] { $name } le pas futé
}
    .brief = { $smart ->
        [yes] { $name } le futé
       *[no] { $name }
    }
cheese-you = toi
cheese-house = une maison
cheese-block = un fromage
cheese-edge = le bord de la ville
cheese-street = la rue déserte
cheese-trash-can = une poubelle
cheese-amount-bag = { $count ->
    [one] { $count } sac
   *[other] { $count } sacs
}
cheese-amount-kitty = { $count ->
    [one] { $count } chaton
   *[other] { $count } chatons
}
cheese-amount-plug = { $count } bouche-nez
cheese-amount-lid = { $count ->
    [1] un couvercle bon pour une morsure
   *[other] un couvercle bon pour { $count } morsures
}
cheese-amount-baguette = { $count ->
    [1] une baguette
   *[other] { $count } baguettes
}
cheese-amount-mint = { $count ->
    [1] une bouffée de menthe
   *[other] { $count } bouffées de menthe
}

cheese-town = Tu es en { $square }, dans une ville de { $size } cases de côté, avec { $cheese ->
    [one] { $cheese } fromage
   *[other] { $cheese } fromages
}.
    .brief = { $square }.
cheese-see-rat = { $rat } : { $place }.
cheese-see-biter = { $rat }, à côté de toi : { $place }.
cheese-see-fleeing = { $rat } : { $place }, en fuite pour encore { $moves ->
    [one] { $moves } tour
   *[other] { $moves } tours
}.
    .brief = { $rat }, en fuite : { $place }.
cheese-see-far-rats = { $more ->
    [yes] { $count ->
        [1] Un autre est à { $distance } cases.
       *[other] { $count } autres sont à { $distance } cases au moins.
    }
   *[no] { $count ->
        [1] Un rat est à { $distance } cases.
       *[other] { $count } rats sont à { $distance } cases au moins.
    }
}
cheese-see-cheese = { $beside ->
    [yes] Fromage à portée : { $place }.
   *[no] Fromage : { $place }.
}
cheese-see-supply = { $supply } : { $place }.
cheese-see-house = Maison : depuis { $from }, jusqu'à { $to }.
cheese-prompt-move = À toi de bouger.
    .brief = Bouge.
cheese-prompt-act = Action : { $options }.
    .brief = { $items } ?
cheese-option = { $label } c'est le { $number }
cheese-prompt-idle = Agis, ou repars.
    .brief = Repars.

cheese-toward = { FORM($way, "to") }
cheese-news-biter = { $rat } est à côté de toi, { $place }.
    .brief = { $rat }, juste à côté.
cheese-news-reaching = { $rat } peut t'atteindre au prochain tour : { $place }.
    .brief = { $rat } menace : { $place }.
cheese-news-closing = { $rat } approche : { $place }.
    .brief = { $rat } vient : { $place }.
cheese-news-target = { $rat } est à portée de chaton, { $place }.
    .brief = { $rat } à portée.
cheese-news-lurking = { $rat } rôde { $place }.
cheese-news-fleeing = { $rat } s'enfuit, { $place }.
cheese-news-more = { $news } Encore { $count } dans les parages.
cheese-news-coming = { $count ->
    [one] { $names } arrive, à { $distance } cases.
   *[other] { $names } arrivent, à { $distance } cases.
}
cheese-news-in-reach = Fromage à portée.
cheese-news-cheese = Fromage, à { $distance } cases { $place }.
    .brief = Fromage à { $distance }, { $place }.

cheese-halt-arrived = Tu vas { FORM($way, "to") }.
    .brief = Tu y es.
cheese-halt-smell = Tu vas { FORM($way, "to") }, et t'arrêtes avant l'odeur.
    .brief = Odeur devant.
cheese-halt-in-smell = Tu vas { FORM($way, "to") }, en plein dans l'odeur.
    .brief = Dans l'odeur.
cheese-halt-rat = Tu vas { FORM($way, "to") }. Alerte au rat !
    .brief = Alerte au rat !
cheese-halt-cheese = Tu vas { FORM($way, "to") }, et une nouvelle puanteur t'arrête.
    .brief = Halte.
cheese-lingered = Tu attends { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }{ $stopped ->
        [yes] , puis tu te ravises.
       *[no] .
    }
cheese-fled = Tu détales { FORM($way, "to") }.
cheese-stepped = Tu fais { $place }.
cheese-found = Tu ramasses { $amount }.
    .brief = Trouvé : { $amount }.
cheese-no-room = Tu n'as pas la place pour davantage de { $item }.

cheese-stunned = { $plugged ->
    [yes] L'odeur t'assomme, malgré la lavande !
   *[no] L'Odeur Fatale t'assomme !
}
    .or1 = L'odeur t'assomme ! Tes sourcils frisent.
    .or2 = L'odeur t'assomme ! Maintenant, tu l'entends.
    .or3 = L'odeur t'assomme ! Tes genoux démissionnent.
    .brief = L'odeur t'assomme !
cheese-withstood = Tu résistes à l'odeur.
cheese-fumbled = Tout tourne, et tu n'utilises rien.
    .brief = Rien d'utilisé.
cheese-sealed = Emballé ! L'air s'allège un peu. Encore { $left }.
    .or1 = Emballé ! Quelque part, une fenêtre s'ouvre. Encore { $left }.
    .or2 = Emballé, c'est pesé ! L'affaire est dans le sac. Encore { $left }.
    .brief = Emballé ! Encore { $left }.
cheese-torn = Crac ! Le sac se déchire. Il t'en reste { $left }.
    .or1 = Crac ! Le fromage se débat, et le sac se déchire. Il t'en reste { $left }.
    .brief = Déchiré. Reste { $left }.
cheese-guards-left = Après ton départ, direction le prochain fromage pour { $names }.
cheese-bag-blew-in = Le vent apporte des sacs : { $place }.
cheese-appeared = Nouveau fromage : { $place }, gardé par { $names }. Ah, ces militants !
    .or1 = Nouveau fromage : { $place }, gardé par { $names }. C'est fort de roquefort !
    .brief = Nouveau fromage, et { $names } : { $place }.

cheese-plugged = Nez bouché. Ah, la lavande. Il t'en reste { $left }.
    .or1 = Nez bouché. Le monde sent l'armoire de Mamie. Il t'en reste { $left }.
    .brief = { $left ->
        [0] Nez bouché. C'était le dernier.
       *[other] Nez bouché.
    }
cheese-shielded = Couvercle levé. Tu as presque l'air héroïque.
    .or1 = Couvercle levé, peau de banane comprise.
    .brief = Couvercle levé.
cheese-kitty-hit = Boum ! { $names } n'est plus.
    .or1 = Boum ! { $names } est ratatiné.
    .or2 = Boum ! { $names } ne laisse que ses moustaches.
    .brief = { $names } n'est plus.
    .gentle = Pouf ! { $names } quitte la ville pour de bon.
cheese-kitty-missed = Raté ! { $names } se baisse, et le chaton part bouder.
    .or1 = Raté ! { $names } est à peine roussi.
    .or2 = Raté ! Le chaton ignore { $names }, en bon chat.
    .brief = Tu rates { $names }.
    .gentle = Raté ! Le chaton ignore { $names }, en bon chat.
cheese-kitties-left = { $left ->
    [0] Tu n'as plus de chaton.
    [one] Il reste { $left } chaton.
   *[other] Il reste { $left } chatons.
}
cheese-swing-hit = Vlan ! La baguette expédie { $names } hors de la ville.
    .brief = Vlan ! Adieu, { $names }.
cheese-swing-missed = { $count ->
    [one] { $names } esquive la baguette, et mange les miettes.
   *[other] { $names } esquivent la baguette, et mangent les miettes.
}
    .brief = Tu rates { $names }.
cheese-sprayed = Pschitt ! { $count ->
    [one] { $names } va détaler, et ne sera plus jamais futé.
   *[other] { $names } vont détaler, et ne seront plus jamais futés.
}
    .brief = Tu fais fuir { $names }.
cheese-spoiled = Les rats ont bougé : choisis de nouveau.

cheese-pounced = Embuscade ! { $names } cachait bien son jeu.
    .brief = { $names } est futé !
cheese-bitten = { $count ->
    [one] Ouille ! { $names } te mord.
   *[other] Ouille ! { $names } te mordent.
} { $health ->
    [0] Tu n'as plus de point de vie.
    [one] Il te reste { $health } point de vie.
   *[other] Il te reste { $health } points de vie.
}
    .brief = Morsure ! Vie { $health }.
cheese-lid-bitten = { $count ->
    [one] Bong ! { $names } mord le couvercle.
   *[other] Bong ! { $names } mordent le couvercle.
} { $left ->
    [0] Il tombe en morceaux.
    [1] Il tiendra encore une fois.
   *[other] Il tiendra encore { $left } fois.
}
    .brief = { $left ->
        [0] Couvercle cassé.
       *[other] Couvercle mordu, reste { $left }.
    }
cheese-bite-missed = { $count ->
    [one] { $names } mord dans le vide.
   *[other] { $names } mordent dans le vide.
}
    .brief = Raté pour { $names }.

cheese-refuse-over = Cette partie est finie. Dis « recommencer » pour une autre.
cheese-refuse-edge = C'est hors de la ville. Tu es en { $square }, et les deux vont de 1 à { $size }.
cheese-refuse-occupied = Case occupée par { $obstacle } : { $place }. Dis « sorties » pour savoir ce qui est libre.
cheese-refuse-far = C'est à { $distance } cases, et tu en fais { $most } au maximum.
cheese-refuse-in-the-way = { $obstacle } barre la route, et le détour dépasse { $most } pas.
cheese-refuse-hemmed-in = La route est barrée. Dis « sorties » pour savoir ce qui est libre, ou occupe-toi des rats.
cheese-refuse-at-cheese = Tu es déjà à côté du fromage. Dis « emballer ».
cheese-refuse-there = Tu y es déjà. Dis « attendre » pour rester.
cheese-refuse-full = Tu n'as pas la place pour davantage de { $item }. Utilise d'abord ce que tu as.
cheese-refuse-fetch = Tu n'as pas de { $item }. Réserve la plus proche : { $place }.
cheese-refuse-none-left = Tu n'as pas de { $item }, et la ville non plus. Dis « inventaire » pour savoir ce qui reste.
cheese-refuse-classic = Pas de { $item } en mode classique. Essaie « lancer » ou « parer ».
cheese-refuse-lid-up = Ton couvercle est déjà levé. Attaque, ou repars.
cheese-refuse-bag = Pour emballer, il faut un fromage à côté de toi. Le plus proche : { $place }.
cheese-refuse-range = { $names } est à { $distance } cases, et { $item ->
    [baguette] la baguette ne frappe
    [mint] la menthe ne porte
   *[kitty] un chaton ne vole
} qu'à { $range }. Approche-toi, ou attends.
cheese-no-supply = Pas de { $item } à ramasser en ville. Dis « inventaire » pour savoir ce que tu as.
cheese-no-such-rat = { $names } n'est pas en ville. Dis « rats » pour savoir qui est là.
cheese-none-such = { $sort ->
        [rat] Aucun rat ne correspond. Dis « rats » pour la liste.
        [cheese] Aucun fromage ne correspond. Dis « fromage » pour la liste.
       *[supply] Rien ne correspond. Dis « matériel » pour la liste.
    }
cheese-no-rats = Il n'y a pas un rat en ville. Va au fromage !
cheese-offer-walk = On y va ?

cheese-choice-go = aller { FORM($goal, "to") }
cheese-choice-move = bouger de { $place }
cheese-choice-bag = emballer
cheese-choice-throw = lancer
cheese-choice-throw-at = lancer sur { $name }
cheese-choice-plug = se boucher le nez
cheese-choice-shield = parer
cheese-choice-swing = frapper
cheese-choice-spray = vaporiser
cheese-choice-flee = fuir
cheese-choice-wait = attendre
cheese-choice-restock = se ravitailler
cheese-choice-scan = scanner

cheese-status = { $health ->
    [one] { $health } point de vie
   *[other] { $health } points de vie
}, { $cheese ->
    [one] { $cheese } fromage
   *[other] { $cheese } fromages
} à emballer. Tour { $turn }, { $square }.
cheese-lid-is-up = Ton couvercle est levé.
cheese-plugs-are-in = Tu as le nez bouché.
cheese-inventory = Tu portes { $amounts }.
cheese-inventory-empty = Tu ne portes qu'une vague odeur. Dis « matériel » pour savoir ce qui traîne.
cheese-goal = Emballe tous les fromages de la ville : mets-toi à côté, et dis « emballer ». Il en reste { $cheese }, et les militants peuvent en rajouter.
cheese-map = Le nord est en haut, et tu es en { $square }. Pour entendre la carte, dis « scanner », « maisons », ou une ligne ou une colonne avec son numéro.
cheese-no-houses = Pas de maisons, rien qu'un terrain dégagé.
cheese-scan-leaves-out = { $landmarks ->
        [yes] Pour la suite, scanne rats, fromage, matériel, maisons ou monuments.
       *[no] Pour la suite, scanne rats, fromage, matériel ou maisons.
    }
cheese-ahead = { FORM($direction, "to") } : { $clear ->
    [0] { $obstacle }, juste à côté
    [1] une case libre, puis { $obstacle }
   *[other] { $clear } cases libres, puis { $obstacle }
}.
cheese-exits = En ligne droite, tu peux faire jusqu'à { $legs }.
cheese-exits-all = Les huit directions sont libres sur { $most } cases.
cheese-exits-none = Aucune issue. Il faut te battre : dis « options » pour savoir comment.
cheese-row = { $count ->
    [0] Rien sur la ligne { $number }.
   *[other] Ligne { $number }, par colonne : { $things }.
}
cheese-column = { $count ->
    [0] Rien dans la colonne { $number }.
   *[other] Colonne { $number }, par ligne : { $things }.
}
cheese-run = { $length ->
    [1] { $thing } en { $from }
   *[other] { $thing } de { $from } à { $to }
}
cheese-on-square = { $thing } : { $place }.
cheese-preview = { $count ->
    [0] { $place } : sans danger.
    [1] { $place } : { $names } pourrait mordre.
   *[other] { $place } : { $names } pourraient mordre.
}
cheese-preview-smell = { $count ->
    [0] { $place } : dans l'odeur.
    [1] { $place } : { $names } pourrait mordre, dans l'odeur.
   *[other] { $place } : { $names } pourraient mordre, dans l'odeur.
}
cheese-preview-beside = { $count ->
    [0] { $place } : à côté du fromage, dans l'odeur.
    [1] { $place } : { $names } pourrait mordre, à côté du fromage, dans l'odeur.
   *[other] { $place } : { $names } pourraient mordre, à côté du fromage, dans l'odeur.
}
cheese-about-to-bite = Après ton action, gare aux dents : { $names }.
cheese-threats = { $count ->
    [0] Si tu restes ici au prochain tour, aucun rat ne peut t'atteindre.
    [1] Si tu restes ici au prochain tour, { $names } peut t'atteindre.
   *[other] Si tu restes ici au prochain tour, { $names } peuvent t'atteindre.
}
cheese-threat-smell = L'odeur atteint cette case.
cheese-all-safe = Tous les déplacements sont sûrs.
cheese-safe-moves = { $staying ->
    [yes] Rester est sans danger.
   *[no] Rester est dangereux.
} { $count ->
    [0] Aucune case n'est sûre ; voici la moins risquée.
    [1] Il y a une seule case sûre.
   *[other] Sur { $count } cases sûres, voici les plus proches du fromage.
}
cheese-odds-rat = { $rat } mord à { $bite } pour cent, et un chaton l'abat à { $kitty } pour cent.
cheese-odds-baguette = La baguette touche chaque rat voisin à { $chance } pour cent.
cheese-odds-cheese = { $plugged ->
    [yes] Le nez bouché, l'odeur t'assomme à { $stun } pour cent.
   *[no] L'odeur t'assomme à { $stun } pour cent.
} Un sac tient à { $seal } pour cent.

cheese-about-town = La ville fait { $size } cases de côté. Les colonnes se comptent depuis l'ouest, et les lignes depuis le nord.
cheese-about-cheese = Un maroilles gros comme un canapé. Si tu t'arrêtes à 2 cases ou moins, son Odeur Fatale peut t'assommer.
cheese-about-rats = Les Rats Démesurés avancent de 2 cases, et infligent la Morsure du Gros Bobo. Les futés te traquent. Les pas futés gardent le fromage, sauf s'ils font semblant.
cheese-about-rat = { $smart ->
    [yes] Ce rat lit les pages économie, et te trouvera partout.
   *[no] Ce rat semble perdre un débat contre sa queue. Il attaque à 3 cases ou moins.
}
cheese-wits = { $smart ->
        [yes] { $name } est futé.
       *[no] { $name } n'a pas l'air futé, mais certains font semblant.
    }
cheese-about-bag = Un Sac Zip Géant enferme un fromage voisin 7 fois sur 10 ; sinon, il se déchire. Dis « emballer ».
cheese-about-kitty = Un Chaton Explosif vole sur 3 cases, même par-dessus une maison. Il abat un rat futé une fois sur deux, et un pas futé 8 fois sur 10. Il lui reste huit vies. Dis « lancer ».
cheese-about-plug = Le Bouche-nez à la Lavande réduit le risque d'étourdissement de 65 pour cent à 30, pour ton prochain déplacement seulement. Dis « boucher ».
cheese-about-lid = Le Bouclier de Poubelle réduit la morsure d'un rat futé de 85 pour cent à 15, et casse après 3 morsures. { $lasting ->
    [yes] Une fois levé, il le reste.
   *[no] Il reste levé un tour.
} Dis « parer ».
cheese-about-baguette = La Baguette de la Justice est rassise depuis trois semaines. Elle sert une fois, contre tous les rats voisins, et touche chacun 3 fois sur 4, futé ou non. Dis « frapper ».
cheese-about-mint = La Brume de Menthe ne rate jamais. À 2 cases ou moins, tout rat oublie de mordre, et fuit deux tours. Et ça monte à la tête : un rat futé ne le sera plus jamais. Dis « vaporiser ».

cheese-help-move = Fais jusqu'à { $most } cases, par exemple : 2 au nord, 1 à l'est. Ou dis « avancer » pour aller au fromage, « se ravitailler », « fuir » ou « attendre ». En chiffres : la distance, puis une touche du pavé numérique. 28 fait donc 2 au nord.
cheese-help-act = Utilise un objet, ou repars. { $extras ->
    [yes] Les attaques : emballer, lancer et frapper. Les défenses : boucher, parer et vaporiser.
   *[no] Les attaques : emballer et lancer. Les défenses : boucher et parer.
} Ensuite, tout rat voisin mord.
cheese-help-ask = Demander est gratuit : scanner, rats, fromage, matériel, maisons, danger, cases sûres, chances, regarder au nord, ou ligne 5.
cheese-nudge-rats = Pense d'abord aux rats. Dis « danger » pour savoir qui peut t'atteindre.
cheese-nudge-cheese = Le fromage ne s'emballera pas tout seul. Va vers lui.
cheese-nudge-kit = Tes poches sont bien légères. Dis « inventaire », puis « matériel ».
cheese-nudge-time = Il n'y a pas de honte à rester sur place.
cheese-nudge-nose = Ton nez mérite mieux que ça.
cheese-nudge-upgrade = Tout cadeau est bon à prendre. Pense à ce qui a mal tourné.
cheese-hint-bag = Le fromage est à portée de sac.
cheese-hint-throw = Un rat est à { $range } cases ou moins, et un chaton trépigne.
cheese-hint-plug = Ton prochain déplacement peut finir à côté du fromage : pense à ton nez maintenant.
cheese-hint-shield = Un couvercle levé arrête presque toutes les morsures d'un rat futé.
cheese-hint-swing = De près, la baguette tape plus fort qu'un chaton.
cheese-hint-spray = La menthe ferait détaler les rats proches, et leur ramollirait l'esprit.
cheese-hint-dodge = Arrête-toi à 4 ou 5 cases d'un rat futé. Il viendra à portée de chaton, sans t'atteindre.
cheese-hint-lure = Ne te bats jamais dans l'odeur. Sors-en, et laisse venir le rat.
cheese-hint-duel = Reste à 2 cases ou plus de là où le roi retombera. Juste après un bond, il ne peut ni esquiver un chaton ni garder son fromage.
cheese-hint-tongs = Tes tenailles portent à 3 cases, et l'odeur à 2 seulement.
cheese-hint-tiptoe = Faire 2 cases ne fait aucun bruit : les gardes resteront où ils sont.
cheese-hint-air = Sors de l'odeur, bouche-toi le nez, et reviens en courant.
cheese-hint-pick = À court de vie, prends de quoi te protéger. Sinon, renforce tes chatons.
cheese-hint-fetch = Il te manque quelque chose d'utile, et il y en a en ville.
cheese-hint-approach = Va vers le fromage le plus proche.
cheese-hint-wait = La place est bonne : laisse passer ce coup.
cheese-hint-answer = Je dirais : { $command }. On le fait ?

cheese-teach-turn = À chaque tour, tu fais jusqu'à 3 cases, les rats bougent, tu utilises un objet, et les rats voisins mordent. Pour bouger, dis par exemple : 2 au nord, 1 à l'est. Demander est gratuit : « c'est quoi le couvercle ? ».
cheese-teach-act = Utilise un objet, ou repars.
cheese-teach-stun = L'odeur ne te coûte que ton action.
cheese-teach-bag = « Emballer » le met sous sac.
cheese-teach-kitty = « Lancer » envoie un Chaton Explosif.
cheese-teach-plug = « Boucher » protège ton nez pour un déplacement.
cheese-teach-lid = { $lasting ->
    [yes] « Parer » arrête les rats futés.
   *[no] « Parer » arrête les rats futés pour un tour.
}
cheese-teach-baguette = « Frapper » brise ta baguette.
cheese-teach-mint = « Vaporiser » les chasse à la menthe, une fois.

cheese-offer = On le fait ?
cheese-foresee-bites = D'abord, gare aux dents : { $names }.
cheese-foresee-walk = La marche s'arrête en cas de danger, et commence ainsi.
cheese-foresee-linger = Les rats bougent à chaque tour, et le danger interromprait l'attente.
cheese-foresee-pass = Ça finit le tour sans rien dépenser.
cheese-foresee-bag = Un sac tient à { $chance } pour cent, et il t'en resterait { $left }.
cheese-foresee-kitty = Un chaton abat { $name } à { $chance } pour cent, et il t'en resterait { $left }.
cheese-foresee-plug = Le risque d'étourdissement tombe à { $chance } pour cent, pour un déplacement. Il te resterait { $left } bouche-nez.
cheese-foresee-lid = Ça prend ton action, et réduit la morsure d'un rat futé à { $chance } pour cent.
cheese-foresee-baguette = Ça brise ta baguette, et touche chaque rat voisin à { $chance } pour cent.
cheese-foresee-mint = Ça dépense ta menthe, et tous les rats à 2 cases ou moins fuient.

cheese-noun-stun = étourdissement
cheese-term-stun = Si l'odeur t'assomme, tu perds l'action de ce tour, et les rats voisins mordent quand même. Tu peux rebouger aussitôt.
cheese-noun-health = points de vie
cheese-term-health = Tu pars avec 5 points de vie, et chaque morsure en retire un. À zéro, tu perds. Seule la campagne en rend.
cheese-noun-turn = tour
cheese-term-turn = Dans un tour, tu bouges, les rats bougent, tu utilises un objet, et les rats voisins mordent.
cheese-noun-par = score idéal
cheese-term-par = Ici, pas de score idéal. On compte tes tours : moins il y en a, mieux c'est.
cheese-noun-activists = militants
cheese-term-activists = Personne ne les a vus, ni ne sait ce qu'ils réclament. De temps en temps, ils déposent un fromage de plus.

cheese-glance-health = Vie { $count }
cheese-glance-cheese = { $count ->
        [one] { $count } fromage
       *[other] { $count } fromages
    } à emballer
cheese-glance-turn = Tour { $count }

cheese-easy-lesson-1 = Tout est situé par rapport à toi, et demander ne coûte jamais un tour. Voyons qui rôde. Dis : rats.
cheese-easy-lesson-2 = Waldo garde ce fromage, alors vise l'autre. Un tour commence par ton déplacement, de 3 cases au maximum. Dis : 2 au nord, 1 à l'est.
cheese-easy-lesson-3 = Les rats ont bougé, et tu peux utiliser un objet. Un couvercle levé arrête les rats futés. Dis : parer.
cheese-easy-lesson-4 = Inutile de compter les cases. Une marche prend les tours qu'il faut, et s'arrête en cas de danger. Dis : aller au fromage.
cheese-easy-lesson-5 = À 3 cases ou moins, un rat est à portée de Chaton Explosif. Dis : lancer.
cheese-easy-lesson-6 = Chaque option a un numéro, et c'est plus rapide. Pour repartir, dis : 1.
cheese-easy-lesson-7 = Encore un pas, et l'odeur peut t'assommer. Le bouche-nez te protège pour ton prochain déplacement. Dis : boucher.
cheese-easy-lesson-8 = Maintenant, fonce. Dis : aller au fromage.
cheese-easy-lesson-9 = Tu es à côté du fromage, et toujours debout. Dis : emballer.

cheese-quip-eat = Plutôt manger la poubelle : elle sent moins fort.
    .or1 = Une bouchée de ça, et même les rats ne voudraient plus de toi.
cheese-quip-smell = Vieille chaussette, marée basse, et une pointe de regret.
cheese-quip-listen = Des griffes sur les pavés, et un militant qui glousse. Dis « scanner » pour tout situer.
cheese-quip-talk = Les rats ne négocient pas. Ils ont un excellent avocat.
cheese-quip-pet = Les chatons ronronnent, et font tic-tac. Les rats, eux, préfèrent qu'on en reste là.
cheese-quip-open = Toutes les portes de la ville sont closes, et calfeutrées à la serviette mouillée.
cheese-quip-climb = Tu es du service d'hygiène, pas du cirque. Fais le tour.
cheese-quip-punch = À mains nues, contre ça ? Dis « lancer » pour envoyer un chaton.
cheese-quip-push = Autant pousser un canapé tiède. Rien ne bouge, et maintenant tes mains empestent.
cheese-quip-drop = Garde ça. La ville est bien assez sale.
cheese-quip-hide = Ils te sentiraient. Dis « fuir » pour détaler, ou « parer » pour lever ton couvercle.
cheese-quip-scream = Tu cries, ce qui oblige à inspirer ensuite. Grave erreur.
cheese-quip-dance = Tu esquisses un pas de danse. Un petit rat de l'Opéra te met 4 sur 10.
cheese-quip-xyzzy = Une voix caverneuse dit : cette leçon vaut bien un fromage.
