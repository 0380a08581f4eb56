### What players type while they build a house. The words for twelve more kinds of room, and for "none" and "done", are in house.ftl.

## Kinds of room. Each also answers to its name.

noun-garage = carport, (double|single) garage
noun-covered-entry = porch, (front|covered) (porch|entrance|step|steps), stoop, doorstep, portico
noun-foyer = (entrance|entry|front|main) (hall|hallway), entrance, entry, entryway, entrance way, lobby, vestibule
noun-powder-room = toilet, toilets, loo, WC, lavatory, cloakroom, half (bath|bathroom), guest (toilet|loo), lav
noun-living-room = lounge, (sitting|front|drawing|great|lounge) room, living [area|space], parlour, parlor, lounge diner, livingroom
noun-dining-room = dining [area|hall], (dinner|breakfast) room, diner, breakfast nook
noun-kitchen = kitchenette, kitchen diner, (open plan|eat in|galley) kitchen [diner]
noun-covered-terrace = terrace, patio, deck, decking, veranda, verandah, back (porch|deck|patio), lanai
noun-garden = yard, backyard, (back|front) (yard|garden), lawn, courtyard
noun-hallway = hall, corridor, passage, passageway
noun-master-bedroom = master [suite], (main|primary) (bedroom|suite), [my|our] parents (room|bedroom), (mum|mom|mums|moms) and dads (room|bedroom)
noun-master-closet = dressing room
noun-master-bathroom = master bath
noun-your-bedroom = (my|our) [own] (room|bedroom), mine
noun-your-closet = my closet
noun-guest-suite = (guest|spare) (room|bedroom), guestroom
noun-common-bathroom = bathroom, bathrooms, bath, baths, restroom, washroom, (family|main|shared|full) (bathroom|bath), (shower|wet) room
noun-laundry-room = laundry, utility [room], scullery
noun-linen-closet = (linen|airing) (cupboard|press)
noun-bedroom = bedrooms, beds, (double|single) (bedroom|bedrooms)
noun-conservatory = (sun|garden) room
noun-cellar = wine cellar

## Rooms that the games lack. Each keeps its word as its name, and is played as this kind.

noun-like-covered-terrace = balcony, balconies, roof terrace
noun-like-hallway = landing, stairwell, mezzanine
noun-like-master-bathroom = ensuite, en suite, on suite, (ensuite|en suite) (bathroom|bath|shower room)
noun-like-linen-closet = closet, cupboard, wardrobe, (walk in|walkin|built in) (closet|wardrobe), (coat|hall|broom) (closet|cupboard)
noun-like-bedroom = box room, boxroom, [my|our] (sons|daughters|brothers|sisters|kids|childrens) (room|bedroom)
noun-like-playroom = gym, rec room, game room
noun-like-pantry = (storage|store|junk) room, storage [closet|cupboard]
noun-like-workshop = studio, (craft|hobby) room
noun-like-laundry-room = boiler room

## What a room is for, which tells its likeliest kind

noun-room = room, rooms
noun-for-bedroom = sleep, sleeps, sleeping, bed, guests, (my|our) (mom|mum|mother|dad|father|brother|sister|wife|husband|son|daughter|kids)
noun-for-study = work, working, desk, computer, homework, read, reading
noun-for-pantry = junk, store, boxes, stuff, food
noun-for-playroom = toys, games, exercise, music, playing
noun-for-workshop = tools, sewing, craft, crafts, art, painting, hobby
noun-for-living-room = tv, telly, television, relax, sofa, cinema
noun-for-laundry-room = washing [machine], ironing, boiler
noun-for-dining-room = eat, eating, dinner, meals

## Small words

noun-upward = up, up (to|into), up (stairs|staircase|steps) [to], (second|third|top|next) floor, (floor|level) (up|above), top of stairs
noun-downward = down, down (to|into), down (stairs|staircase|steps) [to], (floor|level) (down|below), below ground
noun-upstairs = upstairs, (first|upper) floor, landing
noun-downstairs = downstairs, (ground|main|bottom) floor
noun-staircase = stairs, stair, staircase, stairway, ladder, (flight|set) of (stairs|steps), spiral (stairs|staircase), hatch
noun-doorway = door, doors, doorway, archway, arch, opening, (back|front|side|sliding|french|patio|glass|double) (door|doors), french windows
# Listed again, since the nouns below would hide that they are articles.
articles = the, a, an, another
noun-definite = the, same
noun-indefinite = a, an, its own, their own, own
noun-another = another, second, third, fourth, more, extra, different, separate, new, other
noun-one-of-them = one, one of (them|which|those)
noun-several = bedrooms, bathrooms, baths, beds, toilets, balconies
noun-idle = (on|to|at|in|off to|round|around) [far|very|other] (left|right|end|back|front|side|corner|rear|middle|top|bottom) [side|hand side],
    (at|to) [far|very] end of (hall|hallway|corridor|landing|passage|it), (down|along|across|off) [that] (hall|hallway|corridor) from here,
    (down|along|across) (hall|hallway|corridor), straight (ahead|on), next door, from here, (on|at) (either|each|both) (side|sides), end,
    (to|on) (north|south|east|west), (under|beneath|below|by|behind) stairs, understairs, at bottom of stairs, outside, out back, back, in front,
    go, going, walk, come, get, got, see, find, turn, put, step, (come|walk|step|go) in, (in|of) (house|flat|apartment), house, flat, apartment,
    only, than, obviously, probably, basically, actually, wait, erm, umm, uhh, hm, yeah, well, either, or, something, so on, kind, sort, type, like

## Ending and asking

verb-dead-end = dead end, (its|it is|thats|that is|is) dead end, no (other|more|further) (rooms|room|doors|door|exits), no (other|rooms|doors|exits),
    (doesnt|does not|dont|cant|cannot) (lead|go) anywhere [else] [from (there|here)], (leads|goes) nowhere [else], (isnt|is not|arent|not) (anything|any) [else|more|others],
    (just|only) (way|door) (i came|we came|back|in) [in], nothing (off|beyond|past) (it|that|there|here)
verb-done-building = (im|i am|were|we are) (done|finished), thats (everything|whole house|whole flat|whole place|all rooms|house|lot),
    (rest|others) are [all] dead ends, (finish|save) (house|it)
verb-so-far = so far, what (have|do) (i|we|you) (got|have) [so far], what have (i|we|you) (built|added|done) [so far], read (it|that|house|me) back [what (we|i) have],
    read back, map, plan, summary, recap, list rooms, (what|which) rooms (are there|do i have|have i got), how many rooms, where am i, look, status
verb-room-kinds = kinds, list (kinds|types), (what|which) (kinds|types) [are there], (kinds|types) of (room|rooms)
verb-agreed = yes, yeah, yep, sure, ok, okay, correct, close enough, (thatll|that will) do, thats (right|fine), sounds (right|good)
verb-denied = no, nope, nah, sorry no

## Mending

verb-not-a-room = not a room, (isnt|wasnt) a room, not room, (isnt|wasnt) room, thats (wrong|mistake), (leave|take) (it|that) out
verb-meant = i meant, i mean, meant, i said, (it|that) should (be|have been), make that, correction, or rather
verb-instead-of = instead of, rather than, in place of, instead
verb-forgot = forgot, i forgot [about|to say|to mention], i missed [out], i left out, oh and
verb-add-room = add, build, put in
verb-remove-room = remove, delete, erase, demolish, drop, scrap, get rid of, take (out|away), forget [about], there (is|are) no, theres no,
    there (isnt|is not), (i|we) (dont|do not) have, (i|we) have no
verb-no-door = (doesnt|does not) (lead|go|open|connect) (to|onto|into|with)
verb-rename-room = rename, call, change name of, should be called
verb-swap-room = change, replace, swap, should be
verb-move-room = move, relocate, shift
verb-retitle = (rename|call|name) (house|flat|place) [to|as], change (house name|name of house) to, (house|flat) is called
verb-called = called, named, known as, (call|name) (it|this|that), (lets|let us|we|i|ill|well) (call|name) (it|this|that), (its|it is) called,
    name is, how about, (that|this) (ones|one is), (i|we) (want|would like) to call it, id like to call it, (call|name) (that|this) one
verb-back-at = go back to, revisit, return to, ask about

## What opens off what

verb-with-room = with, (which|that) (has|have|has got), (each|both) (with|have|has)
verb-onward = (which|that) (leads|lead|opens|goes|connects) [on|out|through] [to|onto|into], leading [on|out] (to|onto|into), opening (onto|into),
    through to, (off|from|through|beyond|past) (that|there|which)
verb-leads-to = (leads|lead|opens|goes|connects|joins) [on|out|through|back] [to|onto|into|with], [it] has [got], is (connected|joined) (to|with)
verb-off-room = off, off of, from, out of, through, (opens|leads|comes|opening|leading) (off|from), (attached|connected|joined) to
verb-in-room = in, inside
verb-next-to = next to, beside, near, by, opposite, across from, past, behind, next door to, facing
verb-between = between, connect, join, link
verb-there-is = there (is|are), theres, (i|we|you) have [got], (ive|weve|youve) got, you [can] (go|get|come) [back] (to|into), just, only, nothing but
verb-room-is = is, are, its, it is
verb-described = (which|that) (is|are), where, because, (which|that) (i|we) use (as|for), used (as|for), for

## Before the name of a finished house

verb-visit = play, play (in|at), use, open, start, visit, choose, go to
verb-reopen = edit, modify, extend, fix
