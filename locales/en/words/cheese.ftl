# What players type in Steal the Cheese, besides the words in common.ftl.

## Moving. "move" and "go" take the same things: offsets, a square, the cheese or a supply.

verb-move = move, step, hop, sidestep, dash, sprint, take ... (step|steps|pace|paces), shift, slide, scoot, nudge, bump, scooch, edge,
    inch, budge
    .north = climb up, rise
    .south = drop down, climb down, descend
verb-go = approach, travel, close in [on], make for, aim for, hunt down, seek out,
    (get|move|go|come|step|edge) (closer|nearer) [to], (walk|go) up to
    .cheese = advance, onward, onwards, press on, charge
    .supplies = restock, resupply, refill, reload, scavenge, forage
    .nearest-rat = (approach|(get|move|go) (closer|nearer) to) (rat|rats)
    .north-side_cheese = north of cheese, cheese from north
    .south-side_cheese = south of cheese, cheese from south
    .east-side_cheese = east of cheese, cheese from east
    .west-side_cheese = west of cheese, cheese from west
    .onward = keep (going|walking|moving), (walk|move) on
verb-sneak = sneak [up to], creep, tiptoe
verb-flee = flee, run, (run|get|back|move|walk|go|step) away, (run|flee|escape|retreat) from, retreat, escape, evade, dodge, avoid, withdraw, back off, fall back, run for it, (run|get|go) to safety, (get|take|move) (me|us) (away|out|to safety), (get|run) out of (here|there|danger), running away, scram, bolt, leg it, (keep|stay) away from, put ... distance, get clear, make run for it, back up, pull back, get outta (here|there), get (me|us) out of (here|there), run (off|for my life|for your life), get lost, skedaddle, bail, distance myself, get (far|further|farther) away, lose rats, outrun,
    step back, take step back, back away
verb-take = steal, fetch, collect, loot
verb-wait = stay [put], stay here, stand still, hold [position], pass, skip, end [my] turn, do nothing, (skip|pass|end) (turn|move|go|action),
    hold (ground|fire), stand ground, sit (this|turn|one|this one) out, sit out, use (nothing|no item), (dont|do not) [want to|need to] use anything, nothing,
    no item

## Attacks and defences

verb-bag = bag, bagging, sealing, seal, zip [up], wrap [up], enclose, contain, (put|stuff|pack) ... (in|into) (bag|ziplock|ziploc), (zip|seal|bag|wrap|pack|box|close) ... up, (stick|shove|pop|place|get|drop) ... (in|into) (bag|ziplock|ziploc), package, ziplock, ziploc, zip lock, trap cheese, cover cheese, capture, secure, (put|pack|lock) cheese away
verb-throw = throw, toss, lob, hurl, fling, chuck, launch, fire, shoot, bomb, blow up, explode, detonate, attack, kill, fight, yeet, send, unleash, release, sic, let ... (fly|loose), blow ... up, nuke, blast, take out
verb-plug = plug, (plug|block|hold|cover|pinch|protect) [my] nose, hold [my] breath, insert, wear, put (in|on), put ... (in|on) [my] nose, (put|stick|pop|stuff|shove) ... (in|on|into nose|up nose), don, stop up nose, (shove|stick|put|stuff) ... (in|into|up) (nose|nostrils), (block|plug|stuff|cover) (nostrils|smell|stench|stink), protect (myself|me) from (smell|stench|stink),
    pop in
verb-shield = shield, raise, lift, (hold|put|get) ... up, block, defend, guard, parry, protect (me|myself), take cover, (get|hide|duck|crouch|shelter) behind (lid|shield|bin lid|trashcan lid|trash can lid), brace [myself], (ready|brandish|hoist), (cover|shield|guard|defend) (me|myself)
verb-swing = swing, whack, thwack, smack, bash, club, bat, swat, swipe, hit, strike
verb-spray = spray, spritz, squirt, puff, repel, scare [off], scare away, (blast|burst|dose) of, give ... (blast|burst|dose|squirt|spritz) [of]
verb-use = use, deploy, equip, apply, activate, wield

## Questions

verb-scan = scan, radar, sonar, locate, find, list, search, where (is|are), where's, how far, what is (near|nearby|around), nearby, surroundings, (is|are) there [any], any ... (near|nearby|around|close), how close, (which way|what direction) is, (look|check|search) for, whats (near|nearby|around), where ... (is|are), (what is|whats) (around|near) me, (what is|whats) out there, scout, sweep, detect, (see|spot) any, who is (near|nearby|around), position of, location of, (positions|locations),
    how far (is|are|to|away is|is it to), which way (to|are), am i (close|near) [to]
    .rats = how many rats
    .cheese = how many cheeses
    .nearest-rat = (which|what) (rat|one) is (closest|nearest), (who is|whos) (closest|nearest), (nearest|closest) (threat|danger)
    .farthest-rat = (which|what) rat is (farthest|furthest) [away]
    .nearest-cheese = (which|what) cheese is (closest|nearest)
    .farthest-cheese = (which|what) cheese is (farthest|furthest) [away]
    .north = listen [to] north
    .south = listen [to] south
    .east = listen [to] east
    .west = listen [to] west
verb-survey = survey, read, scan, look (at|along|down), what is (in|on|at), what's (in|on|at)
verb-preview = preview, test, what if, what about, is ... safe
verb-threats = (what|who) can (reach|bite|get|attack|hurt) me, am i safe, is (anything|anyone|something) (coming|after me) [for me], is it safe [here],
    (can|could|will) ... (reach|bite|get|attack) me, (which|what) rats can (reach|bite|get|get to|attack) me
verb-safe = safe, safety, safest, safe (move|moves|square|squares|spot|spots), (which|what) (moves|squares) are safe, where is [it] safe, (wheres|where is) safe (square|spot|place), where can i (go|move) safely
verb-odds = odds, chance, chances, probability, probabilities, percentages, how likely
verb-status = how (much|many) (health|hit points) [do i have], health, hit points, hp, whose turn, position, coordinates, how (much|many) (health|hit points|hp|life|lives), life, lives,
    how many [more] [are] (left|to go|remain), how (many|much) (cheese|cheeses) [are|is|are there|do i have] (left|to go|remain|remaining)
verb-inventory = how many (kitties|kittens|bags|ziplocks|plugs|noseplugs) [do i have]
verb-map = grid, board, draw
verb-exits = how far can i (move|go|walk)
verb-wait-for = wait, (wait|stay put|stand still|skip|pass) ... (turn|turns|move|moves|round|rounds|times|seconds)
verb-examine = define, meaning of, what (does|do) ... mean, what is meant by, (is anything|is something|what is|whats) blocking [me|way|my way]
    .rats = what (does|do) (smart|not so smart|dumb) mean, what is bite of owieness
    .cheese = (what is|whats|examine|x) (smell|stink|smell of doom|sod)
    .health = what (is|are) (hit point|hit points), what (does|do) (hit points|hp|health) mean
    .turn = what is in turn, how (does|do) (turn|turns) work, what does turn mean
    .activists = (talk|speak) (to|with) (activist|activists), ask (activist|activists)
    .stun = how ... (stunned|unstunned|stun), why ... stunned, why cant i move
verb-wits = how (smart|clever) is, is ... (smart|clever|dumb|stupid|pretending)

## Things

noun-cheese = cheese, cheeses, limburger, cheese block, cheese blocks, block of cheese, gouda, stinky cheese, limberger, cheddar, smelly block
noun-rats = rats, rat, rodent, rodents, mouse, mice, enemy, enemies, smart rat, dumb rat, not so smart rat, vermin, critter, critters, beast, monster, monsters, pest, pests, big rat,
    OLR, OLRs, overly large (rat|rats)
noun-supplies = supplies, supply, pickups, goodies, ammo
noun-houses = houses, house, building, buildings, obstacle, obstacles, wall, walls
noun-north = up, upward, upwards, above, higher, top
noun-south = down, downward, downwards, below, beneath, bottom
noun-east = right, rightward, rightwards, (right|righthand) hand
noun-west = left, leftward, leftwards, left hand
noun-southwest = southwest, south west
noun-southeast = southeast, south east
noun-northwest = northwest, north west
noun-northeast = northeast, north east
filler = up, down, nearest, closest, town, blocks, cells, cell, fields, units, diagonally, diagonal, due, spot, spots, box, boxes, unit,
    field, on (grid|board|map), notch, notches, place, places, piece, token, marker, hops, jumps, strides, stride,
    clicks, over, full
noun-row = row, rows
noun-column = column, columns, col
noun-bag = ziplock, ziplocks, ziploc, ziplocs, zip lock, zip locks, huge ziplock, bag, bags, baggie, (plastic|zip|zipper|freezer|sandwich) bag, (ziplock|ziploc|zip lock) bag,
    HZL, HZ
noun-kitty = kitty, kitties, kitten, kittens, cat, cats, exploding (kitty|kitties|kitten|kittens|cat), (kitty|cat|kitten) (bomb|grenade), kiddie, kiddy, explosive (kitty|cat|kitten), bomb, pussycat,
    EK
noun-plug = noseplugs, noseplug, nose plugs, nose plug, plugs, plug, lavender, NoL, noseplugs of lavender, knows plugs
noun-lid = lid, lids, shield, (trash|garbage) can [lid], trashcan [lid], trashcans, trash cans, bin, dustbin, (bin|dustbin|garbage|trash) lid, lid shield, trashcan lid shield,
    TLS
noun-baguette = baguette, baguettes, bread, loaf, french stick, BoJ, baguette of justice
noun-mint = peppermint, mint, mints, peppermint fog, fog, repellent, spray, PF

## The rats' names, and how dictation may spell them

noun-bongo = bongo
noun-dudley = dudley, dudly
noun-fifi = fifi, fee fee
noun-gizmo = gizmo, gismo
noun-igor = igor, eegor
noun-lulu = lulu, loo loo
noun-nacho = nacho, nachos
noun-oscar = oscar, oskar
noun-pablo = pablo
noun-rufus = rufus, roofus
noun-waldo = waldo
noun-ziggy = ziggy, ziggie

## One among several

noun-nearest-rat = (nearest|closest) (rat|rodent|enemy), rat [thats|that is|which is] (nearest|closest) [to me], (nearer|closer) rat,
    (rat|rodent|enemy) [thats|that is] (next to|beside) me
noun-farthest-rat = (farthest|furthest|most distant|far) (rat|rodent|enemy), (rat|rodent|enemy) (farthest|furthest) [away],
    rat (thats|that is|which is) (farthest|furthest) [away|off], (farther|further|distant|remotest|faraway) rat
noun-other-rat = (other|second nearest|second closest|next nearest) (rat|rodent|enemy), (different|another) rat
noun-north-rat = north(ern|ernmost) (rat|rodent|enemy), (rat|rodent|enemy) (to|in) north, (north|northmost|top|upper) rat,
    rat [thats|that is|which is] (farthest|furthest|most) north, rat (thats|that is|which is|lying) [to|in] north
noun-south-rat = south(ern|ernmost) (rat|rodent|enemy), (rat|rodent|enemy) (to|in) south, (south|southmost|bottom|lower) rat,
    rat [thats|that is|which is] (farthest|furthest|most) south, rat (thats|that is|which is|lying) [to|in] south
noun-east-rat = east(ern|ernmost) (rat|rodent|enemy), (rat|rodent|enemy) (to|in) east, (east|eastmost|right|rightmost) rat,
    rat [thats|that is|which is] (farthest|furthest|most) east, rat (thats|that is|which is|lying) [to|in] east
noun-west-rat = west(ern|ernmost) (rat|rodent|enemy), (rat|rodent|enemy) (to|in) west, (west|westmost|left|leftmost) rat,
    rat [thats|that is|which is] (farthest|furthest|most) west, rat (thats|that is|which is|lying) [to|in] west
noun-northeast-rat = northeast(ern|ernmost) (rat|rodent|enemy), (rat|rodent|enemy) (to|in) northeast
noun-northwest-rat = northwest(ern|ernmost) (rat|rodent|enemy), (rat|rodent|enemy) (to|in) northwest
noun-southeast-rat = southeast(ern|ernmost) (rat|rodent|enemy), (rat|rodent|enemy) (to|in) southeast
noun-southwest-rat = southwest(ern|ernmost) (rat|rodent|enemy), (rat|rodent|enemy) (to|in) southwest

noun-nearest-cheese = (nearest|closest) (cheese|limburger|block of cheese), cheese [thats|that is|which is] (nearest|closest) [to me],
    (nearer|closer) cheese
noun-farthest-cheese = (farthest|furthest|most distant|far) (cheese|limburger|block of cheese),
    (cheese|limburger|block of cheese) (farthest|furthest) [away], cheese (thats|that is|which is) (farthest|furthest) [away|off],
    (farther|further|distant|remotest|faraway) cheese
noun-other-cheese = (other|second nearest|second closest|next nearest) (cheese|limburger|block of cheese), (different|another) cheese
noun-north-cheese = north(ern|ernmost) (cheese|limburger|block of cheese), (cheese|limburger|block of cheese) (to|in) north,
    (north|northmost|top|upper) cheese, cheese [thats|that is|which is] (farthest|furthest|most) north,
    cheese (thats|that is|which is|lying) [to|in] north
noun-south-cheese = south(ern|ernmost) (cheese|limburger|block of cheese), (cheese|limburger|block of cheese) (to|in) south,
    (south|southmost|bottom|lower) cheese, cheese [thats|that is|which is] (farthest|furthest|most) south,
    cheese (thats|that is|which is|lying) [to|in] south
noun-east-cheese = east(ern|ernmost) (cheese|limburger|block of cheese), (cheese|limburger|block of cheese) (to|in) east,
    (east|eastmost|right|rightmost) cheese, cheese [thats|that is|which is] (farthest|furthest|most) east,
    cheese (thats|that is|which is|lying) [to|in] east
noun-west-cheese = west(ern|ernmost) (cheese|limburger|block of cheese), (cheese|limburger|block of cheese) (to|in) west,
    (west|westmost|left|leftmost) cheese, cheese [thats|that is|which is] (farthest|furthest|most) west,
    cheese (thats|that is|which is|lying) [to|in] west
noun-northeast-cheese = northeast(ern|ernmost) (cheese|limburger|block of cheese), (cheese|limburger|block of cheese) (to|in) northeast
noun-northwest-cheese = northwest(ern|ernmost) (cheese|limburger|block of cheese), (cheese|limburger|block of cheese) (to|in) northwest
noun-southeast-cheese = southeast(ern|ernmost) (cheese|limburger|block of cheese), (cheese|limburger|block of cheese) (to|in) southeast
noun-southwest-cheese = southwest(ern|ernmost) (cheese|limburger|block of cheese), (cheese|limburger|block of cheese) (to|in) southwest

noun-nearest-supply = (nearest|closest) (supply|supplies)
noun-farthest-supply = (farthest|furthest|most distant|far) (supply|supplies), (supply|supplies) (farthest|furthest) [away]
noun-other-supply = (other|second nearest|second closest|next nearest) (supply|supplies)
noun-north-supply = north(ern|ernmost) (supply|supplies), (supply|supplies) (to|in) north
noun-south-supply = south(ern|ernmost) (supply|supplies), (supply|supplies) (to|in) south
noun-east-supply = east(ern|ernmost) (supply|supplies), (supply|supplies) (to|in) east
noun-west-supply = west(ern|ernmost) (supply|supplies), (supply|supplies) (to|in) west
noun-northeast-supply = northeast(ern|ernmost) (supply|supplies), (supply|supplies) (to|in) northeast
noun-northwest-supply = northwest(ern|ernmost) (supply|supplies), (supply|supplies) (to|in) northwest
noun-southeast-supply = southeast(ern|ernmost) (supply|supplies), (supply|supplies) (to|in) southeast
noun-southwest-supply = southwest(ern|ernmost) (supply|supplies), (supply|supplies) (to|in) southwest

# The glossary.
noun-par = par
noun-stun = stun, stunned, stuns
noun-activists = activists, activist

## The campaign

verb-pick = pick, choose, select
verb-upgrades = how do i (get|earn) [more] (upgrade|upgrades), upgrades, upgrade, gifts, gift, perks
noun-landmarks = landmarks, landmark, sights, drain, drains
noun-fountain = fountain, cheese (by|near|at|beside|next to) fountain
noun-carousel = carousel, merry go round, cheese (by|near|at|beside|next to) carousel
noun-belfry = belfry, cheese (by|near|at|beside|next to) belfry
noun-lighthouse = lighthouse, cheese (by|near|at|beside|next to) lighthouse
noun-crane = crane, cheese (by|near|at|beside|next to) crane
noun-anchor = anchor, cheese (by|near|at|beside|next to) anchor
noun-pump = pump, cheese (by|near|at|beside|next to) pump
noun-gargoyle = gargoyle, cheese (by|near|at|beside|next to) gargoyle
noun-laundry = laundry, cheese (by|near|at|beside|next to) laundry
noun-bandstand = bandstand, cheese (by|near|at|beside|next to) bandstand
noun-statue = statue, cheese (by|near|at|beside|next to) statue
noun-pond = pond, cheese (by|near|at|beside|next to) pond
noun-throne = throne, cheese (by|near|at|beside|next to) throne
noun-drawbridge = drawbridge, cheese (by|near|at|beside|next to) drawbridge
noun-obelisk = obelisk, cheese (by|near|at|beside|next to) obelisk
noun-skates = skates, roller skates
noun-stilts = stilts
noun-slippers = slippers
noun-catapult = catapult
noun-boomerang = boomerang
noun-fireworks = fireworks, firework
noun-cactus = cactus
noun-espresso = espresso, expresso, coffee
noun-tongs = tongs, pincers
noun-peg = peg, clothes peg, clothespin
noun-sourdough = sourdough, sour dough
noun-crackers = crackers, cracker
noun-alfonso = alfonso
noun-cosmo = cosmo
noun-elvis = elvis
noun-hector = hector
noun-jasper = jasper
noun-kiki = kiki
noun-monty = monty
noun-quentin = quentin
noun-sasha = sasha
noun-ursula = ursula
noun-vinnie = vinnie
noun-xavier = xavier
noun-yoko = yoko
noun-titus = titus, king, rat king, king titus, his majesty

## Free replies

quip-eat = eat, taste, nibble, lick, bite, chew, drink
quip-smell = smell, sniff, breathe, inhale
quip-listen = listen, hear
quip-talk = talk, speak to, negotiate, greet, bribe, befriend, feed
quip-pet = pet, pat, stroke, cuddle, hug, kiss
quip-open = open, knock, unlock, enter
quip-climb = climb, jump, fly
quip-punch = punch, kick, stomp, slap
quip-push = push, pull, shove, drag, cut, slice
quip-drop = drop, discard, throw away
quip-hide = hide, duck, crouch
quip-scream = scream, shout, yell, cry
quip-dance = dance, sing, whistle
quip-xyzzy = xyzzy, plugh, abracadabra, say cheese

other-verbs = wash, clean, paint, burn, melt, cook, grate, buy, sell, build, dig, trap, poison, sleep, swim, drive, take off, land, hover, circle,
    (switch|turn) (on|off) ... plug, advance to [next] slide

keys = g go cheese, f flee, w wait, b bag, t throw, n plug, l shield, a swing, p spray, s scan, r scan rats, c scan cheese, d threats, o odds, i inventory, h hint
number-1 = (one|1|a) block, (one|1|a) (row|column)
other-words = farthest, furthest, most distant
noun-far = as far as (possible|(i|you|we|it) (can|could) [go|get|move|walk]|it goes|(i am|im|you are|youre) able),
    as far ... as (possible|(i|you|we) (can|could) [go|get|move|walk]), (all|whole|entire) way, far, max, maximum [distance],
    full (move|distance), as (much|many) as (possible|(i|you|we) can), as many ... as (possible|(i|you|we) can),
    (to|until|till) [very|far] (end|edge|wall|border|boundary|limit),
    (until|till) (i|you|we) (hit|reach|get to|come to|run into|meet|are at) (end|edge|wall|border|boundary|limit|something),
    (until|till) (i|you|we) (cant|cannot|can not|can no longer|can go no) [go|move] [any] [more|further|farther|anymore|longer],
    (until|till) (blocked|(i am|im|you are|youre) (blocked|stopped)), all the way,
    as far ... as (it goes|it will go|(i am|im|you are|youre) able), as far as it will go, fully,
    as far as (one|this|my) (move|turn) (allows|goes|will (take|let) me)
noun-north-side = (north|northern|top|upper) (side|edge|end) [of] [map|board|grid]
noun-south-side = (south|southern|bottom|lower) (side|edge|end) [of] [map|board|grid]
noun-east-side = (east|eastern|right) (side|edge|end) [of] [map|board|grid]
noun-west-side = (west|western|left) (side|edge|end) [of] [map|board|grid]
number-2 = (two|2) (rows|columns)
number-3 = (three|3) (rows|columns)
