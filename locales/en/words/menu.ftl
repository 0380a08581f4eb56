### What players type in the menu. The modes are known by these names in the games too.

verb-play = choose, pick, select, start, open, try, launch, run, go [to|with], take
    .hide = play hide [and seek]
verb-help = (what is|whats) this
verb-examine = [tell me|say|know|hear] more (about|on)
    .shoe = (what is|whats) shoe (thing|game|one) [about]

noun-shoe = shoe, find (that|the|my) shoe, find shoe, shoes, dog, first game, (look|search|hunt) for shoe
noun-escape = escape, Sarah's Escape, Sarah, Sara, Sarahs, second game, Sarahs game
noun-cheese = cheese, steal [the] cheese, rats, third game, rat, (rat|rats|cheese) (game|one)

noun-clues = clues, clues mode
noun-classic = classic, classic mode
noun-hunted = hunted, hunted mode
noun-ask = ask mode, ask, twenty questions
noun-dark = dark, dark mode
noun-easy = easy, easy (mode|difficulty|level)
noun-normal = normal (mode|difficulty|level), medium
noun-hard = hard, hard (mode|difficulty|level)
noun-campaign = campaign, campaign mode, story mode
noun-district = district mode, district
noun-cases = cases, cases mode, shoe files
noun-hide = hide mode, hide shoe [for friend]
noun-dawn = dawn, dawn mode, first light
noun-puzzles = puzzles, (puzzles|puzzle) mode, cheese squad
# What can be continued, besides a game or a mode.
noun-daily = daily, daily (challenge|game|round)
noun-house = house

filler = mode, thing, about
verb-houses = houses
verb-house = house
