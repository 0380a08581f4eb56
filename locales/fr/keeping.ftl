kept-round = { $game } en mode { $mode }, { $progress }
kept-daily = le défi du { $date }{ $counts ->
        [yes] {""}
       *[no] {" "}pour le plaisir
    }, { $game }, { $progress }
kept-house = la maison « { $name } », { $count ->
        [0] encore sans pièce
        [one] avec une pièce pour l'instant
       *[other] avec { $count } pièces pour l'instant
    }
kept-count = { $count ->
        [one] Tu as quelque chose en cours : dis « continuer » pour le reprendre.
       *[other] Tu as { $count } choses en cours : dis « continuer » pour en choisir une.
    }
kept-several = Tu en as plusieurs en cours, et « continuer » en donne la liste.
welcome-back = Te revoilà !
kept-which = On reprend quoi ?
kept-none = { $named ->
        [yes] Tu n'as rien de tel en cours.
       *[no] Il n'y a rien à reprendre.
    }
kept-in-use = Cette partie est ouverte dans une autre fenêtre. Mets-la d'abord en pause là-bas.
kept-gone = Ça vient d'être terminé ou abandonné dans une autre fenêtre.
continued = On reprend : { $work }.
resume-house = Tu bâtissais { $house }. On continue ? 1 oui, 2 non.
paused-house = Je garde ta maison en chantier. À bientôt !
replace-round = Ça remplacerait cette partie : { $round }. Tu l'abandonnes pour de bon ? 1 oui, 2 non.
quit-progress = Abandonner { $round } ? 1 oui, 2 non. Ou dis « pause » pour garder la partie.
    .brief = Abandonner { $round } ? 1 oui, 2 non.
delete-save = Supprimer « { $name } » pour de bon ? Elle contient { $round }. 1 oui, 2 non.
delete-damaged = Je supprime { $file } pour de bon ? 1 oui, 2 non.
deleted = C'est supprimé.
backup-made = La copie contient tes parties, tes maisons, tes records et tes réglages. Dis « restaurer » pour l'importer où tu veux.
backup-written = Écrit dans { $file }
restore-how = Dis « restaurer », puis le chemin du fichier de la copie. Pour une sauvegarde, dis « charger ».
restore-newest = Ta copie la plus récente est { $file }. Pour une autre, dis « restaurer » et son chemin. J'importe celle-ci ? 1 oui, 2 non.
restore-choose = Choisis le fichier d'une copie, d'une sauvegarde ou d'une maison.
restored = { $whole ->
        [yes] Copie restaurée.
       *[no] Copie restaurée en partie.
    } { $count ->
        [0] Elle n'apportait ni partie ni maison.
        [one] Elle apportait une partie ou une maison.
       *[other] Elle apportait { $count } parties et maisons.
    } Tout ce que tu avais est toujours là.
restore-skipped = Dans la copie, j'ai laissé de côté { $name } : { $cause }.
restore-part-round = une partie en cours
restore-part-scores = un fichier de résultats
restore-part-settings = les réglages
