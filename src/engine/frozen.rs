//! What save formats are built from.

/// A save's own copy of one of the rules' enums, with every spelling written out. It converts both
/// ways, so a change to the rules' enum stops the build and cannot alter the format.
macro_rules! frozen_enum {
    ($vis:vis $frozen:ident for $rule:ident { $($variant:ident = $spelling:literal),+ $(,)? }) => {
        #[derive(PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        $vis enum $frozen {
            $(#[serde(rename = $spelling)] $variant),+
        }

        impl From<$rule> for $frozen {
            fn from(value: $rule) -> Self {
                match value { $($rule::$variant => Self::$variant),+ }
            }
        }

        impl From<$frozen> for $rule {
            fn from(value: $frozen) -> Self {
                match value { $($frozen::$variant => Self::$variant),+ }
            }
        }
    };
}
pub(crate) use frozen_enum;

/// The same for a struct whose fields each convert both ways.
macro_rules! frozen_struct {
    ($frozen:ident for $rule:ident { $($field:ident: $saved:ty),+ $(,)? }) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        struct $frozen {
            $($field: $saved),+
        }

        impl From<$rule> for $frozen {
            fn from($rule { $($field),+ }: $rule) -> Self {
                Self { $($field: $field.into()),+ }
            }
        }

        impl From<$frozen> for $rule {
            fn from($frozen { $($field),+ }: $frozen) -> Self {
                Self { $($field: $field.into()),+ }
            }
        }
    };
}
pub(crate) use frozen_struct;

/// A collection of the rules' values as a save's, or the other way about.
pub fn convert<T, C: FromIterator<T> + IntoIterator<Item = T>>(
    items: impl IntoIterator<Item = impl Into<T>>,
) -> C {
    items.into_iter().map(Into::into).collect()
}
