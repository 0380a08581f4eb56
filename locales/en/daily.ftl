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
daily-resumed = Back to the daily for { $date }: { $game }.
daily-counted = { $streak ->
        [1] That's your daily. Come back tomorrow, and it's a streak!
       *[other] That's { $streak } days in a row!
    }
daily-stands = Your first try's result stands.

# A $result is one of these three. $gap is how far the score is from par.
daily-unfinished = not finished
daily-lost = lost
daily-won = won in { $score }, { $gap ->
        [0] on par
       *[other] { $under ->
            [yes] { $gap } under par
           *[no] { $gap } over par
        }
    }{ $undone ->
        [yes] , with undo
       *[no] {""}
    }
# For passing on: no spoiler, and nothing that reads badly aloud. A streak of 0 was no first try.
daily-shared = By Ear daily for { $date }, { $game }: { $result }. { $streak ->
        [0] That was for fun.
        [1] {""}
       *[other] { $streak } days in a row.
    }
daily-nothing-to-share = Nothing to share yet. Say "daily" to play today's challenge.
daily-entry = { $date }, { $game }: { $result }.
daily-streak = Dailies played: { $days }. Days in a row: { $streak }.
