### What players type in the Cheese Squad, besides the words of Steal the Cheese.

verb-level = puzzle, (open|play|start|go to) puzzle
