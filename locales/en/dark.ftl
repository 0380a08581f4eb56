### Sarah's Escape in dark mode. Evidence is tactical, so its wording never varies.

dark-opening = You are Sarah. The power has failed, and a man who means to kill you is feeling his way through your house.
    .or1 = The lights die. Somewhere, a man who means to kill you stops hiding.
    .or2 = Snow has brought the lines down. You are Sarah, and you are not alone in the dark.
    .brief = The power is out, and he is in the house.
    .gentle = You are Sarah. The power has failed, and a stranger is bumping about your house.
dark-rules = Close means one or two rooms off. After boots, he stays put for a move; after any other sound, he may walk. Hard floors draw him, unless you sneak.
dark-aim = Listen for him, and keep out of his room.
dark-teach-sneak = Hard floors draw him, unless you sneak.
dark-lures = A noise draws him to you at once. Your egg timer draws him to where you set it, a little later.

## What she hears. $way is a direction, and $noise one of the phrases below.

dark-heard = { $way }, { $near ->
        [yes] close
       *[no] far off
    }: { $noise }.
dark-settled = { $way }, { FORM($room, "in") }: { $noise }.
dark-he-enters = He comes in: { $noise }.
dark-he-is-here = In this room: { $noise }.
dark-noise-steps = boots on { $floor }
dark-noise-stairs = boots on creaking stairs
dark-noise-landmark = { FORM($landmark, "sound") }
dark-noise-inside = he opens something, and feels inside
dark-noise-behind = he drags something aside, and feels behind
dark-way-up = upstairs
dark-way-down = downstairs
dark-floor-wood = wood
    .the = wood
dark-floor-tile = tile
    .the = tile
dark-floor-carpet = carpet
    .the = carpet
dark-floor-stone = stone
    .the = stone
dark-floor-grass = grass
    .the = grass

## Landmarks. .sound is what he makes of one, and names it.

dark-landmark-piano = piano
    .sound = one low note on the piano
dark-landmark-clock = clock
    .sound = a jolted clock chimes
dark-landmark-china = china
    .sound = china rattles
dark-landmark-pipes = pipes
    .sound = pipes clank
dark-landmark-hangers = hangers
    .sound = hangers jingle
dark-landmark-lampshade = lampshade
    .sound = a lampshade wobbles
dark-landmark-books = books
    .sound = books slide and fall
dark-landmark-toys = toys
    .sound = toys skitter
dark-landmark-tools = tools
    .sound = tools clatter
dark-landmark-plants = plants
    .sound = plants rustle
dark-landmark-bottles = bottles
    .sound = bottles clink

## Hiding places. Each must work when typed back.

dark-cover-wardrobe = in the wardrobe
dark-cover-cupboard = in the cupboard
dark-cover-chest = in the chest
dark-cover-shower = in the shower
dark-cover-car = in the car
dark-cover-sofa = behind the sofa
dark-cover-bed = under the bed
dark-cover-table = under the table
dark-cover-curtain = behind the curtain
dark-cover-shelves = behind the shelves
dark-cover-hedge = behind the hedge

## The house

dark-feel = Underfoot, { $floor }; at hand, the { $landmark }.
dark-room = { $room } ({ $floor }, { $landmark })
dark-exit = { $way } { $room } ({ $floor })
dark-exit-door = { $room } ({ $floor })
dark-survey = { $about }.
dark-vista = Next door, { $next }. { $count ->
        [0] No close sound comes from beyond it.
       *[other] Beyond it, { $beyond }.
    }
dark-route = { $moves ->
        [one] Next door
       *[other] { $moves } moves away
    }: { $way }.
dark-rooms-with = { FORM($rooms, "in") }.
dark-items-here = You can take { FORM($items, "the") }.
    .brief = { $items } here.
dark-item-in = { $item } { FORM($room, "in") }
dark-errands = You need: { $items }. Then the front door.
dark-first-errand = You need six things, which "goal" lists. Nearest: { $item }, { FORM($room, "in") }.
dark-next = { $count } to go. Nearest: { $item }, { FORM($room, "in") }.
dark-ready = You have everything. Go out by the front door, { FORM($room, "in") }.
dark-front-door = The front door is here.
dark-door-is = The front door is { FORM($room, "in") }.
dark-ask-door = The front door is { FORM($room, "in") }. Take a step that way?
dark-ask-danger = One step that way, and you are { FORM($room, "in") }, where he just was. Go anyway?

## What she does

dark-loud = Your steps carry.
    .or1 = Your heel rings out.
    .or2 = Too loud.
dark-covers = You could hide: 7 { $inside }, 8 { $behind }.
dark-hide = You hide { $cover }.
    .brief = Hidden.
dark-hidden = You are hidden { $cover }.
dark-still-hidden = You are still hidden.
    .brief = Still hidden.
dark-listen = You hold your breath.
    .or1 = You shut your eyes, for all the difference it makes.
dark-make-noise = You lash out: { FORM($landmark, "sound") }.
dark-timer = The egg timer is in your pocket. Set it, and it calls him to that room a little later.
dark-timer-set = You set the egg timer down. It rings in { $moves } moves.
dark-timer-rings = The egg timer shrills { FORM($room, "in") }. He will go to it.
dark-timer-spent = You had only the one egg timer.
dark-choice-listen = listen
dark-choice-timer = set timer
dark-choice-hide = hide { $cover }
dark-choice-sneak = sneak { $way }

## Endings. A loss tells which sound gave him away.

dark-won = The latch lifts without a sound. After that dark, the snow is as bright as day. You run until there are windows, and call for help. You escaped!
    .brief = You run into the snow, and call for help. You escaped!
dark-on-par = { $moves } moves, and par is { $par }. You heard everything.
dark-lost = { FORM($room, "in") }, the dark puts out a hand. You lost.
    .gentle = He bumps into you { FORM($room, "in") }, and your chance is gone. You lost this round.
dark-lost-hidden = He feels { $cover }, and stops humming. You lost.
    .gentle = He feels { $cover }, and finds you. You lost this round.
# $heard is a whole sentence. $stayed: she walked in on him.
dark-giveaway = Just before, you had heard this. { $heard } He was { FORM($room, "in") }, { $stayed ->
        [yes] where you walked in on him.
       *[no] one step from where you met.
    }
dark-giveaway-inside = You could have heard it: he kept opening things. Behind or under, he never looked.
dark-giveaway-behind = You could have heard it: he kept dragging things aside. He never opened one.

## What an action would cost. The last sound follows.

dark-foresee-walk = One move, and you are { FORM($room, "in") }, { $loud ->
        [yes] where your steps would carry.
       *[no] without a sound.
    }
dark-foresee-sneak = Two silent moves, { FORM($room, "in") }. { $loud ->
        [yes] Walking would be heard.
       *[no] Walking there is silent too.
    }
dark-foresee-hide = It costs one move, and works unless it is the sort of place that he tries.
dark-foresee-wait = It costs one move, and brings another sound.
dark-foresee-linger = You would hear only the last sound. In the open, a close one ends the wait.
dark-foresee-listen = Listening costs one move, and tells you his room.
dark-foresee-timer = It costs one move, in the open, and calls him here { $moves } moves later.

## Help and hints

dark-help = Sneak is silent, and takes two moves. Listen takes one, and names his room. Hide in the sort of place that he does not try. Examine a direction, a room or a floor for free.
dark-term-par = Par is the moves of a careful listener who hears only what you can. You hear it at the end.
dark-term-move = A move is a room walked, or a hide, listen, noise or wait. A sneak is two. Taking and asking are free.
dark-term-steps = After boots he stays put for a move. After any other sound, he may walk.
dark-term-creak = Creaking stairs mean that he has just gone up or down.
dark-term-close = Close means one or two rooms off.
# $staying: he has just stepped.
dark-hint-where = By what you have heard, he is { FORM($rooms, "in") }, { $staying ->
        [yes] and will stay for one move.
       *[no] and may move on now.
    }
dark-hint-ways = { $count ->
        [0] No door is safe this move.
       *[other] Safe this move: { $ways }.
    }
dark-habit-inside = He looks inside things, so hide behind or under one.
dark-habit-behind = He looks behind and under things, so hide inside one.

## The tutorial

escape-dark-lesson-1 = Each move brings one sound. Boots mean that he has just changed rooms, and will stay for a move. Say "wait".
escape-dark-lesson-2 = So he looks inside things, and always will. A sound often fits two rooms. To settle it, for a move, say "listen".
escape-dark-lesson-3 = You know your own house, so floors and landmarks are free to ask. Say "examine the piano".
escape-dark-lesson-4 = Hard floors draw him. Sneaking is silent, and takes two moves. Say "sneak to the foyer".
escape-dark-lesson-5 = When he may come in, hide where he does not look, and wait for him to go. Say "hide behind the curtain".
