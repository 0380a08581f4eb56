//! A hidden shoe, as twelve digits. A house of the player's own follows them, packed into letters.
//!
//! Players have these codes: nothing here may ever change what one means.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as LETTERS;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use strum::VariantArray;

use super::rules::{Deal, Origin, TwistKind};
use crate::engine::{HouseChoice, Line, Setup};
use crate::games::house::{self, FAMILY, House, SARAH, SPOTS_PER_ROOM, Style};

pub const DIGITS: usize = 12;
/// In bytes: of a whole challenge, and of the house in one.
const LONGEST: usize = 8_000;
const LARGEST_HOUSE: usize = 32_000;

/// The ten digits before the check digits count in these places, from the lowest.
const TWISTS: u64 = 10;
const PLACES: u64 = 300;
const HOUSES: u64 = MADE_HOUSES + 3;
pub const MADE_HOUSES: u64 = 1_000_000;
const RANGE: u64 = 10_000_000_000;
/// One undoes the other, within the range. They scatter the codes of places that lie side by side.
const SCRAMBLE: u64 = 6_180_339_887;
const UNSCRAMBLE: u64 = 4_931_679_823;
const SHIFT: u64 = 2_718_281_828;
/// As on a bank account's number, it catches any one wrong digit and any two that are swapped.
const CHECK: u64 = 97;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Where {
    /// With the house's seed.
    Made(u64),
    Family,
    Sarahs,
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hidden {
    pub house: Where,
    /// Among all of the house's hiding places.
    pub place: usize,
    pub twist: Option<TwistKind>,
}

fn times(number: u64, factor: u64) -> u64 {
    (u128::from(number) * u128::from(factor) % u128::from(RANGE)) as u64
}

impl Where {
    /// `seed` is that of a made house.
    pub fn of(house: &House, seed: u64) -> Self {
        match house {
            _ if *house == **FAMILY => Self::Family,
            _ if *house == **SARAH => Self::Sarahs,
            _ if house.is_made() => Self::Made(seed % MADE_HOUSES),
            _ => Self::Own,
        }
    }
}

impl Hidden {
    fn digits(self) -> String {
        let house = match self.house {
            Where::Made(seed) => seed,
            Where::Family => MADE_HOUSES,
            Where::Sarahs => MADE_HOUSES + 1,
            Where::Own => MADE_HOUSES + 2,
        };
        let twist = self.twist.map_or(0, |kind| kind as u64 + 1);
        let plain = (house * PLACES + self.place as u64) * TWISTS + twist;
        let number = times(plain + SHIFT, SCRAMBLE) * 100;
        format!("{:0DIGITS$}", number + CHECK + 1 - number % CHECK)
    }

    fn of(digits: &str) -> Option<Self> {
        let number: u64 = digits.parse().ok()?;
        let plain = (times(number / 100, UNSCRAMBLE) + RANGE - SHIFT) % RANGE;
        let (twist, place, house) =
            (plain % TWISTS, plain / TWISTS % PLACES, plain / TWISTS / PLACES);
        let others = [Where::Family, Where::Sarahs, Where::Own];
        let hidden = Self {
            house: house
                .checked_sub(MADE_HOUSES)
                .map_or(Where::Made(house), |it| others[it as usize % 3]),
            place: place as usize,
            twist: twist
                .checked_sub(1)
                .and_then(|it| TwistKind::VARIANTS.get(it as usize).copied()),
        };
        (house < HOUSES && hidden.digits() == digits).then_some(hidden)
    }

    pub fn code(self, house: &House) -> String {
        with_house(&self.digits(), house)
    }
}

/// The whole challenge that these digits are of.
pub fn with_house(digits: &str, house: &House) -> String {
    if Hidden::of(digits).is_none_or(|hidden| hidden.house != Where::Own) {
        return digits.to_owned();
    }
    let packed = compress_to_vec_zlib(house::write(house).as_bytes(), 9);
    format!("{digits}x{}", LETTERS.encode(packed))
}

pub fn deal(digits: &str) -> Option<Deal> {
    let Hidden { place, twist, .. } = Hidden::of(digits)?;
    let (origin, twists) = (Origin::Friend(digits.into()), Some(Vec::from_iter(twist)));
    Some(Deal { origin, twists, treats: None, place: Some(place) })
}

/// Takes a code with any spaces or marks between its digits, or a whole link.
pub fn read(text: &str) -> Result<Setup, Line> {
    if text.len() > LONGEST {
        return Err(Line::new("challenge-too-large"));
    }
    let text = text.rsplit_once("challenge=").map_or(text, |(_, code)| code);
    // Mail and chat break a long line anywhere.
    let text = String::from_iter(text.split_whitespace());
    let (head, letters) = text.split_once('x').unwrap_or((&text, ""));
    let digits = String::from_iter(head.chars().filter(char::is_ascii_digit));
    if digits.len() != DIGITS {
        return Err(Line::new("challenge-wrong-length").with("count", digits.len()));
    }
    let hidden = Hidden::of(&digits).ok_or(Line::new("challenge-mistyped"))?;
    let file = |house: &House| HouseChoice::File(house::write(house));
    let own_seed = digits.parse().unwrap_or_default();
    let (house, seed) = match hidden.house {
        Where::Made(seed) => (HouseChoice::Made, seed),
        Where::Family => (file(&FAMILY), own_seed),
        Where::Sarahs => (file(&SARAH), own_seed),
        Where::Own => (unpack(letters).ok_or(Line::new("challenge-broken"))?, own_seed),
    };
    let setup = Setup { house: Some(house), code: Some(digits), ..Setup::new(seed, "ask") };
    let places = house::chosen(&setup, None, Style::Rambling).size() * SPOTS_PER_ROOM;
    if hidden.place < places { Ok(setup) } else { Err(Line::new("challenge-mistyped")) }
}

fn unpack(letters: &str) -> Option<HouseChoice> {
    let packed = LETTERS.decode(letters.trim_end_matches(['.', '"', '”', '»', ')', '>'])).ok()?;
    let file = decompress_to_vec_zlib_with_limit(&packed, LARGEST_HOUSE).ok()?;
    house::choose(str::from_utf8(&file).ok()?).ok()
}
