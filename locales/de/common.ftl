### Deutsch. Von einem Sprachmodell geschrieben (model-written).

pronunciations = Kahlua: Ka-Lua, Bailey: Behli, Dudley: Daddli, Nacho: Natscho, Gizmo: Gismo, Ziggy: Siggi, By Ear: Bai Ier, Garage: Garahsche,
    Gästeklo: Gäste-Klo, Revanche: Rewansch, Gouda: Gauda, Nasenstöpsel: Nasen-Stöpsel, Ladekabel: Lade-Kabel, Mülltonnendeckelschild: Mülltonnen-Deckel-Schild,
    Nasenstöpseln: Nasen-Stöpseln, Leckerlis: Leckerlies, Teddys: Teddis, Cyan: Züan, Hotelshampoos: Hotel-Schampuhs, Pavillon: Pawilljong

prompt = Du:
typed = { $words }
quoted = „{ $words }“
key-space = Leertaste
plan-legend = Du bist in dem Raum mit den Sternchen.

first-run-speaking = Falls auch ein Screenreader spricht, sag „Stimme aus“; „Stimme an“ holt mich zurück.
first-run-silent = Das Vorlesen überlasse ich dir oder deinem Screenreader; mit „Stimme an“ spreche ich selbst.
menu-title = By Ear: drei Spiele nach Gehör.
menu-name = By Ear.
menu-game = { $number }, { $label }: { $blurb }.
menu-item = { $number }, { $label }.
menu-mode = { $number }, { $about }
menu-others = „Fortsetzen“ nennt die anderen.
menu-tutorial = Neu hier? Fang mit { $number } an, der Übung.
menu-daily-waiting = { $number }, die Tagesaufgabe, wartet auf dich.
menu-modes = Für ihre Modi: { $numbers }.
menu-whose-modes = Die Modi welches Spiels?
menu-prompt = Enter nimmt das Erste.
menu-prompt-new = Wähle einen Namen oder eine Zahl, oder geh mit Pfeil runter durch. Enter startet { $game }.
menu-choice-modes = Modi von { $game }
menu-choice-houses = Häuser
menu-choice-tutorial = Übung
menu-choice-continue = fortsetzen: { $work }
first-round = Wähle eine Zahl, oder sag es mit deinen Worten. „Hilfe“ und „Übung“ gehen immer.
    .brief = Versuch „Hilfe“ oder „Übung“.
modes = { $game } hat die Modi { $modes }.
no-round = Wähl zuerst ein Spiel.
round-over = Diese Runde ist vorbei.

option = { $number } { $label }
options = Zur Wahl: { $options }.
options-others = Außerdem: { $options }.
choice-quit = beenden
choice-yes = ja
choice-no = nein
choice-play-again = neue Runde
choice-mode = Modus { $mode }
choice-game-mode = { $game } im Modus { $mode }
choice-menu = Menü
no-such-option = Nummer { $number } gibt es hier nicht.

corrected = Ich verstehe das als „{ $words }“.
    .brief = „{ $words }“.
did-you-mean = Meinst du „{ $command }“?
which = Was meinst du: { $options }?
what-place = Wohin?
what-thing = Was denn?
unknown-word = „{ $words }“ kenne ich nicht.
unknown-object = Ich kenne „{ $verb }“, aber nicht „{ $words }“.
wrong-object = „{ $verb }“ passt nicht zu „{ $words }“.
remark = Das habe ich nicht als Befehl verstanden.
not-understood = Darin finde ich keinen Befehl.
try-options = Versuch { $options }.
negated = Gut, dann nicht.
said-before = Dazu weiß ich nur das: { $words }.
not-here = „{ $words }“ finde ich hier nicht.
nothing-left = Dann bleibt nichts übrig.
no-question = Ich hatte gar nichts gefragt.
say-which = Sag mir, was davon.
declined = In Ordnung.
empty-line = Ich höre. Versuch „Optionen“ oder „Hilfe“.
chain-stopped = Den Rest der Zeile lasse ich aus.
chain-too-long = Das sind mehr als { $most } Befehle in einer Zeile, darum führe ich keinen aus.
line-too-long = Die Zeile hat über { $most } Zeichen, darum lasse ich sie aus.
line-not-unicode = Die Zeile ist kein Unicode, darum lasse ich sie aus. Speichere die Datei als UTF-8, oder stelle das Terminal auf UTF-8.

waited = Du wartest. Das ändert nichts und kostet nichts.
hushed = Bin schon still.
nothing-to-do-again = Es gibt noch nichts, was du nochmal tun könntest. „Wiederhole“ liest die letzte Antwort vor.
review = { $back } zurück:
review-end = Weiter reicht mein Gedächtnis nicht.
spell-what = Sag „buchstabiere“ und dann das Wort.
spell-unknown = So etwas wie „{ $word }“ habe ich nicht gesagt.
spelled = { $word }: { $letters }.
undone = Zurückgenommen: „{ $command }“.
nothing-to-undo = Es gibt nichts zurückzunehmen.
undo-brings-back = „Rückgängig“ holt die verlassene Runde zurück.

help = Du kannst auch „Tipp“, „wiederhole“, „rückgängig“ oder „Einstellungen“ sagen. Mehr unter „Hilfe Befehle“, „Hilfe Barrierefreiheit“ oder „Hilfe Speicherung“.
    .brief = Mehr: „Hilfe Befehle“.
help-commands = Fragen kosten nichts: umsehen, Optionen, Ausgänge, Inventar, Status, Ziel, Tipp, Karte, und etwas untersuchen. Zum Zuhören: wiederhole, Verlauf, buchstabiere, schneller, langsamer. Für die Runde: nochmal, rückgängig, fortsetzen, Neustart, Revanche, Übung, Rekorde, Tagebuch, Geschichte, Tagesaufgabe, teilen, Menü, Pause, beenden. Verbinde Befehle mit „und“ oder „dann“.
help-accessibility = Jede Taste stoppt die Stimme. Ändere sie mit „schneller“, „langsamer“, „lauter“, „leiser“, „höher“, „tiefer“ und „nächste Stimme“. Mit Screenreader sag „Screenreader an“, und „Zeileneingabe an“, wenn Getipptes doppelt vorgelesen wird. „Knapp“ kürzt die Antworten, „Echo Wörter“ liest vor, was du tippst, und „sanft an“ mildert den Schrecken. Jedes Spiel lässt sich allein mit Zahlen gewinnen. Außerdem: „Alias“, „Protokoll“, „Klänge lernen“, „Hilfe Mikrofon“ und „Einstellungen“. Erprobt mit Orca, aber noch nicht mit NVDA, JAWS, VoiceOver oder Braillezeile.
help-saving = Jeder Zug wird gespeichert, und jeder Modus behält seine Runde: „fortsetzen“ führt zurück. „Pause“ verlässt das Spiel, „beenden“ gibt die Runde auf. Nach „speichern“ und „laden“ darf ein Name folgen, „Spielstände“ zählt alle auf, „Spielstand löschen“ entfernt einen. „Sicherung“ packt alles in eine Datei, „wiederherstellen“ holt sie herein.
help-building = „Neues Haus“ baut aus deinen Antworten ein Zuhause, Raum für Raum, und mit „meine Häuser“ spielst du darin. Du kannst ein Haus auch mit seinem Namen bearbeiten, umbenennen oder löschen.
help-dailies = „Tagesaufgabe“ ist jeden Tag eine neue Runde, für alle dieselbe. Dein erster Versuch zählt, und „teilen“ fasst das Ergebnis in Worte. „Gestrige Tagesaufgabe“ ist nur zum Spaß.
help-scoring = Weniger ist besser: Sekunden, Schritte oder Züge. Es zählt nur eine frische Runde, gewonnen ohne Rückgängig und Laden. „Rekorde“ nennt deine Bestwerte.
help-hints = „Tipp“ kostet nichts. Der erste ist ein Stups, der zweite deutlicher, und der dritte nennt einen Zug, den „ja“ ausführt.
help-easiest = Such den Schuh ist am leichtesten und gut für den Anfang: Da kannst du nicht verlieren. Jedes Spiel hat eine „Übung“.
help-hardest = Am schwersten ist Klau den Käse im Modus Schwer. Am gruseligsten ist Sarahs Flucht im Modus Stromausfall.
help-length = Die meisten Runden dauern ein paar Dutzend Befehle, die Kampagne sind fünf am Stück. Jeder Zug wird gespeichert, du kannst also jederzeit „Pause“ sagen.
help-credits = By Ear ist freie Software unter der MIT-Lizenz. Code, Texte und Übersetzungen haben Sprachmodelle geschrieben.
help-differences = Such den Schuh ist eine gemütliche Suche mit Hund. Sarahs Flucht ist Spannung: Du suchst deinen Weg und meidest seinen. Klau den Käse ist Taktik auf einem Raster, mit Würfeln.
help-too-hard = Dreimal „Tipp“ verrät den nächsten Zug, „rückgängig“ nimmt einen zurück, und „Übung“ startet eine Übungsrunde.

tutorial-start = Eine Übungsrunde: { $game }. Mit „Übung beenden“ steigst du aus.
tutorial-not-yet = Das geht in einer echten Runde. Jetzt erst mal:
tutorial-left = Übung beendet.
tutorial-done = Übung geschafft. Jetzt wird es ernst.
no-tutorial = Gerade läuft keine Übung. Mit „Übung“ startest du eine.

resume = Zuletzt lief { $round }. Weiterspielen? 1 ja, 2 nein.
quit-question = Diese Runde aufgeben? 1 ja, 2 nein. Oder sag „Pause“, dann bleibt sie für später.
    .brief = Aufgeben? 1 ja, 2 nein.
leave-unkept = Ich kann das nicht aufbewahren: { $work }. Trotzdem verlassen? 1 ja, 2 nein.
kept = Die verlassene Runde bleibt erhalten; „fortsetzen“ führt zurück.
    .brief = Deine Runde bleibt erhalten.
paused = Deine Runde bleibt erhalten. Bis bald!
paused-unkept = Tschüss! Diese Runde bleibt nicht erhalten.
goodbye = Tschüss, und danke fürs Spielen!
autosave-failing = Das Spiel geht weiter, und ich versuche weiter, es zu speichern.

saved = Gespeichert als „{ $name }“.
loaded = „{ $name }“ geladen: { $round }.
overwrite = Es gibt schon einen Spielstand „{ $name }“. Ersetzen? 1 ja, 2 nein.
nothing-to-save = Gerade läuft keine Runde, die ich speichern könnte.
name-too-long = Der Name eines Spielstands darf höchstens { $most } Zeichen haben.
choose-another-name = Bitte speichere unter einem anderen Namen.
no-such-save = Es gibt keinen Spielstand „{ $name }“.
no-saves = Du hast noch keine Spielstände. Sag „speichern“, gern mit einem Namen.
saves = { $count ->
        [one] Ein Spielstand: { $names }.
       *[other] { $count } Spielstände, der neueste zuerst: { $names }.
    }
saves-which = { $verb ->
        [delete-save] Welchen soll ich löschen?
        [download-save] Welchen soll ich herunterladen?
       *[load] Sag eine Nummer, um einen zu laden.
    }

seed = Startzahl { $seed }.
score-first = Das ist dein erster Rekord!
score-beaten = Neuer Rekord! Der alte: { $best }.
score-stands = Dein Rekord: { $best }. Zuletzt im Schnitt: { $average }.
score-entry = { $game } im Modus { $mode }: Rekord { $best }, zuletzt im Schnitt { $average }.
no-scores = Noch keine Rekorde. Gewinn eine Runde, dann hast du einen.
scores-unknown = In der Datei stehen auch Rekorde für „{ $name }“, aber dieses Spiel in diesem Modus kenne ich nicht.
unranked = Gewertet werden nur neue Runden ohne Rückgängig und Laden.

file-unread = Ich kann { $file } nicht verwenden: { $cause }. Ich habe nichts daran geändert.
file-unwritten = Ich kann { $file } nicht schreiben: { $cause }.
cause-cut-short = Die Datei ist leer oder abgeschnitten
cause-syntax = Zeile { $line } ist unlesbar
cause-not-unicode = Zeile { $line } ist kein Unicode, bitte speichere die Datei als UTF-8
cause-repeated = Zeile { $line } wiederholt eine frühere, bitte lösche eine davon
cause-impossible-at = In Zeile { $line } steht etwas, das das Spiel nie geschrieben hat
cause-misnamed = Der Name muss auf .ftl enden, und zwar nur einmal
cause-misplaced = Die Datei gehört direkt in den Ordner der Sprache oder in den Unterordner namens words
cause-no-translation = Darin liegt keine .ftl-Datei
cause-folder-too-large = Mit dieser Datei ist die Übersetzung größer als { $megabytes } Megabyte
cause-impossible = Darin steht etwas, das das Spiel nie geschrieben hat
cause-two-modes = Die Datei widerspricht sich: Sie nennt einen Modus und enthält einen anderen
cause-two-options = Die Datei widerspricht sich bei „{ $name }“
cause-two-seeds = Die Datei widerspricht sich: Sie nennt eine Startzahl und enthält eine andere
cause-foreign = Das ist eine andere Art von Datei
cause-newer = Die Datei stammt von einem neueren By Ear, bitte aktualisiere es
cause-too-large = Die Datei ist größer als { $megabytes } Megabyte
cause-missing = Diese Datei gibt es nicht
cause-too-many = Die Datei enthält mehr als { $most } Spielstände, Häuser und Runden
cause-disk-full = Der Datenträger ist voll
cause-forbidden = Die Datei ist gesperrt oder schreibgeschützt
cause-not-a-file = Das ist ein Ordner oder ein Gerät, keine Datei
cause-no-folder = Der Ordner lässt sich nicht anlegen
cause-system = Das System meldet „{ $words }“
settings-wrong-value = In { $file }, Zeile { $line }, ist für „{ $key }“ nur { $allowed } erlaubt. Ich nehme die Voreinstellung.
settings-unknown-key = In { $file }, Zeile { $line }, kenne ich die Einstellung „{ $key }“ nicht.
settings-table = eine Tabelle aus Namen und Text
settings-text = Text in Anführungszeichen
settings-unread = Ich kann { $file } nur zum Teil verwenden: { $cause }.
settings-repeated = In { $file }, Zeile { $line }, steht „{ $key }“ zum zweiten Mal. Ich nehme diesen Wert.
settings-alias-unused = In { $file }, Zeile { $line }, kann ich die Abkürzung „{ $key }“ nicht verwenden. { $why }
settings-more-faults = { $count ->
        [one] Danach kommt noch ein Fehler.
       *[other] Danach kommen noch { $count } Fehler.
    }
translation-fault = In { $file }, Zeile { $line }: { $problem }.
translation-faults = Ein Teil einer Übersetzung entfällt. { $fault } Die ganze Liste zeigt: by-ear languages check { $folder }

settings = Einstellungen: Sprache { $language }, { $settings }. Zum Ändern sag den Namen und einen Wert, etwa „Tempo 70“.
setting-state = { $setting } { $value }
setting-changed = { $state }.
setting-at-limit = { $state }. Weiter geht es nicht.
setting-choices = { $state }. Möglich ist { $allowed }.
number-between = eine Zahl von { $least } bis { $most }
speech-off-advice = Falls du einen Screenreader nutzt: „Screenreader an“ passt die Darstellung an.
reader-on-advice = Dein Screenreader liest vor; mit „Stimme an“ spreche ich zusätzlich.
setting-speech = Stimme
setting-rate = Tempo
setting-pitch = Tonhöhe
setting-volume = Lautstärke
setting-verbosity = Ausführlichkeit
setting-echo = Echo
setting-screen-reader = Screenreader
setting-plain-input = Zeileneingabe
setting-sound = Klänge
setting-sound-volume = Klanglautstärke
setting-ambience = Kulisse
setting-ambience-volume = Kulissenlautstärke
setting-mono = Mono
setting-gentle = sanft
setting-colour = Farbe
setting-width = Breite
value-auto = automatisch
value-on = an
value-off = aus
value-brief = knapp
value-normal = normal
value-full = ausführlich
value-letters = Buchstaben
value-words = Wörter
voice = Stimme { $number } von { $count }: { $name }.
voice-default = die übliche
voices = Stimmen: { $voices }. Du hörst Nummer { $current }. Sag „Stimme“ und eine Nummer oder einen Namen.
no-such-voice = Ich habe keine Stimme namens „{ $name }“.
no-other-voice = Es gibt keine andere Stimme. Dafür muss die Sprachausgabe an und mehr als eine Stimme installiert sein.
languages = Sag „Sprache“ und dann { $names }.
language-changed = Ich spreche jetzt { $name }.
transcript-on = Ich schreibe ein Protokoll in { $file }
transcript-off = Protokoll aus.

alias-how = Für eine Abkürzung sag „Alias“, ein Wort und einen Befehl, etwa „Alias k geh Küche“. „Vergiss Alias k“ löscht sie.
alias-made = „{ $word }“ heißt jetzt „{ $meaning }“.
alias-removed = „{ $word }“ ist keine Abkürzung mehr.
alias-entry = „{ $word }“ für „{ $meaning }“
aliases = Deine Abkürzungen: { $aliases }.
alias-reserved = „{ $word }“ brauchst du noch, so wie es ist. Nimm ein anderes Wort.
alias-meaningless = „{ $meaning }“ ist hier kein Befehl, darum lege ich keine Abkürzung an.
alias-limits = Du kannst { $count } Abkürzungen haben, jede mit bis zu { $length } Buchstaben.
alias-one-word = Eine Abkürzung ist ein einzelnes Wort.

keys-on = Escape führt zurück zum Tippen, und das Fragezeichen wiederholt diese Ansage.
keys-off = Direkttasten aus. Tippe deine Befehle.
keys-not-here = Direkttasten gibt es nur während einer Runde Klau den Käse.
keys-need-terminal = Direkttasten brauchen ein Terminal.
keys-aim-cleared = Zug verworfen.
keys-unknown = Diese Taste tut nichts. Das Fragezeichen nennt alle Tasten.

tour-start = Für jeden Klang drück Enter oder sag „weiter“. „Stopp“ hört auf.
tour-needs-sound = Die Klänge sind aus. Sag zuerst „Klänge an“.
tour-sides = Eine Ratte im Westen, links von dir, und dann im Osten.
tour-pitch = Im Norden, höher, und dann im Süden, tiefer.
tour-far = Ganz nah, und dann weit weg.
tour-walls = Schritte in deinem Raum, und dann hinter Wänden.
tour-storeys = Schritte über dir, dünn, und dann unter dir, dumpf.
tour-done = Das waren alle. Jedes Spiel hat seinen eigenen Rundgang.
sound-dog = Der Hund.
sound-bark = Ein Bellen. Einmal heißt ja, zweimal nein.
sound-heart = Ein Herz.
sound-squeak = Ein Spielzeug unterm Fuß.
sound-steps-on-wood = Schritte auf Holz.
sound-steps-on-tile = Schritte auf Fliesen.
sound-steps-on-carpet = Schritte auf Teppich.
sound-steps-on-stone = Schritte auf Stein.
sound-steps-on-grass = Schritte im Gras.
sound-stairs = Eine Treppe.
sound-shoe = Der Schuh.
sound-item = Etwas aufgehoben.
sound-his-footsteps = Seine Schritte.
sound-door = Eine Tür.
sound-scrape = Ein Möbelstück wird weggerückt.
sound-rattle = Der Lärm, mit dem du ihn weglockst.
sound-timer = Die Eieruhr.
sound-gust = Der Sturm, der ein Geräusch übertönt.
sound-rat = Eine Ratte.
sound-cheese = Käse.
sound-bite = Ein Biss.
sound-lid = Der Deckel.
sound-smell = Der Mief des Grauens.
sound-sealed = Ein Beutel geht zu.
sound-torn = Ein Beutel reißt.
sound-kitty = Ein Kätzchen.
sound-drain = Ein klappernder Gully.
sound-king = Der Rattenkönig.
sound-win = Gewonnen.
sound-heartbeat = Dein Herz. Es klopft, wenn Gefahr nah ist.
sound-refusal = Etwas, das nicht geht.

speech-no-service = Ich erreiche keinen Sprachdienst und mache mit Text weiter. { $system ->
        [linux] Installiere speech-dispatcher und speech-dispatcher-espeak-ng, oder starte Speech Dispatcher neu, falls du ihn schon hast.
       *[other] Füge in den Einstellungen zur Sprachausgabe eine Stimme hinzu.
    }
speech-no-audio = Die Stimme erreicht kein Audiogerät, ich mache mit Text weiter. { $system ->
        [linux] Prüfe, ob PulseAudio oder PipeWire läuft, und starte Speech Dispatcher neu.
       *[other] Prüfe die Tonausgabe des Systems.
    }
speech-stopped = Der Sprachdienst antwortet nicht mehr, ich mache mit Text weiter, bis er wieder da ist. { $system ->
        [linux] Vielleicht hilft ein Neustart von Speech Dispatcher.
       *[other] Vielleicht hilft ein Neustart des Spiels.
    }
speech-no-voice = Für die Sprache „{ $tag }“ gibt es keine Stimme, darum liest eine andere. Installiere eine in den Einstellungen zur Sprachausgabe.
speech-no-such-voice = Für diese Sprache habe ich keine Stimme namens „{ $name }“, darum spricht die übliche. „Stimmen“ zählt alle auf.

quip-hello = Hallo! Sag „Optionen“, dann hörst du, was du tun kannst.
quip-thanks = Gern geschehen.
quip-patience = Lass dir Zeit.
quip-swear = Ich weiß, ich weiß. Hilft dir ein „Tipp“?
quip-xyzzy = Eine hohle Stimme sagt: „Falsche Höhle.“
quip-sing = Du summst ein paar Takte. Die Stimmung steigt leicht.
quip-jump = Du springst und landest an derselben Stelle.
quip-sleep = Dafür ist jetzt keine Zeit.
quip-eat = Gegessen wird später.
quip-smell = Deine Nase meldet nichts Neues.
quip-listen = Du lauschst. Hauptsächlich hörst du mich.
quip-open = Hier muss nichts geöffnet werden.

# .short steht nach einer Zahl: „2 Nord“.
direction-north = Norden
    .short = Nord
direction-south = Süden
    .short = Süd
direction-east = Osten
    .short = Ost
direction-west = Westen
    .short = West
direction-northeast = Nordosten
    .short = Nordost
direction-northwest = Nordwesten
    .short = Nordwest
direction-southeast = Südosten
    .short = Südost
direction-southwest = Südwesten
    .short = Südwest
