//! Listing and changing settings from inside the game.

use strum::VariantArray;

use crate::engine::{Arg, Command, Line};
use crate::games::TRIAL_SOUND;
use crate::profile::{Allowed, Change, Setting, Value, Word};
use crate::session::choices;
use crate::session::dialogue::Flow;
use crate::session::parts::Parts;

/// How far "louder" and "higher" go.
const STEP: i32 = 10;
/// How far "faster" goes: a fifth at most, on the widest of the engines' scales.
const RATE_STEP: i32 = 5;

pub fn change(parts: &mut Parts, change: Change) {
    parts.dialogue.pass_over_reply();
    parts.dialogue.report(parts.profile.change(change));
}

fn state_of(parts: &Parts, setting: Setting) -> Line {
    let value = parts.profile.settings().get(setting).name();
    Line::new("setting-state").with("setting", setting.name()).with("value", value)
}

pub fn list(parts: &mut Parts) -> Flow {
    let matters = |it: &&Setting| parts.profile.settings().has_use_for(**it);
    let states = Setting::VARIANTS.iter().filter(matters).map(|&it| state_of(parts, it));
    let language = parts.locale.catalogue.name(parts.locale.language.tag());
    let line = Line::new("settings").with("language", language);
    parts.dialogue.confirm(line.with("settings", Arg::commas(states)))
}

/// "Verbosity brief", "brief" alone, or a setting alone, which tells its value.
pub fn set(parts: &mut Parts, command: &Command) -> Flow {
    let number = command.numbers().next().map(Value::Number);
    let words = || command.nouns().filter_map(|noun| noun.parse().ok()).map(Value::Word);
    let owner = |value: Value| {
        let mut owners = Setting::VARIANTS.iter().filter(|setting| setting.allows(value));
        owners.next().filter(|_| owners.next().is_none()).copied()
    };
    let Some(setting) = command.object_as().or_else(|| words().find_map(owner)) else {
        return list(parts);
    };
    let setting = match (setting, number) {
        (Setting::Sound, Some(_)) => Setting::SoundVolume,
        (Setting::Ambience, Some(_)) => Setting::AmbienceVolume,
        _ => setting,
    };
    let is_level = matches!(setting.allowed(), Allowed::Between(_));
    let is_reset =
        is_level && words().any(|it| matches!(it, Value::Word(Word::Auto | Word::Normal)));
    let given = number.into_iter().chain(words()).find(|value| setting.allows(*value));
    if given.is_none() && !is_reset {
        let allowed = setting.allowed().describe(|word| Value::Word(word).name());
        let line = Line::new("setting-choices").with("state", state_of(parts, setting));
        return parts.dialogue.confirm(line.with("allowed", allowed));
    }
    change(parts, Change::Set(setting, given));
    parts.dialogue.say(Line::new("setting-changed").with("state", state_of(parts, setting)));
    let Parts { profile, dialogue, .. } = parts;
    let (speaks, has_reader) =
        (profile.settings().speaks(), profile.settings().has_reader_layout());
    match setting {
        Setting::Speech if !speaks && !has_reader => dialogue.say(Line::new("speech-off-advice")),
        Setting::ScreenReader if has_reader && !speaks => {
            dialogue.say(Line::new("reader-on-advice"));
        }
        Setting::OneSwitch if profile.settings().is_on(setting) => {
            dialogue.say(Line::new("one-switch-advice"))
        }
        Setting::Pocket if !profile.settings().has_use_for(setting) => {
            dialogue.say(Line::new("pocket-elsewhere"))
        }
        Setting::Ambience
            if profile.settings().is_on(setting) && !profile.settings().plays_sound() =>
        {
            dialogue.say(Line::new("tour-needs-sound"))
        }
        Setting::Sound | Setting::SoundVolume | Setting::Mono => dialogue.play(TRIAL_SOUND),
        _ => {}
    }
    Flow::Next
}

pub fn nudge(parts: &mut Parts, setting: Setting, by: i32) -> Flow {
    let old = parts.profile.settings().number(setting);
    // "Quieter" stops short of silence, from which a listener could not hear the way back.
    let least = if setting == Setting::Volume { STEP.unsigned_abs().min(old) } else { 0 };
    let step = if setting == Setting::Rate { RATE_STEP } else { STEP };
    let new = old.saturating_add_signed(by * step).clamp(least, 100);
    change(parts, Change::Set(setting, Some(Value::Number(new))));
    let line = if new == old { "setting-at-limit" } else { "setting-changed" };
    parts.dialogue.confirm(Line::new(line).with("state", state_of(parts, setting)))
}

pub fn change_language(parts: &mut Parts, tag: Option<&str>) -> Flow {
    let catalogue = &parts.locale.catalogue;
    let Some(tag) = tag.and_then(|wanted| catalogue.find(wanted)) else {
        let names = catalogue.tags().into_iter().map(|tag| catalogue.name(&tag));
        return parts.dialogue.confirm(Line::new("languages").with("names", Arg::or(names)));
    };
    let changed = Line::new("language-changed").with("name", catalogue.name(&tag));
    parts.locale.switch_to(&tag);
    change(parts, Change::Language(&tag));
    parts.dialogue.say_all(parts.locale.language.complaints());
    parts.dialogue.say(changed);
    let is_asking = parts.dialogue.question.is_some() || parts.table.building().is_some();
    if is_asking || choices::awaits_yes_or_no(parts) {
        parts.dialogue.ask_again();
    }
    Flow::Next
}

pub fn switch_transcript(parts: &mut Parts, wanted: Option<Word>) -> Flow {
    let was_on = parts.devices.stop_transcript();
    if wanted == Some(Word::Off) || wanted.is_none() && was_on {
        return parts.dialogue.confirm(Line::new("transcript-off"));
    }
    match parts.devices.start_transcript() {
        Ok(file) => parts.dialogue.confirm(Line::new("transcript-on").with("file", file)),
        Err(fault) => parts.dialogue.refuse(fault.on_writing()),
    }
}
