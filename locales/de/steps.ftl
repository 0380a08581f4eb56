### Durch die Auswahl gehen und der Taschenmodus.

come-back = Zurück zu den Spielen
group-questions = Fragen
group-round = Diese Runde
group-modes = Modi
group-voice = Stimme und Klänge
group-files = Dateien
group-languages = Sprache
do-hint = Tipp
do-undo = Rückgängig
do-repeat = Wiederholen
do-look = Umsehen
do-status = Status
do-threats = Gefahren
do-exits = Ausgänge
do-inventory = Inventar
do-goal = Ziel
do-map = Karte
do-help = Hilfe
do-tutorial = Übung
do-scores = Rekorde
do-save = Speichern
do-saves = Laden
do-continue = Fortsetzen
do-share = Teilen
do-restart = Neustart
do-menu = Menü
do-pause = Pause
do-faster = Schneller
do-slower = Langsamer
do-higher = Höher
do-lower = Tiefer
do-voice = Nächste Stimme
do-set-speech-on = Stimme einschalten
do-set-speech-off = Stimme ausschalten
do-set-sound-on = Klänge einschalten
do-set-sound-off = Klänge ausschalten
do-set-ambience-on = Kulisse einschalten
do-set-ambience-off = Kulisse ausschalten
do-set-gentle-on = Schrecken mildern
do-set-gentle-off = Schrecken zulassen
do-set-pocket-on = Taschenmodus
do-set-pocket-off = Taschenmodus verlassen
do-set-one-switch-on = Mit einer Taste spielen
do-set-one-switch-off = Nicht mehr mit einer Taste spielen
do-transcript = Protokoll herunterladen
do-download-save = Spielstand herunterladen
do-saves-download-save = Früheren Spielstand herunterladen
do-delete-save = Spielstand löschen
do-backup = Alles sichern
do-restore = Spielstand, Sicherung oder Haus öffnen

## Schritte

step-group = { $name }: Liste mit { $count }
step-hinted = { $words }, laut Tipp
step-more = mehr
step-moves = Züge
step-places = Orte
step-throws = Ziele
step-sneaking = schleichen
step-rooms = Räume
step-no-way = Dorthin geht es nicht.
step-pace = { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
setting-one-switch = eine Taste
setting-pace = Takt
setting-pocket = Taschenmodus
one-switch-advice = Die Optionen laufen jetzt von selbst durch, und jede Taste wählt eine. Escape beendet das, ebenso ein Punkt unter „mehr“.
cli-one-switch = die Optionen laufen von selbst durch; jede Taste wählt eine
cli-pace = mit --one-switch die Sekunden zwischen zwei Optionen
cli-pocket = auf der Webseite mit Wischgesten spielen

## Taschenmodus

pocket-elsewhere = Er braucht einen Touchscreen und geht darum nur auf der Webseite.
pocket-lesson-1 = Der ganze Bildschirm ist eine Fläche. Wisch nach rechts zum Lernen, oder nach oben zum Überspringen.
pocket-lesson-2 = Rechts ist die nächste Option, links die vorige. Doppeltippen führt sie aus. Probier es.
pocket-lesson-3 = Nach oben verlässt eine Liste, nach unten gibt einen Tipp. Einmal tippen macht mich still. Zum Wiederholen tipp mit zwei Fingern. Probier es.
pocket-lesson-4 = Mit zwei Fingern: hoch der Status, runter die Gefahren, rechts die Ausgänge, links der Satz davor. Halt jetzt einen Finger still.
pocket-taught = Halten und ziehen ertastet die Karte. Zwei Finger halten beendet den Modus. Wisch jetzt nach rechts zum Spielen.
pocket-reminder = Taschenmodus: nach rechts wischen und doppeltippen. Zwei Finger halten beendet ihn.
pocket-felt = { $things }.
pocket-glimpsed = noch nicht betreten
pocket-searched-out = durchsucht
