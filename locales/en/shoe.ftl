### Find That Shoe! The voice is warm and dry: a fond narrator in an untidy family house.
### $dog, $room, $toy and $spot are the nouns at the end of this file, with their forms.

shoe-title = Find That Shoe
shoe-blurb = a cosy hunt, with a dog
shoe-mode-clues = clues
shoe-mode-classic = classic
shoe-mode-ask = ask
shoe-score = { $score ->
        [one] 1 second
       *[other] { $score } seconds
    }
shoe-progress = { $seconds ->
        [one] after 1 second
       *[other] after { $seconds } seconds
    }
shoe-option-dog = which dog lives in the house
shoe-option-clock = whether the clock counts actions, or real seconds too

shoe-intro = You're late, you have one shoe on, and { $dog } looks far too innocent. Find that shoe!
    .or1 = Keys, coat, left shoe. Right shoe? Somewhere in the house, { $dog } stops chewing. Find that shoe!
    .or2 = Time to go, and you're one shoe short. { $dog } was seen leaving the scene. Find that shoe!
    .brief = Find that shoe!
# Heard in a player's first round. $clues: whether this mode has clues.
shoe-intro-rules = Only what you do takes time, so listen at leisure. Petting the dog and putting toys in bins earn hearts, which take seconds off{ $clues ->
        [yes] , and every second heart brings a clue.
       *[no] .
    }

## Options. Each must work when typed back, so keep them in step with words/shoe.ftl.

shoe-choice-search = look for the shoe
shoe-choice-pet = pet { $dog }
shoe-choice-take = pick up { FORM($toy, "the") }
shoe-choice-bin = put { FORM($toy, "the") } in the bin
shoe-choice-bin-both = put both toys in the bin
# $exits: numbered, as "5 foyer, 6 garden".
shoe-exits = Exits: { $exits }.

## Arriving

shoe-here = { $room }.
# $rooms: those passed on the way. $stairs: up, down or none.
shoe-trip = You hop { $stairs ->
        [up] upstairs by way of
        [down] downstairs by way of
       *[none] through
    } { FORM($rooms, "the") }.
shoe-stairs = { $up ->
        [yes] Up the stairs: thud, pad, thud, pad.
       *[no] Down the stairs: pad, thud, pad, thud.
    }
    .or1 = { $up ->
        [yes] You climb the stairs.
       *[no] You clump downstairs.
    }
shoe-spots = You could look { $spots }.
shoe-searched-here = Already searched.
shoe-ruled-out = The clues rule it out.
shoe-toy-here = { FORM($toy, "a") } lies on the floor.
    .or1 = { FORM($toy, "a") } lies in wait.
    .or2 = There's { FORM($toy, "a") } underfoot.
    .brief = { FORM($toy, "a") } is here.
shoe-toy-warning = Pick it up, or you may step on it.
shoe-threat = Only { FORM($toy, "the") } on the floor, which could trip you.
shoe-no-threat = Nothing here could even trip you.
shoe-bin-here = There's a toy bin here.
    .brief = Toy bin here.
shoe-nearest-bin = The nearest bin is { FORM($room, "in") }.
shoe-dog-here = { $dog } is here, wagging from the shoulders back.
    .or1 = { $dog } trots in, ready to help.
    .or2 = { $dog } is here, upside down.
    .or3 = { $dog } got here first, and is acting natural.
    .or4 = A cold nose finds your hand. It's { $dog }.
    .or5 = { $dog } skids in and nearly stops in time.
    .or6 = { $dog } sits on your sock.
    .or7 = { $dog } is here, not making eye contact.
    .or8 = { $dog } greets you as if you'd been at sea.
    .or9 = Thump, thump, thump: { $dog }'s tail.
    .brief = { $dog } is here.
shoe-dog-content = { $dog } is here, glowing.

## Searching

# The "miss" form of a spot is what turns up there instead of the shoe.
shoe-missed = { $spot }: { FORM($spot, "miss") }
    .brief = Not { $spot }.
# The player named the spot, with any word of place, so this fits them all.
shoe-missed-named = In, on, under and behind: { FORM($spot, "miss") }
    .brief = Not there.
shoe-search-all = To do a whole room at once, say "search all".
# $left: places not yet searched in this room.
shoe-look-again = { $left ->
        [one] One place left. Look again?
       *[other] Look again?
    }
    .brief = Again?
shoe-room-done = No shoe in this room.
    .or1 = That's this room done.
    .or2 = This room is innocent.
    .brief = Room done.
shoe-found = { $spot }: your shoe! Only slightly damp.
    .or1 = { $spot }: the shoe! { $dog } is astonished, truly.
    .or2 = { $spot }: your shoe, with a biscuit in it for later!
    .brief = { $spot }: your shoe!
shoe-hands-first = You need both hands to tie it, so put the toys away first.
shoe-stumbled = Squeak! You step on { FORM($toy, "the") }: { $seconds } seconds lost.
    .or1 = Ow! { FORM($toy, "the") } finds your sock foot: { $seconds } seconds lost.
    .or2 = You do a short dance on { FORM($toy, "the") }: { $seconds } seconds lost.
    .brief = Stumble: { $seconds } seconds.
# $times is 2 or more.
shoe-stumbled-often = You trip over toys { $times ->
        [2] twice
       *[other] { $times } times
    }: { $seconds } seconds lost.
    .brief = Stumbles: { $seconds } seconds.

## The dog, toys and hearts

shoe-petted = You find the spot behind { $dog }'s ear. One back leg starts to pedal.
    .or1 = { $dog } melts into a puddle with paws.
    .or2 = { $dog } leans on you with { FORM($dog, "his") } whole soul.
    .or3 = You ask who's a good { FORM($dog, "boy") }. { $dog } has a theory.
    .or4 = { $dog } rolls over. The belly must be rubbed; those are the rules.
    .or5 = { $dog } sighs like a sofa and licks your wrist.
    .or6 = { $dog } offers a paw, then the other, then falls over.
    .or7 = You scratch { $dog }'s chin. All is forgiven, on both sides.
    .brief = { $dog } wags.
shoe-petted-again = { $dog } will take all you've got, but it's one heart a visit.
    .or1 = More? { $dog } approves. The next heart is in another room.
# $called: the other dog's name, which the player used.
shoe-other-name = { $called } is away today, but { $dog } answers to anything kind.
shoe-took = You pick up { FORM($toy, "the") }.
    .or1 = You pick up { FORM($toy, "the") }. It is moist.
    .or2 = You take { FORM($toy, "the") } by the driest part.
    .brief = Got { FORM($toy, "the") }.
shoe-binned = { FORM($toy, "the") } goes in the bin.
    .or1 = { FORM($toy, "the") } drops into the bin, for now.
    .or2 = You sink { FORM($toy, "the") } in the bin. Nothing but net.
    .brief = Binned.
shoe-binned-both = Both toys go in the bin.
# $new: hearts just earned, 1 or 2. $hearts: the total.
shoe-hearts = { $hearts ->
        [one] Your first heart!
       *[other] { $new ->
            [one] A heart! That's { $hearts }.
           *[other] Two hearts! That's { $hearts }.
        }
    }
    .brief = Hearts: { $hearts }.

## Clues. $present: whether the shoe's room has the feature.

shoe-clue-given = { $dog } can't keep a secret.
    .or1 = { $dog } cracks under the kindness.
    .or2 = { $dog } mimes a confession.
shoe-clue-upstairs = Clue: the shoe is { $present ->
        [yes] upstairs.
       *[no] on the ground floor.
    }
shoe-clue-water = Clue: the shoe's room has { $present ->
        [yes] running water.
       *[no] no running water.
    }
shoe-clue-daylight = Clue: the shoe's room gets { $present ->
        [yes] daylight.
       *[no] no daylight.
    }
shoe-clue-carpet = Clue: the shoe's room has { $present ->
        [yes] a carpet.
       *[no] no carpet.
    }
shoe-clue-tile = Clue: the shoe's room { $present ->
        [yes] is tiled.
       *[no] isn't tiled.
    }
shoe-clue-wood = Clue: the floor by the shoe { $present ->
        [yes] is wooden.
       *[no] isn't wooden.
    }
shoe-clue-stone = Clue: the floor by the shoe { $present ->
        [yes] is stone.
       *[no] isn't stone.
    }
shoe-clue-soap = Clue: the shoe's room { $present ->
        [yes] smells of soap.
       *[no] doesn't smell of soap.
    }
shoe-clue-food = Clue: the shoe's room { $present ->
        [yes] smells of food.
       *[no] doesn't smell of food.
    }
shoe-clue-flowers = Clue: the shoe's room { $present ->
        [yes] smells of flowers.
       *[no] doesn't smell of flowers.
    }
shoe-clue-cedar = Clue: the shoe's room { $present ->
        [yes] smells of cedar.
       *[no] doesn't smell of cedar.
    }
shoe-rooms-fit = { $count } rooms still fit.
shoe-rooms-possible = { $count ->
        [one] It must be { FORM($rooms, "in") }.
       *[other] That leaves { FORM($rooms, "the") }.
    }
shoe-next-clue = { $hearts ->
        [one] One more heart
       *[other] { $hearts } more hearts
    }, and { $dog } will give you a clue.
shoe-no-clues = In classic mode, { $dog } admits nothing.

## Endings

shoe-won = Congratulations! Two feet, two shoes, in { $seconds ->
        [one] 1 second.
       *[other] { $seconds } seconds.
    }
# $each: seconds off for a heart. $off: for all of them. $final: the time that counts.
shoe-won-hearts = { $hearts ->
        [one] 1 heart takes { $off } seconds off.
       *[other] { $hearts } hearts, at { $each } seconds each, take { $off } off.
    } Final time: { $final ->
        [one] 1 second.
       *[other] { $final } seconds.
    }
# $found: whether the player gave up with the shoe already found.
shoe-farewell = { $found ->
        [yes] What a pity, with the shoe in your grasp!
       *[no] What a pity!
    } { $dog } hid it { $spot }, { FORM($room, "in") }. Come back soon: { FORM($dog, "he") } has plans for the other one.

## Refusals

shoe-already-here = You're already { FORM($room, "in") }.
shoe-already-on-storey = You're already { $up ->
        [yes] upstairs.
       *[no] on the ground floor.
    }
shoe-no-way-back = You haven't been anywhere else yet.
shoe-no-compass = This house goes by rooms, not by compass.
shoe-already-found = You have the shoe. Only the toys are left.
shoe-room-searched = You've looked in all five places here. Try another room.
shoe-spot-searched = You've already looked { $spot }.
shoe-elsewhere = For that you need to be { FORM($room, "in") }.
shoe-go-there = Go there?
shoe-dog-away = { $dog }, your dog, is elsewhere, being suspiciously quiet. Try another room.
shoe-dog-present = { $dog } is right here.
shoe-no-toy = There's no toy here to pick up.
shoe-no-such-toy = There's no { $toy } here.
shoe-already-carrying = You already have { FORM($toy, "the") }.
shoe-hands-full = Two hands, two toys: you're full.
shoe-not-carrying = You aren't carrying { FORM($toy, "a") }.
shoe-hands-empty = Your hands are empty.
shoe-no-bin = Toys go only in bins, and there's none here.

## Questions

shoe-status = { $room }, { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }, { $hearts ->
        [0] no hearts.
        [one] 1 heart.
       *[other] { $hearts } hearts.
    }
shoe-carrying = You're carrying { FORM($toys, "a") }.
shoe-carrying-pair = You're carrying { FORM($toy, "two") }.
shoe-goal = { $found ->
        [yes] You've found the shoe. Put your toys in a bin, and you win.
       *[no] Find your shoe in as few seconds as you can, and finish with no toy in hand. A look takes 2 seconds, a move 3, and each heart takes 2 off.
    }
shoe-help = { $found ->
        [yes] Go to a room with a toy bin, and say "put the toys away".
       *[no] Say "search", or name any room to walk there. You can ask for "status", "clues", "rooms", "toys" or "map".
    }
shoe-hint = { $clues ->
        [yes] Hearts first, searching later: pet { $dog } whenever you meet, and the clues will narrow it down.
       *[no] Finish each room before you leave it, and pick up any toy before you search.
    }
# $here: whether that room is this one.
shoe-hint-nearest = { $here ->
        [yes] It could be in this very room.
       *[no] The nearest place it could be is { FORM($room, "the") }.
    }
# $label: one of the options.
shoe-hint-answer = I'd choose { $number }, { $label }. Do it?
shoe-rooms-done = { $count ->
        [0] You haven't finished searching any room yet.
       *[other] Every room is still to search, except { FORM($rooms, "the") }.
    }
shoe-rooms-open = Still to search: { $rooms }.
shoe-trail-searched = Searched: { $rooms }.
shoe-trail-open = Been in, and not finished: { $rooms }.
# The rooms that have what was asked about.
shoe-rooms-with = { FORM($rooms, "the") }.
shoe-been = You've been { FORM($room, "in") }, { $looks ->
        [0] but not searched there.
       *[other] and tried { $looks } of its 5 places.
    }
shoe-not-been = You haven't been { FORM($room, "in") } yet.
shoe-toy-in = { FORM($toy, "a") } { FORM($room, "in") }
# $toys: a list of the phrase above.
shoe-toys-seen = { $count ->
        [0] You know of no toys lying about.
       *[other] You've seen { $toys }.
    }
# $doors: how many moves away $room is. $next: the first room on the way.
shoe-way = { $doors ->
        [one] { FORM($room, "the") } is next door.
       *[other] { FORM($room, "the") } is { $doors } rooms away, through { FORM($next, "the") }.
    }
shoe-between = { $doors ->
        [one] { FORM($room, "the") } and { FORM($other, "the") } are next door to each other.
       *[other] { FORM($room, "the") } and { FORM($other, "the") } are { $doors } rooms apart.
    }
shoe-spot-promising = A shoe could fit { $spot }. Look there?
shoe-map-here = You're { FORM($room, "in") }.
shoe-map-downstairs = The foyer has the stairs, and leads to the garage, the covered entry and the living room. Off the living room are the powder room, kitchen, dining room and covered terrace. The garden joins the terrace to the entry.
shoe-map-upstairs = The hallway has the stairs, and leads to the guest suite, common bathroom, laundry room, linen closet and two bedrooms. Yours has a closet; the master bedroom has a closet and a bathroom.

shoe-term-heart = Petting the dog earns a heart, and so does a toy in a bin. Each takes 2 seconds off your time.
shoe-term-stumble = While a toy lies in the room, one action in four trips you, for 3 seconds. Picking it up is safe.
shoe-term-par = There's no par, only your own best time. The dog isn't counting.
shoe-about-bailey = Bailey is a golden, shaggy optimist. There's a bit of shoelace on his lip.
shoe-about-kahlua = Kahlua is coffee brown and clever. She has the calm of a dog with an alibi.
shoe-about-chew-toy = It was once a rubber hedgehog. It has been through a lot.
shoe-about-rope = Two knots, one soggy middle, and a long record of victories.
shoe-about-ball = A tennis ball, bald with love.
shoe-about-shoe = { $found ->
        [yes] A little chewed, but yours.
       *[no] It's like the one you're wearing, only missing. Say "search".
    }

## Replies to what players always try. The words for each are in words/shoe.ftl.

shoe-quip-call = You call. The dog considers it a suggestion, and prefers to meet you in rooms.
shoe-quip-throw = Fetch is how the shoe got lost. Toys go in bins.
shoe-quip-feed = The dog has eaten. Possibly laces.
shoe-quip-follow = You follow the dog, who is following you. It makes a small circle.
shoe-quip-hedgehog = The dog studies the ceiling, and would like to speak to a lawyer.
shoe-quip-trick = The dog knows that one, and is saving it for a special occasion.
    .or1 = The dog gives the idea some thought, and yawns.
shoe-quip-give = The dog would only hide it. Toys go in bins.
shoe-quip-timer = No need to time yourself. You're already late.
shoe-quip-ask = The dog declines to comment. Try petting.
shoe-quip-scold = You try to be stern. It's the ears. You can't.
shoe-quip-smell = Mostly, it smells of dog. Say "look" for the finer notes.
shoe-quip-listen = Somewhere, something is being chewed.
shoe-quip-open = No door here is ever shut. Name a room to go there, or say "search".
shoe-quip-wear = One shoe is already on. It's the other that's the trouble.
shoe-quip-sit = If you sit, the dog sits on you, and that's the day gone.

## What an action would do, for a player who asks first. The offer follows, if it is possible.

shoe-offer = Do it?
# $timed: whether moves are counted, and not the real clock. $seconds is 3 or more.
shoe-foresee-walk = { $timed ->
        [yes] { FORM($room, "the") } is { $seconds } seconds away.
       *[no] Walking to { FORM($room, "the") } costs only the time that you take.
    }
shoe-foresee-search = { $looks ->
        [one] A look takes
       *[other] The whole room takes up to
    } { $seconds } seconds.
shoe-foresee-look = A look { $spot } takes { $seconds } seconds.
shoe-foresee-in-vain = The clues say that it isn't in this room.
shoe-foresee-take = It takes no time, and it's one less thing to step on.
shoe-foresee-hearts = It takes no time, and earns { $count ->
        [one] a heart.
       *[other] { $count } hearts.
    }
shoe-foresee-stumble = You might step on { FORM($toy, "the") }, and lose { $seconds } seconds.
# About waiting.
shoe-foresee-idle = Nothing would happen. The shoe can outwait you.

## The status at a glance, beside a picture: a few words each, with no full stop.

shoe-glance-hearts = { $count ->
        [one] { $count } heart
       *[other] { $count } hearts
    }
shoe-glance-toys = { $count ->
        [one] { $count } toy
       *[other] { $count } toys
    } in hand

## The tutorial. Each lesson names the one command that it waits for.

shoe-clues-lesson-1 = The dog is here, and that comes first. Say "pet the dog", or the number 2.
shoe-clues-lesson-2 = Hearts take seconds off your time. Toys on the floor trip you up, so say "take the ball".
shoe-clues-lesson-3 = Toys belong in bins. To walk anywhere, name the room: say "terrace".
shoe-clues-lesson-4 = Now say "put the ball in the bin", or 4.
shoe-clues-lesson-5 = Every second heart brings a clue, and this one would send you upstairs. First, a practice look: a room has five hiding places. Say "search".
shoe-clues-lesson-6 = No shoe, just as the clue said. For real, follow the clues and search until it turns up. Questions are always free: say "status".

## The dogs: Bailey is male and Kahlua female. Give them whatever forms your sentences need.

shoe-dog-bailey = Bailey
    .he = he
    .his = his
    .boy = boy
shoe-dog-kahlua = Kahlua
    .he = she
    .his = her
    .boy = girl

## Toys

shoe-toy-chew-toy = chew toy
    .a = a chew toy
    .the = the chew toy
    .two = two chew toys
shoe-toy-rope = rope
    .a = a rope
    .the = the rope
    .two = two ropes
shoe-toy-ball = ball
    .a = a ball
    .the = the ball
    .two = two balls

## Rooms. A room's name must work when typed back; `.plan` is a shorter one, of at most 15 letters,
## for the floor plan. Clues rest on the descriptions, so each must keep what it says of the floor,
## and of running water, daylight and smell, and add no more. A spot is a phrase of place.

shoe-room-garage = garage
    .the = the garage
    .in = in the garage
shoe-about-garage = Cold stone floor, one bare bulb, and everything you ever meant to fix.
shoe-spot-car = under the car
    .miss = an oil stain shaped like Portugal.
shoe-spot-workbench = on the workbench
    .miss = nine screws, no two alike.
shoe-spot-paint-cans = behind the paint cans
    .miss = four shades of nearly white.
shoe-spot-bicycle = in the bicycle basket
    .miss = a spider, who was here first.
shoe-spot-lawnmower = behind the lawnmower
    .miss = most of last summer's lawn.

shoe-room-covered-entry = covered entry
    .the = the covered entry
    .in = in the covered entry
shoe-about-covered-entry = Daylight slants across the stone step, and it smells of flowers from the trellis.
shoe-spot-doormat = under the doormat
    .miss = the spare key, fooling nobody.
shoe-spot-flowerpot = in the flowerpot
    .miss = a geranium with nothing to hide.
shoe-spot-parcels = behind the parcels
    .miss = more parcels.
shoe-spot-swing = under the porch swing
    .miss = a snail, making better time than you.
shoe-spot-mailbox = in the mailbox
    .miss = a shoe catalogue. Cruel.

shoe-room-foyer = foyer
    .the = the foyer
    .in = in the foyer
shoe-about-foyer = Daylight from the fanlight, a creaky wooden floor, and stairs going up.
shoe-spot-shoe-rack = on the shoe rack
    .miss = of course not.
shoe-spot-umbrella-stand = in the umbrella stand
    .miss = two umbrellas and a very good stick.
shoe-spot-coats = behind the coats
    .miss = one mitten, also waiting for someone.
shoe-spot-clock = inside the grandfather clock
    .miss = a pendulum, tutting at you.
shoe-spot-bench = under the bench
    .miss = enough fur for a second dog.

shoe-room-powder-room = powder room
    .the = the powder room
    .in = in the powder room
shoe-about-powder-room = Tiny, tiled and windowless. Water drips, and it smells of the soap that's only for guests.
shoe-spot-basin = in the basin
    .miss = a seashell soap, never used.
shoe-spot-toilet = behind the toilet
    .miss = nothing, thank goodness.
shoe-spot-magazines = under the magazines
    .miss = a crossword, abandoned at three across.
shoe-spot-fern = behind the fern
    .miss = the discovery that it's plastic.
shoe-spot-paper-rolls = among the paper rolls
    .miss = confetti. Someone had a lovely time.

shoe-room-living-room = living room
    .the = the living room
    .in = in the living room
shoe-about-living-room = Daylight pours over the wooden floor, onto a sofa that the dog is not allowed on. It's still warm.
shoe-spot-sofa = under the sofa
    .miss = the remote! Wrong quest.
shoe-spot-armchair = behind the armchair
    .miss = three coins and an elderly pretzel.
shoe-spot-piano = inside the piano
    .miss = a biscuit, in B flat.
shoe-spot-television = behind the television
    .miss = cables, breeding.
shoe-spot-fireplace = in the fireplace
    .miss = soot, and one perfect paw print.

shoe-room-dining-room = dining room
    .the = the dining room
    .in = in the dining room
shoe-about-dining-room = A long table on a wooden floor, in polite daylight. It still smells of Sunday's food.
shoe-spot-table = under the table
    .miss = not one crumb. The dog is thorough.
shoe-spot-sideboard = in the sideboard
    .miss = the good plates, still waiting for royalty.
shoe-spot-chairs = among the chairs
    .miss = a sprout that even the dog refused.
shoe-spot-fruit-bowl = in the fruit bowl
    .miss = a banana. So close in shape.
shoe-spot-drinks-cart = on the drinks cart
    .miss = coffee liqueur. No relation.

shoe-room-kitchen = kitchen
    .the = the kitchen
    .in = in the kitchen
shoe-about-kitchen = Daylight on the tiles, water running in the sink, and a smell of food. The dog's head office.
shoe-spot-fridge = behind the fridge
    .miss = a magnet and a drawing of a horse, probably.
shoe-spot-oven = in the oven
    .miss = no shoe, and that's for the best.
shoe-spot-dishwasher = in the dishwasher
    .miss = plates, pre-licked.
shoe-spot-pantry = in the pantry
    .miss = eleven kinds of pasta.
shoe-spot-dog-bowl = under the dog bowl
    .miss = one kibble, kept for emergencies.

shoe-room-covered-terrace = covered terrace
    .the = the covered terrace
    .in = on the covered terrace
shoe-about-covered-terrace = Warm stone, striped daylight, and the smell of food from barbecues past.
shoe-spot-barbecue = inside the barbecue
    .miss = a sausage from another era.
shoe-spot-hammock = in the hammock
    .miss = a nap with your name on it. Be strong.
shoe-spot-deckchair = under the deckchair
    .miss = a novel, swollen with rain.
shoe-spot-cooler = in the cooler
    .miss = one warm lemonade.
shoe-spot-planter = behind the planter
    .miss = mint, planning an invasion.

shoe-room-garden = garden
    .the = the garden
    .in = in the garden
shoe-about-garden = Broad daylight, water splashing in the fountain, the smell of flowers. Wet grass soaks your sock.
shoe-spot-roses = among the roses
    .miss = thorns, mainly.
shoe-spot-doghouse = in the doghouse
    .miss = five socks and your old passport.
shoe-spot-wheelbarrow = under the wheelbarrow
    .miss = a toad, who asks you to put it back.
shoe-spot-fountain = in the fountain
    .miss = other people's wishes.
shoe-spot-hole = in the freshly dug hole
    .miss = just the hole. Fine work, though.

shoe-room-hallway = hallway
    .the = the hallway
    .in = in the hallway
shoe-about-hallway = A long, windowless stretch of wooden floor, with doors on every side. The dog's racetrack.
shoe-spot-runner = under the rug
    .miss = everything ever swept there.
shoe-spot-bookcase = behind the bookcase
    .miss = a dog training manual, chewed.
shoe-spot-radiator = behind the radiator
    .miss = one sock, done to a crisp.
shoe-spot-vacuum = behind the vacuum cleaner
    .miss = nothing. The dog would never dare.
shoe-spot-portrait = behind Grandma's portrait
    .miss = no safe, no shoe. Grandma disapproves.

shoe-room-master-bedroom = master bedroom
    .the = the master bedroom
    .in = in the master bedroom
shoe-about-master-bedroom = Deep carpet, soft daylight, and a huge bed with a dog-shaped dent.
shoe-spot-big-bed = under the big bed
    .miss = dust bunnies, a whole warren.
shoe-spot-pillows = among the pillows
    .miss = more pillows, all the way down.
shoe-spot-dresser = in the dresser
    .miss = birthday presents. You saw nothing.
shoe-spot-nightstand = behind the nightstand
    .miss = three pairs of lost glasses.
shoe-spot-curtains = behind the curtains
    .miss = nose prints, at dog height.

shoe-room-master-closet = master closet
    .the = the master closet
    .in = in the master closet
shoe-about-master-closet = A walk-in, carpeted and dark, that smells of cedar and special occasions.
shoe-spot-suits = behind the suits
    .miss = no magic kingdom, just wall.
shoe-spot-hatbox = in the hatbox
    .miss = a hat. Well, it was worth a try.
shoe-spot-suitcase = in the suitcase
    .miss = sand, from a happier week.
shoe-spot-boots = among the boots
    .miss = pairs, smug pairs.
shoe-spot-top-shelf = on the top shelf
    .miss = nothing. How would the dog get up there?

shoe-room-master-bathroom = master bathroom
    .the = the master bathroom
    .in = in the master bathroom
shoe-about-master-bathroom = Daylight through frosted glass, warm tiles, trickling water and a smell of expensive soap.
shoe-spot-bathtub = in the bathtub
    .miss = scratch marks from bath day.
shoe-spot-vanity = under the vanity
    .miss = forty tiny hotel shampoos.
shoe-spot-bathrobe = in the bathrobe pocket
    .miss = a cough sweet with fluff on.
shoe-spot-scales = under the scales
    .miss = nothing, and you don't step on.
shoe-spot-hamper = in the hamper
    .miss = you come up for air, shoeless.

shoe-room-your-bedroom = your bedroom
    .the = your bedroom
    .in = in your bedroom
shoe-about-your-bedroom = Daylight falls on what you're fairly sure is carpet. You have a system.
shoe-spot-your-bed = under your bed
    .miss = the monster, who hasn't seen it either.
shoe-spot-desk = behind the desk
    .miss = the homework. So the dog didn't eat it.
shoe-spot-beanbag = under the beanbag
    .miss = escaped beans.
shoe-spot-backpack = in your backpack
    .miss = a sandwich, evolving.
shoe-spot-guitar = in the guitar case
    .miss = a guitar, and some guilt.

shoe-room-your-closet = your closet
    .the = your closet
    .in = in your closet
shoe-about-your-closet = A dark, carpeted walk-in, or climb-in. Under it all, it smells of cedar.
shoe-spot-sweaters = under the sweaters
    .miss = the one with the reindeer. You cover it up.
shoe-spot-socks = in the sock pile
    .miss = twelve socks, all single.
shoe-spot-costumes = in the costume box
    .miss = a pirate boot. Tempting.
shoe-spot-board-games = behind the board games
    .miss = a tiny silver shoe. Not your size.
shoe-spot-skates = behind the skates
    .miss = nothing, but skates are now plan B.

shoe-room-guest-suite = guest suite
    .the = the guest suite
    .in = in the guest suite
shoe-about-guest-suite = Spotless carpet, prim daylight, and a smell of dried flowers. Nobody has ever relaxed here.
shoe-spot-guest-bed = under the guest bed
    .miss = Uncle's slipper. So he was right.
shoe-spot-wardrobe = in the wardrobe
    .miss = seven hangers, chiming.
shoe-spot-rocking-chair = behind the rocking chair
    .miss = nothing, but why is it rocking?
shoe-spot-exercise-bike = behind the exercise bike
    .miss = last January's good intentions.
shoe-spot-trunk = in the old trunk
    .miss = love letters, and worse, photographs.

shoe-room-common-bathroom = common bathroom
    .the = the common bathroom
    .in = in the common bathroom
shoe-about-common-bathroom = Damp tiles, no window, water gurgling in the pipes, and a smell of bubblegum soap.
shoe-spot-shower = in the shower
    .miss = six bottles, all nearly empty.
shoe-spot-bath-mat = under the bath mat
    .miss = a squelch.
shoe-spot-cabinet = in the cabinet
    .miss = plasters in every useless size.
shoe-spot-ducks = among the rubber ducks
    .miss = they close ranks and say nothing.
shoe-spot-step-stool = behind the step stool
    .miss = the cap of the toothpaste, at last.

shoe-room-laundry-room = laundry room
    .the = the laundry room
    .in = in the laundry room
shoe-about-laundry-room = Tiled, windowless and warm. Water sloshes, and the air smells of soap.
shoe-spot-washer = in the washing machine
    .miss = a very clean banknote.
shoe-spot-dryer = inside the dryer
    .miss = lint, in the colour of the dog.
shoe-spot-basket = in the laundry basket
    .miss = clean shirts, recently slept on.
shoe-spot-ironing-board = behind the ironing board
    .miss = it unfolds at you, shrieking.
shoe-spot-bucket = in the mop bucket
    .miss = a mop, doing its dog impression.

shoe-room-linen-closet = linen closet
    .the = the linen closet
    .in = in the linen closet
shoe-about-linen-closet = Dark and snug, with a wooden floor and a smell of cedar. There's just room for you.
shoe-spot-towels = between the towels
    .miss = a lavender bag, retired.
shoe-spot-sheets = under the sheets
    .miss = a fitted sheet, folded in anger.
shoe-spot-blankets = behind the blankets
    .miss = a moth, in mid-lunch.
shoe-spot-quilt = inside the quilt
    .miss = a bone, tucked in for the night.
shoe-spot-sewing-box = in the sewing box
    .miss = biscuits. For once, actual biscuits.

## More kinds of room, for other houses.

shoe-room-bedroom = bedroom
    .the = the bedroom
    .in = in the bedroom
shoe-about-bedroom = Carpet, daylight, and a bed that somebody has very nearly made.
shoe-spot-bunk = under the bunk
    .miss = a torch, still reading.
shoe-spot-pyjamas = in the pyjama drawer
    .miss = three tops, and no bottoms.
shoe-spot-poster = behind the poster
    .miss = the reason for the poster.
shoe-spot-windowsill = on the windowsill
    .miss = a ladybird, between appointments.
shoe-spot-teddies = among the teddies
    .miss = they saw everything, and won't talk.

shoe-room-nursery = nursery
    .the = the nursery
    .in = in the nursery
shoe-about-nursery = Soft carpet, softer daylight, and a smell of baby soap. You tiptoe out of habit.
shoe-spot-crib = under the crib
    .miss = eleven dummies, in hiding.
shoe-spot-changing-table = on the changing table
    .miss = nothing, and be glad.
shoe-spot-blocks = among the blocks
    .miss = they spell WOOF.
shoe-spot-pram = in the pram
    .miss = a bootee. It would fit your thumb.
shoe-spot-rocking-horse = behind the rocking horse
    .miss = going nowhere, like you.

shoe-room-playroom = playroom
    .the = the playroom
    .in = in the playroom
shoe-about-playroom = Daylight on a wooden floor, of which a little is showing.
shoe-spot-dollhouse = in the dollhouse
    .miss = a tiny person, with one shoe on.
shoe-spot-train-set = under the train set
    .miss = the 8.15, also running late.
shoe-spot-puppets = behind the puppets
    .miss = a crocodile, denying everything.
shoe-spot-fort = in the blanket fort
    .miss = you don't know the password.
shoe-spot-drum = on the drum
    .miss = a gift from someone who lives far away.

shoe-room-family-room = family room
    .the = the family room
    .in = in the family room
shoe-about-family-room = Flattened carpet, daylight round the blinds, and a smell of food. Popcorn, mostly.
shoe-spot-recliner = under the recliner
    .miss = popcorn from three sequels ago.
shoe-spot-speakers = behind the speakers
    .miss = a woofer. Not that one.
shoe-spot-jigsaw = on the jigsaw
    .miss = one piece missing. You know the feeling.
shoe-spot-fish-tank = behind the fish tank
    .miss = the only witness has forgotten.
shoe-spot-footstool = inside the footstool
    .miss = manuals for things long gone.

shoe-room-study = study
    .the = the study
    .in = in the study
shoe-about-study = Daylight, a wooden floor, and the hush of work being put off.
shoe-spot-filing-cabinet = in the filing cabinet
    .miss = nothing under S.
shoe-spot-printer = behind the printer
    .miss = it is out of cyan. It wants you to know.
shoe-spot-swivel-chair = under the swivel chair
    .miss = nothing, but you have one spin.
shoe-spot-wastebasket = in the wastebasket
    .miss = chapter one, nine times.
shoe-spot-bills = on the pile of bills
    .miss = the vet's, for a swallowed sock.

shoe-room-library = library
    .the = the library
    .in = in the library
shoe-about-library = Thick carpet, books where the windows should be, and a learned smell of dust.
shoe-spot-ladder = on the ladder
    .miss = a fine view of no shoe.
shoe-spot-encyclopedias = behind the encyclopedias
    .miss = everything else.
shoe-spot-atlas = under the atlas
    .miss = Italy. Right idea, too big.
shoe-spot-globe = inside the globe
    .miss = sherry. So the world is hollow.
shoe-spot-bust = behind the bust
    .miss = he has no feet, and no sympathy.

shoe-room-pantry = pantry
    .the = the pantry
    .in = in the pantry
shoe-about-pantry = Cool stone, no window, and a smell of food. The dog's idea of heaven.
shoe-spot-jars = behind the jars
    .miss = chutney, older than you.
shoe-spot-flour = in the flour
    .miss = the exact shape of a nose.
shoe-spot-potatoes = among the potatoes
    .miss = all those eyes, and they saw nothing.
shoe-spot-biscuit-tin = on the biscuit tin
    .miss = tooth marks. Inside, sewing things.
shoe-spot-onions = under the onions
    .miss = nothing. You aren't crying.

shoe-room-mudroom = mudroom
    .the = the mudroom
    .in = in the mudroom
shoe-about-mudroom = Daylight on the tiles, and paw prints going both ways.
shoe-spot-wellies = in the wellies
    .miss = something that moved.
shoe-spot-raincoats = behind the raincoats
    .miss = last Tuesday's rain.
shoe-spot-sledge = under the sledge
    .miss = high hopes, and rust.
shoe-spot-leashes = among the leashes
    .miss = now the dog thinks it's a walk.
shoe-spot-fuse-box = on the fuse box
    .miss = a candle, expecting the worst.

shoe-room-conservatory = conservatory
    .the = the conservatory
    .in = in the conservatory
shoe-about-conservatory = Daylight on all sides, warm tiles, dripping water and a smell of flowers.
shoe-spot-palm = behind the palm
    .miss = no beach.
shoe-spot-watering-can = in the watering can
    .miss = a frog, with a lease.
shoe-spot-wicker-chair = under the wicker chair
    .miss = the rest of the wicker chair.
shoe-spot-cacti = among the cacti
    .miss = regret.
shoe-spot-seed-trays = on the seed trays
    .miss = labels, coming up nicely.

shoe-room-workshop = workshop
    .the = the workshop
    .in = in the workshop
shoe-about-workshop = Daylight, a wooden floor, and the cedar smell of something half built.
shoe-spot-lathe = behind the lathe
    .miss = three legs of a stool. One day.
shoe-spot-sawdust = under the sawdust
    .miss = older sawdust.
shoe-spot-tool-chest = in the tool chest
    .miss = a shoehorn. Getting warmer?
shoe-spot-sawhorse = on the sawhorse
    .miss = no horseshoes, even.
shoe-spot-birdhouse = in the birdhouse
    .miss = no door. That explains the birds.

shoe-room-attic = attic
    .the = the attic
    .in = in the attic
shoe-about-attic = A wooden floor, no window, and a smell of dust. Everything here might come in useful.
shoe-spot-decorations = in the decorations
    .miss = lights, knotted by experts.
shoe-spot-rafters = on the rafters
    .miss = a bat, who keeps other hours.
shoe-spot-dust-sheet = under the dust sheet
    .miss = not a ghost. Probably.
shoe-spot-mannequin = behind the mannequin
    .miss = you apologise to it.
shoe-spot-records = behind the old records
    .miss = proof that your parents danced.

shoe-room-cellar = cellar
    .the = the cellar
    .in = in the cellar
shoe-about-cellar = Cold stone, no window, water ticking in the pipes, and a smell of dust.
shoe-spot-boiler = behind the boiler
    .miss = it clears its throat. You leave.
shoe-spot-wine-rack = under the wine rack
    .miss = a good year for spiders.
shoe-spot-coal = in the coal
    .miss = now your sock matches your shoe.
shoe-spot-deep-freeze = in the deep freeze
    .miss = something labelled, simply, 2011.
shoe-spot-barrel = on the barrel
    .miss = you are scraping it now.
