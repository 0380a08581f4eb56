//! The vocabulary's shorthand: `(this|that)` and `[optional]`.

/// Marks where the object goes in a phrase such as `pick ... up`.
pub const GAP: &str = "...";

/// Enough for any real phrase, and few enough that a slip in a translation cannot exhaust memory.
const MOST_PHRASES: usize = 2000;

/// Every phrase that a pattern stands for. An optional part is first left out, so the first phrase
/// is the plainest.
pub fn expand(pattern: &str) -> Vec<String> {
    /// The finished alternatives of an open bracket, and what came before it.
    struct Group {
        before: Vec<String>,
        alternatives: Vec<String>,
    }
    let mut open: Vec<Group> = Vec::new();
    let mut current = vec![String::new()];
    for character in pattern.chars() {
        match character {
            '(' | '[' => open.push(Group {
                before: std::mem::replace(&mut current, vec![String::new()]),
                alternatives: Vec::from_iter((character == '[').then(String::new)),
            }),
            '|' | ')' | ']' => {
                let Some(mut group) = open.pop() else { continue };
                group.alternatives.append(&mut current);
                if character == '|' {
                    current.push(String::new());
                    open.push(group);
                } else {
                    let ends = &group.alternatives;
                    let whole = group.before.iter().flat_map(|start| {
                        ends.iter().map(move |end| [start.as_str(), end].concat())
                    });
                    current = whole.take(MOST_PHRASES).collect();
                }
            }
            _ => current.iter_mut().for_each(|phrase| phrase.push(character)),
        }
    }
    current
}

#[test]
fn brackets_nest_and_the_plainest_phrase_is_first() {
    assert_eq!(expand("(a|b[c]) [d]"), ["a ", "a d", "b ", "b d", "bc ", "bc d"]);
    assert_eq!(expand(&"(a|b)".repeat(40)).len(), MOST_PHRASES);
}
