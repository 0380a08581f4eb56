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
page-in-pocket = The game, with my eyes shut
page-in-pocket-note = Pocket mode: the whole screen takes swipes.
page-pocket = Pocket mode
page-leave-pocket = Leave
page-story = Story
page-options = Options
page-command = Your command
page-placeholder = Say it your way
page-keys-placeholder = Direct keys are on
page-send = Send
page-more = More
page-choose = Choose one.
page-picture = Picture
page-back = Back
page-move = Move
page-rooms = Go to
page-kept = All kept rounds
page-mode-note = { $blurb }. { $difficulty }

## Buttons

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
page-mark-landing = where a rat will land
page-mark-smart-rat = smart rat
page-mark-supply = supplies
page-mark-landmark = landmark
page-mark-king = the Rat King

## When something is wrong

page-address-wrong = In the page's address, "{ $name }" can't be "{ $value }", so I've left it out. It can be { $allowed }.
page-address-ignored = I can't use "{ $name }" in this address, so I've left it out.
page-storage-failed = This browser's storage is full or switched off, so the round lasts only as long as this tab. To keep it, press "More", then "Download save".
page-storage-fades = Some browsers forget saves after a week unused; "backup" keeps them for good.
page-own-storage = On the home screen I can't see what you played in Safari. To bring it here, say "backup" there, and "restore" here.
page-cause-storage = this browser's storage is full or switched off
page-second-tab = By Ear is open in another tab too. Each tab keeps its own round.
page-no-voices = This browser has no voice that works, so I'll play on in text. Add a voice in the system's speech settings, or use a screen reader.
page-no-wasm = By Ear can't start: this browser lacks WebAssembly, has it switched off, or is too old. Update it or try another. Your saves are untouched.
page-no-script = By Ear needs JavaScript. Allow it for this page, and load the page again.
