//! Listing and changing settings from inside the game.

use strum::VariantArray;

use crate::engine::{Arg, Command, Line};
use crate::games::TRIAL_SOUND;
use crate::profile::{Allowed, Change, Profile, Setting, Settings, Value, Word};
use crate::session::dialogue::{Dialogue, Flow};
use crate::session::locale::Locale;
use crate::session::parts::Parts;

/// How far "louder" and "higher" go.
const STEP: i32 = 10;
/// How far "faster" goes: a fifth at most, on the widest of the engines' scales.
const RATE_STEP: i32 = 5;

pub fn change(parts: &mut Parts, change: Change) {
    parts.dialogue.pass_over_reply();
    parts.dialogue.say_all(parts.profile.change(change).err().map(|fault| fault.on_writing()));
}

fn state_of(settings: &Settings, setting: Setting) -> Line {
    let value = settings.get(setting).name();
    Line::new("setting-state").with("setting", setting.name()).with("value", value)
}

pub fn list(parts: &mut Parts) -> Flow {
    let matters = |setting: &&Setting| {
        parts.profile.settings().capabilities.has_microphone
            || !Setting::OF_THE_MICROPHONE.contains(setting)
    };
    let states = Arg::commas(
        Setting::VARIANTS
            .iter()
            .filter(matters)
            .map(|&setting| state_of(parts.profile.settings(), setting)),
    );
    let language = parts.locale.catalogue.name(parts.locale.language.tag());
    parts
        .dialogue
        .confirm(Line::new("settings").with("language", language).with("settings", states))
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
        _ => setting,
    };
    let is_reset = |value: &Value| {
        matches!(
            (setting.allowed(), value),
            (Allowed::Between(_), Value::Word(Word::Auto | Word::Normal))
        )
    };
    let reset = words().find(is_reset).map(|_| None);
    let given = number.into_iter().chain(words()).find(|value| setting.allows(*value));
    let Some(value) = given.map(Some).or(reset) else {
        let allowed = setting.allowed().describe(|word| Value::Word(word).name());
        let line =
            Line::new("setting-choices").with("state", state_of(parts.profile.settings(), setting));
        return parts.dialogue.confirm(line.with("allowed", allowed));
    };
    change(parts, Change::Set(setting, value));
    parts.dialogue.say(
        Line::new("setting-changed").with("state", state_of(parts.profile.settings(), setting)),
    );
    let (speaks, has_reader) =
        (parts.profile.settings().speaks(), parts.profile.settings().has_reader_layout());
    match setting {
        Setting::Speech if !speaks && !has_reader => {
            parts.dialogue.say(Line::new("speech-off-advice"));
        }
        Setting::ScreenReader if has_reader && !speaks => {
            parts.dialogue.say(Line::new("reader-on-advice"));
        }
        Setting::Sound | Setting::SoundVolume | Setting::Mono => parts.dialogue.play(TRIAL_SOUND),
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
    parts
        .dialogue
        .confirm(Line::new(line).with("state", state_of(parts.profile.settings(), setting)))
}

pub fn change_language(parts: &mut Parts, tag: Option<&str>) -> Flow {
    let Some(tag) = tag.and_then(|wanted| parts.locale.catalogue.find(wanted)) else {
        let names =
            parts.locale.catalogue.tags().into_iter().map(|tag| parts.locale.catalogue.name(&tag));
        return parts.dialogue.confirm(Line::new("languages").with("names", Arg::or(names)));
    };
    parts.locale.switch_to(&tag);
    change(parts, Change::Language(&tag));
    parts.dialogue.say_all(parts.locale.language.complaints());
    parts
        .dialogue
        .confirm(Line::new("language-changed").with("name", parts.locale.catalogue.name(&tag)))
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
