### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-questions = preguntas, preguntar, lista de preguntas, qué preguntas, qué puedo preguntar
verb-room-numbers = números de habitación, números de (habitaciones|cuartos)
verb-question-numbers = números de pregunta, números de preguntas
verb-clues = respuestas
verb-status = cuántos premios, premios, cuántas preguntas [me|nos] quedan, cuántas preguntas tengo
verb-examine = cómo es
noun-treat = premio
noun-dust = polvo
verb-play = (siguiente|otro|nuevo|próximo) caso
