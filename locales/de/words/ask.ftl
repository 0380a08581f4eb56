### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-questions = Fragen, welche Fragen, was kann ich fragen
verb-room-numbers = Raumnummern, Zimmernummern
verb-question-numbers = Fragennummern, Fragenummern
verb-clues = Antworten
verb-status = wie viele Leckerlis, Leckerlis, (wie viele|wieviele) Fragen [(habe|hab) ich|bleiben [mir]] [noch]
verb-examine = wie ist, wie sieht ... aus
noun-treat = Leckerli
noun-dust = Staub
verb-play = (nächster|nächsten|neuer|neuen) Fall
