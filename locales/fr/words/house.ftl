### Français, écrit par un modèle de langue.

noun-bedroom = chambre, chambre à coucher
noun-bunk = couchette, lit
noun-pyjamas = tiroir à pyjamas, pyjamas, tiroir
noun-poster = affiche, poster
noun-windowsill = rebord
noun-teddies = peluches, nounours

noun-nursery = chambre du bébé, chambre de bébé
noun-crib = berceau
noun-changing-table = table à langer
noun-blocks = cubes
noun-pram = landau, poussette
noun-rocking-horse = cheval à bascule, cheval

noun-playroom = salle de jeux, salle de jeu
noun-dollhouse = maison de poupée
noun-train-set = petit train, train
noun-puppets = marionnettes
noun-fort = cabane
noun-drum = tambour

noun-family-room = coin télé, salle télé, séjour
noun-recliner = méridienne
noun-speakers = enceintes
noun-jigsaw = puzzle
noun-fish-tank = aquarium
noun-footstool = repose-pieds

noun-study = bureau
noun-filing-cabinet = classeur
noun-printer = imprimante
noun-swivel-chair = chaise pivotante, chaise
noun-wastebasket = corbeille à papier
noun-bills = factures

noun-library = bibliothèque
noun-ladder = escabeau
noun-encyclopedias = encyclopédies, livres
noun-atlas = atlas
noun-globe = globe
noun-bust = buste

noun-pantry = cellier, réserve, garde-manger
noun-jars = bocaux
noun-flour = farine
noun-potatoes = patates, pommes de terre
noun-biscuit-tin = boîte à biscuits
noun-onions = oignons

noun-mudroom = vestiaire
noun-wellies = sabots
noun-raincoats = cirés, imperméables
noun-sledge = luge
noun-leashes = colliers
noun-fuse-box = compteur

noun-conservatory = serre, véranda
noun-palm = palmier
noun-watering-can = arrosoir
noun-wicker-chair = chaise en osier, chaise
noun-cacti = cactus
noun-seed-trays = semis

noun-workshop = atelier
noun-lathe = étau
noun-sawdust = sciure
noun-tool-chest = caisse à outils, outils
noun-sawhorse = tréteau
noun-birdhouse = nichoir

noun-attic = grenier, combles
noun-decorations = guirlandes
noun-rafters = poutres
noun-dust-sheet = housse
noun-mannequin = mannequin
noun-records = disques

noun-cellar = cave, sous-sol
noun-boiler = chaudière
noun-wine-rack = casier à vin, casier
noun-coal = charbon
noun-deep-freeze = congélateur
noun-barrel = tonneau

verb-no-more-doors = aucune [autre], c'est tout, aucun, rien, nulle part, passer, passe, sauter, laisse tomber, peu importe, je [ne] sais pas, sais pas,
    aucune idée, je passe, je [ne] suis pas (sûr|sûre)
verb-done-building = terminé, fini, terminer
