//! Speakup and Fenrir on the console, and Orca and its kin on the desktop.

mod bus;

use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use rustbus::MessageBuilder;
use rustbus::message_builder::MarshalledMessage;
use rustbus::wire::unmarshal::traits::Variant;

use bus::Bus;

const PATIENCE: Duration = Duration::from_millis(40);
const ORCA_NAMES: [&str; 2] = ["org.gnome.Orca1.Service", "org.gnome.Orca.Service"];
/// A header flag of D-Bus: asking must not start the accessibility service.
const NO_AUTO_START: u8 = 2;

pub fn is_running() -> bool {
    let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    is_on_console(Path::new("/"))
        || bus::session().is_some_and(|bus| is_on_bus(bus, PATIENCE))
        || has_desktop && runs_orca(Path::new("/proc"), rustix::process::geteuid().as_raw())
}

/// An older Orca that was started by hand leaves no sign on the bus.
fn runs_orca(processes: &Path, user: u32) -> bool {
    fs::read_dir(processes).into_iter().flatten().flatten().any(|process| {
        process.metadata().is_ok_and(|metadata| metadata.uid() == user)
            && fs::read(process.path().join("comm")).is_ok_and(|name| name == b"orca\n")
    })
}

fn is_on_console(root: &Path) -> bool {
    let read = |path| fs::read_to_string(root.join(path)).unwrap_or_default();
    let has_speakup = !matches!(read("sys/accessibility/speakup/synth").trim(), "" | "none");
    // Fenrir's file is left behind by a crash, and may be root's alone to read.
    let has_fenrir = match read("run/fenrir.pid").trim().parse::<u32>() {
        Ok(id) => root.join(format!("proc/{id}")).exists(),
        Err(_) => root.join("run/fenrir.pid").exists(),
    };
    has_speakup || has_fenrir
}

fn is_on_bus(socket: UnixStream, patience: Duration) -> bool {
    let Some(mut bus) = Bus::join(socket, patience) else { return false };
    let questions = ORCA_NAMES.map(has_owner).into_iter().chain([is_reader_enabled()]);
    questions.flatten().any(|question| bus.call(&question).and_then(truth) == Some(true))
}

fn has_owner(name: &str) -> Option<MarshalledMessage> {
    let mut question = MessageBuilder::new()
        .call("NameHasOwner")
        .with_interface("org.freedesktop.DBus")
        .on("/org/freedesktop/DBus")
        .at("org.freedesktop.DBus")
        .build();
    question.body.push_param(name).ok()?;
    Some(question)
}

fn is_reader_enabled() -> Option<MarshalledMessage> {
    let mut question = MessageBuilder::new()
        .call("Get")
        .with_interface("org.freedesktop.DBus.Properties")
        .on("/org/a11y/bus")
        .at("org.a11y.Bus")
        .build();
    question.flags = NO_AUTO_START;
    question.body.push_param2("org.a11y.Status", "ScreenReaderEnabled").ok()?;
    Some(question)
}

/// A property comes wrapped in a variant, and an error holds no boolean at all.
fn truth(answer: MarshalledMessage) -> Option<bool> {
    let plain = answer.body.parser().get().ok();
    plain.or_else(|| answer.body.parser().get::<Variant>().ok()?.get().ok())
}

#[cfg(test)]
mod tests;
