### Français, écrit par un modèle de langue.

verb-sneak = à pas de loup, se faufiler, faufile-toi, faufiler, se glisser, glisse-toi, (aller|va|vais) à pas de loup, (aller|va|vais) ... (à pas de loup|sans bruit|discrètement)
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
