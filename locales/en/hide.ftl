### Hiding the shoe for a friend, and seeking one that a friend hid. What is in quotes must work when typed.

shoe-mode-hide = hide
shoe-about-hide = you hide the shoe, and a friend seeks it
hide-opening = Today you and { $dog } are on the same side, and you have a friend's shoe. Walk anywhere, and choose where to hide it.
hide-twist = For your friend: { $twist } Say "twist" for another.
hide-no-twist = { $dog } will answer honestly.
hide-help = Name a room to walk there, and say "hide" and a place in it. "Twist" changes what the dog will be like, and "map" tells the rooms.
hide-status = You are { FORM($room, "in") }, with the shoe behind your back.
hide-hint = Anywhere will do. A room far from the others takes longest to reach.
hide-dog = { $dog } wags very quietly, as one professional to another.
hide-foresee = That hides it { $spot }, and makes the challenge.
hide-foresee-twist = That only changes the twist.
hide-foresee-walk = Walking is free while you hide it.
hide-done = You tuck the shoe { $spot }. { $dog } has never been so proud of you.
hide-farewell = You give the shoe back. { $dog } is disappointed in you.
hide-progress = with the shoe still in hand
hide-glance = Hiding
step-twists = twists

## Options. Each must work when it is typed back.

hide-choice-hide = hide it { $spot }
hide-choice-twist = twist { $name }
hide-choice-next-twist = next twist
challenge-choice-pass = pass to a friend
challenge-choice-share = share

## A twist's name, which is typed after "twist".

hide-twist-honest = honest
hide-twist-cold = cold
hide-twist-booties = booties
hide-twist-dizzy = dizzy
hide-twist-greedy = greedy
hide-twist-nap = nap
hide-twist-fidget = fidget
hide-twist-fib = fib
hide-twist-two-shoes = two shoes
hide-twist-proud = proud

## The challenge. $code is twelve digits, in groups.

challenge-code = A friend elsewhere can say "challenge", and then this code: { $code }.
challenge-is-long = This house is your own, so its challenge is a long text that holds the names of your rooms. Say "share" if you want to send that.
challenge-long = Here is the challenge, with your rooms' names in it. A friend says "challenge", and pastes it.
challenge-invitation = I've hidden a shoe in By Ear. Can you find it?
challenge-opening = A friend has hidden your shoe, and { $dog } was in on it.
challenge-ending = { $dog } would like it noted that this was all your friend's idea. Say "share" to tell them how you did.
challenge-result = I found your shoe in { $score }, with { $questions ->
        [0] no questions
        [one] 1 question
       *[other] { $questions } questions
    }. Par was { $par }.
challenge-how = Say "challenge" and a friend's code. To make one, play Find That Shoe in "hide mode".
challenge-wrong-length = A code has 12 digits, and that has { $count }.
challenge-go-on = { $count ->
        [one] One more digit.
       *[other] { $count } more digits.
    }
challenge-mistyped = That code has a slip in it somewhere. Check each digit.
challenge-broken = That challenge is cut off or damaged. Ask your friend to send all of it again.
challenge-too-large = That is far too long to be a challenge.
cli-challenge = seek the shoe that a friend hid, by its code
