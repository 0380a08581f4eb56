### Deutsch. Von einem Sprachmodell geschrieben (model-written).

ladder-heading = { $level } von { $count }.
ladder-progress = in { $level }, { $progress }
ladder-choice-next = nächstes Level
ladder-go-on = Sag ja für { $level }.
ladder-finished = Hier endet { $title }. „Tagebuch“ verrät, was noch zu tun bleibt.
ladder-no-such-level = { $title } hat die Level 1 bis { $count }.
ladder-which-level = Sag „Level“ und die Nummer.
menu-ladder = { $number }, { $title }, { $level }.
cli-level = welches Level von cases, dawn oder puzzles geöffnet wird
cli-level-not-here = --level gehört zu --mode cases, dawn oder puzzles.
do-story = Was bisher geschah
