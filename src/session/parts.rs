//! The session's parts, lent for one event.

use jiff::civil::Date;

use super::devices::Devices;
use super::dialogue::Dialogue;
use super::locale::{LazyParser, Locale};
use super::table::Table;
use crate::profile::Profile;

pub struct Parts<'a> {
    pub profile: &'a mut Profile,
    pub locale: &'a mut Locale,
    pub table: &'a mut Table,
    pub dialogue: &'a mut Dialogue,
    pub devices: &'a mut dyn Devices,
}

impl Parts<'_> {
    pub fn parser(&self) -> LazyParser {
        self.locale.parser(self.table.round())
    }

    /// A script keeps nothing, so a day that it has named can stand for today.
    pub fn today(&self) -> Date {
        let named = self.table.options.day.filter(|_| !self.profile.remembers());
        named.unwrap_or_else(|| self.devices.today())
    }
}
