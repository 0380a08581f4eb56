### Français, écrit par un modèle de langue. Ce que l'on tape dans Trouve ta chaussure.

verb-go = trouv(er|e|ez|ons), essa(yer|ie|ye|yez|yons) dans
    .up = mont(er|e|ez|ons), remont(er|e|ez|ons), grimp(er|e|ez|ons), (mont|remont|grimp)(er|e|ez|ons) [par] (escalier|escaliers|marches),
        (gravir|gravis) (escalier|marches),
        (prendre|prends|prenez|emprunte) (escalier|escaliers) (pour|et) (monter|monte|remonter)
    .down = (descendre|descends|descend|descendez|descendons|redescendre|redescends|redescendez) [[par] (escalier|escaliers|marches)], dévale escalier,
        (prendre|prends|prenez|emprunte) (escalier|escaliers) (pour|et) (descendre|descends|redescendre)
    .stairs = ((prendre|prends|prend|prenez|prenons)|emprunt(er|e|ez|ons)|utilis(er|e|ez|ons)) (escalier|escaliers)
    .back = (revenir|reviens|revenez)
    .bin = (va|aller|allons) (au|vers) bac [plus proche]
    .dog = (va|aller|allons) (voir|chercher|réveiller) (chien|chienne|Bailey|Kahlua)
verb-search = chercher, cherch(e|ez|ons), fouill(er|e|ez|ons), recherch(er|e|ez|ons), trouv(er|e|ez|ons), retrouv(er|e|ez|ons),
    farfouill(er|e|ez|ons), fouin(er|e|ez|ons), vérifi(er|e|ez|ons), check(er|e|ez|ons), creus(er|e|ez|ons), ratiss(er|e|ez|ons),
    inspect(er|e|ez|ons), soulev(er|e|ez|ons), (ouvrir|ouvre|ouvrez|ouvrons), (aller|va|vas|vais|allez|allons) chercher,
    (regard(er|e|ez|ons)|voir|(aller|va|vas|vais|allez|allons) voir|(jeter|jette|jetez) [coup] oeil) (sous|dessous|en dessous|derrière|dans|dedans|entre|parmi|sur|à l'intérieur|au fond|ailleurs|mieux|encore|si|s'il),
    (continu(er|e|ez|ons)|poursuis) (à|de) (chercher|fouiller), continu(er|e|ez|ons) (recherche|recherches|fouille),
    ((prendre|prends|prend|prenez|prenons)|ramass(er|e|ez|ons)|récupér(er|e|ez|ons)|attrap(er|e|ez|ons)) (chaussure|soulier),
    (chaussure|soulier) est [elle|il] (ici|là), (regard(er|e|ez|ons)|voir) (s'il y a|si elle), explor(er|e|ez|ons) (cachette|cachettes),
    essa(yer|ie|ye|yez) (sous|derrière|ailleurs), (voyons|voir) si ... (chaussure|soulier),
    (vérifie|vérifier|voyons|regarde) si (chaussure|soulier|godasse) est (là|ici)
    .all = (cherch|fouill|regard|inspect)(er|e|ez|ons) ... (partout|à fond|de fond en comble|entièrement|complètement|(tous|chaque) (recoins|recoin|coins|coin)),
        (fouill|inspect|retourn)(er|e|ez|ons) toute pièce, pass(er|e|ez|ons) ... peigne fin,
        (cherch|fouill|regard|inspect)(er|e|ez|ons) ... (moindre recoin|moindres recoins|chaque cachette|toutes cachettes|de haut en bas|sens dessus dessous),
        (continue|continuer) (à|de) (chercher|fouiller) ... jusqu', (cherche|chercher|fouille|fouiller) ... jusqu'
verb-take = enlev(er|e|ez|ons)
verb-bin = ranger, rang(e|ez|ons), (mettre|mets|met|mettez|mettons), (remettre|remets|remettez), pos(er|e|ez|ons), dépos(er|e|ez|ons),
    repos(er|e|ez|ons), plac(er|e|ez|ons), lâch(er|e|ez|ons), débarrass(er|e|ez|ons), (jeter|jette|jetez), serr(er|ez),
    ((mettre|mets|met|mettez|mettons)|(jet|lanc|balanc|pos|dépos|rapport|apport|laiss|fourr)(er|e|ez|ons)|jette) ... (dans|au|à) (bac|coffre|caisse|boîte|panier|corbeille|poubelle) [à jouets|jouets],
    (ramen(er|e|ez|ons)|ramène|rapport(er|e|ez|ons)|apport(er|e|ez|ons)) ... (à sa place|en place), (faire|fais|faites|faisons) rangement
    .all = (vid|libér)(er|e|ez|ons) [toi|moi] mains,
        (vid|libér)(er|e|ez|ons) mains dans (bac|coffre|caisse|panier) [à jouets],
        (rang|pos|dépos)(er|e|ez) [tout] ce que (j'ai|jai|je porte|je tiens|tu as|tu portes)
verb-pet = caresser, caress(e|ez|ons), caresses, câlin(er|e|ez|ons), câlin, câlins, flatt(er|e|ez|ons), gratt(er|e|ez|ons), gratouill(er|e|ez|ons),
    grattouill(er|e|ez|ons), papouill(er|e|ez|ons), cajol(er|e|ez|ons), chatouill(er|e|ez|ons), embrass(er|e|ez|ons), tapot(er|e|ez|ons),
    dorlot(er|e|ez|ons), félicit(er|e|ez|ons), frott(er|e|ez|ons), touch(er|e|ez|ons), minouch(er|e|ez|ons), bisou, bisous, mamours, doudouce,
    jou(er|e|ez|ons) avec, (bon|gentil|brave) (chien|toutou), (bonne|gentille) (chienne|fille|fifille), (dis|dire|dites) bonjour,
    serr(er|e|ez|ons) ... bras, (prendre|prends|prend|prenez|prenons) ... dans (mes|tes|vos|les) bras,
    (gratt|gratouill|caress|frott)(er|e|ez|ons) [lui] (ventre|tête|oreilles|oreille|dos|menton|bedon|bidon),
    ((faire|fais|faites|faisons)|donn(er|e|ez|ons)) ... (câlin|câlins|caresse|caresses|bisou|bisous|papouilles|gratouilles|grattouilles|mamours|affection),
    (donn(er|e|ez|ons)|montr(er|e|ez|ons)) ... amour, occup(er|e|ez|ons) ... chien,
    ((faire|fais|faites|faisons)|donn(er|e|ez|ons)) ... (tape|bec|becs|flatte)
verb-clues = indices, indice, (que|qu'|(qu'est|quest|qu est) ce) ... (je sais|sais je), quels ... indices,
    (rappelle|rappelez|redis|répète|relis|liste) [moi] indices
verb-rooms = pièces, (quelles|quels) (pièces|endroits), (que|qu'|(qu'est|quest|qu est) ce) ... reste [à (fouiller|chercher)],
    où ... (ai|ai je) pas [déjà|encore] (cherché|fouillé|regardé), pièces (restantes|à fouiller)
verb-been = (ai je|est ce que j'ai) [déjà] (fouillé|visité|cherché|été), (suis je|est ce que je suis) [déjà] (allé|allée|passé|passée)
verb-trail = pièces visitées, pièces fouillées, où ... (ai|ai je) [déjà] (cherché|fouillé|regardé), (j'ai|jai) [déjà] (cherché|fouillé) où,
    où suis je [déjà] (allé|allée|passé|passée), quelles pièces (ai je|j'ai) [déjà] (fouillées|fouillé|visitées|visité)
verb-rooms-with = quelles pièces (ont|sont|sentent), dans quelles pièces (y a t il|il y a), où (y a t il|ça sent)
verb-toys = jouets, où sont jouets, quels jouets, liste jouets
verb-hint = où ... (chaussure|soulier), (chaussure|soulier) ... où, (j'ai|jai) perdu (chaussure|soulier), [ne|n'] trouve pas (chaussure|soulier)
verb-status = temps, chrono, cœurs, secondes, combien (cœurs|secondes|temps), quelle heure
verb-look = regard(er|e|ez|ons) dans pièce
verb-wait-for = (attendre|attends|attend|attendez|attendons|patiente|patienter), ((attendre|attends|attend|attendez|attendons|patiente|patienter)|passe|passer) ... (tour|tours|coup|coups|fois|secondes)
verb-examine = que (signifie|veut dire), (ça|ca) veut dire quoi, définis, (qu'est|qu est) ce que ... veut dire
    .par = (quel est|c'est quoi) par
    .shoe = [c'est] à qui [est|appartient] chaussure
    .heart = à quoi servent cœurs
all = jouets

noun-garage = garage
noun-foyer = vestibule, hall, hall (entrée|dentrée), foyer, entrée, lentrée, couloir (du bas|en bas)
noun-covered-entry = porche, sous le porche, entrée couverte, perron, auvent, porte entrée, seuil, entrée, lentrée
noun-powder-room = toilettes, toilette, wc, w c, vécés, cabinets, petit coin, cabinet toilette, salle eau, chiottes,
    toilettes (du bas|d'en bas|invités), salle (bain|bains) (du bas|d'en bas|en bas), salle (bain|bains),
    (toilettes|wc|cabinet toilette|salle eau|salle (bain|bains)|sdb) (rez de chaussée|rdc|en bas|du bas),
    (toilettes|wc) (entrée|vestibule)
noun-living-room = salon, séjour, living [room], salle séjour, pièce à vivre, vivoir, salle familiale, sale séjour
noun-dining-room = salle à manger, salle [à] (manger|mangé|mangez|dîner), sam, réfectoire,
    (sale|sal|salles) [à|a] (manger|mangé)
noun-kitchen = cuisine
noun-covered-terrace = terrasse, terrasse couverte, patio, véranda, galerie
noun-garden = jardin, cour, pelouse, dehors, extérieur, gazon
noun-hallway = couloir, palier, corridor, couloir (du haut|en haut|de l'étage), hall de nuit,
    (couloir|palier) (du|au) premier [étage]
noun-master-bedroom = chambre des parents, parents, (chambre|suite) [à coucher] ([de] parents|parentale|principale|maîtres|maître), grande chambre,
    chambre (1|un), chambre [à coucher]
noun-master-closet = dressing,
    (dressing|placard|penderie|garde robe|walk in) ([de] parents|parental|parentale|principal|principale|[de] chambre (parents|principale|parentale)),
    grand (placard|dressing), walk in, garde robe, placard
noun-master-bathroom = salle de bain des parents,
    (salle (bain|bains)|sdb|bain) ([de] parents|parentale|principale|attenante|maîtres|[de] chambre (parents|principale|parentale)),
    grande salle (bain|bains), attenante, salle (bain|bains), sdb, (salle (bain|bains)|sdb) [numéro] 1,
    première salle (bain|bains)
noun-your-bedroom = ta chambre, (ma|ta|votre) [propre] chambre [à coucher], chambre (2|deux|enfant), deuxième chambre, piaule, chambre [à coucher],
    chambre numéro (2|deux), seconde chambre
noun-your-closet = ta penderie, penderie, (ma|mon|ta|ton|votre) (penderie|placard|dressing|garde robe|walk in),
    (penderie|placard|dressing|garde robe) de (ma|ta) chambre, garde robe, placard
noun-guest-suite = chambre d'amis, amis, invités, (chambre|suite) [pour] (amis|ami|damis|dami|invités|invité|dinvités|hôtes|visite)
noun-common-bathroom = salle de bain commune, commune,
    (salle (bain|bains)|sdb|bain) (commune|commun|partagée|familiale|enfants|couloir|2|deux|du haut), deuxième salle (bain|bains), salle (bain|bains),
    sdb, salle (bain|bains) (en haut|d'en haut|de l'étage|à l'étage), (salle (bain|bains)|sdb) (du|au) premier [étage],
    (salle (bain|bains)|sdb) numéro (2|deux), seconde salle (bain|bains)
noun-laundry-room = buanderie, salle lavage, laverie, chambre à lessive
noun-linen-closet = placard à linge, lingerie, (placard|armoire) [à] linge, placard couloir, placard

noun-up = en haut, haut, étage, là haut, létage, (premier|1 er) étage, étage (supérieur|du dessus|au dessus), au premier
noun-down = en bas, bas, rez de chaussée, rez, rdc, étage (inférieur|du dessous|en dessous|du bas)
noun-stairs = escalier, escaliers, lescalier

noun-chew-toy = jouet à mâcher, hérisson, (jouet|os|truc) à (mâcher|mâché|mâchouiller|ronger|mordiller), jouet (en caoutchouc|qui couine),
    pouic [pouic], jouet, joujou, jouet [pour] chien, bébelle, os, (l'os|los) [à (mâcher|ronger)], nonos
noun-rope = corde, cordelette, corde à nœuds, jouet en corde, jouet, joujou, jouet [pour] chien, bébelle
noun-ball = balle, baballe, ballon, balle tennis, bal, jouet, joujou, jouet [pour] chien, bébelle
noun-bin = bac, (bac|coffre|caisse|boîte|panier) [à] (jouets|jouet), bacs
noun-shoe = chaussure, chaussures, soulier, souliers, basket, godasse, espadrille, chaussure (perdue|manquante|droite)
noun-dog = chien, chienne, toutou, chiot, cabot, clébard, pitou, chienchien, animal
noun-bailey = Bailey, Baileys, Bélé, Béli, Baily, Bayley, Beilé
noun-kahlua = Kahlua, Kalua, Kaloua, Caloua
noun-truffle = Truffe, Truffle
# The name follows.
verb-name-he = il s'appelle
verb-name-she = elle s'appelle
noun-cedar = cèdre
noun-flowers = fleurs
noun-food = nourriture
noun-soap = savon
noun-stone = pierre
noun-wood = parquet, bois
noun-tile = carrelage, carrelées
noun-carpet = moquette
noun-daylight = lumière jour, fenêtres
noun-water = eau [courante]

noun-clues = mode indices, indices
noun-classic = classique, mode classique

noun-stumble = faux pas, trébucher
noun-heart = cœur
noun-par = score idéal, minimum

quip-call = appeler, appelle, appelez, siffl(er|e|ez|ons), (appeler|appelle|appelez) (chien|chienne) (ici|au pied), viens ici, au pied, (viens|venez) (Bailey|Kahlua|chien|toutou),
    (Bailey|Kahlua) viens [ici]
quip-throw = lanc(er|e|ez|ons), shoot(er|e|ez|ons), (faire|fais|faites|faisons) rebondir, jou(er|e|ez|ons) à balle
quip-feed = nourrir, nourris, nourrissez, donn(er|e|ez|ons) ... (à manger|à boire|friandise|biscuit|croquettes|os)
quip-ask = demand(er|e|ez|ons), parl(er|e|ez|ons) (à|au|avec), interrog(er|e|ez|eons), questionn(er|e|ez|ons), parl(er|e|ez|ons) lui
quip-scold = grond(er|e|ez|ons), disput(er|e|ez|ons), punir, punis, engueul(er|e|ez|ons), chican(er|e|ez|ons), (vilain|méchant) chien
quip-wear = enfil(er|e|ez|ons), lac(er|e|ez|ons), chauss(er|e|ez|ons), (mettre|mets|met|mettez|mettons) (chaussure|soulier)
quip-sit = asseoir, assieds, assois, asseyez, assis
quip-trick = donne patte, fais beau, (Bailey|Kahlua) (assis|assise|couché|couchée|pas bouger|rapporte [chaussure]|va chercher [chaussure]|donne patte), (assis|couché) (Bailey|Kahlua)
quip-follow = (suivre|suis|suivez|poursuis) (chien|chienne|Bailey|Kahlua)
quip-hedgehog = hérissons, c'est un hérisson
quip-give = donn(er|e|ez|ons) ... (jouet|balle|corde)
quip-timer = (règle|régler|mets|mettre) (minuteur|réveil|alarme)

filler = cachette, cachettes, endroits, recoins, coins, meubles, reste, restantes, (oreilles|ventre|tête|dos) (de|du)
other-words = chat, poubelle, cave, grenier, toit, piscine, cabane, magasin, poupée, garçon, fille, ventre, mien, tien
other-verbs = (ouvrir|ouvre|ouvrez|tire|ferme) rideaux

noun-car = voiture, auto, bagnole, char
noun-workbench = établi, outils, boîte à outils
noun-paint-cans = pots de peinture, peinture, pots
noun-bicycle = vélo, bicyclette, panier vélo, panier
noun-lawnmower = tondeuse
noun-doormat = paillasson, tapis
noun-flowerpot = pot de fleurs, pot, géranium
noun-parcels = colis, paquets, paquet
noun-swing = balancelle, balançoire
noun-mailbox = boîte aux lettres, courrier, boîte
noun-shoe-rack = meuble à chaussures, (étagère|placard) à chaussures, meuble
noun-umbrella-stand = porte-parapluies, porte parapluie, parapluies, parapluie
noun-coats = manteaux, manteau, portemanteau
noun-clock = horloge, pendule
noun-bench = banc
noun-basin = lave-mains, lavabo, évier
noun-toilet = cuvette, chasse eau
noun-magazines = magazines, magazine, revues
noun-fern = fougère, plante
noun-paper-rolls = rouleaux de papier, rouleaux, papier [toilette]
noun-sofa = canapé, sofa, divan, canap, coussins
noun-armchair = fauteuil
noun-piano = piano
noun-television = télévision, télé, tv, téléviseur
noun-fireplace = cheminée, âtre
noun-table = table
noun-sideboard = buffet, vaisselier, meuble
noun-chairs = chaises, chaise
noun-fruit-bowl = coupe à fruits, (coupe|corbeille) [à] fruits, fruits
noun-drinks-cart = desserte, chariot, bar
noun-fridge = frigo, réfrigérateur, frigidaire, congélateur
noun-oven = four, cuisinière
noun-dishwasher = lave-vaisselle
noun-pantry = garde-manger, cellier, placards
noun-dog-bowl = gamelle, gamelle chien, écuelle, bol
noun-barbecue = barbecue, gril, bbq
noun-hammock = hamac
noun-deckchair = transat, chaise longue, chaise
noun-cooler = glacière
noun-planter = jardinière, plante, pot
noun-roses = rosiers, roses, rosier, buissons, buisson, fleurs
noun-doghouse = niche, niche chien
noun-wheelbarrow = brouette
noun-fountain = fontaine, bassin
noun-hole = trou, trou tout frais
noun-runner = tapis
noun-bookcase = bibliothèque, livres, étagère
noun-radiator = radiateur, calorifère
noun-vacuum = aspirateur, balayeuse
noun-portrait = portrait, portrait Mamie, Mamie, tableau, cadre
noun-big-bed = grand lit, lit
noun-pillows = oreillers, oreiller, coussins
noun-dresser = commode, tiroirs, tiroir
noun-nightstand = table de nuit, table chevet, chevet, table
noun-curtains = rideaux, rideau, tentures
noun-suits = costumes, costume, vêtements, habits
noun-hatbox = carton à chapeau, boîte à chapeau, carton, boîte
noun-suitcase = valise, bagages
noun-boots = bottes, botte
noun-top-shelf = étagère, plus haute étagère, étagère du haut
noun-bathtub = baignoire
noun-vanity = lavabo, meuble
noun-bathrobe = peignoir, poche peignoir, robe de chambre
noun-scales = balance, pèse personne
noun-hamper = linge sale, panier [à] linge sale, panier
noun-your-bed = ton lit, mon lit, lit
noun-desk = bureau
noun-beanbag = pouf
noun-backpack = sac à dos, sac, cartable
noun-guitar = guitare, étui [à guitare]
noun-sweaters = pulls, pull, chandails, vêtements
noun-socks = chaussettes, tas [chaussettes], chaussette
noun-costumes = déguisements, caisse déguisements, caisse
noun-board-games = jeux de société, jeu société
noun-skates = patins, rollers
noun-guest-bed = lit d'amis, lit
noun-wardrobe = armoire
noun-rocking-chair = chaise à bascule, fauteuil [à bascule], chaise [berçante]
noun-exercise-bike = vélo d'appartement, vélo
noun-trunk = malle, vieille malle, coffre
noun-shower = douche
noun-bath-mat = tapis de bain, tapis
noun-cabinet = armoire à pharmacie, pharmacie, armoire
noun-ducks = canards, canards en plastique, canard
noun-step-stool = marchepied, tabouret, escabeau
noun-washer = machine à laver, machine, lave linge, laveuse
noun-dryer = sèche-linge, sécheuse, séchoir
noun-basket = panier à linge, panier, manne
noun-ironing-board = planche à repasser, planche, table à repasser
noun-bucket = seau, serpillière
noun-towels = serviettes, serviette, essuies
noun-sheets = draps, drap
noun-blankets = couvertures, couverture
noun-quilt = couette, édredon, duvet
noun-sewing-box = boîte à couture, couture, boîte
remark = (toilettes|wc) je reviens, ça touche
verb-way = à quelle distance, distance [entre|de], combien de (pièces|portes) (entre|de|séparent), est ... (à côté de|près de|loin de)
