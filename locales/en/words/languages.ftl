# Words for changing language. This file is understood whatever the current language, so that a
# player who cannot follow the game can always get out: keep it to words that mean nothing else.
# The first name under your own tag is how your language is listed.

verb-language = language, languages, (change|switch|set) language, switch to, change to, (play|speak|talk|continue) in,
    translate (game|everything), say (it|that|everything) in
    .es = (speak|talk) Spanish
    .en = (speak|talk) English
    .fr = (speak|talk) French
    .de = (speak|talk) German
noun-en = English
noun-es = Spanish
noun-fr = French
noun-de = German
