dialogue-skipped = He pasado por alto «{ $words }».
dialogue-doubt = No sé qué hacer con «{ $words }».
dialogue-nothing-happened = Todavía no ha pasado nada.
dialogue-offer = Di sí para «{ $command }».

dialogue-would-quit = Abandonarías esta partida, si lo confirmas.
dialogue-would-pause = Saldrías del juego, con la partida guardada si es posible.
dialogue-would-restart = Empezarías otra partida en lugar de esta.
dialogue-would-replay = Empezarías de nuevo la misma partida.
dialogue-would-undo = Desharías tu última acción, dados incluidos.
dialogue-would-save = Guardar no cuesta nada, y sigues jugando.
dialogue-would-load = Cambiarías esta partida por una guardada.
dialogue-would-menu = Dejarías esta partida e irías a la lista de juegos.
dialogue-would-daily = Es una partida nueva cada día, la misma para todo el mundo.
