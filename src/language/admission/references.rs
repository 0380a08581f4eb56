//! How long a wording grows once the messages that it refers to are put in.

use std::collections::BTreeMap;

use fluent_syntax::parser::parse_runtime;

use crate::language::Limit;
use crate::language::outline::{Uses, Wording, wordings};

#[derive(Clone, Copy, Default)]
struct Extent {
    bytes: usize,
    /// How far its references lead.
    depth: usize,
}

/// The index of each text that holds a message past a limit. What refers to one is past it too.
pub fn refusals<'a>(texts: impl Iterator<Item = &'a str>) -> BTreeMap<usize, Limit> {
    let mut all: Vec<(usize, Wording, Uses)> = Vec::new();
    for (index, text) in texts.enumerate() {
        for entry in &parse_runtime(text).unwrap_or_else(|(partial, _)| partial).body {
            all.extend(wordings(entry).map(|(name, pattern)| (index, name, Uses::of(&[pattern]))));
        }
    }
    // Each round follows references one step further. Of two with one name, the greater counts.
    let mut extents: BTreeMap<&Wording, Extent> = BTreeMap::new();
    let mut growing: Vec<_> = all.iter().collect();
    for _ in 0..=Limit::References.most() + 1 {
        for (_, name, uses) in &growing {
            let new = extent(uses, &extents);
            let old = extents.entry(name).or_default();
            *old = Extent { bytes: old.bytes.max(new.bytes), depth: old.depth.max(new.depth) };
        }
        growing.retain(|(_, _, uses)| !uses.targets.is_empty());
    }
    let refusal = |(index, _, uses): &(usize, Wording, Uses)| {
        let Extent { bytes, depth } = extent(uses, &extents);
        Some((*index, Limit::References.allows(depth).and(Limit::Length.allows(bytes)).err()?))
    };
    all.iter().filter_map(refusal).collect()
}

fn extent(uses: &Uses, known: &BTreeMap<&Wording, Extent>) -> Extent {
    let targets = uses.targets.iter().filter_map(|target| known.get(target));
    targets.fold(Extent { bytes: uses.bytes, depth: 0 }, |sum, target| Extent {
        bytes: sum.bytes.saturating_add(target.bytes),
        depth: sum.depth.max(target.depth + 1),
    })
}
