use super::super::voices::{chosen, shortlist};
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
fn a_chosen_voice_never_reads_another_language() {
    let choices = [("en".into(), "Spanish".into())].into();
    assert_eq!(chosen(&espeak(), &"en".parse().unwrap(), &choices), None);
}
