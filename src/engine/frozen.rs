//! What save formats are built from.
//!
//! A save has its own copy of each of the rules' types, with every name and spelling written out.
//! The copy converts both ways, so a change to the rules stops the build and cannot alter the format.

use std::collections::BTreeMap;

use super::{Dice, Line};

/// Why a saved round cannot be taken up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// No play could have led to it.
    Impossible,
    /// Its state is of another mode than the one that it names.
    Mode,
    /// Its state was set up with another value for this option.
    Option(&'static str),
    /// Its state was dealt from another seed than the one that it names.
    Seed,
}

impl Flaw {
    pub fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }

    pub fn cause(self) -> Line {
        match self {
            Self::Impossible => Line::new("cause-impossible"),
            Self::Mode => Line::new("cause-two-modes"),
            Self::Option(name) => Line::new("cause-two-options").with("name", name),
            Self::Seed => Line::new("cause-two-seeds"),
        }
    }
}

/// A save's copy of `Rule`. The `Context` is what gives its names a meaning, such as a house.
pub trait Frozen<Rule, Context> {
    fn freeze(value: Rule, context: &Context) -> Self;
    fn thaw(self, context: &Context) -> Result<Rule, Flaw>;
}

/// Declares the copy of a struct. The file that uses this has a type called `Context`.
macro_rules! frozen_struct {
    ($vis:vis $frozen:ident for $rule:ident { $($(#[$how:meta])* $field:ident: $saved:ty),+ $(,)? }) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        $vis struct $frozen {
            $($(#[$how])* $field: $saved),+
        }

        impl Frozen<$rule, Context> for $frozen {
            fn freeze($rule { $($field),+ }: $rule, context: &Context) -> Self {
                Self { $($field: Frozen::freeze($field, context)),+ }
            }

            fn thaw(self, context: &Context) -> Result<$rule, $crate::engine::Flaw> {
                Ok($rule { $($field: self.$field.thaw(context)?),+ })
            }
        }
    };
}
pub(crate) use frozen_struct;

/// The same for an enum. A variant's values are saved bare if they are written here in round
/// brackets, and by name if in curly ones.
macro_rules! frozen_enum {
    ($(#[$how:meta])* $vis:vis $frozen:ident for $rule:ident { $(
        $variant:ident $(($($bare:ident: $b:ty),+))? $({ $named:ident: $n:ty })? = $spelling:literal
    ),+ $(,)? }) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$how])*
        $vis enum $frozen {
            $(#[serde(rename = $spelling)] $variant $(($($b),+))? $({ $named: $n })?),+
        }

        impl Frozen<$rule, Context> for $frozen {
            fn freeze(value: $rule, _context: &Context) -> Self {
                match value {$(
                    $rule::$variant $(($($bare),+))? $(($named))? => Self::$variant
                        $(($(Frozen::freeze($bare, _context)),+))?
                        $({ $named: Frozen::freeze($named, _context) })?
                ),+}
            }

            fn thaw(self, _context: &Context) -> Result<$rule, $crate::engine::Flaw> {
                Ok(match self {$(
                    Self::$variant $(($($bare),+))? $({ $named })? => $rule::$variant
                        $(($($bare.thaw(_context)?),+))?
                        $(($named.thaw(_context)?))?
                ),+})
            }
        }
    };
}
pub(crate) use frozen_enum;

/// For what a save does not hold, as it follows from the setup or comes from the player. It is
/// thawed as its default.
macro_rules! left_out {
    ($rule:ty) => {
        impl Frozen<$rule, Context> for () {
            fn freeze(_: $rule, _: &Context) {}

            fn thaw(self, _: &Context) -> Result<$rule, $crate::engine::Flaw> {
                Ok(Default::default())
            }
        }
    };
}
pub(crate) use left_out;

/// What is saved as it is.
trait Plain {}
impl Plain for bool {}
impl Plain for u8 {}
impl Plain for u16 {}
impl Plain for u32 {}
impl Plain for u64 {}
impl Plain for usize {}
impl Plain for i32 {}
impl Plain for Dice {}

impl<T: Plain, C> Frozen<T, C> for T {
    fn freeze(value: T, _: &C) -> Self {
        value
    }

    fn thaw(self, _: &C) -> Result<T, Flaw> {
        Ok(self)
    }
}

impl<F: Frozen<R, C>, R, C> Frozen<Option<R>, C> for Option<F> {
    fn freeze(value: Option<R>, context: &C) -> Self {
        value.map(|value| F::freeze(value, context))
    }

    fn thaw(self, context: &C) -> Result<Option<R>, Flaw> {
        self.map(|saved| saved.thaw(context)).transpose()
    }
}

impl<F: Frozen<R, C>, G: Frozen<S, C>, R, S, C> Frozen<(R, S), C> for (F, G) {
    fn freeze((first, second): (R, S), context: &C) -> Self {
        (F::freeze(first, context), G::freeze(second, context))
    }

    fn thaw(self, context: &C) -> Result<(R, S), Flaw> {
        Ok((self.0.thaw(context)?, self.1.thaw(context)?))
    }
}

impl<F: Frozen<R, C>, R, C, const N: usize> Frozen<[R; N], C> for [F; N] {
    fn freeze(values: [R; N], context: &C) -> Self {
        values.map(|value| F::freeze(value, context))
    }

    fn thaw(self, context: &C) -> Result<[R; N], Flaw> {
        let thawed: Vec<R> = Vec::from(self).thaw(context)?;
        thawed.try_into().or(Err(Flaw::Impossible))
    }
}

/// A list, for a list or a set.
impl<F: Frozen<R::Item, C>, R: IntoIterator + FromIterator<R::Item>, C> Frozen<R, C> for Vec<F> {
    fn freeze(values: R, context: &C) -> Self {
        values.into_iter().map(|value| F::freeze(value, context)).collect()
    }

    fn thaw(self, context: &C) -> Result<R, Flaw> {
        self.into_iter().map(|saved| saved.thaw(context)).collect()
    }
}

impl<F: Frozen<R, C> + Ord, G: Frozen<S, C>, R: Ord, S, C> Frozen<BTreeMap<R, S>, C>
    for BTreeMap<F, G>
{
    fn freeze(map: BTreeMap<R, S>, context: &C) -> Self {
        map.into_iter().map(|entry| <(F, G)>::freeze(entry, context)).collect()
    }

    fn thaw(self, context: &C) -> Result<BTreeMap<R, S>, Flaw> {
        self.into_iter().map(|entry| entry.thaw(context)).collect()
    }
}
