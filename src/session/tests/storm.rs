//! Any line at all is answered, and harms nothing.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

/// Words of the vocabulary, in any order, among scraps of anything else.
fn lines(game: &str, tag: &Tag) -> impl Strategy<Value = Vec<String>> + use<> {
    let layers = Catalogue::new(Vec::new()).open(tag).vocabulary(&["common", game]);
    let items =
        layers.iter().flat_map(|layer| &layer.entries).flat_map(|entry| entry.items().take(4));
    let known = proptest::sample::select(items.map(str::to_owned).collect::<Vec<_>>());
    let piece = prop_oneof![8 => known, 1 => "[0-9,.;'’ -]{1,3}", 1 => "[a-zéß]{1,9}", 1 => any::<String>()];
    prop::collection::vec(
        prop::collection::vec(piece, 0..6).prop_map(|pieces| pieces.join(" ")),
        60,
    )
}

#[test]
fn every_line_is_answered_in_clean_text() {
    for (game, tag) in
        games::ALL.iter().flat_map(|game| shipped().into_iter().map(move |tag| (game, tag)))
    {
        proptest!(config(25), |(lines in lines(game.id, &tag))| {
            let mut player = Run::of(game.id).language(&tag).start();
            for line in lines {
                let reply = player.say(&line);
                prop_assert!(!reply.is_empty(), "{line:?}");
                prop_assert!(!reply.contains(|c: char| c.is_control() && c != '\n'), "{line:?}");
                prop_assert!(player.last.passages.iter().all(|p| p.rendered.is_whole), "{line:?}: {reply}");
                if player.session.is_leaving() {
                    break;
                }
            }
        });
    }
}
