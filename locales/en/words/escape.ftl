# What players type in Sarah's Escape, besides the words in common.ftl.

verb-go = sneak, creep, tiptoe, slip, crawl, dash, rush, sprint, flee, retreat, escape, run away,
    stop hiding, come out [of hiding], (take|use|open|try) ... (door|doorway|exit), tip toe, slink, slip into
    .out = escape, get out, get away, break out, (leave|exit|escape|flee) (house|home|building),
        (open|unlock|use|try) [front] door, go (to|through) door, (get|go|run|step|head|walk|break) out of (house|here|this place|building), get (me|her|us) out [of here], run for it, make (run|break) for it, (walk|run|step|head) out, get ... out of (house|here|place|building), get outta (here|house), (go|get|run|head) outdoors, bolt for (door|it), make ... escape, (head|make|run) for (door|exit), flee
    .basement = descend, (go|climb|head|walk) down, take stairs, (face|confront) him
    .north = (go|walk|run|head) through north (door|doorway)
    .south = (go|walk|run|head) through south (door|doorway)
    .east = (go|walk|run|head) through east (door|doorway)
    .west = (go|walk|run|head) through west (door|doorway)
    .closet = open (closet|wardrobe)
    .back = step back, take step back, back (up|away|off)
    .onward = keep (going|walking|moving), (walk|move) on
verb-take = wear, put on, put ... on, pull on, slip on, throw on, lace up, unplug, pocket, pack, arm myself with, bundle up in,
    (slip|pull|throw|get) ... on, slip into, get into (coat|jacket), don, dress in, arm (herself|yourself) with, lace ... up,
    (put|slip|stick|stuff) ... (in|into) (pocket|bag)
    .knife = arm (myself|herself)
verb-hide = hide, duck, crouch, take cover, lie low, lay low, conceal myself, get (under|behind),
    (crawl|slip|go) (under|behind), (stay|keep) (hidden|down), (get|stay|keep) out of sight, find (somewhere|place|spot) to hide, find (cover|hiding place|hiding spot), hide (myself|herself), get down, hunker down, conceal, go into hiding, get somewhere safe, (jump|climb|dive|squeeze|slide) (under|behind), tuck myself away, make myself (small|scarce), get low, hide out
verb-noise = noise, make (noise|sound|racket|distraction|diversion), distract, distraction, diversion, decoy, lure, draw ... (off|away),
    bang, knock, stomp, clap, whistle, ring, wind [up], set off, (create|cause) (distraction|diversion|noise|racket),
    make ... (noise|sound|racket), (get|draw|attract) his attention, lure ... away, knock ... over, throw something to (distract|lure), slam,
    (bang|knock|tap|pound) on ... (wall|door|floor|table), make ... (commotion|ruckus|din|clatter), be (loud|noisy), (draw|lead|lure) him,
    clatter, rattle, (shout|scream|yell) to (distract|lure)
    .television = (turn on|switch on|turn up|start|play|use|set) (television|TV), (turn|switch) (television|TV) on
    .radio = (turn on|switch on|turn up|start|play|use|set) radio, (turn|switch) radio on
    .printer = (turn on|switch on|turn up|start|play|use|set) printer, (turn|switch) printer on
    .dryer = (turn on|switch on|turn up|start|play|use|set) dryer, (turn|switch) dryer on
    .timer = (turn on|switch on|turn up|start|play|use|set) (egg|the) timer, (turn|switch) (egg|the) timer on
    .clock = (turn on|switch on|turn up|start|play|use) alarm [clock], set alarm clock, (turn|switch) alarm [clock] on
    .music-box = (turn on|switch on|turn up|start|play|use|set) music box, (turn|switch) music box on
verb-wait = (keep|hold) still, freeze, hold my breath, (stay|keep) quiet, (keep [on]|continue|carry on) hiding, (stay|remain) in hiding, keep waiting
verb-listen = listen, hear, eavesdrop, where is (he|man|killer|intruder|stranger|predator),
    where's (he|man|killer|intruder|stranger|predator), where did he go, where (could|might|can) he be, is he (coming|near|close|gone|still (here|there)), has he (gone|left|moved [on]), (keep|stay|be) (quiet|still) and listen,
    what (do|can) I hear, is it safe
verb-look = search [room|here|around]
verb-inventory = what else do i (need|have) [to (find|get)], (which|what) (things|items) (am i [still] missing|do i [still] need|are [still] (left|missing)),
    how many [more] (things|items) (do i [still] need|are left|to go)
verb-map = where (have|havent) i been, (which|what) rooms (have|havent) i [not] (been in|been to|seen|visited)
verb-examine = search, look (under|behind|inside), define, meaning of, what (does|do) ... mean, what is meant by,
    peek, peer, (look|peek|peer|glance) (to|toward|towards)
    .sarah = (examine|x|look at) (me|myself)
    .move = what (is|counts as|costs) move, what does move mean
    .him = (who is|whos) he, who he is
verb-wait-for = wait, (wait|stay put|stand still|skip|pass) ... (turn|turns|move|moves|round|rounds|times|seconds)
    .him = (wait|stay hidden|keep hidden) (until|till) (he|man) (passes|leaves|goes [by|past|away]|(has|is) (passed|gone|left|past)),
        wait (until|till) (hes gone|(it is|its|coast is) (safe|clear)), wait for (him|man) to (pass|leave|go [by|past|away]),
        let him (pass|go by), wait him out, (wait|stay|keep still) ... (until|till|til), keep waiting ... (until|till|til)
verb-distance = how (far|close|near) [away|off] is (he|man|killer|intruder|stranger), how many rooms away is he,
    how (far|close|near) [away|off] is (guy|bad guy|villain|predator|murderer|stalker)
verb-cover = is there (anywhere|somewhere|place) to hide [here|in here], am i [still] (hidden|hiding|in cover|in open|visible), is (she|sarah) (hidden|hiding), can he see (me|her)

## Places

noun-family-room = family room, living room, lounge, den, sitting room, front room, TV room, family, living
noun-master-bedroom = master bedroom, bedroom, master, main bedroom, my room, master suite
noun-closet = closet, wardrobe, walk-in closet, bedroom closet, dressing room
noun-foyer = foyer, entrance [hall], entry, entryway, [front] hall, hallway, lobby, vestibule, porch
noun-kitchen = kitchen
noun-dining-room = dining room, dining [area], dinner room
noun-study = study, [home] office, library
noun-basement = basement, cellar, downstairs, [basement] stairs, (basement|cellar) door
noun-back = back, backward
noun-out = out, outside, outdoors, front door, street

## The six things

noun-charger = charger, phone charger, [charging] (cable|cord), (cell|mobile|cell phone|mobile phone|cellphone|smartphone|iPhone) charger,
    phone (cable|cord|lead), charger (for|of) phone
noun-phone = phone, cell [phone], cellphone, mobile [phone], smartphone, telephone, iPhone
noun-coat = coat, jacket, parka, overcoat, winter coat
noun-shoes = shoes, shoe, sneakers, trainers, boots, running shoes, footwear
noun-knife = knife, blade, (kitchen|bread) knife, weapon
noun-umbrella = umbrella, brolly, parasol

## What the descriptions mention

noun-him = man, killer, predator, intruder, stranger, murderer, stalker, guy, footsteps, breathing
noun-sarah = Sarah, Sara, myself, self
noun-door = door, doors, doorway, bolt
noun-snow = snow, window, windows, weather, storm
noun-sofa = sofa, couch, settee
noun-television = television, TV, telly
noun-bed = bed, pillow
noun-clock = alarm clock, clock, alarm
noun-clothes = clothes, clothing, dresses
noun-music-box = music box, box
noun-curtain = curtain, curtains, drapes
noun-bells = sleigh bells, bells, bell
noun-counter = counter, countertop, worktop
noun-ring = wet ring
noun-timer = egg timer, timer
noun-table = table, dining table, tablecloth
noun-chair = chair, chairs
noun-radio = radio
noun-desk = desk, bills
noun-printer = printer
noun-furnace = furnace, boiler
noun-dryer = dryer, drier
noun-blanket = blanket

# The glossary.
noun-par = par
noun-move = move count

## What players always try

quip-call = call, dial, (call|phone|ring) (police|cops), (call|phone) for help, text, get help
quip-use = use, charge, plug in, plug ... in, (open|use) umbrella
quip-drop = drop, put down, put ... down, discard, throw, take off, take ... off, throw something
quip-leave = leave (it|that|them), leave ... (behind|there|here), skip it, ignore,
    leave (charger|phone|coat|shoes|knife|umbrella)
quip-attack = attack, fight, kill, stab, hit, punch, kick, shoot
quip-scream = scream, shout, yell, shriek
quip-talk = talk, speak, beg, plead, negotiate
quip-lock = lock, barricade, block, shut, close, bolt door
quip-open = open, rummage, unlock
quip-window = (open|break|smash) window, (climb|jump|go|get) (out [of]|through) window
quip-light = light, lights, lamp, flashlight, (turn|switch) (on|off) (light|lights|lamp)
quip-smell = smell, sniff
quip-eat = eat, drink, taste, cook
quip-sleep = sleep, nap, take a nap, go to sleep, lie down, sit [down]
quip-cry = cry, sob, panic, pray, breathe, calm down
quip-xyzzy = xyzzy, plugh, abracadabra

other-verbs = break, smash, burn, cut, push, pull, wash, clean, paint, fix, sharpen, dance, sing, jump,
    kiss, hug, buy, sell, give, tie, fold
filler = Sarah, Sara, door, doorway
verb-goal = what am i still missing, (whats|what is) [still] (missing|left to (find|get|take|collect))
