### Français, écrit par un modèle de langue.

cheese-mode-puzzles = énigmes
cheese-about-puzzles = une histoire en vingt-quatre petites énigmes, sans hasard
puzzles-title = La Brigade fromagère
puzzles-level = énigme { $level }
puzzles-premise = Tu as rejoint la Brigade fromagère du grand commissaire Beaufort, qui porte lui-même chaque fromage à la salle des scellés.

puzzles-opening-1 = Premier jour à la Brigade fromagère. Le commissaire Beaufort, très grand dans son long imperméable, te bouche le nez. Fais jusqu'à 3 cases pour arriver à côté du fromage, et dis « emballer ».
puzzles-ending-1 = « Splendide », couine le commissaire, avant de tousser. « Je le porte moi-même aux scellés. » Déjà, le téléphone sonne.
puzzles-opening-2 = À 2 cases ou moins du fromage, l'odeur assomme toujours. Un bouche-nez dure un déplacement. Arrête-toi donc hors de l'odeur, dis « boucher », puis fonce.
puzzles-ending-2 = Sous le fromage, un mot : « On passera le prendre. » Qui ça, on ?
puzzles-opening-3 = Voici Bongo. Un rat annonce où il arrivera après ton déplacement, en comptant depuis ta case actuelle. À côté de toi, il mord. Dis « lancer » : un chaton en élimine un à 3 cases ou moins.
puzzles-ending-3 = Une heure après, Bongo est relâché. Il a la patte longue, paraît-il : l'ordre vient d'en haut.
puzzles-opening-4 = Coupes budgétaires : plus de chatons. Un garde quitte son poste dès que tu es à 3 cases ou moins. Croise-le, mais ne finis pas à côté : un rat mord même pendant que tu emballes.
puzzles-ending-4 = En courant, Bongo a perdu un bouton. Un bouton d'imperméable. Tu n'en fais pas un fromage.
puzzles-opening-5 = Un fromage derrière la boulangerie. Ni toi ni les rats ne traversez les maisons. L'odeur, si.
puzzles-ending-5 = Le boulanger a vu livrer le fromage, de nuit, par quelqu'un de très grand qui tanguait.
puzzles-opening-6 = Voici Fifi, un rat futé. Fifi te traque de partout, mais vise toujours la case où tu étais, pas celle où tu vas.
puzzles-ending-6 = Fifi connaissait ton trajet avant toi. Il y a une taupe à la Brigade, ou un animal approchant. Le commissaire accuse les militants.
puzzles-recap-6 = Quelqu'un de grand dépose les fromages la nuit, et quelqu'un à la Brigade aide les rats.
puzzles-opening-7 = Descente au local des militants. On a vidé ton casier : termine d'abord un déplacement sur le bouche-nez. L'odeur ne te prive que d'un objet pour ce tour, et cela peut valoir le coup.
puzzles-ending-7 = Les militants sont en larmes. Ils sont tous intolérants au lactose. C'était un coup monté.
puzzles-opening-8 = Deux fromages d'un coup, et seulement deux bouche-nez. L'ordre compte.
puzzles-ending-8 = Les deux blocs portent le même tampon : la Vieille Laiterie, fermée depuis des années.
puzzles-opening-9 = La cour de la Vieille Laiterie, où deux odeurs se chevauchent. Emballe un fromage, et son odeur part avec lui.
puzzles-ending-9 = Dans le registre de la laiterie, chaque livraison est signée trois fois, de trois minuscules écritures.
puzzles-opening-10 = Tu as emprunté un couvercle de poubelle. Dis « parer » : il reste levé jusqu'à ce qu'il ait arrêté une morsure.
puzzles-ending-10 = Le couvercle porte les mêmes marques de dents que les crayons du commissaire. Le monde est petit, te dis-tu.
puzzles-opening-11 = Deux rats, et un seul chaton. Nomme ta cible, et choisis bien.
puzzles-ending-11 = Ça commence à faire un beau plateau, aux scellés. Tu décides d'aller l'admirer.
puzzles-opening-12 = Le chemin des scellés est gardé. Dis « frapper », et ta baguette abat tous les rats voisins. Elle ne sert qu'une fois : laisse-les se regrouper.
puzzles-ending-12 = Tu ouvres la salle des scellés. Des sacs vides, bien pliés. Des miettes. Trois petites serviettes. Tu ne faisais pas des saisies. Tu faisais des livraisons.
puzzles-recap-12 = Les militants étaient innocents, et tous les scellés ont été mangés.
puzzles-opening-13 = Tu préviens le commissaire, qui te suspend. Tu travailles en solo, à la menthe. Dis « vaporiser » : à 2 cases ou moins, les rats oublient de mordre, et fuient pendant deux déplacements.
puzzles-ending-13 = Un rat en fuite crie : « Pardon, commissaire ! » Il n'y a pourtant là que des rats.
puzzles-opening-14 = Tu files l'imperméable dans les ruelles. Entre deux maisons, un seul rat peut boucher le passage.
puzzles-ending-14 = L'imperméable entre dans une cabine téléphonique. Le haut commande du fromage, pendant que le bas mange un sandwich.
puzzles-opening-15 = On t'a retiré ton insigne, et tes sacs avec. Il en traîne un par terre. Va d'abord chercher ce sac.
puzzles-ending-15 = Ce fromage-là, tu le gardes chez toi. Au matin, le commissaire a maigri du milieu.
puzzles-opening-16 = Ils ont faim, et envoient le gratin. Deux rats futés viseront tous deux la case que tu viens de quitter.
puzzles-ending-16 = Un message arrive, découpé dans le journal et un peu grignoté : « Grand-place. Midi. Sans renforts. »
puzzles-opening-17 = Tu auras du renfort. Un chaton a démissionné de la Brigade par solidarité, et attend que tu le ramasses.
puzzles-ending-17 = Midi sonne. À l'autre bout de la place se dresse l'imperméable. Un coup de vent défait sa ceinture.
puzzles-opening-18 = Bongo, Fifi et Igor dégringolent. Le commissaire Beaufort, c'était trois rats depuis le début ! Emballe le fromage, avec les trois dans la rue.
puzzles-ending-18 = « Onze ans, dit Igor, et pas une question sur les queues. » Ils plongent dans un égout, en parlant d'un plan B.
puzzles-recap-18 = Le commissaire, c'était trois rats dans un imperméable.
puzzles-opening-19 = Le plan B, c'est la fondue. Ils traînent du fromage vers la source chaude de la ville, et il te manque un bouche-nez.
puzzles-ending-19 = Le maire te rend ton insigne, à bout de bras. De la vapeur monte derrière la colline.
puzzles-opening-20 = La route de la source est surveillée. Une poubelle te prête son couvercle, si tu arrives jusqu'à elle.
puzzles-ending-20 = Droit devant, on entend quelqu'un râper quelque chose d'énorme.
puzzles-opening-21 = Trois fromages, tout au bord de la source. Prévois toute ta tournée avant le premier pas.
puzzles-ending-21 = La fondue est à l'eau, ou plutôt non. Mais il reste aux rats un garde-manger : la cave de ton propre commissariat.
puzzles-recap-21 = Tu as empêché leur fondue, et ils ont fui dans la cave du commissariat.
puzzles-opening-22 = La cantine du commissariat. La baguette de la semaine dernière traîne encore là, plus endurcie que jamais. Mais tout ce qui traîne ne vaut pas le détour.
puzzles-ending-22 = Dans l'escalier de la cave, tu trouves l'imperméable, plié, avec un mot : « On voulait juste nos trimestres. »
puzzles-opening-23 = La cave. Tu as chipé une pastille de menthe à l'accueil. Une bouffée, et un rat futé ne l'est plus, pour de bon.
puzzles-ending-23 = Plus qu'une porte. Derrière, trois voix se disputent : c'est à qui de faire la tête ?
puzzles-opening-24 = Dernière affaire : trois rats, les deux derniers fromages de la ville, et tout ce que tu as appris.
puzzles-ending-24 = Zip. La ville inspire. Condamnés à servir de rats renifleurs, les trois font merveille. Te voilà commissaire. L'imperméable va avec le poste, et tu commences par vérifier les poches.
puzzles-recap-24 = La ville respire, et tu en es commissaire.
puzzles-fresh = Nouvelle affaire pour la Brigade fromagère. Pas de hasard : les rats annoncent où ils arriveront, l'odeur assomme sauf si tu viens de te boucher le nez, et une morsure met fin à tout.

puzzles-yard = { $size } sur { $size }. Tu es en { $square }.
puzzles-diagonals = Un pas en diagonale compte pour un : « 3 au nord, 2 à l'est » se fait donc en un seul déplacement.
puzzles-in-smell = C'est dans l'odeur.
puzzles-rat-moves = { $rat } : { $place } ; arrivera { $next }.
    .brief = { $rat } arrivera { $next }.
puzzles-rat-stays = { $rat } : { $place } ; ne bouge pas.
    .brief = { $rat } reste { $place }.
puzzles-about-to-bite = { $count ->
    [one] { $names } est à côté de toi, et mordra si tu ne fais rien.
   *[other] { $names } sont à côté de toi, et mordront si tu ne fais rien.
}
    .brief = Gare aux dents : { $names }.
puzzles-par = Score idéal : { $par }.
puzzles-glance-par = Score idéal { $par }
puzzles-sealed = Emballé !
puzzles-stayed = Tu restes sur place.
puzzles-bitten = Ouille ! { $count ->
    [one] { $names } te mord,
   *[other] { $names } te mordent,
} et on te retire l'affaire.
puzzles-no-plugs = Il ne te reste pas assez de bouche-nez pour le fromage : affaire classée.
puzzles-on-par = Résolu en { $score }, et on ne peut pas faire mieux.
puzzles-over-par = Résolu en { $score }. C'est faisable en { $par }.
step-bends = déplacements avec virage

puzzles-refuse-landing = { $names } va arriver sur cette case.
puzzles-refuse-blocked = Aucun chemin n'y mène en 3 pas. Tu ne peux traverser ni une maison, ni un fromage, ni la case où un rat se trouve.
puzzles-refuse-bite-there = Là-bas, gare aux dents de { $names }.
puzzles-refuse-bite = { $names } te mordrait d'abord. Utilise un objet, ou dis « attendre » pour te faire mordre.
puzzles-refuse-stun = L'odeur t'assommerait d'abord. Sors-en.
puzzles-refuse-plugged = Tu as déjà le nez bouché.

puzzles-goal = Emballe tous les fromages, sans jamais finir un tour à côté d'un rat. Score idéal : { $par }.
puzzles-help = À chaque tour, tu fais jusqu'à 3 cases, par exemple « 2 au nord, 1 à l'est ». Les rats arrivent là où ils l'ont dit, tu peux utiliser un objet, puis tout rat voisin mord. Pour un essai gratuit, demande « et si je bouge de 2 au nord ? ».
puzzles-odds = Ici, pas de hasard. Les objets marchent à tous les coups, et les morsures aussi.
puzzles-safe = { $count ->
        [0] Tout déplacement finit à côté d'un rat.
       *[other] Hors de portée des rats : { $moves }.
    }
puzzles-many-safe = { $count } déplacements sont hors de portée des rats. Je t'arrêterai avant une morsure certaine.
puzzles-safe-move = bouger { $place }
puzzles-foresee-item = Ça marche toujours, et il t'en resterait { $left }.
puzzles-foresee-stun = L'odeur t'assommerait.
puzzles-hint-turns = D'ici, c'est faisable en { $turns }.
puzzles-hint-items = Le plus rapide, dans l'ordre : { $items }.
puzzles-hint-stuck = D'ici, il n'y a plus de solution. « Même partie » reprend au début. J'annule le dernier coup ?
puzzles-about-cheese = Du maroilles. Si tu t'arrêtes à 2 cases ou moins, il t'assomme, sauf si tu viens de te boucher le nez.
puzzles-about-rats = Les rats font 2 cases, vers là où tu étais avant ton déplacement. Les futés viennent de partout, les autres à 3 cases ou moins.
puzzles-about-bag = Un Sac Zip enferme un fromage voisin. Dis « emballer ».
puzzles-about-kitty = Un chaton élimine un rat à 3 cases ou moins, même par-dessus une maison. Dis « lancer ».
puzzles-about-plug = Le bouche-nez arrête l'odeur, pour ton prochain déplacement seulement. Dis « boucher ».
puzzles-about-lid = Une fois levé, le couvercle le reste jusqu'à ce qu'il ait arrêté une morsure. Dis « parer ».
puzzles-about-baguette = La baguette élimine tous les rats voisins, une seule fois. Dis « frapper ».
puzzles-about-mint = Avec la menthe, tout rat à 2 cases ou moins oublie de mordre, fuit pendant deux déplacements, et cesse d'être futé. Dis « vaporiser ».
puzzles-about-health = Une morsure, et l'énigme est perdue. « Annuler » l'efface.
puzzles-about-par = Le score idéal, c'est le minimum de tours pour réussir : ici, { $par }.
