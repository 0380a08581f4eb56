### Français, écrit par un modèle de langue.

verb-ask = demander, trouverai-je, demande, est-elle, est-il, est-ce, est-ce que, est, n'est-elle pas, elle est, c'est, y a-t-il, il y a, a-t-elle, fait-il, il fait, ça sent, sent-on, se trouve, se trouve-t-elle, l'as-tu, tu l'as, as-tu, serait-elle, (dis-moi|savoir) si, le sol est,
    entend-on, entends-tu, on entend, tu entends, pousse-t-il, (l'a-t-elle|l'a-t-il|elle l'a|il l'a), se cache, se cache-t-elle,
    sais-tu si, tu sais si, voit-on, on voit, peut-on, elle serait, sent-elle, sent-il, aboie [une fois] si, oui ou non
    .upstairs = à l'étage, en haut, là-haut, étage, premier étage, étage (supérieur|du dessus), au premier, monter [escalier]
    .not_upstairs = en bas, rez-de-chaussée, rdc, étage du bas
    .level = cet étage, même étage, (suis-je|je suis) au bon étage, mon étage
    .underground = sous terre, souterrain
    .daylight = lumière du jour, lumière, jour, soleil, ensoleillée, ensoleillé, fenêtre, fenêtres, clair, claire, lumineux, lumineuse, éclairé, éclairée,
        lumière naturelle
    .not_daylight = sombre, noir, obscur, obscure, obscurité
    .water = eau, mouillé, mouillée, humide, humidité, robinet, évier, eau courante, point d'eau, lavabo
    .not_water = sec, sèche
    .carpet = moquette, tapis, sol (mou|doux|moelleux), sol (est|est-il) (mou|doux|moelleux), moquetté, moquettée
    .not_carpet = sol dur, sol (est|est-il) dur
    .tile = carrelage, carrelé, carrelée, carreaux
    .wood = bois, parquet, plancher
    .stone = pierre, béton, dalles
    .grass = herbe, gazon
    .smell = odorante
    .in_smell = odeur, sent, parfum, ça sent, sent-on, sent-elle, sent-il, odeurs, sentir
    .soap = savon, lessive
    .food = nourriture, bouffe, mange
    .flowers = fleurs, fleur
    .cedar = cèdre
    .dust = poussière, poussiéreux, poussiéreuse
    .bedroom = chambre, chambres, chambre à coucher, dort, dormir, où (on|l'on) dort
    .bathroom = salle d'eau, salle de bain, salle de bains, salles de bain
    .closet = réduit, placard, placards, rangement, débarras
    .outdoors = dehors, extérieur, plein air
    .not_outdoors = intérieur, dans la maison
    .inside = dans quelque chose, dedans, à l'intérieur de quelque chose, parmi, entre, dans (meuble|boîte|objet)
    .in_inside_outdoors = au-dedans
    .under = sous quelque chose, sous meuble, sous, dessous, en dessous
    .behind = derrière quelque chose, derrière meuble, derrière
    .on-top = sur quelque chose, dessus, au-dessus, sur meuble, au-dessus de quelque chose, sur un truc
    .here = ici, cette pièce, (suis-je|je suis) dans bonne pièce, là où je suis, même pièce
    .near = près de, à côté de, proche de, vers, près (du|des|d'), à côté (du|des|d'), proche (du|des|d'), à proximité (de|du),
        autour (de|du), du côté (de|du)
    .near_here = près, à côté, proche, proximité, (suis-je|je suis) (près|proche), près d'ici
    .not_near_here = loin, loin (de|du)
    .in = dans, au, aux, à, sur
    .not = pas, sans, aucun, aucune, ailleurs, sauf, ni, nulle part
    .either = ou, ou bien, soit
    .not_level = autre étage
    .above = au-dessus de (moi|nous), plus haut
    .below = (au-dessous|en dessous) de (moi|nous), plus bas
    .not_smell = inodore
    .either_near = ou (à côté|tout près|juste à côté)

other-verbs = quel, quelle, quelles, quels, qu'est-ce, où est, comment, combien, pourquoi, suis-je, je suis, puis-je, je peux, dois-je, je dois, ai-je, faut-il, ne demande pas, chien est, porte, sortie, friandise, friandises, coûte
noun-kitchen = où (on|l'on) (cuisine|fait cuisine)
noun-dining-room = où (on|l'on) (mange|dîne)
noun-laundry-room = où (on|l'on) (lave linge|fait lessive)
noun-garage = où (on|l'on) gare voiture
noun-foyer = porte d'entrée
filler = chaussure, soulier, cachée, caché, planquée, mise, posée, rangée, laissée, emportée, glissée, quelque part, quelque chose,
    endroit, lieu, coin, pièce, pièces, maison, sol, par terre, avec, de, du, des, d', en, y, où, qui, que, qu', ne, n', elle, il, on,
    t, a, ça, fait, recouvert, couvert, genre, sorte, par hasard, peut-être, là, là-bas, bien, alors, une des, ma belle, traînée,
    tombée, fourrée, enterrée, déposée, amenée, trouve, trouver, la, le, l', pour, truc, objet, meuble, tu, as, se, être, ai, je, l'on,
    est, sont, était, a, as, il y a
other-words = autre, gauche, droite, premier, première
