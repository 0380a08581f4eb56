# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_by_ear_global_optspecs
    string join \n lang= mode= house= seed= daily= dog= clock= size= speech= rate= pitch= volume= verbosity= echo= screen-reader= plain-input= sound= sound-volume= mono= gentle= colour= width= headphones= long-pauses= voice= transcript= listen listen-to= model= json h/help V/version
end

function __fish_by_ear_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_by_ear_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_by_ear_using_subcommand
    set -l cmd (__fish_by_ear_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c by-ear -n "__fish_by_ear_needs_command" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_needs_command" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_needs_command" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_needs_command" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_needs_command" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_needs_command" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_needs_command" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_needs_command" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_needs_command" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_needs_command" -f -a "shoe" -d 'Find That Shoe, in the mode clues, classic, or ask'
complete -c by-ear -n "__fish_by_ear_needs_command" -f -a "escape" -d 'Sarah\'s Escape, in the mode classic, hunted, or dark'
complete -c by-ear -n "__fish_by_ear_needs_command" -f -a "cheese" -d 'Steal the Cheese, in the mode normal, easy, hard, classic, campaign, or district'
complete -c by-ear -n "__fish_by_ear_needs_command" -f -a "doctor" -d 'test speech and sound, and say how to mend them'
complete -c by-ear -n "__fish_by_ear_needs_command" -f -a "download" -d 'download the speech model, for --listen'
complete -c by-ear -n "__fish_by_ear_needs_command" -f -a "languages" -d 'list the languages'
complete -c by-ear -n "__fish_by_ear_needs_command" -f -a "houses" -d 'list the houses and the kinds of room'
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand shoe" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand escape" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand cheese" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand doctor" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand download" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and not __fish_seen_subcommand_from check" -f -a "check" -d 'check a translation\'s folder'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand languages; and __fish_seen_subcommand_from check" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -f -a "check" -d 'check a house file'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and not __fish_seen_subcommand_from check new" -f -a "new" -d 'build a house by answering questions'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from check" -s V -l version -d 'show the version'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l lang -d 'the language, by tag or by name' -r -f -a "de\t''
en\t''
es\t''
fr\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l mode -d 'the game\'s mode; the first listed is the default' -r -f -a "ask\t''
campaign\t''
classic\t''
clues\t''
dark\t''
district\t''
easy\t''
hard\t''
hunted\t''
normal\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l house -d 'the house for Find That Shoe, or for Sarah\'s Escape in dark mode' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l seed -d 'the same seed and commands give the same game' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l daily -d 'today\'s game, the same for everyone; for another day\'s, --daily=2026-12-25' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l dog -d 'in shoe, which dog lives in the house' -r -f -a "bailey\t''
kahlua\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l clock -d 'in shoe, whether the clock counts actions, or real seconds too' -r -f -a "actions\t''
real\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l size -d 'in cheese, the width of the town, from 15 to 99 squares' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l speech -d 'auto speaks at a terminal, unless a screen reader is in use' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l rate -d 'how fast the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l pitch -d 'how high the voice is; 50 is normal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l volume -d 'how loud the voice is' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l verbosity -d 'how much is said' -r -f -a "brief\t''
normal\t''
full\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l echo -d 'say back what you type; on is both letters and words' -r -f -a "off\t''
letters\t''
words\t''
on\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l screen-reader -d 'the layout for a screen reader, which then does the talking' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l plain-input -d 'line input that never redraws, without history or completion' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l sound -d 'sound cues; auto plays them at a terminal' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l sound-volume -d 'how loud the cues are' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l mono -d 'the same cues in both ears' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l gentle -d 'soften what is frightening, and silence startling sounds' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l colour -d 'auto uses colour at a terminal, unless NO_COLOR is set' -r -f -a "auto\t''
on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l width -d 'the column to wrap at; 0 follows the terminal' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l headphones -d 'with --listen, talking interrupts the narrator' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l long-pauses -d 'with --listen, wait 2 seconds for the end of a command' -r -f -a "on\t''
off\t''"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l voice -d 'the voice, by the name that "next voice" gives' -r
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l transcript -d 'add everything typed and said to a file' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l listen-to -d 'the same, with a WAV recording in place of the microphone' -r -F
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l model -d 'a folder that holds a Whisper model, in place of the download' -r -f -a "(__fish_complete_directories)"
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l listen -d 'play by voice; nothing that you say leaves the computer'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -l json -d 'one JSON object for each line of input, for programs'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -s h -l help -d 'show this help'
complete -c by-ear -n "__fish_by_ear_using_subcommand houses; and __fish_seen_subcommand_from new" -s V -l version -d 'show the version'
