### Houses: their names and plans, the faults of a house file, and the questions that build one.
### The kinds of room are at the end of shoe.ftl.

# A room that the player named. The name is text, and has no forms of its own.
house-room-named = { $name }
    .the = { $name }
    .in = in { $name }
# The second room of a kind, and so on.
house-room-numbered = { $room } { $number }
    .the = { $room } { $number }
    .in = in { $room } { $number }
# The player's own word for a room, such as "loo". Where a form needs the word's gender, use that of $room, its usual name.
house-room-word = { $word }
    .the = the { $word }
    .in = in the { $word }
    .plan = { $room }
house-room-bathroom = bathroom
    .the = the bathroom
    .in = in the bathroom
house-room-called = { $name }, a kind of { $kind }
house-room-on = { $room } { $storey }
house-foyer-without-stairs = Daylight from the fanlight, and a creaky wooden floor.
house-clue-not-upstairs = Clue: the shoe is not upstairs.
house-no-stairs = No stairs lead that way.
house-no-door = There's no door that way.
house-no-such-rooms = No room in this house.

## A made house has a name, and a second way upstairs from $foot to $top. $rooms is 9 or more.

house-name-rookery = the Rookery
house-name-gables = Wobbly Gables
house-name-vicarage = the Old Vicarage
house-name-mill = Mill House
house-name-larches = Two Larches
house-name-folly = Aunt Maud's Folly
house-name-bakery = the Old Bakery
house-name-thimble = Thimble Hall
house-name-halt = Station House
house-name-lookout = the Lookout
house-feature-back-stairs = This is { $house }: { $rooms } rooms, and back stairs from { FORM($foot, "the") } up to { FORM($top, "the") }.
house-feature-spiral-stair = This is { $house }: { $rooms } rooms, and a spiral stair from { FORM($foot, "the") } up to { FORM($top, "the") }.
house-feature-secret-stair = This is { $house }: { $rooms } rooms, and a secret stair from { FORM($foot, "the") } up to { FORM($top, "the") }.
house-feature-ships-ladder = This is { $house }: { $rooms } rooms, and a ship's ladder from { FORM($foot, "the") } up to { FORM($top, "the") }.
house-own = This is { $house }, with { $rooms } rooms.

## The plan in words: a sentence for each storey.

house-plan = { $storey }, { $doors }.
house-plan-doors = { FORM($room, "the") } leads to { FORM($rooms, "the") }
house-plan-up = stairs go up from { FORM($room, "the") } to { FORM($rooms, "the") }
house-plan-down = stairs go down from { FORM($room, "the") } to { FORM($rooms, "the") }
house-plan-more = { $first }; { $rest }
house-storey = { $storey ->
        [0] on the ground floor
        [1] upstairs
       *[other] { $storey } floors up
    }
house-storey-rooms = { $storey }: { $rooms }.
house-storey-below = { $storey ->
        [1] below ground
       *[other] { $storey } floors down
    }

## The faults of a house file. $word and $other are as the file has them.

house-fault = { $file }, line { $line }: { $cause }
house-fault-not-unicode = this is not Unicode. Save the file as UTF-8.
house-fault-syntax = this is not TOML. Look for a missing quotation mark, comma or bracket.
house-fault-curly-quotes = the quotation marks are curly. Use straight ones.
house-fault-odd-space = there is a no-break space here, or an old Mac line ending. Save the file as plain text, with ordinary ones.
house-fault-odd-minus = this dash is not a minus sign. Type a plain hyphen, as in -1.
house-fault-flag = "{ $word }" must be true or false, in small letters.
house-fault-accented-key = the key "{ $word }" has a letter beyond A to Z, so it needs straight quotation marks around it.
house-fault-stairs = "{ $word }" does not fit the storeys of these rooms. Give "{ $other }" its storey, and the door is stairs.
house-fault-version = the only version of a house file is 1.
house-fault-repeated = "{ $word }" is given twice.
house-fault-unknown-key = a house has nothing called "{ $word }". Did you mean "{ $other }"?
house-fault-unknown-kind = "{ $word }" is not a kind of room. The nearest is "{ $other }".
house-fault-unknown-room = this leads nowhere: there is no room "{ $word }". The nearest is "{ $other }".
house-fault-unknown-value = "{ $word }" can't stand here. The nearest that can is "{ $other }".
house-fault-shape = "{ $word }" is written like this: { $example }
house-fault-below-rooms = "{ $word }" belongs to the whole house. Move it above the rooms.
house-fault-size = a house has { $least } to { $most } rooms, and this has { $count }.
house-fault-no-kind = the room "{ $word }" needs a kind.
house-fault-bad-key = "{ $word }" can't be a room's key. Use one word of up to { $most } letters that is no direction or command, and give the room a name.
house-fault-bad-name = a name needs a letter, and has at most { $most } characters.
house-fault-bad-storey = a storey is a whole number, at most { $most } above or below 0.
house-fault-clash = "{ $word }" clashes with the room "{ $other }", which has it already.
house-fault-own-door = this door leads from "{ $word }" to itself.
house-fault-wall-taken = the door "{ $other }" from "{ $word }" contradicts an earlier door.
house-fault-cut-off = "{ $word }" is cut off: no doors lead to it from "{ $other }".

## Choosing a house

house-called-family = the family's house
house-called-sarah = Sarah's house
house-called-made = a new house each round
house-list = Houses: { $houses }. Which one?
house-unknown = There is no house called "{ $name }".
house-which-own = Your houses: { $houses }. Which one?
house-none-own = You have no house of your own yet. To build one, say "new house".
house-rename-how = Say "rename house", its name, "to" and the new name.
house-delete = Delete the house "{ $name }" for good? 1 yes, 2 no.
house-brought = "{ $name }", with { $rooms } rooms, is now one of your houses. Play in it now?
house-unranked = A house of your own choosing sets no score.

## Building a house

house-build-name = Let's build a house. What shall we call it?
house-build-name-taken = You already have a house called "{ $name }".
house-build-first = You come in at the front door. Which room are you in?
house-build-how = Name rooms in your own words, such as kitchen, Ada's room or landing upstairs. Undo takes an answer back, and done finishes.
# $rooms: the $count that it already leads to.
house-build-doors = { $count ->
        [0] Which rooms does { FORM($room, "the") } lead to?
       *[other] Where does { FORM($room, "the") } lead, besides { FORM($rooms, "the") }? Or say none.
    }
house-build-kind = What kind of room is "{ $name }" most like? Say yes for { $kind }, or name another.
house-build-kinds = The kinds of room are: { $kinds }.
house-build-added = { $count ->
        [one] One new room
       *[other] { $count } new rooms
    } off { FORM($from, "the") }: { $rooms }.
house-build-titled = The house is called "{ $name }".
house-build-how-to-mend = You can say "add a study off the hall", "remove the garage", "rename the study to den" or "what have I got so far".
house-build-change = What would you like to change? Or say done.
house-build-other-kind = Say "kinds" to hear them all, or "none" to leave the room out.
house-build-lost = I heard no new room or door in that, so nothing has changed.
house-build-noted = Got it: { $room }.
house-build-door = A new door from { FORM($from, "the") } to { FORM($to, "the") }, which you already had.
house-build-door-known = { FORM($from, "the") } already leads to { FORM($to, "the") }.
house-build-rehung = { FORM($from, "the") } now leads to { FORM($to, "the") }.
house-build-closed = { FORM($from, "the") } no longer leads to { FORM($to, "the") }.
house-build-removed = I've removed { FORM($room, "the") }.
house-build-taken-back = Taken back: { $rooms }.
house-build-replaced = Instead of { $old }: { $room }.
house-build-renamed = { $old } is now called "{ $name }".
house-build-left-out = Left out: { $name }.
house-build-passed = I passed over { $words }.
house-build-so-far = "{ $name }" has { $count } { $count ->
        [one] room
       *[other] rooms
    } so far.
house-build-room-taken = Another room is already called "{ $name }".
house-build-no-room = The house has no room called "{ $name }".
house-build-which = That could be { $rooms }. Say it again with the full name.
house-build-unplaced = Say which room it opens off, as in "a study off the hall".
house-build-mend-which = Say it again with the name of the room.
house-build-no-door = There is no such door.
house-build-cut-off = That would leave no way into { FORM($rooms, "the") }. Add another door first, or remove the room.
house-build-full = A house has at most { $most } rooms.
house-build-own-door = That's the room that we're in. For a second one, say "another" before it.
house-build-too-small = A house needs two rooms at least.
house-build-abandon = Stop building, and lose the house "{ $name }"? 1 yes, 2 no. Or say "pause" to keep it for later.
house-build-abandoned = No house was built.
house-edit-abandon = Stop editing "{ $name }", and lose the changes? 1 yes, 2 no. Or say "pause" to keep them for later.
house-edit-abandoned = The house stays as it was.
house-build-done = { $name } is built. Say "list houses" to find it again. Play in it now?
house-build-unkept = It will last only as long as a round in it does. Play in it now?
house-choice-none = none
house-choice-done = done
house-choice-undo = undo
house-choice-new = new house
house-spare-name = { $number ->
        [1] Home
       *[other] Home { $number }
    }
