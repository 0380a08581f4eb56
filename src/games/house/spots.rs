//! Where a shoe can hide in each kind of room.

use super::kind::Place::{self, Behind, Inside, OnTop, Under};
use super::kind::RoomKind::{self, *};

pub const SPOTS_PER_ROOM: usize = 5;

impl RoomKind {
    /// In the order that they are searched. A seed picks by that order, and saves hold the ids.
    #[rustfmt::skip]
    pub fn spots(self) -> [(Place, &'static str); SPOTS_PER_ROOM] {
        match self {
            Garage => [(Under, "car"), (OnTop, "workbench"), (Behind, "paint-cans"),
                (Inside, "bicycle"), (Behind, "lawnmower")],
            CoveredEntry => [(Under, "doormat"), (Inside, "flowerpot"), (Behind, "parcels"),
                (Under, "swing"), (Inside, "mailbox")],
            Foyer => [(OnTop, "shoe-rack"), (Inside, "umbrella-stand"), (Behind, "coats"),
                (Inside, "clock"), (Under, "bench")],
            PowderRoom => [(Inside, "basin"), (Behind, "toilet"), (Under, "magazines"),
                (Behind, "fern"), (Inside, "paper-rolls")],
            LivingRoom => [(Under, "sofa"), (Behind, "armchair"), (Inside, "piano"),
                (Behind, "television"), (Inside, "fireplace")],
            DiningRoom => [(Under, "table"), (Inside, "sideboard"), (Inside, "chairs"),
                (Inside, "fruit-bowl"), (OnTop, "drinks-cart")],
            Kitchen => [(Behind, "fridge"), (Inside, "oven"), (Inside, "dishwasher"),
                (Inside, "pantry"), (Under, "dog-bowl")],
            CoveredTerrace => [(Inside, "barbecue"), (Inside, "hammock"), (Under, "deckchair"),
                (Inside, "cooler"), (Behind, "planter")],
            Garden => [(Inside, "roses"), (Inside, "doghouse"), (Under, "wheelbarrow"),
                (Inside, "fountain"), (Inside, "hole")],
            Hallway => [(Under, "runner"), (Behind, "bookcase"), (Behind, "radiator"),
                (Behind, "vacuum"), (Behind, "portrait")],
            MasterBedroom => [(Under, "big-bed"), (Inside, "pillows"), (Inside, "dresser"),
                (Behind, "nightstand"), (Behind, "curtains")],
            MasterCloset => [(Behind, "suits"), (Inside, "hatbox"), (Inside, "suitcase"),
                (Inside, "boots"), (OnTop, "top-shelf")],
            MasterBathroom => [(Inside, "bathtub"), (Under, "vanity"), (Inside, "bathrobe"),
                (Under, "scales"), (Inside, "hamper")],
            YourBedroom => [(Under, "your-bed"), (Behind, "desk"), (Under, "beanbag"),
                (Inside, "backpack"), (Inside, "guitar")],
            YourCloset => [(Under, "sweaters"), (Inside, "socks"), (Inside, "costumes"),
                (Behind, "board-games"), (Behind, "skates")],
            GuestSuite => [(Under, "guest-bed"), (Inside, "wardrobe"), (Behind, "rocking-chair"),
                (Behind, "exercise-bike"), (Inside, "trunk")],
            CommonBathroom => [(Inside, "shower"), (Under, "bath-mat"), (Inside, "cabinet"),
                (Inside, "ducks"), (Behind, "step-stool")],
            LaundryRoom => [(Inside, "washer"), (Inside, "dryer"), (Inside, "basket"),
                (Behind, "ironing-board"), (Inside, "bucket")],
            LinenCloset => [(Inside, "towels"), (Under, "sheets"), (Behind, "blankets"),
                (Inside, "quilt"), (Inside, "sewing-box")],
            Bedroom => [(Under, "bunk"), (Inside, "pyjamas"), (Behind, "poster"),
                (OnTop, "windowsill"), (Inside, "teddies")],
            Nursery => [(Under, "crib"), (OnTop, "changing-table"), (Inside, "blocks"),
                (Inside, "pram"), (Behind, "rocking-horse")],
            Playroom => [(Inside, "dollhouse"), (Under, "train-set"), (Behind, "puppets"),
                (Inside, "fort"), (OnTop, "drum")],
            FamilyRoom => [(Under, "recliner"), (Behind, "speakers"), (OnTop, "jigsaw"),
                (Behind, "fish-tank"), (Inside, "footstool")],
            Study => [(Inside, "filing-cabinet"), (Behind, "printer"), (Under, "swivel-chair"),
                (Inside, "wastebasket"), (OnTop, "bills")],
            Library => [(OnTop, "ladder"), (Behind, "encyclopedias"), (Under, "atlas"),
                (Inside, "globe"), (Behind, "bust")],
            Pantry => [(Behind, "jars"), (Inside, "flour"), (Inside, "potatoes"),
                (OnTop, "biscuit-tin"), (Under, "onions")],
            Mudroom => [(Inside, "wellies"), (Behind, "raincoats"), (Under, "sledge"),
                (Inside, "leashes"), (OnTop, "fuse-box")],
            Conservatory => [(Behind, "palm"), (Inside, "watering-can"), (Under, "wicker-chair"),
                (Inside, "cacti"), (OnTop, "seed-trays")],
            Workshop => [(Behind, "lathe"), (Under, "sawdust"), (Inside, "tool-chest"),
                (OnTop, "sawhorse"), (Inside, "birdhouse")],
            Attic => [(Inside, "decorations"), (OnTop, "rafters"), (Under, "dust-sheet"),
                (Behind, "mannequin"), (Behind, "records")],
            Cellar => [(Behind, "boiler"), (Under, "wine-rack"), (Inside, "coal"),
                (Inside, "deep-freeze"), (OnTop, "barrel")],
        }
    }
}
