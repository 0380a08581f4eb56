### Français, écrit par un modèle de langue.

verb-sneak = se faufiler, à pas de loup, faufile-toi, faufiler, se glisser, glisse-toi, (aller|va|vais) à pas de loup, (aller|va|vais) ... (à pas de loup|sans bruit|discrètement),
    faufil(e|ez|ons), gliss(er|e|ez|ons), ramp(er|e|ez|ons), sur pointe pieds,
    (aller|va|vais|allez|allons|march(er|e|ez)|avanc(er|e|ez)|entr(er|e|ez)|pass(er|e|ez)) ... (doucement|discrètement|silencieusement|furtivement|prudemment|lentement|en (silence|douce|catimini)|sans [faire] bruit|sur pointe pieds|à pas (de loup|feutrés)),
    (doucement|discrètement|silencieusement|furtivement|prudemment|lentement|en (silence|douce|catimini)|sans [faire] bruit|sur pointe pieds|à pas (de loup|feutrés)) (aller|va|vais|allez|allons|march(er|e|ez)|avanc(er|e|ez)|entr(er|e|ez)|pass(er|e|ez))
    .north = à pas de loup nord, nord (doucement|discrètement|en silence|sans [faire] bruit), (doucement|discrètement) [à|vers] nord
    .south = à pas de loup sud, sud (doucement|discrètement|en silence|sans [faire] bruit), (doucement|discrètement) [à|vers] sud
    .east = à pas de loup est, est (doucement|discrètement|en silence|sans [faire] bruit), (doucement|discrètement) [à|vers] est
    .west = à pas de loup ouest, ouest (doucement|discrètement|en silence|sans [faire] bruit), (doucement|discrètement) [à|vers] ouest
    .up = à pas de loup en haut,
        mont(er|e|ez) [escalier] (doucement|discrètement|silencieusement|furtivement|prudemment|lentement|en (silence|douce|catimini)|sans [faire] bruit|sur pointe pieds|à pas (de loup|feutrés))
    .down = à pas de loup en bas,
        (descendre|descends|descendez) [escalier] (doucement|discrètement|silencieusement|furtivement|prudemment|lentement|en (silence|douce|catimini)|sans [faire] bruit|sur pointe pieds|à pas (de loup|feutrés))
verb-timer = régler le minuteur, minuteur, (règle|utiliser|utilise) le minuteur,
    ((pos|dépos|lanc|plac|activ|déclench|enclench|remont)(er|e|ez)|mettre|mets|met|mettez|jeter|jette|réglez) (minuteur|minuterie) [en (marche|route)]
verb-rooms-with = quelles pièces [ont]
verb-distance = dernier bruit, où (l'ai-je|je l'ai|est-ce que je l'ai) entendu [en dernier|[pour] la dernière fois]
verb-look = tâtonn(er|e|ez) [autour [de] (moi|toi)], tât(er|e|ez) (murs|pièce|autour [de] (moi|toi))
verb-help = comment (se|me|je me|on se) (faufiler|faufile), comment (aller|marcher) (à pas de loup|sans bruit),
    (que (veut dire|signifie)|c'est quoi|pourquoi) trop (fort|de bruit|bruyant)
verb-slower = (va|allez|aller) plus lentement
noun-inside = dans quelque chose, dedans
noun-behind = derrière quelque chose, sous quelque chose
noun-steps = ses pas, [ses] bottes, bruit de bottes
noun-creak = grincement, [bottes dans] escalier qui grince
noun-close = tout près, au loin
noun-wardrobe = armoire
noun-cupboard = buffet
noun-chest = coffre
noun-shelves = étagères, étagère
noun-hedge = haie
noun-grass = herbe
noun-china = vaisselle
noun-pipes = tuyaux
noun-lampshade = abat-jour
verb-go =
    .up = mont(er|e|ez|ons) [escalier|escaliers]
verb-examine =
    .close = que (signifie|veut dire) (près|loin)
