//! The plan of the house.

use super::super::rules::Room;
use super::names::{about, name};
use crate::engine::{Drawing, Narration};

const FLOOR_PLAN: &str = "
            [master-bedroom    ]--[closet    ]  [dining-room  ]
                     |                                 |
[foyer   ]--[family-room       ]----------------[kitchen      ]
                     |
            [study             ]--[basement  ]";

pub fn map(here: Room, out: &mut Narration) {
    out.say(about("escape-map", here));
    out.draw(Drawing::floor_plan(FLOOR_PLAN.trim_start_matches('\n'), here.as_ref(), name));
}
