use super::super::voices::{named, shortlist};
use super::{Voice, voice};

fn espeak() -> Vec<Voice> {
    vec![
        voice("Caribbean", "en-029"),
        voice("Caribbean+male2", "en-029"),
        voice("Scottish", "en-gb-scotland"),
        voice("British", "en-gb"),
        voice("American", "en-us"),
        voice("American+male2", "en-us"),
        voice("Spanish", "es"),
        voice("Latin American", "es-419"),
        voice("Belgian", "fr-be"),
        voice("French", "fr-fr"),
    ]
}

fn names(all: &[Voice], language: &str, home: &str) -> Vec<String> {
    let list = shortlist(all, &language.parse().unwrap(), home.parse().ok().as_ref());
    list.iter().map(|voice| voice.name.clone()).collect()
}

#[test]
fn the_default_leads_then_its_variants_then_other_accents() {
    let expected = ["American", "American+male2", "British", "Caribbean", "Scottish"];
    assert_eq!(names(&espeak(), "en", ""), expected);
    assert!(names(&espeak(), "pl", "").is_empty());
}

#[test]
fn the_accent_follows_the_text_and_then_the_system() {
    for (language, home, expected) in [
        ("fr", "nl-BE", "French"),
        ("fr", "fr-BE", "Belgian"),
        ("en-GB", "en-US", "British"),
        ("es", "en-US", "Spanish"),
        ("es", "es-ES", "Spanish"),
        ("es", "es-MX", "Latin American"),
    ] {
        assert_eq!(names(&espeak(), language, home)[0], expected);
    }
}

#[test]
fn the_usual_voice_leads_and_novelties_trail() {
    let apple = |name, id: &str| Voice { id: id.into(), ..voice(name, "en-us") };
    let all = [
        apple("Albert", "com.apple.speech.synthesis.voice.Albert"),
        apple("Samantha", "com.apple.voice.compact.en-US.Samantha"),
        Voice { is_usual: true, ..voice("Hazel", "en-gb") },
    ];
    assert_eq!(names(&all, "en", ""), ["Hazel", "Samantha", "Albert"]);
}

#[test]
fn the_systems_own_voice_leads_in_whatever_accent_it_has() {
    let own = |language| Voice { is_usual: true, ..voice(&format!("Own {language}"), language) };
    let all = [espeak(), vec![own("en-029"), own("fr-be"), own("fr-fr")]].concat();
    assert_eq!(names(&all, "en", "en-US")[..3], ["Own en-029", "American", "American+male2"]);
    assert_eq!(names(&all, "fr", ""), ["Own fr-fr", "French", "Belgian"]);
}

#[test]
fn any_variant_can_be_named_but_no_voice_of_another_language() {
    let all = [espeak(), vec![voice("+Alicia", "mul")]].concat();
    let find = |name| named(&all, &"en".parse().unwrap(), name);
    let Voice { id, name, variant, .. } = find("british+alicia").unwrap();
    assert_eq!([id, name, variant.unwrap()], ["British", "British+Alicia", "+Alicia"]);
    assert_eq!([find("Spanish"), find("British+Nobody"), find("+Alicia")], [None, None, None]);
}
