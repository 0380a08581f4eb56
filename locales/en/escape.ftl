# Sarah's Escape. The player is Sarah, and "you" is a woman. The man has no name.
# The prose is short and tense, and never graphic. A .gentle wording makes him an intruder to be
# avoided rather than a killer. Where a message says what to type, those words must be in words/escape.ftl.

escape-title = Sarah's Escape
escape-blurb = gather six things and slip out of the house
escape-mode-classic = classic
escape-mode-hunted = hunted
escape-mode-dark = dark
escape-score = { $score ->
        [one] { $score } move
       *[other] { $score } moves
    }
escape-progress = { $moves ->
        [one] after 1 move
       *[other] after { $moves } moves
    }

## The opening

escape-content-note = Content note: a man threatens a woman in her home. Nothing is graphic, and saying "gentle on" softens it.
    .gentle = Content note: there is an intruder in this story. Nobody is hurt.
escape-opening = You are Sarah. It is midnight and snowing, and a man who means to kill you is hiding in your basement. Gather six things, and get out by the front door.
    .brief = He is in the basement. Gather six things, and get out.
    .gentle = You are Sarah. It is midnight and snowing, and a stranger is hiding in your basement. Gather six things, and slip out by the front door.
escape-opening-hunted = Tonight nothing is where you left it, and he is coming up.
    .brief = Listen for him.
escape-opening-tactics = Stay out of his room, hide before he enters yours, or make a noise to draw him off.

## Rooms. The forms: .the and .in; .spot, where an item is taken from; .cover, where Sarah hides.
## Give a .plan if the name is too long for the floor plan: 8 letters for the foyer, 10 for the closet
## and basement, 13 for the kitchen and dining room, 18 for the others.

escape-noun-family-room = family room
    .the = the family room
    .in = in the family room
    .spot = from the sofa
    .cover = behind the sofa
escape-noun-master-bedroom = master bedroom
    .the = the master bedroom
    .in = in the master bedroom
    .spot = from the bed
    .cover = under the bed
escape-noun-closet = closet
    .the = the closet
    .in = in the closet
    .spot = from among the clothes
    .cover = behind the clothes
escape-noun-foyer = foyer
    .the = the foyer
    .in = in the foyer
    .spot = from beside the door
    .cover = behind the curtain
escape-noun-kitchen = kitchen
    .the = the kitchen
    .in = in the kitchen
    .spot = from the counter
    .cover = behind the counter
escape-noun-dining-room = dining room
    .the = the dining room
    .in = in the dining room
    .spot = from the table
    .cover = under the table
escape-noun-study = study
    .the = the study
    .in = in the study
    .spot = from beside the desk
    .cover = under the desk
escape-noun-basement = basement
    .the = the basement
    .in = in the basement
    .cover = behind the furnace

escape-describe-family-room = The television is dark. The sofa is still warm where you sat.
escape-describe-master-bedroom = Your bed is turned down for the night. The alarm clock has never ticked so loudly.
escape-describe-closet = Clothes brush your face in the dark. Somewhere among them is your old music box.
escape-describe-foyer = Cold creeps under the front door, stirring the long curtain and the sleigh bells on the handle.
escape-describe-kitchen = Icy tile. On the counter, beside the egg timer, is a wet ring that you did not leave.
    .gentle = Cool tile. The egg timer sits on the counter, where you left it after supper.
escape-describe-dining-room = Snow light falls on the radio and the long table. One chair has been pulled out.
    .gentle = Snow light falls on the radio and the long table.
escape-describe-study = The printer blinks on your desk. The basement door stands open an inch.
escape-describe-basement = The furnace mutters. Behind the dryer is a flattened blanket. He has been here for days.
    .gentle = The furnace mutters beside the dryer. It is only a basement, and a dead end.

## Arriving

escape-heading = { $room }.
# $via is the list of rooms walked through.
escape-heading-via = { $room }, by way of { FORM($via, "the") }.
    .brief = { $room }.
escape-passed = You passed { FORM($item, "the") } { FORM($room, "in") }.
escape-item-here = You can take { FORM($item, "the") } { FORM($room, "spot") }.
    .brief = { $item } here.
escape-no-item = Nothing you need is here.
escape-carrying = Carrying { $items }.
escape-carrying-all = Carrying all six.
escape-carrying-nothing = Carrying nothing yet.
# $exits is a list of the next two messages, $count long.
escape-exits = { $count ->
        [one] One exit: { $exits }.
       *[other] Exits: { $exits }.
    }
escape-exit = { $direction } to { FORM($room, "the") }
escape-exit-out = out by the front door
# These two are heard on coming back to the family room.
escape-to-search = To search: { $directions }.
escape-door-is-west = The way out is west.
# Only one room is left. $direction is the first step toward it.
escape-last-to-search = To search: { $room }, { $direction }.

## The six things. The forms: .the; .why, with the reason that she needs it; .riddle, for a hint.

escape-noun-charger = charger
    .the = your charger
    .why = your charger to keep the phone alive
    .riddle = something to feed a dying battery
escape-noun-phone = phone
    .the = your phone
    .why = your phone to call for help
    .riddle = some way to call for help
escape-noun-coat = coat
    .the = your coat
    .why = your coat against the cold
    .riddle = something warm
escape-noun-shoes = shoes
    .the = your shoes
    .why = your shoes to run on ice
    .riddle = something between your feet and the ice
escape-noun-knife = knife
    .the = the knife
    .why = the knife in case he follows
    .riddle = something to protect yourself with
escape-noun-umbrella = umbrella
    .the = your umbrella
    .why = your umbrella to see through the snow
    .riddle = something to keep the snow off

escape-take-charger = Charger, into your pocket. That battery never lasts, and tonight it has to.
    .brief = Charger taken.
escape-take-phone = Phone. Three percent. You will call from the street, where he cannot hear.
    .brief = Phone taken.
escape-take-coat = Coat on. Without it, the cold would finish the job for him.
    .brief = Coat on.
    .gentle = Coat on. It is bitter out there, and now you will be warm.
escape-take-shoes = Shoes on, laces double knotted. Barefoot, you would not reach the gate.
    .brief = Shoes on.
escape-take-knife = Knife. It shakes in your hand, and then it stops shaking.
    .brief = Knife taken.
    .gentle = Knife, just in case. You feel braver already.
escape-take-umbrella = Umbrella. The snow is coming sideways, and you must see the road.
    .brief = Umbrella taken.
escape-items-left = { $count } to go.
# $here: she is in the foyer.
escape-ready = You have all six. { $here ->
        [yes] Now go out.
       *[no] Get to the foyer, and go out.
    }

## Classic: the warning in the study. $ready: she has all six.

escape-below = { $ready ->
        [yes] He is breathing at the foot of the basement stairs, to the east. With all six, you could face him.
       *[no] Someone is breathing in the basement, to the east. Do not go down unprepared.
    }
    .brief = He is in the basement, east.
    .gentle = { $ready ->
        [yes] The stranger is in the basement, to the east. With all six, you could shut him in.
       *[no] The stranger is in the basement, to the east. Do not go down without all six things.
    }
escape-ask-basement = { $ready ->
        [yes] He is down there, and you are ready for him. Go down?
       *[no] He is down there, and without all six things you will lose. Go down anyway?
    }
escape-listen = Wind. Snow against the glass. And from the basement, beyond the study, one slow creak.

## Hunted: heard after every move, so keep these short and alike.
## He is in $room, which lies in $direction from her, and enters $next after $moves more of her moves.

escape-him-far = He is { FORM($room, "in") }, and enters { FORM($next, "the") } { $moves ->
        [one] next move
       *[other] in { $moves } moves
    }.
    .brief = Him: { $room }, { $next } in { $moves }.
# He is next door, and going elsewhere.
escape-him-near = He is just { $direction }, { FORM($room, "in") }, and enters { FORM($next, "the") } { $moves ->
        [one] next move
       *[other] in { $moves } moves
    }.
    .brief = Him: { $direction }, { $room }, { $next } in { $moves }.
# $moves is 2 or more.
escape-him-coming = He is just { $direction }, { FORM($room, "in") }, and comes here in { $moves } moves.
    .brief = Him: { $direction }, { $room }, here in { $moves }.
escape-him-entering = Hide or run! He comes in { FORM($direction, "from") } next move.
    .brief = Hide or run! He comes { FORM($direction, "from") }.
escape-him-entering-hidden = Stay hidden. He comes in { FORM($direction, "from") } next move.
    .brief = Stay hidden. He comes { FORM($direction, "from") }.
escape-him-here = He is here, and leaves for { FORM($next, "the") } { $moves ->
        [one] next move
       *[other] in { $moves } moves
    }.
    .brief = Him: here, { $next } in { $moves }.

## Hunted: hiding, waiting, noises and the knife

escape-upstairs = The basement stairs groan.
    .gentle = Footsteps climb the basement stairs.
escape-hide = You hide { FORM($room, "cover") }.
    .brief = Hidden.
escape-hidden = You are hidden { FORM($room, "cover") }.
escape-wait-it-out = To skip ahead, say "wait until he passes".
escape-wait = You stand still, in the open.
escape-wait-hidden = You stay hidden.
    .or1 = You keep hidden, and count your heartbeats.
    .or2 = Still hidden. Your knees ache.
# She is hiding, and he is in the room.
escape-wait-pinned = His boots stop an arm's length away.
    .or1 = He says your name, quite softly.
    .or2 = You can smell the damp on his sleeves.
    .or3 = He is humming.
    .or4 = A floorboard sinks beside your hand.
    .or5 = He holds his breath to listen. So do you.
    .gentle = You keep still. He has no idea.
# $stopped: he is about to come in, and she is in the open.
escape-lingered = You wait { $moves ->
        [one] one move
       *[other] { $moves } moves
    }{ $stopped ->
        [yes] , and dare not wait longer.
       *[no] .
    }
escape-ask-hide = He is about to come in, and would see you. Hide first?
escape-nobody-near = No need to wait: he is not near.
# Follows escape-elsewhere.
escape-ask-noise = Make a noise here instead?
escape-leave-cover = You leave your hiding place.
escape-noise-family-room = You switch on the television. A studio audience roars.
escape-noise-master-bedroom = You set off the alarm clock.
escape-noise-closet = You wind the music box. It picks out a lullaby.
escape-noise-foyer = You swipe the sleigh bells, and leave them swinging.
escape-noise-kitchen = You twist the egg timer until it rings.
escape-noise-dining-room = You turn up the radio. More snow is forecast.
escape-noise-study = You start the printer. For once, it works.
escape-noise-basement = You start the dryer. It thumps like a drum.
escape-lured = That will bring him, and keep him here a while. Get clear.
escape-driven-off = Face to face! You slash the air with the knife, and he stumbles out of the room. That will not work twice.
    .brief = The knife drives him off, just this once.
    .gentle = He sees you! You hold up the knife, and he backs out of the room. That will not work twice.
escape-knife-ready = The knife will drive him off once.
escape-knife-spent = He is ready for the knife now.
# A walk by name has stopped at the door of $room.
escape-ask-risk = You would meet him { FORM($room, "in") }. Go on anyway?

## Endings

escape-won-door = The door opens on a wall of white. Coat tight, umbrella low, you run, and your shoes hold on the ice. At the all-night gas station you plug in the phone, and a calm voice says that help is coming. Only then do you let go of the knife. You escaped!
    .brief = You run into the snow, and call for help. You escaped!
escape-won-basement = He rises from behind the furnace. You snap the umbrella open in his face, hold him off with the knife, and take the stairs three at a time. The bolt slams home. You plug in the phone and call, and wait on the porch, warm in your coat, for the blue lights. You won!
    .brief = You hold him off, bolt the door and call for help. You won!
    .gentle = You snap the umbrella open, and the stranger sits down in surprise. You run upstairs, bolt the door, plug in the phone and call. Help is there in minutes. You won!
escape-lost-basement = The third stair creaks. Below you, the breathing stops. Then the light goes out. You went down without all six things, and you lost.
    .brief = He was waiting. You lost.
    .gentle = The stranger sees you on the stairs, and your chance to slip away is gone. You needed all six things. You lost this round.
# $knife: the knife has already saved her once.
escape-lost-hunted = He finds you { FORM($room, "in") }, in the open. { $knife ->
        [yes] This time he is ready for the knife.
       *[no] You have nothing to hold him off with.
    } The snow goes on falling. You lost.
    .brief = He finds you { FORM($room, "in") }. You lost.
    .gentle = He spots you { FORM($room, "in") }, and your chance to slip away is gone. You lost this round.
# Par is the fewest moves that win without meeting him. Both numbers are always above 5.
escape-over-par = { $moves } moves, against a par of { $par }.
escape-on-par = { $moves } moves: exactly par. Not one step wasted.
escape-under-par = { $moves } moves, beating the par of { $par }. That took nerve.
escape-farewell = The snow goes on falling. Sarah will be here when you come back.

## Refusals. The exits are read after the first three.

escape-no-exit = No way { $direction }.
escape-already-there = You are already { FORM($room, "in") }.
escape-no-way-back = You have not left this room yet.
escape-ask-foyer = The front door is in the foyer. Go there?
# Follows escape-item-elsewhere.
escape-go-there = Go there?
escape-unprepared = Not yet. The cold through the door stops your hand. You still need { FORM($items, "why") }.
    .brief = Not yet. You still need { FORM($items, "the") }.
escape-nothing-to-take = Nothing you need is here. Try another room.
escape-item-elsewhere = Not here. You left { FORM($item, "the") } { FORM($room, "in") }.
escape-item-lost = You have not found { FORM($item, "the") } yet. Try another room.
escape-already-carried = You already have { FORM($item, "the") }. Say inventory to hear what is missing.
escape-not-needed = That would only slow you down. Say goal to hear what you need.
escape-pinned = He is in the room, and would see you move. Wait until he leaves.
escape-not-hunted = No need: he stays in the basement. Keep quiet, and keep moving.
escape-over = This round is over. Say restart for another.

## Numbered options. Each must work when it is typed back.

escape-choice-take = take { $item }
escape-choice-take-any = take
escape-choice-out = go out
escape-choice-hide = hide
escape-choice-noise = noise
escape-choice-wait = wait

## Questions

escape-missing = Still needed: { $items }.
escape-status = You are { FORM($room, "in") }, with { $count } of the { $all } things after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
# She listened one way, or to one room. If he is there, more follows.
escape-listen-there = { $him ->
        [yes] Yes, that is him.
       *[no] Nothing stirs there.
    }
escape-distance = He is { $rooms ->
        [one] next door
       *[other] { $rooms } rooms away
    }, { FORM($room, "in") }.
escape-in-the-open = You are in the open{ $hunted ->
        [yes] . Say hide to change that.
       *[no] , but he stays in the basement.
    }
escape-noun-par = par
escape-term-par = Par is { $par } moves: the fewest that win tonight without meeting him.
escape-noun-move = move
escape-term-move = A move is one room walked, or one hide, noise or wait. Taking and asking are free.
escape-goal = Find { FORM($items, "the") }. Then go out of the front door, in the foyer, in as few moves as you can.
escape-map = You are { FORM($room, "in") }. The family room is the middle of the house. North of it is the master bedroom, then the closet to the east. East is the kitchen, then the dining room to the north. South is the study, then the basement to the east. West is the foyer, with the front door.
escape-help-take = Say take to pick up { FORM($item, "the") }, which costs no move. To walk on, say a direction or a room's name.
escape-help-walk = To walk, say a direction or a room's name. Inventory tells what you still need, and map tells the way.
escape-help-hunted = He walks one room for every two of your moves. Hide always works, and wait keeps you hidden. Noise brings him to this room and holds him there. Listen repeats where he is, for free.
escape-help-danger = He is about to come in. Say hide, which always works, or leave by another door.
# A hint is a nudge the first time, and $firm the second. The third is the answer.
escape-hint-item = { $firm ->
        [yes] Look for { FORM($item, "the") } { FORM($room, "in") }.
       *[no] Think of { FORM($item, "riddle") }.
    }
escape-hint-here = One of the six is within reach.
escape-hint-leave = { $firm ->
        [yes] The front door is in the foyer, west of the family room.
       *[no] You have everything. Now go.
    }
escape-hint-hide = { $firm ->
        [yes] Keep out of sight, and let him go by.
       *[no] Sometimes the quickest way is not to be seen.
    }
escape-hint-noise = { $firm ->
        [yes] A noise here would draw him out of your way.
       *[no] He listens as hard as you do. Use that.
    }
# $command is an option's label.
escape-hint-answer = I would say: { $command }. Do it?

## Examining

escape-that-way = { FORM($direction, "to") } is { FORM($room, "the") }.
escape-way-to = { $moves ->
        [one] { FORM($room, "the") } is just { $direction } of here.
       *[other] { FORM($room, "the") } is { $moves } moves away. Start by going { $direction }.
    }
escape-elsewhere = That is { FORM($room, "in") }.
escape-examine-other = Nothing there will help you tonight.
escape-examine-charger = Frayed, taped, and the only one in the house that works.
escape-examine-phone = Three percent, and falling. It will not last a call without the charger.
escape-examine-coat = Wool, down to the knees. You always said it was too warm.
escape-examine-shoes = Your running shoes. You never meant it so literally.
escape-examine-knife = The big one, for bread. You hope that showing it will be enough.
escape-examine-umbrella = Big, black and stubborn. It opens with a bang.

escape-noun-back = back
escape-noun-out = front door
escape-examine-out = It opens from inside. Beyond it is a mile of snow, and then people.
escape-noun-him = the man
escape-examine-him = You have never seen his face. Heavy boots, slow steps, and no hurry at all.
    .gentle = A stranger in heavy boots. He is much slower than you.
escape-noun-sarah = Sarah
escape-examine-sarah = Frightened, wide awake, and quicker than he is.
escape-noun-door = door
escape-examine-door = You oiled every hinge last spring. Only the basement door has a bolt, and it is stiff: you would need him off balance first.
escape-noun-snow = snow
escape-examine-snow = Snow streams past the frozen windows. His tracks filled in long ago.
escape-noun-sofa = sofa
escape-examine-sofa = Deep and sagging, with a gap behind it just your size.
escape-noun-television = television
escape-examine-television = You turned it off to listen. It comes on loud.
escape-noun-bed = bed
escape-examine-bed = You used to be afraid of what was under it. Now that is the best spot in the room.
escape-noun-clock = alarm clock
escape-examine-clock = Just past midnight. Its alarm could wake the street.
escape-noun-clothes = clothes
escape-examine-clothes = Summer dresses, mostly. No use outside, but thick enough to stand behind.
escape-noun-music-box = music box
escape-examine-music-box = Your grandmother's. Once it starts, it plays to the end.
escape-noun-curtain = curtain
escape-examine-curtain = Heavy velvet, to the floor. It would cover even your feet.
escape-noun-bells = sleigh bells
escape-examine-bells = Left from the holidays. They ring at a touch.
escape-noun-counter = counter
escape-examine-counter = Waist high. Crouch behind it, and the doorways cannot see you.
escape-noun-timer = egg timer
escape-examine-timer = Shaped like a hen, and louder than one.
escape-noun-table = table
escape-examine-table = Six chairs, and a cloth that hangs to the floor.
escape-noun-radio = radio
escape-examine-radio = Tuned to the weather. You know what it would say.
escape-noun-desk = desk
escape-examine-desk = Unpaid bills on top, and room to curl up underneath.
escape-noun-printer = printer
escape-examine-printer = It cannot print one page without telling the whole house.
escape-noun-furnace = furnace
escape-examine-furnace = Old and warm, with deep shadow behind it.
escape-noun-ring = wet ring
escape-examine-ring = Someone set a glass down here, and not long ago.
    .gentle = Only water. It will dry.
escape-noun-chair = chair
escape-examine-chair = It faces the kitchen door. You always push them in.
    .gentle = One of six. They all wobble.
escape-noun-blanket = blanket
escape-examine-blanket = Yours. You have been looking for it since Tuesday.
escape-noun-dryer = dryer
escape-examine-dryer = It thumps when it runs. So that is where the socks went.

## Free replies to what players try

escape-quip-call = Not in here, where he would hear every word. Get all six things, get safe, then call.
escape-quip-use = Carrying it is enough. When the moment comes, you will know what to do.
escape-quip-drop = You will need everything you have. Keep it.
escape-quip-leave = What you leave stays where it is. To move on, say a direction or a room.
escape-quip-attack = He is bigger than you. Your best weapon is being somewhere else.
escape-quip-scream = The nearest neighbor is a mile off. He is not.
    .gentle = The nearest neighbor is a mile off. Save your breath for the walk.
escape-quip-talk = He did not come here to talk.
    .gentle = Let the police do the talking.
escape-quip-lock = No lock in this house would hold for long. Keep moving.
escape-quip-open = No time to rummage. What you need is in plain sight.
escape-quip-window = The windows are frozen shut. It has to be the front door.
escape-quip-light = You know this house in the dark. He does not. Leave the lights alone.
escape-quip-smell = Cold air, wet wool, and a cigarette. You do not smoke.
escape-quip-eat = Your stomach is a fist. Later.
escape-quip-sleep = You may never have been less sleepy.
escape-quip-cry = You allow yourself one breath. Then another. Now move.
escape-quip-xyzzy = A hollow voice whispers: use the front door.

## What an action would do, for a player who asks first. The offer follows, if it is possible.

escape-offer = Do it?
escape-foresee-walk = It is safe: { $moves ->
        [one] one move
       *[other] { $moves } moves
    }, to { FORM($room, "the") }.
# $moves is 2 or more.
escape-foresee-wary-walk = { FORM($room, "the") } is { $moves } moves away. You would stop short of any room where he is.
escape-foresee-basement = { $ready ->
        [yes] He is in the basement, but with all six you would beat him.
       *[no] He is in the basement. Without all six things, you would lose.
    }
# $knife: the knife can still save her.
escape-foresee-meeting = You would meet him { FORM($room, "in") }, { $knife ->
        [yes] and the knife would save you only this once.
       *[no] and lose.
    }
escape-foresee-take = Taking it is safe, and costs no move.
escape-foresee-out = You have everything. One more move, and you are free.
escape-foresee-hide = Hiding { FORM($room, "cover") } always works, and costs one move.
escape-foresee-noise = It costs one move, in the open, and would bring him to this room.
escape-foresee-wait = It costs one move, and he would not find you yet.
escape-foresee-linger = He walks on while you wait. You would stop before he could find you.
# About waiting, in classic.
escape-foresee-idle = Nothing would change. He stays in the basement.

## The status at a glance, beside a picture: a few words each, with no full stop.

escape-glance-things = { $count } of { $all } things
escape-glance-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
escape-glance-hidden = Hidden

## The tutorial. The lessons wait for: take charger, go north, take phone, go kitchen, inventory.

escape-classic-lesson-1 = Sarah needs six things, and the first is here. Say take, or its number, 5.
escape-classic-lesson-2 = Taking is free, and each room you walk into costs one move. Say north, or just n.
escape-classic-lesson-3 = Each room tells you what lies there. Take the phone.
escape-classic-lesson-4 = A room's name walks you all the way there, and never into danger without asking. Say kitchen.
escape-classic-lesson-5 = With all six, you go out by the foyer. Until then, stay out of the basement. Say inventory to hear what is missing.
