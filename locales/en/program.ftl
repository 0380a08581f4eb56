### What the program says outside play. Flags, their values and the names of commands are never
### translated.

## by-ear --help. Each item follows its flag and a colon.

cli-about = By Ear: three narrated games that you can play by listening.
cli-usage = Usage: by-ear [COMMAND] [OPTIONS]
cli-commands = Commands (with none, a spoken menu opens):
cli-options = Options:
cli-home = Set BY_EAR_HOME to keep settings, saves and extra languages in one folder of your choice.
cli-game = { $title }, in the mode { $modes }
cli-doctor = test speech and sound, and say how to mend them
cli-languages = list the languages
cli-check = check a translation's folder
cli-lang = the language, by tag or by name
cli-mode = the game's mode; the first listed is the default
cli-seed = the same seed and commands give the same game
cli-daily = today's game, the same for everyone; for another day's, --daily=2026-12-25
cli-game-option = in { $game }, { $help }
cli-speech = auto speaks at a terminal, unless a screen reader is in use
cli-rate = how fast the voice is; 50 is normal
cli-pitch = how high the voice is; 50 is normal
cli-volume = how loud the voice is
cli-verbosity = how much is said
cli-echo = say back what you type; on is both letters and words
cli-screen-reader = the layout for a screen reader, which then does the talking
cli-plain-input = line input that never redraws
cli-sound = sound cues; auto plays them at a terminal
cli-sound-volume = how loud the cues are
cli-ambience = the sound of each place, and its echo
cli-ambience-volume = how loud the places are, beside the cues
cli-mono = the same cues in both ears
cli-gentle = soften what is frightening, and silence startling sounds
cli-colour = auto uses colour at a terminal, unless NO_COLOR is set
cli-width = the column to wrap at; 0 follows the terminal
cli-voice = the voice, by the name that "next voice" gives
cli-transcript = add everything typed and said to a file
cli-json = one JSON object for each line of input, for programs
cli-help = show this help
cli-version = show the version

## A command line that cannot be followed

cli-see-help = For the commands and options, run: by-ear --help
cli-unknown-command = There's no command "{ $word }". Choose { $commands }.
cli-unknown-argument = I don't know the argument "{ $word }".
cli-needs-value = { $flag } needs a value.
cli-takes-no-value = { $flag } takes no value.
cli-wrong-value = { $flag } can't be "{ $value }". Give it { $allowed }.
cli-date = a date such as 2026-12-25
cli-other-game = { $flag } is only for the game "{ $game }".
cli-seed-and-daily = Give either --seed or --daily: each chooses the seed.
cli-needs-folder = Name the folder to check, as in: by-ear languages check locales/es
cli-not-text = One of the arguments isn't valid Unicode text.

## by-ear doctor. $system is linux, windows or macos.

# Keep it to a word or two: the longer it is, the longer a missing audio device takes to notice.
doctor-speaking = Testing speech.
doctor-speech-works = Speech works. If you heard nothing, check the volume and the output device.
doctor-left = A chime on the left.
doctor-right = A chime on the right.
doctor-sound-works = Sound works. If you hear with one ear, say "mono on" in a game.
doctor-no-sound = I can't play sound cues, but the games don't need them. { $system ->
        [linux] To have them, start PulseAudio, or PipeWire with pipewire-pulse.
       *[other] To have them, check the system's sound output.
    }
doctor-reader = { $found ->
        [yes] A screen reader is running, so it does the talking unless you say "speech on".
       *[no] I found no screen reader. If you use one, start with --screen-reader.
    }
doctor-settings = Settings are kept in { $file }

## by-ear languages, and its check. A finding follows its file and line; $id is the message's.

languages-more = To add a language, put its folder in { $folder }
check-no-folder = There's no folder { $folder }.
check-not-a-tag = To be played, the folder { $folder } must be named after its language, such as pl or pt-BR.
check-syntax = syntax error: this is not valid Fluent, so the message is dropped
check-not-unicode = this is not Unicode, so messages are dropped: save the file as UTF-8
check-unknown-file = no game reads a file of command words by this name
check-past-limit = { $id } is dropped, because { $limit }
limit-length = it comes to more than { $most } bytes
limit-parts = it has more than { $most } braces or attributes
limit-references = its references run in a circle, or more than { $most } deep
limit-digits = a number in it has more than { $most } digits
limit-pattern-length = one of its patterns has more than { $most } bytes
limit-pattern = one of its patterns has more than { $most } phrases
limit-phrases = the command words come to more than { $most } phrases
limit-names = the words for languages come to more than { $most } phrases
limit-spelling-rules = it has more than { $most } rules, or makes a word that many times longer
check-brackets = { $id } has brackets that do not pair up, or a comma inside them
check-duplicate = { $id } is defined twice
check-unknown = { $id } is unknown: English has no such message
check-missing = { $id } is missing
check-no-value = { $id } has attributes but no text of its own
check-unknown-variable = { $id } uses the unknown variable { $name }
check-missing-variable = { $id } leaves out the variable { $name }
check-unknown-reference = { $id } refers to { $name }, which is not defined
check-unknown-form = { $id } asks for the form "{ $name }", which its nouns do not have
check-missing-form = { $id } lacks the form "{ $name }", which others of its kind have
check-collision = the command words "{ $words }" collide with those at { $file }:{ $line }
check-tuning = "{ $words }" is neither the name of a speech model nor a weight that can be used
check-total = Errors: { $errors }. Missing, and so falling back: { $missing }.

## Houses

cli-house = the house for Find That Shoe, or for Sarah's Escape in dark mode
cli-houses = list the houses and the kinds of room
cli-houses-check = check a house file
cli-houses-new = build a house by answering questions
cli-needs-house = Name the house file to check.
cli-house-not-here = --house is for shoe, and for escape with --mode dark.
cli-house-unknown = There is no file or house called "{ $name }". The houses are { $houses }.
cli-house-sound = { $file } is sound: { $rooms } rooms.
cli-house-list = Houses, for --house:
cli-house-kinds = Kinds of room, for a house file:
