### What to try next, after a win. What is in quotes must work when it is typed.

next-ask = Next, try "{ $mode } mode": you question the dog yourself.
next-hunted = Next, try "{ $mode } mode": this time he comes upstairs.
next-dark = Next, try "{ $mode } mode": a new house, no lights, and only your ears.
next-normal = Next, try "{ $mode } mode": more cheese, and more rats.
next-campaign = Next, try "{ $mode } mode": five districts, and a Rat King.
next-hard = Next, try "{ $mode } mode", if you're tired of having toes.
next-daily = Next, try "daily": a new challenge every day.
next-in-menu = For more to think about, say { $modes }. "Modes" lists them all, and "new house" builds your own.
