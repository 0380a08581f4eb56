voice-heard = Gehört: { $words }
voice-ready = Ich höre zu. Sprich nach dem leisen Ton. Wenn ich mich verhöre, sag „nein, ich sagte“ und den Befehl.
    .brief = Ich höre zu.
voice-experimental = In dieser Sprache ist das Zuhören noch experimentell. Zahlen verstehe ich am besten.
help-microphone = Sprich nach dem leisen Ton. Wenn ich mich verhöre, sag „nein, ich sagte“ und den Befehl. Bei „nicht mehr zuhören“ ruhe ich, „wieder zuhören“ weckt mich. Mit „Kopfhörer an“ kannst du mir ins Wort fallen, und „lange Pausen an“ hilft, wenn ich dir ins Wort falle. Im Terminal startest du mit --listen, und nach Tab höre ich sicher zu.
voice-asleep = Ich ruhe, bis du „wieder zuhören“ sagst.
voice-awake = Ich höre zu.
voice-unknown = Ich habe „{ $words }“ gehört und keinen Befehl gefunden.
voice-not-caught = Das habe ich nicht verstanden.
voice-say-a-number = Versuch es mit einer Zahl.
voice-say-yes-or-no = Sag ja oder nein.
voice-nothing = Ich habe kein Wort gehört.
voice-yes-or-no = War das ein Ja oder ein Nein?
voice-say-again = Was hast du gesagt?
setting-headphones = Kopfhörer
setting-long-pauses = lange Pausen
sound-listening = Jetzt kannst du sprechen.

voice-not-built = Dieses By Ear wurde ohne Zuhören gebaut. Starte „./play --listen“, oder installiere es mit „cargo install --features listen“.
voice-no-microphone = Ich erreiche kein Mikrofon. Tippen geht. { $system ->
        [linux] Prüfe, ob eines angeschlossen ist und ob PulseAudio oder PipeWire läuft.
       *[other] Prüfe, ob eines angeschlossen ist und ob die Datenschutzeinstellungen es dem Terminal erlauben.
    }
voice-not-a-recording = Ich kann { $file } nicht als WAV-Aufnahme lesen.
voice-typing-works = Tippen geht weiterhin.

model-question = Zum Zuhören brauche ich ein Sprachmodell: einmalig { $megabytes } Megabyte von Hugging Face. Was du sagst, verlässt diesen Computer nie. Herunterladen?
model-better = Ein anderes Sprachmodell versteht diese Sprache besser: { $megabytes } Megabyte von Hugging Face. Ich kann auch ohne zuhören. Herunterladen?
model-smaller = Es gibt ein kleineres mit { $megabytes } Megabyte, das sich in dieser Sprache öfter verhört. Das herunterladen?
model-type = Tippe ja oder nein.
model-type-or-hum = Tippe ja oder nein. Oder sing für ja drei Sekunden lang „aah“ auf einem Ton.
model-would-help = Mit diesem Sprachmodell ist das Zuhören in dieser Sprache experimentell. Ein besseres mit { $megabytes } Megabyte holst du mit „by-ear download“.
model-declined = Gut, ich lade nichts herunter.
model-missing = Zum Zuhören brauche ich ein Sprachmodell von { $megabytes } Megabyte. Hol es mit „by-ear download“, oder nenne seinen Ordner mit --model.
model-fetching = Ich lade { $megabytes } Megabyte herunter.
model-progress = { $percent } Prozent geladen. { $minutes ->
        [0] Noch weniger als eine Minute.
        [one] Noch etwa eine Minute.
       *[other] Noch etwa { $minutes } Minuten.
    }
model-fetched = Das Sprachmodell liegt in { $folder }
model-unreachable = Der Download von { $hub } ist abgebrochen: { $words }. Prüfe das Netz und versuch es noch einmal. Es geht dort weiter, wo er aufgehört hat.
model-refused = { $hub } hat den Download mit Status { $status } abgelehnt. Versuch es später, oder nenne mit --model einen Ordner, der { $name } enthält.
model-damaged = Der Download kam beschädigt an, darum habe ich ihn gelöscht. Bitte versuch es noch einmal.
model-lacks = Im Ordner { $folder } fehlt { $file }, also ist er kein Whisper-Modell, das ich nutzen kann.
model-broken = Das Sprachmodell in { $folder } kann ich nicht nutzen: { $cause }. Ein frisches holt „by-ear download“.
model-altered = { $file } ist beschädigt

doctor-say-something = Jetzt das Mikrofon. Sag „sieh dich um“.
doctor-silence = Ich habe niemanden gehört. Prüfe, ob das richtige Mikrofon gewählt und nicht stummgeschaltet ist.
doctor-level = Das Mikrofon funktioniert, { $decibels } Dezibel unter dem Höchstwert. { $level ->
        [faint] Das ist leise: Geh näher heran, oder stell es lauter.
        [loud] Das kann übersteuern: Stell es etwas leiser.
       *[good] Das ist ein guter Pegel.
    }
doctor-heard = Ich habe „{ $words }“ gehört.

cli-listen = mit der Stimme spielen; nichts Gesagtes verlässt den Computer
cli-listen-to = dasselbe, mit einer WAV-Aufnahme statt des Mikrofons
cli-model = ein Ordner mit einem Whisper-Modell, statt des Downloads
cli-download = das Sprachmodell für --listen herunterladen
cli-headphones = mit --listen unterbricht Sprechen den Erzähler
cli-long-pauses = mit --listen 2 Sekunden auf das Ende eines Befehls warten

page-talk = Sprechen
page-hands-free = Freihändig
page-consent = Um dich zu verstehen, würde dieser Browser alles, was das Mikrofon hört, an seinen Hersteller senden, etwa Google oder Apple.
page-consent-local = Oder er lädt die Sprache herunter, dann verlässt kein Ton dieses Gerät.
page-consent-no = Nicht zuhören
page-consent-device = Sprache herunterladen
page-consent-online = Meine Stimme senden
page-microphone-on = Freihändig. Sprich nach dem leisen Ton. Wenn ich mich verhöre, sag „nein, ich sagte“ und den Befehl.
    .brief = Freihändig.
page-microphone-off = Das Mikrofon ist aus. Mit „Freihändig“ schaltest du es wieder ein.
page-microphone-missing = Dieser Browser erkennt keine Sprache. Das Diktieren deiner Tastatur funktioniert im Textfeld.
page-microphone-denied = Der Browser lässt mich nicht ans Mikrofon. Erlaube es für diese Seite, und versuch es noch einmal.
page-microphone-dictation-off = Auf diesem Gerät ist die Spracherkennung aus. Schalte auf einem iPhone in den Einstellungen unter Tastatur die Diktierfunktion ein, und versuch es noch einmal.
page-microphone-unplugged = Ich finde kein Mikrofon. Schließ eines an, und versuch es noch einmal.
page-microphone-failed = Die Spracherkennung des Browsers ist gescheitert. Vielleicht fehlt ihr das Netz oder diese Sprache. Tippen geht.
page-microphone-installing = Ich lade die Sprache herunter. Du kannst solange tippen.
page-microphone-not-installed = Die Sprache wurde nicht geladen, darum bleibt das Mikrofon aus.
