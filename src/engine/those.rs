//! A list whose items each depend on a condition.

/// The items whose condition holds.
pub fn those<T>(candidates: impl IntoIterator<Item = (T, bool)>) -> Vec<T> {
    candidates.into_iter().filter_map(|(item, applies)| applies.then_some(item)).collect()
}
