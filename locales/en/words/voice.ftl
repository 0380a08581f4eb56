### Play by voice. Commas and accents do not matter to what is said.

# The first of each is the one that the game suggests.
voice-sleep = stop listening [please|now], please stop listening, (microphone|mic|listening) off
voice-wake = start listening [please|again], please start listening, (microphone|mic|listening) on, wake up
# These take back the last thing done, and what follows them is done instead.
voice-correct = no i (said|meant), i meant, [no] (thats|that is) not what i said, you misheard [me]
# The same, unless the player was not heard at all.
voice-insist = i said
# What a recognizer writes for a number or a short command. It counts as that only where that makes an expected command.
voice-soundalikes = won: 1, to: 2, too: 2, for: 4, fore: 4, ate: 8, end: hint

## What the recognizer leans towards, besides the options. Each must be a whole command.

# The start of every prompt that it is given.
voice-prompt = hint, undo
# What may come before the name of a room that is on offer.
voice-lead-ins = the, (go|walk|run) to [the]
voice-anywhere = look around, where am I, (say|do) that again, help (commands|microphone|saving|accessibility), (headphones|long pauses) (on|off)
# By game or mode: names for the prompt, which must favour no one direction or place; and whole commands.
voice-prompt-shoe = search, upstairs, downstairs
voice-prompt-dark = sneak, tiptoe
voice-prompt-dawn = sneak, tiptoe
voice-prompt-cheese = north, south, east, west, bag, kitty, restock
voice-prompt-building = hall, kitchen, living room, bedroom, bathroom, landing
voice-menu = daily, tutorial, [high] scores, new house, continue [the] daily
voice-building = [the|a] (hall|hallway|kitchen|living room|lounge|dining room|bedroom|bathroom|toilet|study|landing|garage|garden)
voice-shoe = search [all|the room|again], [go] (upstairs|downstairs), go back, pet the dog, put it away, clues
voice-ask = is it (upstairs|downstairs|outdoors), is it (in|inside|under|behind|on top of) something
voice-cases = is it (upstairs|downstairs|outdoors), is it (in|inside|under|behind|on top of) something
voice-escape = [go] (north|south|east|west), go (back|out), take [it|all], hide, listen, make a noise
voice-dark = (sneak|tiptoe) (north|south|east|west|upstairs|downstairs)
voice-dawn = (sneak|tiptoe) (north|south|east|west|upstairs|downstairs)
voice-cheese = [move|go] (1|2|3|one|two|three) (north|south|east|west|northeast|northwest|southeast|southwest),
    (1|2|3|one|two|three) (north|south) [and] (1|2|3|one|two|three) (east|west),
    bag [the cheese], throw [a kitty], restock, swing, spray, danger, end [my] turn

## What was measured on people who speak this language. Leave all four out of a new language, which
## then gets numbers that suit most. docs/translating.md tells how to measure your own.

# The speech model to offer: base or small.
voice-model = base
# The models that do nine in ten of people's single words at once. With any other, listening is called experimental.
voice-proven = base
# How many times likelier an expected command, a number and unguessed words are than each model believes.
voice-weights-base = expected: 171, number: 25, unguessed: 1.3
voice-weights-small = { "" }
