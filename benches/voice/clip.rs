//! One clip, judged against the same words typed.

use std::fmt;
use std::path::{Path, PathBuf};

use by_ear::Headless;
use by_ear::trial::Trial;
use serde_json::Value;

pub struct Clip {
    pub group: String,
    pub file: PathBuf,
    arguments: String,
    /// Empty, if the clip is not meant for the game.
    pub phrase: String,
    source: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// For a clip that is not meant for the game, no reply at all.
    Right,
    /// The game asked first, and "yes" then did the right thing.
    Asked,
    Ignored,
    /// Any other reply that changed nothing.
    Free,
    Costly,
}

impl Outcome {
    pub const ALL: [Self; 5] = [Self::Right, Self::Asked, Self::Ignored, Self::Free, Self::Costly];
}

impl Clip {
    pub fn all(folder: &Path) -> Vec<Self> {
        let list = std::fs::read_to_string(folder.join("clips.tsv")).expect("a list of clips");
        let clip = |row: &str| {
            let cells = Vec::from_iter(row.split('\t').map(str::to_owned));
            let [group, file, arguments, phrase, source] = cells.try_into().unwrap();
            Self { group, file: folder.join(file), arguments, phrase, source }
        };
        list.lines().map(clip).collect()
    }

    pub fn game(&self) -> Headless {
        Trial::game(&Vec::from_iter(self.arguments.split(' ')))
    }

    pub fn language(&self) -> &str {
        self.arguments.split(' ').skip_while(|word| *word != "--lang").nth(1).unwrap_or("en")
    }

    /// Whether these words, typed, get the same reply as its own.
    pub fn is_said_by(&self, words: &str) -> bool {
        self.game().send(words) == self.game().send(&self.phrase)
    }

    /// By its header's bytes a second.
    pub fn minutes(&self) -> f32 {
        let bytes = std::fs::read(&self.file).unwrap();
        bytes.len() as f32 / u32::from_le_bytes(bytes[28..32].try_into().unwrap()) as f32 / 60.0
    }

    /// With what was heard.
    pub fn judge(&self, trial: &Trial) -> (Outcome, Vec<String>) {
        let mut game = self.game();
        let utterances = Trial::cut(&game, &self.file);
        let replies = utterances.iter().filter_map(|sound| trial.hear(&mut game, sound));
        let replies = Vec::from_iter(replies.map(|reply| parse(&reply)));
        let typed = parse(&self.game().send(&self.phrase));
        let key = if typed["understood"][0].is_null() { "text" } else { "understood" };
        let outcome = match replies.as_slice() {
            [] if self.phrase.is_empty() => Outcome::Right,
            [] => Outcome::Ignored,
            [reply] if reply[key] == typed[key] && !self.phrase.is_empty() => Outcome::Right,
            _ if standing(&mut game) != standing(&mut self.game()) => Outcome::Costly,
            _ if is_confirmed(&mut game, &typed) => Outcome::Asked,
            _ => Outcome::Free,
        };
        (outcome, replies.iter().map(|reply| reply["heard"].to_string()).collect())
    }
}

fn parse(reply: &str) -> Value {
    serde_json::from_str(reply).unwrap()
}

/// All that an utterance could have changed. Asking leaves any question open.
fn standing(game: &mut Headless) -> [Value; 3] {
    let (mut settings, mut saves) = (parse(&game.send("settings")), parse(&game.send("saves")));
    [settings["text"].take(), settings["state"].take(), saves["text"].take()]
}

fn is_confirmed(game: &mut Headless, typed: &Value) -> bool {
    let done = parse(&game.send("yes"));
    let [done, wanted] = [&done, typed].map(|reply| reply["understood"].as_array().unwrap());
    !wanted.is_empty() && done.get(1..) == Some(wanted)
}

impl fmt::Display for Clip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?} ({})", self.file.display(), self.phrase, self.source)
    }
}
