voice-sleep = (arrête|arrêter) d'écouter, n'écoute plus, (coupe|couper|éteins) le micro
voice-wake = recommence à écouter, commence à écouter, (allume|allumer|rallume) le micro, réveille-toi
voice-correct = non j'ai dit, [non] je voulais dire, [non] (ce n'est|c'est) pas ce que j'ai dit
voice-insist = j'ai dit
voice-soundalikes = de: 2, troie: 3, cette: 7, set: 7

voice-prompt = conseil, annuler
voice-lead-ins = le, la, l', les, un, une, des, (va|aller) (à|au|à la|à l'|dans le|dans la|dans l')
voice-anywhere = regarde autour, où suis-je, répète, indice, aide (commandes|micro|sauvegarde|accessibilité), (écouteurs|longues pauses) (oui|non)
voice-prompt-shoe = cherche, monte, descends
voice-prompt-dark = faufile-toi
voice-prompt-dawn = faufile-toi
voice-prompt-cheese = nord, sud, est, ouest
voice-prompt-building = entrée, cuisine, salon, chambre, salle de bain, couloir
voice-menu = défi du jour, tutoriel, nouvelle maison
voice-building = [le|un] (couloir|salon|bureau|garage|jardin), [la|une] (cuisine|chambre|salle de bain|salle à manger), entrée, l'entrée
voice-shoe = cherche, monte, descends, caresse le chien
voice-ask = est-elle à l'étage
voice-cases = est-elle à l'étage
voice-escape = va au (nord|sud), va à l'est, va à l'ouest, cache-toi, fais du bruit
voice-dark = écoute
voice-dawn = écoute
voice-cheese = (1|2|3|un|deux|trois) (au nord|au sud|à l'est|à l'ouest), attends, fuis, lance un chaton

voice-model = small
voice-proven = { "" }
voice-weights-base = expected: 121, number: 71, unguessed: 2.6
voice-weights-small = expected: 85, number: 35, unguessed: 1.8
