//! What a save holds. Players have these files: never change a name or a spelling.

use serde::{Deserialize, Serialize};

use super::rules::{
    Board, Decree, House, Item, King, Kit, Landmark, Mode, Name, Phase, Quest, Rat, Round, Site,
    Square, Supply, Town, Twist, Upgrade,
};
use crate::engine::{Dice, Direction, Flaw, Frozen, Saved, Setup, frozen_enum, frozen_struct};

type Context = ();

/// A town and, in the modes that have districts, the campaign's part.
#[derive(Serialize, Deserialize)]
pub struct Save {
    #[serde(flatten)]
    round: RoundV1,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    campaign: Option<QuestV1>,
}

/// Column, then row.
#[derive(Serialize, Deserialize)]
struct SquareV1(i32, i32);

frozen_struct!(RoundV1 for Round {
    board: BoardV1,
    disguised: Vec<NameV1>,
    guards_due: Vec<NameV1>,
    dice: Dice,
});
frozen_struct!(BoardV1 for Board {
    mode: ModeV1,
    town: TownV1,
    turn: u32,
    phase: PhaseV1,
    you: SquareV1,
    health: u32,
    kit: KitV1,
    plugged: bool,
    shielded: bool,
    cheese: Vec<SquareV1>,
    rats: Vec<RatV1>,
    supplies: Vec<SupplyV1>,
    #[serde(skip)] quest: (),
});
frozen_struct!(TownV1 for Town { size: i32, houses: Vec<HouseV1> });
frozen_struct!(HouseV1 for House { northwest: SquareV1, southeast: SquareV1 });
frozen_struct!(RatV1 for Rat { name: NameV1, at: SquareV1, smart: bool, fleeing: u32 });
frozen_struct!(SupplyV1 for Supply { kind: ItemV1, at: SquareV1, count: u32 });
frozen_struct!(KitV1 for Kit {
    bags: u32, kitties: u32, plugs: u32, lid: u32, baguettes: u32, mints: u32,
});
frozen_enum!(ModeV1 for Mode {
    Normal = "normal", Easy = "easy", Hard = "hard", Classic = "classic",
    Campaign = "campaign", District = "district",
});
frozen_enum!(PhaseV1 for Phase { Move = "move", Act = "act" });
frozen_enum!(ItemV1 for Item {
    Bag = "bag", Kitty = "kitty", Plug = "plug", Lid = "lid", Baguette = "baguette", Mint = "mint",
});
frozen_enum!(NameV1 for Name {
    Bongo = "bongo", Dudley = "dudley", Fifi = "fifi", Gizmo = "gizmo", Igor = "igor",
    Lulu = "lulu", Nacho = "nacho", Oscar = "oscar", Pablo = "pablo", Rufus = "rufus",
    Waldo = "waldo", Ziggy = "ziggy",
    Alfonso = "alfonso", Cosmo = "cosmo", Elvis = "elvis", Hector = "hector", Jasper = "jasper",
    Kiki = "kiki", Monty = "monty", Quentin = "quentin", Sasha = "sasha", Ursula = "ursula",
    Vinnie = "vinnie", Xavier = "xavier", Yoko = "yoko", Titus = "titus",
});

frozen_struct!(QuestV1 for Quest {
    #[serde(rename = "district")] twist: Option<TwistV1>,
    #[serde(rename = "landmarks")] sites: Vec<SiteV1>,
    lurkers: Vec<NameV1>,
    upgrades: Vec<UpgradeV1>,
    offered: Vec<UpgradeV1>,
    #[serde(skip)] par: Option<u32>,
});
frozen_enum!(#[serde(tag = "name")] TwistV1 for Twist {
    Lanes = "market",
    Wind { wind: DirectionV1 } = "wharf",
    Drains { rattling: Option<LandmarkV1> } = "drains",
    Night { noise: Option<SquareV1> } = "park",
    Court(king: KingV1) = "palace",
});
frozen_struct!(KingV1 for King { crowns: u32, decree: DecreeV1 });
frozen_enum!(DecreeV1 for Decree {
    Sit = "sit", Leap(aim: SquareV1) = "leap", Summon = "summon", Preen = "preen",
    Retire = "retire",
});
frozen_struct!(SiteV1 for Site { landmark: LandmarkV1, at: SquareV1 });
frozen_enum!(DirectionV1 for Direction {
    North = "north", South = "south", East = "east", West = "west", Northeast = "northeast",
    Northwest = "northwest", Southeast = "southeast", Southwest = "southwest",
});
frozen_enum!(LandmarkV1 for Landmark {
    Fountain = "fountain", Carousel = "carousel", Belfry = "belfry", Lighthouse = "lighthouse",
    Crane = "crane", Anchor = "anchor", Pump = "pump", Gargoyle = "gargoyle", Laundry = "laundry",
    Bandstand = "bandstand", Statue = "statue", Pond = "pond", Throne = "throne",
    Drawbridge = "drawbridge", Obelisk = "obelisk",
});
frozen_enum!(UpgradeV1 for Upgrade {
    Skates = "skates", Stilts = "stilts", Slippers = "slippers", Catapult = "catapult",
    Boomerang = "boomerang", Fireworks = "fireworks", Cactus = "cactus", Espresso = "espresso",
    Tongs = "tongs", Peg = "peg", Sourdough = "sourdough", Crackers = "crackers",
});

impl Frozen<Square, Context> for SquareV1 {
    fn freeze(square: Square, _: &Context) -> Self {
        Self(square.column, square.row)
    }

    fn thaw(self, _: &Context) -> Result<Square, Flaw> {
        Ok(Square::new(self.0, self.1))
    }
}

/// The campaign's part is saved beside the board, and not in it.
impl Frozen<Quest, Context> for () {
    fn freeze(_: Quest, _: &Context) {}

    fn thaw(self, _: &Context) -> Result<Quest, Flaw> {
        Ok(Quest::default())
    }
}

impl Saved for Round {
    type Save = Save;

    fn save(&self) -> Save {
        let campaign =
            self.board.district().map(|_| QuestV1::freeze(self.board.quest.clone(), &()));
        Save { round: RoundV1::freeze(self.clone(), &()), campaign }
    }

    fn restore(setup: &Setup, save: Save) -> Result<Self, Flaw> {
        let mut round = save.round.thaw(&())?;
        let board = &mut round.board;
        board.quest = save.campaign.thaw(&())?.unwrap_or_default();
        let size = setup.option("size").filter(|_| !board.mode.has_districts());
        Flaw::Mode.unless(setup.mode.parse() == Ok(board.mode))?;
        Flaw::Option("size")
            .unless(board.town.size.try_into() == Ok(size.unwrap_or(Town::SMALLEST)))?;
        if board.mode == Mode::District {
            // Par is the seed's, so it is worked out again and never taken on trust.
            let dealt = Round::new(setup.seed, Mode::District, Town::SMALLEST).board;
            let is_as_dealt = dealt.town == board.town
                && dealt.quest.sites == board.quest.sites
                && dealt.quest.upgrades == board.quest.upgrades;
            Flaw::Seed.unless(is_as_dealt)?;
            board.quest.par = dealt.quest.par;
        }
        Flaw::Impossible.unless(round.is_valid())?;
        Ok(round)
    }
}
