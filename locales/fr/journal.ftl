### Français, écrit par un modèle de langue.

do-journal = Journal
journal-rank = Ton grade : { $rank }, avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }{ $needed ->
        [0] , et il n'y a pas plus haut.
       *[other] . Encore { $needed }, et tu passes { $next }.
    }
journal-ladders = Niveaux gagnés : { $ladders }.
journal-ladder = { $done } sur { $count } dans { $title }
journal-nearest = Le plus proche de tes « exploits », c'est { $feat } : { FORM($feat, "how") }.
journal-complete = Tu as tous les exploits, et le chien voudrait un autographe.
journal-feats = { $count ->
        [0] Tu n'as encore aucun exploit, sur { $all }.
        [one] Tu as un exploit sur { $all } : { $feats }.
       *[other] Tu as { $count } exploits sur { $all } : { $feats }.
    }
journal-to-try = À tenter, { $feat } : { FORM($feat, "how") }.
journal-points = Chaque exploit, niveau, mode et défi du jour gagné vaut un point. « Statistiques » compte le reste.
journal-tallies = Jusqu'ici : { $tallies }.
journal-no-tallies = Rien à compter tant que tu n'as pas fini une partie.
journal-new-feats = { $count ->
        [one] Nouvel exploit : { $feats } !
       *[other] Nouveaux exploits : { $feats } !
    }
journal-new-rank = Tu montes en grade : te voilà { $rank } !
shoe-reward-dog = Dans Trouve ta chaussure, tu croiseras parfois Truffe, le chiot des voisins.
shoe-reward-twist = Le chien a inventé une nouvelle variante pour le mode enquête.

rank-1 = Chaussette orpheline
rank-2 = Charentaise
rank-3 = Tong
rank-4 = Espadrille
rank-5 = Gros Sabot
rank-6 = Grande Pompe
rank-7 = Botte de sept lieues

tally-won = { $count ->
        [1] une partie gagnée
        [one] { $count } partie gagnée
       *[other] { $count } parties gagnées
    }
tally-petted = { $count ->
        [1] une caresse au chien
        [one] { $count } caresse au chien
       *[other] { $count } caresses au chien
    }
tally-asked = { $count ->
        [1] une réponse aboyée
        [one] { $count } réponse aboyée
       *[other] { $count } réponses aboyées
    }
tally-stumbled = { $count ->
        [1] un jouet piétiné
        [one] { $count } jouet piétiné
       *[other] { $count } jouets piétinés
    }
tally-hid = { $count ->
        [1] une cachette
        [one] { $count } cachette
       *[other] { $count } cachettes
    }
tally-sealed = { $count ->
        [1] un fromage emballé
        [one] { $count } fromage emballé
       *[other] { $count } fromages emballés
    }
tally-hit-with-kitty = { $count ->
        [1] un rat présenté à un chaton
        [one] { $count } rat présenté à un chaton
       *[other] { $count } rats présentés à des chatons
    }

feat-shoe-found = Chaussure à son pied
    .how = gagne à Trouve ta chaussure
feat-first-look = Au pif
    .how = trouve la chaussure du premier coup d'œil
feat-no-pets = Jamais pendant le service
    .how = trouve la chaussure sans caresser le chien
feat-tidy = Tant que j'y suis
    .how = range quatre jouets, et trouve la chaussure
feat-stumbler = Pouic, pouic, pouic
    .how = marche trois fois sur des jouets, et trouve quand même la chaussure
feat-no-storey = Sans ascenseur
    .how = résous une enquête en trois questions ou plus, dont aucune sur l'étage
feat-only-smells = À vue de nez
    .how = résous une enquête en deux questions ou plus, toutes sur les odeurs
feat-no-questions = La question ne se pose pas
    .how = résous une enquête sans rien demander
feat-all-no = Non d'un chien
    .how = résous une enquête après trois réponses ou plus, rien que des non
feat-all-yes = Béni-ouaf-ouaf
    .how = résous une enquête après trois réponses ou plus, rien que des oui
feat-case-under-par = Fin limier
    .how = bats le score idéal dans une enquête
feat-away = Service à domicile
    .how = trouve la chaussure dans une maison que tu as choisie ou bâtie
feat-hid-shoe = Association de malfaiteurs
    .how = cache la chaussure pour un ami
feat-friends-shoe = Retour à l'envoyeur
    .how = trouve une chaussure cachée par un ami
feat-cases = Une sacrée pointure
    .how = résous le dernier dossier des Affaires non chaussées
feat-escaped = Un grand bol d'air
    .how = gagne à La fuite de Sarah
feat-bolted = Ne pas déranger
    .how = gagne à La fuite de Sarah en enfermant l'homme
feat-hunted-on-par = Du papier à musique
    .how = atteins le score idéal en mode traque
feat-lured = Va voir là-bas si j'y suis
    .how = fais du bruit pour l'éloigner, et échappe-toi
feat-faced-him = Argument tranchant
    .how = repousse-le avec le couteau, et échappe-toi
feat-furniture = Faire partie des meubles
    .how = en mode panne, cache-toi dans la pièce même qu'il fouille, et échappe-toi
feat-never-hid = Rien à cacher
    .how = échappe-toi en mode panne sans te cacher
feat-timer = Va te faire cuire un œuf
    .how = utilise le minuteur, et échappe-toi
feat-silent = Patte de velours
    .how = échappe-toi en mode panne sans un seul pas bruyant
feat-dark-under-par = Tout ouïe
    .how = bats le score idéal en mode panne, sans le rencontrer
feat-dawn = Lève-tôt
    .how = gagne la dernière heure de Premières lueurs
feat-cheese-won = Emballé, c'est pesé
    .how = gagne à Vole le fromage
feat-unbitten = Rien sous la dent
    .how = nettoie toute une ville sans te faire mordre
feat-no-kitties = Pas un chat
    .how = nettoie toute une ville sans lancer de chaton
feat-no-plugs = Nez en béton
    .how = nettoie toute une ville sans bouche-nez
feat-double-swing = Distribution de pains
    .how = abats deux rats d'un seul coup de baguette, et gagne
feat-double-spray = Haleine fraîche
    .how = fais fuir deux rats d'une seule bouffée de menthe, et gagne
feat-last-gasp = Au ras des moustaches
    .how = nettoie une ville après avoir atteint ton dernier point de vie
feat-hard = Pâte dure
    .how = gagne à Vole le fromage en mode difficile
feat-campaign = Prise de la Rastille
    .how = gagne la campagne
feat-puzzle-on-par = Gruyère sans trous
    .how = atteins le score idéal dans une énigme de cinq tours ou plus
feat-puzzle-lid = Poubelle la vie
    .how = résous une énigme où un rat mord ton couvercle
feat-puzzles = La crème de la police
    .how = résous la dernière énigme de la Brigade fromagère
feat-daily = Pain quotidien
    .how = gagne un défi du jour
feat-daily-on-par = Plat du jour
    .how = atteins le score idéal dans un défi du jour
