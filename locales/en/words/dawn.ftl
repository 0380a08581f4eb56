### What players type in First Light, besides the words of dark mode. Each thing also answers to its name in dawn.ftl.

verb-level = hour, (open|play|start|go to) hour
verb-take = rescue, fetch
noun-milo = boy, child, kid, milos hand, his hand
noun-lantern = torch, flashlight
noun-matches = match, matchbox
noun-batteries = battery
noun-gloves = glove, mittens
noun-cocoa = flask, hot chocolate
noun-teddy = bear, teddy bear
noun-sledge = sled
noun-flare = rocket, signal flare
noun-scarf = muffler
