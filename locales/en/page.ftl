### The web page's own words.

## Around the game

page-name = By Ear
page-tagline = Three games to play by listening.
page-about = Hunt a shoe with the dog, slip out of a dark house, or outwit Overly Large Rats. Type, dictate or tap.
page-who-talks = Who should do the talking?
page-game-talks = The game's voice
page-game-talks-note = It reads everything aloud. Any key or tap stops it.
page-reader-talks = My screen reader, or nobody
page-reader-talks-note = The game only writes. You can change this later.
page-story = Story
page-options = Options
page-command = Your command
page-placeholder = Say it your way
page-keys-placeholder = Direct keys are on
page-send = Send
page-more = More
page-back = Back
page-move = Move…
page-squares = { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
page-come-back = Back to the games

## Buttons. Each page-do message is named after the canonical command that it gives.

page-group-questions = Ask
page-group-round = This round
page-group-modes = Modes
page-mode = { $game } in { $mode } mode
page-group-voice = Voice and sound
page-group-files = Files
page-group-languages = Language
page-group-moves = Other moves
page-do-hint = Hint
page-do-undo = Undo
page-do-repeat = Repeat
page-do-look = Look around
page-do-status = Status
page-do-inventory = Inventory
page-do-goal = Goal
page-do-map = Map
page-do-help = Help
page-do-tutorial = Tutorial
page-do-scores = Scores
page-do-save = Save
page-do-saves = Load
page-do-continue = Continue
page-do-share = Share the daily
page-do-restart = Restart
page-do-menu = Menu
page-do-faster = Faster
page-do-slower = Slower
page-do-higher = Higher
page-do-lower = Lower
page-do-voice = Next voice
page-do-set-speech-on = Turn speech on
page-do-set-speech-off = Turn speech off
page-do-set-sound-on = Turn sound on
page-do-set-sound-off = Turn sound off
page-do-set-gentle-on = Soften frights
page-do-set-gentle-off = Allow frights
page-do-transcript = Download transcript
page-do-download-save = Download save
page-do-saves-download-save = Download an earlier save
page-do-delete-save = Delete a save
page-do-backup = Back up everything
page-do-restore = Open a save, a backup or a house
page-copied = Copied, with the address that plays the same round.
page-not-copied = I couldn't copy that. The address that plays the same round is { $address }
page-downloaded = Downloading { $file }

## The picture's legend

page-mark-you = you
page-mark-dog = the dog
page-mark-toy = toy
page-mark-bin = toy bin
page-mark-item = something to take
page-mark-him = him
page-mark-way-out = way out
page-mark-house = house
page-mark-cheese = cheese
page-mark-smell = smell
page-mark-rat = rat
page-mark-smart-rat = smart rat
page-mark-supply = supplies
page-mark-landmark = landmark
page-mark-king = the Rat King

## When something is wrong

page-address-wrong = In the page's address, "{ $name }" can't be "{ $value }", so I've left it out. It can be { $allowed }.
page-address-ignored = I can't use "{ $name }" in this address, so I've left it out.
page-storage-failed = This browser's storage is full or switched off, so the round lasts only as long as this tab. To keep it, press "More", then "Download save".
page-storage-fades = Some browsers forget saves after a week unused; "backup" keeps them for good.
page-cause-storage = this browser's storage is full or switched off
page-second-tab = By Ear is open in another tab too. Each tab keeps its own round.
page-no-voices = This browser has no voice that works, so I'll play on in text. Add a voice in the system's speech settings, or use a screen reader.
page-no-wasm = By Ear can't start: this browser lacks WebAssembly, has it switched off, or is too old. Update it or try another. Your saves are untouched.
page-no-script = By Ear needs JavaScript. Allow it for this page, and load the page again.
