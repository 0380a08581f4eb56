//! The session's parts, which every handler works on.

use jiff::civil::Date;

use super::devices::Devices;
use super::dialogue::Dialogue;
use super::locale::{LazyParser, Locale};
use super::table::Table;
use crate::engine::{Arg, Command};
use crate::profile::Profile;

pub struct Parts {
    pub profile: Profile,
    pub locale: Locale,
    pub table: Table,
    pub dialogue: Dialogue,
    pub devices: Box<dyn Devices>,
}

impl Parts {
    /// The plainest way to type a command.
    pub fn spell(&self, command: &Command) -> String {
        self.locale.parser_of(&command.verb, self.table.round()).spell(command)
    }

    /// A command as it is said back.
    pub fn wording(&self, command: &Command) -> Arg {
        let own = self.table.round().and_then(|round| round.play.wording(command));
        own.map_or_else(|| self.spell(command).into(), Arg::from)
    }

    pub fn parser(&self) -> LazyParser {
        self.locale.parser(self.table.round())
    }

    /// False, too, if the results cannot be read.
    pub fn is_daily_waiting(&self) -> bool {
        self.profile.dailies().is_ok_and(|dailies| dailies.is_open(self.today()))
    }

    /// A script keeps nothing, so a day that it has named can stand for today.
    pub fn today(&self) -> Date {
        let named = self.table.options.day.filter(|_| !self.profile.remembers());
        named.unwrap_or_else(|| self.devices.today())
    }
}
