### Questions for the dog, which are read by their key words.
###
### The list of verb-ask is what opens one. Each attribute lists the words for a subject: .not_ is its
### opposite. .near and .in lead up to a room, and what follows their underscore is meant if none does.
### A sentence with one of the other-verbs is about something else, and costs no treat.

verb-ask = ask, (would|will|can|could) i find, is it, is, isnt it, is (shoe|there|that|room|floor), isnt (shoe|there), was it, was, are, (does|doesnt|has|did|could|would|might|can|will) (it|shoe|room|place|floor), does, (did|didnt|have|do|were|can|could) you (hide|hidden|put|leave|left|take|taken|bury|buried|stash|carry|drop|go|smell|see), are there, ask (if|whether|about), (tell me|know|wonder) (if|whether), (how|what) about, smells,
    (can|could|do|did) you hear
    .upstairs = upstairs, up [the] stairs, up, up there, (second|2nd|top|upper|next) (floor|storey|story|level), higher (floor|up), above us
    .not_upstairs = downstairs, down [the] stairs, down, down (here|there), (ground|first|1st|bottom|lower|main) (floor|storey|story|level), ground level
    .level = this (floor|storey|story|level), same (floor|storey|story|level)
    .underground = underground, below ground, under ground, under [the] house
    .daylight = daylight, day light, light, sunlight, sun, sunny, sunshine, sunlit, bright, window, windows, lit, see (out|outside), view
    .not_daylight = dark, darkness, windowless, gloomy, dim, unlit
    .water = water, wet, damp, moist, watery, tap, taps, faucet, plumbing, sink, soggy, humid
    .not_water = dry, waterless
    .carpet = carpet, carpeted, carpeting, carpets, rug, soft (floor|underfoot), floor soft
    .not_carpet = uncarpeted, hard floor, floor hard
    .tile = tile, tiles, tiled, tiling
    .wood = wood, wooden, hardwood, floorboards, boards, parquet
    .stone = stone, concrete, flagstones, paved, stony
    .grass = grass, grassy
    .smell = smelly, scented, fragrant
    .in_smell = smell, smells, scent, odour, odor, stink, stinks, aroma
    .soap = soap, soapy, shampoo, detergent
    .food = food, cooking, dinner, snacks, eat, tasty
    .flowers = flowers, flower, flowery, floral
    .cedar = cedar, cedarwood, cedar wood
    .dust = dust, dusty, musty
    .bedroom = bedroom, bedrooms, sleep, sleeps, with bed
    .bathroom = bathroom, bathrooms, restroom, washroom, loo
    .closet = closet, closets, cupboard, storage, store room, (closet|cupboard) or pantry, pantry or (closet|cupboard)
    .outdoors = outdoors, outside, out of doors, open air, outdoor, outside [the] house
    .not_outdoors = indoors, indoor, (in|inside) house
    .inside = inside something, (in|inside|into|within) (something|anything|container|box|thing|things|furniture|object), inside of (something|anything), among, amongst, between
    .in_inside_outdoors = inside, within
    .under = under something, under, underneath, beneath, below, buried
    .behind = behind something, behind, in back of
    .on-top = on top of something, on top [of], atop, (on|upon|onto) (something|anything|furniture|surface|shelf), high up, up high
    .here = here, (this|same) room
    .near = near to, close to, next to, next door to, beside, by, adjacent to, around
    .near_here = near, close, nearby, close by, next door, adjacent, (near|close to) (me|us)
    .not_near_here = far, far (away|off), long way
    .in = in, into, at, to, on
    .not = not, no, without, isnt, doesnt, hasnt, never, other than, but, except, lacking, free of, non

other-verbs = what, whats, which, where is, where are, wheres, how, why, who, am i, (can|could|should|shall|may|must|do|did|have|will|would) (i|we), are we, (dont|do not|never) ask, (is|was) (dog|bailey|kahlua|she|he), safe, worth, (possible|ok|okay|better|time) to, stairs here, door, doors, exit, exits, way, treat, treats, cost
