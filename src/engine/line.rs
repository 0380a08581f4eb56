//! A line of narration: a message id and its arguments, in no language yet.

use std::borrow::Cow;

/// A whole sentence or two or, as an argument of another line, a phrase such as a noun.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Line {
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
    pub detail: Detail,
    pub tone: Tone,
    /// Which of the message's wordings to use. The session sets it, so that they rotate.
    pub wording: usize,
    pub routine: Option<Routine>,
    /// Whether to use its brief wording at any verbosity. The session sets it, for a routine line.
    pub is_known: bool,
    /// The numbers of the choices that it is there to read out.
    pub offers: Vec<u32>,
}

/// What becomes of a line once the player has shown that they know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Routine {
    /// It takes its brief wording.
    Shortened,
    /// The same, but the whole of it comes round now and then.
    Joke,
    Dropped,
    /// The label of an option, which is left out once the player has made a habit of this verb.
    Habit(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Arg {
    Number(i64),
    /// A key to select on, or words that the player typed.
    Text(String),
    /// Another message, whose attributes are its grammatical forms.
    Phrase(Line),
    List(Joiner, Vec<Arg>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Joiner {
    And,
    Or,
    Commas,
}

/// Who hears a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Detail {
    #[default]
    Essential,
    /// Left out at `brief` verbosity.
    Normal,
    /// Heard only at `full` verbosity.
    Full,
    /// Heard once, in the player's first round of this game.
    Newcomer,
    /// Heard once in each round, and left out at `brief`.
    Once,
}

/// What a line is for. It picks a colour, and never carries what the words do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    #[default]
    Plain,
    Heading,
    Good,
    Danger,
    /// What to do next. In a chain of commands only the last one's prompts are kept.
    Prompt,
}

impl Line {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn routine(self, routine: Routine) -> Self {
        Self { routine: Some(routine), ..self }
    }

    pub fn offering(self, numbers: impl IntoIterator<Item = u32>) -> Self {
        Self { offers: numbers.into_iter().collect(), ..self }
    }

    /// Visits itself, and the phrases inside it at any depth.
    pub fn for_each_phrase<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.args.iter().for_each(|(_, arg)| arg.for_each_phrase(visit));
    }

    /// Its own id, and those of the phrases inside it.
    #[cfg(test)]
    pub fn ids(&self) -> Vec<&str> {
        let mut ids = Vec::new();
        self.for_each_phrase(&mut |line| ids.push(&*line.id));
        ids
    }
}

impl Arg {
    pub fn and(items: impl IntoIterator<Item = impl Into<Arg>>) -> Self {
        Self::list(Joiner::And, items)
    }

    pub fn or(items: impl IntoIterator<Item = impl Into<Arg>>) -> Self {
        Self::list(Joiner::Or, items)
    }

    pub fn commas(items: impl IntoIterator<Item = impl Into<Arg>>) -> Self {
        Self::list(Joiner::Commas, items)
    }

    fn for_each_phrase<'a>(&'a self, visit: &mut impl FnMut(&'a Line)) {
        match self {
            Self::Phrase(line) => line.for_each_phrase(visit),
            Self::List(_, items) => items.iter().for_each(|item| item.for_each_phrase(visit)),
            Self::Number(_) | Self::Text(_) => {}
        }
    }

    fn list(joiner: Joiner, items: impl IntoIterator<Item = impl Into<Arg>>) -> Self {
        Self::List(joiner, items.into_iter().map(Into::into).collect())
    }
}

impl From<Line> for Arg {
    fn from(phrase: Line) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// Messages select on `[yes]` and `[no]`.
impl From<bool> for Arg {
    fn from(truth: bool) -> Self {
        if truth { "yes" } else { "no" }.into()
    }
}

macro_rules! number_args {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Arg {
            fn from(number: $integer) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_args!(u8, u32, u64, usize, i32);
