use super::Advice::*;
use super::*;

const FRAME: Duration = Duration::from_millis(16);
const STILL: Sounds = Sounds {
    is_narrating: false,
    is_playing_cues: false,
    is_voice: Some(false),
    is_mid_utterance: false,
};
const NARRATING: Sounds = Sounds { is_narrating: true, ..STILL };
const TALKING: Sounds = Sounds { is_voice: Some(true), is_mid_utterance: true, ..STILL };

fn with(settings: TurnSettings) -> Turns {
    Turns { settings, ..Turns::default() }
}

/// In milliseconds, while the room echoes for so many.
fn wait(mut turns: Turns, echo: Option<u32>) -> u32 {
    let gives_way = |time: &u32| {
        let is_voice = echo.map(|echo| *time <= echo);
        turns.pass(FRAME, Sounds { is_voice, ..STILL }) == GiveWay
    };
    (16..100_000).step_by(16).find(gives_way).unwrap()
}

#[test]
fn the_turn_is_the_player_s_once_the_narrator_has_ended_and_the_room_is_still() {
    let reader = TurnSettings { has_screen_reader: true, ..<_>::default() };
    assert_eq!([0, 400, 9000].map(|echo| wait(Turns::default(), Some(echo))), [208, 544, 2000]);
    assert_eq!([0, 9000].map(|echo| wait(with(reader), Some(echo))), [1008, 9696]);
}

#[test]
fn where_the_room_cannot_be_heard_a_reply_is_given_time_to_be_read_and_to_die_away() {
    let reading = |time| Turns { reading: Duration::from_millis(time), ..Turns::default() };
    assert_eq!([0, 3200].map(|time| wait(reading(time), None)), [304, 3488]);
}

#[test]
fn speech_takes_the_turn_back_and_the_cue_that_gave_it_does_not() {
    let (mut turns, cue) = (Turns::default(), Sounds { is_playing_cues: true, ..STILL });
    let advice = [cue, STILL, cue, TALKING, NARRATING, STILL].map(|it| turns.pass(INVITATION, it));
    assert_eq!(advice, [Ignore, GiveWay, Listen, Listen, Ignore, GiveWay]);
}

#[test]
fn with_headphones_talking_stops_the_narrator_once_unless_the_game_rests() {
    let advice = |is_asleep| {
        let mut turns = with(TurnSettings { has_headphones: true, is_asleep, ..<_>::default() });
        let over = Sounds { is_narrating: true, ..TALKING };
        [NARRATING, over, TALKING, STILL].map(|it| turns.pass(INVITATION, it))
    };
    assert_eq!(advice(false), [Listen, Hush, Listen, Listen]);
    assert_eq!(advice(true), [Listen; 4]);
    let mut just_replied = with(TurnSettings { has_headphones: true, ..<_>::default() });
    assert_eq!(just_replied.pass(FRAME, TALKING), Listen);
}

#[test]
fn the_talk_key_gives_the_turn_at_once_for_one_utterance_however_long() {
    let mut turns = with(TurnSettings { is_asleep: true, ..<_>::default() });
    turns.invite();
    assert_eq!([turns.pass(FRAME, NARRATING), turns.pass(INVITATION, TALKING)], [GiveWay, Listen]);
    assert_eq!(
        [turns.take_address(), turns.take_address()],
        [Address::Invited, Address::Overheard]
    );
    turns.invite();
    turns.pass(INVITATION, STILL);
    assert_eq!(turns.take_address(), Address::Overheard);
}

#[test]
fn only_the_first_short_utterance_soon_after_the_cue_is_in_turn() {
    let addresses = |seconds_before: u64, seconds_long: u64| {
        let mut turns = Turns::default();
        assert_eq!(turns.pass(INVITATION, STILL), GiveWay);
        [(); 2].map(|()| {
            turns.pass(Duration::from_secs(seconds_before), STILL);
            turns.pass(FRAME, TALKING);
            turns.pass(Duration::from_secs(seconds_long), TALKING);
            turns.take_address()
        })
    };
    assert_eq!(addresses(2, 2), [Address::InTurn, Address::Overheard]);
    assert_eq!([addresses(9, 2), addresses(2, 5)], [[Address::Overheard; 2]; 2]);
}
