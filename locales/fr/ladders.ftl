### Français, écrit par un modèle de langue.

ladder-heading = { $level } sur { $count }.
ladder-progress = { $level }, { $progress }
ladder-choice-next = niveau suivant
ladder-go-on = Dis oui pour la suite : { $level }.
ladder-finished = { $title }, c'est fini. « Journal » dit ce qu'il reste à tenter.
ladder-no-such-level = { $title } : les niveaux vont de 1 à { $count }.
ladder-which-level = Dis « niveau » et son numéro.
menu-ladder = { $number }, { $title }, { $level }.
cli-level = le niveau à ouvrir, pour cases, dawn ou puzzles
cli-level-not-here = --level va avec --mode cases, dawn ou puzzles.
do-story = Résumé de l'histoire
