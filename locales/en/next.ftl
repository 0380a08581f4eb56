### What to try next, after a win. What is in quotes must work when it is typed.

shoe-try-ask = Next, try "{ $mode } mode": you question the dog yourself.
escape-try-hunted = Next, try "{ $mode } mode": this time he comes upstairs.
escape-try-dark = Next, try "{ $mode } mode": a new house, no lights, and only your ears.
cheese-try-normal = Next, try "{ $mode } mode": more cheese, and more rats.
cheese-try-campaign = Next, try "{ $mode } mode": five districts, and a Rat King.
cheese-try-hard = Next, try "{ $mode } mode", if you're tired of having toes.
next-daily = Next, try "daily": a new challenge every day.
next-in-menu = For more to think about, say { $modes }. "Modes" lists them all, and "new house" builds your own.

## What a game or a mode is, for a player who asks.

blurb = { $name }: { $blurb }.
shoe-about-clues = the dog's hearts earn you clues
shoe-about-classic = the game at its plainest
escape-about-classic = the game at its plainest
cheese-about-classic = the game at its plainest
shoe-about-ask = you question the dog, and work it out
escape-about-hunted = he comes upstairs, and you hide or draw him off
escape-about-dark = a new house, no lights, and only your ears
cheese-about-easy = fewer rats, and time to learn
cheese-about-normal = the usual town
cheese-about-hard = more rats, and no mercy
cheese-about-campaign = five districts, upgrades and a Rat King
cheese-about-district = one district of the campaign
