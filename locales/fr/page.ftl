page-name = By Ear
page-tagline = Trois jeux qui se jouent à l'oreille.
page-about = Cherche une chaussure avec le chien, fuis une maison dans la nuit ou déjoue des Rats Démesurés. Tape, dicte ou touche.
page-who-talks = Qui doit parler ?
page-game-talks = La voix du jeu
page-game-talks-note = Elle lit tout à voix haute. Une touche ou un appui l'arrête.
page-reader-talks = Mon lecteur d'écran, ou personne
page-reader-talks-note = Le jeu ne fait qu'écrire. Tu pourras changer plus tard.
page-in-pocket = Le jeu, les yeux fermés
page-in-pocket-note = Mode poche : tout l'écran reçoit les gestes.
page-pocket = Mode poche
page-leave-pocket = Quitter
page-story = Récit
page-options = Options
page-command = Ta commande
page-placeholder = Dis-le à ta façon
page-keys-placeholder = Touches directes activées
page-send = Envoyer
page-more = Plus
page-back = Retour
page-move = Bouger…
page-squares = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }

page-copied = C'est copié, avec l'adresse pour jouer la même partie.
page-not-copied = Je n'ai pas pu le copier. L'adresse pour jouer la même partie est { $address }
page-downloaded = Téléchargement de { $file }

page-mark-you = toi
page-mark-dog = le chien
page-mark-toy = jouet
page-mark-bin = bac à jouets
page-mark-item = objet à prendre
page-mark-him = lui
page-mark-way-out = sortie
page-mark-house = maison
page-mark-cheese = fromage
page-mark-smell = odeur
page-mark-rat = rat
page-mark-smart-rat = rat futé
page-mark-supply = matériel
page-mark-landmark = monument
page-mark-king = le Roi des Rats

page-address-wrong = Dans l'adresse de la page, « { $name } » ne peut pas valoir « { $value } », je l'ignore donc. Valeurs possibles : { $allowed }.
page-address-ignored = Je ne peux pas utiliser « { $name } » dans cette adresse, je l'ignore donc.
page-storage-failed = Le stockage de ce navigateur est plein ou désactivé : la partie ne dure que le temps de cet onglet. Pour la garder, appuie sur « Plus », puis « Télécharger la partie ».
page-storage-fades = Certains navigateurs oublient les parties après une semaine d'absence ; « copie de secours » les garde pour de bon.
page-cause-storage = le stockage de ce navigateur est plein ou désactivé
page-second-tab = By Ear est aussi ouvert dans un autre onglet. Chacun garde sa propre partie.
page-no-voices = Ce navigateur n'a aucune voix qui fonctionne, je continue donc par écrit. Ajoutes-en une dans les réglages vocaux du système, ou utilise un lecteur d'écran.
page-no-wasm = By Ear ne peut pas démarrer : ce navigateur n'a pas WebAssembly, l'a désactivé ou est trop ancien. Mets-le à jour ou essaies-en un autre. Tes parties sont intactes.
page-no-script = By Ear a besoin de JavaScript. Autorise-le sur cette page, puis recharge-la.
