# Words that the games share.

# Pairs of "as written: as the voice must be given it". Check with: espeak-ng -x -q WORD
pronunciations = Kahlua: kuh-looah

## The numbered options. A label such as "quit" must work when it is typed back.

option = { $number } { $label }
options = Options: { $options }.
choice-quit = quit

plan-legend = The room marked with stars is where you are.

## Directions. Add whatever forms your sentences need.

direction-north = north
    .to = to the north
    .from = from the north
direction-south = south
    .to = to the south
    .from = from the south
direction-east = east
    .to = to the east
    .from = from the east
direction-west = west
    .to = to the west
    .from = from the west
direction-northeast = northeast
    .to = to the northeast
    .from = from the northeast
direction-northwest = northwest
    .to = to the northwest
    .from = from the northwest
direction-southeast = southeast
    .to = to the southeast
    .from = from the southeast
direction-southwest = southwest
    .to = to the southwest
    .from = from the southwest
