### Français, écrit par un modèle de langue. Ce que l'on tape dans La fuite de Sarah.

verb-go = faufil(er|e|ez|ons), gliss(er|e|ez|ons), ramp(er|e|ez|ons), précipit(er|e|ez|ons), (fuir|fuis|fuyez), mont(er|e|ez|ons),
    remont(er|e|ez|ons), (sortir|sors|sortez) [de] cachette, (emmène|emmener|amène|conduis|guide|envoie) (Sarah|Sara)
    .out = (sortir|sors|sort|sortez|sortons), (enfuir|enfuis|enfuyez), échapp(er|e|ez|ons), évad(er|e|ez|ons), sauv(er|e|ez|ons) (toi|vous),
        (me|se) sauv(er|e|ez|ons), (quitt(er|e|ez|ons)|fuir|fuis|fuyez|sortir|sors|sortez|sortons) [de] maison, (sortir|sors|sortez) d'ici,
        ((ouvrir|ouvre|ouvrez|ouvrons)|déverrouill(er|e|ez|ons)|(prendre|prends|prend|prenez|prenons)) porte [entrée|dentrée],
        (aller|va|vas|vais|allez|allons) t'en, (prendre|prends|prend|prenez|prenons) fuite, (m'en|s'en) (aller|vais),
        (barre|tire|casse|taille) toi [d'ici|maison], (barrons|tirons|cassons) nous [d'ici|maison],
        (me|se) (barr|tir|cass)(er|e) [d'ici|maison], (fiche|ficher|fous|foutre) camp [d'ici|maison],
        (déguerpir|déguerpis|décampe|dégage) [d'ici|maison],
        ((barre|tire|casse) toi|(me|se) (barre|tire|casse|barrer|tirer)|sors|sortir|pars|partir|fuis|(enfuis|sauve|échappe) toi) de cette [maudite|fichue] maison
    .basement = (descendre|descends|descend|descendez|descendons) [escalier|escaliers], (prendre|prends|prend|prenez|prenons) (escalier|escaliers),
        affront(er|e|ez|ons) [homme|tueur|intrus]
    .north = (prendre|prends|prend|prenez|prenons) nord,
        (porte|(prendre|prends|ouvre|ouvrir|passe|franchis) porte) [à|vers|côté] nord
    .south = (prendre|prends|prend|prenez|prenons) sud,
        (porte|(prendre|prends|ouvre|ouvrir|passe|franchis) porte) [à|vers|côté] sud
    .back = (revenir|reviens|revenez), (fais|faire) pas en arrière
    .east = (porte|(prendre|prends|ouvre|ouvrir|passe|franchis) porte) [à|vers|côté] est
    .west = (porte|(prendre|prends|ouvre|ouvrir|passe|franchis) porte) [à|vers|côté] ouest
    .onward = continu(er|e|ez|ons) (chemin|route|à marcher|d'avancer)
verb-take = (mettre|mets|met|mettez|mettons), enfil(er|e|ez|ons), chauss(er|e|ez|ons), lac(er|e|ez|ons), (revêtir|revêts), porter,
    débranch(er|e|ez|ons), empoch(er|e|ez|ons), équip(er|e|ez|ons), arm(er|ez), arme toi, m'arme, habill(er|e|ez|ons), (couvre|couvrez) (toi|vous),
    (mettre|mets|met|mettez|mettons) ... dans (poche|sac), gard(er|e|ez|ons), Sarah a besoin
verb-hide = se cacher, cach(er|e|ez|ons), cachette, planqu(er|e|ez|ons), dissimul(er|e|ez|ons), (accroupir|accroupis|accroupissez),
    (tapir|blottir|blottis), abrit(er|e|ez|ons), réfugi(er|e|ez|ons), baiss(er|e|ez|ons) (toi|vous), à (couvert|l'abri),
    (mettre|mets|met|mettez|mettons) [toi|vous] à (couvert|l'abri), rest(er|e|ez|ons) (caché|cachée|planquée),
    (gliss(er|e|ez|ons)|(mettre|mets|met|mettez|mettons)|(aller|va|vas|vais|allez|allons)|fil(er|e|ez|ons)|ramp(er|e|ez|ons)|faufil(er|e|ez|ons)|plong(er|e|ez|eons)) [toi|vous] (sous|derrière),
    (trouv|cherch)(er|e|ez|ons) cachette, (disparais|disparaître), (faire|fais|faites|faisons) [toi] (toute petite|discrète),
    (cache|planque) toi [vite] il (arrive|approche)
verb-noise = bruit, (faire|fais|faites|faisons) [de] (bruit|diversion|boucan|vacarme|tapage|raffut|train), diversion, (distraire|distrais|distrayez),
    attir(er|e|ez|ons), détourn(er|e|ez|ons) [attention], leurre, cogn(er|e|ez|ons), siffl(er|e|ez|ons), sonn(er|e|ez|ons),
    tap(er|e|ez|ons) (pied|pieds|mains|dans mains|sur|contre), (faire|fais|faites|faisons) sonner,
    (remont|secou|agit)(er|e|ez|ons) (boîte à musique|grelots), (cré(er|e|ez|ons)|provoqu(er|e|ez|ons)) (diversion|bruit),
    claqu(er|e|ez|ons) porte,
    (allum(er|e|ez)|(mettre|mets|met|mettez)|cri(er|e|ez)|hurl(er|e|ez)|jette|jeter|lanc(er|e|ez)|frapp(er|e|ez)|tap(er|e|ez)) [quelque chose|truc|objet|fort|télé|télévision|radio] pour ([le|l'] (distraire|attirer|éloigner)|qu'il vienne|faire (bruit|diversion)),
    (casse|renverse) (quelque chose|truc|objet),
    frapp(er|e|ez) (mur|contre mur|sur mur|dans mains), donn(er|e|ez) (coups|coup) (dans|sur|contre)
    .printer = (allume|allumer|règle|régler|démarre) imprimante, (mettre|mets|mettez|lance|lancer) imprimante [en (marche|route)]
    .dryer = (allume|allumer|règle|régler|démarre) sèche linge, (mettre|mets|mettez|lance|lancer) sèche linge [en (marche|route)]
    .timer = (allume|allumer|règle|régler|démarre) minuteur
    .music-box = (allume|allumer|règle|régler|démarre) boîte à musique,
        (mettre|mets|mettez|lance|lancer) boîte à musique [en (marche|route)]
    .television = (allum(er|e|ez)|mettre|mets|met|mettez|règle|régler|démarre) (télé|télévision|téléviseur|tv) [en (marche|route)]
    .radio = (allum(er|e|ez)|mettre|mets|met|mettez|règle|régler|démarre) radio [en (marche|route)]
    .clock = (allum(er|e|ez)|mettre|mets|met|mettez|règle|régler|démarre) réveil [en (marche|route)]
verb-wait = (retenir|retiens|retenez) (souffle|respiration), pass(er|e|ez|ons) tour, laiss(er|e|ez|ons) passer, immobile, [ne|n'] (fais|faites) (pas|aucun) bruit,
    continu(er|e|ez) (à|de) (te|me|se) cacher
verb-listen = écouter, écout(e|ez|ons), jécoute, entendre, (tendre|tends|tendez|prêt(er|e|ez|ons)) oreille,
    où (est|se trouve) [t] (il|homme|tueur|intrus|inconnu|assassin), où il est, il est où, (homme|tueur|intrus) est où,
    où est ce qu'il (est|se trouve), est il (là|proche|loin|parti), il (arrive|approche), (que|qu'|(qu'est|quest|qu est) ce) ... entends,
    voie est libre, (il est|est il) (parti|loin|près|proche|là), y a ... quelqu'un, d'où vient bruit
verb-look = fouill(er|e|ez|ons) [pièce|ici], cherch(er|e|ez|ons)
verb-examine = fouill(er|e|ez|ons), cherch(er|e|ez|ons), regard(er|e|ez|ons) (sous|derrière|dans),
    que (signifie|veut dire), (ça|ca) veut dire quoi, définis, (qu'est|qu est) ce que ... veut dire, (regarde|regarder) vers
    .sarah = (examin|regard)(er|e|ez|ons) (moi|toi), m'examiner
    .par = (quel est|c'est quoi) par
    .move = c'est quoi coup
    .him = qui est il, (c'est|il est) qui lui, il est qui
verb-wait-for = (attendre|attends|attend|attendez|attendons|patiente|patienter), ((attendre|attends|attend|attendez|attendons|patiente|patienter)|passe|passer) ... (tour|tours|coup|coups|fois|secondes)
    .him = (attendre|attends|attendez) [jusqu'à ce] qu'il (passe|parte|s'éloigne|s'en aille|soit (parti|passé)), (laisse|laisser) le passer,
        (attendre|attends|attendez) ... jusqu'
verb-distance = [à] quelle distance (est il|il est|est (homme|tueur|intrus)), il est à quelle distance
verb-cover = (suis je|est ce que je suis) [encore] (cachée|à découvert), (peut il|est ce qu'il peut) me voir

noun-family-room = salon, séjour, living [room], salle (familiale|séjour|famille|télé), pièce (familiale|à vivre), vivoir
noun-master-bedroom = chambre, chambre (à coucher|principale|parentale|parents|maîtres), suite parentale
noun-closet = penderie, placard, dressing, garde robe, armoire, walk in, (placard|penderie|dressing) de chambre
noun-foyer = vestibule, entrée, lentrée, hall [entrée|dentrée], foyer, couloir, corridor
noun-kitchen = cuisine
noun-dining-room = salle à manger, salle [à] (manger|mangé|mangez|dîner), sam, réfectoire
noun-study = bureau, bibliothèque, cabinet [travail], étude
noun-basement = cave, sous sol, soussol, en bas, escalier, escaliers, (porte|escalier) de cave
noun-back = retour
noun-out = dehors, extérieur, porte (entrée|dentrée|principale), rue, sortie

noun-charger = chargeur, (chargeur|câble) [de] (téléphone|portable|gsm|natel|cellulaire|cell), câble, cordon, fil
noun-phone = téléphone, portable, téléphone (portable|cellulaire|mobile), mobile, smartphone, gsm, g s m, natel, cellulaire, cell, tel, iPhone
noun-coat = manteau, veste, blouson, parka, doudoune, anorak, pardessus, imper, imperméable, manteau hiver
noun-shoes = chaussures, chaussure, souliers, soulier, baskets, bottes, bottines, godasses, espadrilles, tennis, pompes, chaussures course,
    paire (chaussures|souliers)
noun-knife = couteau, lame, couteau (cuisine|à pain), arme, poignard
noun-umbrella = parapluie, pébroque, pépin, ombrelle

noun-him = homme, tueur, intrus, inconnu, assassin, meurtrier, prédateur, agresseur, rôdeur, type, gars, respiration
noun-sarah = Sarah, Sara, moi même
noun-door = porte, verrou
noun-snow = neige, fenêtre, fenêtres, vitres, tempête
noun-sofa = canapé, sofa, divan
noun-television = télévision, télé, tv
noun-bed = lit, oreiller
noun-clock = réveil, réveille matin, horloge, cadran
noun-clothes = vêtements, habits, robes, linge
noun-music-box = boîte à musique, boîte
noun-curtain = rideau, rideaux, tenture
noun-bells = grelots, grelot, clochettes
noun-counter = comptoir, plan travail
noun-ring = rond [humide]
noun-timer = minuteur, minuterie
noun-table = table, nappe
noun-chair = chaise, chaises
noun-radio = radio
noun-desk = secrétaire, factures
noun-printer = imprimante
noun-furnace = chaudière, fournaise
noun-dryer = sèche-linge, sécheuse
noun-blanket = couverture

noun-par = score idéal, minimum
noun-move = compte des coups

quip-call = appeler, appelle, appelez, téléphoner, téléphonez, téléphone (à|au|aux) (police|secours|flics|pompiers|voisin|voisins|quelqu'un),
    compos(er|e|ez|ons), (prévenir|préviens) police
quip-use = utilis(er|e|ez|ons), branch(er|e|ez|ons), (charg|recharg)(er|e|ez|ons) (téléphone|portable|gsm|natel|cellulaire),
    (ouvrir|ouvre|ouvrez|ouvrons) parapluie, (mettre|mets|met|mettez|mettons) ... en charge
quip-drop = pos(er|e|ez|ons), dépos(er|e|ez|ons), lâch(er|e|ez|ons), jeter, jette, jetez, lanc(er|e|ez|ons), enlev(er|e|ez|ons), retir(er|e|ez|ons),
    (jette|jeter|lance|lancer) (quelque chose|truc|objet)
quip-leave = laiss(er|e|ez|ons), ignor(er|e|ez|ons)
quip-attack = attaqu(er|e|ez|ons), tu(er|e|ez), frapp(er|e|ez|ons), poignard(er|e|ez), (battre|bats|battez|combattre), assomm(er|e|ez|ons)
quip-scream = cri(er|e|ez|ons), hurl(er|e|ez|ons)
quip-talk = parl(er|e|ez|ons), suppli(er|e|ez|ons), négoci(er|e|ez|ons), discut(er|e|ez|ons), parl(er|e|ez|ons) (à|au|aux|avec|lui)
quip-lock = verrouill(er|e|ez|ons), barricad(er|e|ez|ons), bloquer, bloquez, bloque porte, ferm(er|e|ez|ons)
quip-open = (ouvrir|ouvre|ouvrez|ouvrons), déverrouill(er|e|ez|ons)
quip-window = ((ouvrir|ouvre|ouvrez|ouvrons)|cass(er|e|ez|ons)|bris(er|e|ez|ons)) (fenêtre|vitre),
    (sortir|sors|sortez|pass(er|e|ez|ons)|saut(er|e|ez|ons)|fuir|fuis) par fenêtre
quip-light = lumière, lumières, lampe, (allum(er|e|ez|ons)|éteindre|éteins|éteignez) (lumière|lumières|lampe)
quip-smell = sentir, sens, sentez, renifl(er|e|ez|ons)
quip-eat = mang(er|e|ez|eons), boire, bois, buvez, goût(er|e|ez|ons)
quip-sleep = dormir, dors, dormez, sieste, couch(er|e|ez|ons), asseoir, assieds, assois
quip-cry = pleur(er|e|ez|ons), sanglot(er|e|ez|ons), paniqu(er|e|ez|ons), pri(er|e|ez|ons), respir(er|e|ez|ons), calm(er|e|ez|ons)
quip-xyzzy = xyzzy, plugh, abracadabra

other-verbs = embrass(er|e|ez|ons), affût(er|e|ez|ons), nou(er|e|ez), recoudre, recouds
remark = (tueur|homme|intrus|assassin) (se|s'), (ça|téléphone|portable|réveil|quelqu'un) (sonne|cogne|siffle),
    on (sonne|frappe) à porte, (trop|beaucoup|tant) de bruit
filler = Sarah, Sara
