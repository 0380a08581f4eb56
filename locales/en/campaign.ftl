# The campaign of Steal the Cheese: a solemn town, a very small hero, and a king who speaks of
# himself as "we". The notes in cheese.ftl hold here too. Only commands go in quotes.
#
#   $landmark  one of the campaign-landmark messages
#   $upgrade   one of the campaign-upgrade messages or, where a whole sentence fits, a campaign-effect

## The story

campaign-intro = Limburger has taken the town, and a rat has taken the throne. The mayor sends for her finest officer, who is off sick, and so gets you. Clear five districts: seal every cheese before you become rat kibble.
    .brief = Five districts. Seal every cheese. Mind the rats.
    .gentle = Limburger has taken the town, and a rat has taken the throne. The mayor sends for her finest officer, who is off sick, and so gets you. Clear five districts: seal every cheese, and the rats will go home.
# One district, played by itself.
campaign-call-out = The mayor is on the telephone, holding her nose. Just one district today: seal every cheese, and mind the rats.
    .brief = Seal every cheese. Mind the rats.
campaign-heading = { $numbered ->
    [yes] District { $number } of 5: { $district }.
   *[no] { $district }.
}
campaign-district-market = Whey Market
campaign-district-wharf = Whiff Wharf
campaign-district-drains = the Lower Drains
campaign-district-park = Pitch Park
campaign-district-palace = Rind Palace
campaign-scene-market = The stallholders are under their stalls, still haggling.
campaign-scene-wharf = Even the fish have complained.
campaign-scene-drains = This used to be the smelliest part of town, and resents the competition.
campaign-scene-park = Night has fallen, and the lamplighter has fainted.
campaign-scene-palace = Here sits King Titus the Unwashed, in three crowns, all stolen.
campaign-rule-market = The lanes are narrow, but kitties fly over the stalls.
# $way is a direction.
campaign-rule-wharf = A wind from the { $way } carries the smell off, so each cheese is safe to sniff from that side.
campaign-rule-drains = When a drain rattles, a smart rat climbs out next turn, unless you stand on it.
campaign-rule-park = Rats run to the last noise: a kitty, or a move of more than 2 squares.
campaign-sneak = Here only a move of 1 or 2 squares is silent. Say one, such as 2 north.
campaign-rule-palace = The King announces each move. No ZipLock gets past him: lure him off his cheese, or knock off his crowns.
campaign-cleared-market = Sealed, and the market is clear! Under the last cheese lies a receipt: Forty tons, for His Majesty. Deliver by boat.
    .brief = The market is clear!
campaign-cleared-wharf = Sealed, and the wharf is clear! A seasick activist confesses: they only wanted a cycle lane, but a big rat paid in advance. He went down a drain.
    .brief = The wharf is clear!
campaign-cleared-drains = Sealed, and the drains smell of drains again! An invitation floats by: Coronation tonight, beyond the park. Bring a cracker.
    .brief = The drains are clear!
campaign-cleared-park = Sealed, and the park is clear! Dawn breaks. From the palace comes a fanfare, on eleven kazoos.
    .brief = The park is clear!
# $reigning is whether the King still has a crown.
campaign-won = { $reigning ->
    [yes] Zip! The last cheese is sealed. We were just leaving, says King Titus, and for once he does it at once.
   *[no] Zip! The last cheese is sealed, and plain Mister Titus takes the bus.
} The town breathes in. The activists get their cycle lane, and you get a medal, which the mayor presents on a very long pole. You win!
    .brief = The last cheese is sealed, and the town is free. You win!
campaign-goal = This is district { $number } of 5, and the Rat King waits in the last.
campaign-par = Par is { $par }.
campaign-glance = District { $number } of 5
campaign-progress = in district { $number }, on turn { $turn }
campaign-legend = { $legend }, K the King, * landmark
campaign-help = Say landmarks to hear them, and go to any by name, or as 71 to 73. Say upgrades to hear yours.

## Landmarks

campaign-landmark-fountain = the fountain
campaign-landmark-carousel = the carousel
campaign-landmark-belfry = the belfry
campaign-landmark-lighthouse = the lighthouse
campaign-landmark-crane = the crane
campaign-landmark-anchor = the anchor
campaign-landmark-pump = the pump
campaign-landmark-gargoyle = the gargoyle
campaign-landmark-laundry = the laundry
campaign-landmark-bandstand = the bandstand
campaign-landmark-statue = the statue
campaign-landmark-pond = the pond
campaign-landmark-throne = the throne
campaign-landmark-drawbridge = the drawbridge
campaign-landmark-obelisk = the obelisk
campaign-about-fountain = It is full of coins, and every wish was the same.
campaign-about-carousel = The wooden horses have all turned their heads away.
campaign-about-belfry = Even the bats have moved out.
campaign-about-lighthouse = It now warns ships off the town in general.
campaign-about-crane = It unloaded the cheese, and has asked for a transfer.
campaign-about-anchor = The ship left without it.
campaign-about-pump = It gives water in three thicknesses.
campaign-about-gargoyle = It did not always have that expression.
campaign-about-laundry = The sign says: We give up.
campaign-about-bandstand = The wind section refuses to breathe in.
campaign-about-statue = The town's founder points nobly to the way out.
campaign-about-pond = The ducks are upside down, and staying there.
campaign-about-throne = A cheese board, with a cushion on it.
campaign-about-drawbridge = It is stuck halfway, like most royal decisions.
campaign-about-obelisk = It lists the King's victories. There is plenty of room.
# $cheese is whether one lies next to it.
campaign-see-landmark = { $cheese ->
    [yes] { $landmark }, with a cheese: { $place }.
   *[no] { $landmark }: { $place }.
}
campaign-see-cheese = { $beside ->
    [yes] Cheese in reach: { $place }.
   *[no] Cheese by { $landmark }: { $place }.
}
# Here $place is only a direction.
campaign-news-cheese = Cheese by { $landmark }, { $distance } squares off { $place }.
campaign-no-landmarks = Only the campaign's districts have landmarks. Say scan to hear what is here.
campaign-refuse-landmark = { $landmark } is in another district. Say landmarks to hear what is here.

## The drains and the night

campaign-rattling = A rat is about to climb out of the drain by { $landmark }: { $place }.
    .brief = Rattling by { $landmark }: { $place }.
campaign-climbed-out = Clank! Out climbs { $names }.
campaign-stood-on = Bonk! { $names } finds you standing on the drain, and goes home for good.
campaign-overheard = Your footsteps ring out in the dark.
    .brief = That was loud.
campaign-noise = The last noise: { $place }.

## The Rat King. A decree tells his next move.

campaign-king = King { $name }
campaign-decree-sit = We shall sit by our cheese, says the King, until some peasant comes within 5 squares.
    .brief = The King will sit still.
campaign-decree-leap = The King points at your feet: We shall leap on that very square!
    .brief = The King will leap on your square!
campaign-decree-summon = We shall call a courtier, he puffs. He is too winded to duck a kitty.
    .brief = He is winded, and will call a courtier.
campaign-decree-preen = We shall comb our whiskers, he puffs. He is too winded to duck a kitty.
    .brief = He is winded, and will stay put.
campaign-decree-retire = We shall return to our cheese, says the King.
    .brief = The King will go back to his cheese.
campaign-prompt-dodge = Move 2 squares or more, before he lands.
campaign-leapt = Whump! His Majesty has landed.
    .brief = Whump!
campaign-summoned = { $names } scurries in, bowing.
# $left is how many crowns he still has.
campaign-uncrowned = { $left ->
    [0] Clang! The last crown rolls away. We abdicate, says Titus. I mean, I do.
    [one] Clang! Off flies a crown. One left, and it is paper.
   *[other] Clang! Off flies a crown. He is not amused. { $left } left.
}
campaign-sneezed = The King sneezes, and forgets both his bite and his plans.
campaign-crowns = { $count ->
    [one] The King has one crown left.
   *[other] The King has { $count } crowns.
}
campaign-about-king = Titus the Unwashed bites like any smart rat, and each hit costs him a crown. He leaps, rests, and goes back to his cheese. Just after a leap, a kitty cannot miss him.
campaign-refuse-guarded = The King is right next to that cheese. Wait for him to leap, or knock off his crowns.

## Upgrades. The label must work when it is typed back.

campaign-offer = The grateful neighbours offer a gift. Choose one.
    .brief = Choose one.
campaign-offered = { $number }, { $upgrade }
campaign-choice-pick = pick { $upgrade }
campaign-picked = You take { $upgrade }, a cup of tea and fresh supplies. Health { $health }, kitties { $kitties }.
    .brief = Health { $health }, kitties { $kitties }.
campaign-upgrades = You also have { $upgrades }.
campaign-refuse-unpicked = This district is clear. Choose a gift to go on: { $options }.
campaign-refuse-no-offer = Upgrades are offered between the districts of the campaign.
campaign-refuse-held = You have that, and it works by itself. { $upgrade }
campaign-upgrade-skates = the skates
campaign-upgrade-stilts = the stilts
campaign-upgrade-slippers = the slippers
campaign-upgrade-catapult = the catapult
campaign-upgrade-boomerang = the boomerang
campaign-upgrade-fireworks = the fireworks
campaign-upgrade-cactus = the cactus
campaign-upgrade-espresso = the espresso
campaign-upgrade-tongs = the tongs
campaign-upgrade-peg = the peg
campaign-upgrade-sourdough = the sourdough
campaign-upgrade-crackers = the crackers
campaign-effect-skates = Skates: you move up to 4 squares.
campaign-effect-stilts = Stilts: you step over houses, cheese and rats.
campaign-effect-slippers = Slippers: not-so-smart rats notice you only from the next square.
campaign-effect-catapult = Catapult: kitties fly 5 squares.
campaign-effect-boomerang = Boomerang: a kitty that misses comes back.
campaign-effect-fireworks = Fireworks: a kitty also goes for every rat within 2 squares of its target.
campaign-effect-cactus = Cactus: glued to your lid, it sees off any rat that bites it.
campaign-effect-espresso = Espresso: get a rat, and you act again at once.
campaign-effect-tongs = Tongs: bag from 3 squares, outside the smell, at even odds.
campaign-effect-peg = Peg: noseplugs stay in until you seal a cheese.
campaign-effect-sourdough = Sourdough: each cheese that you seal grows you a new baguette.
campaign-effect-crackers = Crackers: each cheese that you seal gives back a hit point.
campaign-helped-boomerang = It comes back, as if it had meant to.
    .brief = It comes back.
campaign-helped-espresso = The espresso kicks in: act again!
    .brief = Act again!
campaign-helped-sourdough = A new baguette rises, already stale.
    .brief = New baguette.
campaign-helped-crackers = A cracker gives you a hit point back.
    .brief = Healed by 1.
campaign-pricked = A mouthful of cactus, and no more { $names }.
campaign-dazzled = The fireworks get { $names }.
