### Français, écrit par un modèle de langue. Le menu, et ce qui sert à tous les jeux.

# La voix lit « est » comme le verbe, sauf si on l'écrit « èste ».
# « Est » à majuscule ouvre un bruit du mode panne ; la paire « Est- » épargne « Est-ce ».
pronunciations = Kahlua: Kaloua, By Ear: Baille Ire, Waldo: Oualdo, Ziggy: Zigui, Gizmo: Guizmo, Nacho: Natcho, Pschitt: Pchite,
    l'est: l'èste, 3 est: 3 èste, aller est: aller èste, faufiler est: faufiler èste, direction est: direction èste, est vers: èste vers,
    est.: èste., est ou: èste ou,
    « est »: « èste », Est-: Est-, Est: Èst

prompt = Toi :
typed = { $words }
quoted = « { $words } »
key-space = espace
plan-legend = Tu es dans la pièce marquée d'étoiles.

first-run-speaking = Si un lecteur d'écran parle aussi, dis « parole non » ; « parole oui » me rend ma voix.
first-run-silent = Je te laisse lire, toi ou ton lecteur d'écran ; pour entendre ma voix, dis « parole oui ».
menu-title = By Ear : trois jeux qui se jouent à l'oreille.
menu-name = By Ear.
menu-game = { $number }, { $label } : { $blurb }.
menu-item = { $number }, { $label }.
menu-mode = { $number }, { $about }
menu-others = « Continuer » liste les autres.
menu-tutorial = Première fois ? Commence par { $number }, le tutoriel.
menu-daily-waiting = { $number }, le défi du jour, t'attend.
menu-modes = Pour leurs modes : { $numbers }.
menu-whose-modes = Les modes de quel jeu ?
menu-prompt = Entrée prend le premier.
menu-prompt-new = Choisis un nom ou un numéro, ou avance avec la flèche du bas. Entrée lance { $game }.
menu-choice-modes = modes de { $game }
menu-choice-houses = maisons
menu-choice-tutorial = tutoriel
menu-choice-continue = continuer { $work }
first-round = Choisis un numéro, ou dis-le à ta façon. « Aide » et « tutoriel » sont toujours là.
    .brief = Essaie « aide » ou « tutoriel ».
modes = { $game } se joue en mode { $modes }.
no-round = Choisis d'abord un jeu.
round-over = Cette partie est finie.

option = { $number } { $label }
options = Options : { $options }.
options-others = Ou bien : { $options }.
choice-quit = quitter
choice-yes = oui
choice-no = non
choice-play-again = rejouer
choice-mode = mode { $mode }
choice-game-mode = { $game } en mode { $mode }
choice-menu = menu
no-such-option = Il n'y a pas d'option { $number } ici.

corrected = J'ai compris « { $words } ».
    .brief = « { $words } ».
did-you-mean = Tu veux dire « { $command } » ?
which = Précise : { $options } ?
what-place = Où ça ?
what-thing = Quoi donc ?
unknown-word = Je ne connais pas « { $words } ».
unknown-object = Je connais « { $verb } », mais pas « { $words } ».
wrong-object = « { $verb } » ne va pas avec « { $words } ».
remark = Je n'ai pas pris ça pour un ordre.
not-understood = Je n'ai pas trouvé de commande là-dedans.
try-options = Essaie { $options }.
negated = D'accord, je n'en fais rien.
said-before = Tout ce que je peux en dire : { $words }.
not-here = Je ne trouve pas « { $words } » ici.
nothing-left = Alors il ne reste rien.
no-question = Je n'avais rien demandé.
say-which = Précise ton choix.
declined = D'accord.
empty-line = Je t'écoute. Essaie « options » ou « aide ».
chain-stopped = J'ai ignoré le reste de la ligne.
chain-too-long = Plus de { $most } commandes sur une ligne, c'est trop : je n'en ai fait aucune.
line-too-long = Cette ligne dépasse { $most } caractères, je l'ai donc ignorée.
line-not-unicode = Cette ligne n'est pas en Unicode, je l'ai donc ignorée. Enregistre le fichier en UTF-8, ou règle le terminal sur UTF-8.

waited = Tu attends. Rien ne change, et ça ne coûte rien.
hushed = Chut.
nothing-to-do-again = Il n'y a encore rien à refaire. « Répète » redit ma dernière réponse.
review = { $back } en arrière :
review-end = Ma mémoire ne remonte pas plus loin.
spell-what = Dis « épelle », puis le mot.
spell-unknown = Je n'ai rien dit qui ressemble à « { $word } ».
spelled = { $word } : { $letters }.
undone = J'annule « { $command } ».
nothing-to-undo = Il n'y a rien à annuler.
undo-brings-back = « Annuler » te rend la partie que tu as quittée.

help = Tu peux aussi dire « conseil », « répète », « annuler » ou « réglages ». Pour en savoir plus : « aide commandes », « aide accessibilité » ou « aide sauvegarde ».
    .brief = La suite : « aide commandes ».
help-commands = Questions gratuites : regarder, options, sorties, inventaire, état, objectif, conseil, carte, et examiner quelque chose. Pour l'écoute : répète, historique, épelle, plus vite, moins vite. Pour la partie : encore, annuler, continuer, recommencer, même partie, tutoriel, records, journal, histoire, défi du jour, partager, menu, pause, quitter. Enchaîne les commandes avec « et » ou « puis ».
help-accessibility = Toute touche coupe la voix. Règle-la avec « plus vite », « moins vite », « plus fort », « moins fort », « plus aigu », « plus grave » et « voix suivante ». Avec un lecteur d'écran, dis « lecteur oui », et « saisie simple oui » si la frappe est lue deux fois. « Bref » abrège les réponses, « écho mots » lit ta frappe, et « douceur oui » atténue les frayeurs. Les numéros suffisent pour gagner chaque jeu. Et aussi : « alias », « transcription », « apprendre les sons », « aide micro » et « réglages ». Essayé avec Orca, mais pas encore avec NVDA, JAWS, VoiceOver ni en braille.
help-saving = Chaque tour est sauvegardé, et chaque mode garde sa partie : « continuer » t'y ramène. « Pause » sort, et « quitter » abandonne la partie. « Sauvegarder » et « charger » acceptent un nom, « sauvegardes » en donne la liste, et « supprimer sauvegarde » en retire une. « Copie de secours » met tout dans un fichier, et « restaurer » l'importe.
help-building = « Nouvelle maison » bâtit un logis d'après tes réponses, pièce par pièce, et « mes maisons » t'y fait jouer. Tu peux aussi modifier, renommer ou supprimer une maison par son nom.
help-dailies = « Défi du jour » est une nouvelle manche chaque jour, la même pour tous. Ton premier essai compte, et « partager » met le résultat en mots. « Le défi d'hier » est pour le plaisir.
help-scoring = Moins, c'est mieux : secondes, coups ou tours. Seule compte une manche neuve, gagnée sans annuler ni charger. « Scores » donne tes records.
help-hints = « Conseil » est gratuit. Le premier est un coup de pouce, le deuxième en dit plus, et le troisième nomme un coup, que « oui » joue.
help-easiest = Trouve ta chaussure est le plus facile, et le bon pour commencer : on ne peut pas y perdre. Chaque jeu a son « tutoriel ».
help-hardest = Le plus dur, c'est Vole le fromage en mode difficile. Le plus effrayant, La fuite de Sarah en mode panne.
help-length = Une manche prend quelques dizaines de commandes, et la campagne en enchaîne cinq. Chaque tour est gardé : tu peux dire « pause » quand tu veux.
help-credits = By Ear est un logiciel libre, sous licence MIT. Son code, ses textes et ses traductions ont été écrits par des modèles de langue.
help-differences = Trouve ta chaussure est une fouille tranquille avec un chien. La fuite de Sarah, c'est du suspense : tu cherches ton chemin en évitant le sien. Vole le fromage, c'est de la tactique sur une grille, avec des dés.
help-too-hard = Trois fois « conseil » te donne le prochain coup, « annuler » en reprend un, et « tutoriel » est une manche d'entraînement.

tutorial-start = { $game } : partie d'entraînement. Pour en sortir, dis « arrêter le tutoriel ».
tutorial-not-yet = Ça marche dans une vraie partie. Pour l'instant :
tutorial-left = Fin de l'entraînement.
tutorial-done = Entraînement réussi. Maintenant, pour de vrai.
no-tutorial = Il n'y a pas d'entraînement à arrêter. Dis « tutoriel » pour en commencer un.

resume = Ta partie t'attend : { $round }. On continue ? 1 oui, 2 non.
quit-question = Abandonner cette partie ? 1 oui, 2 non. Ou dis « pause » pour la garder.
    .brief = Abandonner ? 1 oui, 2 non.
leave-unkept = Je ne peux pas garder { $work }. Partir quand même ? 1 oui, 2 non.
kept = Je garde la partie que tu quittes ; « continuer » t'y ramène.
    .brief = Je garde ta partie.
paused = Je garde ta partie. À bientôt !
paused-unkept = Au revoir ! Cette partie n'est pas gardée.
goodbye = Au revoir, et merci d'avoir joué !
autosave-failing = La partie continue, et je réessaierai de la sauvegarder.

saved = Partie sauvegardée sous « { $name } ».
loaded = J'ai chargé « { $name } » : { $round }.
overwrite = Il y a déjà une sauvegarde « { $name } ». La remplacer ? 1 oui, 2 non.
nothing-to-save = Il n'y a pas de partie en cours à sauvegarder.
name-too-long = Un nom de sauvegarde compte { $most } caractères au plus.
choose-another-name = Sauvegarde sous un autre nom, s'il te plaît.
no-such-save = Aucune sauvegarde ne s'appelle « { $name } ».
no-saves = Tu n'as pas encore de sauvegarde. Dis « sauvegarder », avec un nom si tu veux.
saves = { $count ->
        [1] Une sauvegarde : { $names }.
       *[other] { $count } sauvegardes, la plus récente d'abord : { $names }.
    }
saves-which = { $verb ->
        [delete-save] Je supprime laquelle ?
        [download-save] Je télécharge laquelle ?
       *[load] Dis un numéro pour en charger une.
    }

seed = Graine { $seed }.
score-first = C'est ton record !
score-beaten = Nouveau record ! L'ancien : { $best }.
score-stands = Ton record : { $best }. Ta moyenne récente : { $average }.
score-entry = { $game } en mode { $mode } : record { $best }, moyenne récente { $average }.
no-scores = Pas encore de record. Gagne une partie pour en établir un.
scores-unknown = Le fichier a aussi des records pour « { $name } », mais je ne connais pas ce jeu dans ce mode.
unranked = Seules les parties inédites, sans annuler ni charger, comptent pour les records.

file-unread = Je ne peux pas utiliser { $file } : { $cause }. Je n'y ai pas touché.
file-unwritten = Je ne peux pas écrire { $file } : { $cause }.
cause-cut-short = il est vide ou tronqué
cause-syntax = il est illisible à la ligne { $line }
cause-not-unicode = la ligne { $line } n'est pas en Unicode, enregistre donc le fichier en UTF-8
cause-repeated = la ligne { $line } en répète une autre, supprime donc l'une des deux
cause-impossible-at = la ligne { $line } contient quelque chose que le jeu n'a jamais écrit
cause-misnamed = son nom doit finir par .ftl, une seule fois
cause-misplaced = sa place est dans le dossier même de la langue, ou dans le sous-dossier nommé words
cause-no-translation = il ne contient aucun fichier .ftl
cause-folder-too-large = avec lui, la traduction dépasse { $megabytes } mégaoctet
cause-impossible = il contient quelque chose que le jeu n'a jamais écrit
cause-two-modes = il se contredit : il nomme un mode et en contient un autre
cause-two-options = il se contredit au sujet de « { $name } »
cause-two-seeds = il se contredit : il nomme une graine et en contient une autre
cause-foreign = c'est un autre genre de fichier
cause-newer = il vient d'un By Ear plus récent, fais donc la mise à jour
cause-too-large = il dépasse { $megabytes ->
        [one] { $megabytes } mégaoctet
       *[other] { $megabytes } mégaoctets
    }
cause-missing = ce fichier n'existe pas
cause-too-many = il contient plus de { $most } parties et maisons
cause-disk-full = le disque est plein
cause-forbidden = il est protégé ou en lecture seule
cause-not-a-file = c'est un dossier ou un périphérique, pas un fichier
cause-no-folder = son dossier ne peut pas être créé
cause-system = le système répond « { $words } »
settings-wrong-value = Dans { $file }, ligne { $line }, « { $key } » doit être { $allowed }. Je prends la valeur par défaut.
settings-unknown-key = Dans { $file }, ligne { $line }, je ne connais pas le réglage « { $key } ».
settings-table = une table de noms et de textes
settings-text = un texte entre guillemets
settings-unread = Je ne peux utiliser qu'une partie de { $file } : { $cause }.
settings-repeated = Dans { $file }, ligne { $line }, « { $key } » est réglé une seconde fois. Je prends cette valeur.
settings-alias-unused = Dans { $file }, ligne { $line }, je ne peux pas utiliser l'alias « { $key } ». { $why }
settings-more-faults = { $count ->
        [one] Il y a encore une erreur après celles-là.
       *[other] Il y a encore { $count } erreurs après celles-là.
    }
translation-fault = Dans { $file }, ligne { $line }, { $problem }.
translation-faults = Une partie d'une traduction est laissée de côté. { $fault } Pour toute la liste, lance : by-ear languages check { $folder }

settings = Réglages : langue { $language }, { $settings }. Pour en changer un, dis son nom et une valeur, comme « débit 70 ».
setting-state = { $setting } { $value }
setting-changed = { $state }.
setting-at-limit = { $state }. Ça ne va pas plus loin.
setting-choices = { $state }. Au choix : { $allowed }.
number-between = un nombre de { $least } à { $most }
speech-off-advice = Si tu as un lecteur d'écran, « lecteur oui » lui adapte l'affichage.
reader-on-advice = C'est ton lecteur qui parle ; « parole oui » ajoute ma voix.
setting-speech = parole
setting-rate = débit
setting-pitch = hauteur
setting-volume = volume
setting-verbosity = verbosité
setting-echo = écho
setting-screen-reader = lecteur d'écran
setting-plain-input = saisie simple
setting-sound = sons
setting-sound-volume = volume des sons
setting-ambience = ambiance
setting-ambience-volume = volume de l'ambiance
setting-mono = mono
setting-gentle = douceur
setting-colour = couleur
setting-width = largeur
value-auto = auto
value-on = oui
value-off = non
value-brief = brève
value-normal = normale
value-full = complète
value-letters = lettres
value-words = mots
voice = Voix { $number } sur { $count } : { $name }.
voice-default = la voix habituelle
voices = Voix : { $voices }. Tu entends la { $current }. Dis « voix » et un numéro ou un nom.
no-such-voice = Je n'ai pas de voix nommée « { $name } ».
no-other-voice = Je n'ai pas d'autre voix. Il faut que la parole soit activée, et plusieurs voix installées.
languages = Dis « langue », puis { $names }.
language-changed = Je parle { $name }.
transcript-on = J'écris la transcription dans { $file }
transcript-off = Transcription arrêtée.

alias-how = Pour créer un alias, dis « alias », un mot et une commande, comme « alias k aller cuisine ». « Supprimer alias k » le retire.
alias-made = « { $word } » veut maintenant dire « { $meaning } ».
alias-removed = « { $word } » n'est plus un alias.
alias-entry = « { $word } » pour « { $meaning } »
aliases = Tes alias : { $aliases }.
alias-reserved = Tu auras besoin de « { $word } » tel quel. Choisis un autre mot.
alias-meaningless = « { $meaning } » n'est pas une commande ici, je n'ai donc pas créé d'alias.
alias-limits = Tu as droit à { $count } alias, de { $length } lettres au plus.
alias-one-word = Un alias tient en un seul mot.

keys-on = Échap ramène à la saisie, et le point d'interrogation répète ceci.
keys-off = Touches directes désactivées. Tape tes commandes.
keys-not-here = Les touches directes servent sur la grille de Vole le fromage, pendant une partie.
keys-need-terminal = Les touches directes demandent un terminal.
keys-aim-cleared = Déplacement annulé.
keys-unknown = Cette touche ne fait rien. Le point d'interrogation donne la liste.

tour-start = Pour chaque son, appuie sur Entrée ou dis « suivant ». Pour finir, dis « stop ».
tour-needs-sound = Les sons sont coupés. Dis d'abord « sons oui ».
tour-sides = Un rat à l'ouest, sur ta gauche, puis à l'est.
tour-pitch = Au nord, plus aigu, puis au sud, plus grave.
tour-far = Tout près, puis au loin.
tour-walls = Des pas dans ta pièce, puis derrière des murs.
tour-storeys = Des pas au-dessus, grêles, puis en dessous, sourds.
tour-done = Tu les as tous entendus. Chaque jeu a sa propre visite.
sound-dog = Le chien.
sound-bark = Un aboiement. Un pour oui, deux pour non.
sound-heart = Un cœur.
sound-squeak = Un jouet sous le pied.
sound-steps-on-wood = Des pas sur du parquet.
sound-steps-on-tile = Des pas sur du carrelage.
sound-steps-on-carpet = Des pas sur de la moquette.
sound-steps-on-stone = Des pas sur de la pierre.
sound-steps-on-grass = Des pas dans l'herbe.
sound-stairs = L'escalier.
sound-shoe = La chaussure.
sound-item = Un objet ramassé.
sound-his-footsteps = Ses pas, à lui.
sound-door = Une porte.
sound-scrape = Un meuble qu'on traîne.
sound-rattle = Le bruit que tu fais pour l'attirer.
sound-timer = Le minuteur.
sound-gust = La tempête, qui couvre un bruit.
sound-rat = Un rat.
sound-cheese = Du fromage.
sound-bite = Une morsure.
sound-lid = Le couvercle.
sound-smell = L'Odeur Fatale.
sound-sealed = Un sac qui se ferme.
sound-torn = Un sac qui se déchire.
sound-kitty = Un chaton.
sound-drain = Une plaque d'égout qui tremble.
sound-king = Le Roi des Rats.
sound-win = Une victoire.
sound-heartbeat = Ton cœur. Il bat quand le danger approche.
sound-refusal = Quelque chose d'impossible.

speech-no-service = Je ne trouve pas de synthèse vocale, je continue donc par écrit. { $system ->
        [linux] Installe speech-dispatcher et speech-dispatcher-espeak-ng, ou relance Speech Dispatcher si tu l'as déjà.
       *[other] Ajoute une voix dans les réglages vocaux du système.
    }
speech-no-audio = Ma voix n'atteint aucune sortie audio, je continue donc par écrit. { $system ->
        [linux] Vérifie que PulseAudio ou PipeWire tourne, et relance Speech Dispatcher.
       *[other] Vérifie la sortie audio du système.
    }
speech-stopped = La synthèse vocale ne répond plus, je continue donc par écrit jusqu'à son retour. { $system ->
        [linux] Essaie de relancer Speech Dispatcher.
       *[other] Essaie de relancer le jeu.
    }
speech-no-voice = Il n'y a pas de voix pour la langue « { $tag } », c'est donc une autre qui lit. Installes-en une dans les réglages vocaux du système.
speech-no-such-voice = Je n'ai pas de voix nommée « { $name } » dans cette langue, je prends donc la voix habituelle. Dis « liste des voix » pour les connaître.

quip-hello = Salut ! Dis « options » pour savoir ce que tu peux faire.
quip-thanks = Avec plaisir.
quip-patience = Prends ton temps.
quip-swear = Je sais, je sais. Un petit « conseil » ?
quip-xyzzy = Une voix caverneuse répond : vous vous trompez de grotte.
quip-sing = Tu fredonnes trois mesures. Le moral remonte un peu.
quip-jump = Tu sautes, et tu retombes au même endroit.
quip-sleep = Ce n'est pas l'heure de la sieste.
quip-eat = Ce n'est pas l'heure du goûter.
quip-smell = Rien de neuf sous ton nez.
quip-listen = Tu écoutes. C'est surtout moi qu'on entend.
quip-open = Il n'y a rien à ouvrir ici.

direction-north = nord
    .to = au nord
    .from = par le nord
direction-south = sud
    .to = au sud
    .from = par le sud
direction-east = est
    .to = à l'est
    .from = par l'est
direction-west = ouest
    .to = à l'ouest
    .from = par l'ouest
direction-northeast = nord-est
    .to = au nord-est
    .from = par le nord-est
direction-northwest = nord-ouest
    .to = au nord-ouest
    .from = par le nord-ouest
direction-southeast = sud-est
    .to = au sud-est
    .from = par le sud-est
direction-southwest = sud-ouest
    .to = au sud-ouest
    .from = par le sud-ouest
