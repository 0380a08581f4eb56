# Steal the Cheese. The joke is a grand, solemn town with a silly problem: keep the silly names,
# and make puns of your own. Lines that give places are heard every turn, so keep them short and
# never vary them. A word that a line tells the player to type must be in words/cheese.ftl.
#
# Variables that recur:
#   $place   an offset from the player, such as "2 north, 3 east"
#   $square  "column 8, row 8"
#   $names   one or more rats' names, as a list; $count says how many
#   $item    one of the cheese-noun messages, in a sentence; or its id, in a selector
#   $lasting whether a raised lid stays up, as it does in every mode but classic

cheese-title = Steal the Cheese
cheese-blurb = outwit giant rats on a grid
cheese-mode-normal = normal
cheese-mode-easy = easy
cheese-mode-hard = hard
cheese-mode-classic = classic
cheese-mode-campaign = campaign
cheese-mode-district = district
cheese-score = { $score ->
    [one] { $score } turn
   *[other] { $score } turns
}
cheese-progress = on turn { $turn }
cheese-option-size = the width of the town, from 15 to 99 squares
# The letters are those of "keys" in words/cheese.ftl.
cheese-keys = Arrows or the number pad aim a move, and Enter makes it. G goes to the cheese, F flees, W waits. B bags, T throws, N is noseplugs, L the lid, A the baguette, P the peppermint. S scans, R is rats, C cheese, D danger, O odds, I inventory, H a hint.
# The marks are the same in every language. It is shown and never spoken.
cheese-legend = @ you, C cheese, ~ smell, R smart rat, r not-so-smart rat, # house, z ZipLocks, k kitties, n noseplugs, t trash can, b baguette, p peppermint

## Beginning and end

cheese-intro = Activists, up to no gouda, have left huge blocks of limburger all over town, and Overly Large Rats guard them. Seal every block in a Huge ZipLock before you become rat kibble.
    .brief = Seal every cheese. Mind the rats.
    .gentle = Activists, up to no gouda, have left huge blocks of limburger all over town, and Overly Large Rats guard them. Seal every block in a Huge ZipLock, and the rats will go home.
cheese-won = Zip! The last cheese is sealed. The rats pack their tiny suitcases, and everyone dares to breathe in. You win, and it feels grate!
    .brief = The last cheese is sealed. You win!
cheese-final-score = Your score: { $score }.
cheese-lost = You are rat kibble. The town will remember you whenever it smells limburger, which is always.
    .brief = You are rat kibble.
    .gentle = That is one nip too many. You go home for a bath, and the rats keep the cheese.
cheese-farewell = You leave town with a sleeve over your nose. The rats wave.

## Places. A player types a move just as cheese-place says it.

cheese-leg = { $count } { $direction }
# $first is north or south, $second east or west.
cheese-place = { $first }, { $second }
cheese-here = right here
cheese-detour = { $place }, { $steps } steps round houses
    .brief = { $place }, { $steps } steps
cheese-square = column { $column }, row { $row }
cheese-onto = { $place }, onto { $supply }

## Things. The nouns have no article: "You have no ZipLocks", "go to ZipLocks".

cheese-noun-cheese = cheese
cheese-noun-rats = rats
cheese-noun-far = as far as possible
cheese-noun-supplies = supplies
cheese-noun-houses = houses
cheese-noun-landmarks = landmarks
cheese-noun-row = row
cheese-noun-column = column
cheese-noun-bag = ZipLocks
cheese-noun-kitty = kitties
cheese-noun-plug = noseplugs
cheese-noun-lid = lid
cheese-noun-baguette = baguette
cheese-noun-mint = peppermint
# A rat's name, which is the same in every language.
cheese-noun-name = { $name }
cheese-rat = { $smart ->
    [yes] smart { $name }
   *[no] not-so-smart { $name }
}
    .brief = { $smart ->
        [yes] smart { $name }
       *[no] { $name }
    }
cheese-you = you
cheese-house = a house
cheese-block = a cheese
cheese-edge = the edge of town
cheese-street = empty street
cheese-trash-can = a trash can
cheese-amount-bag = { $count ->
    [one] { $count } ZipLock
   *[other] { $count } ZipLocks
}
cheese-amount-kitty = { $count ->
    [one] { $count } kitty
   *[other] { $count } kitties
}
cheese-amount-plug = { $count ->
    [one] { $count } pair of noseplugs
   *[other] { $count } pairs of noseplugs
}
# There is only ever one lid: $count is the bites that it can still take.
cheese-amount-lid = { $count ->
    [one] a lid good for { $count } bite
   *[other] a lid good for { $count } bites
}
cheese-amount-baguette = { $count ->
    [one] a baguette
   *[other] { $count } baguettes
}
cheese-amount-mint = { $count ->
    [one] a puff of peppermint
   *[other] { $count } puffs of peppermint
}

## Where things stand

# $cheese is how many are left.
cheese-town = You are at { $square }, in a town { $size } squares wide with { $cheese ->
    [one] { $cheese } cheese
   *[other] { $cheese } cheeses
}.
    .brief = { $square }.
cheese-see-rat = { $rat }: { $place }.
cheese-see-biter = { $rat }, beside you: { $place }.
cheese-see-fleeing = { $rat }: { $place }, fleeing for { $moves ->
    [one] { $moves } more move
   *[other] { $moves } more moves
}.
    .brief = { $rat }, fleeing: { $place }.
# The rats that a report does not place one by one. $distance is to the nearest of them.
# $more is whether others have just been placed.
cheese-see-far-rats = { $more ->
    [yes] { $count ->
        [one] Another is { $distance } squares off.
       *[other] { $count } more are at least { $distance } off.
    }
   *[no] { $count ->
        [one] A rat is { $distance } squares off.
       *[other] { $count } rats are at least { $distance } squares off.
    }
}
cheese-see-cheese = { $beside ->
    [yes] Cheese in reach: { $place }.
   *[no] Cheese: { $place }.
}
cheese-see-supply = { $supply }: { $place }.
# $from and $to are the places of opposite corners.
cheese-see-house = House: from { $from }, to { $to }.
cheese-prompt-move = Your move.
    .brief = Move.
# $options is a list such as "2 bag, 3 throw".
cheese-prompt-act = Action: { $options }.
    .brief = { $items }?
cheese-option = { $label } is { $number }
cheese-prompt-idle = Act, or move on.
    .brief = Move on.

## What is told unasked after a move. $place is an offset, or else cheese-toward.

# $way is a direction.
cheese-toward = { FORM($way, "to") }
    .brief = { $way }
cheese-news-biter = { $rat } is beside you, { $place }.
    .brief = { $rat } beside you.
cheese-news-reaching = { $rat } can reach you next turn: { $place }.
    .brief = { $rat } threatens: { $place }.
cheese-news-closing = { $rat } is closing in: { $place }.
    .brief = { $rat } nears: { $place }.
cheese-news-target = { $rat } is in kitty range, { $place }.
    .brief = { $rat } in range.
cheese-news-lurking = { $rat } lurks { $place }.
cheese-news-fleeing = { $rat } is fleeing, { $place }.
# $news is one of the three above.
cheese-news-more = { $news } { $count } more nearby.
# $distance is to the nearest of them.
cheese-news-coming = { $count ->
    [one] { $names } is coming, { $distance } squares off.
   *[other] { $names } are coming, { $distance } squares off.
}
cheese-news-in-reach = Cheese in reach.
cheese-news-cheese = Cheese, { $distance } squares off { $place }.
    .brief = Cheese { $distance } off, { $place }.

## Walking. $way is the direction that the player went in.

cheese-halt-arrived = You head { $way }.
    .brief = Arrived.
cheese-halt-smell = You head { $way }, stopping before the smell.
    .brief = Smell ahead.
cheese-halt-in-smell = You head { $way }, into the smell.
    .brief = In the smell.
cheese-halt-rat = You head { $way }. Rat alert!
    .brief = Rat alert!
cheese-halt-cheese = You head { $way }, and a fresh stink stops you.
    .brief = Stopped.
# $stopped: danger or new cheese ended the wait early.
cheese-lingered = You wait { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }{ $stopped ->
        [yes] , and think better of it.
       *[no] .
    }
cheese-fled = You run { $way }.
cheese-stepped = You move { $place }.
cheese-found = You pick up { $amount }.
    .brief = Got { $amount }.
cheese-no-room = You have no room for the { $item } here.

## The cheese

cheese-stunned = { $plugged ->
    [yes] Stunned, right through the lavender!
   *[no] Stunned by the Smell of Doom!
}
    .or1 = Stunned! Your eyebrows curl.
    .or2 = Stunned! You can hear the smell now.
    .or3 = Stunned! Your knees resign.
    .brief = Stunned!
cheese-withstood = You withstand the smell.
# The player asked for an action, and was stunned first.
cheese-fumbled = Too dizzy to act.
    .brief = Nothing used.
# $left is how many cheeses are left in town.
cheese-sealed = Sealed! The air clears a little. { $left } to go.
    .or1 = Sealed! A window opens somewhere. { $left } to go.
    .or2 = Sealed! That feels much feta. { $left } to go.
    .brief = Sealed! { $left } to go.
# $left is how many ZipLocks are left.
cheese-torn = Rip! The ZipLock tears. { $left } left.
    .or1 = Rip! The cheese fights back, and the ZipLock tears. { $left } left.
    .brief = Torn. { $left } left.
cheese-guards-left = Once you leave, { $names } will head for the next cheese.
cheese-bag-blew-in = Spare ZipLocks blow in: { $place }.
# $names is its guard.
cheese-appeared = New cheese: { $place }, guarded by { $names }. Those activists!
    .or1 = New cheese: { $place }, guarded by { $names }. How dairy!
    .brief = New cheese and { $names }: { $place }.

## Attacks and defences. $left is how many of the item remain.

cheese-plugged = Noseplugs in. Ah, lavender. { $left } left.
    .or1 = Noseplugs in. The world smells of grandmother. { $left } left.
    .brief = { $left ->
        [0] Plugged. That was the last pair.
       *[other] Plugged.
    }
cheese-shielded = Lid up. You look almost heroic.
    .or1 = Lid up, banana peel and all.
    .brief = Lid up.
cheese-kitty-hit = Boom! { $names } is gone.
    .or1 = Boom! { $names } is an ex-rat.
    .or2 = Boom! Nothing is left of { $names } but whiskers.
    .brief = { $names } is gone.
    .gentle = Poof! { $names } leaves town for good.
cheese-kitty-missed = Missed! { $names } ducks, and the kitty goes off in a huff.
    .or1 = Missed! { $names } is only singed.
    .or2 = Missed! The kitty ignores { $names }, as cats do.
    .brief = Missed { $names }.
    .gentle = Missed! The kitty ignores { $names }, as cats do.
cheese-kitties-left = { $left ->
    [0] No kitties left.
    [one] { $left } kitty left.
   *[other] { $left } kitties left.
}
cheese-swing-hit = Thwack! The baguette bats { $names } clean out of town.
    .brief = Thwack! No more { $names }.
cheese-swing-missed = { $count ->
    [one] { $names } ducks the baguette, and eats the crumbs.
   *[other] { $names } duck the baguette, and eat the crumbs.
}
    .brief = Missed { $names }.
cheese-sprayed = Peppermint! { $count ->
    [one] { $names } turns to flee, not-so-smart for good.
   *[other] { $names } turn to flee, not-so-smart for good.
}
    .brief = { $names } will flee.
# The player asked for an action before the rats moved. The reason follows.
cheese-spoiled = The rats have moved, so choose again.

## The rats

cheese-pounced = Ambush! { $names } was only playing dumb.
    .brief = { $names } is smart!
cheese-bitten = { $count ->
    [one] Owie! { $names } bites you.
   *[other] Owie! { $names } bite you.
} { $health ->
    [0] No hit points left.
    [one] { $health } hit point left.
   *[other] { $health } hit points left.
}
    .brief = Bitten! Health { $health }.
# $left is how many more bites the lid can take.
cheese-lid-bitten = { $count ->
    [one] Clang! { $names } bites the lid.
   *[other] Clang! { $names } bite the lid.
} { $left ->
    [0] It falls apart.
   *[other] It can take { $left } more.
}
    .brief = { $left ->
        [0] Lid broken.
       *[other] Lid bitten, { $left } left.
    }
cheese-bite-missed = { $count ->
    [one] { $names } snaps and misses.
   *[other] { $names } snap and miss.
}
    .brief = No bite from { $names }.

## Refusals, which cost nothing

cheese-refuse-over = This round is over. Say restart for another.
cheese-refuse-edge = That is outside town. You are at { $square }, and both run from 1 to { $size }.
cheese-refuse-occupied = { $obstacle } is there, { $place }. Say exits to hear what is clear.
cheese-refuse-far = That is { $distance } squares away, and a move is { $most } at most.
cheese-refuse-in-the-way = { $obstacle } is in the way, and going round takes more than { $most } steps.
cheese-refuse-hemmed-in = The way is blocked. Say exits to hear what is clear, or deal with the rats.
cheese-refuse-at-cheese = You are already next to the cheese. Say bag to seal it.
cheese-refuse-there = You are there already. Say wait to stay.
cheese-refuse-full = You have no room for the { $item } in town. Use something up first.
cheese-refuse-fetch = You have no { $item }. The nearest supply is { $place }.
cheese-refuse-none-left = You have no { $item }, and neither has the town. Say inventory to hear what is left.
cheese-refuse-classic = Classic mode has no { $item }. Try throw or shield.
cheese-refuse-lid-up = Your lid is already up. Try an attack, or move on.
cheese-refuse-bag = A ZipLock needs a cheese next to you. The nearest is { $place }.
cheese-refuse-range = { $names } is { $distance } squares away, and { $item ->
    [baguette] the baguette reaches
    [mint] peppermint carries
   *[kitty] a kitty flies
} only { $range }. Move closer, or wait.
cheese-no-supply = The town has no { $item } to pick up. Say inventory to hear what you have.
cheese-no-such-rat = { $names } is not in town. Say rats to hear who is.
# The player asked for the other one, or the one to the south, and there is none.
cheese-none-such = { $sort ->
        [rat] No rat fits that. Say rats to hear them all.
        [cheese] No cheese fits that. Say cheese to hear them all.
       *[supply] No supply fits that. Say supplies to hear them all.
    }
cheese-no-rats = There is not a rat in town. Go to the cheese!
# Follows a refusal that named a place.
cheese-offer-walk = Walk there?

## The numbered choices. Each must work when it is typed back.

cheese-choice-go = go to { $goal }
cheese-choice-move = move { $place }
cheese-choice-bag = bag
cheese-choice-throw = throw
cheese-choice-throw-at = throw at { $name }
cheese-choice-plug = plug
cheese-choice-shield = shield
cheese-choice-swing = swing
cheese-choice-spray = spray
cheese-choice-flee = flee
cheese-choice-wait = wait
cheese-choice-restock = restock
cheese-choice-scan = scan

## Answers. $cheese is how many are left.

cheese-status = { $health ->
    [one] { $health } hit point
   *[other] { $health } hit points
}, { $cheese ->
    [one] { $cheese } cheese
   *[other] { $cheese } cheeses
} to seal. Turn { $turn }, at { $square }.
cheese-lid-is-up = Your lid is up.
cheese-plugs-are-in = Your noseplugs are in.
cheese-inventory = You carry { $amounts }.
cheese-inventory-empty = You carry nothing but a faint smell. Say supplies to hear what lies about.
cheese-goal = Seal every cheese in town: stand next to one and say bag. { $cheese ->
    [one] There is { $cheese } left
   *[other] There are { $cheese } left
}, and the activists may bring more.
cheese-map = North is up, and you are at { $square }. To hear the map, say scan, houses, or a row or column with its number.
cheese-no-houses = There are no houses, only an open field.
cheese-scan-leaves-out = { $landmarks ->
        [yes] For more, scan rats, cheese, supplies, houses or landmarks.
       *[no] For more, scan rats, cheese, supplies or houses.
    }
# $clear is how many free squares lie that way before the $obstacle.
cheese-ahead = { $direction }: { $clear ->
    [0] { $obstacle }, right next to you
    [one] { $clear } clear square, then { $obstacle }
   *[other] { $clear } clear squares, then { $obstacle }
}.
# $legs is a list such as "3 north, 1 south or 2 east".
cheese-exits = In a straight line you can move up to { $legs }.
cheese-exits-all = All eight directions are clear for a full move of { $most }.
cheese-exits-none = You are boxed in. Fight your way out: say options to hear how.
# $things is a list of $count cheese-run phrases.
cheese-row = { $count ->
    [0] Row { $number } is empty.
   *[other] Row { $number }, by column: { $things }.
}
cheese-column = { $count ->
    [0] Column { $number } is empty.
   *[other] Column { $number }, by row: { $things }.
}
cheese-run = { $length ->
    [1] { $thing } at { $from }
   *[other] { $thing } from { $from } to { $to }
}
cheese-on-square = { $thing }: { $place }.
# What a move would lead to. $names are the rats that could bite there, if any.
cheese-preview = { $count ->
    [0] { $place }: safe.
   *[other] { $place }: { $names } could bite.
}
cheese-preview-smell = { $count ->
    [0] { $place }: in the smell.
   *[other] { $place }: { $names } could bite, in the smell.
}
cheese-preview-beside = { $count ->
    [0] { $place }: next to cheese, in the smell.
   *[other] { $place }: { $names } could bite, next to cheese, in the smell.
}
cheese-about-to-bite = { $names } will try to bite after your action.
cheese-threats = { $count ->
    [0] If you stay here for your next move, no rat can reach you.
   *[other] If you stay here for your next move, { $names } can reach you.
}
cheese-threat-smell = The smell reaches this square.
cheese-all-safe = Every move is safe.
# The best few follow, as cheese-preview lines. $staying is whether it is safe not to move.
cheese-safe-moves = { $staying ->
    [yes] Staying is safe.
   *[no] Staying is not safe.
} { $count ->
    [0] No move is safe, and this risks least.
    [one] There is one safe square.
   *[other] Of { $count } safe squares, these are nearest to cheese.
}
cheese-odds-rat = { $rat } bites { $bite } percent of the time, and falls to a kitty { $kitty } percent.
cheese-odds-baguette = The baguette hits each rat next to you { $chance } percent of the time.
cheese-odds-cheese = { $plugged ->
    [yes] With your noseplugs in, the smell stuns { $stun } percent of the time.
   *[no] The smell stuns { $stun } percent of the time.
} A ZipLock seals { $seal } percent.

## Examining

cheese-about-town = The town is { $size } squares each way. Columns count from the west, and rows from the north.
cheese-about-cheese = Limburger, the size of a sofa. End a move within 2 squares, and its Smell of Doom may stun you.
cheese-about-rats = Overly Large Rats move 2 squares, and deal the Bite of Owieness. Smart ones hunt you. Not-so-smart ones guard cheese, unless they are only pretending.
cheese-about-rat = { $smart ->
    [yes] This rat reads the financial pages, and can find you anywhere.
   *[no] This rat seems to be losing an argument with its tail. It attacks within 3 squares.
}
cheese-wits = { $smart ->
        [yes] { $name } is smart.
       *[no] { $name } seems not-so-smart, but some only pretend.
    }
cheese-about-bag = A Huge ZipLock seals a cheese next to you 7 times in 10, and otherwise tears. Say bag.
cheese-about-kitty = An Exploding Kitty flies 3 squares, even over a house. It gets a smart rat half the time, and a not-so-smart one 8 times in 10. It has eight more lives. Say throw.
cheese-about-plug = Noseplugs of Lavender cut the chance of a stun from 65 percent to 30, for your next move only. Say plug.
cheese-about-lid = The Trashcan Lid Shield cuts a smart rat's bite from 85 percent to 15, and falls apart after 3 bites. { $lasting ->
    [yes] Once raised, it stays up.
   *[no] It stays up for one turn.
} Say shield.
cheese-about-baguette = The Baguette of Justice is three weeks stale. It swings once, at every rat next to you, and hits each 3 times in 4, smart or not. Say swing.
cheese-about-mint = Peppermint Fog never fails. Every rat within 2 squares forgets to bite, and flees for two moves. It goes to their heads, too: a smart rat is never smart again. Say spray.

## Help and hints

cheese-help-move = Move up to { $most } squares, as in: 2 north, 1 east. Or say advance to walk to the cheese, restock, flee, or wait. Numbers move too: the distance, then a number pad key, so 28 is 2 north.
cheese-help-act = Use one thing, or just move on. { $extras ->
    [yes] The attacks are bag, throw and swing. The defences are plug, shield and spray.
   *[no] The attacks are bag and throw. The defences are plug and shield.
} Then any rat next to you bites.
cheese-help-ask = Asking is free: scan, rats, cheese, supplies, houses, danger, safe, odds, look north, or row 5.
cheese-nudge-rats = Think about the rats first. Say danger to hear who can reach you.
cheese-nudge-cheese = The cheese will not seal itself. Head for it.
cheese-nudge-kit = Your pockets feel light. Say inventory, then supplies.
cheese-nudge-time = There is no shame in standing still.
cheese-nudge-nose = Your nose deserves better than this.
cheese-nudge-upgrade = Any gift will do. Think about what went wrong last time.
cheese-hint-bag = The cheese is in reach of a ZipLock.
cheese-hint-throw = A rat is within { $range } squares, and a kitty is itching to go.
cheese-hint-plug = Your next move can end beside the cheese, so look after your nose now.
cheese-hint-shield = A raised lid stops most of a smart rat's bites.
cheese-hint-swing = The baguette hits harder than a kitty at close quarters.
cheese-hint-spray = Peppermint would send the nearest rats running, and dull their wits.
cheese-hint-dodge = End your move 4 or 5 squares from a smart rat. It will run into kitty range, and fall short of you.
cheese-hint-lure = Never fight in the smell. Step out of it, and let the rat come to you.
cheese-hint-duel = Stay 2 squares or more from where the King will land. Just after a leap, he cannot duck a kitty or guard his cheese.
cheese-hint-tongs = Your tongs reach 3 squares, and the smell only 2.
cheese-hint-tiptoe = A move of 2 squares makes no noise, so the guards will stay where they are.
cheese-hint-air = Step out of the smell, plug your nose, and dash back in.
cheese-hint-pick = Short of health, take something that protects you. Otherwise, make more of your kitties.
cheese-hint-fetch = You have run out of something that you need, and there is more in town.
cheese-hint-approach = Head for the nearest cheese.
cheese-hint-wait = You are well placed, so let this step pass.
# $command is one of the choices.
cheese-hint-answer = I would say: { $command }. Do it?

## Heard once, in a player's first round

cheese-teach-turn = You move up to 3 squares, the rats move, you use one item, and they bite. Say moves like 2 north, 1 east. Asking is free: "what is plug?"
cheese-teach-act = Use one item, or move on.
cheese-teach-stun = That costs your action.
cheese-teach-bag = Bag seals it.
cheese-teach-kitty = Throw launches an Exploding Kitty.
cheese-teach-plug = Plug guards your nose for one move.
cheese-teach-lid = { $lasting ->
    [yes] Shield blocks smart rats.
   *[no] Shield blocks smart rats for one turn.
}
cheese-teach-baguette = Swing spends your baguette.
cheese-teach-mint = Spray routs rats with peppermint, once.

## What an action would do, for a player who asks first. The offer follows, if it is possible.
## $left is how many of the item would remain. A cheese-preview line may follow.

cheese-offer = Do it?
cheese-foresee-bites = First, { $names } would try to bite.
# The first move follows.
cheese-foresee-walk = A walk stops for danger, and this one starts like so.
cheese-foresee-linger = The rats move each turn, and danger would end the wait.
cheese-foresee-pass = That ends the turn with nothing used.
cheese-foresee-bag = A ZipLock seals { $chance } percent of the time, and you would have { $left } left.
cheese-foresee-kitty = A kitty gets { $name } { $chance } percent of the time, and you would have { $left } left.
cheese-foresee-plug = Noseplugs cut your next move's chance of a stun to { $chance } percent, and you would have { $left } left.
cheese-foresee-lid = It takes your action, and cuts a smart rat's bite to { $chance } percent.
cheese-foresee-baguette = It spends your baguette, and hits each rat next to you { $chance } percent of the time.
cheese-foresee-mint = It spends your peppermint, and every rat within 2 squares flees.

## The glossary

cheese-noun-stun = stun
cheese-term-stun = Stunned by the smell, you lose that turn's action, and rats next to you still bite. You can move again at once.
cheese-noun-health = hit points
cheese-term-health = You start with 5 hit points, and each bite takes one. At none, you lose. Only the campaign gives any back.
cheese-noun-turn = turn
cheese-term-turn = In a turn you move, the rats move, you use one item, and rats next to you bite.
cheese-noun-par = par
cheese-term-par = This town has no par. Your score is the turns that you take, and fewer is better.
cheese-noun-activists = activists
cheese-term-activists = Nobody has seen them, or knows what they want. Now and then they leave another cheese.

## The status at a glance, beside a picture: a few words each, with no full stop.

cheese-glance-health = Health { $count }
cheese-glance-cheese = { $count ->
        [one] { $count } cheese
       *[other] { $count } cheeses
    } left
cheese-glance-turn = Turn { $count }

## The tutorial. Each lesson ends with the command that it waits for.

cheese-easy-lesson-1 = Every place is told as steps from you, and asking never costs a turn. Find out who is about. Say: rats.
cheese-easy-lesson-2 = Waldo guards that cheese, so try for the other. A turn starts with your move, of up to 3 squares. Say: 2 north, 1 east.
cheese-easy-lesson-3 = The rats have moved, and now you may use one item. A raised lid keeps smart rats off. Say: shield.
cheese-easy-lesson-4 = You need not count squares. A walk takes as many turns as it needs, and stops for danger. Say: go to cheese.
cheese-easy-lesson-5 = A rat within 3 squares is within reach of an Exploding Kitty. Say: throw.
cheese-easy-lesson-6 = Every option has a number, which is quicker. To walk on, say: 1.
cheese-easy-lesson-7 = One step more and the smell may stun you. Noseplugs cover your next move. Say: plug.
cheese-easy-lesson-8 = Now dash in. Say: go to cheese.
cheese-easy-lesson-9 = You are next to the cheese, and still on your feet. Say: bag.

## Replies to what players always try. They cost nothing.

cheese-quip-eat = You would sooner eat the trash can. So would the trash can.
    .or1 = One bite of that, and not even the rats would have you.
cheese-quip-smell = Old socks, low tide, and a hint of regret.
cheese-quip-listen = Claws on cobbles, and somewhere an activist giggling. Say scan to hear where everything is.
cheese-quip-talk = The rats do not negotiate. They have a very good lawyer.
cheese-quip-pet = The kitties purr, and tick. The rats would rather you did not.
cheese-quip-open = Every door in town is shut, with a wet towel along the bottom.
cheese-quip-climb = You are a sanitation officer, not a squirrel. Go round.
cheese-quip-punch = Bare hands, against that? Say throw to use a kitty.
cheese-quip-push = It is like pushing a warm sofa. Nothing moves, and now your hands smell.
cheese-quip-drop = You had better keep it. This town has enough litter.
cheese-quip-hide = They would smell you. Say flee to run, or shield to raise your lid.
cheese-quip-scream = You scream, which means breathing in afterwards. A mistake.
cheese-quip-dance = You dance a little. A rat holds up a card with a 4 on it.
cheese-quip-xyzzy = A hollow voice says: nacho cheese.
