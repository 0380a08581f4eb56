# What players type in Steal the Cheese, besides the words in common.ftl.

## Moving. "move" and "go" take the same things: offsets, a square, the cheese or a supply.

verb-move = move, step, hop, sidestep, dash, sprint, take ... (step|steps|pace|paces), shift, slide
verb-go = approach, travel, close in [on], make for, aim for, hunt down, seek out
    .cheese = advance, onward, onwards, press on, charge, keep (going|walking|moving), (walk|move) on
    .supplies = restock, resupply, refill, reload, scavenge, forage
verb-flee = flee, run, (run|get|back|move|walk|go|step) away, (run|flee|escape|retreat) from, retreat, escape, evade, dodge, avoid, withdraw, back off, fall back, run for it, (run|get|go) to safety, (get|take|move) (me|us) (away|out|to safety), (get|run) out of (here|there|danger), running away, scram, bolt, leg it, (keep|stay) away from, put ... distance, get clear, make run for it, back up, pull back, get outta (here|there), get (me|us) out of (here|there), run (off|for my life|for your life), get lost, skedaddle, bail, distance myself, get (far|further|farther) away, lose rats, outrun
verb-take = steal, fetch, collect, loot
verb-wait = stay [put], stay here, stand still, hold [position], pass, skip, end [my] turn, do nothing, (skip|pass|end) (turn|move|go), hold (ground|fire), stand ground

## Attacks and defences

verb-bag = bag, seal, zip [up], wrap [up], enclose, contain, (put|stuff|pack) ... (in|into) (bag|ziplock|ziploc), (zip|seal|bag|wrap|pack|box|close) ... up, (stick|shove|pop|place|get|drop) ... (in|into) (bag|ziplock|ziploc), package, ziplock, ziploc, zip lock, trap cheese, cover cheese, capture, secure, (put|pack|lock) cheese away
verb-throw = throw, toss, lob, hurl, fling, chuck, launch, fire, shoot, bomb, blow up, explode, detonate, attack, kill, fight, yeet, send, unleash, release, sic, let ... (fly|loose), blow ... up, nuke, blast, take out
verb-plug = plug, (plug|block|hold|cover|pinch|protect) [my] nose, hold [my] breath, insert, wear, put (in|on), put ... (in|on) [my] nose, (put|stick|pop|stuff|shove) ... (in|on|into nose|up nose), don, stop up nose, (shove|stick|put|stuff) ... (in|into|up) (nose|nostrils), (block|plug|stuff|cover) (nostrils|smell|stench|stink), protect (myself|me) from (smell|stench|stink)
verb-shield = shield, raise, lift, (hold|put|get) ... up, block, defend, guard, parry, protect (me|myself), take cover, (get|hide|duck|crouch|shelter) behind (lid|shield|bin lid|trashcan lid|trash can lid), brace [myself], (ready|brandish|hoist), (cover|shield|guard|defend) (me|myself)
verb-swing = swing, whack, thwack, smack, bash, club, bat, swat, swipe, hit, strike
verb-spray = spray, spritz, squirt, puff, repel, scare [off], scare away
verb-use = use, deploy, equip, apply, activate, wield

## Questions

verb-scan = scan, radar, sonar, locate, find, list, search, where (is|are), where's, how far, what is (near|nearby|around), nearby, surroundings, (is|are) there [any], any ... (near|nearby|around|close), how close, (which way|what direction) is, (look|check|search) for, whats (near|nearby|around), where ... (is|are), (what is|whats) (around|near) me, (what is|whats) out there, scout, sweep, detect, (see|spot) any, who is (near|nearby|around), position of, location of, (positions|locations)
    .rats = how many rats
    .cheese = how many cheeses
verb-survey = survey, read, scan, look (at|along|down), what is (in|on|at), what's (in|on|at)
verb-preview = preview, test, what if, what about, is ... safe
verb-threats = threats, threat, danger, dangers, (what|who) can (reach|bite|get|attack|hurt) me, am i (safe|in danger), is it safe [here]
verb-safe = safe, safety, safest, safe (move|moves|square|squares|spot|spots), (which|what) (moves|squares) are safe, where is [it] safe, where can i (go|move) safely
verb-odds = odds, chance, chances, probability, probabilities, percentages, how likely
verb-status = how (much|many) (health|hit points) [do i have], health, hit points, hp, whose turn, position, coordinates, how (much|many) (health|hit points|hp|life|lives), life, lives
verb-inventory = how many (kitties|kittens|bags|ziplocks|plugs|noseplugs) [do i have]
verb-map = grid, board, draw

## Things

noun-cheese = cheese, cheeses, limburger, cheese block, cheese blocks, block of cheese, gouda, stinky cheese, limberger, cheddar, smelly block
noun-rats = rats, rat, rodent, rodents, mouse, mice, enemy, enemies, smart rat, dumb rat, not so smart rat, vermin, critter, critters, beast, monster, monsters, pest, pests, big rat
noun-supplies = supplies, supply, pickups, goodies, ammo
noun-houses = houses, house, building, buildings, obstacle, obstacles, wall, walls
noun-north = up
noun-south = down
noun-east = right
noun-west = left
filler = up, down, nearest, closest, town, blocks, cells, cell, fields, units, diagonally, diagonal, due
noun-row = row, rows
noun-column = column, columns, col
noun-bag = ziplock, ziplocks, ziploc, ziplocs, zip lock, zip locks, huge ziplock, bag, bags, baggie, (plastic|zip|zipper|freezer|sandwich) bag, (ziplock|ziploc|zip lock) bag
noun-kitty = kitty, kitties, kitten, kittens, cat, cats, exploding (kitty|kitties|kitten|kittens|cat), (kitty|cat|kitten) (bomb|grenade), kiddie, kiddy, explosive (kitty|cat|kitten), bomb, pussycat
noun-plug = noseplugs, noseplug, nose plugs, nose plug, plugs, plug, lavender
noun-lid = lid, lids, shield, (trash|garbage) can [lid], trashcan [lid], trashcans, trash cans, bin, dustbin, (bin|dustbin|garbage|trash) lid, lid shield, trashcan lid shield
noun-baguette = baguette, baguettes, bread, loaf, french stick
noun-mint = peppermint, mint, mints, peppermint fog, fog, repellent, spray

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

other-verbs = wash, clean, paint, burn, melt, cook, grate, buy, sell, build, dig, trap, poison, sleep, swim, drive

keys = g go cheese, f flee, w wait, b bag, t throw, n plug, l shield, a swing, p spray, s scan, r scan rats, c scan cheese, d threats, o odds, i inventory, h hint
number-1 = (one|1|a) block
