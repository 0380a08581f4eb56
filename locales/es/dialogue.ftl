dialogue-skipped = He pasado por alto «{ $words }».
dialogue-nothing-happened = Todavía no ha pasado nada.
dialogue-offer = Di sí para «{ $command }».

dialogue-would-quit = Eso abandona esta partida, si lo confirmas.
dialogue-would-pause = Eso sale del juego y, si se puede, conserva esta partida.
dialogue-would-restart = Eso empieza otra partida, y «deshacer» recupera esta.
dialogue-would-replay = Eso empieza de nuevo la misma partida.
dialogue-would-undo = Eso deshace tu última acción, dados incluidos.
dialogue-would-save = Guardar no cuesta nada, y sigues jugando.
dialogue-would-load = Eso cambia esta partida por una guardada.
dialogue-would-menu = Eso deja esta partida y va a la lista de juegos.
