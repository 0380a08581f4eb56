//! Whole games as they are heard. They also pin what each seed gives.

use super::*;

const QUESTIONS: [&str; 6] = ["help", "goal", "look", "status", "hint", "exits"];

#[test]
fn whole_games_read_as_they_did() {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../tests/transcripts");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();
    let rounds = [
        ("shoe", "clues", 12),
        ("escape", "classic", 1),
        ("escape", "hunted", 2),
        ("cheese", "normal", 2),
        ("cheese", "campaign", 1),
    ];
    for ((game, mode, seed), tag) in
        rounds.into_iter().flat_map(|round| shipped().into_iter().map(move |tag| (round, tag)))
    {
        let mut player = Run::of(game).mode(mode).seed(seed).language(&tag).start();
        let mut transcript = player.last.text();
        let mut questions = QUESTIONS.into_iter().map(Command::from);
        for turn in 0..400 {
            if player.session.outcome().is_some() {
                break;
            }
            let question = (turn % 3 == 2).then(|| questions.next()).flatten();
            let line = player.words_for(question.unwrap_or_else(|| player.advice()));
            transcript += &format!("\n\n> {line}\n{}", player.say(&line));
        }
        assert!(player.has_won(), "{transcript}");
        insta::assert_snapshot!(format!("{game}-{mode}-{tag}"), transcript);
    }
}
