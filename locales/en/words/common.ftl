### What players type in the menu and in every game. Each message is a list of phrases, with commas
### between them. Case and accents do not matter, and articles inside a phrase are passed over.
###
###     (this|that)    either
###     [perhaps]      may be left out
###     pick ... up    the object may stand in the gap
###
### The first phrase of a list is the one that the game suggests. The longest phrase that fits wins.
### An attribute lists phrases that imply a noun, or nouns joined by underscores.

## Verbs of the games. A game's own file adds to these.

verb-go = go, walk, run, head, move, enter, travel, proceed, continue, visit, approach, reach, return, come, step, wander, stroll, hurry,
    jog, hop, goto, leave, exit, cross, pass, follow, explore, navigate, (turn|veer|bear) (left|right|around|round|into|to|toward|towards),
    (take|make|hang) (left|right), get (to|into|in|over to|back to), carry on, keep (going|walking), make [my] way, check out,
    (wait|stop|stand|stay|be|end up) [just|right] (in|inside|at), need you in,
    take [first|second|third|next|last] (door|doorway|exit|corridor|turn|turning), pop (into|in|over), nip, slip,
    crawl, dash, rush, sprint, race, march, hike, scoot, scurry, shuffle, limp, amble, saunter, trot, trek, venture, advance, duck into,
    nip into, swing by, stop by, drop by, drop in, set off, teleport, warp, relocate, switch room,
    (get|take|bring|lead|send|move|put|guide|walk) (me|us|her|myself) [back|over|up|down|out] (to|into|in), find [my] way, work my way,
    get (inside|onto|closer|near|nearer|going|moving), turn ... (into|toward|towards), heading, moving, leaving, coming, make beeline,
    beeline, get outta, head for, make for, set (out|course), leg it, zip (over|to), pop (back|up|down|out), get myself, mosey,
    jump (to|into), hop (to|into), fly to, have look (upstairs|downstairs|outside), (exit|leave) (room|area),
    (stop|wait) (when|once) ((youre|you are) (in|at|inside)|you (reach|get to)), keep (heading|moving|running), go on (to|into|in|through),
    (turn|rotate|pivot|swivel|face|turn to face|turn and face|orient|point) [yourself] [back] [to|toward|towards] [due] (north|south|east|west|northeast|northwest|southeast|southwest),
    (face|rotate|pivot|swivel) [to] (left|right), turn to (left|right), face, destination is, (end|finish|arrive) (in|at), (take|bring|lead) (me|us)
    .back = retrace [steps], backtrack, turn back, double back
    .north = (turn|face) [to] north and (walk|go|continue|keep (going|walking))
    .south = (turn|face) [to] south and (walk|go|continue|keep (going|walking))
    .east = (turn|face) [to] east and (walk|go|continue|keep (going|walking))
    .west = (turn|face) [to] west and (walk|go|continue|keep (going|walking))
verb-take = take, get, grab, pick up, pick ... up, pick, pickup, collect, fetch, carry, bring, grasp, lift, hold, gather, snatch, seize,
    retrieve, acquire, nab, snag, scoop [up], scoop ... up, (give|hand|get|bring|fetch|pass) me, obtain, taking, snap up, gimme, yoink,
    claim, pocket, keep, reach for, lift ... up, take hold of, get hold of, bring ... along, take ... with me, help myself to, t, remove,
    (dont|do not) forget [to take], (dont|do not) leave without, (ill|i will) have

## Free questions

verb-look = look, l, look (around|about|round|here|room|place|area|surroundings), (look|glance) at (room|place|area|surroundings), explore, (have|take) look [around], describe [room|place|surroundings],
    where am i, where (i am|are we|we are), (what is|whats) (here|around [me]|in here|in room|this place|this room), (what|which) room, what (do|can) i see, (examine|x|inspect) (room|place|area|surroundings),
    location, is ... here, whos here, who is here, (is there|see) anything, (look|glance|see) around, what (is|does) (room|place) (like|look like), describe (where i am|scene), whats (it|room|place) like, what is (near|nearby|there), whats (near|nearby|there), what have we [got] here, survey room, (what|which) ... (am i|are we) in, anything (here|around), looking around, take in (room|surroundings), (peer|feel|grope) around
verb-examine = examine, x, look, l, look at, inspect, describe, study, observe, view, see, read, watch, check out,
    (have|take) [closer|good] look at, tell me about, what (is|are), whats, who is, whos, where (is|are), wheres, how do i get to, way to,
    where ... (is|are), (check|look) ... over, (closer|close) look, look closely at, info (on|about), details (of|on|about), ex, exam,
    what (does|do) ... do, how (do|can) i use, what (is|are) ... for, check, explain, look (to|toward|towards), peek, help,
    help (with|on|about|for), [i] (cant|cannot|can not) find, how far (is|are|to|away is|is it to), which way to
verb-exits = exits, doors, directions, ways, (where|which way|what way|which ways) (can|could|should|do) (i|we) go, where to go, which way, ways out, (what|which) (exits|doors|directions), (what|where) are exits,
    (nearby|adjacent|neighbouring) rooms, what rooms are (near|nearby|next), rooms can i go to, where ... go from here, where (can|could|should) (she|sarah|you) go, (what|which) (ways|way) ... (go|out|open), where (does|do) ... lead, (connected|adjoining|next) rooms, how do i (leave|get out), what (is|lies) next door, whats next door, any (exits|doors), rooms ... (next to|connect|connected|from here), where are doors,
    i (dont|do not) know (where to go|which way), (what|which) rooms can (i|we) (go|get|walk) (to|into) [from here],
    (what|which) rooms can (i|we) reach [from here]
verb-threats = threats, threat, danger, dangers, am i in danger
verb-options = options, choices, o, actions, what can i do, (what|which) are (options|choices), what i can do, possibilities, (what|which) (moves|actions), what else, what are my moves, (read|repeat|give me) (options|choices), what can i play, what games
verb-inventory = inventory, inv, i, items, what am i (holding|carrying|wearing), what (im|i am) (holding|carrying), what (do i have|have i got|i have|have i), (whats|what is) in (hands|hand|pockets|pocket|inventory),
    (check|show|open|list|look at|look in) (inventory|pockets|hands|items|stuff|things), my (things|stuff|belongings), am i (holding|carrying), possessions, do i have, what ... (holding|carrying|picked up|collected), what (does she|do we) have, (what is|whats) in (bag|backpack|kit), (check|open) (bag|backpack|kit), equipment, gear, belongings, have i got, on me, (whats|what is) left in (kit|bag|pockets), (x|examine|look at) (me|myself|self),
    my kit, read (kit|inventory)
verb-status = status, score, progress, stats, how am i doing, how (im|i am) doing, how is it going, hows it going,
    (whats|what is|check) (score|status|progress), how many (moves|turns), how far (along|have i), how are (we|things) [doing|going], points,
    report, how ... (have i (used|taken|made)|am i doing), am i winning, am i (hurt|injured|ok|okay|alright|alive|wounded|dying),
    how (hurt|healthy), condition, update, recap, summary, where do i stand, sitrep, (whats|what is) left, how [well] did (i|we) do,
    howd i do, how (have i|did it) (done|go)
verb-goal = goal, objective, aim, mission, purpose, (whats|what is) (goal|objective|point|aim|mission|purpose), how do (i|you) win, how to win, what am i trying to do, why am i here, what ... need,
    what is game about, whats game about, (what are|whats) rules [here], what am i (missing|looking for), whats missing, (point|aim|object|idea) of (game|this), what am i doing [here], what is this (game|about|all about), whats this (game|about|all about), how ... win, (what is|whats) (task|quest|plan|story),
    (remind|tell) me what (im|i am) (doing|supposed to do|meant to do) [here], plot, premise, backstory,
    fill me in [on (plot|story)], (what is|whats) (plot|premise|backstory),
    what am i (meant|supposed) to be doing, what (do|must) i [have to|need to] do to (win|finish)
verb-hint = hint, hints, tip, tips, advice, nudge, clue, suggestion, suggest, stuck, (what|where) (now|next), now what, what (should|do|shall|must) (i|we) do, what to do, what do you (want me to do|suggest|recommend),
    how do i (solve|beat), any ideas, (i am|im) lost, walkthrough, dont know what to do, no idea, cant find (it|anything), am i close, give me (hint|clue|tip|nudge), point me, what would you do, where should i (start|begin|look|search), what am i supposed to do (now|next), next step, (need|want) (idea|advice), im (stumped|clueless), any suggestions, help me out, guide me, best move, what (should|can|do) i (try|do next), what ... (supposed|meant) to do, what (should|must) ... do, what would you (suggest|recommend), am i (warm|getting (warm|warmer|close|closer)|on right track), give me hand, need hand, i got nothing, out of ideas,
    i (dont|do not) know what to do, [i] (cant|cannot|can not|still cant|couldnt) (find|see) (it|anything|them|way [out]|thing),
    (best|good|next) question, (what|which) [question] should i ask, (what is|whats) best (question|move), strategy, tactics,
    (best|good) (strategy|tactic|approach|plan), (any|some) (pointers|advice), (am i|i am|im) going (in|round in) circles,
    (im|i am) (completely|totally|so|really) (lost|stuck),
    i (could not|still cannot|havent been able to) (find|see) (it|anything), [i] (cant|cannot|can not|couldnt|could not|still cant) find shoe
verb-help = help, h, ?, instructions, rules, assist, assistance, confused, confusing, how (do i|do you|to) play, how does (this|it|game) work, (dont|do not) (understand|get it|know),
    what can (you do|i (say|type|ask)), (can you|you can) do, i can (ask|say|type), explain, info, what commands, how ... (work|works), how do i (start|begin|do this|use this), what is going on, whats going on, whats happening, what (do|should) i (type|say), (im|i am) new, never played, makes no sense, (no|have no) clue, manual, guide, tell me how, show me how, sos, understand,
    i (dont|do not) know, help (with|on|about|for)
    .building = (help|info|information) [me] [with|on|about|for] (houses|house|building|builder|house builder),
        (explain|tell me about) (houses|house|building|builder|house builder),
        how (do|does) (houses|house|building|builder|house builder) work, how (do i|can i|to) (build|make|create|edit) [own|new] house
    .dailies = (help|info|information) [me] [with|on|about|for] (daily|dailies|daily challenge|streak|streaks|share|sharing),
        (explain|tell me about) (daily|dailies|daily challenge|streak|streaks|share|sharing),
        how (do|does) (daily|dailies|daily challenge|streak|streaks|share|sharing) work, (what is|whats) (daily [challenge]|streak)
    .scoring = (help|info|information) [me] [with|on|about|for] (score|scores|scoring|points),
        (explain|tell me about) (score|scores|scoring|points), how (do|does) (score|scores|scoring|points) work,
        how (is|are) (it|game|rounds) scored, how do i (score|get points), (what is|whats) good score
    .hints = (help|info|information) [me] [with|on|about|for] (hint|hints), (explain|tell me about) (hint|hints),
        how (do|does) (hint|hints) work, (do|does) (hints|hint) cost
    .accessibility =
        (help|info|information) [me] [with|on|about|for] (settings|speech|voice|voices|screen reader|keys|keyboard|sound|sounds|braille),
        (explain|tell me about) (settings|speech|voice|voices|screen reader|keys|keyboard|sound|braille),
        how (do|does) (settings|speech|voice|voices|screen reader|keys|keyboard|sound|sounds|braille) work,
        (need|have) to [be able to] see, (im|i am) blind, (work|works|play|use it) with screen reader, (is|are) ... accessible,
        need (headphones|sight)
    .saving = (help|info|information) [me] [with|on|about|for] (save|saves|load|loading|backup|backups|continue|pausing),
        (explain|tell me about) (save|saves|load|loading|backup|backups|continue|pausing),
        how (do|does) (save|saves|load|loading|backup|backups|continue|pausing) work, how (do i|can i|to) (save|load) [game|progress]
    .differences = (help|info|information) [me] [with|on|about|for] (modes|mode|games|levels),
        (explain|tell me about) (modes|mode|games|levels), how (do|does) (modes|mode|games|levels) work, difference, differences,
        how (are|do|is|does) ... (different|differ), (whats|what is) different [about (this|it) [one|mode]], compare [games|modes|them], (what are|describe) (games|three games) (like|about),
        what (kind|kinds|sort|type) of (game|games), tell me about (them|each one|each game),
        (differences|difference) between [games|modes|them|these]
    .easiest = easiest, simplest, gentlest,
        (which|what) ... (easy|easier|simple|simpler|beginner|beginners|kids|children|child|relaxing),
        (which|what) [game|one|mode] (should|do|shall) (i|we) (play|start|pick|choose|begin) [with|first],
        (which|what) (game|one|mode) (should|do|shall) (i|we) try [first],
        (which|what) (game|one|mode) (do|would) you (recommend|suggest), recommend (game|one|something|me game),
        (which|what) [game|one|mode] is best, (good|best) for (beginner|beginners|kids|children), least (scary|hard|difficult),
        (good|best|suitable|right|ok|okay) for ... (old|kid|child|son|daughter|newbie|newcomer), which would be (good|best),
        where (should|do) (i|we) start with these, (im|i am) beginner, (cant|cannot) decide, you (choose|pick|decide)
    .hardest = hardest, toughest, trickiest, scariest, most (difficult|challenging|frightening|scary),
        (which|what) ... (hard|harder|difficult|scary), is (it|this|game|this game) (hard|difficult|scary), how (hard|difficult|scary)
    .too-hard = (too|so|really|very|way too) (hard|difficult|tough|tricky|complicated), (is|its|thats) impossible,
        make (it|this|game) easier, (something|anything) easier, easier (mode|level|game|one|setting|version), keep (losing|dying),
        (cant|cannot) (win|beat|do) (this|it), too scary
    .too-easy = (too|so|way too) (easy|simple), make (it|this|game) harder, (something|anything) harder,
        harder (mode|level|game|one|setting|version), more (challenge|challenging|of challenge), (im|i am) bored
    .length = how long (does|will|is|do) ... (take|last), how long (is|are) [each] (game|games|round|rounds|it),
        (shortest|longest|quickest) (game|one), (which|what) ... (shortest|longest|quickest)
    .credits = credits, about (this game|by ear),
        who (made|wrote|created|built|developed|designed|programmed|invented) (this|it|you|game|games|by ear),
        (who is|whos|who are) (author|authors|developer|developers|creator|behind this), who are you, licence, license,
        (what|which) version, who (came up with|thought of|is responsible for|voices|voiced) [this|it|you|game|games],
        who (made|wrote|created|built|developed|designed|programmed), is (it|this|game) (free|open source)
    .so-far = (what has|whats|what) happened so far, what have i done [so far], (summarize|summarise) [game|story|it],
        catch me up, where (was i|were we), remind me (whats going on|what is going on|where i was)
verb-map = map, m, floor plan, plan, layout, (look at|check|read|open|see|view|draw) map, layout of (house|town), blueprint, overview,
    floorplan, (bring|pull) up map, (what|which) rooms are there, describe (layout|plan) [of house]
verb-wait = wait, z, stand still, stay [here|put|still], do nothing, rest, idle, linger, (wait|pause|stop) (here|moment|bit|turn), (pass|skip) (turn|time), sit tight, hang tight, (dont|do not) move, stay where i am, stand (by|here|there), remain, hold still, bide my time, take (moment|breather)

## Talking to the game

verb-yes = yes, y, yeah, yep, yup, sure, ok, okay, alright, all right, aye, of course, certainly, absolutely, definitely, indeed, do it,
    (yes|yeah|yep|sure) (give it up|replace it|delete it|lose it),
    go ahead, go on, please, why not, correct, affirmative, confirm, (thats|that is|youre|you are|quite) (right|correct)
verb-no = no, n, nope, nah, no thanks, no thank you, not (now|yet|really), never mind, nevermind, cancel, no way, negative, forget it, dont
# Moves on to the next sound of the tour.
verb-next = next, more
verb-continue = continue, resume, carry on, (continue|resume) (playing|building|round|game)
# Any line stops the voice; these do nothing else.
verb-hush = stop, hush, shush, shh, quiet, silence, shut up, stop talking, be quiet, enough, halt
verb-again = again, g, (do|try) (it|that) again, once more, one more time, same again, (repeat|redo) [last] (command|action|move)
verb-undo = undo, oops, take (that|it) back, [ive] changed [my] mind,
    (cancel|ignore|negate|reverse|revert|retract|undo|scratch|take back|forget) [that] (last|previous) [command|move|action|task|step|turn|one],
    (cancel|scratch) that, rewind, didnt mean (that|to), take back, go back (one|a) (move|turn|step), (was|made) mistake, my (mistake|bad),
    whoops, reverse that, undo (that|it), un do, unmake, step back in time, wrong move, didnt want (that|to do that),
    (stop|abort|disregard|forget|cancel|ignore|scrap|skip|delete|erase) [that] (last|previous) (command|request|instruction|order|action|thing),
    (forget|ignore|cancel|disregard|scrap|undo) what i [just] (said|did|asked|typed), (disregard|scrap|belay|strike) that,
    undo [last|previous] (move|turn|step|action|command), go back on that, take (that|last) (move|turn) back
verb-repeat = repeat, r, pardon, what, huh, sorry, come again, say (again|what), say (that|it) again, what (did you say|was that), didnt (hear|catch), did not (hear|catch), missed that, read (that|it) again, excuse me, say (that|it) (one more time|once more), (repeat|read) (that|it|last) [again|message|line|part|thing|bit], what did (it|he|she) say, (didnt|did not|couldnt) (quite|really) (hear|catch|get), (didnt|did not) get that, couldnt hear, beg your pardon, (can|could) you say that, hear (that|it) again, tell me again, eh, what was (it|that) again,
    missed (it|what you said), one more time i missed [it|that]
verb-recap = what [just|has] happened, whats [just] happened, what did i [just] do, what was (last|previous) (move|turn), what did i miss,
    last (turn|move) again
verb-review = review, earlier, previous (reply|message), history, before that
verb-spell = spell, how do (you|i) spell, how is it spelled, spelling of

## Rounds and files

verb-play = play, play again, another (game|round|go), one more (game|round|go) [of this], start (game|round), begin, start, (switch|change) to
verb-modes = modes, game modes, (what|which) [game|other] (modes|mode|levels|difficulties), list modes, difficulties, difficulty [levels],
    what are [game] modes
verb-restart = restart, start (over|again|afresh), reset, begin again, start from (beginning|scratch), (from|back to) (top|start|beginning), start ... (over|again), fresh start, do over, [start] new (game|round)
verb-replay = replay, same (game|seed) [again], retry
verb-tutorial = tutorial, practice, practise, teach me, training, (start|play) (tutorial|practice)
    .off = (stop|skip|end|leave|exit|quit) (tutorial|practice), skip
verb-menu = menu, main menu, (other|different|change|switch) (game|games), games, (go [back]|back|return|quit|exit) to [main] menu
verb-pause = pause, bye, goodbye, good bye, bye bye, see you [later], good night, goodnight, farewell, (take|need) break,
    (continue|play|finish) later, (gotta|got to|have to) go now, suspend, save and (quit|exit), see ya, cya, later,
    (gotta|got to|have to|need to|must) (run|leave now|stop now), (thats|that is) (all|enough) for (now|today), enough for today,
    (come|be) back later, call it (day|night), signing off, log off, ciao, adios, so long, stop for now, done for (now|today),
    put ... on hold, (talk|speak) to you (later|soon), catch you later, have (good|nice|great) (day|night|one),
    (im|i am) (off|leaving now|signing off|logging off), until next time, peace out, buhbye, buh bye, byebye, later (gator|alligator),
    see you (soon|around|tomorrow|next time), take care, (i must|i have to|i need to|i should|time to) (be going|leave now|get going),
    bye for now, cheerio, sayonara, toodles, au revoir, (talk|speak) to you tomorrow, i (need|want) break,
    (stop|stop here) and (carry on|continue) later
verb-quit = quit, q, exit, give up, (exit|end|stop|leave|close) game, stop playing, (im|i am) done, surrender, resign, (dont|do not) want to play, (ive|i have) had enough, (get|let) me out of (game|this game), abort, end [it], finish (game|playing), (close|shut|exit) [down] (program|app), (want|like) to stop, no more, done playing, i quit, forfeit
verb-save = save, save [game|progress|round] (as|under|called|named), save (game|progress|round|it|here)
verb-load = load, (load|restore) [saved] game [called|named], (load|restore) last (save|game), load save (called|named)
verb-saves = saves, saved games, (list|show) (saves|saved games), what ... (saved|saves),
    (what|which) (saves|saved games) (do i have|have i got|are there)
verb-delete-save = delete save, delete, (delete|erase|remove) (save|saves|saved game) [called|named]
verb-download-save = download save, (download|export) (save|saved game|round) [called|named]
verb-backup = backup, (make|create|write|download) backup, backup (to|as), back up (everything|saves|games|progress), back everything up
verb-restore = restore, restore from, (restore|import|open|load) [from] backup
verb-daily = daily, daily (challenge|game|round|puzzle), (todays|today's) (challenge|game|round|puzzle|daily), challenge of [the] day, (play|start|do) (daily|todays) [challenge],
    todays daily challenge
    .yesterday = yesterdays (daily|challenge|game|round|puzzle) [challenge], (daily|challenge) (from|for|of) yesterday,
        (play|start|do) yesterdays [daily] [challenge]
verb-share = share, share (result|results|score|daily|it), copy (result|score), copy (that|it|this)
verb-scores = scores, streak, (daily|past) (results|scores), (high|best|top) (score|scores|time|times), highscores, records, leaderboard, personal best, why ... score,
    (whats|what is) (best|high|top) (score|time) [so far]

## Settings

verb-settings = settings, preferences, config, configuration, setup, (change|open) settings
verb-set = set, turn, switch, change, make, use
    .on = enable, activate
    .off = disable, deactivate
    .speech_off = mute, no speech, stop speaking
    .speech_on = unmute, speak up again
    .sound_off = mute (sound|sounds|effects), no (sound|sounds)
    .verbosity_brief = (say|talk) less, shorter, less (detail|talk|verbose), less (wordy|chatty), be brief, too (wordy|long|much talking),
        (stop|quit) (telling|reading|listing|giving|repeating|saying) [me] [all] (options|choices), no more (options|choices),
        (dont|do not) (tell|read|list|give|repeat) [me] (options|choices)
    .verbosity_full = say more, more (detail|details)
    .echo_letters = echo keys, key echo
    .mono_on = mono sound
    .mono_off = stereo
verb-faster = faster, quicker, speed up, too slow, (speak|talk|read) (faster|quicker|more quickly|fast), increase (speed|rate), hurry it up,
    speed (it|voice|speech) up, (go|bit|little) faster, talking too slow, so slow,
    (youre|you are|you|thats|its|voice is) [talking|speaking|going|talk|speak] [way|much] too (slow|slowly),
    (change|make|set|adjust) ... (faster|quicker), (speak|talk|read) ... (faster|quicker), (pick|step) up pace,
    (increase|raise) (talking|speaking|speech|voice) (speed|rate|pace)
verb-slower = slower, slow down, too fast, (speak|talk|read) (slower|[more] slowly|slow), (decrease|reduce) (speed|rate),
    slow (it|voice|speech) down, not so fast, too quick, too quickly, so fast, more slowly,
    (youre|you are|you|thats|its|voice is) [talking|speaking|going|talk|speak] [way|much] too (fast|quick|quickly),
    (change|make|set|adjust) ... slower, (speak|talk|read) ... slower, (dont|do not) (talk|speak) so (fast|quickly),
    stop (talking|speaking) so (fast|quickly), (decrease|reduce|lower) (talking|speaking|speech|voice) (speed|rate|pace)
verb-louder = louder, speak up, volume up, turn [it] up volume, turn (it|volume) up, too quiet, (speak|talk) louder, increase volume,
    cant hear [you], (youre|you are|thats|its|voice is) too quiet
verb-quieter = quieter, softer, volume down, turn down volume, turn (it|volume) down, too loud,
    (speak|talk) (quieter|softer|[more] (quietly|softly)), (decrease|reduce|lower) volume, (youre|you are|thats|its|voice is) too loud
verb-higher = higher, pitch up, (raise|higher|increase) (pitch|voice)
verb-lower = lower, deeper, pitch down, (lower|deeper|decrease) (pitch|voice)
verb-voice = next voice, (change|switch|another|different|new|other) voice
verb-previous-voice = previous voice, (last|earlier|old) voice
verb-voices = voices, (list|show|which|what|available) voices, list of voices, what voices are there
verb-use-voice = voice, (use|choose|pick|select) voice, (change|switch) voice to
verb-sounds = learn the sounds, learn sounds, sound tour, (tour|teach me|play|explain) [of] sounds, what do sounds mean
verb-keys = direct keys, keys, arrow keys, keyboard [mode|control], arrows
verb-alias = alias, aliases, shortcut, shortcuts
verb-unalias = unalias, (remove|delete|forget) alias
verb-transcript = transcript, script, (start|write|record) transcript
    .off = unscript, (stop|end) transcript

noun-speech = speech, voice, narration, narrator, tts
noun-rate = rate, speed, (speech|speaking|voice) (rate|speed)
noun-pitch = pitch, voice pitch
noun-volume = volume, (speech|voice) volume
noun-verbosity = verbosity, detail
noun-echo = echo
noun-screen-reader = screen reader, reader, screenreader, (screen reader|reader) (mode|layout)
noun-plain-input = plain input, plain, line input
noun-sound = sound, sounds, cues, sound (effects|cues), effects
noun-sound-volume = sound volume, (cue|cues|effects|sounds) volume
noun-ambience = ambience, ambiance, (background|ambient|room) (sound|sounds)
noun-ambience-volume = ambience volume, (ambiance|background|ambient) volume
noun-mono = mono
noun-gentle = gentle, gentle mode
noun-colour = colour, color, colours, colors
noun-width = width, wrap
noun-headphones = headphones, headset, earphones
noun-long-pauses = (long|longer) (pauses|pause), [more] pauses
noun-one-switch = one switch, single switch, switch access
noun-pace = pace
noun-pocket = pocket mode
noun-auto = auto, automatic, default
noun-on = on
noun-off = off
noun-brief = brief, terse
noun-normal = normal
noun-full = full, verbose
noun-letters = letters, characters
noun-words = words, word

# What "help" can be asked about.
noun-commands = commands, verbs
noun-accessibility = accessibility, access
noun-saving = saving
noun-microphone = microphone, mic, voice (control|commands)

## Directions

noun-north = north, n, northward, northwards, northern
noun-south = south, s, southward, southwards, southern
noun-east = east, e, eastward, eastwards, eastern
noun-west = west, w, westward, westwards, western
noun-northeast = northeast, ne
noun-northwest = northwest, nw
noun-southeast = southeast, se
noun-southwest = southwest, sw
noun-back = back, backwards, (previous|last) room, where i [just] (was|came from), way i came

## What players always try. The reply is the message of the same name.

quip-hello = hello, hi, hey, good (morning|afternoon|evening), howdy
quip-thanks = thanks, thank you, cheers
quip-patience = hang on, hold on, (hang|hold) on (moment|second|sec|minute|bit), (wait|pause|stop) (second|sec|minute),
    (just|one|give me) (moment|second|sec|minute), let me think
quip-swear = damn, dammit, shit, fuck, crap, argh, ugh, stupid game, (im|i am) fed up
quip-xyzzy = xyzzy, plugh, abracadabra
quip-sing = sing, hum, dance
quip-jump = jump
quip-sleep = sleep, nap, lie [down], lay, take nap, go to (sleep|bed)
quip-eat = eat, drink, taste, lick
quip-smell = smell, sniff
quip-listen = listen, hear
quip-open = open, unlock, close, shut

## Small words. A word may be in several lists.

# Words that change nothing.
filler = please, pls, kindly, i, im, i am, ill, id, ive, we, well, lets, let, us, me, you, u, myself, can, could, would, will, shall, may,
    must, want, wanna, (i wish|wishing) to, like, would like, need, have to, has to, got to, gotta, gonna, (im|i am|we are) going to,
    going to, try, try to, trying to, just, now, right now, first, also, too, so, anyway, instead, maybe, perhaps, ok, okay, alright,
    all right, right, left, right (away|here|there), oh, um, uh, er, hmm, hey, hi, hello, thanks, thank you, sorry, actually, really, quick,
    quickly, fast, slowly, carefully, very, bit, little, while, moment, again, talking, more, here, over, around, along, ahead, forward,
    straight, on over, room, area, place, game, option, number, choice, square, squares, step, steps, space, spaces, tile, tiles, pace,
    paces, way, direction, side, think, i think, guess, better, time to, its time to, why (not|dont (i|we|you)), is it possible to,
    (do|would) you mind, go ahead and, go on and, do, tell me, show [me], list, come on, still, say, ye, for me, for now, at once, one, ones,
    thing, be, able to, should, computer, narrator, of course, as well, yes, yeah, out, on out, off we go, then again, somewhere, anywhere,
    some more, good, proper, even, once, soon, pronto, asap, hurry up, real, nice and, kind of, sort of, basically, hang on, hold on, lemme,
    let me, let us, id like to, i would like to, id love to, (i|we) would love to, (i|we) (want|need|have) to, (i|we) should,
    (i|we) had better, (id|wed) better, may as well, might as well, might, feel like, fancy, ready to, plan to, decide to, choose to,
    (make|have|let|get|tell) (her|sarah) [to], she (should|needs to|has to|must), currently, so far, exactly, directly, further, farther,
    closer, total, now then, there we go, buddy, mate, dear, for (good|goodness) sake, if possible, are there any, other, available, current,
    she, shes, rm, to be (safe|sure), just in case, outta, hell, heck, on earth, gently, gonna go, little bit, up ahead, straight away,
    here we come, please and thank you, thx, ty, plz, k, ah, ooh, wow, right then, next up, for once, this time, for starters,
    to (start|begin) with, (i|we) (guess|suppose|reckon|say), id say, (lets|let us) (say|see), (may|might) i, allow me to, be so kind as to,
    go for, my (way|self), herself, yourself, ourselves, bend down, kneel down, crouch down, reach down, lean over, reach out, stand up,
    get up, speak, my turn, off, much, lot, robot, ai, bot, assistant, pal, friend, alrighty, righto, okey dokey, yo, aight, cool, great,
    fine, nice, awesome, perfect, anyhow, well then, onward, real quick, for (second|sec|minute|moment|bit|while), for fun,
    thanks (for|again), (nice|good|great|lovely) (talking|chatting|speaking) (to|with) you, (ive|i have) got to, (i|we) will,
    (i|we|you) (would|must), you (should|can|will), (she|sarah) (should|will|must), today, all the way, right (now|then),
    no (longer|further), i said, do me favor, do me favour, dude, sir, wee, i (need|want), this (turn|round|time|go), next one,
    one (story|storey|floor|level|flight), playing, chatting, for (chatting|talking|everything|helping),
    (thanks|thank you) for (help|chat|game|time), if you (can|could|may|please), nearest, closest, already, together, lol, haha,
    when (ready|youre ready|you can|you get chance), whenever you (can|like|want),
    as (fast|quickly|quietly|soon|well) as (possible|you can|i can), at last, for (good|sure|real), if you like, after all, this instant,
    immediately, anyways, alone, as usual, as planned, like (hell|crazy|mad|wind), please do, thanks a lot, speaking,
    (nice|good|great|lovely) (talking|chatting|speaking) again, give me, remind me, only, id rather, i would rather
articles = the, a, an, my, your, our, this, that, these, those, some, his, her, its, another
# Phrases of verb-wait that only get attention before a comma and a question: "wait, where am I?"
interjections = wait, wait (moment|second|sec|minute|bit), hold on, hang on, right, all right, right then
# Phrases of verb-pause that hold at either end of a line, whatever else it says.
farewells = goodbye, good bye, bye, bye bye, farewell, good night, goodnight, see you [later], see ya, (talk|speak) to you (later|soon),
    buhbye, buh bye, see you (soon|around|tomorrow|next time), bye for now, adios, ciao, sayonara, cya, catch you later, until next time
negation = dont, do not, not, never, wont, will not, cant, cannot, shouldnt, mustnt, didnt, wouldnt, no need to, rather not, refuse to, without, stay (out of|away from), keep (out of|away from),
    neither, nor
and = and, &, plus
then = then, after that, afterwards, next, finally, before you, followed by
it = it, him, her, that, this, there, that one, this one
them = them, those, these
all = all, everything, both, every, each, whole, the lot, whatever (is|i find|i can find) [here|there]
except = but, except, except for, but not, apart from, other than, besides, instead of, rather than
# Before a destination.
to = to, (up|down|right|over|straight|right up) to, into, toward, towards, onto, in to, until, till, off to, out to, on to, back to,
    in direction of, as far as, en route to,
    (when|once|until|till|as soon as) you (reach|get to|arrive at|are in|are at|are inside|enter|see|hit|come to),
    (when|once|until|till) youre (in|at|inside)
# Before a place that is not the destination.
from = from, past, out of, off, off of, leave, exit, cross, pass, across, away from, leaving
# Before detail that can be passed over.
near = in, inside, on, at, near, by, beside, next to, close to, behind, under, underneath, beneath, below, above, on top of, in front of,
    between, among, with, using, of, for, about, which is, that is, thats, which, because, so that, if, when, as, through, thru, via,
    towards end of, against, alongside, opposite, outside of, before, after, while, since, in case, in order to, up
# Ties a noun to the one before it.
of = of
# After a count of repeats.
times = times, twice, thrice, moves, turns
# Opens an explanation after an order, in which anything may be said.
explanations = because, cause, cos, coz, since, so that, so (i|we|he|she|it|they|you), which, which is, that is, thats,
    that (was|are|has|sits|lies), (that|which) (i|you|we), where, while, in case, in order to, to see (if|whether),
    before (he|she|it|they|i|we), as (he|she|it|they|i), sitting, lying, laying, located, situated, resting, standing, hanging, placed,
    (he|she|it|they|there) (is|are), hes, theyre, theres, its, i (think|am|need|want), im, who, whether, if i (can|could|may),
    i (left|saw|dropped|found|put|noticed), (it|he|she|they) (should|must|might|may|will|was|were|could|can|has|have|looks|seems),
    so (i|we) (dont|wont|can), leaning, propped, stored, perched, tucked, draped, piled, stacked
# Opens a condition for stopping. Unless a phrase lists it, the player is told that it was passed over.
until = until, till, til
# Others in the room. What is said to them is no order.
bystanders = Alexa, Siri, [hey|ok|okay] Google, mom, mum, mommy, mummy, dad, daddy, honey, darling, sweetie, guys
# Words that make a sentence a statement or a musing, and no order.
remark = what, stop, needs, is, are, was, were, isnt, its, it is, there is, theres, there are, has, had, have, did, does, went, took, been,
    looks, seems, smells, sounds like, likes, loves, love, hate, hates, wants, i like, why, how, who, where, when, whether, yesterday,
    used to, remember, he, they, no, gives, makes, feels, gets, goes, lives, sleeps, stinks, wish, hope, usually, always, sometimes, am,
    thats, that is, this is, youre, you are, hes, theyre, wasnt, arent, doesnt, (i|we) (have|had|just) (been|gone|taken|thrown|done|tried),
    (i|we) (got|left|saw|made|threw|ran|hid|found|came|thought|forgot|knew|tried|almost|nearly|already|once|never|often),
    ive (been|gone|taken|thrown|done|tried|already), almost, nearly, often, rarely, later, tomorrow, tonight, someday, eventually,
    (last|next) (time|night|week|year), earlier, ago, every (time|day|night), threw, ran, hid, gone, taken, thrown, hidden, came, sounds,
    seemed, felt, helps, helped, works, worked, costs, takes (forever|ages|time), kills, killed, hurts, scares, means, matters, tastes,
    sucks, (might|could|may|must|should|can|will) be, worth, dangerous, risky, unsafe, pointless, useless, mistake,
    (good|great|nice|smart) (idea|move|plan), wise, fun, scary, boring, (afraid|scared|reluctant|glad|happy|sorry) (to|of|i),
    (enjoy|prefer|miss|regret|dread), (people|everyone|everybody|nobody|someone|somebody),
    (my|our) (mom|mum|mother|dad|father|brother|sister|wife|husband|son|daughter|kids|friend|neighbor|neighbour|boss), i (could|might),
    i keep, apparently, supposedly, normally, generally, probably (not|wont), i heard,
    (might|may|could|will|would|should) (help|work|hurt|kill|cost), left over
# Opens a question. One that is also filler counts only as the first word: "will it help?", but "I will go".
questions = what, whats, why, how, hows, who, whos, whom, whose, where, wheres, when, which, is, are, was, were, am, isnt, arent, wasnt,
    does, doesnt, did, has, hasnt, had i, have (i|we|you|they), havent, do (i|we|you|they|rats|people),
    (should|shall|must|will|would|ought) i, (should|must|will|would) we, should (she|sarah|you),
    (will|would|can|could|might|should) (it|that|this|he|they|there), will, would, can, could, should, might, what about,
    any (point|use|chance|reason|risk|danger|harm), anyone, (why|how) (cant|shouldnt|wont|cannot),
    (cant|shouldnt|couldnt|wouldnt|wont) (i|we|it), safe to, ok to, okay to, do (i|we) (have|need|want) to, do (i|we) need
# Makes its whole sentence a matter of thought, wherever it stands.
suppositions = if, what if, whether, unless, suppose, supposing, assuming, assume, imagine, imagining, pretend, hypothetically, in theory,
    say (i|we), (lets|let us) say (i|we), wonder, wondering, wondered, curious, (think|thinking|thought) (about|of), considering, consider,
    contemplating, debating, tempted, not sure, unsure, (maybe|perhaps) (i|we) (should|could|can|might|ought to), or, said, says, told,
    telling, (you|u) (think|reckon|recommend|suggest|advise), recommend, (bad|terrible|stupid|silly|dumb|awful) (idea|move|plan),
    would (be|have|kill|cost|take|hurt), (could|should|might) have, couldve, shouldve, wouldve, when (i|we|he|she|they|you), whenever,
    (once|as soon as) (i|we|he|she|they), (cost|costs|price|risk|risks|point|consequences) of, if i (can|could|may),
    what (happens|would happen|will happen) (if|when)
# Makes an order of what would be a question.
requests = please, pls, plz, kindly, (can|could|would|will) (you|u), wont you, (do|would) you mind, why dont you,
    do you think you (can|could), (would|could) you be able to, if you (can|could|would|will|please|dont mind), if possible,
    if (thats|that is|its|it is) (ok|okay|alright|all right|fine|possible|no trouble)
# Opens an order if the act costs nothing, and otherwise a question.
permission = (can|could|may|might) (i|we), (can|could) (she|sarah), shall we, is it possible to, would it be possible to,
    (am i|are we) (able|allowed) to, (do you mind|mind|is it (ok|okay|alright|all right)) if (i|we), how about, why not, why dont (i|we),
    we (could|might), i can
# Before a word that mends the last line: "oops kitchen".
oops = oops, oop, whoops, i meant, i mean, no (sorry|wait|i mean), sorry i mean, make (that|it), or rather, no make (that|it), sorry i meant
# Between a word and the one that is to take its place: "west, no, east".
corrections = no, nope, sorry, actually, wait, rather, scratch that, correction, hang on
# Before an option's number: "pick 2".
choosing = pick, choose, select

number-0 = zero
number-1 = one, won, first, single
number-2 = two, second, to, too, (to|too) (squares|steps|spaces|tiles|paces), couple [of], twice, pair [of]
number-3 = three, third, tree, free (squares|steps|spaces|tiles|paces), thrice
number-4 = four, fourth, for
number-5 = five, fifth
number-6 = six, sixth
number-7 = seven, seventh
number-8 = eight, eighth
number-9 = nine, ninth
number-10 = ten
number-11 = eleven
number-12 = twelve
number-13 = thirteen
number-14 = fourteen
number-15 = fifteen
number-16 = sixteen
number-17 = seventeen
number-18 = eighteen
number-19 = nineteen
number-20 = twenty
number-30 = thirty
number-40 = forty
number-50 = fifty
number-60 = sixty
number-70 = seventy
number-80 = eighty
number-90 = ninety
number-100 = hundred, one hundred, a hundred

## Real words that the games have no use for. Listing them stops "bake" being mended into "take".

other-verbs = wash, clean, paint, fix, repair, build, break, smash, burn, cut, slice, chop, cook, bake, heat, warm, chill, cool, fill, rinse,
    wipe, dry, mop, sweep, water, pour, mix, stir, fold, roll, push, pull, press, shake, wake, rake, fake, kick, hit, bite, kill, buy, sell,
    pay, rent, order, book, send, write, sign, draw, print, plant, hang, swim, fly, drive, ride, sit, hide, steal, borrow, lend, lose, give,
    bury, lock, plug, unplug, charge, connect, disconnect, (turn|switch) (on|off) (light|lights|tv|radio), remind, count, measure, weigh,
    decorate, renovate, destroy, pretend, imagine, wave, work, talk, tell, call, ring, bet, let go, wrap up, serve, shave, check on,
    do (laundry|dishes), vacuum, dust, scrub, polish, tidy (room|house), redecorate, remodel, demolish, flood, inflate, deflate, pop, juggle,
    spin, dribble, tear, rip, chew, sew, iron, knit, brush, bathe, groom, train, adopt, photograph, film, text, email, dim, brighten, light,
    air, boil, fry, microwave, freeze, melt, dye, untie, unravel, shorten, replace, swap, trade, donate, deliver, ship, mail, schedule,
    download, install, google, weed, mow, trim, prune, park, wax, oil, grease, live, ignore, avoid, forget,
    (hit|press|click|tap) (next|play|pause|enter|send|skip|snooze), say ... in, translate, block (number|caller|user|call|calls),
    wait (till|until) you (hear|see), skip to, skip (song|track)
other-words = lake, cake, sake, tale, tape, net, jet, wet, pot, pit, pen, peg, pie, hat, bag, cup, key, keys, light, lamp, door, window,
    floor, house, home, man, nice, good, bad, big, small, weather, music, song, joke, news, day, night, name, life, food, pizza, coffee, tea,
    mouth, worth, best, test, last, least, nest, vest, feast, beast, hell, mint, cap, gap, lap, tap, road, lord, loud, loaf, quite, suit,
    cold, hot, late, date, card, code, core, world, bank, cash, fall, fail, flat, free, gas, hair, half, hill, hour, job, kid, king, lane,
    line, lunch, mall, meal, meat, milk, money, month, note, pain, page, part, party, pill, pole, price, rain, rice, role, rule, salt, sick,
    site, size, snack, soup, tax, team, tire, tired, trip, truck, true, false, visa, week, wine, wire, year, timer, lights, fan, video,
    movie, flight, minutes, hours, percent, degrees

## Spelling

# Either or both of "adjectives after" (their noun) and "verbs last" (after their object), written in English.
word-order = { "" }
# Words that end at an apostrophe, as French "l" and "qu" do.
elisions = { "" }
# Taken off a word that is not known, to find one that is.
endings = s, es, ing, ning, ping, ting, bing
# Pronouns that are written on to a verb, as in Spanish "guárdala". Each must be a known word.
pronoun-endings = { "" }
# An unknown word with one of these endings is passed over.
adverb-endings = ly
# A verb that is known only by a guess, and has one of these endings, tells of something and orders nothing.
past-endings = ed
# Other ways to type a letter, such as "ue: u" for German ü.
respellings = { "" }
# Letters, and how they sound. Words that come out the same are taken for each other.
sounds = tch: ch, oa: o, ote: ot, ope: op, one: on, ite: it, ight: it, ai: a, ay: a, dd: t, aw: a, ch: ch, sh: sh, ph: f, ck: k, ce: se, ci: si, c: k, qu: kw, x: ks, kn: n, wr: r, wh: w, oe: u, oo: u, ew: u, ou: u, ee: i, ea: i, ey: i, ie: i, y: i, ah: a, z: s, our: or, er: a, or: a, ar: a
# Neighbouring keys make likely typos.
keyboard = qwertyuiop, asdfghjkl, zxcvbnm

## Houses

verb-houses = list houses, (what|which) houses (do i have|have i [got|built]|are there), (my|which|available) houses, (choose|change|another) house
verb-house = use house, play in house, play in (my|our) (flat|home|apartment)
verb-new-house = new house, (build|make|create) [new] house, (build|make|create) own house
verb-edit-house = edit house, (modify|extend) house
verb-rename-house = rename house
verb-delete-house = delete house, (remove|erase|demolish) house
