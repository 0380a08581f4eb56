dialogue-skipped = J'ai laissé de côté « { $words } ».
dialogue-doubt = Je ne sais pas quoi faire de « { $words } ».
dialogue-nothing-happened = Il ne s'est encore rien passé.
dialogue-offer = Dis oui pour « { $command } ».

dialogue-would-quit = Tu abandonnerais cette partie, après confirmation.
dialogue-would-pause = Tu quitterais le jeu, en gardant cette partie si possible.
dialogue-would-restart = Ça lancerait une autre partie à la place de celle-ci.
dialogue-would-replay = Tu reprendrais la même partie au début.
dialogue-would-undo = Ça annulerait ta dernière action, hasard compris.
dialogue-would-save = Sauvegarder ne coûte rien, et tu continues à jouer.
dialogue-would-load = Ça remplacerait cette partie par une sauvegarde.
dialogue-would-menu = Tu quitterais cette partie pour la liste des jeux.
dialogue-would-daily = C'est une nouvelle partie chaque jour, la même pour tout le monde.
