### What players type in ask mode, besides their questions for the dog.

verb-questions = questions, ask, (ask|question) (dog|question), (list|which|what) questions, what can i ask, ask something
verb-room-numbers = room numbers, numbers (of|for) rooms
verb-question-numbers = question numbers, numbers (of|for) questions
verb-clues = answers, twist, what (have|did) i (asked|ask)
verb-status = how many treats, treats, how many [more] questions [(do i have|have i [got]|are)] left, how many more questions,
    questions left
verb-examine = (what is|whats) ... like
    .treat = (how do|how can|can) i (get|earn|win|find) [more|another] (treat|treats)
noun-treat = treat
noun-dust = dust
verb-play = (next|new|another) (case|mystery)
