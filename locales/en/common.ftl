### What is said in the menu and in every game. The game speaks as "I", and everything is heard,
### so keep it short and free of symbols. A command in quotes must work when typed: see words/.

# Pairs of "as written: as the voice must be given it". Check with: espeak-ng -x -q WORD
pronunciations = Kahlua: kuh-looah

# The prompt in the screen-reader layout.
prompt = You:
# Words that the player typed, as they are.
typed = { $words }
quoted = "{ $words }"
key-space = space
plan-legend = The room marked with stars is where you are.

## The menu, and the start of a round

first-run-speaking = If a screen reader is talking too, say "speech off"; "speech on" brings my voice back.
first-run-silent = I'm leaving the talking to you or your screen reader; say "speech on" for my own voice.
menu-title = By Ear: three games to play by listening.
menu-name = By Ear.
menu-game = { $number }, { $label }: { $blurb }.
menu-item = { $number }, { $label }.
menu-mode = { $number }, { $about }
menu-others = "Continue" lists the rest.
menu-tutorial = New here? Start with { $number }, the tutorial.
menu-daily-waiting = { $number }, today's daily challenge, is waiting.
menu-modes = For their modes: { $numbers }.
menu-whose-modes = The modes of which game?
menu-prompt = Enter takes the first.
menu-prompt-new = Choose by name or number, or step with the down arrow. Enter starts { $game }.
menu-choice-modes = modes of { $game }
menu-choice-houses = houses
menu-choice-tutorial = tutorial
menu-choice-continue = continue { $work }
first-round = Pick a number, or say it your own way. "Help" and "tutorial" are always there.
    .brief = Try "help" or "tutorial".
modes = The modes of { $game } are { $modes }.
no-round = Choose a game first.
round-over = This round is over.

## The numbered options. A label such as "quit" must work when it is typed back.

option = { $number } { $label }
options = Options: { $options }.
# The same, less those that the player has made a habit of.
options-others = Also: { $options }.
choice-quit = quit
choice-yes = yes
choice-no = no
choice-play-again = play again
choice-mode = { $mode } mode
choice-game-mode = { $game } in { $mode } mode
choice-menu = menu
no-such-option = There's no option { $number } here.

## When a line is not plain. $words are the player's own; $verb and $command come from words/.

corrected = I took that as "{ $words }".
    .brief = "{ $words }".
did-you-mean = Did you mean "{ $command }"?
# $options: numbered, as "1 powder room, 2 master bathroom".
which = Which one: { $options }?
what-place = Where to?
what-thing = Which thing?
unknown-word = I don't know "{ $words }".
unknown-object = I know "{ $verb }", but not "{ $words }".
wrong-object = "{ $verb }" doesn't go with "{ $words }".
# The line was a statement, such as "the kitchen is nice".
remark = I didn't take that as a command.
not-understood = I didn't find a command in that.
try-options = Try { $options }.
# After "don't go there".
negated = All right, I won't.
# $words: the sentence of an earlier reply that had the word which the player asks about.
said-before = All I can tell you is this: { $words }.
not-here = I find no "{ $words }" here.
nothing-left = That leaves nothing.
no-question = I hadn't asked anything.
say-which = Say which one.
declined = All right.
empty-line = I'm listening. Try "options" or "help".
chain-stopped = I've skipped the rest of that line.
chain-too-long = That's more than { $most } commands in one line, so I did none of them.
line-too-long = That line is over { $most } characters long, so I left it.
line-not-unicode = That line isn't in Unicode, so I left it. Save the file as UTF-8, or set the terminal to UTF-8.

## Small commands

waited = You wait. Nothing changes, and it costs nothing.
hushed = Quiet.
nothing-to-do-again = There's nothing to do again yet. "Repeat" says the last reply again.
# $back: how many replies before the last one.
review = { $back } back:
review-end = That's as far back as I remember.
spell-what = Say "spell" and then the word.
spell-unknown = I haven't said anything like "{ $word }".
spelled = { $word }: { $letters }.
undone = Undid "{ $command }".
nothing-to-undo = There's nothing to undo.
undo-brings-back = "Undo" brings back the round you left.

## Help

help = You can also say "hint", "repeat", "undo" or "settings". For more: "help commands", "help accessibility" or "help saving".
    .brief = More: "help commands".
help-commands = Free questions: look, options, exits, inventory, status, goal, hint, map, and examine something. For listening: repeat, review, spell, faster, slower. For the round: again, undo, continue, restart, replay, tutorial, scores, journal, story, daily, share, menu, pause, quit. Join commands with "and" or "then".
help-accessibility = Any key stops the voice. Change it with "faster", "slower", "louder", "quieter", "higher", "lower" and "next voice". With a screen reader, say "reader on", and "plain input on" if typing is read twice. "Brief" shortens replies, "echo words" reads your typing, and "gentle on" softens frights. Numbers alone can win every game. Also: "alias", "transcript", "learn the sounds", "help microphone" and "settings". Tried with Orca, but not yet with NVDA, JAWS, VoiceOver or braille.
help-saving = Every turn is saved, and each mode keeps its own round: "continue" goes back to one. "Pause" leaves, and "quit" gives a round up. "Save" and "load" take a name if you like, "saves" lists them, and "delete save" removes one. "Backup" puts all you have in one file, and "restore" brings it in.
help-building = "New house" builds a home from your answers, room by room, and "list houses" plays in one. You can also edit, rename or delete a house by its name.
help-dailies = "Daily" is a new round every day, the same for everyone. Your first try counts, and "share" puts the result in words. "Yesterday's daily" is for fun.
help-scoring = Less is better: seconds, moves or turns. Only a fresh round that is won without undo or load sets a score. "Scores" tells your best.
help-hints = "Hint" is free. The first is a nudge, the second is firmer, and the third names a move, which "yes" makes.
help-easiest = Find That Shoe is the easiest, and the one to start with: you cannot lose it. Every game has a "tutorial".
help-hardest = The hardest is Steal the Cheese in hard mode. The most frightening is Sarah's Escape in dark mode.
help-length = Most rounds take a few dozen commands, and the campaign is five rounds in a row. Every turn is kept, so you can "pause" at any time.
help-credits = By Ear is free software, under the MIT licence. Its code, its words and its translations were written by language models.
help-differences = Find That Shoe is a gentle search with a dog. Sarah's Escape is suspense: you find your way, and keep out of his. Steal the Cheese is tactics on a grid, with dice.
help-too-hard = Three times "hint" gives you the next move, "undo" takes one back, and "tutorial" is a practice round.

## The tutorial

tutorial-start = A practice round of { $game }. To leave it, say "stop tutorial".
tutorial-not-yet = That works in a real round. For now:
tutorial-left = Practice over.
tutorial-done = Practice complete. Now for real.
no-tutorial = There's no practice round to stop. Say "tutorial" to start one.

## Leaving and coming back

resume = You were playing { $round }. Continue? 1 yes, 2 no.
quit-question = Give up this round? 1 yes, 2 no. Or say "pause" to keep it for later.
    .brief = Give up? 1 yes, 2 no.
leave-unkept = I can't keep { $work }. Leave it anyway? 1 yes, 2 no.
kept = The round you left is kept; "continue" goes back to it.
    .brief = Your round is kept.
paused = Your round is kept. See you soon!
paused-unkept = Goodbye! This round isn't kept.
goodbye = Goodbye, and thanks for playing!
autosave-failing = Play goes on, and I'll keep trying to save it.

## Saves

saved = Saved as "{ $name }".
loaded = Loaded "{ $name }": { $round }.
overwrite = There's already a save called "{ $name }". Replace it? 1 yes, 2 no.
nothing-to-save = There's no round in progress to save.
name-too-long = A save's name can have { $most } characters at most.
choose-another-name = Please save under another name.
no-such-save = There's no save called "{ $name }".
no-saves = You have no saves yet. Say "save", with a name if you like.
saves = { $count ->
        [one] One save: { $names }.
       *[other] { $count } saves, newest first: { $names }.
    }
saves-which = { $verb ->
        [delete-save] Which shall I delete?
        [download-save] Which shall I download?
       *[load] Say a number to load one.
    }

## Scores. $best and $average are phrases such as "12 moves". Less is better.

seed = Seed { $seed }.
score-first = That's your best so far!
score-beaten = A new best! It was { $best }.
score-stands = Your best is { $best }, and your recent average { $average }.
score-entry = { $game } in { $mode } mode: best { $best }, recent average { $average }.
no-scores = No scores yet. Win a round to set one.
scores-unknown = The file also has scores for "{ $name }", which is no game and mode that I know.
unranked = Only fresh rounds, without undo or load, set a score.

## Files that cannot be used. $cause is one of the phrases below.

file-unread = I can't use { $file }: { $cause }. I've left it as it is.
file-unwritten = I can't write { $file }: { $cause }.
cause-cut-short = it's empty or cut short
cause-syntax = it's garbled at line { $line }
cause-not-unicode = line { $line } isn't in Unicode, so please save the file as UTF-8
cause-repeated = line { $line } repeats an earlier one, so please delete one of them
cause-impossible-at = line { $line } holds something that the game never wrote
cause-misnamed = its name must end in .ftl, just once
cause-misplaced = it belongs right in the language's folder, or in the subfolder named words
cause-no-translation = it holds no .ftl file
cause-folder-too-large = with it, the translation is larger than { $megabytes } megabyte
cause-impossible = it holds something that the game never wrote
cause-two-modes = it contradicts itself: it names one mode and holds another
cause-two-options = it contradicts itself about "{ $name }"
cause-two-seeds = it contradicts itself: it names one seed and holds another
cause-foreign = it's some other kind of file
cause-newer = it comes from a newer By Ear, so please update
cause-too-large = it's larger than { $megabytes ->
        [one] 1 megabyte
       *[other] { $megabytes } megabytes
    }
cause-missing = there is no such file
cause-too-many = it holds more than { $most } saves, houses and rounds
cause-disk-full = the disk is full
cause-forbidden = it's protected or read-only
cause-not-a-file = it's a folder or a device, not a file
cause-no-folder = its folder can't be made
cause-system = the system says "{ $words }"
settings-wrong-value = In { $file }, line { $line }, "{ $key }" must be { $allowed }. I'm using the default.
settings-unknown-key = In { $file }, line { $line }, I don't know the setting "{ $key }".
settings-table = a table of names and text
settings-text = some text in quotes
settings-unread = I can use only part of { $file }: { $cause }.
settings-repeated = In { $file }, line { $line }, "{ $key }" is set a second time. I'm using that one.
settings-alias-unused = In { $file }, line { $line }, I can't use the alias "{ $key }". { $why }
settings-more-faults = { $count ->
        [one] There's one more fault after those.
       *[other] There are { $count } more faults after those.
    }
# $problem is one of the "check-" messages.
translation-fault = In { $file }, line { $line }, { $problem }.
translation-faults = Part of a translation is left out. { $fault } For the whole list, run: by-ear languages check { $folder }

## Settings. The names of settings and values must work when typed back.

# $settings: a list of the phrase below.
settings = Settings: language { $language }, { $settings }. To change one, say its name and a value, such as "rate 70".
setting-state = { $setting } { $value }
setting-changed = { $state }.
setting-at-limit = { $state }. That's as far as it goes.
setting-choices = { $state }. It can be { $allowed }.
number-between = a number from { $least } to { $most }
speech-off-advice = If you use a screen reader, "reader on" suits the layout to it.
reader-on-advice = Your reader does the talking; "speech on" adds my voice.
setting-speech = speech
setting-rate = rate
setting-pitch = pitch
setting-volume = volume
setting-verbosity = verbosity
setting-echo = echo
setting-screen-reader = screen reader
setting-plain-input = plain input
setting-sound = sound
setting-sound-volume = sound volume
setting-ambience = ambience
setting-ambience-volume = ambience volume
setting-mono = mono
setting-gentle = gentle
setting-colour = colour
setting-width = width
value-auto = auto
value-on = on
value-off = off
value-brief = brief
value-normal = normal
value-full = full
value-letters = letters
value-words = words
voice = Voice { $number } of { $count }: { $name }.
voice-default = the usual one
voices = Voices: { $voices }. This is number { $current }. Say "voice" and a number or a name.
no-such-voice = I have no voice called "{ $name }".
no-other-voice = There's no other voice to change to. Speech must be on, with more than one voice installed.
languages = Say "language" and then { $names }.
language-changed = Speaking { $name }.
transcript-on = Writing a transcript to { $file }
transcript-off = Transcript off.

alias-how = To make an alias, say "alias", a word, and a command, as in "alias k go kitchen". "Unalias k" removes it.
alias-made = "{ $word }" now means "{ $meaning }".
alias-removed = "{ $word }" is no longer an alias.
alias-entry = "{ $word }" for "{ $meaning }"
aliases = Your aliases: { $aliases }.
alias-reserved = You'll need "{ $word }" as it is. Choose another word.
alias-meaningless = "{ $meaning }" isn't a command here, so I made no alias.
alias-limits = You can have { $count } aliases, of up to { $length } letters each.
alias-one-word = An alias is a single word.

## Direct keys

keys-on = Escape goes back to typing, and question mark repeats this.
keys-off = Direct keys off. Type your commands.
keys-not-here = Direct keys are for the grid of Steal the Cheese, during a round.
keys-need-terminal = Direct keys need a terminal.
keys-aim-cleared = Move cancelled.
keys-unknown = That key does nothing. Question mark lists the keys.

## The tour of the sounds

tour-start = For each sound in turn, press Enter or say "next". "Stop" ends the tour.
tour-needs-sound = Sound is off. Say "sound on" first.
tour-sides = A rat to the west, on your left, and then to the east.
tour-pitch = To the north, higher, and then to the south, lower.
tour-far = Near, and then far off.
tour-walls = Steps in your room, and then behind walls.
tour-storeys = Steps overhead, thin, and then below, dull.
tour-done = That's all of them. Each game has a tour of its own.
sound-dog = The dog.
sound-bark = A bark. One is yes, and two are no.
sound-heart = A heart.
sound-squeak = A toy underfoot.
sound-steps-on-wood = Steps on wood.
sound-steps-on-tile = Steps on tile.
sound-steps-on-carpet = Steps on carpet.
sound-steps-on-stone = Steps on stone.
sound-steps-on-grass = Steps on grass.
sound-stairs = Stairs.
sound-shoe = The shoe.
sound-item = Something picked up.
sound-his-footsteps = His footsteps.
sound-door = A door.
sound-scrape = Furniture, dragged aside.
sound-rattle = The noise that you make to draw him off.
sound-timer = The egg timer.
sound-gust = The storm, drowning a sound.
sound-rat = A rat.
sound-cheese = Cheese.
sound-bite = A bite.
sound-lid = The lid.
sound-smell = The Smell of Doom.
sound-sealed = A bag sealed.
sound-torn = A bag torn.
sound-kitty = A kitty.
sound-drain = A rattling drain.
sound-king = The Rat King.
sound-win = A win.
sound-heartbeat = Your heart. It beats when danger is near.
sound-refusal = Something that can't be done.

## When speech fails. $system is linux, windows or macos.

speech-no-service = I can't reach a speech service, so I'll play on in text. { $system ->
        [linux] Install speech-dispatcher and speech-dispatcher-espeak-ng, or restart Speech Dispatcher if you have it.
       *[other] Add a voice in the system's speech settings.
    }
speech-no-audio = Speech isn't reaching any audio device, so I'll play on in text. { $system ->
        [linux] Check that PulseAudio or PipeWire is running, and restart Speech Dispatcher.
       *[other] Check the system's sound output.
    }
speech-stopped = The speech service has stopped answering, so I'll play on in text until it's back. { $system ->
        [linux] Restarting Speech Dispatcher may help.
       *[other] Restarting the game may help.
    }
speech-no-voice = There's no voice for the language "{ $tag }", so another is reading it. Install one in the system's speech settings.
speech-no-such-voice = I have no voice called "{ $name }" for this language, so this is the usual one. "Voices" lists them.

## Replies to what players always try, where a game has none of its own

quip-hello = Hello! Say "options" to hear what you can do.
quip-thanks = You're welcome.
quip-patience = Take your time.
quip-swear = I know, I know. Would a "hint" help?
quip-xyzzy = A hollow voice says, "Wrong cave."
quip-sing = You hum a few bars. Morale improves slightly.
quip-jump = You jump, and come back down in the same place.
quip-sleep = No time for that now.
quip-eat = This is no time for a snack.
quip-smell = Nothing new reaches your nose.
quip-listen = You listen. It's mostly me.
quip-open = There's nothing here that needs opening.

## Directions. Add whatever forms your sentences need.

direction-north = north
    .to = to the north
    .from = from the north
direction-south = south
    .to = to the south
    .from = from the south
direction-east = east
    .to = to the east
    .from = from the east
direction-west = west
    .to = to the west
    .from = from the west
direction-northeast = northeast
    .to = to the northeast
    .from = from the northeast
direction-northwest = northwest
    .to = to the northwest
    .from = from the northwest
direction-southeast = southeast
    .to = to the southeast
    .from = from the southeast
direction-southwest = southwest
    .to = to the southwest
    .from = from the southwest
