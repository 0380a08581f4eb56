### Play by voice. A phrase in quotes must be in words/voice.ftl, or be a command.

# Printed, and not spoken.
voice-heard = Heard: { $words }
voice-ready = I'm listening. Speak after the soft note. If I mishear, say "no, I said" and the command.
    .brief = I'm listening.
voice-experimental = Listening in this language is experimental. Numbers are heard best.
help-microphone = Speak after the soft note. If I mishear, say "no, I said" and the command. "Stop listening" rests me, and "start listening" wakes me. Say "headphones on" to talk over me, and "long pauses on" if I cut you off. At a terminal, start with --listen, and press Tab to be sure that I'm listening.
voice-asleep = I'll rest until you say "start listening".
voice-awake = I'm listening.
voice-unknown = I heard "{ $words }", and found no command.
voice-not-caught = I didn't catch that.
voice-say-a-number = Try a number.
voice-say-yes-or-no = Say yes or no.
voice-nothing = I heard no words.
voice-yes-or-no = Was that yes or no?
voice-say-again = What did you say?
setting-headphones = headphones
setting-long-pauses = long pauses
sound-listening = Your turn to speak.

## The microphone. $system is linux, windows or macos.

voice-not-built = This By Ear was built without listening. To get it, run "./play --listen", or install it with "cargo install --features listen".
voice-no-microphone = I can't reach a microphone. Typing works. { $system ->
        [linux] Check that one is plugged in, and that PulseAudio or PipeWire is running.
       *[other] Check that one is plugged in, and that the privacy settings let the terminal use it.
    }
voice-not-a-recording = I can't read { $file } as a WAV recording.
voice-typing-works = Typing still works.

## The speech model. $name is its name on the hub.

model-question = To listen, I need a speech model: a download of { $megabytes } megabytes from Hugging Face, just once. What you say never leaves this computer. Download it?
model-better = Another speech model hears this language better: a download of { $megabytes } megabytes from Hugging Face. I can listen without it. Download it?
model-smaller = There is a smaller one, of { $megabytes } megabytes, which mishears this language more often. Download that?
model-type = Type yes or no.
model-type-or-hum = Type yes or no. Or, for yes, sing "aah" on one note for three seconds.
model-would-help = With this speech model, listening in this language is experimental. For a better one, of { $megabytes } megabytes, run "by-ear download".
model-declined = All right, no download.
model-missing = To listen, I need a speech model of { $megabytes } megabytes. Fetch it with "by-ear download", or name its folder with --model.
model-fetching = Downloading { $megabytes } megabytes.
model-progress = { $percent } percent downloaded. { $minutes ->
        [0] Less than a minute to go.
        [one] About a minute to go.
       *[other] About { $minutes } minutes to go.
    }
model-fetched = The speech model is in { $folder }
model-unreachable = The download from { $hub } broke off: { $words }. Check the network and try again. It will go on from where it stopped.
model-refused = { $hub } refused the download, with status { $status }. Try again later, or name a folder that holds { $name } with --model.
model-damaged = The download arrived damaged, so I threw it away. Please try again.
model-lacks = The folder { $folder } has no { $file }, so it is no Whisper model that I can use.
model-broken = I can't use the speech model in { $folder }: { $cause }. For a fresh one, run "by-ear download".
model-altered = { $file } is damaged

## by-ear doctor

doctor-say-something = Now the microphone. Say "look around".
doctor-silence = I heard nobody. Check that the right microphone is chosen, and is not muted.
# $level: faint, good or loud. $decibels: how far its loudest moment is below the most that can be recorded.
doctor-level = The microphone works, at { $decibels } decibels below full. { $level ->
        [faint] That is faint: move closer, or turn it up.
        [loud] That is loud enough to distort: turn it down a little.
       *[good] That is a good level.
    }
doctor-heard = I heard "{ $words }".

## by-ear --help

cli-listen = play by voice; nothing that you say leaves the computer
cli-listen-to = the same, with a WAV recording in place of the microphone
cli-model = a folder that holds a Whisper model, in place of the download
cli-download = download the speech model, for --listen
cli-headphones = with --listen, talking interrupts the narrator
cli-long-pauses = with --listen, wait 2 seconds for the end of a command

## The web page

page-talk = Talk
page-hands-free = Hands-free
page-consent = To understand you, this browser would send what the microphone hears to its maker, such as Google or Apple.
page-consent-local = Or it can download the language, and then no sound leaves this device.
page-consent-no = Don't listen
page-consent-device = Download the language
page-consent-online = Send my voice
page-microphone-on = Hands-free. Speak after the soft note. If I mishear, say "no, I said" and the command.
    .brief = Hands-free.
page-microphone-off = The microphone is off. Press "Hands-free" to bring it back.
page-microphone-missing = This browser can't recognize speech. Your keyboard's dictation works in the text box.
page-microphone-denied = The browser won't let me use the microphone. Allow it for this page, and try again.
page-microphone-dictation-off = This device has speech recognition switched off. On an iPhone, turn on Dictation, under Keyboard in Settings, and try again.
page-microphone-unplugged = I can't find a microphone. Plug one in, and try again.
page-microphone-failed = The browser's speech recognition failed. It may need the network, or lack this language. Typing works.
page-microphone-installing = Downloading the language. You can type meanwhile.
page-microphone-not-installed = The language didn't download, so the microphone stays off.
