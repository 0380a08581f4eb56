### What players type for the kinds of room that the family's house lacks, and their hiding places.

noun-bedroom = bedroom, bed room
noun-bunk = bunk, bunk bed, bed
noun-pyjamas = pyjama drawer, pyjamas, pajamas, drawer
noun-poster = poster
noun-windowsill = windowsill, sill
noun-teddies = teddies, teddy, teddy bears

noun-nursery = nursery, (baby|babys) room
noun-crib = crib, cot, cradle
noun-changing-table = changing table, table
noun-blocks = blocks, bricks
noun-pram = pram, stroller, buggy
noun-rocking-horse = rocking horse, horse

noun-playroom = playroom, (play|games|toy) room
noun-dollhouse = dollhouse, dolls house
noun-train-set = train set, train
noun-puppets = puppets, puppet
noun-fort = blanket fort, fort
noun-drum = drum

noun-family-room = family room, tv room, den, snug
noun-recliner = recliner, chair
noun-speakers = speakers, speaker
noun-jigsaw = jigsaw, puzzle
noun-fish-tank = fish tank, tank, aquarium
noun-footstool = footstool, ottoman, stool

noun-study = study, [home] office
noun-filing-cabinet = filing cabinet, cabinet, files
noun-printer = printer
noun-swivel-chair = swivel chair, chair
noun-wastebasket = wastebasket, wastepaper basket, basket
noun-bills = bills, pile of bills

noun-library = library
noun-ladder = ladder
noun-encyclopedias = encyclopedias, encyclopedia, books
noun-atlas = atlas
noun-globe = globe
noun-bust = bust, statue

noun-pantry = pantry, larder, storeroom
noun-jars = jars, jar
noun-flour = flour
noun-potatoes = potatoes, potato
noun-biscuit-tin = biscuit tin, tin, cookie tin
noun-onions = onions, onion

noun-mudroom = mudroom, (mud|boot) room
noun-wellies = wellies, wellingtons, boots
noun-raincoats = raincoats, raincoat, coats
noun-sledge = sledge, sled
noun-leashes = leashes, leash, leads
noun-fuse-box = fuse box, box

noun-conservatory = conservatory, sunroom, greenhouse
noun-palm = palm, palm tree, plant
noun-watering-can = watering can
noun-wicker-chair = wicker chair, chair
noun-cacti = cacti, cactus
noun-seed-trays = seed trays, trays, seeds

noun-workshop = workshop, shed
noun-lathe = lathe
noun-sawdust = sawdust, shavings
noun-tool-chest = tool chest, toolbox, tools
noun-sawhorse = sawhorse, trestle
noun-birdhouse = birdhouse

noun-attic = attic, loft
noun-decorations = decorations
noun-rafters = rafters, beams
noun-dust-sheet = dust sheet, sheet
noun-mannequin = mannequin, dummy
noun-records = old records, vinyl

noun-cellar = cellar, basement
noun-boiler = boiler, furnace
noun-wine-rack = wine rack, rack, wine
noun-coal = coal
noun-deep-freeze = deep freeze, freezer
noun-barrel = barrel

## While a house is being built

verb-no-more-doors = none, thats (all|it), that is (all|it), no more [doors|rooms], nothing [else], nowhere [else], no others, skip [it|this [one|room]], pass, never mind,
    nevermind, cancel, i (dont|do not) know, (dont|do not) know, dunno, no idea, not sure, (im|i am) not sure, i (forget|cant remember)
verb-done-building = done, finished, finish, all done
