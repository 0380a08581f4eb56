dialogue-skipped = J'ai laissé de côté « { $words } ».
dialogue-nothing-happened = Il ne s'est encore rien passé.
dialogue-offer = Dis oui pour « { $command } ».

dialogue-would-quit = Cela abandonne cette partie, si tu confirmes.
dialogue-would-pause = Cela quitte le jeu, en gardant cette partie si possible.
dialogue-would-restart = Cela lance une autre partie, et « annuler » ramène celle-ci.
dialogue-would-replay = Cela reprend la même partie au début.
dialogue-would-undo = Cela annule ta dernière action, dés compris.
dialogue-would-save = Sauvegarder ne coûte rien, et tu continues à jouer.
dialogue-would-load = Cela remplace cette partie par une sauvegarde.
dialogue-would-menu = Cela quitte cette partie pour la liste des jeux.
