### Français, écrit par un modèle de langue. Ces mots sont compris dans toutes les langues.

verb-language = langue, langues, (changer|change|changez) de langue, (parle|parlez|parler) en, parle, parlez, parler,
    (jouer|joue|jouez|jouons|parlons) en, traduire jeu
    .fr = (mettre|mets|met|mettez|remets|passer|passe|passez|passons|repasse|basculer|bascule|changer|change|continuer|continue) ... français
    .en = (mettre|mets|met|mettez|remets|passer|passe|passez|passons|repasse|basculer|bascule|changer|change|continuer|continue) ... anglais
    .es = (mettre|mets|met|mettez|remets|passer|passe|passez|passons|repasse|basculer|bascule|changer|change|continuer|continue) ... espagnol
    .de = (mettre|mets|met|mettez|remets|passer|passe|passez|passons|repasse|basculer|bascule|changer|change|continuer|continue) ... allemand
noun-fr = français
noun-en = anglais
noun-es = espagnol
noun-de = allemand
