### What players type in the Shoe Files, besides the words of ask mode.

verb-next-level = next (case|mystery)
verb-level = case, (open|play|start|go to) case
