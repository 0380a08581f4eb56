### Français, écrit par un modèle de langue.

verb-level = niveau, (ouvrir|ouvre|jouer|joue|commencer|commence|aller|va|passer|passe) niveau
verb-next-level = (niveau|chapitre) suivant, (énigme|heure) suivante, prochain (niveau|chapitre), prochaine (énigme|heure),
    (passer|passe|aller|va) niveau suivant, saut(er|e|ez) niveau
verb-story = histoire, histoire jusqu'ici, résumé de l'histoire, (résumer|résume|raconter|raconte) [moi] histoire, rappelle-moi histoire
verb-journal = journal, journal de bord, carnet, grade, (quel est|c'est quoi) mon grade, (ouvrir|ouvre|lire|lis|voir|afficher|affiche|montre) journal
verb-feats = exploits, exploit, succès, trophées, hauts faits, badges
verb-tallies = statistiques, totaux
# A friend's code follows.
verb-challenge = défi, code [du] défi, (entrer|entre|saisir|saisis|utiliser|utilise) code
verb-pass-on = passer à un ami, (passer|passe|passez) [main|téléphone|appareil] à (ami|amie), au tour de mon (ami|amie)
# The name follows.
verb-name = (nomm|renomm|baptis|rebaptis)(er|e|ez) (chien|chienne), (appeler|appelle|appelez) (chien|chienne), (chien|chienne) s'appelle,
    nom du chien est
verb-name-he = chien est un (mâle|garçon), c'est un mâle
verb-name-she = (chien|chienne) est une (femelle|fille), chien est une chienne, c'est une (femelle|chienne)
