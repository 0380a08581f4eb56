use super::super::platform::Platform::{self, Linux, MacOs, Windows};
use super::bench::words;

#[test]
fn levels_span_the_range_of_each_engine_and_never_leave_it() {
    let rates =
        |platform: Platform| [0, 50, 70, 100, 255].map(|level| platform.scales()[0].value(level));
    assert_eq!(rates(Linux), [-100.0, 0.0, 40.0, 100.0, 100.0]);
    assert_eq!(rates(Windows), [0.5, 1.0, 2.048, 6.0, 6.0]);
    assert_eq!(rates(MacOs), [0.1, 0.5, 0.7, 1.0, 1.0]);
}

#[test]
fn on_windows_each_five_levels_are_a_fifth_faster() {
    let [rate, ..] = Windows.scales();
    for level in (50..100).step_by(5) {
        let ratio = rate.value(level + 5) / rate.value(level);
        assert!((1.19..1.2).contains(&ratio), "{level}: {ratio}");
    }
}

#[test]
fn a_value_of_the_engine_is_told_as_its_level() {
    for scale in [Linux, Windows, MacOs].iter().flat_map(|platform| platform.scales()) {
        assert!((0..=100).all(|level| scale.level(scale.value(level)) == level), "{scale:?}");
    }
}

#[test]
fn windows_is_given_a_reply_in_as_few_utterances_as_its_languages_allow() {
    let reply =
        vec![words("en", "Kitchen"), words("en", "A dog."), words("en", "Go!"), words("es", "Sí.")];
    assert_eq!(
        Windows.batch(reply.clone()),
        [words("en", "Kitchen. A dog. Go!"), words("es", "Sí.")]
    );
    assert_eq!(Linux.batch(reply.clone()), reply);
}
