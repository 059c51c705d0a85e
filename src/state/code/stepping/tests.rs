//! On a recording that is written out here. `tests/browser/stepping.spec.js` has those of real runs.

use super::run::Run;
use super::travel::Destination;
use crate::judge::Reply;

/// `f` sets `total`, has `g` add to a list that they share and set a `total` of its own, and returns.
fn run() -> Run {
    let reply = r#"{"recording":{
        "values":[{"text":"0"},{"text":"7"},{"shape":"list"},{"shape":"list","items":[1]}],
        "steps":[
            {"line":1,"depth":1,"call":"f","parameters":["seen"],"variables":[["seen",2]]},
            {"line":2,"depth":1,"variables":[["seen",2],["total",0]]},
            {"line":3,"depth":1,"variables":[["seen",2],["total",0]]},
            {"line":6,"depth":2,"call":"g","parameters":["seen"],"variables":[["seen",2]]},
            {"line":7,"depth":2,"variables":[["seen",3]]},
            {"line":8,"depth":2,"returns":true,"variables":[["seen",3],["total",1]]},
            {"line":3,"depth":1,"isBack":true,"variables":[["seen",3],["total",1]]},
            {"line":4,"depth":1,"returns":true,"variables":[["seen",3],["total",1]]}
        ]}}"#;
    let Some(Reply::Recording(recording)) = Reply::parse(reply) else { panic!("it is no recording") };
    Run::new(recording.into())
}

#[test]
fn a_change_belongs_to_the_line_that_made_it_and_not_to_its_caller() {
    let run = run();
    let changing = |name| Vec::from_iter((0..8).filter(|&step| run.changes(step, name, &[])));
    assert_eq!([changing("seen"), changing("total")], [vec![4], vec![1, 5, 6]]);
}

#[test]
fn only_what_is_there_before_and_after_a_line_is_changed_in_place() {
    let steps = [r#"["seen",1]"#, r#"["seen",2]"#, "", r#"["seen",1]"#]
        .map(|held| format!(r#"{{"line":1,"depth":1,"variables":[{held}]}}"#));
    let values = r#"{"text":"0"},{"shape":"list"},{"shape":"list","items":[0]}"#;
    let recording = serde_json::from_str(&format!(r#"{{"values":[{values}],"steps":[{}]}}"#, steps.join(",")));
    let run = Run::new(std::rc::Rc::new(recording.unwrap()));
    assert_eq!([1, 2, 3].map(|step| run.changes_in_place(step, "seen")), [true, false, false]);
}

#[test]
fn a_step_is_found_by_its_write_its_line_or_its_depth() {
    let writer = |name: &str, keys: &[usize]| Destination::Writer { name: name.into(), keys: keys.to_vec() };
    let line = |line, is_backwards| Destination::Line { line, is_backwards };
    for (from, destination, reached) in [
        (7, writer("seen", &[0]), Some(4)),
        (7, writer("total", &[]), Some(6)),
        (2, writer("total", &[]), Some(1)),
        (3, writer("seen", &[]), Some(0)),
        (2, Destination::Over, Some(6)),
        (5, Destination::Over, Some(6)),
        (4, line(3, false), Some(6)),
        (4, line(3, true), Some(2)),
        (7, line(7, false), Some(4)),
        (6, line(3, false), Some(2)),
        (2, line(3, true), Some(6)),
        (0, line(5, false), None),
    ] {
        assert_eq!(destination.reached_from(from, &run()), reached, "{destination:?} from {from}");
    }
}
