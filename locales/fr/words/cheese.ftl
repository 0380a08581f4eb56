### Français, écrit par un modèle de langue. Ce que l'on tape dans Vole le fromage.

verb-move = bouger, boug(e|ez|ons), déplac(er|e|ez|ons), décal(er|e|ez|ons), déplacement, avanc(er|e|ez|ons) (de|d'), recul(er|e|ez|ons) (de|d'),
    sprint(er|e|ez|ons), mont(er|e|ez|ons), (descendre|descends|descendez)
    .north = (mont|remont)(er|e|ez|ons) (de|d') [... (nord|haut)]
    .south = (descendre|descends|descendez) (de|d') [... (sud|bas)]
    .northeast = (mont|remont)(er|e|ez|ons) (de|d') ... nord est
    .northwest = (mont|remont)(er|e|ez|ons) (de|d') ... nord ouest
    .southeast = (descendre|descends|descendez) (de|d') ... sud est
    .southwest = (descendre|descends|descendez) (de|d') ... sud ouest
verb-go = approch(er|e|ez|ons), rapproch(er|e|ez|ons)
    .cheese = avancer, avanc(e|ez|ons), en avant, à l'assaut
    .supplies = se ravitailler, ravitaill(er|e|ez|ons), ravitaillement, réapprovisionn(er|e|ez|ons), recharg(er|e|ez|eons),
        (faire|fais|faites|faisons) plein
    .nearest-rat = (approche|rapproche) toi (rat|rats)
    .north-side_cheese = nord du fromage, fromage par nord
    .south-side_cheese = sud du fromage, fromage par sud
    .east-side_cheese = est du fromage, fromage par est
    .west-side_cheese = ouest du fromage, fromage par ouest
    .onward = continu(er|e|ez|ons) (chemin|route|à marcher|d'avancer)
verb-sneak = se faufiler, faufile-toi
verb-flee = fuir, fuis, fuit, fuyez, fuyons, fuite, (enfuir|enfuis|enfuyez), échapp(er|e|ez|ons), sauv(er|e|ez|ons) (toi|vous),
    (me|se) sauv(er|e|ez|ons), sauve qui peut, éloign(er|e|ez|ons), écart(er|e|ez|ons), détal(er|e|ez|ons), déguerpir, décamp(er|e|ez|ons),
    esquiv(er|e|ez|ons), recul(er|e|ez|ons), repli, repli(er|e|ez|ons), (courir|cours|courez), [battre en|bats en] retraite,
    (prendre|prends|prend|prenez|prenons) fuite, (mettre|mets|met|mettez|mettons) [toi|vous] (à l'abri|en sécurité), (barre|casse|tire) toi,
    évit(er|e|ez|ons) (rat|rats), (fais|faire) pas en arrière
verb-take = vol(er|e|ez|ons), piqu(er|e|ez|ons), dérob(er|e|ez|ons)
verb-wait = pass(er|e|ez|ons) [tour], (finir|finis|termin(er|e|ez|ons)|saut(er|e|ez|ons)|fin) tour, gard(er|e|ez|ons) position,
    (patient(er|e|ez)|attends|attendre|attendez|laisse passer|laisser passer) tour, ne rien utiliser, aucun objet

verb-bag = emballer, emball(e|ez|ons), ensach(er|e|ez|ons), scell(er|e|ez|ons), enferm(er|e|ez|ons), envelopp(er|e|ez|ons), empaquet(er|e|ez|ons),
    zipp(er|e|ez|ons), (ferm|referm)(er|e|ez|ons) (sac|sachet),
    ((mettre|mets|met|mettez|mettons)|(rang|fourr|gliss|plac)(er|e|ez|ons)) ... (dans|en|sous) (sac|sachet|ziplock|ziploc|vide),
    (captur|emprisonn|recouvr|isol)(er|e|ez|ons), (ferm|referm)(er|e|ez|ons) ... (fromage|ziplock),
    ((mettre|mets|met|mettez)|rang(er|e|ez)|fourr(er|e|ez)) ... (sous|dans|en) (plastique|cellophane|pochette|poche|emballage),
    plastifi(er|e|ez)
verb-throw = lancer, lanc(e|ez|ons), jeter, jette, jetez, balanc(er|e|ez|ons), envoyer, envoie, envoyez, tir(er|e|ez|ons), garroch(er|e|ez|ons),
    pitch(er|e|ez|ons), catapult(er|e|ez|ons), bombard(er|e|ez|ons), explos(er|e|ez|ons), attaqu(er|e|ez|ons), tu(er|e|ez), vis(er|e|ez|ons),
    élimin(er|e|ez|ons), (combattre|combats), feu, (frapp|tap|touch)(er|e|ez|ons) ... (chaton|chat), lâch(er|e|ez|ons) (chaton|chat),
    (faire|fais|faites|faisons) (exploser|sauter|péter), (abattre|abats)
verb-plug = boucher, bouch(e|ez|ons), [se] (bouch|pinc|protég|couvr)(er|e|ez|ons) [toi|vous|moi] (nez|narines),
    (retenir|retiens|retenez) (souffle|respiration), (mettre|mets|met|mettez|mettons) ... dans (nez|narines),
    (sortir|sors|insér(er|e|ez|ons)) (bouche nez|bouchons|pince nez), (enfonce|enfoncer) bouchons
verb-shield = parer, pare, parez, bouclier, lev(er|e|ez|ons), soulev(er|e|ez|ons), (brandir|brandis|brandissez), bloquer, bloquez,
    (défendre|défends|défendez), protég(er|e|ez|eons), abrit(er|e|ez|ons), en garde, (sortir|sors|sortez|tenir|tiens) (bouclier|couvercle),
    (cach|couvr)(er|e|ez|ons) ... (couvercle|bouclier), bloque (morsure|morsures|attaque|rat|rats), (prépare|préparer) (bouclier|couvercle)
verb-swing = frapper, frapp(e|ez|ons), tap(er|e|ez|ons), cogn(er|e|ez|ons), assomm(er|e|ez|ons), matraqu(er|e|ez|ons), fess(er|e|ez|ons), [donn(er|e|ez|ons)] coup (baguette|pain),
    (attaqu|tu|frapp|chass|élimin)(er|e|ez|ons) ... (baguette|pain), (brandir|brandis|balanc(er|e|ez|ons)|agit(er|e|ez|ons)) baguette
verb-spray = vaporiser, vaporis(e|ez|ons), pulvéris(er|e|ez|ons), asperg(er|e|ez|eons), spray, pschitt, diffus(er|e|ez|ons), repouss(er|e|ez|ons),
    (faire|fais|faites|faisons) fuir, effray(er|e|ez|ons), (attaqu|chass|éloign|lanc|balanc)(er|e|ez|ons) ... menthe, (envoie|envoyer) ... menthe,
    coup (menthe|spray|pschitt)
verb-use = utiliser, utilis(e|ez|ons), (servir|sers|servez), employer, emploie, (mettre|mets|met|mettez|mettons), enfil(er|e|ez|ons),
    équip(er|e|ez|ons), activ(er|e|ez|ons), dégain(er|e|ez|ons), (sors|sortir|sortez)

verb-scan = scanner, scann(e|ez|ons), scan, radar, sonar, localis(er|e|ez|ons), repér(er|e|ez|ons), trouv(er|e|ez|ons), cherch(er|e|ez|ons),
    situ(er|e|ez|ons), analys(er|e|ez|ons), liste, où (est|sont|se trouve|se trouvent), (est|sont) où, [à] quelle distance, alentours, environs,
    (il|elle|c') est où, (ils|elles) sont où, y a [t il], ya, (il y a|y a|ya) (des|du), est ce qu'il y a, (reste|restent) t il,
    position (rats|fromage),
    (que|qu'|(qu'est|quest|qu est) ce) ... (près de moi|à proximité|à côté de moi|dans parages|dans environs),
    qu'y a t il (près|à proximité|à côté|dans parages) [de moi],
    (y a|ya|il y a) quoi (près|à proximité|à côté|dans parages) [de moi], qui est (près|proche), à proximité,
    (c'est|cest) (par où|où|loin), par où (est|sont|se trouve), (dans quelle direction|de quel côté) [est|sont], y a ... (pas loin|près|autour)
    .rats = combien rats
    .cheese = combien (fromages|fromage)
    .nearest-rat = quel rat est plus (proche|près), qui est plus (proche|près), (menace|danger) plus proche
    .farthest-rat = quel rat est plus (loin|éloigné)
    .nearest-cheese = quel fromage est plus (proche|près)
    .farthest-cheese = quel fromage est plus (loin|éloigné)
    .north = écout(er|e) [à|vers] nord
    .south = écout(er|e) [à|vers] sud
    .east = écout(er|e) [à|vers] est
    .west = écout(er|e) [à|vers] ouest
verb-survey = lire, lis, lisez, scann(er|e|ez|ons), regard(er|e|ez|ons), (décrire|décris), (que|qu'|(qu'est|quest|qu est) ce) ... (sur|dans|en) la,
    qu'y a t il, y a quoi (sur|dans|en)
verb-preview = aperçu, test(er|e|ez|ons), simul(er|e|ez|ons), prévisualis(er|e|ez|ons), et si, que se passe t il si
verb-threats = qui peut (me|m') (mordre|atteindre|attaquer|toucher), suis [je] en (danger|sécurité),
    (c'est|est ce) (dangereux|risqué)
verb-safe = cases sûres, sécurité, (case|endroit|coup|déplacement) (sûre|sûr), (endroits|coups|déplacements) sûrs,
    où ... (en sécurité|sans danger|sans risque), sans (danger|risque)
verb-odds = chances, chance, probabilités, probabilité, probas, pourcentages, risques, quelles ... chances
verb-status = santé, vie, vies, pv, points vie, combien ... (vie|vies|pv), position, coordonnées, à qui tour,
    (blessé|blessée|blessure|blessures|amoché|amochée),
    (suis|été|fait) [je] (blessé|blessée|mordu|mordue|touché|touchée|mordre), (m'a|m'ont) (mordu|mordue),
    comment (je vais|vais je), (suis|suis je) (en vie|en forme|en bonne santé), combien (il en reste|en reste-t-il), il en reste combien,
    combien de fromages (reste-t-il|il reste|restent), il reste combien de fromages
verb-inventory = combien (chatons|chats|sacs|sachets|ziplocks|bouche nez|bouchons), (que|qu'|(qu'est|quest|qu est) ce) ... me reste
verb-map = grille, plateau
verb-wait-for = (attendre|attends|attend|attendez|attendons|patiente|patienter), ((attendre|attends|attend|attendez|attendons|patiente|patienter)|passe|passer) ... (tour|tours|coup|coups|fois|secondes)
verb-examine = que (signifie|veut dire), (ça|ca) veut dire quoi, définis, (qu'est|qu est) ce que ... veut dire
    .par = (quel est|c'est quoi) par
    .rats = que (signifie|veut dire) [pas] futé
    .cheese = (c'est quoi|examine) odeur [fatale]
    .health = c'est quoi (point|points) vie
    .turn = (c'est quoi|comment marche) tour
    .stun = que (signifie|veut dire) assommé, comment ... (étourdi|étourdie|étourdissement|assommé), pourquoi ... (étourdi|étourdie)
    .activists = (parler|parle) (à|aux|au|avec) (militant|militante|militants|activiste|activistes)
verb-wits = est ... (futé|futée|malin|intelligent|bête)

noun-cheese = fromage, fromages, maroilles, limburger, frometon, fromton, (bloc|blocs|morceau) fromage, camembert, munster
noun-rats = rats, rat, rongeur, rongeurs, souris, ennemi, ennemis, rat (futé|pas futé|malin|intelligent|bête|idiot), ras, OLR
noun-supplies = matériel, provisions, fournitures, munitions, ressources, réserves
noun-houses = maisons, maison, bâtiment, bâtiments, obstacle, obstacles, mur, murs
noun-row = ligne, lignes, rangée, rang
noun-column = colonne, colonnes, col
noun-bag = sacs, sac, sachet, sachets, ziplock, ziplocks, ziploc, zip [lock], sac (zip [géant]|plastique|congélation|ziplock|ziploc),
    HZL, HZ
noun-kitty = chatons, chaton, chat, chats, minou, minous, minet, matou, (chaton|chat) explosif, (chatons|chats) explosifs, EK
noun-plug = bouche-nez, pince nez, bouchons [nez], bouchon [nez], lavande, bouche nez à lavande, NoL
noun-lid = couvercle, couvercles, bouclier, (couvercle|bouclier) [de] poubelle, poubelle, poubelles, TLS
noun-baguette = baguette, baguettes, pain, baguette [de] justice, BoJ
noun-mint = menthe, brume [menthe], menthe poivrée, répulsif, PF
noun-north = haut, dessus, au-dessus
noun-south = bas, dessous, en dessous
noun-east = droite
noun-west = gauche

noun-bongo = bongo
noun-dudley = dudley, dudlé, deudli
noun-fifi = fifi
noun-gizmo = gizmo, gismo
noun-igor = igor
noun-lulu = lulu
noun-nacho = nacho, natcho
noun-oscar = oscar, oskar
noun-pablo = pablo
noun-rufus = rufus
noun-waldo = waldo, valdo
noun-ziggy = ziggy, zigui

noun-nearest-rat = rat plus (proche|proches|près)
noun-farthest-rat = rat plus (loin|éloigné|éloignées|lointain), rat qui est plus loin
noun-other-rat = autre rat
noun-north-rat = rat [plus] (au|du) nord, rat (qui est|situé) (au|à) nord
noun-south-rat = rat [plus] (au|du) sud, rat (qui est|situé) (au|à) sud
noun-east-rat = rat [plus] (à|de) est, rat (qui est|situé) (au|à) est
noun-west-rat = rat [plus] (à|de) ouest, rat (qui est|situé) (au|à) ouest
noun-northeast-rat = rat [plus] (au|du) nord est
noun-northwest-rat = rat [plus] (au|du) nord ouest
noun-southeast-rat = rat [plus] (au|du) sud est
noun-southwest-rat = rat [plus] (au|du) sud ouest

noun-nearest-cheese = (fromage|maroilles) plus (proche|proches|près)
noun-farthest-cheese = (fromage|maroilles) plus (loin|éloigné|éloignées|lointain), fromage qui est plus loin
noun-other-cheese = autre (fromage|maroilles)
noun-north-cheese = (fromage|maroilles) [plus] (au|du) nord, fromage (qui est|situé) (au|à) nord
noun-south-cheese = (fromage|maroilles) [plus] (au|du) sud, fromage (qui est|situé) (au|à) sud
noun-east-cheese = (fromage|maroilles) [plus] (à|de) est, fromage (qui est|situé) (au|à) est
noun-west-cheese = (fromage|maroilles) [plus] (à|de) ouest, fromage (qui est|situé) (au|à) ouest
noun-northeast-cheese = (fromage|maroilles) [plus] (au|du) nord est
noun-northwest-cheese = (fromage|maroilles) [plus] (au|du) nord ouest
noun-southeast-cheese = (fromage|maroilles) [plus] (au|du) sud est
noun-southwest-cheese = (fromage|maroilles) [plus] (au|du) sud ouest

noun-nearest-supply = (matériel|provisions) plus (proche|proches|près)
noun-farthest-supply = (matériel|provisions) plus (loin|éloigné|éloignées|lointain)
noun-other-supply = autre (matériel|provisions)
noun-north-supply = (matériel|provisions) [plus] (au|du) nord
noun-south-supply = (matériel|provisions) [plus] (au|du) sud
noun-east-supply = (matériel|provisions) [plus] (à|de) est
noun-west-supply = (matériel|provisions) [plus] (à|de) ouest
noun-northeast-supply = (matériel|provisions) [plus] (au|du) nord est
noun-northwest-supply = (matériel|provisions) [plus] (au|du) nord ouest
noun-southeast-supply = (matériel|provisions) [plus] (au|du) sud est
noun-southwest-supply = (matériel|provisions) [plus] (au|du) sud ouest

noun-par = score idéal, minimum
noun-stun = étourdissement, étourdi, assommée
noun-activists = militants, militant

verb-pick = choisir, choisis, choisissez
verb-upgrades = cadeaux, cadeau, améliorations
noun-landmarks = monuments, monument, égout, égouts
noun-fountain = fontaine, fromage (près|à côté) fontaine
noun-carousel = manège, fromage (près|à côté) manège
noun-belfry = beffroi, fromage (près|à côté) beffroi
noun-lighthouse = phare, fromage (près|à côté) phare
noun-crane = grue, fromage (près|à côté) grue
noun-anchor = ancre, fromage (près|à côté) ancre
noun-pump = pompe, fromage (près|à côté) pompe
noun-gargoyle = gargouille, fromage (près|à côté) gargouille
noun-laundry = lavoir, fromage (près|à côté) lavoir
noun-bandstand = kiosque, fromage (près|à côté) kiosque
noun-statue = statue, fromage (près|à côté) statue
noun-pond = étang, fromage (près|à côté) étang
noun-throne = trône, fromage (près|à côté) trône
noun-drawbridge = pont levis, pont, fromage (près|à côté) pont levis
noun-obelisk = obélisque, fromage (près|à côté) obélisque
noun-skates = patins, rollers
noun-stilts = échasses
noun-slippers = pantoufles, chaussons
noun-catapult = fronde
noun-boomerang = boomerang
noun-fireworks = pétards
noun-cactus = cactus
noun-espresso = expresso, café
noun-tongs = tenailles, pince, pinces, tenaille
noun-peg = sparadrap
noun-sourdough = levain
noun-crackers = biscottes, biscotte
noun-alfonso = alfonso
noun-cosmo = cosmo
noun-elvis = elvis
noun-hector = hector
noun-jasper = jasper
noun-kiki = kiki
noun-monty = monty
noun-quentin = quentin
noun-sasha = sasha
noun-ursula = ursula
noun-vinnie = vinnie
noun-xavier = xavier
noun-yoko = yoko
noun-titus = titus, roi, roi des rats, roi titus, sa majesté

quip-eat = mang(er|e|ez|eons), goût(er|e|ez|ons), grignot(er|e|ez|ons), léch(er|e|ez|ons), croqu(er|e|ez|ons), mordre, mords, boire, bois
quip-smell = sentir, sens, sentez, renifl(er|e|ez|ons), respir(er|e|ez|ons)
quip-listen = écout(er|e|ez|ons), entendre
quip-talk = parl(er|e|ez|ons), négoci(er|e|ez|ons), discut(er|e|ez|ons), apprivois(er|e|ez|ons), nourrir, nourris,
    parl(er|e|ez|ons) (à|au|aux|avec|lui|leur)
quip-pet = caress(er|e|ez|ons), câlin(er|e|ez|ons), câlin, flatt(er|e|ez|ons), embrass(er|e|ez|ons)
quip-open = (ouvrir|ouvre|ouvrez|ouvrons), toqu(er|e|ez|ons), entr(er|e|ez|ons), frapp(er|e|ez|ons) à porte
quip-climb = grimp(er|e|ez|ons), escalad(er|e|ez|ons), saut(er|e|ez|ons)
quip-punch = coup (poing|pied), gifl(er|e|ez|ons), piétin(er|e|ez|ons), écras(er|e|ez|ons)
quip-push = pouss(er|e|ez|ons), traîn(er|e|ez|ons), coup(er|ez), tranch(er|e|ez|ons)
quip-drop = pos(er|e|ez|ons), dépos(er|e|ez|ons), lâch(er|e|ez|ons)
quip-hide = cach(er|e|ez|ons), planqu(er|e|ez|ons)
quip-scream = cri(er|e|ez|ons), hurl(er|e|ez|ons), pleur(er|e|ez|ons)
quip-dance = dans(er|e|ez), chant(er|e|ez|ons), siffl(er|e|ez|ons)
quip-xyzzy = xyzzy, plugh, abracadabra, ouistiti

other-verbs = fondre, fonds, râp(er|e|ez|ons), creus(er|e|ez|ons), piég(er|e|ez|eons), empoisonn(er|e|ez|ons), tartin(er|e|ez|ons)

# « au nord de 2 cases »
number-1 = (de|d') (1|un|une) [pas], (une|1) (ligne|colonne|rangée)
number-2 = de (2|deux) [pas], (deux|2) (lignes|colonnes|rangées)
number-3 = de (3|trois) [pas], (trois|3) (lignes|colonnes|rangées)

filler = le plus proche, la plus proche, proche, cran, crans, pion, carreau, carreaux, rang, rangs, explosif, congélation

keys = a go cheese, u flee, z wait, e bag, l throw, n plug, c shield, b swing, m spray, s scan, r scan rats, f scan cheese, d threats, p odds,
    i inventory, h hint
other-words = plus (loin|éloigné|éloignée|lointain)
noun-far = (aussi|plus) loin (possible|que possible|que (je|tu) peux|que (je|tu) (puisse|puisses)),
    (aussi|plus) loin ... (possible|que (je|tu) peux), au maximum, maximum, à fond, tout au bout, autant que possible,
    jusqu'au (bout|bord|mur), jusqu'à (limite|bordure), tant que (je|tu) peux, le plus possible, toute, tout du long
noun-north-side = (côté|bord|face) nord [de|du]
noun-south-side = (côté|bord|face) sud [de|du]
noun-east-side = (côté|bord|face) est [de|du]
noun-west-side = (côté|bord|face) ouest [de|du]
