### What players type in dark mode, besides the words of Sarah's Escape and the rooms of shoe.ftl.

verb-sneak = sneak, creep, tiptoe, crawl, slip, (go|walk|move) (quietly|silently|softly), (go|walk|move) ... (quietly|silently|softly),
    tip toe, slink,
    (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly) (go|walk|move|head|step|continue|proceed|enter|return),
    (go|walk|move|head|step|continue|proceed|enter|return) ... (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly),
    (go|walk|move|head|step|continue|proceed|enter|return) ... (on (tiptoe|tiptoes|tip toe|tip toes)|in silence|without [making] [any] (sound|noise))
    .north = north (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly),
        (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly) north
    .south = south (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly),
        (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly) south
    .east = east (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly),
        (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly) east
    .west = west (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly),
        (quietly|silently|softly|stealthily|sneakily|noiselessly|carefully|cautiously|slowly) west
verb-timer = timer, egg timer, (set|start|wind|use) [egg] timer, (put|place|drop|plant|throw|toss|activate) [down] [egg] timer,
    leave [egg] timer here, (put|set|lay) [egg] timer down, (set|start|get) [egg] timer (going|ticking|running)
verb-rooms-with = (which|what) rooms, (which|what) (rooms have|room has|rooms are)
verb-distance = (which way|where) was (that|sound|that sound), is he (on (my|this) floor|upstairs|downstairs),
    what did i hear, last sound, where did i (last hear him|hear him [last]), where was he last [heard]
verb-look = (feel|grope|fumble) (around|about), feel (room|walls|my way around)
verb-help = how (do i|can i|do you|to) (sneak|creep|tiptoe|(move|walk) quietly|be quiet), how does sneaking work, what is sneaking,
    what does (too loud|sneak|sneaking) mean, (what is|whats|what was|why|why was (it|that)|what do you mean [by]) too loud
verb-goal = (whats|what is|where is|wheres) (nearest|next|closest) (thing|item) [i need]
verb-slower = go more slowly
noun-inside = inside something, in something, inside
noun-behind = behind something, under something
noun-steps = his steps, [his] boots, boots on (wood|tile|carpet|stone|grass)
noun-creak = creak, creaking, [boots on] (creaking|creaky) (stairs|steps)
noun-close = far off
noun-wardrobe = wardrobe
noun-cupboard = cupboard, cabinet
noun-chest = chest, trunk
noun-shelves = shelves, shelf
noun-hedge = hedge
noun-grass = grass
noun-china = china, plates, dishes
noun-pipes = pipes, pipe
noun-lampshade = lampshade, lamp
verb-go =
    .up = climb [up] [stairs], ascend
verb-examine =
    .close = what does close mean, how close is close
