### Kept rounds, and backups. $round, $house and $work are one of the three descriptions below.

kept-round = { $game } in { $mode } mode, { $progress }
kept-daily = the daily for { $date }{ $counts ->
        [yes] {""}
       *[no] {" "}for fun
    }, { $game }, { $progress }
kept-house = the house "{ $name }", { $count ->
        [0] with no rooms yet
        [one] with one room so far
       *[other] with { $count } rooms so far
    }
kept-count = { $count ->
        [one] One thing is unfinished: say "continue" to go on with it.
       *[other] { $count } things are unfinished: say "continue" to choose one.
    }
kept-several = Several rounds are kept, and "continue" lists them.
welcome-back = Welcome back!
kept-which = Which shall we go on with?
kept-none = { $named ->
        [yes] Nothing like that is kept.
       *[no] There's nothing to continue.
    }
kept-in-use = That round is being played in another window. Pause it there first.
kept-gone = That one has just been finished or given up, in another window.
continued = Back to { $work }.
resume-house = You were building { $house }. Go on with it? 1 yes, 2 no.
paused-house = Your house is kept, half built. See you soon!
replace-round = That would replace { $round }. Give it up for good? 1 yes, 2 no.
quit-progress = Give up { $round }? 1 yes, 2 no. Or say "pause" to keep it for later.
    .brief = Give up { $round }? 1 yes, 2 no.
delete-save = Delete "{ $name }" for good? It holds { $round }. 1 yes, 2 no.
delete-damaged = Shall I delete { $file } for good? 1 yes, 2 no.
deleted = Deleted.
backup-made = The backup has your rounds, saves, houses, scores and settings. Say "restore" to bring it in anywhere.
backup-written = Written to { $file }
restore-how = Say "restore" and then the path of a backup's file. For a save, say "load".
restore-newest = Your newest backup is { $file }. For another, say "restore" and its path. Bring this one in? 1 yes, 2 no.
restore-choose = Choose the file of a backup, a save or a house.
restored = { $whole ->
        [yes] Restored.
       *[no] Restored in part.
    } { $count ->
        [0] No round, save or house was new.
        [one] One round, save or house was new.
       *[other] { $count } rounds, saves and houses were new.
    } All that you had is still here.
# $name is a name in quotes, or one of the three phrases after this.
restore-skipped = From the backup, I've left out { $name }: { $cause }.
restore-part-round = a kept round
restore-part-scores = a file of results
restore-part-settings = the settings
