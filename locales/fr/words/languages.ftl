### Français, écrit par un modèle de langue. Ces mots sont compris dans toutes les langues.

verb-language = langue, langues, (changer|change|changez) de langue, (parle|parlez|parler) en, parle, parlez, parler,
    (jouer|joue|jouez|jouons|parlons) en, traduire jeu
    .fr = (mettre|mets|met|mettez|remets|passer|passe|passez|passons|repasse|basculer|bascule|changer|change|continuer|continue) ... français,
        (parler|parle|parlez|parle-moi) français
    .en = (mettre|mets|met|mettez|remets|passer|passe|passez|passons|repasse|basculer|bascule|changer|change|continuer|continue) ... anglais,
        (parler|parle|parlez|parle-moi) anglais
    .es = (mettre|mets|met|mettez|remets|passer|passe|passez|passons|repasse|basculer|bascule|changer|change|continuer|continue) ... espagnol,
        (parler|parle|parlez|parle-moi) espagnol
    .de = (mettre|mets|met|mettez|remets|passer|passe|passez|passons|repasse|basculer|bascule|changer|change|continuer|continue) ... allemand,
        (parler|parle|parlez|parle-moi) allemand
noun-fr = français
noun-en = anglais
noun-es = espagnol
noun-de = allemand
