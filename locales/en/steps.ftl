### Stepping through choices, and pocket mode.

# Each "do" message is named after the canonical command that it gives.
come-back = Back to the games
group-questions = Ask
group-round = This round
group-modes = Modes
group-voice = Voice and sound
group-files = Files
group-languages = Language
do-hint = Hint
do-undo = Undo
do-repeat = Repeat
do-look = Look around
do-status = Status
do-threats = Threats
do-exits = Exits
do-inventory = Inventory
do-goal = Goal
do-map = Map
do-help = Help
do-tutorial = Tutorial
do-scores = Scores
do-save = Save
do-saves = Load
do-continue = Continue
do-share = Share
do-restart = Restart
do-menu = Menu
do-pause = Pause
do-faster = Faster
do-slower = Slower
do-higher = Higher
do-lower = Lower
do-voice = Next voice
do-set-speech-on = Turn speech on
do-set-speech-off = Turn speech off
do-set-sound-on = Turn sound on
do-set-sound-off = Turn sound off
do-set-ambience-on = Turn ambience on
do-set-ambience-off = Turn ambience off
do-set-gentle-on = Soften frights
do-set-gentle-off = Allow frights
do-set-pocket-on = Pocket mode
do-set-pocket-off = Leave pocket mode
do-set-one-switch-on = Play with one switch
do-set-one-switch-off = Stop using one switch
do-transcript = Download transcript
do-download-save = Download save
do-saves-download-save = Download an earlier save
do-delete-save = Delete a save
do-backup = Back up everything
do-restore = Open a save, a backup or a house

## Steps

step-group = { $name }: a list of { $count }
step-hinted = { $words }, as hinted
step-more = more
step-moves = moves
step-places = places
step-throws = targets
step-sneaking = sneaking
step-rooms = rooms
step-no-way = No move that way.
step-pace = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
setting-one-switch = one switch
setting-pace = pace
setting-pocket = pocket mode
one-switch-advice = The options now go by on their own, and any key takes one. Escape ends that, and so does a choice under "more".
cli-one-switch = step through the options by themselves; any key takes one
cli-pace = with --one-switch, the seconds between options
cli-pocket = on the web page, play by swipes

## Pocket mode

pocket-elsewhere = It needs a touch screen, so it works only on the web page.
pocket-lesson-1 = The whole screen is one pad. Swipe right to learn it, or up to skip.
pocket-lesson-2 = Right is the next option, and left the one before. A double tap does it. Try one.
pocket-lesson-3 = Up leaves a list, and down is a hint. One tap silences me. To hear a reply again, tap with two fingers. Try it.
pocket-lesson-4 = Two fingers swipe up for status, down for threats, right for exits, and left to go back a sentence. Now hold one finger still.
pocket-taught = Hold and drag to feel the map. Hold two fingers to leave. Now swipe right to play.
pocket-reminder = Pocket mode: swipe right, and double-tap. Hold two fingers to leave.
pocket-felt = { $things }.
pocket-glimpsed = not entered
pocket-searched-out = searched
