### What players type in Find That Shoe! These lists add to those in common.ftl.

verb-go = sneak, creep, tiptoe, find, locate, try, get out [of here]
    .up = climb [up], ascend, (climb|take|use) [up] (stairs|staircase|steps) up, climb (stairs|staircase|steps),
        (take|use|climb) [flight of] (stairs|steps) (going|leading) up
    .down = descend, climb down, (climb down|descend) (stairs|staircase|steps), (take|use) (stairs|staircase|steps) down,
        (take|use) [flight of] (stairs|steps) (going|leading) down
    .stairs = (take|use) (stairs|staircase|steps), (take|use) flight of (stairs|steps)
    .bin = (go|walk|head|take me) to [nearest|closest] [toy] bin, find [nearest|closest] [toy] bin
    .dog = (find|go [and|to] (find|see|wake)|go to) (dog|Bailey|Kahlua)
verb-search = search, find, seek, hunt, rummage, locate, check, dig, scour, comb, ransack, try, peek,
    look (for|under|underneath|beneath|behind|inside|in|into|among|between|on|through|again|harder|more|somewhere else|elsewhere),
    (search|check|try) again, keep (looking|searching|going), have (look|peek) (for|under|behind|in|inside),
    take (look|peek) (for|under|behind|in|inside), (another|one more) look, poke (around|about), feel around,
    (get|grab|take|fetch|pick up|retrieve) shoe, is (shoe|it) ([in] here|under|in|behind|inside|on|among), look ... (for|four), open, lift,
    see if, track down, root around, inspect ... for, (have|do) ... (rummage|search|hunt|dig|nose|snoop|poke), snoop [around], nose around,
    poke, probe, investigate, sift, start (looking|searching), try (another|next|different) (spot|place),
    (next|another) (spot|hiding place|hiding spot), (go|am|im) looking for, scan, (peer|glance|feel|reach) (under|behind|in|inside|into),
    sniff out, turn over, (have|take) (look|peek) ... for, (see|check) (if|whether) (shoe|it) is [in] (here|around|there|nearby)
    .all = (search|look|check|hunt|rummage|poke|dig|have) ... (everywhere|all over|thoroughly|top to bottom|high and low|completely|every (spot|place|corner|nook|inch)),
        finish (searching|looking) [in] [this] [room|here], (do|search|check) rest [of (it|them|room)],
        (search|check) (whole|entire) (room|place), ransack (room|place), (turn|tear) ... (upside down|apart|inside out),
        (search|look|check|hunt|try|comb|go through) ... ((every|each|all [five|5]|all of) [possible|last|single] [hiding] (spot|spots|place|places|corner|corners)|(whole|entire) (room|place)|until|till|nook and cranny|nooks and crannies),
        (looking|searching) (everywhere|until|till), (full|thorough|complete) search, thoroughly search, leave no stone unturned,
        (keep|carry on|continue|go on) (looking|searching|hunting) ... (until|till|til),
        (search|check|look in) (rest|remaining|other) [of] [hiding] (spots|places), (search|check) rest
verb-bin = bin, put, drop, place, stash, store, stow, deposit, dump, dispose [of], discard, tidy [up], clean up, return, get rid of,
    (put|tidy|throw|pack|toss|stash|clear) ... away, put ... (back|down),
    (put|drop|place|throw|toss|chuck|move|stick|pop|take|bring|carry|set|leave) ... (in|into|inside|to|in to|inside of) [toy] (bin|box|basket|chest|bucket), put ... where (it|they) (belongs|belong|goes|go), (goes|go|belongs) (in|into) [toy] (bin|box|basket|chest), unload, offload, ditch, let go of
    .all = empty [both] hands, free [both] hands
verb-pet = pet, pat, stroke, cuddle, hug, scratch, rub, tickle, kiss, snuggle, fuss, boop, caress, praise, greet, scritch, touch,
    (play|cuddle|snuggle) with, love on, good (boy|girl|dog|doggy|puppy), say (hi|hello) to, belly rub, (rub|scratch) (belly|tummy|ears|head|chin),
    (give|show) ... (pet|pets|pat|pats|hug|cuddle|cuddles|scratch|scratches|scritches|kiss|stroke|rub|rubs|love|affection|attention|(belly|tummy) (rub|rubs)), ruffle, fondle, nuzzle, pamper, smooch, squish, embrace, massage, make (fuss|friends) (of|over|with), fuss over, be nice to, (ear|head|chin|back) (scratch|scratches|rub|rubs|pat|pats|scritches), tummy rub, give ... (good|big|nice|little|quick) (scratch|hug|pat|rub|cuddle|kiss), (stroke|scratch|rub|ruffle|pat) ... (fur|ears|ear|belly|tummy|head|chin|back|neck), (best|sweet|who is good|whos good) (boy|girl|dog)
verb-clues = clues, clue, what do i know, (what|which|any) clues [do i have|have i got], (repeat|read|list) clues, what (has|did) (dog|bailey|kahlua) (told|tell|say|said)
verb-rooms = rooms, unsearched [rooms], (which|what) rooms, (what|where) (is|s) left, whats left, (wheres|whats|where is|what is) left to (look|search|check), rooms left,
    where (havent i|have i not) ... (looked|searched|checked)
verb-been = have i [already] (been|searched|checked|visited|looked), did i [already] (search|check|visit|look), was i in
verb-trail = where have I been, where (havent i|have i not) been, where (have|did) i ... (look|looked|search|searched|been|checked), what have i (searched|checked),
    (which|what) rooms (have|did) i [already] (search|searched|check|checked|visit|visited|been in|done), (visited|searched) rooms,
    where (ive|i have) (been|looked|searched)
verb-rooms-with = (which|what) rooms, (which|what) rooms (have|are|get|smell (of|like)), (which|what) room has, where (is there|does it smell of)
verb-toys = toys, where (are|were) toys, (what|which) toys, any toys, list toys, where did i see, where i (saw|left) toys
verb-hint = (where is|wheres) shoe, where ... shoe, (lost|misplaced|cant find|cannot find) shoe, so (where is|wheres) it,
    (where is|wheres) it (then|now)
verb-status = time, hearts, seconds, how many (hearts|seconds), what time is it, how (long|much time), whats time, how long have i been
verb-goal = what (is|are) (heart|hearts) [for]
verb-look = how many (looks|places|spots), (whats|what is) left to (search|check) [in] here, where (could|might|can) (it|shoe) be [hiding|hidden] [in] here, look (in|inside|through) (room|here) [around]
verb-wait-for = wait, (wait|stay put|stand still|skip|pass) ... (turn|turns|move|moves|round|rounds|times|seconds)
verb-examine = define, meaning of, what (does|do) ... mean, what is meant by
    .shoe = whose shoe [is (it|this|that)], whose is shoe, who (owns|lost) shoe
    .heart = help (about|on|with) (heart|hearts)
all = toys

noun-garage = garage, carport
noun-covered-entry = covered entry, entry, porch, front porch, entrance, covered entrance, front door, front step, stoop, entryway, covered (porch|entryway), front (entry|entrance|steps), doorstep, portico
noun-foyer = foyer, entrance hall, front hall, lobby, vestibule, downstairs (hall|hallway), entry hall, bottom of stairs, main hall, reception
noun-powder-room = powder room, powder, half bath, downstairs (bathroom|toilet|bath), (bathroom|toilet) downstairs, guest (toilet|bathroom), cloakroom,
    bathroom, restroom, washroom, toilet, loo, wc, lavatory, (small|little|half) (bathroom|bath|toilet), downstairs (loo|restroom|washroom|wc), ground floor (bathroom|toilet), little (boys|girls) room
noun-living-room = living room, living, lounge, den, sitting room, family room, front room, great room, tv room, living area, parlour, parlor, drawing room, lounge room, living space
noun-dining-room = dining room, dining, dinner room, dining area, diner, dining hall, breakfast room
noun-kitchen = kitchen
noun-covered-terrace = covered terrace, terrace, patio, covered patio, deck, veranda, back porch, lanai, (back|rear|outdoor) (deck|patio|terrace), verandah, balcony, decking
noun-garden = garden, yard, backyard, back (yard|garden), lawn, outside, outdoors, front (yard|garden), grass, out (back|side|doors), fresh air
noun-hallway = hallway, hall, corridor, landing, upstairs (hall|hallway|landing), passage, top of stairs, upper (hall|hallway)
noun-master-bedroom = master bedroom, master, (main|primary|parents) (bedroom|room), big bedroom, master (room|suite), bedroom (1|one), bedroom, (mom|mum|moms|mums) and dads (room|bedroom), masters (bedroom|room), mbr, mstr [bedroom]
noun-master-closet = master closet, master [bedroom] (closet|wardrobe|wic|w i c|walk in [closet]), parents closet,
    (walk in|walkin|walking) closet, walk in closet (in|of) master [bedroom], closet (in|of) master [bedroom], closet, wic, w i c, (master|main|primary|parents|big) [bedroom] [walk in|walkin|walking] (closet|wardrobe|dressing room), [walk in] (closet|wardrobe) (in|of|off) (master|main|parents) [bedroom|room|suite], dressing room
noun-master-bathroom = master bathroom, master (bath|toilet), (main|primary|parents) (bathroom|bath), ensuite, en suite,
    bathroom (in|of) master [bedroom], bath (1|one), upstairs bathroom, bathroom, bath, restroom, washroom, (master|main|primary|parents) [bedroom] (bathroom|bath|restroom|washroom|ensuite|en suite), (bathroom|bath) (in|of|off) (master|main|parents) [bedroom|room|suite]
noun-your-bedroom = your bedroom, my bedroom, (my|your) [own] room, my own bedroom, bedroom [number] (2|two), second bedroom, kids (room|bedroom), bedroom
noun-your-closet = your closet, (my|your) [bedroom] (closet|wardrobe|wic|w i c|walk in [closet]),
    (closet|(walk in|walkin|walking) closet) (in|of) (my|your) (bedroom|room), (walk in|walkin|walking) closet, closet (2|two), closet, wic, w i c, (my|your) [own] [walk in|walkin|walking] (closet|wardrobe|dressing room), (bedroom|room) (2|two) closet, (closet|wardrobe) (in|of|off) (my|your|second) (bedroom|room), (closet|wardrobe) (in|of|off) bedroom (2|two), kids closet
noun-guest-suite = guest suite, guest, guest (room|bedroom|sweet), spare (room|bedroom), suite, guestroom, (guests|visitors|visitor) (room|bedroom|suite), guest quarters
noun-common-bathroom = common bathroom, common, (common|shared|hall|family|kids|second) (bath|bathroom), (bath|bathroom) [number] (2|two),
    upstairs bathroom, bathroom upstairs, bathroom, bath, restroom, washroom, (common|shared|hall|hallway|family|kids|second|communal) (bathroom|bath|restroom|washroom|toilet)
noun-laundry-room = laundry room, laundry, utility room, utility, wash room, washing room, laundry area, room with (washing machine|dryer|washer)
noun-linen-closet = linen closet, linen, linens, linen cupboard, airing cupboard, hall closet, closet, (towel|linens|hallway) (closet|cupboard), linen (room|press), lennon closet

noun-up = up, upstairs, u, up (stairs|staircase|steps), stairs up, (second|top|upper) (floor|storey|story|level), upward, upwards,
    back (up|upstairs), back up (stairs|staircase|steps), (flight of (stairs|steps)|stairs|steps|staircase) [going|leading] up
noun-down = down, downstairs, d, down (stairs|staircase|steps), stairs down, (ground|first|bottom|lower|main) (floor|storey|story|level),
    downward, downwards, back (down|downstairs), back down (stairs|staircase|steps),
    (flight of (stairs|steps)|stairs|steps|staircase) [going|leading] down
noun-stairs = stairs, staircase, stairway

noun-chew-toy = chew toy, chew, chewy, (chewing|chewy|squeaky|rubber) toy, squeaker, hedgehog, toy, dog toy, (chew|chewy) (thing|bone|stick), bone, chewie, squeaky, (choo|chu|true) toy
noun-rope = rope, rope toy, tug [toy], tug rope, toy, dog toy
noun-ball = ball, tennis ball, toy, dog toy
noun-bin = bin, toy (bin|box|chest|basket), bins
noun-shoe = shoe, shoes, sneaker, trainer, footwear, (lost|missing|other|right) shoe
noun-dog = dog, doggy, doggie, doggo, puppy, pup, pooch, hound, mutt, pupper, boy, girl, fella, furball, buddy, woofer
noun-bailey = Bailey
noun-kahlua = Kahlua
noun-truffle = Truffle
# The name follows.
verb-name-he = (call|name) him, his name is, (he is|hes) boy
verb-name-she = (call|name) her, her name is, (she is|shes) girl
noun-cedar = cedar
noun-flowers = flowers
noun-food = food
noun-soap = soap
noun-stone = stone [floor|floors]
noun-wood = wood, wooden [floor|floors]
noun-tile = tiles, tile, tiled
noun-carpet = carpet, carpets, carpeted
noun-daylight = daylight, sunlight, windows
noun-water = water, running water, wet

# The glossary.
noun-stumble = stumble, stumbles, stumbling
noun-heart = heart
noun-par = par

quip-call = call, whistle [for], summon, call [my] dog (over|here|back|to me), call (him|her) (over|here|back), come here, here (boy|girl), (Bailey|Kahlua) come [here]
quip-throw = throw, toss, play fetch, kick, bounce, squeak, squeeze
quip-feed = feed, treat, give ... (treat|food|biscuit|bone)
quip-ask = ask, talk (to|with), speak (to|with), question, interrogate
quip-scold = scold, bad (dog|boy|girl), punish, tell off
quip-wear = wear, put on, tie
quip-sit = sit [down], relax
quip-trick = roll over, play dead, give paw, do trick, (Bailey|Kahlua|dog) (sit|stay|heel|fetch [shoe|it]|find shoe|roll over|lie down|speak|beg|shake|drop it|play dead), (sit|stay|heel|roll over) (Bailey|Kahlua|dog), (tell|make) (Bailey|Kahlua|dog) [to] (sit|stay|fetch)
quip-follow = (follow|go after|track) (dog|Bailey|Kahlua|puppy), chase
quip-hedgehog = hedgehogs, (is it|it is|its|i think its) hedgehog
quip-give = give toy, (give|offer) ... (toy|ball|rope), (hand|pass) ... to (dog|Bailey|Kahlua)
quip-timer = set timer, (set|start|wind) [egg|kitchen] (timer|alarm|stopwatch)

other-words = heart, cat, garbage, bell, wall, hope, basement, attic, office, study, roof, pool, shed, shop, shoot, log, fog, doll, bill, bull, rose, pin, tin

## Hiding places. One word may name several: the one in this room is meant.

noun-car = car, vehicle
noun-workbench = workbench, work bench, tools, toolbox
noun-paint-cans = paint cans, paint can, cans, tins
noun-bicycle = bicycle, bike, bicycle basket, basket
noun-lawnmower = lawnmower, mower
noun-doormat = doormat, mat
noun-flowerpot = flowerpot, pot, geranium
noun-parcels = parcels, parcel, packages, package
noun-swing = swing, porch swing
noun-mailbox = mailbox, letterbox, mail
noun-shoe-rack = shoe rack, rack
noun-umbrella-stand = umbrella stand, umbrellas, umbrella
noun-coats = coats, coat, coat rack
noun-clock = clock, grandfather clock
noun-bench = bench
noun-basin = basin, sink
noun-toilet = toilet bowl, cistern, toilet
noun-magazines = magazines, magazine
noun-fern = fern, plant
noun-paper-rolls = paper rolls, toilet paper, paper, rolls
noun-sofa = sofa, couch, settee, cushions
noun-armchair = armchair, chair
noun-piano = piano
noun-television = television, tv, telly
noun-fireplace = fireplace, chimney, hearth
noun-table = table, dining table
noun-sideboard = sideboard, buffet, cupboard, cabinet
noun-chairs = chairs, chair
noun-fruit-bowl = fruit bowl, fruit, bowl
noun-drinks-cart = drinks cart, cart, trolley, drinks
noun-fridge = fridge, refrigerator, freezer
noun-oven = oven, stove, cooker
noun-dishwasher = dishwasher
noun-pantry = pantry, larder, cupboard, cabinet
noun-dog-bowl = dog bowl, bowl, dog dish, food bowl
noun-barbecue = barbecue, grill, bbq
noun-hammock = hammock
noun-deckchair = deckchair, lounger, chair
noun-cooler = cooler, cool box, icebox
noun-planter = planter, herbs, pot, plant
noun-roses = roses, rose bushes, bushes, bush, flowers, flower bed
noun-doghouse = doghouse, kennel
noun-wheelbarrow = wheelbarrow, barrow
noun-fountain = fountain, pond
noun-hole = hole, dug hole, dirt
noun-runner = rug, runner
noun-bookcase = bookcase, bookshelf, books, shelf
noun-radiator = radiator, heater
noun-vacuum = vacuum, vacuum cleaner, hoover
noun-portrait = portrait, grandma, grandmas portrait, picture, painting
noun-big-bed = big bed, bed
noun-pillows = pillows, pillow, cushions
noun-dresser = dresser, drawers, drawer
noun-nightstand = nightstand, night table, bedside table, table
noun-curtains = curtains, curtain, drapes
noun-suits = suits, suit, clothes
noun-hatbox = hatbox, hat, box
noun-suitcase = suitcase, luggage
noun-boots = boots, boot
noun-top-shelf = top shelf, shelf, shelves
noun-bathtub = bathtub, tub
noun-vanity = vanity, sink, basin, cabinet
noun-bathrobe = bathrobe, robe, bathrobe pocket, dressing gown
noun-scales = scales, scale
noun-hamper = hamper, basket, laundry hamper
noun-your-bed = your bed, my bed, bed
noun-desk = desk
noun-beanbag = beanbag
noun-backpack = backpack, rucksack, bag
noun-guitar = guitar, guitar case, case
noun-sweaters = sweaters, sweater, jumpers, clothes
noun-socks = socks, sock pile, sock, pile
noun-costumes = costumes, costume box, box
noun-board-games = board games, board game
noun-skates = skates, roller skates
noun-guest-bed = guest bed, bed
noun-wardrobe = wardrobe, armoire
noun-rocking-chair = rocking chair, rocker, chair
noun-exercise-bike = exercise bike, bike
noun-trunk = trunk, old trunk, chest
noun-shower = shower, shower curtain
noun-bath-mat = bath mat, mat
noun-cabinet = cabinet, medicine cabinet, cupboard
noun-ducks = ducks, rubber ducks, duck, rubber duck
noun-step-stool = step stool, stool
noun-washer = washing machine, washer, machine
noun-dryer = dryer, drier, tumble dryer
noun-basket = laundry basket, basket, clothes
noun-ironing-board = ironing board, iron, board
noun-bucket = bucket, mop bucket, mop
noun-towels = towels, towel
noun-sheets = sheets, sheet
noun-blankets = blankets, blanket
noun-quilt = quilt, duvet, comforter
noun-sewing-box = sewing box, sewing kit, box
filler = hiding, spot, away
verb-way = how far, how far (is|are|apart|away is|is it), how many (rooms|doors|steps) (is it|away|apart|between|from|to),
    distance [between|from|to], is ... (next to|beside|near|close to|far from|connected to), how (do|can) i get from
