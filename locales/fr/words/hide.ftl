### Français, écrit par un modèle de langue.

verb-hide = cach(er|e|ez|ons), (planqu|dissimul|gliss|fourr)(er|e|ez|ons), (cach|planqu|laiss|pos|dépos|rang|plac)(er|e|ez|ons) chaussure,
    (mettre|mets|mettez) [chaussure]
verb-twist = variante, variantes, variante suivante, (autre|nouvelle|prochaine) variante, chang(er|e|ez) [de] variante
noun-honest = (sans|aucune|pas de) variante
noun-fib = mentir, menteur, menteuse
noun-nap = somme, dodo
noun-greedy = gourmand, gourmande
noun-proud = fier, fière
noun-two-shoes = deux chaussures
