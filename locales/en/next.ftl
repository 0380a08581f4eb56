### What to try next, after a win. What is in quotes must work when it is typed.

next-ask = Next, try "{ $mode } mode": you question the dog yourself.
next-hunted = Next, try "{ $mode } mode": this time he comes upstairs.
next-dark = Next, try "{ $mode } mode": a new house, no lights, and only your ears.
next-normal = Next, try "{ $mode } mode": more cheese, and more rats.
next-campaign = Next, try "{ $mode } mode": five districts, and a Rat King.
next-hard = Next, try "{ $mode } mode", if you're tired of having toes.
next-daily = Next, try "daily": a new challenge every day.
next-in-menu = For more to think about, say { $modes }. "Modes" lists them all, and "new house" builds your own.

## What a game or a mode is, for a player who asks.

blurb = { $name }: { $blurb }.
blurb-clues = the dog's hearts earn you clues
blurb-classic = the game at its plainest
blurb-ask = you question the dog, and work it out
blurb-hunted = he comes upstairs, and you hide or draw him off
blurb-dark = a new house, no lights, and only your ears
blurb-easy = fewer rats, and time to learn
blurb-normal = the usual town
blurb-hard = more rats, and no mercy
blurb-campaign = five districts, upgrades and a Rat King
blurb-district = one district of the campaign
