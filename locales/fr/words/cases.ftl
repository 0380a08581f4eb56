### Français, écrit par un modèle de langue.

verb-next-level = dossier suivant, prochain dossier
verb-level = dossier, (ouvrir|ouvre|jouer|joue|commencer|commence|aller|va) dossier
