voice-heard = Entendu : { $words }
voice-ready = Je t'écoute. Parle après la petite note. Si j'entends mal, dis « non, j'ai dit » puis la commande.
    .brief = Je t'écoute.
voice-experimental = Dans cette langue, l'écoute est expérimentale. Ce sont les numéros que j'entends le mieux.
help-microphone = Parle après la petite note. Si j'entends mal, dis « non, j'ai dit » puis la commande. « Arrête d'écouter » m'endort, et « recommence à écouter » me réveille. Dis « écouteurs oui » pour pouvoir m'interrompre, et « longues pauses oui » si je te coupe la parole. Dans un terminal, lance le jeu avec --listen, et appuie sur Tab pour t'assurer que j'écoute.
voice-asleep = Je me repose jusqu'à ce que tu dises « recommence à écouter ».
voice-awake = Je t'écoute.
voice-unknown = J'ai entendu « { $words } », sans y trouver de commande.
voice-not-caught = Je n'ai pas compris.
voice-say-a-number = Essaie un numéro.
voice-say-yes-or-no = Dis oui ou non.
voice-nothing = Je n'ai entendu aucun mot.
voice-yes-or-no = C'était oui, ou non ?
voice-say-again = Qu'as-tu dit ?
setting-headphones = écouteurs
setting-long-pauses = longues pauses
sound-listening = À toi de parler.

voice-not-built = Ce By Ear a été compilé sans l'écoute. Pour l'avoir, lance « ./play --listen », ou installe-le avec « cargo install --features listen ».
voice-no-microphone = Je ne trouve pas de micro. Le clavier fonctionne. { $system ->
        [linux] Vérifie qu'un micro est branché, et que PulseAudio ou PipeWire tourne.
       *[other] Vérifie qu'un micro est branché, et que les réglages de confidentialité l'ouvrent au terminal.
    }
voice-not-a-recording = Je ne peux pas lire { $file } comme un enregistrement WAV.
voice-typing-works = Le clavier fonctionne toujours.

model-question = Pour écouter, il me faut un modèle vocal : { $megabytes } mégaoctets à télécharger depuis Hugging Face, une seule fois. Ce que tu dis ne quitte jamais cet ordinateur. Je le télécharge ?
model-better = Un autre modèle vocal entend mieux cette langue : { $megabytes } mégaoctets à télécharger depuis Hugging Face. Je peux écouter sans lui. Je le télécharge ?
model-smaller = Il en existe un plus petit, de { $megabytes } mégaoctets, qui se trompe plus souvent dans cette langue. Je télécharge celui-là ?
model-type = Tape oui ou non.
model-type-or-hum = Tape oui ou non. Ou bien, pour oui, chante « aaa » sur une seule note pendant trois secondes.
model-would-help = Avec ce modèle vocal, l'écoute est expérimentale dans cette langue. Pour en avoir un meilleur, de { $megabytes } mégaoctets, lance « by-ear download ».
model-declined = D'accord, pas de téléchargement.
model-missing = Pour écouter, il me faut un modèle vocal de { $megabytes } mégaoctets. Télécharge-le avec « by-ear download », ou indique son dossier avec --model.
model-fetching = Téléchargement de { $megabytes } mégaoctets.
model-progress = { $percent } pour cent téléchargés. { $minutes ->
        [0] Il reste moins d'une minute.
        [one] Il reste environ une minute.
       *[other] Il reste environ { $minutes } minutes.
    }
model-fetched = Le modèle vocal est dans { $folder }
model-unreachable = Le téléchargement depuis { $hub } s'est interrompu : { $words }. Vérifie le réseau et réessaie. Il reprendra où il en était.
model-refused = { $hub } a refusé le téléchargement, avec le code { $status }. Réessaie plus tard, ou indique avec --model un dossier qui contient { $name }.
model-damaged = Le téléchargement est arrivé abîmé, alors je l'ai jeté. Réessaie.
model-lacks = Il manque { $file } dans le dossier { $folder } : ce n'est pas un modèle Whisper utilisable.
model-broken = Je ne peux pas utiliser le modèle vocal de { $folder } : { $cause }. Pour en avoir un neuf, lance « by-ear download ».
model-altered = { $file } est abîmé

doctor-say-something = Au tour du micro. Dis « regarde autour ».
doctor-silence = Je n'ai entendu personne. Vérifie que le bon micro est choisi, et qu'il n'est pas coupé.
doctor-level = Le micro fonctionne, à { $decibels } décibels sous le maximum. { $level ->
        [faint] C'est faible : approche-toi, ou monte-le.
        [loud] C'est assez fort pour saturer : baisse-le un peu.
       *[good] C'est un bon niveau.
    }
doctor-heard = J'ai entendu « { $words } ».

cli-listen = jouer à la voix ; rien de ce que tu dis ne quitte l'ordinateur
cli-listen-to = de même, avec un enregistrement WAV à la place du micro
cli-model = un dossier qui contient un modèle Whisper, à la place du téléchargement
cli-download = télécharger le modèle vocal, pour --listen
cli-headphones = avec --listen, parler interrompt le narrateur
cli-long-pauses = avec --listen, attendre 2 secondes la fin d'une commande

page-talk = Parler
page-hands-free = Mains libres
page-consent = Pour te comprendre, ce navigateur enverrait ce qu'entend le micro à son éditeur, Google ou Apple par exemple.
page-consent-local = Il peut aussi télécharger la langue, et alors aucun son ne quitte cet appareil.
page-consent-no = Ne pas écouter
page-consent-device = Télécharger la langue
page-consent-online = Envoyer ma voix
page-microphone-on = Mains libres. Parle après la petite note. Si j'entends mal, dis « non, j'ai dit » puis la commande.
    .brief = Mains libres.
page-microphone-off = Le micro est coupé. Appuie sur « Mains libres » pour le rallumer.
page-microphone-missing = Ce navigateur ne reconnaît pas la parole. La dictée de ton clavier fonctionne dans la zone de texte.
page-microphone-denied = Le navigateur me refuse le micro. Autorise-le pour cette page, et réessaie.
page-microphone-dictation-off = La reconnaissance vocale est désactivée sur cet appareil. Sur un iPhone, active Dictée dans Réglages, sous Clavier, puis réessaie.
page-microphone-unplugged = Je ne trouve pas de micro. Branches-en un, et réessaie.
page-microphone-failed = La reconnaissance vocale du navigateur a échoué. Il lui manque peut-être le réseau, ou cette langue. Le clavier fonctionne.
page-microphone-installing = Téléchargement de la langue. Tu peux taper en attendant.
page-microphone-not-installed = La langue n'a pas été téléchargée, alors le micro reste coupé.
