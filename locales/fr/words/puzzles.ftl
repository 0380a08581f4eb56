### Français, écrit par un modèle de langue.

verb-level = énigme, (ouvrir|ouvre|jouer|joue|commencer|commence|aller|va) [à] énigme
