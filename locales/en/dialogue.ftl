### Replies to lines that give no order, or only part of one.

dialogue-skipped = I passed over "{ $words }".
dialogue-doubt = I can make nothing of "{ $words }".
dialogue-nothing-happened = Nothing has happened yet.
dialogue-offer = Say yes for "{ $command }".

## After a question such as "what happens if I quit?"

dialogue-would-quit = That gives this round up, once you confirm.
dialogue-would-pause = That leaves the game, and keeps this round where it can.
dialogue-would-restart = That starts a new round in place of this one.
dialogue-would-replay = That starts the same round afresh.
dialogue-would-undo = That takes back your last action, dice included.
dialogue-would-save = Saving costs nothing, and you play on.
dialogue-would-load = That puts a saved round in place of this one.
dialogue-would-menu = That leaves this round for the list of games.
dialogue-would-daily = That is a new round every day, the same for everyone.
