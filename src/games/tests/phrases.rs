//! The words for picking a target, waiting and asking, in each language. Model-written.

use serde_json::{Value, json};

use crate::Headless;

const LANGUAGES: [&str; 4] = ["en", "es", "fr", "de"];

/// Each row is a canonical command, and a line for it in each language.
fn check(game: &str, mode: &str, rows: &[&str]) {
    for (index, language) in LANGUAGES.into_iter().enumerate() {
        let arguments = [game, "--mode", mode, "--seed", "1", "--lang", language];
        let (mut game, _) = Headless::start(&arguments).unwrap();
        game.send("save start");
        for row in rows {
            let cells: Vec<&str> = row.split('|').collect();
            let (command, line) = (cells[0], cells[index + 1]);
            game.send("load start");
            let reply: Value = serde_json::from_str(&game.send(line)).unwrap();
            assert_eq!(reply["understood"], json!([command]), "{line}");
        }
    }
}

#[test]
fn in_town() {
    let rows = [
        "go 15 5|go to the farthest cheese|ve al queso más lejano|va au fromage le plus loin|geh zum entferntesten Käse",
        "go 2 12|go to the other cheese|ve al otro queso|va à l'autre fromage|geh zum anderen Käse",
        "go 2 12|go to the southern cheese|ve al queso del sur|va au fromage du sud|geh zum südlichen Käse",
        "go 15 3|get closer to Oscar|acércate a Oscar|approche-toi d'Oscar|geh näher an Oscar",
        "scan nearest-rat|which rat is closest|qué rata está más cerca|quel rat est le plus proche|welche Ratte ist am nächsten",
        "wits waldo|is Waldo smart|¿es Waldo lista?|Waldo est futé ?|ist Waldo schlau",
        "examine stun|what does stunned mean|qué significa aturdido|que veut dire assommé|was bedeutet betäubt",
        "wait-for 3|wait 3 turns|espera 3 turnos|attends 3 tours|warte 3 Züge",
        "scan south|listen south|escucha al sur|écoute au sud|lausche nach Süden",
        "flee|step back|retrocede|recule|Schritt zurück",
        "move 2 north 2 west|go north west 2|ve al norte oeste 2|nord-ouest 2|Nordwest 2",
        "shield|use the TLS|usa la TLS|utilise le TLS|benutze den TLS",
    ];
    check("cheese", "normal", &rows);
}

#[test]
fn in_sarahs_house() {
    let rows = [
        "distance|how far away is he|a qué distancia está él|à quelle distance est-il|wie weit ist er weg",
        "cover|am I hidden|estoy escondida|suis-je cachée|bin ich versteckt",
        "examine par|what's par|cuál es el par|c'est quoi le par|was ist Par",
        "listen south|listen south|escucha al sur|écoute au sud|lausche nach Süden",
        "wait-for 5|wait 5|espera 5|attends 5|warte 5",
        "wait-for him|wait until he passes|espera a que pase|attends qu'il passe|warte bis er weg ist",
        "examine timer|set the egg timer|pon el temporizador|règle le minuteur|stell die Eieruhr",
    ];
    check("escape", "hunted", &rows);
}

#[test]
fn in_the_dogs_house() {
    let rows = [
        "rooms-with water|what rooms have water|qué habitaciones tienen agua|quelles pièces ont de l'eau|welche Räume haben Wasser",
        "rooms|which rooms are left|qué habitaciones quedan|quelles pièces|welche Räume",
        "been kitchen|have I been to the kitchen|ya estuve en la cocina|ai-je fouillé la cuisine|war ich schon in der Küche",
        "go your-bedroom|go to the nearest bin|ve al cesto más cercano|va au bac le plus proche|geh zur nächsten Kiste",
    ];
    check("shoe", "clues", &rows);
}
