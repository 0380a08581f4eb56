page-name = By Ear
page-tagline = Drei Spiele nach Gehör.
page-about = Such mit dem Hund einen Schuh, flieh aus einem dunklen Haus oder überliste Übergroße Ratten. Schreib, diktiere oder tippe an.
page-who-talks = Wer soll sprechen?
page-game-talks = Die Stimme des Spiels
page-game-talks-note = Sie liest alles vor. Jede Taste oder Berührung stoppt sie.
page-reader-talks = Mein Screenreader, oder niemand
page-reader-talks-note = Das Spiel schreibt nur. Du kannst das später ändern.
page-in-pocket = Das Spiel, ohne Hinsehen
page-in-pocket-note = Taschenmodus: Der ganze Bildschirm nimmt Gesten an.
page-pocket = Taschenmodus
page-leave-pocket = Verlassen
page-story = Geschichte
page-options = Optionen
page-command = Dein Befehl
page-placeholder = Sag es, wie du magst
page-keys-placeholder = Direkttasten sind an
page-send = Senden
page-more = Mehr
page-back = Zurück
page-move = Ziehen…
page-squares = { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }

page-copied = Kopiert, mit der Adresse für dieselbe Runde.
page-not-copied = Ich konnte das nicht kopieren. Die Adresse für dieselbe Runde ist { $address }
page-downloaded = Ich lade { $file } herunter.

page-mark-you = du
page-mark-dog = der Hund
page-mark-toy = Spielzeug
page-mark-bin = Spielzeugkiste
page-mark-item = etwas zum Mitnehmen
page-mark-him = er
page-mark-way-out = Ausgang
page-mark-house = Haus
page-mark-cheese = Käse
page-mark-smell = Mief
page-mark-rat = Schussel
page-mark-smart-rat = Schlaukopf
page-mark-supply = Vorräte
page-mark-landmark = Wahrzeichen
page-mark-king = der Rattenkönig

page-address-wrong = In der Adresse der Seite kann „{ $name }“ nicht „{ $value }“ sein, darum lasse ich es weg. Möglich ist { $allowed }.
page-address-ignored = Mit „{ $name }“ kann ich in dieser Adresse nichts anfangen, darum lasse ich es weg.
page-storage-failed = Der Speicher dieses Browsers ist voll oder abgeschaltet, darum hält die Runde nur so lange wie dieser Tab. Um sie zu behalten, drücke „Mehr“, dann „Spielstand herunterladen“.
page-storage-fades = Manche Browser vergessen Spielstände nach einer Woche Pause; „Sicherung“ bewahrt sie für immer.
page-cause-storage = Der Speicher dieses Browsers ist voll oder abgeschaltet
page-second-tab = By Ear ist auch in einem anderen Tab offen. Jeder Tab behält seine eigene Runde.
page-no-voices = Dieser Browser hat keine funktionierende Stimme, darum spiele ich schriftlich weiter. Installiere eine in den Einstellungen zur Sprachausgabe, oder nimm einen Screenreader.
page-no-wasm = By Ear kann nicht starten: Diesem Browser fehlt WebAssembly, es ist abgeschaltet, oder er ist zu alt. Aktualisiere ihn oder nimm einen anderen. Deine Spielstände bleiben erhalten.
page-no-script = By Ear braucht JavaScript. Erlaube es für diese Seite und lade sie neu.
