### Français, écrit par un modèle de langue. Ces mots sont compris dans toutes les langues.

verb-language = langue, langues, (changer|change|changez) de langue, (parle|parlez|parler) en, traduire, parle, parlez, parler
noun-fr = français
noun-en = anglais
noun-es = espagnol
noun-de = allemand
