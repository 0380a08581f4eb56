//! Where a right answer is lost: how often it is first, as each of our stages joins the plain way.

use std::collections::BTreeMap;

use by_ear::trial::{Calibration, Stage, Trial};

use crate::clip::{Clip, Outcome};

/// The plain way is slow, so only one clip in this many is tried.
const TRIED: usize = 5;

pub fn print(trial: &Trial, clips: &[Clip]) {
    let mut languages = BTreeMap::<_, [usize; 6]>::new();
    for clip in clips.iter().filter(|clip| clip.group.starts_with("people")).step_by(TRIED) {
        let game = clip.game();
        let sound = Trial::cut(&game, &clip.file).concat();
        let ranked = |stage| clip.is_said_by(&trial.rank(&game, &sound, stage));
        let searched = trial.case(&game, &sound, &clip.phrase).best(&Calibration::USUAL);
        let row = [
            true,
            ranked(Stage::Plain),
            ranked(Stage::ThinSilence),
            ranked(Stage::Prompted),
            searched.is_some_and(|(is_right, _)| is_right),
            clip.judge(trial).0 == Outcome::Right,
        ];
        let counts = languages.entry(clip.language()).or_default();
        counts.iter_mut().zip(row).for_each(|(count, is_so)| *count += usize::from(is_so));
    }
    println!("| Language | Clips | Plain | Thin silence | Prompted | Searched | Done at once |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (language, counts) in languages {
        println!("| {language} |{}", counts.map(|count| format!(" {count} |")).concat());
    }
}
