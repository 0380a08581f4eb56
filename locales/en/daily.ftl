### The daily challenge. $date is daily-date, $game a game's title, $par and $score phrases such as
### "12 moves", and $streak a number of days in a row.

daily-menu = { $number }, the daily challenge: one round a day, the same for everyone.
# Options. Each must work when it is typed back.
daily-choice = daily challenge
daily-choice-share = share
daily-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

daily-begun = The daily for { $date }: { $game }. Par is { $par }.
daily-counts = Your first try counts.
daily-tried = You've had your first try, so this is for fun.
daily-other-day = That isn't today's, so it's for fun.
daily-to-come = The daily for { $date } isn't out yet, so here is today's.
daily-only-seed = With a game named, the date is only a seed. For the daily challenge, say "daily".
daily-counted = That was the daily for { $date }, and it counts.{ $streak ->
        [1] {""}
       *[other] {" "}That's { $streak } days in a row!
    }
daily-stands = That was the daily for { $date }. Your first try's result stands.
daily-uncounted = That was the daily for { $date }, for fun, so it doesn't count.
daily-unrecorded = That was the daily for { $date }. I couldn't record it, so it adds nothing to a streak.
daily-waiting = Today's is still waiting: say "daily".
daily-tomorrow = Come back tomorrow for the next.
daily-forfeit = This is your one try that counts. Without it, the day stays unfinished.

# A $result is one of these three. $gap is how far the score is from par.
daily-unfinished = not finished
daily-lost = lost
daily-won = won in { $score }, { $gap ->
        [0] on par
       *[other] { $under ->
            [yes] { $gap } under par
           *[no] { $gap } over par
        }
    }{ $aid ->
        [undo] , with undo
        [save] , from a save
       *[none] {""}
    }
# For passing on: no spoiler, and nothing that reads badly aloud. A streak of 0 was no first try.
daily-shared = By Ear daily for { $date }, { $game }: { $result }. { $streak ->
        [0] That was for fun.
        [1] {""}
       *[other] { $streak } days in a row.
    }
daily-shared-counts = That's your first try, the one that counts.
daily-nothing-to-share = Nothing to share yet. Say "daily" to play today's challenge.
daily-entry = { $date }, { $game }: { $result }.
daily-streak = Dailies played: { $days }. Days in a row: { $streak }.
