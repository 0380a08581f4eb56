### What the three stories share. $level is a phrase such as cases-level. What is in quotes must work when typed.

ladder-heading = { $level } of { $count }.
ladder-progress = in { $level }, { $progress }
# An option, which must work when it is typed back.
ladder-choice-next = next level
ladder-go-on = Say yes for { $level }.
ladder-finished = That is the end of { $title }. "Journal" tells what is left to try.
ladder-no-such-level = { $title } has levels 1 to { $count }.
ladder-which-level = Say "level" and its number.
menu-ladder = { $number }, { $title }, { $level }.
cli-level = which level of cases, dawn or puzzles to open
cli-level-not-here = --level is for --mode cases, dawn or puzzles.
do-story = Story so far
