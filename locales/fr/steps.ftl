### Parcourir les choix et le mode poche.

come-back = Retour aux jeux
group-questions = Demander
group-round = Cette partie
group-modes = Modes
group-voice = Voix et sons
group-files = Fichiers
group-languages = Langue
do-hint = Conseil
do-undo = Annuler
do-repeat = Répéter
do-look = Regarder
do-status = État
do-threats = Dangers
do-exits = Sorties
do-inventory = Inventaire
do-goal = Objectif
do-map = Carte
do-help = Aide
do-tutorial = Tutoriel
do-scores = Records
do-save = Sauvegarder
do-saves = Charger
do-continue = Continuer
do-share = Partager
do-restart = Recommencer
do-menu = Menu
do-pause = Pause
do-faster = Plus vite
do-slower = Moins vite
do-higher = Plus aigu
do-lower = Plus grave
do-voice = Voix suivante
do-set-speech-on = Activer la voix
do-set-speech-off = Couper la voix
do-set-sound-on = Activer les sons
do-set-sound-off = Couper les sons
do-set-ambience-on = Activer l'ambiance
do-set-ambience-off = Couper l'ambiance
do-set-gentle-on = Adoucir les frayeurs
do-set-gentle-off = Autoriser les frayeurs
do-set-pocket-on = Mode poche
do-set-pocket-off = Quitter le mode poche
do-set-one-switch-on = Jouer avec un contacteur
do-set-one-switch-off = Arrêter le contacteur
do-transcript = Télécharger la transcription
do-download-save = Télécharger la partie
do-saves-download-save = Télécharger une sauvegarde
do-delete-save = Supprimer une sauvegarde
do-backup = Copie de secours
do-restore = Ouvrir une partie, une copie ou une maison

## Pas

step-group = { $name } : liste de { $count }
step-hinted = { $words }, d'après l'indice
step-more = plus
step-moves = déplacements
step-places = endroits
step-throws = cibles
step-sneaking = se faufiler
step-rooms = pièces
step-no-way = Impossible par là.
step-pace = { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
setting-one-switch = contacteur
setting-pace = cadence
setting-pocket = mode poche
one-switch-advice = Les options défilent maintenant seules, et n'importe quelle touche en prend une. Échap y met fin, tout comme un choix sous « plus ».
cli-one-switch = faire défiler les options ; n'importe quelle touche en prend une
cli-pace = avec --one-switch, les secondes entre deux options
cli-pocket = sur la page web, jouer par gestes

## Mode poche

pocket-elsewhere = Il faut un écran tactile : cela ne marche que sur la page web.
pocket-lesson-1 = Tout l'écran est un pavé. Glisse à droite pour apprendre, ou vers le haut pour passer.
pocket-lesson-2 = À droite, l'option suivante ; à gauche, la précédente. Un double appui la prend. Essaie.
pocket-lesson-3 = Vers le haut, tu sors d'une liste ; vers le bas, c'est un indice. Un appui me fait taire. Pour réentendre, appuie avec deux doigts. Essaie.
pocket-lesson-4 = À deux doigts : en haut, l'état ; en bas, les dangers ; à droite, les sorties ; à gauche, la phrase d'avant. Maintenant, garde un doigt immobile.
pocket-taught = Maintiens puis fais glisser pour explorer la carte. Maintiens deux doigts pour sortir. Glisse à droite pour jouer.
pocket-reminder = Mode poche : glisse à droite, puis appuie deux fois. Maintiens deux doigts pour sortir.
pocket-felt = { $things }.
pocket-glimpsed = pas encore visitée
pocket-searched-out = déjà fouillée
