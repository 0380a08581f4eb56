### Play by voice. Commas and accents do not matter to what is said.

# The first of each is the one that the game suggests.
voice-sleep = stop listening [please|now], please stop listening, (microphone|mic|listening) off, go to sleep
voice-wake = start listening [please|again], please start listening, (microphone|mic|listening) on, wake up
# These take back the last thing done, and what follows them is done instead.
voice-correct = no i (said|meant), i meant, [no] (thats|that is) not what i said, you misheard [me]
# The same, unless the player was not heard at all.
voice-insist = i said

## What the recognizer leans towards, besides the options. Each must be a whole command.

# The start of every prompt that it is given. The digits are out of order, so that it does not count on.
voice-prompt = 7 4 0 9 2 6 1 8 3 5, hint, undo
voice-anywhere = look around, where am I, (say|do) that again, go back, help (commands|microphone|saving|accessibility), (headphones|long pauses) (on|off)
# By game or mode. They go into the prompt too, so keep them few.
voice-menu = daily, tutorial
voice-shoe = search, go upstairs, bin it
voice-ask = is it upstairs, is it in something
voice-escape = go north, take it, hide
voice-dark = sneak west
voice-cheese = 2 north 1 east, 3 south, 1 west, bag, throw a kitty
