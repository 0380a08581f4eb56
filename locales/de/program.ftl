### Deutsch. Von einem Sprachmodell geschrieben (model-written).

cli-about = By Ear: drei erzählte Spiele, die du nach Gehör spielen kannst.
cli-usage = Aufruf: by-ear [BEFEHL] [OPTIONEN]
cli-commands = Befehle (ohne Befehl öffnet sich ein gesprochenes Menü):
cli-options = Optionen:
cli-home = Mit BY_EAR_HOME liegen Einstellungen, Spielstände und weitere Sprachen in einem Ordner deiner Wahl.
cli-game = { $title }, im Modus { $modes }
cli-doctor = Stimme und Klänge testen und sagen, was bei Fehlern hilft
cli-languages = die Sprachen auflisten
cli-check = den Ordner einer Übersetzung prüfen
cli-lang = die Sprache, als Kürzel oder Name
cli-mode = der Spielmodus; der zuerst genannte ist voreingestellt
cli-seed = gleiche Startzahl und gleiche Befehle ergeben das gleiche Spiel
cli-daily = das Spiel des Tages, für alle gleich; für einen anderen Tag --daily=2026-12-25
cli-game-option = in { $game }: { $help }
cli-speech = auto spricht im Terminal, außer wenn ein Screenreader läuft
cli-rate = wie schnell die Stimme ist; 50 ist normal
cli-pitch = wie hoch die Stimme ist; 50 ist normal
cli-volume = wie laut die Stimme ist
cli-verbosity = wie viel gesagt wird
cli-echo = Getipptes vorlesen; on heißt Buchstaben und Wörter
cli-screen-reader = die Darstellung für einen Screenreader, der dann das Vorlesen übernimmt
cli-plain-input = Zeileneingabe ohne Neuzeichnen
cli-sound = Klangsignale; auto spielt sie im Terminal
cli-sound-volume = wie laut die Klänge sind
cli-ambience = die Geräuschkulisse jedes Ortes und sein Hall
cli-ambience-volume = wie laut die Kulisse neben den Klängen ist
cli-mono = die gleichen Klänge auf beiden Ohren
cli-gentle = Beängstigendes mildern und erschreckende Klänge weglassen
cli-colour = auto nutzt Farbe im Terminal, außer wenn NO_COLOR gesetzt ist
cli-width = die Spalte für den Zeilenumbruch; 0 richtet sich nach dem Terminal
cli-voice = die Stimme, mit dem Namen, den „nächste Stimme“ nennt
cli-transcript = alles Getippte und Gesagte an eine Datei anhängen
cli-json = ein JSON-Objekt je Eingabezeile, für Programme
cli-help = diese Hilfe zeigen
cli-version = die Version zeigen

cli-see-help = Befehle und Optionen zeigt: by-ear --help
cli-unknown-command = Den Befehl „{ $word }“ gibt es nicht. Wähle { $commands }.
cli-unknown-argument = Das Argument „{ $word }“ kenne ich nicht.
cli-needs-value = { $flag } braucht einen Wert.
cli-takes-no-value = { $flag } nimmt keinen Wert an.
cli-wrong-value = { $flag } kann nicht „{ $value }“ sein. Möglich ist { $allowed }.
cli-date = ein Datum wie 2026-12-25
cli-other-game = { $flag } gilt nur für das Spiel „{ $game }“.
cli-seed-and-daily = Gib entweder --seed oder --daily an: Beide bestimmen die Startzahl.
cli-needs-folder = Nenne den Ordner, der geprüft werden soll, etwa: by-ear languages check locales/es
cli-not-text = Eines der Argumente ist kein gültiger Unicode-Text.

doctor-speaking = Sprachtest.
doctor-speech-works = Die Sprachausgabe funktioniert. Falls du nichts gehört hast, prüfe Lautstärke und Ausgabegerät.
doctor-left = Ein Ton von links.
doctor-right = Ein Ton von rechts.
doctor-sound-works = Die Klänge funktionieren. Falls du mit einem Ohr hörst, sag im Spiel „Mono an“.
doctor-no-sound = Ich kann keine Klänge abspielen, aber die Spiele gehen auch ohne. { $system ->
        [linux] Wenn du sie möchtest, starte PulseAudio, oder PipeWire mit pipewire-pulse.
       *[other] Wenn du sie möchtest, prüfe die Tonausgabe des Systems.
    }
doctor-reader = { $found ->
        [yes] Ein Screenreader läuft und liest vor, solange du nicht „Stimme an“ sagst.
       *[no] Ich finde keinen Screenreader. Falls du einen nutzt, starte mit --screen-reader.
    }
doctor-settings = Die Einstellungen liegen in { $file }

languages-more = Für eine weitere Sprache leg ihren Ordner in { $folder }
check-no-folder = Den Ordner { $folder } gibt es nicht.
check-not-a-tag = Der Ordner { $folder } muss nach seiner Sprache heißen, etwa pl oder pt-BR.
check-syntax = Syntaxfehler: Das ist kein gültiges Fluent, darum entfällt die Meldung
check-not-unicode = Das ist kein Unicode, darum entfallen Meldungen: Speichere die Datei als UTF-8
check-unknown-file = Kein Spiel liest Befehlswörter aus einer Datei dieses Namens
check-past-limit = { $id } entfällt, denn { $limit }
limit-length = die Meldung ergibt mehr als { $most } Bytes
limit-parts = die Meldung hat mehr als { $most } Klammern oder Attribute
limit-references = die Verweise laufen im Kreis oder tiefer als { $most } Stufen
limit-digits = eine Zahl darin hat mehr als { $most } Stellen
limit-pattern-length = ein Muster darin hat mehr als { $most } Bytes
limit-pattern = ein Muster darin hat mehr als { $most } Wendungen
limit-phrases = die Befehlswörter ergeben mehr als { $most } Wendungen
limit-names = die Wörter für Sprachen ergeben mehr als { $most } Wendungen
limit-spelling-rules = die Liste hat mehr als { $most } Regeln oder verlängert ein Wort um diesen Faktor
check-brackets = { $id } hat Klammern, die nicht zusammenpassen, oder ein Komma darin
check-duplicate = { $id } ist doppelt definiert
check-unknown = { $id } ist unbekannt: Im Englischen gibt es diese Meldung nicht
check-missing = { $id } fehlt
check-no-value = { $id } hat Attribute, aber keinen eigenen Text
check-unknown-variable = { $id } verwendet die unbekannte Variable { $name }
check-missing-variable = { $id } lässt die Variable { $name } aus
check-unknown-reference = { $id } verweist auf { $name }, das nicht definiert ist
check-unknown-form = { $id } verlangt die Form „{ $name }“, die den Substantiven fehlt
check-missing-form = { $id } fehlt die Form „{ $name }“, die andere dieser Art haben
check-collision = die Befehlswörter „{ $words }“ überschneiden sich mit denen in { $file }:{ $line }
check-tuning = „{ $words }“ ist weder der Name eines Sprachmodells noch ein brauchbares Gewicht
check-total = Fehler: { $errors }. Fehlend und darum aus der Ersatzsprache: { $missing }.

cli-house = das Haus für Such den Schuh, oder für Sarahs Flucht im Modus dark
cli-houses = die Häuser und die Raumarten auflisten
cli-houses-check = eine Hausdatei prüfen
cli-houses-new = ein Haus aus deinen Antworten bauen
cli-needs-house = Nenne die Hausdatei, die geprüft werden soll.
cli-house-not-here = --house gilt für shoe, und für escape mit --mode dark.
cli-house-unknown = Es gibt weder Datei noch Haus „{ $name }“. Die Häuser sind { $houses }.
cli-house-sound = { $file } ist in Ordnung: { $rooms } Räume.
cli-house-list = Häuser, für --house:
cli-house-kinds = Raumarten, für eine Hausdatei:
