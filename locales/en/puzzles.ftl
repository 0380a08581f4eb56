### The Cheese Squad: twenty-four puzzles with no dice. Chief Wensley is three rats in a raincoat, and has
### the officer seal cheese only to eat it. The player should guess long before the officer does. An opening
### teaches one rule, which must stay exact, in at most 35 words. What is in quotes after "say" must work when typed.

cheese-mode-puzzles = puzzles
cheese-about-puzzles = a story in twenty-four small puzzles, with no dice
puzzles-title = The Cheese Squad
puzzles-level = puzzle { $level }
puzzles-premise = You have joined the Cheese Squad, under the tall Chief Wensley, who takes each cheese to the evidence room himself.

puzzles-opening-1 = Your first day on the Cheese Squad. Chief Wensley, very tall in a long raincoat, plugs your nose. Move up to 3 squares, to stand next to the cheese, and say "bag".
puzzles-ending-1 = "Splendid," squeaks the Chief, and coughs. "I'll take that to the evidence room myself." The phone is already ringing.
puzzles-opening-2 = Within 2 squares of cheese, the smell always stuns. Noseplugs last for one move. So stop outside the smell, say "plug", and then dash in.
puzzles-ending-2 = Under the cheese lies a note: "To be collected." By whom?
puzzles-opening-3 = Meet Bongo. A rat tells where it will land after your move, counted from where you are now. Next to you, it bites. Say "throw", and a kitty removes a rat within 3 squares.
puzzles-ending-3 = Bongo is back on the street within the hour. Somebody high up signed for him.
puzzles-opening-4 = Budget cuts: no kitties. A guard leaves his post once you are within 3 squares. Dash past him as he comes, but not next to him: a rat bites even as you bag.
puzzles-ending-4 = Bongo dropped a button as he ran. It is off a raincoat. You think nothing of it.
puzzles-opening-5 = A cheese behind the bakery. Neither you nor a rat can cross a house, though the smell can.
puzzles-ending-5 = The baker saw the cheese delivered at night, by someone very tall who wobbled.
puzzles-opening-6 = This is Fifi, and she is smart. She hunts you from anywhere, but always heads for where you were, and not for where you go.
puzzles-ending-6 = Fifi knew your route before you did. There is a leak at the Squad. The Chief says to blame the activists.
puzzles-recap-6 = Someone tall leaves the cheese at night, and someone at the Squad is helping the rats.
puzzles-opening-7 = You raid the activists' hall. Your locker was emptied, so first end a move on the noseplugs. A stun only stops you using an item that turn, and can be worth it.
puzzles-ending-7 = The activists are in tears. Every one of them is lactose intolerant. They have been framed.
puzzles-opening-8 = Two cheeses at once, and only two pairs of noseplugs. The order matters.
puzzles-ending-8 = Both blocks bear the same stamp: the Old Dairy, which shut years ago.
puzzles-opening-9 = The Old Dairy's yard, where two smells overlap. Seal one cheese, and its smell goes with it.
puzzles-ending-9 = In the dairy's order book, every delivery is signed three times, in three tiny hands.
puzzles-opening-10 = You have borrowed a trash can lid. Say "shield", and it stays up until it has stopped one bite.
puzzles-ending-10 = The tooth marks in the lid match those on the Chief's pencils. What a coincidence, you think.
puzzles-opening-11 = Two rats, and only one kitty. Name the one to throw it at, and choose well.
puzzles-ending-11 = That is a lot of cheese in evidence. You decide to go and admire it.
puzzles-opening-12 = The way to the evidence room is guarded. Say "swing", and your baguette fells every rat next to you. It works once, so let them gather.
puzzles-ending-12 = You open the evidence room. Empty ZipLocks, neatly folded. Crumbs. Three small napkins. You have not been seizing cheese. You have been delivering it.
puzzles-recap-12 = The activists were framed, and everything in the evidence room has been eaten.
puzzles-opening-13 = You tell the Chief, who suspends you. You work alone now, with peppermint. Say "spray", and rats within 2 squares forget to bite, and flee for two moves.
puzzles-ending-13 = A fleeing rat shouts, "Sorry, Chief!" There is nobody about but rats.
puzzles-opening-14 = You tail the raincoat into the alleys. Between houses, one rat can block the whole way.
puzzles-ending-14 = The raincoat goes into a phone box. Its top half orders more cheese, while its bottom half eats a sandwich.
puzzles-opening-15 = They have taken your badge, and your ZipLocks with it. A spare one is lying about. Fetch that first.
puzzles-ending-15 = This cheese you keep at home. By morning, the Chief looks thinner in the middle.
puzzles-opening-16 = They are hungry, and have sent their best. Two smart rats will both head for the square that you have just left.
puzzles-ending-16 = A message comes, cut from a newspaper and slightly chewed: "Town square. Noon. Come alone."
puzzles-opening-17 = You will not go alone. A kitty has resigned from the Squad in protest, and is waiting to be picked up.
puzzles-ending-17 = The clock strikes twelve. Across the square stands the raincoat. A gust of wind undoes its belt.
puzzles-opening-18 = Out tumble Bongo, Fifi and Igor. Chief Wensley was three rats all along! Seal the cheese, with all three on the street.
puzzles-ending-18 = "Eleven years," says Igor, "and nobody asked about the tails." They dive down a drain, shouting about plan B.
puzzles-recap-18 = The Chief turned out to be three rats in a raincoat.
puzzles-opening-19 = Plan B is fondue. They are hauling cheese to the town's hot spring, and you are one pair of noseplugs short.
puzzles-ending-19 = The mayor gives you your badge back, at arm's length. Steam is rising over the hill.
puzzles-opening-20 = The road to the spring is watched. A trash can has a lid to spare, if you can reach it.
puzzles-ending-20 = From just ahead comes the sound of somebody grating something enormous.
puzzles-opening-21 = Three cheeses, on the brink of the spring. Plan the whole round before you take a step.
puzzles-ending-21 = No fondue today. But the rats have one larder left: the cellar of your own station.
puzzles-recap-21 = You stopped their fondue, and they fled to the station's cellar.
puzzles-opening-22 = The station canteen. Last week's baguette is still lying here, and has only grown stronger. But not everything that lies about is worth the walk.
puzzles-ending-22 = On the cellar stairs you find the raincoat, folded, with a note: "We only wanted a pension."
puzzles-opening-23 = The cellar. You have pocketed a peppermint from the front desk. One puff leaves a smart rat not so smart, for good.
puzzles-ending-23 = One door is left. Behind it, three voices are arguing over whose turn it is to be the head.
puzzles-opening-24 = The last file: three rats, the last two cheeses in town, and all that you have learned.
puzzles-ending-24 = Zip. The town breathes in. The rats are sentenced to work as sniffers, and are superb. You are made Chief. The raincoat comes with the job, and you check the pockets first.
puzzles-recap-24 = The town is clean, and you are its Chief.
# For a puzzle that is made from a seed.
puzzles-fresh = A fresh file for the Cheese Squad. There are no dice: rats tell where they will land, the smell stuns unless you have just plugged, and one bite ends it.

## Each turn. $place and $next are offsets from where the player stands now, and never vary.

puzzles-yard = { $size } by { $size }. You are at { $square }.
puzzles-diagonals = A diagonal step counts as one, so "3 north, 2 east" is one move.
puzzles-in-smell = That is in the smell.
puzzles-rat-moves = { $rat }: { $place }; will land { $next }.
    .brief = { $rat } to { $next }.
puzzles-rat-stays = { $rat }: { $place }; stays.
    .brief = { $rat } stays { $place }.
puzzles-about-to-bite = { $count ->
    [one] { $names } is next to you, and will bite unless you act.
   *[other] { $names } are next to you, and will bite unless you act.
}
    .brief = { $names } will bite.
puzzles-par = Par is { $par }.
puzzles-glance-par = Par { $par }
puzzles-sealed = Sealed!
puzzles-stayed = You stay put.
puzzles-bitten = Owie! { $count ->
    [one] { $names } bites you,
   *[other] { $names } bite you,
} and you are off the case.
puzzles-no-plugs = You have too few noseplugs left for the cheese, so this case is closed.
puzzles-on-par = Solved in { $score }, and it cannot be done in fewer.
puzzles-over-par = Solved in { $score }. It can be done in { $par }.
step-bends = moves that turn a corner

## Refusals, which cost nothing

puzzles-refuse-landing = { $names } is about to land there.
puzzles-refuse-blocked = There is no way there in 3 steps. You cannot pass a house, a cheese, or the square where a rat is now.
puzzles-refuse-bite-there = { $names } would bite you there.
puzzles-refuse-bite = { $names } would bite first. Use an item, or say "wait" to be bitten.
puzzles-refuse-stun = The smell would stun you first. Step out of it.
puzzles-refuse-plugged = Your noseplugs are in already.

## Questions and hints

puzzles-goal = Seal every cheese, and never end a turn next to a rat. Par is { $par }.
puzzles-help = In a turn you move up to 3 squares, as in "2 north, 1 east". The rats land where they said, you may use one item, and then any rat next to you bites. To try a move for free, ask "what if I move 2 north?"
puzzles-odds = There are no dice here. Every item always works, and so does every bite.
puzzles-safe = { $count ->
        [0] Every move ends next to a rat.
       *[other] Out of reach of the rats: { $moves }.
    }
puzzles-many-safe = { $count } moves are out of reach of the rats. I will stop you before a sure bite.
puzzles-safe-move = move { $place }
puzzles-foresee-item = It always works, and you would have { $left } left.
puzzles-foresee-stun = It would stun you.
puzzles-hint-turns = From here it can be solved in { $turns }.
# $items is a list of verbs, such as "plug, bag".
puzzles-hint-items = The quickest way uses these, in order: { $items }.
puzzles-hint-stuck = It cannot be solved from here. "Replay" starts it again. Shall I undo?
puzzles-about-cheese = Limburger. End a move within 2 squares, and it stuns you, unless you plugged your nose just before.
puzzles-about-rats = Rats move 2 squares, toward where you stood before your move. Smart ones come from anywhere, and the others from within 3 squares.
puzzles-about-bag = A ZipLock seals a cheese next to you. Say "bag".
puzzles-about-kitty = A kitty removes one rat within 3 squares, even over a house. Say "throw".
puzzles-about-plug = Noseplugs keep the smell off for your next move only. Say "plug".
puzzles-about-lid = Once raised, the lid stays up until it has stopped one bite. Say "shield".
puzzles-about-baguette = The baguette removes every rat next to you, once. Say "swing".
puzzles-about-mint = Peppermint makes every rat within 2 squares forget to bite, flee for two moves, and stop being smart. Say "spray".
puzzles-about-health = One bite ends a puzzle. "Undo" takes it back.
puzzles-about-par = Par is the fewest turns that can solve it: here, { $par }.
