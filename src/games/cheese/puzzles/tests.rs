use super::super::rules::Item::{self, *};
use super::rules::maker::{Recipe, draft, takes_thought};
use super::rules::search::{Search, solve};
use super::rules::*;
use crate::engine::Dice;

#[test]
fn design() {
    let r = |size,
             cheese,
             guards,
             hunters,
             houses,
             supplies: &'static [Item],
             extras: &'static [Item]| Recipe {
        size,
        cheese,
        guards,
        hunters,
        houses,
        supplies,
        extras,
    };
    let all = [
        (3, 3, r(6, 1, 1, 0, 0, &[], &[Kitty])),
        (4, 3, r(6, 1, 1, 0, 0, &[], &[])),
        (5, 4, r(6, 1, 1, 0, 1, &[], &[])),
        (6, 4, r(6, 1, 0, 1, 1, &[], &[])),
        (7, 4, r(7, 1, 0, 1, 1, &[Plug], &[])),
        (8, 5, r(7, 2, 1, 0, 0, &[], &[])),
        (9, 5, r(6, 2, 1, 0, 1, &[], &[])),
        (10, 5, r(6, 1, 1, 1, 1, &[], &[Lid])),
        (11, 5, r(6, 1, 1, 1, 1, &[], &[Kitty])),
        (12, 5, r(6, 1, 2, 0, 1, &[], &[Baguette])),
        (13, 6, r(7, 2, 1, 1, 0, &[], &[Mint])),
        (14, 6, r(7, 1, 1, 1, 2, &[], &[])),
        (15, 6, r(7, 1, 1, 1, 1, &[Bag], &[])),
        (16, 6, r(7, 1, 0, 2, 2, &[], &[])),
        (17, 7, r(7, 1, 1, 1, 1, &[Kitty], &[])),
        (18, 7, r(7, 1, 2, 1, 1, &[], &[])),
        (19, 7, r(8, 2, 0, 1, 1, &[Plug], &[])),
        (20, 7, r(7, 1, 1, 1, 1, &[Lid], &[])),
        (21, 8, r(8, 3, 1, 0, 1, &[], &[])),
        (22, 8, r(7, 2, 1, 1, 0, &[Baguette], &[])),
        (23, 8, r(7, 2, 1, 1, 0, &[Mint], &[])),
        (24, 9, r(9, 2, 2, 1, 0, &[], &[Kitty])),
    ];
    let work = |part: usize| {
        for (level, want, recipe) in all.iter().skip(part).step_by(2) {
            let (mut dice, began) = (Dice::new(*level), std::time::Instant::now());
            let mut best: Option<(_, Start, usize, usize, usize)> = None;
            let mut tries = 0;
            while began.elapsed().as_millis() < 2500 {
                let Some(start) = draft(*recipe, &mut dice) else { continue };
                if takes_thought(&start) != (*level > 3) {
                    continue;
                }
                let cells = Vec::from_iter(start.cheese.cells());
                let gap = cells[0].distance(cells[cells.len() - 1]);
                if *level == 8 && gap < 5 || *level == 9 && gap > 3 {
                    continue;
                }
                tries += 1;
                let mut search = Search::new(&start.yard);
                let Some(way) = search.run(Position::at(&start), 25_000) else { continue };
                let (par, effort) = (way.len(), search.effort());
                if best.as_ref().is_some_and(|b| b.0 < (par.abs_diff(*want), 0usize, 0usize)) {
                    continue;
                }
                let special = recipe
                    .extras
                    .iter()
                    .chain(recipe.supplies)
                    .find(|it| !matches!(it, Bag | Plug));
                let mut bare = start.clone();
                match special {
                    Some(it) => {
                        bare.kit.retain(|k| k != it);
                        bare.yard.supplies.retain(|k| k.0 != *it);
                    }
                    None => bare.rats.clear(),
                }
                let other = Search::new(&bare.yard)
                    .run(Position::at(&bare), 25_000)
                    .map_or(99, |w| w.len());
                let gain = if special.is_some() { other - par } else { par - other.min(par) };
                if gain == 0 && *level > 3 {
                    continue;
                }
                let key = (par.abs_diff(*want), 2usize.saturating_sub(gain), effort / 4000);
                if best.as_ref().is_none_or(|b| key < b.0) {
                    best = Some((key, start, par, effort, gain));
                }
                if key == (0, 0, 0) {
                    break;
                }
            }
            let Some((_, s, par, effort, gain)) = best else {
                println!("@@{level} none {tries}@@");
                continue;
            };
            let _ = solve;
            let mut text = format!(
                "@@{level} want {want} effort {effort} gain {gain} tries {tries}\npar {par}: {}\n",
                Vec::from_iter(s.kit.iter().map(|i| i.as_ref())).join(" ")
            );
            for row in 1..=s.yard.size {
                let mark = |column| {
                    let c = Cell::of(super::Square::new(column, row)).unwrap();
                    if c == s.you {
                        '@'
                    } else if s.cheese.has(c) {
                        'C'
                    } else if !s.yard.streets.has(c) {
                        '#'
                    } else if let Some(r) = s.rats.iter().find(|r| r.0 == c) {
                        if r.1 { 'R' } else { 'r' }
                    } else if let Some(x) = s.yard.supplies.iter().find(|r| r.1 == c) {
                        x.0.mark()
                    } else {
                        '.'
                    }
                    .to_string()
                };
                text += &(Vec::from_iter((1..=s.yard.size).map(mark)).join(" ") + "\n");
            }
            println!("{text}@@");
        }
    };
    std::thread::scope(|s| {
        s.spawn(|| work(0));
        work(1)
    });
}
