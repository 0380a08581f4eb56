voice-sleep = (arrête|arrêter) d'écouter, n'écoute plus, (coupe|couper|éteins) le micro
voice-wake = recommence à écouter, commence à écouter, (allume|allumer|rallume) le micro, réveille-toi
voice-correct = non j'ai dit, [non] je voulais dire, [non] (ce n'est|c'est) pas ce que j'ai dit
voice-insist = j'ai dit

voice-prompt = 7 4 0 9 2 6 1 8 3 5, conseil, annuler
voice-anywhere = regarde autour, où suis-je, répète, indice, aide (commandes|micro|sauvegarde|accessibilité), (écouteurs|longues pauses) (oui|non)
voice-menu = défi du jour, tutoriel
voice-shoe = cherche, va à la cuisine
voice-ask = est-elle à l'étage
voice-escape = va au nord, va à l'est, cache-toi
voice-dark = écoute
voice-cheese = 2 au nord 1 à l'est, 3 au sud, 1 à l'ouest
