//! The plan of each storey.

use super::super::rules::Shoe;
use super::names::name;
use crate::engine::{Drawing, Line, Narration};

const DOWNSTAIRS: &str = r"
[garage         ]--[foyer          ]--[covered-entry  ]
                           |                  |
[powder-room    ]--[living-room    ]  [garden         ]
                 /         |         \        |
[kitchen        ]--[dining-room    ]--[covered-terrace]";

const UPSTAIRS: &str = r"
[master-closet  ]--[master-bathroom]
                 \         |
[your-closet    ]  [master-bedroom ]  [guest-suite    ]
        |                  |         /
[your-bedroom   ]--[hallway        ]--[common-bathroom]
                 /                   \
[laundry-room   ]                     [linen-closet   ]";

pub fn map(game: &Shoe, out: &mut Narration) {
    out.say(game.house.about("shoe-map-here", game.room));
    if !game.is_at_home() {
        return out.lines.extend(game.house.in_words());
    }
    let (plan, words) = match game.storey(game.room) > 0 {
        true => (UPSTAIRS, "shoe-map-upstairs"),
        false => (DOWNSTAIRS, "shoe-map-downstairs"),
    };
    out.say(Line::new(words));
    out.draw(Drawing::floor_plan(plan.trim_start(), game.house.id(game.room), name));
}
