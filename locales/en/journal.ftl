### The journal: rank, stories, feats and tallies. What is in quotes must work when typed.

do-journal = Journal
journal-rank = Your rank is { $rank }, with { $points ->
        [one] 1 point
       *[other] { $points } points
    }{ $needed ->
        [0] , and there is none higher.
       *[other] , and { $needed } more will make you { $next }.
    }
# $ladders is a list of the next message.
journal-ladders = Levels won: { $ladders }.
journal-ladder = { $done } of { $count } in { $title }
journal-nearest = The nearest of your "feats" is { $feat }: { FORM($feat, "how") }.
journal-complete = You have every feat, and the dog would like your autograph.
journal-feats = { $count ->
        [0] You have no feats yet, of { $all }.
       *[other] You have { $count } of { $all } feats: { $feats }.
    }
journal-to-try = Try { $feat }: { FORM($feat, "how") }.
journal-points = Each feat, level, mode and daily that you win is a point. "Tallies" counts the rest.
# $tallies is a list of the tally messages.
journal-tallies = So far: { $tallies }.
journal-no-tallies = There is nothing to count until you finish a round.
journal-new-feats = { $count ->
        [one] New feat: { $feats }!
       *[other] New feats: { $feats }!
    }
journal-new-rank = You rise to the rank of { $rank }!
shoe-reward-dog = In Find That Shoe, you will now sometimes meet Truffle, the puppy next door.
shoe-reward-twist = The dog has thought of a new twist for ask mode.

## Ranks are footwear, from the humblest.

rank-1 = Odd Sock
rank-2 = Slipper
rank-3 = Flip-Flop
rank-4 = Sneaker
rank-5 = Wellington
rank-6 = Gumshoe
rank-7 = Seven-League Boot

## Tallies

tally-won = { $count ->
        [one] 1 round won
       *[other] { $count } rounds won
    }
tally-petted = { $count ->
        [one] 1 pat for the dog
       *[other] { $count } pats for the dog
    }
tally-asked = { $count ->
        [one] 1 question barked at
       *[other] { $count } questions barked at
    }
tally-stumbled = { $count ->
        [one] 1 toy trodden on
       *[other] { $count } toys trodden on
    }
tally-hid = { $count ->
        [one] 1 hiding place
       *[other] { $count } hiding places
    }
tally-sealed = { $count ->
        [one] 1 cheese sealed
       *[other] { $count } cheeses sealed
    }
tally-hit-with-kitty = { $count ->
        [one] 1 rat introduced to a kitty
       *[other] { $count } rats introduced to kitties
    }

## Feats. The name is a joke, so make your own. The form "how" must stay exact.

feat-shoe-found = Best Foot Forward
    .how = win Find That Shoe
feat-first-look = Beginner's Nose
    .how = find the shoe at your first look
feat-no-pets = Strictly Business
    .how = find the shoe without petting the dog
feat-tidy = While I'm Here
    .how = put four toys away, and find the shoe
feat-stumbler = Squeaky Clean
    .how = tread on toys three times, and still find the shoe
feat-no-storey = Another Storey
    .how = solve a case with three questions or more, and none about the storey
feat-only-smells = Follow Your Nose
    .how = solve a case with two questions or more, all about smells
feat-no-questions = No Further Questions
    .how = solve a case without asking anything
feat-all-no = Barking Up the Wrong Tree
    .how = solve a case after three answers or more, every one a no
feat-all-yes = Yes Dog
    .how = solve a case after three answers or more, every one a yes
feat-case-under-par = Smarter Than the Dog
    .how = beat par in a case
feat-away = House Call
    .how = find the shoe in a house that you chose or built
feat-hid-shoe = Partner in Crime
    .how = hide the shoe for a friend
feat-friends-shoe = Return to Sender
    .how = find a shoe that a friend hid
feat-cases = Sole Proprietor
    .how = solve the last of the Shoe Files
feat-escaped = Out Cold
    .how = win Sarah's Escape
feat-bolted = Do Not Disturb
    .how = win Sarah's Escape by shutting him in
feat-hunted-on-par = Clockwork
    .how = make par in hunted mode
feat-lured = Over Here
    .how = make a noise to draw him off, and escape
feat-faced-him = Bread Knife Diplomacy
    .how = drive him off with the knife, and escape
feat-furniture = Part of the Furniture
    .how = in the dark, hide in the very room that he searches, and escape
feat-never-hid = Nowhere to Hide
    .how = escape in the dark without hiding
feat-timer = Soft-Boiled
    .how = use the egg timer, and escape
feat-silent = Sock Feet
    .how = escape in the dark without one loud step
feat-dark-under-par = All Ears
    .how = beat par in the dark, without meeting him
feat-dawn = Morning Person
    .how = win the last hour of First Light
feat-cheese-won = Big Cheese
    .how = win Steal the Cheese
feat-unbitten = Not Even a Nibble
    .how = clear a whole town without being bitten
feat-no-kitties = Cat Person
    .how = clear a whole town without throwing a kitty
feat-no-plugs = Nose of Steel
    .how = clear a whole town without noseplugs
feat-double-swing = French Lesson
    .how = fell two rats with one swing of the baguette, and win
feat-double-spray = Fresh Breath
    .how = rout two rats with one puff of peppermint, and win
feat-last-gasp = By a Whisker
    .how = clear a town after falling to your last hit point
feat-hard = Extra Mature
    .how = win Steal the Cheese in hard mode
feat-campaign = Regime Change
    .how = win the campaign
feat-puzzle-on-par = No Holes in It
    .how = make par in a puzzle of five turns or more
feat-puzzle-lid = Put a Lid on It
    .how = solve a puzzle in which a rat bites your lid
feat-puzzles = Hail to the Chief
    .how = solve the last puzzle of the Cheese Squad
feat-daily = Creature of Habit
    .how = win a daily challenge
feat-daily-on-par = Catch of the Day
    .how = make par in a daily challenge
