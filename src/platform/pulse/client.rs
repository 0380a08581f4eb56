//! Where PulseAudio's own clients look for the server and its cookie: see pulse-client.conf(5).
//! The `pulseaudio` crate knows only some of these places.

use std::fs;
use std::path::{Path, PathBuf};

const SYSTEM_WIDE: &str = "/var/run/pulse/native";

pub struct Client<V> {
    variable: V,
    /// The text of each configuration file. A later one overrides an earlier.
    configuration: Vec<String>,
}

impl<V: Fn(&str) -> Option<String>> Client<V> {
    /// `variable` reads the environment, and `root` holds `etc`.
    pub fn of(variable: V, root: &Path) -> Self {
        let mut client = Self { variable, configuration: Vec::new() };
        let own = client.own_folder().filter(|folder| folder.join("client.conf").exists());
        let folder = own.unwrap_or_else(|| root.join("etc/pulse"));
        let extras = fs::read_dir(folder.join("client.conf.d")).into_iter().flatten().flatten();
        let mut files: Vec<_> = extras.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "conf"));
        files.sort();
        files.insert(0, folder.join("client.conf"));
        client.configuration = files.iter().flat_map(fs::read_to_string).collect();
        client
    }

    /// In the order to try them. A server across a network is left out.
    pub fn sockets(&self) -> Vec<PathBuf> {
        if let Some(servers) = self.given("PULSE_SERVER").or_else(|| self.setting("default-server"))
        {
            return servers.split_whitespace().filter_map(socket).collect();
        }
        let own = self.path("PULSE_RUNTIME_PATH", "native");
        let own = own.or_else(|| self.path("XDG_RUNTIME_DIR", "pulse/native"));
        own.into_iter().chain([SYSTEM_WIDE.into()]).collect()
    }

    pub fn cookies(&self) -> Vec<PathBuf> {
        let named = [self.given("PULSE_COOKIE"), self.setting("cookie-file")];
        let usual =
            [self.own_folder().map(|own| own.join("cookie")), self.path("HOME", ".pulse-cookie")];
        named.map(|name| name.map(PathBuf::from)).into_iter().chain(usual).flatten().collect()
    }

    fn own_folder(&self) -> Option<PathBuf> {
        self.path("XDG_CONFIG_HOME", "pulse").or_else(|| self.path("HOME", ".config/pulse"))
    }

    fn given(&self, name: &str) -> Option<String> {
        (self.variable)(name).filter(|value| !value.is_empty())
    }

    fn path(&self, variable: &str, below: &str) -> Option<PathBuf> {
        Some(Path::new(&self.given(variable)?).join(below))
    }

    fn setting(&self, name: &str) -> Option<String> {
        let lines = self.configuration.iter().flat_map(|text| text.lines());
        let mut pairs = lines.filter_map(|line| line.split([';', '#']).next()?.split_once('='));
        let (_, value) = pairs.rfind(|(key, _)| key.trim() == name)?;
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }
}

/// `/path` or `unix:/path`, perhaps after the `{id}` of a machine.
fn socket(server: &str) -> Option<PathBuf> {
    let server = server.split_once('}').map_or(server, |(_, rest)| rest);
    let path = server.strip_prefix("unix:").or(server.starts_with('/').then_some(server))?;
    Some(path.into())
}
