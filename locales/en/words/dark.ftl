### What players type in dark mode, besides the words of Sarah's Escape and the rooms of shoe.ftl.

verb-sneak = sneak, creep, tiptoe, crawl, slip, (go|walk|move) (quietly|silently|softly), (go|walk|move) ... (quietly|silently|softly)
verb-timer = timer, egg timer, (set|start|wind|use) [egg] timer
verb-rooms-with = (which|what) rooms, (which|what) (rooms have|room has|rooms are)
verb-distance = what did i hear, last sound
noun-inside = inside something, in something, inside
noun-behind = behind something, under something
noun-wardrobe = wardrobe
noun-cupboard = cupboard, cabinet
noun-chest = chest, trunk
noun-shelves = shelves, shelf
noun-hedge = hedge
noun-grass = grass
noun-china = china, plates, dishes
noun-pipes = pipes, pipe
noun-lampshade = lampshade, lamp
