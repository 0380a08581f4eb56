### Français, écrit par un modèle de langue.

verb-sneak = se faufiler, à pas de loup, faufile-toi, faufiler, se glisser, glisse-toi, (aller|va|vais) à pas de loup, (aller|va|vais) ... (à pas de loup|sans bruit|discrètement)
    .north = à pas de loup nord
    .south = à pas de loup sud
    .east = à pas de loup est
    .west = à pas de loup ouest
    .up = à pas de loup en haut
    .down = à pas de loup en bas
verb-timer = régler le minuteur, minuteur, (règle|utiliser|utilise) le minuteur
verb-rooms-with = quelles pièces [ont]
verb-distance = dernier bruit
noun-inside = dans quelque chose, dedans
noun-behind = derrière quelque chose, sous quelque chose
noun-wardrobe = armoire
noun-cupboard = buffet
noun-chest = coffre
noun-shelves = étagères, étagère
noun-hedge = haie
noun-grass = herbe
noun-china = vaisselle
noun-pipes = tuyaux
noun-lampshade = abat-jour
