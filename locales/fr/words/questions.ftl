### Français, écrit par un modèle de langue.

verb-ask = demander, trouverai-je, demande, est-elle, est-il, est-ce, est-ce que, est, n'est-elle pas, elle est, c'est, y a-t-il, il y a, a-t-elle, fait-il, il fait, ça sent, sent-on, se trouve, se trouve-t-elle, l'as-tu, tu l'as, as-tu, serait-elle, (dis-moi|savoir) si, le sol est,
    entend-on, entends-tu, on entend, tu entends, pousse-t-il
    .upstairs = à l'étage, en haut, là-haut, étage, premier étage, étage (supérieur|du dessus), au premier
    .not_upstairs = en bas, rez-de-chaussée, rdc, étage du bas
    .level = cet étage, même étage
    .underground = sous terre, souterrain
    .daylight = lumière du jour, lumière, jour, soleil, ensoleillée, ensoleillé, fenêtre, fenêtres, clair, claire, lumineux, lumineuse, éclairé, éclairée
    .not_daylight = sombre, noir, obscur, obscure, obscurité
    .water = eau, mouillé, mouillée, humide, humidité, robinet, évier
    .not_water = sec, sèche
    .carpet = moquette, tapis
    .not_carpet = sol dur
    .tile = carrelage, carrelé, carrelée, carreaux
    .wood = bois, parquet, plancher
    .stone = pierre, béton, dalles
    .grass = herbe, gazon
    .smell = odorante
    .in_smell = odeur, sent, parfum
    .soap = savon, lessive
    .food = nourriture, bouffe, mange
    .flowers = fleurs, fleur
    .cedar = cèdre
    .dust = poussière, poussiéreux, poussiéreuse
    .bedroom = chambre, chambres, chambre à coucher, dort, dormir
    .bathroom = salle d'eau, salle de bain, salle de bains, salles de bain
    .closet = réduit, placard, placards, rangement, débarras
    .outdoors = dehors, extérieur, plein air
    .not_outdoors = intérieur, dans la maison
    .inside = dans quelque chose, dedans, à l'intérieur de quelque chose, parmi, entre, dans (meuble|boîte|objet)
    .in_inside_outdoors = au-dedans
    .under = sous quelque chose, sous meuble, sous, dessous, en dessous
    .behind = derrière quelque chose, derrière meuble, derrière
    .on-top = sur quelque chose, dessus, au-dessus, sur meuble
    .here = ici, cette pièce
    .near = près de, à côté de, proche de, vers
    .near_here = près, à côté, proche, proximité
    .not_near_here = loin
    .in = dans, au, aux, à, sur
    .not = pas, sans, aucun, aucune, ailleurs, sauf

other-verbs = quel, quelle, quelles, quels, qu'est-ce, où est, comment, combien, pourquoi, suis-je, je suis, puis-je, je peux, dois-je, je dois, ai-je, faut-il, ne demande pas, chien est, porte, sortie, friandise, friandises, coûte
