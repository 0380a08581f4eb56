### Spanish, written by a language model. Corrections from native speakers are welcome.

ladder-heading = { $level } de { $count }.
ladder-progress = { $level }, { $progress }
ladder-choice-next = siguiente nivel
ladder-go-on = A continuación, { $level }. Di «sí» para seguir.
ladder-finished = Aquí termina { $title }. «Cuaderno» te dice qué queda por probar.
ladder-no-such-level = { $title } tiene niveles del 1 al { $count }.
ladder-which-level = Di «nivel» y su número.
menu-ladder = { $number }, { $title }, { $level }.
cli-level = qué nivel de cases, dawn o puzzles abrir
cli-level-not-here = --level es para --mode cases, dawn o puzzles.
do-story = La historia hasta ahora
