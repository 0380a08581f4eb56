### Français, écrit par un modèle de langue. Ce que l'on tape au menu et dans tous les jeux.
### « cherch(er|e|ez|ons) » donne quatre formes ; « de », « du » et « au » sont des articles, et se sautent.

verb-go = (aller|va|vas|vais|allez|allons), aille, ailles, irai, irais, alle, march(er|e|ez|ons), (courir|cours|courez|courons),
    avanc(er|e|ez|ons), boug(er|e|ez|eons), entr(er|e|ez|ons), rentr(er|e|ez|ons), pénétr(er|e|ez|ons), pass(er|e|ez|ons),
    continu(er|e|ez|ons), visit(er|e|ez|ons), explor(er|e|ez|ons), travers(er|e|ez|ons), fil(er|e|ez|ons), fonc(er|e|ez|ons),
    tourn(er|e|ez|ons), retourn(er|e|ez|ons), regagn(er|e|ez|ons), (revenir|reviens|revenez|revenons), (venir|viens|venez),
    (partir|pars|partez|partons), (rejoindre|rejoins|rejoignez|rejoignons), (sortir|sors|sortez|sortons), quitt(er|e|ez|ons),
    approch(er|e|ez|ons), rapproch(er|e|ez|ons), dirig(er|e|ez|eons), déplac(er|e|ez|ons), (suivre|suivez), accéd(er|e|ez|ons),
    (rendre|rends|rendez|rendons), rendez vous, (emmen|amen|ramen|men|guid|téléport)(er|e|ez|ons) (moi|nous),
    m'(emmener|amener|conduire|ramener), (conduis|conduisez) moi, direction, cap, en route, mets cap, (faire|fais|faites|faisons) tour,
    (aller|va|vas|vais|allez|allons) voir, emprunt(er|e|ez|ons),
    (prendre|prends|prend|prenez|prenons) (porte|sortie|direction|chemin|couloir), go,
    (quitt(er|e|ez|ons)|sortir|sors|sortez|chang(er|e|ez|eons)) [de] (pièce|salle), (prendre|prends|prend|prenez|prenons) (à|vers|par),
    chemin(er|e|ez|ons), progress(er|e|ez|ons), trott(er|e|ez|ons), balad(er|e|ez|ons), (conduis|conduisez) nous, gagn(e|ez),
    (atteindre|atteins), (faire|fais|faites|faisons) saut, (arrête|arrêtez) (toi|vous) (dans|à|au), (s'arrêter|m'arrête) (dans|à|au),
    (termine|finis) (dans|à|au), (tente|tenter|tentons) chance, me (conduire|guider|mener)
verb-take = prendre, (prends|prend|prenez|prenons), prenne, prennes, pren, ramass(er|e|ez|ons), attrap(er|e|ez|ons), récupér(er|e|ez|ons),
    (saisir|saisis|saisissez), emport(er|e|ez|ons), empar(er|e|ez|ons), chop(er|e|ez|ons), pogn(er|e|ez|ons), agripp(er|e|ez|ons),
    empoign(er|e|ez|ons), embarqu(er|e|ez|ons), collect(er|e|ez|ons), soulev(er|e|ez|ons), (reprendre|reprends|reprenez), apport(er|e|ez|ons),
    rapport(er|e|ez|ons), (tenir|tiens|tenez), (obtenir|obtiens), (munir|munis|munissez), (aller|va|vas|vais|allez|allons) chercher,
    (donn|pass)(er|e|ez|ons) moi, (ramèn|récupèr)e, prendrai, prendrais, (cueillir|cueille), rafl(er|e|ez|ons), agripp(er|e|ez|ons),
    (avoir|aurais) besoin, (n'oublie|noublie|oublie|n'oubliez|n'oublions) pas (de prendre|d'emporter|de ramasser)

verb-look = regarder, regard(e|ez|ons), l, observ(er|e|ez|ons),
    (regard|observ)(er|e|ez|ons) (autour [de] [moi|toi|nous|vous]|alentour|alentours|ici|pièce|lieux|endroit), explor(er|e|ez|ons),
    (décrire|décris|décrivez) [moi] [pièce|lieux|lieu|endroit|salle], description, (jeter|jette|jetez) [coup] (oeil|doeil), coup (oeil|doeil),
    (examin|inspect)(er|e|ez|ons) (pièce|lieux|endroit|alentours|salle), où ... (suis|sommes|me trouve|on est|est on|on se trouve),
    (je suis|j'suis|chuis|chui|suis|on est) où, (quelle|quel) (pièce|endroit|salle),
    (que|qu'|(qu'est|quest|qu est) ce) ... (vois|voit|y a [t il] (ici|autour)|ya (ici|autour)), (y a|ya|il y a|je vois) quoi,
    qu'y a t il (ici|autour|dans pièce), c'est (quoi|où) ici, (à quoi) ressemble (pièce|endroit), qui est là,
    (faire|fais|faites|faisons) tour (pièce|horizon), (que|qu'|(qu'est|quest|qu est) ce) ... (m'entoure|se trouve ici|y a dans pièce),
    (décrire|décris) ... (vois|entoure), situe moi, à quoi ça ressemble, dans quelle pièce
verb-examine = examiner, examin(e|ez|ons), x, regard(er|e|ez|ons), observ(er|e|ez|ons), inspect(er|e|ez|ons), étudi(er|e|ez|ons),
    (décrire|décris|décrivez), voir, (lire|lis|lisez), parl(er|e|ez|ons) moi (de|du|des|d'), (c'est|cest) (quoi|qui), qui est,
    qu'est ce que c'est [que], à quoi (sert|servent|ressemble), où (est|sont|se trouve|se trouvent), comment (aller|on va|je vais),
    (jeter|jette|jetez) [coup] oeil (à|au|sur), (il|elle|c') est où, (ils|elles) sont où, (est|sont|se trouve) où, à quoi (sert|servent), que (fait|font), comment (utiliser|on utilise),
    aide, aide (sur|pour|avec), je [ne] trouve pas, à quelle distance est
verb-exits = sorties, issues, portes, directions, chemins, où ... (aller|peux aller|puis je aller|peut on aller), (peux|peut|puis je) aller où, par où,
    (quelles|quels) ... (sorties|issues|directions|portes|chemins), quelle direction, où sont (sorties|issues|portes),
    pièces (voisines|adjacentes|à côté), où (mènent|mène|donnent) (portes|porte), comment (sortir|on sort|je sors),
    (y a|ya|il y a) (sortie|sorties|issue), (liste|lister|énumère) (sorties|issues|portes|directions)
verb-threats = danger, dangers, menace, menaces
verb-options = options, choix, actions, possibilités, (que|qu'|(qu'est|quest|qu est) ce) ... (peux faire|peut faire|puis je faire|peut on faire),
    (peux|peut) faire quoi, (quelles|quels) ... (options|choix|actions|possibilités), liste [options]
verb-inventory = inventaire, inv, i, objets, affaires, poches, équipement,
    (que|qu'|(qu'est|quest|qu est) ce) ... (j'ai|jai|ai je|je porte|je tiens|je transporte|je possède|porté je|tiens je),
    (j'ai|jai|je porte|je tiens|je transporte) quoi, quels objets,
    (regard|vérifi|fouill|montr|affich)(er|e|ez|ons) [moi|dans] (inventaire|poches|affaires|objets), (ouvrir|ouvre|ouvrez|ouvrons) inventaire,
    (que|qu'|(qu'est|quest|qu est) ce) ... dans (poches|mains), (que|qu'|(qu'est|quest|qu est) ce) ... (sur moi|en main|ramassé|pris),
    (j'ai|jai) (pris|ramassé) quoi, contenu (poches|sac), je porte quelque chose, il me reste des
verb-status = état, statut, score, situation, bilan, progression, stats, où ... en (suis|est|sommes), (j'en|jen) suis où,
    on en est où, (faire|fais|faites|faisons) point, combien (coups|tours|points|déplacements), comment ... m'en sors, quel ... (score|état),
    comment ça (se passe|avance), résumé, récap, récapitul(er|e|ez|ons), où j'en suis, (que|qu'est ce qu'il|il) reste [t il|quoi],
    comment (je m'en suis|m'en suis-je) (sorti|sortie|tiré|tirée), comment j'ai joué
verb-goal = objectif, but, mission, (quel|c'est quoi|cest quoi) ... (but|objectif|mission), quelle ... mission, comment ... (gagner|gagne),
    pourquoi ... suis (ici|là), (que|qu'|(qu'est|quest|qu est) ce) ... (me manque|me faut|manque t il), me (manque|faut) quoi, manque quoi,
    de quoi ... besoin, (que|qu'|(qu'est|quest|qu est) ce) ... censé faire, intrigue,
    (rappelle|raconte)-moi (but|objectif)
verb-hint = conseil, conseils, indice, indices, astuce, astuces, tuyau, piste, suggestion, solution, coup pouce, (bloqu|coinc|perd)(é|ée|u|ue),
    je (bloque|sèche), ((que|qu'|(qu'est|quest|qu est) ce)|quoi) ... faire, (que|qu'|(qu'est|quest|qu est) ce) ... (fais|fait) [maintenant],
    (fais|fait|faire) quoi, et (maintenant|ensuite|après) quoi, (que|qu'|(qu'est|quest|qu est) ce) ... (conseilles|conseillez|suggères|proposes),
    (conseille|conseillez) moi, idée, [ne|n'] (sais|vois) (pas|plus) (quoi faire|où aller), aucune idée, (par|par où|par quoi) ... commencer,
    je vais où, prochaine étape, besoin coup main, coup main, indication, donn(e|er|ons) langue [au] chat,
    je [ne] sais pas (quoi faire|où aller), je (ne la|ne le|la|le) trouve pas, je [ne] trouve rien, meilleure question,
    que (dois-je|devrais-je) demander, stratégie, meilleure (stratégie|tactique),
    je (suis (bloqué|bloquée|coincé|coincée|perdu|perdue)|tourne en rond),
    je [ne|n'] (arrive pas à|peux pas) (la trouver|le trouver|trouver [chaussure]), je [ne] trouve pas chaussure
verb-help = aide, h, ?, aid(er|e|ez|ons), (aide|aidez) moi, à l'aide, au secours, help, instructions, règles, mode emploi, notice,
    comment ... (joue|jouer), comment ça (marche|fonctionne), [ne|n'] (comprends|comprend|pige|capte) (pas|rien), (j'y|n'y) comprends rien, [ne|n'] sais pas,
    (que|qu'|(qu'est|quest|qu est) ce) ... (dire|taper|écrire), expliqu(er|e|ez|ons), info, infos, quelles ... commandes, (j'y|je) (pige|capte) rien,
    comment (on fait|faire|fait on), (j'ai|jai) besoin aide, aidez, (c'est|cest) quoi (commandes|règles|touches),
    (liste|lister) commandes, [ne|n'] (comprends|pige|capte) rien [à|au] jeu, je [ne] sais pas, aide (sur|pour|avec)
    .building = (aide|aide-moi|infos) [sur|pour|avec] (maisons|maison|construction|construire),
        (explique|explique-moi) (maisons|maison|construction|construire),
        comment (marche|marchent|fonctionne|fonctionnent) (maisons|maison|construction|construire),
        comment (construire|créer|faire) maison
    .dailies = (aide|aide-moi|infos) [sur|pour|avec] (défi|défi du jour|série|partage),
        (explique|explique-moi) (défi|défi du jour|série|partage),
        comment (marche|marchent|fonctionne|fonctionnent) (défi|défi du jour|série|partage), (c'est quoi|qu'est-ce que) défi [du jour]
    .scoring = (aide|aide-moi|infos) [sur|pour|avec] (score|scores|points), (explique|explique-moi) (score|scores|points),
        comment (marche|marchent|fonctionne|fonctionnent) (score|scores|points), comment (marquer|compter) points
    .hints = (aide|aide-moi|infos) [sur|pour|avec] (conseil|conseils), (explique|explique-moi) (conseil|conseils),
        comment (marche|marchent|fonctionne|fonctionnent) (conseil|conseils)
    .accessibility = (aide|aide-moi|infos) [sur|pour|avec] (réglages|voix|lecteur d'écran|touches|son|sons),
        (explique|explique-moi) (réglages|voix|lecteur d'écran|touches|son),
        comment (marche|marchent|fonctionne|fonctionnent) (réglages|voix|lecteur d'écran|touches|son|sons), je suis aveugle,
        besoin de voir, est-ce accessible
    .saving = (aide|aide-moi|infos) [sur|pour|avec] (sauvegarder|sauvegardes|charger),
        (explique|explique-moi) (sauvegarder|sauvegardes|charger),
        comment (marche|marchent|fonctionne|fonctionnent) (sauvegarder|sauvegardes|charger), comment (sauvegarder|charger) [partie]
    .differences = (aide|aide-moi|infos) [sur|pour|avec] (modes|jeux), (explique|explique-moi) (modes|jeux),
        comment (marche|marchent|fonctionne|fonctionnent) (modes|jeux), différence, différences, en quoi ... (différents|diffèrent),
        compare [jeux|modes], quel (genre|type) de (jeu|jeux), (différence|différences) entre [jeux|modes|eux]
    .easiest = plus (facile|simple), (lequel|quel jeu) ... (conseilles|recommandes|commencer), (conseille|recommande)-moi jeu,
        par (lequel|quoi) commencer, pour (débutant|débutants|débuter|enfants)
    .hardest = plus (dur|difficile|effrayant), fait [plus] peur, est-ce (dur|difficile)
    .too-hard = trop (dur|difficile|compliqué), c'est impossible, (quelque chose de|rends-le) plus facile,
        je perds (toujours|tout le temps), n'arrive pas à gagner
    .too-easy = trop (facile|simple), (quelque chose de|rends-le) plus (dur|difficile), je m'ennuie
    .length = combien de temps ... (dure|prend|durent), ça (dure|prend) combien [de temps], (quel|lequel) ... plus (court|long)
    .credits = crédits, qui a (fait|créé|écrit|développé|conçu|programmé) [ça|jeu|jeux], qui est (auteur|créateur), qui es-tu, licence,
        de qui est jeu
    .so-far = où en (étais-je|étions-nous), où j'en étais, qu'est-ce que j'ai fait jusqu'ici,
        résume partie
verb-map = carte, plan, m, (regard|consult|montr|affich)(er|e|ez|ons) [moi] (carte|plan), (voir|(ouvrir|ouvre|ouvrez|ouvrons)) (carte|plan),
    plan maison, quelles pièces (y a t il|il y a)
verb-wait = attendre, attends, attend, attendez, attendons, jattends, z, patient(er|e|ez|ons),
    rest(er|e|ez|ons) [ici|là|sur place|immobile|tranquille], [ne|n'] boug(er|e|ez|eons) (pas|plus), ne (pas|plus) bouger, [ne] rien faire, [ne|n'] (fais|faites|fait) rien,
    repos(er|e|ez|ons), (ne|n') (fais|faites|faisons) rien (pour|pendant) tour, sans (bouger|rien faire), reste où je suis

verb-yes = oui, ouais, ouaip, oé, ok, okay, d'accord, daccord, dac, bien sûr, volontiers, absolument, certainement, tout à fait, exactement, carrément,
    vas y, allez y, allons y, on y va, c'est (ça|parti), ça marche, pourquoi pas, confirm(er|e|ez|ons), yes, si, je veux bien
verb-no = non, nan, nope, non merci, pas (maintenant|encore|vraiment|question|du tout), surtout pas, (laisse|laissez) tomber, tant pis, négatif,
    oublie
verb-next = suivant, suite, prochain
verb-continue = continuer, continu(e|ez|ons), reprendre, (continuer|reprendre) partie
verb-hush = stop, chut, silence, tais toi, taisez vous, arrêt(er|e|ez|ons), arrêt(er|e|ez|ons) de parler, ça suffit, assez, la ferme
verb-again = encore, g, (refaire|refais|refaites) [le|ça|pareil], encore (fois|coup), pareil, même chose, idem, bis, rebelote, réessa(yer|ie|ye|yez),
    répét(er|e|ez|ons) [dernière] (commande|action)
verb-undo = annuler, annul(e|ez|ons), oups, (défaire|défais|défaites),
    annul(er|e|ez|ons) [dernier|dernière] (coup|action|commande|déplacement|mouvement|tour|ça), (reviens|revenir) sur dernier coup,
    me suis (trompé|trompée), undo, (c'était|cétait) erreur, ctrl z, (efface|oublie) dernier (coup|mouvement)
verb-repeat = répéter, répèt(e|ez), r, pardon, quoi, hein, comment, (redire|redis|redites), (relire|relis),
    (que|qu'|(qu'est|quest|qu est) ce) ... (as dit|avez dit|as tu dit|dis tu), (as|avez|t'as) dit quoi,
    (j'ai|jai|n'ai|nai|ai) (pas|mal|rien) [bien] (entendu|compris), pas (entendu|compris), plaît il, (encore|répèt(er|e|ez|ons)) phrase,
    (j'ai|jai) (raté|loupé|manqué), (tu|vous) (disais|disiez)
verb-recap = (que|qu'est ce qui|qu'est ce qu'il|il) s'est [t il|il] passé [quoi], qu'est ce qui (vient de se passer|est arrivé),
    (qu'est ce que j'ai|qu'ai je) fait
verb-review = historique, (message|réponse) (précédent|précédente|d'avant), avant ça, plus tôt
verb-spell = épeler, épelle, épelez, épèle, comment (s'écrit|ça s'écrit|on écrit|écrit on), orthographe [de]

verb-play = jouer, jou(e|ez|ons), rejou(er|e|ez|ons), autre partie, commenc(er|e|ez|ons), démarr(er|e|ez|ons),
    encore une partie
verb-modes = modes, modes de jeu, (quels|quelles) [sont] [autres] (modes|niveaux|difficultés), liste modes, difficultés
verb-restart = recommencer, recommenc(e|ez|ons), recommenc(er|e|ez|ons) (partie|jeu|à zéro|depuis début|début),
    (repartir|repars|reprendre|reprends) (à|de|depuis|du) (zéro|début), redémarr(er|e|ez|ons), réinitialis(er|e|ez|ons), tout recommencer,
    (remets|remettre|remise) à zéro, nouvelle partie, nouveau jeu,
    (commenc|démarr|lanc|relanc)(er|e|ez|ons) (nouvelle partie|nouveau jeu),
    (faire|fais|fait|refais|refait) nouvelle partie
verb-replay = même partie, même graine, (rejou|refai)(er|e|re|s) même partie, revanche
verb-tutorial = tutoriel, tuto, didacticiel, entraînement, apprends moi, (lanc|commenc)(er|e|ez|ons) (tutoriel|tuto|entraînement)
    .off = (arrêt|quitt|pass|saut)(er|e|ez|ons) (tutoriel|tuto|entraînement)
verb-menu = menu, menu principal, (autre|autres) (jeu|jeux), chang(er|e|ez|eons) jeu, jeux,
    (retour|retourn(er|e|ez|ons)|revenir|reviens|(aller|va|vas|vais|allez|allons)) menu
verb-pause = pause, au revoir, aurevoir, à (bientôt|plus|demain), à plus tard, bye, ciao, tchao, adieu, bonne (nuit|soirée),
    (faire|fais|faites|faisons) pause, (mettre|mets|met|mettez|mettons) en pause, (continuer|continue|finir|reprendre) plus tard,
    dois (y aller|partir), sauvegard(er|e|ez|ons) et quitt(er|e|ez|ons),
    à (la prochaine|tout à l'heure|toute|tantôt|la revoyure|une prochaine),
    (ça suffit|c'est tout|assez|stop|fini) pour (aujourd'hui|ce soir),
    (arrête|j'arrête|arrêtons) (là|pour aujourd'hui|pour ce soir), bonne journée, je (te|vous) laisse
verb-quit = quitter, quitt(e|ez|ons), q, abandonn(er|e|ez|ons), jabandonne, (quitt|arrêt|ferm|termin|abandonn)(er|e|ez|ons) (jeu|partie),
    (sortir|sors) jeu, arrêt(er|e|ez|ons) de jouer, j'arrête, [ne|n'] veux (plus|pas) jouer, fin [partie], on arrête, (j'ai|jai) fini,
    déclare forfait, j'arrête de jouer
verb-save = sauvegarder, sauvegard(e|ez|ons), enregistr(er|e|ez|ons), (sauvegard|enregistr|sauv)(er|e|ez|ons) (partie|jeu|progression) [sous],
    (sauvegard|enregistr)(er|e|ez|ons) sous [nom], sauve, sauver
verb-load = charger, charg(e|ez), (charg|recharg|restaur)(er|e|ez|ons) [dernière] (partie|sauvegarde),
    (reprendre|reprends) sauvegarde
verb-saves = sauvegardes, parties (sauvegardées|enregistrées), liste sauvegardes
verb-delete-save = supprimer sauvegarde, (supprim|effac)(er|e|ez) (sauvegarde|partie)
verb-download-save = télécharger sauvegarde, (télécharg|export)(er|e|ez) (sauvegarde|partie)
verb-backup = copie de secours, backup, (faire|fais|créer|crée|télécharger) copie de secours, tout sauvegarder
verb-restore = restaurer, restaur(e|ez|ons), (restaur|import)(er|e|ez) copie [de secours]
verb-daily = défi du jour, défi quotidien, partie du jour, (jouer|joue|lancer|lance|faire) [au|le] défi [du jour]
    .yesterday = défi [du jour] d'hier
verb-share = partager, partage, (partager|partage|copier|copie) [le|mon] (résultat|score), copie (ça|cela)
verb-scores = records, série, résultats, record, scores, (meilleur|meilleurs) (score|scores|temps), classement, palmarès

verb-settings = réglages, paramètres, préférences, configuration, (chang(er|e|ez|eons)|(ouvrir|ouvre|ouvrez|ouvrons)) (réglages|paramètres)
verb-set = régler, règle, réglez, chang(er|e|ez|eons), (mettre|mets|met|mettez|mettons)
    .on = activ(er|e|ez|ons), réactiv(er|e|ez|ons), (remettre|remets|remettez)
    .off = désactiv(er|e|ez|ons)
    .speech_off = (parole|voix) non, muet, (coup(er|e|ez|ons)|éteins|éteindre|éteignez) (voix|parole), (sans|pas de) (voix|parole)
    .speech_on = (parole|voix) (oui|on), reparle, allum(er|e|ez|ons) (voix|parole)
    .sound_off = (sons|son) non, (coup(er|e|ez|ons)|éteins|éteindre|éteignez) (son|sons|bruitages), (sans|pas de) (son|sons)
    .sound_on = (sons|son) (oui|on), allum(er|e|ez|ons) (son|sons)
    .verbosity_brief = parl(er|e|ez|ons) moins, plus court, moins (détails|bavard), abrège,
        (arrête|arrêtez|cesse) de [me] (dire|lire|répéter|donner|lister) (options|choix),
        ne [me] (dis|lis|répète|donne) (plus|pas) (options|choix)
    .verbosity_full = plus (détails|bavard), dis m'en plus
    .echo_letters = écho (touches|clavier)
    .ambience_on = ambiance oui
    .ambience_off = ambiance non, (coup(er|e|ez|ons)|sans) ambiance
    .mono_on = mono oui, son mono
    .mono_off = mono non, stéréo
    .headphones_on = (écouteurs|casque) oui
    .headphones_off = (écouteurs|casque) non
    .long-pauses_on = (longues pauses|pauses longues|pauses) oui
    .long-pauses_off = (longues pauses|pauses longues|pauses) non
    .one-switch_on = contacteur oui
    .one-switch_off = contacteur non
    .pocket_on = mode poche oui
    .pocket_off = mode poche non
    .echo_on = écho oui
    .echo_off = écho non
    .screen-reader_on = lecteur [écran] oui
    .screen-reader_off = lecteur [écran] non
    .plain-input_on = saisie [simple] oui
    .plain-input_off = saisie [simple] non
    .gentle_on = douceur oui
    .gentle_off = douceur non
    .colour_on = couleur oui
    .colour_off = couleur non
verb-faster = plus vite, plus rapide, accélér(er|e|ez|ons), trop lent, parl(er|e|ez|ons) plus (vite|rapidement), augment(er|e|ez|ons) (débit|vitesse)
verb-slower = moins vite, plus lent, plus lentement, (ralentir|ralentis|ralentissez), trop (vite|rapide),
    parl(er|e|ez|ons) (moins vite|[plus] lentement), (baiss|diminu)(er|e|ez|ons) (débit|vitesse),
    (tu parles|vous parlez) [beaucoup|bien] trop vite
verb-louder = plus fort, parl(er|e|ez|ons) plus fort, (mont|augment)(er|e|ez|ons) (volume|son), [ne|n'] (entends|t'entends) rien, j'entends (rien|mal)
verb-quieter = moins fort, trop fort, parl(er|e|ez|ons) (moins fort|plus bas|plus doucement), (baiss|diminu)(er|e|ez|ons) (volume|son)
verb-higher = plus aigu, [voix] plus aiguë
verb-lower = plus grave, voix plus grave
verb-voice = voix suivante, (autre|nouvelle) voix, chang(er|e|ez|eons) voix
verb-previous-voice = voix précédente, voix d'avant
verb-voices = liste des voix, (lister|liste|quelles|toutes les) voix, voix disponibles
verb-use-voice = voix, (choisir|choisis|utiliser|utilise) voix
verb-sounds = apprendre les sons, (apprends moi|découvrir|expliqu(er|e|ez|ons)|visite) sons, que (veulent dire|signifient) sons
verb-keys = touches directes, touches, flèches, clavier
verb-alias = alias, raccourci, raccourcis
verb-unalias = supprimer alias, (supprim|retir|effac|oubli|enlev)(er|e|ez|ons) (alias|raccourci)
verb-transcript = transcription, transcrire, (démarr|lanc)(er|e|ez|ons) transcription
    .off = (arrêt(er|e|ez|ons)|stop|fin) transcription, transcription non

noun-speech = parole, voix, narration, synthèse [vocale]
noun-rate = débit, vitesse, (débit|vitesse) (voix|parole)
noun-pitch = hauteur, tonalité
noun-volume = volume, volume [de] (voix|parole)
noun-verbosity = verbosité, détail
noun-echo = écho
noun-screen-reader = lecteur d'écran, lecteur [écran|décran], revue écran
noun-plain-input = saisie simple, saisie
noun-sound = sons, son, bruitages, (effets|repères) sonores, effets
noun-sound-volume = volume des sons, volume (sons|bruitages|effets)
noun-ambience = ambiance, (ambiance|fond) sonore
noun-ambience-volume = volume de l'ambiance, volume ambiance
noun-mono = mono
noun-gentle = douceur, mode (doux|douceur)
noun-colour = couleur, couleurs
noun-width = largeur
noun-headphones = écouteurs, casque [audio]
noun-long-pauses = longues pauses, pauses longues, longue pause, pauses
noun-one-switch = contacteur, contacteur unique
noun-pace = cadence
noun-pocket = mode poche
noun-auto = auto, automatique, par défaut
# « oui » et « non » seuls répondent à une question : ils ne règlent qu'avec le nom d'un réglage.
noun-on = activé, activée, activés, actif
noun-off = désactivé, désactivée, désactivés, inactif, off
noun-brief = bref, brève, concis
noun-normal = normal, normale
noun-full = complet, complète, détaillé, bavard
noun-letters = lettres, caractères
noun-words = mots, mot

noun-commands = commandes, verbes
noun-accessibility = accessibilité
noun-saving = sauvegarde
noun-microphone = micro, microphone

noun-north = nord, n, nor
noun-south = sud, s
# Seul, « est » est aussi le verbe être : voir « remark ».
noun-east = est, e, l'est, l est, lest, (plein|direction|côté) est
noun-west = ouest, o, louest, w
noun-northeast = nord-est
noun-northwest = nord-ouest, no
noun-southeast = sud-est
noun-southwest = sud-ouest, so
noun-back = retour, arrière, en arrière, demi tour, pièce (précédente|d'avant), sur (mes|tes|nos|vos|ses) pas, d'où (je viens|tu viens|on vient),
    (rebrousse|rebrousser|rebroussez) chemin, recule, reculer, reculez

quip-hello = bonjour, salut, coucou, bonsoir, allô, hello, ça va
quip-thanks = merci, merci (beaucoup|bien)
quip-patience = (attends|attendez) (seconde|minute), (laisse|laissez) moi réfléchir, je réfléchis
quip-swear = zut, merde, putain, mince, flûte, bordel, fait chier, tabarnak, câlisse, crotte, jeu (nul|débile),
    (j'en ai|y en a) (marre|ras le bol), marre
quip-xyzzy = xyzzy, plugh, abracadabra, sésame [ouvre toi]
quip-sing = chant(er|e|ez|ons), fredonn(er|e|ez|ons), dans(er|e|ez)
quip-jump = saut(er|e|ez|ons)
quip-sleep = dormir, dors, dormez, sieste, (faire|fais|faites|faisons) (sieste|dodo), couch(er|e|ez|ons), allong(er|e|ez|eons),
    (aller|va|vas|vais|allez|allons) (dormir|(me|te|se) coucher)
quip-eat = mang(er|e|ez|eons), boire, bois, buvez, goût(er|e|ez|ons), léch(er|e|ez|ons)
quip-smell = sentir, sens, sentez, renifl(er|e|ez|ons), flair(er|e|ez|ons)
quip-listen = écout(er|e|ez|ons), entendre, (tendre|tends|tendez) oreille
quip-open = (ouvrir|ouvre|ouvrez|ouvrons), ferm(er|e|ez|ons), déverrouill(er|e|ez|ons)

filler = s'il (te|vous) plaît, (sil|s il) (te|vous) plaît, stp, svp, je, j', j, tu, t', t, vous, nous, on, me, m', m, te, se, s', moi, toi,
    veux, veut, voulez, voudrais, voudrait, veuillez, aimerais, jaimerais, souhaite, souhaiterais, préfère, peux, peut, puis je, pouvez,
    pourrais, pourrait, pourriez, dois, doit, devrais, devrait, [il] (faut|faudrait), (j'ai|jai) (envie|besoin), envie, besoin,
    est ce (que|qu'), est il possible, essa(yer|ie|ye|yez|yons), tent(er|e|ez|ons), décide, compte, (faire|fais|faites|faisons), fait, juste,
    maintenant, d'abord, dabord, aussi, donc, alors, bon, ben, bah, eh, bien, euh, heu, hum, oh, ah, hé, hop, allez hop, voilà, ok, d'accord,
    oui, non, ouais, plutôt, peut être, quand même, merci, bonjour, salut, pardon, désolé, vite, très, un peu, peu, plus, encore, de nouveau,
    à nouveau, tout de suite, tout droit, tout doucement, doucement, droit, gauche, droite, ici, là, là bas, par ici, par là, par terre,
    au sol, autour, un instant, un moment, fois, coup, pièce, salle, endroit, lieu, jeu, option, numéro, case, cases, mètres, quelques pas,
    à pas de loup, sur la pointe des pieds, sans (bruit|faire de bruit|tarder|attendre|traîner), en silence, côté, que, qu',
    je (pense|crois), il est temps, pourquoi (pas|ne pas), dis, dites, (montr|affich|indiqu)(er|e|ez|ons) [moi], (donne|donnez|rappelle) moi,
    pour moi, petit, petite, gros, grosse, bonne, même, vraiment, ensemble, plein, n'hésite pas, n'oublie pas, noublie pas, oublie pas,
    possible, il (me|nous|te) (faut|faudrait), il (vaut|vaudrait) mieux, il va falloir, fasse, fasses, puisse, puisses, voudrai, veux bien,
    voulais, pouvais, allez y, en diagonale, diagonale, dans le coin, au passage, au juste, en fait, du coup, au plus vite,
    à toute (vitesse|allure), en (vitesse|douce|courant|douceur), illico, direct, fissa, presto, pour voir, un coup,
    pour (commencer|l'instant|le moment), s'te plaît, steuplé, please, là dedans, donc bien, tantôt, astheure, icitte, prochaine, suivante,
    vieux, vieille, fichu, fichue, foutu, foutue, satané, maudit, maudite, sacré, brave, gentil, gentille, ce (tour|coup) [ci|là],
    (pour|pendant) (ce|un) tour [ci], un tour, cette fois [ci], ça (te|vous|me) (dit|dirait|tente), fais voir, bref, parfait, super,
    tiens donc, mon ami, sans plus attendre, plus proche, au plus tôt, le plus vite possible, dès que possible, mdr, lol
articles = le, la, les, l', l, un, une, des, de, d', d, du, au, aux, mon, ma, mes, ton, ta, tes, son, sa, ses, notre, nos, votre, vos, ce, cet, cette,
    ces, autre
interjections = attends, attend, attendez, (attends|attendez) (seconde|minute)
farewells = au revoir, à (bientôt|demain), à plus tard, à la prochaine, bonne (nuit|soirée)
negation = ne, n', pas, jamais, sans, (sans|pas de) voix plus, surtout pas, inutile, pas (besoin|la peine|question), hors de question, (refuse|refuser), interdit,
    évit(er|e|ez|ons), (veux|veut) plus, rien, défense de,
    (laisse|laissez|laisser) ... (tranquille|en paix|où (il|elle) est), (oublie|oubliez) (le|la|les), aucun, aucune, ni
and = et, &, ainsi que
then = puis, ensuite, après, après (ça|quoi), enfin, pis, avant (de|d')
it = le, la, l', ça, cela, ceci, lui, y, celui (ci|là), celle (ci|là), dessus, dedans
them = les, eux, ceux (ci|là), celles (ci|là)
all = tout, tous, toute, toutes, les deux, tous les deux, chaque
except = sauf, excepté, à part, hormis, mais pas, au lieu (de|du), plutôt que
to = à, au, aux, vers, dans, jusqu'(à|au|aux|en), jusque, jusqua, jusquau, en direction, du côté, vert
from = depuis, par, via, en passant par, à travers, hors, loin, (sortir|sors|sortez) (de|du|des|d'), quitt(er|e|ez|ons), travers(er|e|ez|ons),
    en sortant
near = sur, sous, dessous, en dessous, au dessus, derrière, devant, près, auprès, à côté, contre, entre les, parmi, avec, à l'aide (de|du|des|d'),
    grâce à, pour, afin, en, dans, chez, au fond, à l'intérieur, qui, qui (est|se trouve|traîne), parce (que|qu'), car, si, comme,
    contre
of = de, du, des, d'
times = fois, tours, coups
explanations = parce (que|qu'), car, puisque, puisqu', qui, qui (est|se trouve|traîne), (pour|afin|avant|pendant|tant) (que|qu'), où,
    au cas où, pour voir si, (que|qu') (j'ai|je|tu|il|elle|on), posé, posée, situé, située, il (arrive|vient|fait|pleut|neige),
    pour [ne] pas, (afin|histoire) de [ne] pas, pour éviter
until = jusqu'à ce (que|qu'), jusqu'à (la|le) trouver, jusqu'
bystanders = Alexa, Siri, [dis|ok] Google, maman, papa, chéri, chérie, les gars
remark = est, est (là|ici|dans|sur|sous|très|trop|bien|vraiment|le|la|plein|où), c'est, cest, c', sont, était, étaient, étais, été, suis, es,
    il, elle, ils, elles, il y a, y a, ya, j'ai, jai, ai, as, avait, ont, a l'air, semble, paraît, sent, pue, aime, jaime, adore, jadore,
    déteste, hier, demain, pourquoi, comment, combien, quand, où, quel, quelle, quels, quelles, (qu'est|quest) ce, dois je, devrais je,
    faut il, me demande, me souviens, viens de, déjà, ça (sent|pue), pris, mis, vu, eu, (il|elle|ça) fait, ressemble, habite, dort, sera,
    serait, avais, si (je|j'|on), autrefois, pour [ne] pas, (afin|histoire) de [ne] pas, pour éviter,
    est (plus|moins|assez|si|tout|toute|super|plutôt|aussi|toujours|encore|déjà|petit|petite|vieux|vieille|gros|grosse|bon|bonne|gentil|gentille|mon|ma|juste|vide|pleine),
    ça (me|m'|te|t'|se|s'), tu (me|m') (cherches|tues|caches|touches|fatigues|énerves), sacré (chien|toutou|fromage|rat|jardin), pauvre,
    drôle, s'appelle, a besoin, aboie, coûte, plaît (bien|beaucoup), (ce|tous les) (soir|soirs|matin|matins|week end), d'habitude, souvent,
    parfois, aurais aimé, rêve (de|d'),
    (mon|ma|mes) (mère|père|frère|sœur|voisin|voisine|voisins|mari|femme|fils|fille|enfants|copain|copine|oncle|tante|cousin|cousine|grand mère|grand père),
    les (gens|enfants), (trouve|trouves) (ça|cela), (sors|sort) ce (soir|week end), (viens|venons|vient) (du|de l') (nord|sud|est|ouest),
    (j'ai|on a|tu as) (déjà|failli|cherché|lancé|fouillé|caressé|rangé|attendu|quitté|perdu|trouvé),
    (je suis|on est|suis) (allé|allée|parti|partie|passé|passée|monté|descendu), allais, j'étais, plus tard, un jour, tout à l'heure,
    la (dernière|prochaine) fois, dangereux, dangereuse, risqué, risquée, erreur, bonne idée, bêtise, (fait|font|me fait|j'ai) peur,
    (sert|servait) à, (ça|cela) (marche|aide|fatigue|prend), semblait, peut être (utile|dangereux), doit être, amusant, ennuyeux,
    tout le monde, personne, quelqu'un, aimais, j'aimais
questions = est ce (que|qu'), est ce, est (il|elle), sont (ils|elles), (qu'est|quest) ce, que, qu', quoi, pourquoi, comment, combien, quand,
    où, qui, quel, quelle, quels, quelles, lequel, laquelle, (dois|devrais|vais|ai|suis|serais|aurais|risque|ferais) je,
    (doit|devrait|va|risque) [t] on, (faut|faudrait|vaut|vaudrait) il, (serait|était|sera) (ce|il), y a t il, (a|va) t (il|elle),
    (peut|peuvent) (il|ils), à quoi (bon|ça sert), ça (vaut|sert|coûte|risque|marche|craint), pourquoi (je ne|ne puis je|je peux pas)
suppositions = si, s'il, et si, si (je|j'|on|tu|elle), supposons, suppose, imagine, imaginons, admettons, disons que, à supposer,
    en supposant, me demande, demandais, (j'hésite|hésite), (pense|pensais|songe|réfléchis) à, j'envisage, sais pas si,
    (je|j') (pourrais|devrais peut être), peut être (que|qu'), (penses|crois|conseilles|recommandes) tu,
    (tu|vous) (penses|crois|pensez|croyez|conseilles), à ton avis, (a|m'a|ont) dit, dit (que|de|d'), mauvaise idée, (ce|ça) serait,
    c'est (dangereux|risqué|une erreur|bête|inutile|idiot|sûr|prudent), (aurais|aurait) (dû|pu), quand (je|j'|on), lorsque, chaque fois,
    en théorie, ou bien, ou
requests = s'il (te|vous) plaît, (sil|s il) (te|vous) plaît, stp, svp, [est ce que] (tu peux|tu pourrais|vous pouvez|vous pourriez|tu veux bien|tu voudrais bien),
    (peux|pourrais|veux|voudrais) tu, (pouvez|pourriez|voulez) vous, veuillez, si (possible|tu peux|tu veux bien), ça (te|vous) (dit|dirait)
permission = [est ce que] je peux, (puis|pourrais) je, est ce que je pourrais, [est ce qu'] (on|elle) (peut|pourrait),
    (peut|pourrait) (on|elle), (est il|est ce|serait il|c'est) possible, (ai je|j'ai) droit, et si on, pourquoi (pas|ne pas), et si on allait
oops = oups, je voulais dire, je veux dire, non pardon, ou plutôt, enfin non
corrections = non, pardon, attends, plutôt, en fait, enfin
choosing = choisis, choisir, choisissez, sélectionne, sélectionner, prends

number-0 = zéro
# « 2 pas » compte des pas, et ne nie rien.
number-1 = un, une, premier, première, (1|un) [seul|petit] pas
number-2 = deux, deuxième, second, (2|deux) pas
number-3 = trois, troisième, troie, (3|trois) pas
number-4 = quatre, quatrième, (4|quatre) pas
number-5 = cinq, cinquième, (5|cinq) pas
number-6 = six, sixième, (6|six) pas
number-7 = sept, septième, (7|sept) pas
number-8 = huit, huitième, (8|huit) pas
number-9 = neuf, neuvième, (9|neuf) pas
number-10 = dix, (10|dix) pas
number-11 = onze
number-12 = douze
number-13 = treize
number-14 = quatorze
number-15 = quinze
number-16 = seize
number-17 = dix-sept
number-18 = dix-huit
number-19 = dix-neuf
number-20 = vingt
number-30 = trente
number-40 = quarante
number-50 = cinquante
number-60 = soixante
number-70 = soixante-dix, septante
number-80 = quatre-vingts, quatre-vingt, huitante, octante
number-90 = quatre-vingt-dix, nonante
number-100 = cent

other-verbs = lav(er|e|ez|ons), nettoyer, nettoie, nettoyez, peindre, peins, repeindre, repeins, répar(er|e|ez|ons), construire, construis,
    cass(er|e|ez|ons), bris(er|e|ez|ons), brûl(er|e|ez|ons), coup(er|e|ez|ons), découp(er|e|ez|ons), cuire, cuis, cuisiner, prépar(er|e|ez|ons),
    chauff(er|e|ez|ons), remplir, remplis, vid(er|e|ez|ons), rinc(er|e|ez|ons), essuie, essuyer, séch(er|ez), balaie, balayer, arros(er|e|ez|ons),
    vers(er|e|ez), mélang(er|e|ez|eons), pli(er|e|ez|ons), roul(er|e|ez|ons), pouss(er|e|ez|ons), tir(er|e|ez|ons), appuie, appuyer,
    secou(er|e|ez|ons), réveiller, frapp(er|e|ez|ons), tap(er|e|ez|ons), mordre, mords, tu(er|e|ez), achet(er|e|ez|ons), vendre, vends,
    pay(er|e|ez|ons), paie, lou(er|e|ez|ons), commander, envoyer, envoie, écrire, écris, sign(er|e|ez|ons), dessin(er|e|ez|ons), imprim(er|e|ez|ons),
    planter, pendre, pends, accroch(er|e|ez|ons), nag(er|e|ez|ons), vol(er|e|ez|ons), conduire, asseoir, assieds, assois, cach(er|e|ez|ons),
    prêt(er|ez), perdre, perds, donn(er|e|ez|ons), enterr(er|e|ez|ons), branch(er|e|ez|ons), débranch(er|e|ez|ons), allum(er|e|ez|ons), éteindre,
    éteins, éteignez, compter, mesur(er|e|ez|ons), pes(er|e|ez|ons), décor(er|e|ez|ons), détruire, détruis, imagin(er|e|ez|ons), travaill(er|e|ez|ons),
    parl(er|e|ez|ons), racont(er|e|ez|ons), appeler, appelle, appelez, sonn(er|e|ez|ons), bross(er|e|ez|ons), promen(er|e|ez|ons), tondre, tonds,
    repass(er|e|ez|ons), gonfl(er|e|ez|ons), crev(er|e|ez|ons), déchir(er|e|ez|ons), photographi(er|e|ez|ons), rêv(er|e|ez|ons), ras(er|e|ez|ons),
    cir(er|e|ez|ons), mâch(er|e|ez|ons), aiguis(er|e|ez|ons), rong(er|e|ez|eons), chass(er|e|ez|ons), gard(er|e|ez|ons), laiss(er|e|ez|ons),
    (prendre|prends|prend|prenez|prenons) (douche|bain|photo|café|air),
    (faire|fais|faites|faisons) (vaisselle|ménage|lessive|lit|cuisine|café|courses), pass(er|e|ez|ons) (aspirateur|balai), (remercier|remercie),
    invent(er|e|ez|ons), fabriqu(er|e|ez|ons), cherch(er|e|ez|ons) sur internet, fum(er|e|ez|ons), tricot(er|e|ez|ons), programm(er|e|ez|ons),
    régl(er|e|ez|ons) réveil,
    ((mettre|mets|met|mettez)|allum(er|e|ez)|éteins|éteindre|lanc(er|e|ez)|démarr(er|e|ez)|activ(er|e|ez)|déclench(er|e|ez)|règle|mont(er|e|ez)|baiss(er|e|ez)) (télé|télévision|tv|radio|musique|réveil|alarme|minuteur|minuterie|chauffage|chaudière|clim|ventilateur|imprimante|sèche linge|lave linge|lave vaisselle|machine|four|aspirateur|cafetière|lessive),
    ((mettre|mets|met|mettez)|règle|monte|baisse|passe) ... (degrés|pour cent),
    (mont(er|e|ez)|descends|descendre|baiss(er|e|ez)|lève|ouvre|ouvrir|ferme|tire) (volets|volet|stores|store|température|thermostat|luminosité),
    (ouvrir|ouvre|ouvrez|ferme) porte garage, (sortir|sors|sortez|descends|descendre|vide|jette) (poubelles|ordures),
    (sortir|sors|sortez) chien, ((mettre|mets|met|mettez)|débarrasse|débarrasser) table,
    (lanc(er|e|ez)|jette|jeter) (les dés|le dé|un dé|pièce|playlist|film|vidéo|appli|application|podcast),
    tire (chasse|au sort), (lâche|lâchez) moi, pareil pour (moi|toi|vous), bisous à (tous|toi|vous),
    (prends|prenez) (temps|soin|note|rendez vous), jou(er|e|ez) (piano|guitare), dress(er|e|ez), dompt(er|e|ez),
    toilett(er|ez), astiqu(er|e|ez), dépoussiér(er|ez), dépoussière, aér(er|ez), aère, tapiss(er|e|ez), rénov(er|e|ez),
    ajout(er|e|ez), réserv(er|ez)
other-words = maison, porte, fenêtre, sol, mur, plafond, lumière, lampe, clé, clés, homme, femme, beau, belle, joli, jolie, grand, grande, sale,
    propre, froid, chaud, mauvais, temps, météo, musique, chanson, blague, jour, nuit, nom, vie, faim, soif, peur, mal, pizza, café, thé, gâteau,
    bateau, château, chapeau, cadeau, marteau, rateau, cousine, cousin, bulle, dalle, colle, code, corne, cage, rage, case, mort, bord, fort, nul,
    reste, veste, test, ouïe, rue, route, monde, heure, chose, truc, gens, ami, dommage, savon, talon, sable, chier,
    degrés, degré, Alexa, Siri, Google, volets, thermostat, wifi

word-order = adjectives after
elisions = l, d, j, m, t, s, n, c, qu, jusqu, lorsqu, puisqu
endings = s, x, z, r, nt
pronoun-endings = le, la, les, moi, toi, lui
adverb-endings = ment
past-endings = ais, ait, aient, ions, iez
respellings = { "" }
sounds = eaux: o, eau: o, aux: o, au: o, ph: f, ch: ch, sh: ch, qu: k, ce: se, ci: si, c: k, ge: je, gi: ji, ain: in, ein: in, ais: e, ait: e, ai: e,
    ei: e, ez: e, er: e, et: e, en: an, em: an, am: an, om: on, y: i, th: t, z: s
keyboard = azertyuiop, qsdfghjklm, wxcvbn, qwertyuiop, asdfghjkl, zxcvbnm

verb-houses = mes maisons, liste des maisons, (choisir|autre) maison, changer de maison
verb-house = utiliser maison, jouer dans maison, (jouer|joue) dans mon (appartement|appart)
verb-new-house = nouvelle maison, (bâtir|construire|créer) maison, (bâtir|construire|créer|faire) propre maison
verb-edit-house = modifier maison, (modifie|éditer|édite) maison
verb-rename-house = renommer maison, renomme maison
verb-delete-house = supprimer maison, (supprime|effacer|efface) maison
