### Français, écrit par un modèle de langue.

ask-story-1 = Le mariage est à midi, et { $dog } a caché ta chaussure.
ask-motive-1 = { $dog } voulait juste porter les alliances.
ask-story-2 = Le vétérinaire t'attend à dix heures. Pur hasard, dit { $dog }, ta chaussure a disparu.
ask-motive-2 = { $dog } avait lu la convocation, et réclame un avocat.
ask-story-3 = La valise est prête, le taxi attend, et { $dog } a pris des mesures.
ask-motive-3 = { $dog } s'est dit qu'on ne va pas loin à cloche-pied. Tu l'emmènes.
ask-story-4 = C'est ton anniversaire. Ta chaussure a disparu, et { $dog } a du ruban entre les dents.
ask-motive-4 = C'était ton cadeau. { $dog } savait qu'il te plairait : tu avais la même.
ask-story-5 = Il a tonné toute la nuit. Ce matin, { $dog } est calme et ta chaussure n'est plus là.
ask-motive-5 = { $dog } a cru que ta chaussure avait peur, et l'a mise à l'abri.
ask-story-6 = Hier, tu as caressé un chat. Ce matin, plus de chaussure. { $dog } ne voit pas le rapport.
ask-motive-6 = Elle sentait le chat. { $dog } l'avait mise en garde à vue.
ask-story-7 = La course part dans une heure. { $dog } aussi a fait de l'exercice, avec ta chaussure.
ask-motive-7 = C'était un relais. { $dog } attendait depuis l'aube que tu prennes le témoin.
ask-story-8 = Tu as regardé un polar avec { $dog }. Depuis, il y a eu un crime.
ask-motive-8 = { $dog } voulait juste la scène où l'on réunit tout le monde.
ask-story-9 = C'est le printemps. { $dog } a les pattes sales, et toi, une seule chaussure.
ask-motive-9 = { $dog } l'avait plantée, et espérait toute une récolte.
ask-story-10 = C'est lundi. Tu dois sortir, et { $dog } n'est pas de cet avis.
ask-motive-10 = { $dog } voulait cinq minutes de plus avec toi. C'est gagné.
ask-rules = Tu as { $count } friandises. Chaque question par oui ou non sur la chaussure en coûte une. Seuls marcher, fouiller et trébucher coûtent du temps.
    .brief = { $count } friandises.

ask-twist-cold = { $dog } a un rhume, et ne sent rien.
ask-twist-booties = { $dog } portait des bottines, et ne sait rien des sols.
ask-twist-dizzy = { $dog } a trop couru après sa queue, et ne sait plus ni les étages ni ce qui est proche.
ask-twist-greedy = { $dog } a augmenté ses tarifs : un oui coûte deux friandises.
ask-twist-nap = { $dog } fait la sieste { FORM($room, "in") }, et ne répond que là.
ask-twist-fidget = { $dog } ne tient pas en place, et ne répond qu'une fois par pièce.
ask-twist-fib = { $dog } a l'œil fuyant : une, et une seule, des trois premières réponses est fausse.
ask-twist-two-shoes = Pire, l'autre a disparu aussi. { $dog } a caché les deux de la même façon, dans deux pièces, et répond pour une chaussure à la fois.
ask-silent-cold = { $dog } éternue. Pas d'odeurs aujourd'hui, et c'est gratuit.
ask-silent-booties = { $dog } lève une bottine. Pas de sols aujourd'hui, et c'est gratuit.
ask-silent-dizzy = { $dog } montre trois directions, et s'assoit. Pas de repères aujourd'hui, et c'est gratuit.
ask-silent-fidget = { $dog } est déjà à la porte. Demande dans une pièce où tu ne l'as pas encore fait.
ask-silent-nap = { $dog } ronfle { FORM($room, "in") }.
ask-napping = { $dog } est là, et ne dort que d'un œil.

ask-one-bark = Un aboiement : oui.
    .or1 = Ouaf ! { $dog } dit oui.
    .or2 = Un aboiement, du fond du cœur : oui.
    .or3 = { $dog } gobe la friandise, et aboie une fois : oui.
    .brief = Oui.
ask-two-barks = Deux aboiements : non.
    .or1 = Ouaf, ouaf. { $dog } dit non.
    .or2 = Deux aboiements, et un air navré : non.
    .or3 = { $dog } rumine, et aboie deux fois : non.
    .brief = Non.
ask-fact = { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }.
ask-claim = { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }, selon { $dog }.
ask-treats = { $count ->
        [0] Plus de friandises.
        [one] Encore une friandise.
       *[other] Encore { $count } friandises.
    }
ask-treats-earned = { $new ->
        [one] Une friandise
       *[other] { $new } friandises
    } en poche : ça fait { $count }.
ask-earn = Un jouet rangé en rapporte une.
ask-no-treats = { $dog } inspecte ta main vide. Pas de friandise, pas de commentaire.
ask-again = Déjà demandé, donc c'est gratuit.
ask-foregone = Garde ta friandise : ici, { $yes ->
        [yes] c'est vrai de toutes les cachettes
       *[no] ce n'est vrai d'aucune cachette
    }.
ask-one-at-a-time = { $dog } n'aboie qu'une réponse à la fois. C'est gratuit.
ask-instead = Je lui demande « { $question } » ?
ask-lacked = { $room } : il n'y en a pas dans cette maison, alors c'est gratuit.
ask-puzzled = { $dog } penche la tête, et c'est gratuit. Un chien ne connaît que les pièces, les sols, les odeurs, la lumière, l'eau et les façons de cacher.
shoe-doubt-ask = Le chien n'a pas d'aboiement pour « { $words } ». C'est gratuit.
ask-no-answers = Tu n'as pas encore de réponse.
ask-ruled-out = Les réponses excluent tout ce qui reste ici. Nomme un endroit pour regarder quand même.
ask-foresee = Ça ne prend pas de temps, et coûte une friandise.

ask-choice-questions = questions
ask-choice-room-numbers = numéros des pièces
ask-choice-question-numbers = numéros des questions
ask-questions = Ou demande de quoi elle est proche. Pour demander par numéro : { $option }.
ask-listed = { $number } { FORM($label, "short") }
ask-named = { FORM($question, "short") }
ask-about-hiding = Cachette : { $questions }.
ask-about-room = Pièce : { $questions }.
ask-about-floor = Sol : { $questions }.
ask-about-smell = Odeur : { $questions }.
ask-about-nearness = Ou de quoi elle est proche : { $option }.
ask-questions-rooms = Pour demander si elle est près d'une pièce : { $rooms }. Ajoute 100 pour cette pièce seule.
ask-spots = Cachettes : { $spots }.
ask-survey = C'est { $storey }, et ça donne sur { FORM($rooms, "the") }.
ask-petted-again = { $dog } approuve, mais c'est un cœur par pièce.
ask-found-one = { $spot } : une chaussure ! { $asked ->
        [yes] Reste l'autre : seules les réponses sur le genre de cachette tiennent encore.
       *[no] Pas celle dont tu parlais : tes réponses tiennent toujours.
    }
ask-the-fib = Le mensonge, c'était : { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }.
ask-under-par = Score idéal : { $par }. Tu fais mieux ! Le chien veut sa revanche.
ask-on-par = Pile le score idéal : { $par }. Élémentaire.
ask-over-par = Le score idéal était de { $par }.
ask-par-none = Le par était de zéro, car un cœur retire des secondes.
ask-glance-treats = { $count ->
        [one] { $count } friandise
       *[other] { $count } friandises
    }

ask-help = Pose à { $dog } une question par oui ou non, comme « est-elle à l'étage ? », pour une friandise. Gratuit : « questions », « indices », « carte », et examiner une pièce.
ask-term-treat = Une friandise paie une réponse, et un jouet rangé en rapporte une. Tu en as { $count }.
ask-term-par = Le score idéal est le temps d'un bon détective qui n'en sait pas plus que toi. Tu l'auras à la fin.
ask-place = { $spot } { FORM($room, "in") }
ask-hint-places = Elle est forcément { $places }.
ask-hint-halve = Encore { $count } pièces possibles. La meilleure question en écarte la moitié.
ask-hint-question = Une bonne question : { $question } ?

shoe-ask-lesson-1 = Le chien sait où elle est, et se fait payer en friandises. Un aboiement pour oui, deux pour non. Demande « est-elle à l'étage ? ».
shoe-ask-lesson-2 = Une moitié de maison en moins. Parle à ta façon : demande « y a-t-il de l'eau ? ».
shoe-ask-lesson-3 = Examiner une pièce est gratuit, même de loin. Dis « examiner la cuisine ».
shoe-ask-lesson-4 = Près veut dire dans la pièce ou à côté. Demande « est-elle près de la cuisine ? ».
shoe-ask-lesson-5 = Les cachettes comptent aussi. Demande « est-elle sous quelque chose ? ».
shoe-ask-lesson-6 = Pour réentendre tes réponses, dis « indices ».
shoe-ask-lesson-7 = Il ne reste que le vestibule et la salle de jeux. Pour aller dans une pièce, nomme-la : dis « vestibule ».
shoe-ask-lesson-8 = Chaque coup d'œil prend du temps, alors saute ce qui est sous quelque chose. Essaie l'horloge : dis « 34 ».

ask-is-upstairs = est-elle à l'étage
    .yes = elle est à l'étage
    .no = elle est en bas
    .short = à l'étage
ask-is-daylight = y a-t-il la lumière du jour
    .yes = il y a la lumière du jour
    .no = il n'y a pas de lumière du jour
    .short = lumière du jour
ask-is-water = y a-t-il de l'eau
    .yes = il y a de l'eau
    .no = il n'y a pas d'eau
    .short = eau
ask-is-carpet = y a-t-il de la moquette
    .yes = il y a de la moquette
    .no = il n'y a pas de moquette
    .short = moquette
ask-is-tile = y a-t-il du carrelage
    .yes = il y a du carrelage
    .no = il n'y a pas de carrelage
    .short = carrelage
ask-is-wood = y a-t-il du parquet
    .yes = il y a du parquet
    .no = il n'y a pas de parquet
    .short = parquet
ask-is-stone = le sol est-il en pierre
    .yes = le sol est en pierre
    .no = le sol n'est pas en pierre
    .short = pierre
ask-is-grass = y a-t-il de l'herbe
    .yes = il y a de l'herbe
    .no = il n'y a pas d'herbe
    .short = herbe
ask-is-smell = y a-t-il une odeur
    .yes = la pièce a une odeur
    .no = la pièce n'a pas d'odeur
    .short = n'importe laquelle
ask-is-soap = ça sent le savon
    .yes = ça sent le savon
    .no = ça ne sent pas le savon
    .short = savon
ask-is-food = ça sent la nourriture
    .yes = ça sent la nourriture
    .no = ça ne sent pas la nourriture
    .short = nourriture
ask-is-flowers = ça sent les fleurs
    .yes = ça sent les fleurs
    .no = ça ne sent pas les fleurs
    .short = fleurs
ask-is-cedar = ça sent le cèdre
    .yes = ça sent le cèdre
    .no = ça ne sent pas le cèdre
    .short = cèdre
ask-is-dust = ça sent la poussière
    .yes = ça sent la poussière
    .no = ça ne sent pas la poussière
    .short = poussière
ask-is-bedroom = est-elle dans une chambre
    .yes = elle est dans une chambre
    .no = elle n'est pas dans une chambre
    .short = chambre
ask-is-bathroom = est-elle dans une salle d'eau
    .yes = elle est dans une salle d'eau
    .no = elle n'est pas dans une salle d'eau
    .short = salle d'eau
ask-is-closet = est-elle dans un réduit
    .yes = elle est dans un réduit
    .no = elle n'est pas dans un réduit
    .short = réduit
ask-is-outdoors = est-elle dehors
    .yes = elle est dehors
    .no = elle est à l'intérieur
    .short = dehors
ask-is-underground = est-elle sous terre
    .yes = elle est sous terre
    .no = elle n'est pas sous terre
    .short = sous terre
ask-is-inside = est-elle dans quelque chose
    .yes = elle est dans quelque chose, ou parmi des objets
    .no = elle n'est ni dans quelque chose, ni parmi des objets
    .short = dedans
ask-is-under = est-elle sous quelque chose
    .yes = elle est sous quelque chose
    .no = elle n'est pas sous quelque chose
    .short = dessous
ask-is-behind = est-elle derrière quelque chose
    .yes = elle est derrière quelque chose
    .no = elle n'est pas derrière quelque chose
    .short = derrière
ask-is-on-top = est-elle sur quelque chose
    .yes = elle est sur quelque chose
    .no = elle n'est pas sur quelque chose
    .short = dessus
ask-is-near = est-elle près { FORM($room, "near") }
    .yes = elle est { FORM($room, "in") } ou à côté
    .no = elle n'est ni { FORM($room, "in") } ni à côté
ask-is-in = est-elle { FORM($room, "in") }
    .yes = elle est { FORM($room, "in") }
    .no = elle n'est pas { FORM($room, "in") }
ask-is-either = est-elle { FORM($room, "in") } ou { FORM($other, "in") }
    .yes = elle est { FORM($room, "in") } ou { FORM($other, "in") }
    .no = elle n'est ni { FORM($room, "in") } ni { FORM($other, "in") }
