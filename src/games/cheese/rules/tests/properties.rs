//! What holds however the game is played.

use super::*;

/// Calls `check` with the round before each random action, the result, and the round after.
fn random_play(mut check: impl FnMut(&Round, Action, &Result<Vec<Event>, Refusal>, &Round)) {
    for seed in 0..200 {
        let size = if seed % 25 == 0 { 40 } else { 15 };
        let mut round = Round::new(seed, MODES[seed as usize % 4], size);
        let mut dice = Dice::new(!seed);
        for _ in 0..20_000 {
            let (before, action) = (round.clone(), random_action(&mut dice));
            let result = round.play(action);
            check(&before, action, &result, &round);
            if round.is_over() {
                break;
            }
        }
        assert!(round.is_over(), "seed {seed} is stuck");
    }
}

#[test]
fn every_town_holds_what_its_mode_says() {
    let sizes = (0..1_200).map(|seed| (seed, 15)).chain((15..=99).map(|size| (size.into(), size)));
    for (seed, size) in sizes {
        let round = Round::new(seed, MODES[seed as usize % 4], size);
        let (board, recipe) = (&round.board, round.board.mode.recipe());
        let smart = board.rats.iter().filter(|rat| rat.smart).count() + round.disguised.len();
        assert!(round.is_valid(), "seed {seed}");
        assert_eq!((smart, board.rats.len() - smart), (recipe.smart_rats, recipe.dim_rats));
        assert_eq!(board.cheese.len(), recipe.first_cheese);
        assert_eq!(round.guards_due.len(), recipe.later_cheese);
        assert_eq!(board.town.houses.is_empty(), board.mode == Mode::Classic);
        assert!(Danger::on(board).is_safe(board.you));
    }
}

/// Validity covers shared squares, limits, reused names, cut-off squares and the last ZipLock.
#[test]
fn random_play_stays_valid_and_ends_and_refusals_change_nothing() {
    random_play(|before, action, result, after| {
        assert!(after.is_valid(), "{action:?} from {before:?}");
        assert_eq!(result.is_err(), before == after, "{action:?} from {before:?}");
    });
}

#[test]
fn nobody_outruns_their_stride_and_safe_moves_are_safe() {
    random_play(|before, action, result, after| {
        let (Action::Move(_), Ok(_)) = (action, result) else { return };
        let (was, now) = (&before.board, &after.board);
        assert!(was.you.distance(now.you) <= 3);
        for rat in &was.rats {
            assert!(now.rat(rat.name).unwrap().at.distance(rat.at) <= 2);
        }
        // A cheese that appears in between brings a guard that nobody could foresee.
        if was.cheese == now.cheese && !after.is_over() && Danger::on(was).is_safe(now.you) {
            assert!(now.phase == Phase::Act && !now.rats.iter().any(|rat| rat.can_bite(now.you)));
        }
    });
}
