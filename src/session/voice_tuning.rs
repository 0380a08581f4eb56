//! How a speech model's scores are to be weighed in one language.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantArray};

use crate::language::{Language, Place, Vocabulary};

/// The sizes of Whisper that the game knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SpeechModel {
    Base,
    Small,
}

/// What sort of thing a guess is, the least likely first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Talk,
    /// Meant for the game, it seems, though it is no plain order.
    Attempt,
    Command,
    /// One that is on offer, or is too long to be a command by chance.
    Likely,
    /// One in the game's own words.
    Expected,
    Number,
}

/// Each weight is how many times likelier such words are from a player than the model believes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    pub expected: f32,
    pub number: f32,
    /// For all the words that the search did not follow, which noise and mumbling mostly are.
    pub unguessed: f32,
}

/// These were chosen on whole commands in synthetic English, and serve every language.
const COMMAND: f32 = 6.0;
const LIKELY: f32 = 20.0;
const WEIGHTS: RangeInclusive<f32> = 0.01..=100_000.0;

impl Calibration {
    /// For a language that has not been measured. It lies among those of Spanish, French and German.
    pub const USUAL: Self = Self { expected: 120.0, number: 25.0, unguessed: 1.0 };

    pub fn weight(&self, sort: Sort) -> f32 {
        match sort {
            Sort::Talk | Sort::Attempt => 1.0,
            Sort::Command => COMMAND,
            Sort::Likely => LIKELY,
            Sort::Expected => self.expected,
            Sort::Number => self.number,
        }
    }

    /// With an item such as "number: 25" in force.
    fn with(mut self, item: &str) -> Option<Self> {
        let (name, weight) = item.split_once(':')?;
        let own = match name.trim() {
            "expected" => &mut self.expected,
            "number" => &mut self.number,
            "unguessed" => &mut self.unguessed,
            _ => return None,
        };
        *own = weight.trim().parse().ok().filter(|weight| WEIGHTS.contains(weight))?;
        Some(self)
    }
}

/// What a language's folder says of listening. Another language's numbers are never borrowed.
#[derive(Clone)]
pub struct Tuning(Vec<Vocabulary>);

const BEST: &str = "voice-model";
const PROVEN: &str = "voice-proven";

fn weights_of(model: SpeechModel) -> String {
    format!("voice-weights-{model}")
}

impl Tuning {
    pub fn of(language: &Language) -> Self {
        Self(language.own_vocabulary("voice"))
    }

    fn list(&self, id: &str) -> Vec<&str> {
        let mut lists = self.0.iter().map(|layer| Vec::from_iter(layer.list(id)));
        lists.find(|items| !items.is_empty()).unwrap_or_default()
    }

    fn models(&self, id: &str) -> impl Iterator<Item = SpeechModel> {
        self.list(id).into_iter().flat_map(str::parse)
    }

    /// The one to offer.
    pub fn model(&self) -> SpeechModel {
        self.models(BEST).next().unwrap_or(SpeechModel::Base)
    }

    /// Whether it has been shown to hear people's single words well.
    pub fn is_proven(&self, model: SpeechModel) -> bool {
        self.models(PROVEN).any(|proven| proven == model)
    }

    pub fn calibration(&self, model: SpeechModel) -> Calibration {
        let items = self.list(&weights_of(model)).into_iter();
        items.fold(Calibration::USUAL, |so_far, item| so_far.with(item).unwrap_or(so_far))
    }

    /// The items that are passed over, for the check of a translation.
    pub fn faults(&self) -> Vec<(Place, &str)> {
        let is_sound = |id: &str, item: &str| match id {
            BEST | PROVEN => item.parse::<SpeechModel>().is_ok(),
            _ if SpeechModel::VARIANTS.iter().any(|model| weights_of(*model) == id) => {
                Calibration::USUAL.with(item).is_some()
            }
            _ => true,
        };
        let mut faults = Vec::new();
        for entry in self.0.iter().take(1).flat_map(|layer| &layer.entries) {
            for item in entry.items().filter(|item| !is_sound(&entry.id, item)) {
                faults.push((entry.place.clone(), item));
            }
        }
        faults
    }
}

#[test]
fn a_language_has_only_its_own_numbers_and_wrong_ones_are_named() {
    use crate::language::{Catalogue, Folder};
    let tuning = |tag: &str, text: &str| {
        let (tag, files) =
            (tag.parse().unwrap(), [("words/voice.ftl".to_owned(), text.to_owned())]);
        Tuning::of(&Catalogue::new(vec![Folder::new(Clone::clone(&tag), files)]).open(&tag))
    };
    let base = |tuning: &Tuning| tuning.calibration(SpeechModel::Base);
    let (english, bare) = (Tuning::of(&Language::english()), tuning("pl", ""));
    assert!(base(&english) != Calibration::USUAL && base(&bare) == Calibration::USUAL);
    assert!(english.is_proven(SpeechModel::Base) && !bare.is_proven(SpeechModel::Base));
    assert_eq!(base(&tuning("en-GB", "")), base(&english));
    let own =
        tuning("pl", "voice-model = huge\nvoice-weights-base = number: 7.5, expected: NaN, x: 1");
    assert_eq!(base(&own), Calibration { number: 7.5, ..Calibration::USUAL });
    assert_eq!((own.model(), own.faults().len()), (SpeechModel::Base, 3));
}
