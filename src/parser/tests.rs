//! The parser alone, on a language and a game made up for the purpose.

use super::scan::STEPS;
use super::*;
use crate::engine::{Kind, Object};
use crate::language::{Catalogue, Folder};

const WORDS: &str = "
verb-go = go, walk
    .roof = climb
verb-take = take, pick ... up, guarda
verb-move = move
noun-kitchen = kitchen, Küche
noun-roof = roof, roof garden
noun-east = east
noun-west = west
noun-ball = ball, toy
noun-rope = rope, toy
articles = the, l'
filler = please
negation = not
and = and
then = then
it = la
all = all
except = but
to = to
from = from
near = near
remark = is
other-verbs = bake
number-2 = two
number-20 = twenty
word-order = verbs last
elisions = l
endings = s
pronoun-endings = la
adverb-endings = ly
respellings = ue: u
sounds = oa: o, pe: p
keyboard = asdfghjkl
";

fn parser() -> Parser {
    const ROOM: Kind = Kind("room");
    const TOY: Kind = Kind("toy");
    const WAY: Kind = Kind("way");
    let grammar = Grammar::new(&[
        Verb::costly("go", Object::Needed(&[ROOM])),
        Verb::costly("take", Object::AtHand(&[TOY])),
        Verb::costly("move", Object::Terms(&[WAY])),
    ]);
    let grammar = grammar
        .nouns(ROOM, ["kitchen", "roof"])
        .nouns(TOY, ["ball", "rope"])
        .nouns(WAY, ["east", "west"]);
    let folder =
        Folder::new("qaa".parse().unwrap(), [("words/test.ftl".to_owned(), WORDS.to_owned())]);
    let language = Catalogue::new(vec![folder.clone()]).open(&folder.tag);
    Parser::new(
        grammar.bare(ROOM, "go").bare(TOY, "take").bare(WAY, "move"),
        &language.vocabulary(&["test"]),
    )
}

/// A doubtful order ends in `?`, a corrected one in `*`, and a failure is `-`.
fn show(intent: &Intent) -> String {
    let Intent::Order(order) = intent else { return "-".to_owned() };
    let text = match &order.target {
        Target::Terms(terms) => {
            Command { verb: order.verb.id.to_owned(), terms: terms.clone() }.to_string()
        }
        other => format!("{} {other:?}", order.verb.id).replace('"', ""),
    };
    text + if order.is_doubtful() {
        "?"
    } else if order.corrections.is_empty() {
        ""
    } else {
        "*"
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let parser = parser();
    let read = |line: &str| {
        parser.scan(line).intents(None).iter().map(show).collect::<Vec<_>>().join("; ")
    };
    let wrong: Vec<_> = cases
        .iter()
        .map(|(line, meant)| (line, read(line), meant))
        .filter(|(_, read, meant)| read != **meant)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn verbs_and_nouns_are_found_anywhere() {
    check(&[
        ("please walk briskly to the KITCHEN!", "go kitchen"),
        ("the ball take", "take ball"),
        ("pick the red ball up", "take ball"),
        ("go from the roof to the kitchen", "go kitchen"),
        ("take the ball near the rope", "take ball"),
        ("kitchen", "go kitchen"),
        ("climb", "go roof"),
        ("move twenty two east and two west", "move 22 east 2 west"),
    ]);
}

#[test]
fn objects_may_be_left_open() {
    check(&[
        ("take the toy", "take OneOf([ball, rope])"),
        ("take the rope toy", "take rope"),
        ("take", "take Unnamed"),
        ("take all but the rope", "take All { except: [rope] }"),
    ]);
}

#[test]
fn and_joins_lists_and_chains() {
    check(&[
        ("take the ball and the rope", "take ball; take rope"),
        ("ball and rope take", "take ball; take rope"),
        ("take ball, then go kitchen. climb", "take ball; go kitchen; go roof"),
        ("go kitchen take ball", "go kitchen; take ball"),
        ("go and take the ball", "take ball"),
        ("Take, ball.", "take ball"),
    ]);
}

#[test]
fn spelling_follows_the_language() {
    check(&[
        ("go kueche", "go kitchen"),
        ("go to l’kuche", "go kitchen"),
        ("guárdala", "take It"),
        ("take balls", "take ball"),
        ("go kit chen", "go kitchen"),
        ("go roofgarden", "go roof"),
        ("gokitchen", "go kitchen"),
    ]);
}

#[test]
fn corrections_are_cautious() {
    check(&[
        ("tkae ball", "take ball*"),
        ("take roap", "take rope*"),
        ("take balk", "take ball*"),
        ("take bell", "take ball?"),
        ("rake ball", "take ball?"),
        ("bake ball", "-"),
        ("move east", "move east"),
    ]);
}

#[test]
fn what_is_no_order_never_acts() {
    check(&[
        ("not take the ball", "-"),
        ("take the ball not", "-"),
        ("not climb and take the ball", "-"),
        ("go to the kitchen not the roof", "go kitchen"),
        ("the kitchen is", "-"),
        ("the kitchen? not", "go kitchen?"),
        ("polish the ball", "-"),
        ("ball, how quaint", "take ball?; -"),
        ("go bake the kitchen", "-"),
        ("go repaint the kitchen", "go kitchen?"),
        ("take the vase near the ball", "-"),
        ("climb the ladder", "-"),
    ]);
}

#[test]
fn the_work_is_linear_in_the_length_of_the_line() {
    let parser = parser();
    let steps = |piece: &str, times: usize| {
        STEPS.set(0);
        parser.scan(&piece.repeat(times)).intents(None);
        STEPS.get()
    };
    for piece in [
        "take ",
        "ball ",
        "ball and ",
        "take ball, ",
        "pick the ",
        "kitchn zzz ",
        "2 east ",
        "not ",
        "go kitchen take ball ",
        "toy, ",
    ] {
        let (short, long) = (steps(piece, 100), steps(piece, 800));
        assert!(long <= short * 9, "{piece:?}: {short} steps, then {long}");
    }
}

#[test]
fn a_parser_can_be_built_on_another_thread() {
    let catalogue = Catalogue::new(Vec::new());
    let build = || (catalogue.tags().len(), parser());
    let (_, parser) = std::thread::scope(|scope| scope.spawn(build).join().unwrap());
    assert_eq!(std::sync::Arc::new(parser).spell(&Command::from("go roof")), "go roof");
}
