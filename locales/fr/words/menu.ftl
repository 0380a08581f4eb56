### Français, écrit par un modèle de langue. Ce que l'on tape au menu.

verb-play = choisir, choisis, choisissez, sélectionn(er|e|ez|ons), lanc(er|e|ez|ons), (ouvrir|ouvre|ouvrez|ouvrons),
    (prendre|prends|prend|prenez|prenons), (aller|va|vas|vais|allez|allons)
verb-help = c'est quoi [ça], qu'est-ce que c'est
verb-examine = (dis m'en|dis moi en|dis moi|dites m'en|en savoir) plus sur, plus (d'infos|de détails) sur

noun-shoe = chaussure, trouv(er|e|ez|ons) chaussure, chaussures, soulier, chien, premier jeu, cherch(er|e|ez|ons) chaussure
noun-escape = fuite, la fuite de Sarah, fuite Sarah, Sarah, Sara, évasion, (deuxième|second) jeu
noun-cheese = fromage, vol(er|e|ez|ons) fromage, rats, troisième jeu, rat

noun-clues = indices, mode indices
noun-classic = classique, mode classique
noun-hunted = traque, traquée, mode traque
noun-ask = enquête, mode enquête
noun-dark = panne, mode panne
noun-easy = facile, mode facile
noun-normal = mode normal
noun-hard = difficile, mode difficile
noun-campaign = campagne, mode campagne, mode histoire
noun-district = mode quartier, quartier
noun-cases = dossiers, mode dossiers, affaires non chaussées
noun-hide = cache-cache, mode cache-cache, cach(er|e) chaussure [pour ami]
noun-dawn = aube, mode aube, premières lueurs
noun-puzzles = énigmes, mode (énigmes|énigme), brigade fromagère
noun-daily = défi du jour
noun-house = maison

filler = mode
verb-houses = maisons
verb-house = maison
