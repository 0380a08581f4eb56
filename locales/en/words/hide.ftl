### What players type while they hide the shoe. Each twist also answers to its name in hide.ftl.

verb-hide = hide, (hide|put|stash|tuck|leave|stick|drop|place) (it|shoe), put, stash, tuck
verb-twist = twist, (next|another|other|different|new|change) twist, twists
noun-honest = no twist
noun-fib = lie, liar
noun-nap = sleep, asleep
noun-greedy = hungry
noun-proud = vain
noun-two-shoes = both shoes
