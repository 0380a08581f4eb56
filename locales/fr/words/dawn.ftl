### Français, écrit par un modèle de langue.

verb-level = heure, (ouvrir|ouvre|jouer|joue|commencer|commence|aller|va) [à] heure
verb-take = secourir, secourez
noun-milo = garçon, petit garçon, enfant, gamin, gosse, main de Milo
noun-lantern = torche, lampe (torche|de poche)
noun-matches = allumette, boîte d'allumettes
noun-batteries = pile
noun-gloves = gant, moufles, mitaines
noun-cocoa = chocolat [chaud], thermos
noun-teddy = ours [en peluche], peluche, doudou
noun-scarf = foulard
noun-sledge = traîneau
noun-flare = fusée (de détresse|éclairante)
