### Questions for the dog, in which every word must be listed here, or be a room or a small word of common.ftl.
###
### The list of verb-ask is what opens one. Each attribute lists the words for a subject: .not_ is its
### opposite. .near and .in lead up to a room, and what follows their underscore is meant if none does.
### A sentence with one of the other-verbs is about something else, and costs no treat.
### The filler adds nothing to a question. The other-words are filler elsewhere, but would change one.

verb-ask = ask, (would|will|can|could) i find, is it, is, isnt it, is (shoe|there|that|room|floor), isnt (shoe|there), was it, was, are, (does|doesnt|has|did|could|would|might|can|will) (it|shoe|room|place|floor), does, (did|didnt|have|had|were) (you|u|ya), (can|could|do|would) (you|u) (smell|see|feel), are there, ask (if|whether|about), (tell me|know|wonder) (if|whether), (how|what) about, smells,
    (can|could|do|did) you hear,
    (did|didnt|has|had) (she|he|dog|Bailey|Kahlua),
    (do|would|will|should|must) (i|we) (need|have) to, (would|will|could|can) i (see|hear|smell|feel), (would|will) i (be|get), has,
    any chance, (is|was) there, do you know (if|whether), (i bet|i think|i guess|maybe|perhaps) (its|it is), any, bark [once|twice] if,
    yes or no, true or false, question, (whats|what is) betting, (was|were) it, isnt, would (it|there) be,
    do you (think|reckon|suppose) (its|it is|shoe is), (was|is) it left, would it happen to be
    .upstairs = upstairs, up [the] stairs, up, up there, (second|2nd|top|upper|next) (floor|storey|story|level), higher (floor|up),
        on top (floor|storey|story|level), (climb|take|use) stairs, up (flight|flight of stairs), upper part
    .not_upstairs = downstairs, down [the] stairs, down, down (here|there), (ground|first|1st|bottom|lower|main) (floor|storey|story|level), ground level
    .level = this (floor|storey|story|level), same (floor|storey|story|level),
        (am i|are we) on (right|correct) (floor|storey|story|level), (my|our|current) (floor|storey|story|level),
        same (floor|storey|story|level) as (me|us), (floor|storey|story|level) (im|i am|were|we are) on
    .underground = underground, below ground, under ground, under [the] house
    .daylight = daylight, day light, light, sunlight, sun, sunny, sunshine, sunlit, bright, window, windows, lit, see (out|outside), view,
        natural light, well lit, sun (shine|shines|shining)
    .not_daylight = dark, darkness, windowless, gloomy, dim, unlit, pitch (dark|black)
    .water = water, wet, damp, moist, watery, tap, taps, faucet, plumbing, sink, soggy, humid, running water, get wet,
        wash (my|your) hands
    .not_water = dry, waterless
    .carpet = carpet, carpeted, carpeting, carpets, rug, soft (floor|underfoot), floor soft, floor (is soft|feel soft),
        soft (ground|flooring), (rugs|plush), soft
    .not_carpet = uncarpeted, hard floor, floor hard, floor (is hard|feel hard), hard (ground|flooring|underfoot|surface), hard
    .tile = tile, tiles, tiled, tiling
    .wood = wood, wooden, (wood|wooden) floor, hardwood, floorboards, boards, parquet
    .stone = stone, concrete, flagstones, paved, stony
    .grass = grass, grassy
    .smell = smelly, scented, fragrant
    .in_smell = smell, smells, scent, odour, odor, stink, stinks, aroma, whiff, fragrance, smelling, reek, reeks
    .soap = soap, soapy, shampoo, detergent
    .food = food, cooking, dinner, snacks, eat, tasty
    .flowers = flowers, flower, flowery, floral
    .cedar = cedar, cedarwood, cedar wood
    .dust = dust, dusty, musty
    .bedroom = bedroom, bedrooms, sleep, sleeps, with bed, [where] (people|we|you|i|someone|somebody) (sleep|sleeps), room with bed
    .bathroom = bathroom, bathrooms, restroom, washroom, loo, toilet, lavatory, where (we|you|i|people) (shower|bathe|wash)
    .closet = closet, closets, cupboard, storage, store room, (closet|cupboard) or pantry, pantry or (closet|cupboard)
    .outdoors = outdoors, outside, out of doors, open air, outdoor, outside [the] house
    .not_outdoors = indoors, indoor, (in|inside) house
    .inside = inside something, (in|inside|into|within) (something|anything|container|box|thing|things|furniture|object), inside of (something|anything), among, amongst, between
    .in_inside_outdoors = inside, within
    .under = under something, under, underneath, beneath, below, buried
    .behind = behind something, behind, in back of, round back of
    .on-top = on top of something, on top [of], atop, (on|upon|onto) (something|anything|furniture|surface|shelf), high up, up high,
        resting on, sitting on top [of], up on top [of] [something]
    .here = here, (this|same) room, (am i|are we) in (right|correct) (room|place), (right|in) here, (my|our) current room,
        room (im|i am|were|we are) in, where (i am|we are), with (me|us), room (im|i am|were|we are) standing in
    .near = near to, close to, next to, next door to, beside, by, adjacent to, around, right (next to|by|beside|near), (near|nearby) to,
        next door from, adjoining, neighbouring, neighboring, in vicinity of, one (room|door) (from|away from), off, within (one|a) (room|door) of
    .near_here = near, close, nearby, close by, next door, adjacent, (near|close to) (me|us),
        (am i|are we) (close|near|warm|getting (close|closer|warm|warmer)), (around|near) here
    .not_near_here = far, far (away|off), long way, far from, away from
    .in = in, into, at, to, on
    .not = not, no, without, isnt, doesnt, hasnt, never, other than, but, except, lacking, free of, non, nowhere, neither, nor
    .either = or
    .not_level = (other|another|different) (floor|storey|story|level), (am i|are we) on wrong (floor|storey|story|level)
    .above = above (me|us), over (my|our) (head|heads), overhead, (floor|storey|level) above [me|us], higher [up]
    .below = (below|beneath|under|underneath) (me|us), (floor|storey|level) below [me|us], lower down
    .not_smell = odorless, odourless, unscented, scentless, (scent|odor|odour|smell) free
    .either_near = or (next door|nearby|near|close by|beside|next to) [to] (it|there), or (next door|nearby|close by)

other-verbs = what, whats, which, where is, where are, wheres, how, why, who, am i, (can|could|should|shall|may|must|do|did|have|will|would) (i|we), are we, (dont|do not|never) ask, (is|was) (dog|bailey|kahlua|she|he), safe, worth, (possible|ok|okay|better|time) to, stairs here, door, doors, exit, exits, way, treat, treats, cost,
    are you, do you (like|love|want|hate|enjoy)
noun-kitchen = where (we|you|i|people|they) (cook|make (dinner|food|meals))
noun-dining-room = where (we|you|i|people|they) (eat|dine|have dinner)
noun-laundry-room = where (we|you|i|people|they) (wash clothes|do (laundry|washing))
noun-garage = where (we|you|i|people|they) (park|keep car|park car), where car is
noun-foyer = front door
filler = shoe, sneaker, hidden, hiding, hide, hid, stashed, tucked, stuffed, shoved, stuck, put, placed, located, situated, lying,
    sitting, resting, kept, found, somewhere, someplace, anywhere, something, anything, room, rooms, place, spot, area, space, house,
    floor, floors, flooring, ground, surface, underfoot, air, with, of, for, from, about, as, like, made [of], covered [in|with], has,
    have, having, got, gets, get, any, one of, kind, type, sort, part, all, at all, (sort|kind) of, by any chance, chance, possibly,
    perchance, then, there, else, go, going, be, been, being, find, see, hear, feel, walk, standing, comes, coming, girl, boy, doggy,
    pup, nose, strong, (question|guess), true, mine, stuff, fall, fell, fallen, shove, push, pushed, stick, tuck, stash, bury, leave,
    take, took, taken, carry, carried, drop, dropped, drag, dragged, bring, brought, wedge, wedged, jammed, slid, roll, rolled, end up,
    ended up, sneak, snuck, gone, went, climb, look, under (your|her|my) (paws|feet), (paws|feet), (to|and) (get|find|reach) it, item,
    object, piece of furniture, furniture, thingy, type of, nice and, lot of, lots of, plenty of, really, somewhat, pretty, definitely,
    exactly, currently, usually, we, people, one,
    is, are, was, were, did, does, it is, its, there is, (you|she|he) left [it], (it|shoe) left, you rascal, you (cheeky|naughty|silly) (dog|thing|girl|boy),
    things, if, whether, happen to, (that|where) you left it
other-words = other, left, right, little, first, nearest, closest, side, further, farther, ahead, good, nice, quick, real, better, fun,
    dangerous, scary
