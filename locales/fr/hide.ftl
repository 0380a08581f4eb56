### Français, écrit par un modèle de langue.

shoe-mode-hide = cache-cache
shoe-about-hide = tu caches la chaussure, et un ami la cherche
hide-opening = Aujourd'hui, { $dog } et toi êtes complices, et tu tiens la chaussure d'un ami. Va où tu veux, et choisis la cachette.
hide-twist = Pour ton ami : { $twist } Dis « variante » pour changer.
hide-no-twist = { $dog } répondra honnêtement.
hide-help = Nomme une pièce pour y aller, puis dis « cacher » et un endroit. « Variante » change l'humeur du chien, et « carte » donne les pièces.
hide-status = Tu es { FORM($room, "in") }, la chaussure derrière le dos.
hide-hint = Tout convient. Une pièce à l'écart est plus longue à atteindre.
hide-dog = { $dog } remue la queue en silence, entre gens du métier.
hide-foresee = Ça la cache { $spot }, et ça crée le défi.
hide-foresee-twist = Ça ne change que la variante.
hide-foresee-walk = Marcher est gratuit quand c'est toi qui caches.
hide-done = Tu glisses la chaussure { $spot }. { $dog } déborde de fierté : l'élève dépasse le chien.
hide-farewell = Tu rends la chaussure. { $dog } attendait mieux de toi.
hide-progress = la chaussure encore en main
hide-glance = Tu caches
step-twists = variantes

hide-choice-hide = cacher { $spot }
hide-choice-twist = variante { $name }
hide-choice-next-twist = variante suivante
challenge-choice-pass = passer à un ami
challenge-choice-share = partager

hide-twist-honest = honnête
hide-twist-cold = rhume
hide-twist-booties = bottines
hide-twist-dizzy = tournis
hide-twist-greedy = gourmandise
hide-twist-nap = roupillon
hide-twist-fidget = bougeotte
hide-twist-fib = mensonge
hide-twist-two-shoes = paire
hide-twist-proud = fierté

challenge-code = À distance, un ami peut dire « défi », puis ce code : { $code }.
challenge-is-long = Cette maison est la tienne : son défi est un long texte, qui contient les noms de tes pièces. Dis « partager » si tu veux l'envoyer.
challenge-long = Voici le défi, avec les noms de tes pièces. Ton ami dit « défi », et le colle.
challenge-invitation = J'ai caché une chaussure dans By Ear. Sauras-tu la trouver ?
challenge-opening = Un ami a caché ta chaussure, et { $dog } était dans le coup.
challenge-ending = { $dog } tient à préciser que l'idée venait de ton ami. Dis « partager » pour lui donner ton résultat.
challenge-result = J'ai trouvé ta chaussure en { $score }, { $questions ->
        [0] sans aucune question
        [one] avec une question
       *[other] avec { $questions } questions
    }. Score idéal : { $par }.
challenge-how = Dis « défi », puis le code d'un ami, ou bien « défi du jour ». Pour créer un code, joue à Trouve ta chaussure en « mode cache-cache ».
challenge-wrong-length = Un code a 12 chiffres, et celui-ci en a { $count }.
challenge-go-on = { $count ->
        [one] Encore un chiffre.
       *[other] Encore { $count } chiffres.
    }
challenge-mistyped = Une erreur s'est glissée dans ce code. Vérifie chaque chiffre.
challenge-broken = Ce défi est coupé ou abîmé. Demande à ton ami de le renvoyer en entier.
challenge-too-large = C'est bien trop long pour un défi.
cli-challenge = chercher la chaussure cachée par un ami, d'après son code
