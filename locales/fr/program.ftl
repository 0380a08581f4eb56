### Français, écrit par un modèle de langue. Ce que dit le programme hors du jeu.

cli-about = By Ear : trois jeux racontés, qui se jouent à l'oreille.
cli-usage = Usage : by-ear [COMMANDE] [OPTIONS]
cli-commands = Commandes (sans commande, un menu parlé s'ouvre) :
cli-options = Options :
cli-home = Définis BY_EAR_HOME pour garder réglages, sauvegardes et langues ajoutées dans le dossier de ton choix.
cli-game = { $title }, en mode { $modes }
cli-doctor = tester la parole et les sons, et dire comment les réparer
cli-languages = lister les langues
cli-check = vérifier le dossier d'une traduction
cli-lang = la langue, par son code ou son nom
cli-mode = le mode du jeu ; par défaut, le premier de la liste
cli-seed = même graine et mêmes commandes, même partie
cli-daily = la partie du jour, la même pour tous ; pour un autre jour, --daily=2026-12-25
cli-game-option = dans { $game }, { $help }
cli-speech = auto parle dans un terminal, sauf si un lecteur d'écran est actif
cli-rate = le débit de la voix ; 50 est la normale
cli-pitch = la hauteur de la voix ; 50 est la normale
cli-volume = le volume de la voix
cli-verbosity = la longueur des réponses
cli-echo = redire ce que tu tapes ; la valeur on redit lettres et mots
cli-screen-reader = l'affichage pour lecteur d'écran, qui se charge alors de parler
cli-plain-input = une saisie jamais redessinée
cli-sound = les repères sonores ; auto les joue dans un terminal
cli-sound-volume = le volume des repères sonores
cli-ambience = l'ambiance sonore de chaque lieu, et son écho
cli-ambience-volume = le volume des lieux, par rapport aux repères
cli-mono = les mêmes sons dans les deux oreilles
cli-gentle = adoucir ce qui fait peur, et couper les sons qui font sursauter
cli-colour = auto met de la couleur dans un terminal, sauf si NO_COLOR est défini
cli-width = la colonne du retour à la ligne ; 0 suit le terminal
cli-voice = la voix, par le nom que donne « voix suivante »
cli-transcript = ajouter à un fichier tout ce qui est tapé et dit
cli-json = un objet JSON par ligne saisie, pour les programmes
cli-help = afficher cette aide
cli-version = afficher la version

cli-see-help = Pour les commandes et les options, lance : by-ear --help
cli-unknown-command = La commande « { $word } » n'existe pas. Choisis { $commands }.
cli-unknown-argument = Je ne connais pas l'argument « { $word } ».
cli-needs-value = { $flag } demande une valeur.
cli-takes-no-value = { $flag } ne prend pas de valeur.
cli-wrong-value = { $flag } ne peut pas valoir « { $value } ». Donne-lui { $allowed }.
cli-date = une date comme 2026-12-25
cli-other-game = { $flag } ne sert qu'au jeu « { $game } ».
cli-seed-and-daily = Donne soit --seed, soit --daily : chacun choisit la graine.
cli-needs-folder = Indique le dossier à vérifier, par exemple : by-ear languages check locales/es
cli-not-text = L'un des arguments n'est pas du texte Unicode valide.

doctor-speaking = Essai de voix.
doctor-speech-works = La parole fonctionne. Si tu n'as rien entendu, vérifie le volume et la sortie audio.
doctor-left = Un carillon à gauche.
doctor-right = Un carillon à droite.
doctor-sound-works = Les sons fonctionnent. Si tu entends d'une seule oreille, dis « mono oui » en jeu.
doctor-no-sound = Je ne peux pas jouer les sons, mais les jeux s'en passent. { $system ->
        [linux] Pour les avoir, lance PulseAudio, ou PipeWire avec pipewire-pulse.
       *[other] Pour les avoir, vérifie la sortie audio du système.
    }
doctor-reader = { $found ->
        [yes] Un lecteur d'écran est actif : c'est lui qui parle, sauf si tu dis « parole oui ».
       *[no] Je n'ai pas trouvé de lecteur d'écran. Si tu en as un, démarre avec --screen-reader.
    }
doctor-settings = Les réglages sont gardés dans { $file }

languages-more = Pour ajouter une langue, mets son dossier dans { $folder }
check-no-folder = Le dossier { $folder } n'existe pas.
check-not-a-tag = Le dossier { $folder } doit porter le code de sa langue, comme pl ou pt-BR.
check-syntax = erreur de syntaxe : ce n'est pas du Fluent valide, le message est donc ignoré
check-not-unicode = ce n'est pas de l'Unicode, des messages sont donc ignorés : enregistre le fichier en UTF-8
check-unknown-file = aucun jeu ne lit un fichier de mots de commande de ce nom
check-past-limit = { $id } est ignoré, car { $limit }
limit-length = il dépasse { $most } octets
limit-parts = il a plus de { $most } accolades ou attributs
limit-references = ses renvois tournent en rond, ou dépassent { $most } niveaux
limit-digits = un de ses nombres a plus de { $most } chiffres
limit-pattern-length = un de ses motifs a plus de { $most } octets
limit-pattern = un de ses motifs a plus de { $most } tournures
limit-phrases = les mots de commande font plus de { $most } tournures
limit-names = les mots pour les langues font plus de { $most } tournures
limit-spelling-rules = il a plus de { $most } règles, ou allonge un mot autant de fois
check-brackets = { $id } a des parenthèses ou des crochets mal appariés, ou une virgule dedans
check-duplicate = { $id } est défini deux fois
check-unknown = { $id } est inconnu : l'anglais n'a pas ce message
check-missing = { $id } manque
check-no-value = { $id } a des attributs, mais pas de texte à lui
check-unknown-variable = { $id } utilise la variable inconnue { $name }
check-missing-variable = { $id } omet la variable { $name }
check-unknown-reference = { $id } renvoie à { $name }, qui n'est pas défini
check-unknown-form = { $id } demande la forme « { $name } », que ses noms n'ont pas
check-missing-form = { $id } n'a pas la forme « { $name } », qu'ont ses semblables
check-collision = les mots de commande « { $words } » sont en conflit avec ceux de { $file }:{ $line }
check-tuning = « { $words } » n'est ni le nom d'un modèle vocal, ni un poids utilisable
check-total = Erreurs : { $errors }. Messages manquants, donc pris dans une autre langue : { $missing }.

cli-house = la maison de Trouve ta chaussure, ou de La fuite de Sarah en mode dark
cli-houses = lister les maisons et les types de pièce
cli-houses-check = vérifier le fichier d'une maison
cli-houses-new = bâtir une maison en répondant à des questions
cli-needs-house = Indique le fichier de la maison.
cli-house-not-here = --house vaut pour shoe, et pour escape avec --mode dark.
cli-house-unknown = Il n'y a ni fichier ni maison « { $name } ». Les maisons sont { $houses }.
cli-house-sound = { $file } est en ordre : { $rooms } pièces.
cli-house-list = Maisons, pour --house :
cli-house-kinds = Types de pièce, pour le fichier d'une maison :
