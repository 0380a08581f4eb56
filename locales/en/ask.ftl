### Find That Shoe! in ask mode: twenty questions with a dog. $dog may be Bailey or Kahlua.

## A case opens with a story, and ends with its motive.

ask-story-1 = The wedding is at noon, and { $dog } has hidden your shoe.
ask-motive-1 = { $dog } only wanted to be asked to carry the rings.
ask-story-2 = The vet expects you at ten. By coincidence, says { $dog }, your shoe is gone.
ask-motive-2 = { $dog } had read the appointment card, and would now like a lawyer.
ask-story-3 = Your suitcase is packed, the taxi is waiting, and { $dog } has taken steps.
ask-motive-3 = { $dog } reasoned that nobody goes far in one shoe. You take the dog along.
ask-story-4 = It's your birthday. Your shoe is missing, and { $dog } has ribbon on one tooth.
ask-motive-4 = It was your present. { $dog } knew you'd like it: you already had one.
ask-story-5 = It thundered all night. This morning, { $dog } is calm and your shoe is gone.
ask-motive-5 = { $dog } thought that it might be frightened, and put it somewhere safe.
ask-story-6 = Yesterday you stroked a cat. Today your shoe is missing. { $dog } sees no connection.
ask-motive-6 = It smelled of cat. { $dog } was holding it for questioning.
ask-story-7 = The race starts in an hour. { $dog } has been in training too, with your shoe.
ask-motive-7 = It was a relay. { $dog } has been waiting since dawn for you to take the baton.
ask-story-8 = You watched a detective film with { $dog }. Now there has been a crime.
ask-motive-8 = { $dog } just wanted the scene where everyone gathers in one room.
ask-story-9 = It's the first day of spring. { $dog } has muddy paws, and you have one shoe.
ask-motive-9 = { $dog } had planted it, and was hoping for a whole crop.
ask-story-10 = It's Monday. You have work to go to, and { $dog } has other ideas.
ask-motive-10 = { $dog } wanted five more minutes with you, and got them.
ask-rules = You have { $count } treats. Each yes-or-no question about the shoe costs one. Only walking, looking and stumbling cost time.
    .brief = { $count } treats.

## Twists, and the refusals that they bring

ask-twist-cold = { $dog } has a cold, and knows no smells.
ask-twist-booties = { $dog } wore booties, and knows no floors.
ask-twist-dizzy = { $dog } is dizzy from tail chasing, and knows neither storeys nor what is near what.
ask-twist-greedy = { $dog } has put the prices up: a yes costs two treats.
ask-twist-nap = { $dog } is napping { FORM($room, "in") }, and answers only there.
ask-twist-fidget = { $dog } can't sit still, and answers only once in each room.
ask-twist-fib = { $dog } has a shifty look: exactly one of the first three answers is a fib.
ask-twist-two-shoes = Worse, the other has gone too. { $dog } hid both the same way, in different rooms, and answers about one at a time.
ask-silent-cold = { $dog } sneezes. No smells today, and no charge.
ask-silent-booties = { $dog } holds up a bootie. No floors today, and no charge.
ask-silent-dizzy = { $dog } points three ways, and sits down. No directions today, and no charge.
ask-silent-fidget = { $dog } is already at the door. Ask in a room where you haven't yet.
ask-silent-nap = { $dog } is snoring { FORM($room, "in") }.
ask-napping = { $dog } is here, with one eye open for business.

## Answers. $question is one of the phrases at the end, and $yes says which of its forms is true.

ask-one-bark = One bark: yes.
    .or1 = Woof! { $dog } says yes.
    .or2 = One bark, with feeling: yes.
    .or3 = { $dog } swallows the treat, and barks once: yes.
    .brief = Yes.
ask-two-barks = Two barks: no.
    .or1 = Woof, woof. { $dog } says no.
    .or2 = Two barks, and a pitying look: no.
    .or3 = { $dog } chews it over, and barks twice: no.
    .brief = No.
ask-fact = { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }.
# When it may be the fib.
ask-claim = { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }, says { $dog }.
ask-treats = { $count ->
        [0] No treats left.
        [one] 1 treat left.
       *[other] { $count } treats left.
    }
ask-treats-earned = { $new ->
        [one] A treat
       *[other] { $new } treats
    } for your pocket, making { $count }.
ask-earn = A toy in a bin earns another.
ask-no-treats = { $dog } inspects your empty hand. No treat, no comment.
ask-again = You've asked that, so it's free.
ask-foregone = Keep your treat: in this house, that's true of { $yes ->
        [yes] every
       *[no] no
    } hiding place.
ask-one-at-a-time = { $dog } can bark about only one thing at a time. No charge.
ask-instead = Shall I ask "{ $question }"?
ask-lacked = This house has no { $room }, so that is free.
ask-puzzled = { $dog } tilts one ear, at no charge. A dog knows only rooms, floors, smells, light, water and how it was hidden.
shoe-doubt-ask = The dog has no bark for "{ $words }". No charge.
ask-no-answers = You have no answers to go on yet.
ask-ruled-out = The answers rule out every place that is left here. Name one to look anyway.
ask-foresee = It takes no time, and costs a treat.

## The hunt

ask-choice-questions = questions
ask-choice-room-numbers = room numbers
ask-choice-question-numbers = question numbers
ask-questions = Or ask what it's near. To ask by number: { $option }.
ask-listed = { $number } { FORM($label, "short") }
ask-named = { FORM($question, "short") }
ask-about-hiding = How it's hidden: { $questions }.
ask-about-room = Its room: { $questions }.
ask-about-floor = Floor: { $questions }.
ask-about-smell = Smell: { $questions }.
# $option is ask-choice-room-numbers, with its number.
ask-about-nearness = Or what it's near: { $option }.
ask-questions-rooms = To ask whether it's near a room: { $rooms }. Add 100 for that room alone.
ask-spots = Places: { $spots }.
ask-survey = It's { $storey }, next to { FORM($rooms, "the") }.
ask-petted-again = { $dog } approves, but it's one heart a room.
# $asked: whether it is the shoe that the answers were about.
ask-found-one = { $spot }: one shoe! { $asked ->
        [yes] Now for the other: only answers about how it's hidden still hold.
       *[no] Not the one that you asked about, so your answers still hold.
    }
ask-the-fib = The fib was that { $yes ->
        [yes] { FORM($question, "yes") }
       *[no] { FORM($question, "no") }
    }.
ask-under-par = You beat the par of { $par }. The dog wants a rematch.
ask-on-par = Exactly par: { $par }. Elementary.
ask-over-par = Par was { $par }.
ask-par-none = Par was no time at all, since a heart takes seconds off.
ask-glance-treats = { $count ->
        [one] { $count } treat
       *[other] { $count } treats
    }

## Help and hints

ask-help = Ask { $dog } anything with a yes or a no, such as "is it upstairs?", for a treat. Free: "questions", "clues", "map", and what any room is like.
ask-term-treat = A treat buys one answer, and a toy in a bin earns one. You have { $count }.
ask-term-par = Par is the time of a good detective who knows only what you can. You hear it at the end.
ask-place = { $spot } { FORM($room, "in") }
ask-hint-places = It must be { $places }.
ask-hint-halve = { $count } rooms still fit. The best question is true of about half.
ask-hint-question = A good question: { $question }?

## The tutorial

shoe-ask-lesson-1 = The dog knows where it is, and talks for treats. One bark is yes, and two are no. Ask "is it upstairs?"
shoe-ask-lesson-2 = Half the house, gone. Your own words will do: ask "is it somewhere wet?"
shoe-ask-lesson-3 = What a room is like is free to ask, from anywhere. Say "describe the kitchen".
shoe-ask-lesson-4 = Near means in a room or next door. Ask "is it near the kitchen?"
shoe-ask-lesson-5 = Hiding places count too. Ask "is it under something?"
shoe-ask-lesson-6 = To hear your answers again, say "clues".
shoe-ask-lesson-7 = Only the foyer and the playroom fit all that. Name a room to walk there: say "foyer".
shoe-ask-lesson-8 = Each look takes time, so skip what is under something. Try the clock: say "34".

## Each question as an option, which must work when typed back; its two answers; and its word in the list.

ask-is-upstairs = is it upstairs
    .yes = it's upstairs
    .no = it's downstairs
    .short = upstairs
ask-is-daylight = is there daylight
    .yes = it's in daylight
    .no = there's no daylight there
    .short = daylight
ask-is-water = is there water
    .yes = there's running water there
    .no = there's no running water there
    .short = water
ask-is-carpet = is the floor carpet
    .yes = the floor is carpet
    .no = the floor isn't carpet
    .short = carpet
ask-is-tile = is the floor tile
    .yes = the floor is tile
    .no = the floor isn't tile
    .short = tile
ask-is-wood = is the floor wood
    .yes = the floor is wood
    .no = the floor isn't wood
    .short = wood
ask-is-stone = is the floor stone
    .yes = the floor is stone
    .no = the floor isn't stone
    .short = stone
ask-is-grass = is the floor grass
    .yes = the floor is grass
    .no = the floor isn't grass
    .short = grass
ask-is-smell = is there a smell
    .yes = the room has a smell
    .no = the room has no smell
    .short = any
ask-is-soap = does it smell of soap
    .yes = it smells of soap there
    .no = it doesn't smell of soap there
    .short = soap
ask-is-food = does it smell of food
    .yes = it smells of food there
    .no = it doesn't smell of food there
    .short = food
ask-is-flowers = does it smell of flowers
    .yes = it smells of flowers there
    .no = it doesn't smell of flowers there
    .short = flowers
ask-is-cedar = does it smell of cedar
    .yes = it smells of cedar there
    .no = it doesn't smell of cedar there
    .short = cedar
ask-is-dust = does it smell of dust
    .yes = it smells of dust there
    .no = it doesn't smell of dust there
    .short = dust
ask-is-bedroom = is it in a bedroom
    .yes = it's in a bedroom
    .no = it isn't in a bedroom
    .short = bedroom
ask-is-bathroom = is it in a bathroom
    .yes = it's in a bathroom
    .no = it isn't in a bathroom
    .short = bathroom
ask-is-closet = is it in a closet
    .yes = it's in a closet
    .no = it isn't in a closet
    .short = closet
ask-is-outdoors = is it outdoors
    .yes = it's outdoors
    .no = it's indoors
    .short = outdoors
ask-is-underground = is it underground
    .yes = it's underground
    .no = it isn't underground
    .short = underground
ask-is-inside = is it inside something
    .yes = it's inside something, or among things
    .no = it isn't inside or among anything
    .short = inside
ask-is-under = is it under something
    .yes = it's under something
    .no = it isn't under something
    .short = under
ask-is-behind = is it behind something
    .yes = it's behind something
    .no = it isn't behind something
    .short = behind
ask-is-on-top = is it on top of something
    .yes = it's on top of something
    .no = it isn't on top of something
    .short = on top
ask-is-near = is it near { FORM($room, "the") }
    .yes = it's { FORM($room, "in") } or next door
    .no = it's neither { FORM($room, "in") } nor next door
ask-is-in = is it { FORM($room, "in") }
    .yes = it's { FORM($room, "in") }
    .no = it isn't { FORM($room, "in") }
ask-is-either = is it { FORM($room, "in") } or { FORM($other, "in") }
    .yes = it's { FORM($room, "in") } or { FORM($other, "in") }
    .no = it's neither { FORM($room, "in") } nor { FORM($other, "in") }
