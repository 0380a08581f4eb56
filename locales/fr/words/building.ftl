### Ce qu'on tape en bâtissant une maison. Douze autres types de pièce, « aucune » et « terminé » sont dans house.ftl.

noun-garage = box
noun-covered-entry = perron, auvent
noun-foyer = entrée, hall, hall entrée
noun-powder-room = toilette, WC, w c, vécés, cabinets, petit coin
noun-living-room = séjour, living, salle séjour, pièce à vivre, salon salle à manger
noun-dining-room = salle manger, coin repas
noun-kitchen = kitchenette, cuisine (américaine|ouverte|équipée)
noun-covered-terrace = terrasse couverte, patio
noun-garden = cour, pelouse, potager
noun-hallway = corridor, dégagement
noun-master-bedroom = (chambre|suite) (parents|parentale|principale)
noun-master-closet = dressing parents
noun-master-bathroom = salle (bain|bains) (parents|parentale)
noun-your-bedroom = (ma|notre) chambre, mienne
noun-your-closet = ma penderie
noun-guest-suite = chambre (amis|ami|invités)
noun-common-bathroom = salle (bain|bains|eau|douche), salles (bain|bains|eau), sdb
noun-laundry-room = laverie, salle lavage
noun-linen-closet = lingerie, armoire à linge
noun-bedroom = chambres [à coucher]
noun-conservatory = jardin hiver
noun-cellar = cave à vin

noun-like-covered-terrace = balcon, loggia
noun-like-hallway = palier, mezzanine, cage escalier
noun-like-master-bathroom = salle (bain|bains|eau) (attenante|privée|privative)
noun-like-linen-closet = placard, penderie, dressing, garde robe
noun-like-bedroom = chambre (enfant|enfants)
noun-like-playroom = salle (sport|gym)
noun-like-pantry = débarras, cagibi, remise, arrière cuisine
noun-like-workshop = cabanon, abri jardin
noun-like-laundry-room = chaufferie

noun-room = pièce, pièces, salle
noun-for-bedroom = dors, dort, dormir, dorment, lit, (mon|ma|mes) (mère|père|frère|sœur|fils|fille|enfants|grand mère|grand père)
noun-for-study = travaille, travailler, travail, ordinateur, lire, lecture
noun-for-pantry = range, ranger, rangement, bazar, cartons, stocke, affaires
noun-for-playroom = jouets, jouent, sport, musique
noun-for-workshop = outils, bricole, bricolage, couture, peinture
noun-for-living-room = télé, télévision, canapé
noun-for-laundry-room = linge, lessive, repassage, chaudière
noun-for-dining-room = mange, manger, mangeons, repas

noun-upward = monte, montent, monter, en montant, qui (monte|montent), (deuxième|second|dernier) étage, en haut (escalier|escaliers)
noun-downward = descend, descendent, descendre, en descendant, qui (descend|descendent)
noun-upstairs = en haut, du haut, étage, à étage, premier étage, au premier [étage]
noun-downstairs = en bas, du bas, [au] rez chaussée, rez de chaussée, rdc
noun-staircase = escalier, escaliers, échelle, marches
noun-doorway = porte, portes, porte fenêtre, baie vitrée, porte entrée, accès
articles = le, la, les, l', un, une
noun-definite = le, la, les, l', même
noun-indefinite = un, une, propre
noun-another = autre, autres, deuxième, seconde, second, troisième, encore, différent, différente, nouveau, nouvelle
noun-one-of-them = dont (une|un), l'une, l'un
noun-several = chambres [à coucher], salles (bain|bains|eau)
noun-idle = (à|sur) (gauche|droite), au (fond|bout) [couloir], en face, tout droit, à côté, dehors, sous (escalier|escaliers), (d'ici|ici), maison,
    appartement, euh, ben, bah, alors, bon, aussi, attends, pardon, ah, ou, je (crois|pense), sorte, genre, plutôt, on entre, j'entre, je suis, on arrive

verb-dead-end = cul sac, cul de sac, impasse, sans issue, pas (autre|autres) [pièce|pièces|porte|portes], aucune autre (pièce|porte), rien (autre|plus),
    plus rien, [ne] (mène|donne|va) nulle part, [ne] donne sur rien
verb-done-building = j'ai (fini|terminé), c'est (fini|terminé), c'est toute maison
verb-so-far = jusqu'ici, qu'est-ce que j'ai [jusqu'ici|pour l'instant|déjà], où (j'en suis|en suis-je|on en est|en est-on|suis-je), récapitule, résumé, plan,
    carte, relis, combien pièces
verb-room-kinds = types, quels types, types pièce, liste types
verb-agreed = oui, ouais, d'accord, c'est ça, exactement, à peu près
verb-denied = non, nan

verb-not-a-room = pas pièce, n'est pas pièce, c'est pas pièce, c'est (faux|erreur)
verb-meant = je (voulais|veux) dire, j'ai (dit|voulu dire), ou plutôt
verb-instead-of = au lieu, à place
verb-forgot = j'ai oublié, j'oubliais, il manque, ah et
verb-add-room = ajout(er|e|ez), rajout(er|e|ez)
verb-remove-room = supprim(er|e|ez), enlever, enlève, enlevez, retir(er|e|ez), effac(er|e|ez), il n'y a pas, y a pas, (je n'ai|on n'a|nous n'avons) pas
verb-no-door = [ne] (donne|mène|communique) pas
verb-rename-room = renomm(er|e|ez), rebaptis(er|e), appelle, change nom
verb-swap-room = remplac(er|e|ez), chang(er|e|ez)
verb-move-room = déplac(er|e|ez)
verb-retitle = (renomm(er|e)|appelle) maison [en], maison s'appelle
verb-called = appelé, appelée, nommé, nommée, [elle|qui|ça] (s'appelle|s'appellera), appelons (la|le), on l'appelle,
    on (va l'appeler|l'appellera), je l'appelle, nom est
verb-back-at = (revenir|revenons|retournons) (à|au|aux)

verb-with-room = avec, qui (a|ont), (chacune|chacun) avec
verb-onward = qui (donne|donnent|mène|mènent|ouvre) [sur|à|au|aux|dans|vers], qui communique avec, donnant sur, menant (à|au), par là, à partir de là
verb-leads-to = (donne|donnent|mène|mènent|ouvre|dessert) [sur|à|au|aux|dans|vers], communique avec, possède, a (un|une)
verb-off-room = depuis, à partir, (attenant|attenante) (à|au)
verb-in-room = dans
verb-next-to = à côté (de|du|des|d'), près, en face (de|du|des|d'), derrière
verb-between = entre, reli(er|e|ez)
verb-there-is = il y a, y a, j'ai, on a, nous avons, on (va|accède|passe) (à|au|dans), juste, seulement, se trouve, se trouvent
verb-room-is = est, sont, c'est
verb-described = qui (est|sont), où, parce que, qui sert

verb-visit = jou(er|e|ons|ez) [dans|à|chez], utilis(er|e), ouvrir, lanc(er|e)
verb-reopen = modifi(er|e|ez), édit(er|e)
