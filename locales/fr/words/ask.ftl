### Français, écrit par un modèle de langue.

verb-questions = questions, demander, liste des questions, quelles questions, que puis-je demander
verb-room-numbers = numéros des pièces, numéros de pièces
verb-question-numbers = numéros des questions, numéros de questions
verb-clues = réponses
verb-status = combien de friandises, friandises, combien de questions [[me] reste-t-il|il [me] reste|restent],
    il [me] reste combien de questions
verb-examine = comment est, à quoi ressemble
noun-treat = friandise
noun-dust = poussière
verb-play = (affaire|enquête) suivante, (nouvelle|autre|prochaine) (affaire|enquête)
