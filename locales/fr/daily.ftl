daily-menu = { $number }, le défi du jour : une partie par jour, la même pour tout le monde.
daily-choice = défi du jour
daily-choice-share = partager
daily-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

daily-begun = Défi du { $date } : { $game }. Score idéal : { $par }.
daily-counts = C'est ton premier essai qui compte.
daily-tried = Ton premier essai est passé, celui-ci est pour le plaisir.
daily-other-day = Ce n'est pas celui d'aujourd'hui, c'est donc pour le plaisir.
daily-to-come = Le défi du { $date } n'est pas encore sorti : voici celui d'aujourd'hui.
daily-only-seed = Avec un jeu nommé, la date sert seulement de graine. Pour le défi, dis « défi du jour ».
daily-counted = C'était le défi du { $date }, et il compte.{ $streak ->
        [1] {""}
       *[other] {" "}Ça fait { $streak } jours de suite !
    }
daily-stands = C'était le défi du { $date }. Le résultat de ton premier essai reste acquis.
daily-uncounted = C'était le défi du { $date }, pour le plaisir : il ne compte pas.
daily-unrecorded = C'était le défi du { $date }. Je n'ai pas pu le noter : il ne compte dans aucune série.
daily-waiting = Celui d'aujourd'hui t'attend encore : dis « défi du jour ».
daily-tomorrow = Reviens demain pour le suivant.
daily-forfeit = C'est ton seul essai qui compte. Sans lui, ce défi reste inachevé.

daily-unfinished = pas terminé
daily-lost = perdu
daily-won = gagné en { $score }, { $gap ->
        [0] pile le score idéal
       *[other] { $under ->
            [yes] { $gap } sous le score idéal
           *[no] { $gap } au-dessus du score idéal
        }
    }{ $aid ->
        [undo] , en annulant
        [save] , à partir d'une sauvegarde
       *[none] {""}
    }
daily-shared = Défi By Ear du { $date }, { $game } : { $result }. { $streak ->
        [0] C'était pour le plaisir.
        [1] {""}
       *[other] { $streak } jours de suite.
    }
daily-shared-counts = C'est ton premier essai, celui qui compte.
daily-nothing-to-share = Rien à partager pour l'instant. Dis « défi du jour » pour y jouer.
daily-entry = { $date }, { $game } : { $result }.
daily-streak = Défis joués : { $days }. Jours de suite : { $streak }.
