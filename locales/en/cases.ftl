### The Shoe Files: twelve cases with one plot. The dog is rehousing hedgehogs in your shoes, because you
### raked up their leaves. The player must not be told so before the last line. $dog may be male or female,
### and may have any name. An opening is followed by the case's twist, so keep it to 30 words.

shoe-mode-cases = cases
shoe-about-cases = a story in twelve cases, about where the shoes all go
cases-title = The Shoe Files
cases-level = case { $level }
cases-new-rooms = Newly unpacked: { FORM($rooms, "the") }.
cases-premise = You have moved house, and every morning the dog hides a shoe.

cases-opening-1 = New house, first morning, one shoe. { $dog } hid the other in one of five rooms, and will discuss it. Ask yes-or-no questions, such as "is there water?", for a treat each.
cases-ending-1 = Not a tooth mark on it. But someone has lined the toe with a dry leaf, very neatly.
cases-opening-2 = Another morning, another shoe. The house is bigger, so try asking whether it's upstairs, or near a room. "What's left" names the rooms that still fit.
cases-ending-2 = Two leaves this time. You go and count your shoes. You own eleven pairs, and you can find eight.
cases-recap-2 = The shoes that you find have leaves in them, and others never come back.
cases-opening-3 = Somebody was out all night in the frost, on business, and another shoe is gone. If you race the clock: questions take no time, but walking and looking do.
cases-ending-3 = You tip the shoe out: leaves, a slug, and one small, sharp spine. { $dog } hides a paw.
cases-opening-4 = The vet pulled four more spines out of that paw, and asked no questions. You have several.
cases-ending-4 = It's still warm inside. But { $dog } has been with you since breakfast. So who was keeping it warm?
cases-recap-4 = Something small, warm and prickly has been inside one.
cases-opening-5 = At midnight you saw the dog on the lawn, running rings round a brown tennis ball. Then the ball sneezed.
cases-ending-5 = There's a ring of trampled grass on the lawn. In the middle is a saucer, licked clean.
cases-opening-6 = The biscuits are going twice as fast, yet the dog is getting thinner. Somebody else is on the payroll.
cases-ending-6 = { $dog } carries the treats to the window, and gazes at a bare patch by the fence. There was a heap of leaves there, until moving day. You raked it up.
cases-recap-6 = It lived in the heap of leaves that you raked up, and the dog has been feeding it.
cases-opening-7 = Whatever lived in those leaves is homeless, winter is coming, and it's your fault. Somebody has been working nights.
cases-ending-7 = At last you understand. These aren't thefts. They're fittings. The shoes that you find are the ones that were the wrong size.
cases-opening-8 = First snow. The dog now patrols the house like a night nurse, and your slipper has been called up.
cases-ending-8 = You ask outright where all the others are. { $dog } remembers what you did with a rake, and looks away.
cases-opening-9 = You're getting close. For the first time in a blameless life, the dog is prepared to lie.
cases-ending-9 = You put the rake out with the rubbish, where { $dog } can see it. There's a long pause, and then a nose in your hand. Partners.
cases-recap-9 = The shoes are beds, and since you threw the rake away the dog almost trusts you.
cases-opening-10 = An emergency before breakfast: it seems there have been twins. One running shoe has gone.
cases-ending-10 = Too big, both of them. You offer your mittens instead, and { $dog } takes them away at a gallop. Somewhere under the floor, something snores.
cases-opening-11 = The snoring comes from the cellar. The dog promised someone never to tell, and is in agonies.
cases-ending-11 = A trail of leaves runs from the boiler to the one door that you've never opened. It's locked, and { $dog } keeps the key in a shoe.
cases-recap-11 = Snoring comes from behind a locked door in the cellar.
cases-opening-12 = The last case. The key is in one of your best shoes, and one of those has gone.
cases-ending-12 = The key turns. Along the warm pipe stand all your missing shoes, and in each a hedgehog is fast asleep. One small one is still without a bed. You look at { $dog }, and take off your left shoe.
cases-recap-12 = Behind it was a hotel for hedgehogs, and you are now a patron.

## A twist and a dog that come with rank.

ask-twist-proud = { $dog } hates to say no: a yes is free, and a no costs two treats.
shoe-option-twist = the twist of ask mode
shoe-dog-truffle = Truffle
    .he = she
    .his = her
    .boy = girl
shoe-about-truffle = Truffle is a dachshund puppy from next door. She is shorter than the shoe, and has never let that stop her.

## The player's own name for the dog. These need the forms that shoe-dog-bailey and shoe-dog-kahlua have.

shoe-dog-he = { $name }
    .he = he
    .his = his
    .boy = boy
shoe-dog-she = { $name }
    .he = she
    .his = her
    .boy = girl
shoe-about-named = { $dog } is the finest dog in the house, and has a bit of shoelace on one lip.
# $sex is he, she or unknown.
companion-named = The dog now answers to { $name }{ $sex ->
        [he] , and he is delighted.
        [she] , and she is delighted.
       *[unknown] . To settle the rest, say "the dog is a boy" or "the dog is a girl".
    }
companion-sex = { $sex ->
        [he] A good boy, then.
       *[she] A good girl, then.
    }
companion-how = To name the dog, say "call the dog" and then the name.
companion-bad-name = A name needs a letter in it, and can have at most 40.
