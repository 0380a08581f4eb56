//! How much a translation may hold. Each limit is several times what any shipped language needs.

use strum::AsRefStr;

use crate::engine::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, AsRefStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Limit {
    /// The bytes of one wording, with all that it refers to.
    Length,
    /// The braces, calls and attributes of one message. Fluent recurses at each level of nesting.
    Parts,
    /// How far references may lead. A circle of them leads on for ever.
    References,
    /// The digits of a number, and the decimals asked of one.
    Digits,
    /// The bytes of one pattern of command words.
    PatternLength,
    /// The phrases that it stands for.
    Pattern,
    /// The phrases of all the command words.
    Phrases,
    /// The phrases of the file that is in force in every language.
    Names,
    /// The items in a list of endings, sounds or the like.
    SpellingRules,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Length => 30_000,
            Self::Parts | Self::SpellingRules => 200,
            Self::References => 20,
            Self::Digits => 9,
            Self::PatternLength => 2000,
            Self::Pattern => 20_000,
            Self::Phrases => 300_000,
            Self::Names => 5000,
        }
    }

    pub(super) fn allows(self, count: usize) -> Result<(), Self> {
        if count <= self.most() { Ok(()) } else { Err(self) }
    }

    pub fn describe(self) -> Line {
        Line::new(format!("limit-{}", self.as_ref())).with("most", self.most())
    }
}
