### What to try next, after a win. What is in quotes must work when it is typed.

shoe-try-ask = Next, try "{ $mode } mode": you question the dog yourself.
escape-try-hunted = Next, try "{ $mode } mode": this time he comes upstairs.
escape-try-dark = Next, try "{ $mode } mode": a new house, no lights, and only your ears.
cheese-try-normal = Next, try "{ $mode } mode": more cheese, and more rats.
cheese-try-campaign = Next, try "{ $mode } mode": five districts, and a Rat King.
cheese-try-hard = Next, try "{ $mode } mode", if you're tired of having toes.
next-daily = Next, try "daily": a new challenge every day.
next-after-loss = "Undo" takes the last move back, and "replay" starts the same round again.
next-house = Next, try "new house", and play in your own home.

## What a game or a mode is, for a player who asks.

blurb = { $name }: { $blurb }.
mode-about = { $name }: { $blurb }. { $difficulty }
difficulty-easy = It's easy.
difficulty-middling = It takes some thought.
difficulty-hard = It's hard.
shoe-about-clues = the dog's hearts earn you clues
shoe-about-classic = no clues, just a long rummage
escape-about-classic = he stays in the basement, and you learn the house
cheese-about-classic = an open town, with only the kit that you bring
shoe-about-ask = you question the dog, and work it out
escape-about-hunted = he comes upstairs, and you hide or draw him off
escape-about-dark = a new house, no lights, and only your ears
cheese-about-easy = fewer rats, and time to learn
cheese-about-normal = a town with houses, guards and supplies to find
cheese-about-hard = more rats, and no mercy
cheese-about-campaign = five districts, upgrades and a Rat King
cheese-about-district = one district of the campaign
