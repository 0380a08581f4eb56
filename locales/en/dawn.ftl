### First Light: seven hours of one night, by the rules of dark mode. Sarah thinks that the man is following
### her. He is following a boy's footprints, as she is. Nothing is graphic. Keep an opening to 35 words.

escape-mode-dawn = dawn
escape-about-dawn = a story in seven hours, from midnight to safety
dawn-title = First Light
dawn-level = hour { $level }
dawn-premise = On a night of snow, a man has broken into Sarah's house.

dawn-opening-1 = Midnight. The power has failed, and a man is feeling his way through your house. Dress for the snow, and get out. Each move brings one sound: keep out of his room.
    .gentle = Midnight. The power has failed, and a stranger is bumping about your house. Dress for the snow, and get out. Each move brings one sound: keep out of his room.
dawn-ending-1 = You are out, in snow to the shins. Behind you, your own door opens again. The whole lane is dark, but the neighbours keep a key under the mat.
dawn-opening-2 = One o'clock, at the neighbours', who are away. You need a phone that works. They tiled everything last spring, and hard floors call him, unless you sneak.
dawn-ending-2 = The call lasts four seconds: "Roads shut. Reach the ferry by first light." Then the porch creaks. You run, along a line of small footprints that seem to know the way.
dawn-recap-2 = She must reach the ferry by first light, and is following some small footprints through the snow.
dawn-opening-3 = Two o'clock, the old mill. The storm is here, and it drowns every second sound: you catch only the direction. You will need a light for the footbridge.
dawn-ending-3 = On the footbridge the wind takes your knife, and the river keeps it. The small footprints go on, toward the school. How does he always know where you will go?
dawn-opening-4 = Three o'clock, the village school. You have no knife now, so one meeting ends the night. The caretaker has a radio, and you need news.
dawn-ending-4 = The radio whispers: a boy called Milo saw a robbery at dusk, and ran. You look at the small footprints. The man was never following you. You have both been following Milo.
dawn-recap-4 = The footprints are those of Milo, a boy who saw a robbery, and it is Milo that the man is looking for.
dawn-opening-5 = Four o'clock, the vicarage. The ferry is the other way, but a child will need warming. The man is learning: a hiding place fools him only once, and then he tries that sort.
dawn-ending-5 = Milo has been and gone. But low on the frosty door, a finger has drawn a little bed and a mug. The inn.
dawn-opening-6 = Five o'clock, the inn. Milo is here, and so is the man. Bring the boy out. He cannot tiptoe: with him every floor is loud, unless you sneak.
dawn-ending-6 = "I drew that for someone nice," says Milo, through blanket, bear and cocoa. The sledge runs down toward the river, and over it lies the first grey line of day.
dawn-recap-6 = She turned back for him, and found him at the inn.
dawn-opening-7 = Six o'clock, the ferry house. The thunder is back, Milo has bolted from it, and the man still learns. Find the boy, and whatever will call the boat. One more door.
dawn-ending-7 = The flare goes up red, and the ferry answers, with two police officers at the rail. On the bank, a tired man sits down in the snow. Milo is asleep on your shoulder. It is morning.
dawn-recap-7 = At sunrise the ferry took them both to safety.

## What is new in these hours. $way is a direction.

dawn-drowned = { $way }: something, lost in the storm.
dawn-noise-drowned = something, lost in the storm
dawn-learned-inside = He has learned: from now on he looks inside things.
dawn-learned-behind = He has learned: from now on he looks behind and under things.
dawn-fright = You cannot stop shaking, and lose { $moves } moves.
dawn-teach-hiding = He only ever tries that sort of place, so "hide" in the other sort. "Listen" names his room, and "map" tells the house.
dawn-teach-waiting = You can "wait until he passes".
dawn-took = You take { FORM($item, "the") }.
    .or1 = Your hand closes on { FORM($item, "the") }.
dawn-milo-here = Someone small is breathing behind the door. It is Milo: "take Milo" with you.
dawn-took-milo = A small, cold hand finds yours. "I'm Milo," he whispers, very loudly.
dawn-took-milo-again = Milo has his hands over his ears. "I knew you would come," he shouts, in a whisper.
dawn-examine = You will need { FORM($item, "the") } before the night is out.
dawn-examine-milo = He is seven, in a school jumper, and being braver than anyone should have to be.

## What she needs. Each is typed just as it is written here, and needs the forms that escape-noun-coat has
## for dark-items-here and dark-item-in.

dawn-thing-lantern = lantern
    .the = the lantern
dawn-thing-matches = matches
    .the = the matches
dawn-thing-rope = rope
    .the = the rope
dawn-thing-radio = radio
    .the = the radio
dawn-thing-batteries = batteries
    .the = the batteries
dawn-thing-gloves = gloves
    .the = the gloves
dawn-thing-blanket = blanket
    .the = the blanket
dawn-thing-cocoa = cocoa
    .the = the cocoa
dawn-thing-teddy = teddy
    .the = the teddy
dawn-thing-scarf = scarf
    .the = the scarf
dawn-thing-milo = Milo
    .the = Milo
dawn-thing-sledge = sledge
    .the = the sledge
dawn-thing-flare = flare
    .the = the flare
dawn-thing-whistle = whistle
    .the = the whistle
