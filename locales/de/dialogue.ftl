dialogue-skipped = „{ $words }“ habe ich übergangen.
dialogue-doubt = Mit „{ $words }“ kann ich nichts anfangen.
dialogue-nothing-happened = Bisher ist nichts passiert.
dialogue-offer = Sag ja für „{ $command }“.

dialogue-would-quit = Damit gibst du diese Runde auf, sobald du bestätigst.
dialogue-would-pause = Damit verlässt du das Spiel, und die Runde bleibt möglichst erhalten.
dialogue-would-restart = Das beginnt eine neue Runde anstelle von dieser.
dialogue-would-replay = Das beginnt dieselbe Runde von vorn.
dialogue-would-undo = Das nimmt deine letzte Aktion zurück, samt Würfelglück.
dialogue-would-save = Speichern kostet nichts, und du spielst weiter.
dialogue-would-load = Das ersetzt diese Runde durch einen Spielstand.
dialogue-would-menu = Das führt von dieser Runde zur Liste der Spiele.
dialogue-would-daily = Das ist jeden Tag eine neue Runde, für alle dieselbe.
