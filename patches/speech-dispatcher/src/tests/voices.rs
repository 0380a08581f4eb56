use std::fs;
use std::os::unix::net::UnixStream;

use super::{PATIENCE, commands, connect, serve};
use crate::{Connection, Voice};

/// A British player's service, with espeak-ng and a second synthesizer.
fn service(line: &str) -> Option<&'static str> {
    thread_local!(static IS_ESPEAK: std::cell::Cell<bool> = const { std::cell::Cell::new(true) });
    if let Some(module) = line.strip_prefix("SET self OUTPUT_MODULE ") {
        IS_ESPEAK.set(module == "espeak-ng");
    }
    Some(match line {
        "GET OUTPUT_MODULE" => "251-espeak-ng\r\n251 OK\r\n",
        "GET LANGUAGE" => "251-en-GB\r\n251 OK\r\n",
        "LIST OUTPUT_MODULES" => "250-dummy\r\n250-piper\r\n250-espeak-ng\r\n250 OK\r\n",
        "LIST SYNTHESIS_VOICES" if IS_ESPEAK.get() => {
            "249-American\ten-US\tnone\r\n249-American+Max\ten-US\tMax\r\n249-broken\r\n\
             249-German\tde\tnone\r\n249-German+Max\tde\tMax\r\n249 OK\r\n"
        }
        "LIST SYNTHESIS_VOICES" => "249-Gosia\tpl_PL\tnone\r\n249 OK\r\n",
        _ => return None,
    })
}

fn names(connection: &Connection) -> Vec<String> {
    let describe = |voice: Voice| format!("{} {}", voice.language, voice.name);
    connection.list_synthesis_voices().unwrap().into_iter().map(describe).collect()
}

#[test]
fn the_players_own_voice_leads_the_voices_of_every_synthesizer() {
    let (connection, heard) = connect(service);
    let usual = ["en-GB Speech Dispatcher (en-GB)", "de Speech Dispatcher (de)"];
    let named = ["en-US American", "mul +Max", "de German", "pl-PL Gosia"];
    assert_eq!(names(&connection), [&usual[..], &named].concat());
    assert_eq!(commands(&heard).last().unwrap(), "SET self OUTPUT_MODULE espeak-ng");
    names(&connection);
    assert!(heard.try_recv().is_err(), "they are listed once");
}

#[test]
fn a_named_voice_keeps_its_synthesizer_and_the_usual_one_follows_the_players_settings() {
    let (connection, heard) = connect(service);
    let voices = connection.list_synthesis_voices().unwrap();
    commands(&heard);
    let pick = |name: &str| {
        let voice = voices.iter().find(|voice| voice.name == name).unwrap();
        connection.set_synthesis_voice(voice).unwrap();
        heard.try_iter().map(|line| line.replace("SET self ", "")).collect::<Vec<_>>()
    };
    assert_eq!(pick("Gosia"), ["LANGUAGE pl-PL", "OUTPUT_MODULE piper", "SYNTHESIS_VOICE Gosia"]);
    assert_eq!(pick("Speech Dispatcher (de)"), ["OUTPUT_MODULE espeak-ng", "LANGUAGE de"]);
    pick("German");
    assert_eq!(pick("+Max"), ["SYNTHESIS_VOICE German+Max"]);
}

#[test]
fn espeak_is_not_asked_when_its_files_tell() {
    let data = tempfile::tempdir().unwrap();
    let listed = || {
        let (ours, theirs) = UnixStream::pair().unwrap();
        let _heard = serve(theirs, service);
        let data = Some(data.path().to_owned());
        names(&Connection::over(Box::new(ours), "a:b:c", PATIENCE, data).unwrap())
    };
    assert!(listed().contains(&"de German".into()));
    for (file, text) in [
        ("lang/roa/fr", "name French (France) // of Paris\nlanguage fr-fr 5\nlanguage fr\n"),
        ("voices/!v/f2", "language variant\nname\tfemale2\n"),
    ] {
        fs::create_dir_all(data.path().join(file).parent().unwrap()).unwrap();
        fs::write(data.path().join(file), text).unwrap();
    }
    assert_eq!(listed()[2..], ["fr-fr French (France)", "mul +female2", "pl-PL Gosia"]);
}
