//! What is said, in what order and in what voice.

use super::super::engine::Event;
use super::super::{Delivery, Levels, Notice};
use super::bench::{Bench, words};

#[test]
fn utterances_follow_in_order_each_in_its_language() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "one"), words("es", "dos"), words("en", "three")]);
    for (id, call) in (1..).zip(["Ann at 65: one", "Eva at 65: dos", "Ann at 65: three"]) {
        bench.expect(call);
        assert!(!bench.speaker.is_quiet());
        bench.queue.report(Event::Ended(id));
    }
    assert_eq!(bench.notices_once_quiet(), []);
}

#[test]
fn saying_interrupts_and_outlasts_the_late_event() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "old"), words("en", "older")]);
    bench.expect("Ann at 65: old");
    bench.speaker.say(vec![words("en", "new"), words("en", "newer")]);
    bench.expect("stop");
    bench.expect("Ann at 65: new");
    bench.queue.report(Event::Cancelled(1));
    bench.queue.report(Event::Ended(2));
    bench.expect("Ann at 65: newer");
    bench.speaker.stop();
    assert!(bench.speaker.is_quiet());
    bench.expect("stop");
}

#[test]
fn silence_asked_of_the_service_by_another_program_drops_the_rest() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "one"), words("en", "two")]);
    bench.expect("Ann at 65: one");
    bench.queue.report(Event::Cancelled(1));
    assert_eq!(bench.notices_once_quiet(), []);
    assert!(bench.calls.try_recv().is_err());
}

#[test]
fn a_language_with_no_voice_is_noticed_once_and_still_read() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("pl", "raz"), words("en", "two"), words("pl", "trzy")]);
    for (id, call) in (1..).zip(["Nobody at 65: raz", "Ann at 65: two", "Ann at 65: trzy"]) {
        bench.expect(call);
        bench.queue.report(Event::Ended(id));
    }
    assert_eq!(bench.notices_once_quiet(), [Notice::NoVoice("pl".parse().unwrap())]);
}

#[test]
fn shutting_down_silences_for_good() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "hello")]);
    bench.expect("Ann at 65: hello");
    bench.speaker.shut_down();
    bench.expect("stop");
    bench.speaker.say(vec![words("en", "more")]);
    assert!(bench.speaker.is_quiet());
}

#[test]
fn the_systems_rate_holds_until_another_is_asked_for_and_after() {
    let bench = Bench::new(true);
    for (rate, call) in
        [(None, "Ann at 65: hi"), (Some(80), "Ann at 80: hi"), (None, "Ann at 65: hi")]
    {
        let levels = Levels { rate, ..Levels::default() };
        bench.speaker.set_delivery(Delivery { levels, ..Delivery::default() });
        bench.speaker.say(vec![words("en", "hi")]);
        bench.expect(call);
        bench.speaker.stop();
        bench.expect("stop");
    }
    assert_eq!(bench.speaker.usual_levels().rate, Some(65));
}

#[test]
fn a_chosen_voice_is_used_or_else_noticed() {
    let bench = Bench::new(true);
    let voices = [("en".into(), "bob".into()), ("es".into(), "Ann".into())].into();
    bench.speaker.set_delivery(Delivery { voices, ..Delivery::default() });
    bench.speaker.say(vec![words("en-GB", "hello"), words("es", "hola")]);
    for (id, call) in (1..).zip(["Bob at 65: hello", "Eva at 65: hola"]) {
        bench.expect(call);
        bench.queue.report(Event::Ended(id));
    }
    assert_eq!(bench.notices_once_quiet(), [Notice::UnknownVoice("Ann".into())]);
    assert_eq!(bench.speaker.voices(&"en".parse().unwrap()), ["Ann", "Bob"]);
}
