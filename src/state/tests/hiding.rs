//! What is left to do while the answers are hidden.

use super::driver::{Driver, link};
use crate::model::Cells;
use crate::puzzles::{KINDS, Kind, TabId};
use crate::state::puzzle::dialogs::Dialog;
use crate::state::puzzle::document::{Document, DocumentAction};
use crate::state::puzzle::page::{Action, DialogAction};
use crate::state::puzzle::tabs::Tab;
use crate::state::puzzle::tabs::play::PlayAction;
use crate::state::shared::player::Command;
use crate::state::shared::storage::hidden::HiddenPuzzles;
use crate::state::shared::storage::records::fingerprint;

pub fn hiding(puzzles: &[(&str, &str)]) -> HiddenPuzzles {
    let mut hidden = HiddenPuzzles::default();
    for (slug, text) in puzzles {
        hidden.set(&fingerprint(slug, &Kind::named(slug).unwrap().built_in(text).to_string()), true);
    }
    hidden
}

#[test]
fn a_hidden_lesson_goes_a_step_at_a_time_and_stops_before_its_answer() {
    let mut driver = Driver::open("#/jump?view=lesson&algorithm=table&step=99&input=2,0,1");
    let (last, answer) = (driver.page.player.last, driver.board().shown.frame.says.clone());
    driver.send(Action::HideAnswer);
    for command in [Command::Toggle, Command::Seek(2)] {
        driver.send(Action::Player(command));
        assert!(driver.page.player.step == 0 && !driver.page.player.is_playing);
    }
    for _ in 0..=last {
        driver.send(Action::Player(Command::Forward));
        assert_ne!(driver.board().shown.frame.says, answer);
    }
    // The last entry is filled a step before the end, and is the answer from then on.
    assert_eq!((driver.page.tabs.id(), driver.page.player.step), (TabId::Lesson, last - 2));
    assert_eq!(driver.page.exports().len(), 1);

    let driver = Driver::open("#/river?answers=hidden&view=lesson&input=cells=[0,1]");
    assert_eq!(driver.board().shown.frame.says.english(), "");
}

#[test]
fn an_embed_keeps_its_view_and_can_be_played_when_its_answer_is_hidden() {
    let mut driver = Driver::open("#/jump?view=lesson&algorithm=window&input=2,0,1");
    driver.send(Action::Dialog(DialogAction::OpenShare { site: String::new(), hides_answers: true }));
    let Some(Dialog::Share(share)) = &driver.page.dialog else { panic!() };
    let view = link(&share.links.as_ref().unwrap().snippet.split('"').nth(1).unwrap().replace("&amp;", "&")).view;
    assert!(view.is_embedded && view.hides_answers && view.tab == TabId::Lesson && view.algorithm == "window");

    assert_eq!(Driver::open("#/toads?embed=1&answers=hidden&input=2").page.tabs.id(), TabId::Play);
}

#[test]
fn no_hidden_lesson_comes_to_the_goal() {
    for kind in KINDS.iter().filter(|kind| kind.first_example().game().is_some()) {
        let (slug, puzzle) = (kind.about().slug, kind.first_example());
        for (index, algorithm) in kind.algorithms().into_iter().enumerate() {
            let id = algorithm.description().id;
            let ending = puzzle.frame_at(index, puzzle.measure(index).unwrap().last_step);
            let mut driver = Driver::open(&format!("#/{slug}?answers=hidden&view=lesson&algorithm={id}"));
            assert!(driver.page.player.last > 0, "{id} has nothing to predict");
            for _ in 0..driver.page.player.last {
                driver.send(Action::Player(Command::Forward));
                let (frame, end) = (driver.page.frame(0), puzzle.cells() - 1);
                let arrives = match slug {
                    "toads" => driver.says().contains("that is the goal") || frame.says == ending.says,
                    _ => frame.motion.is_some_and(|jump| jump.to == end),
                };
                let strip = driver.board().sheet.as_ref().and_then(|sheet| sheet.strip()?.under(end));
                let is_filled =
                    id != "backward" && strip.is_some_and(|entry| entry.text.english().contains(char::is_numeric));
                assert!(!arrives && !is_filled, "{slug} {id}: {}", driver.says());
            }
        }
    }
}

#[test]
fn a_hidden_puzzle_is_hidden_when_it_is_reached_by_typing_or_editing() {
    let open = || {
        let link = link("#/jump?input=2,3,1,1");
        Driver::show(Document::of_link(&link), link, hiding(&[("jump", "2,3,1,1,4"), ("jump", "3,3,1,1")]))
    };
    let mut typed = open();
    ["2,3,1,1,1", "2,3,1,1,4"].into_iter().for_each(|text| typed.type_text(text));
    assert!(typed.page.outcome.is_none());

    let mut edited = open();
    edited.click(0);
    edited.press("ArrowUp");
    assert!(edited.page.outcome.is_none());
    edited.send(Action::ShowAnswer);
    edited.on_document(DocumentAction::Undo);
    assert!(edited.page.outcome.is_some());
}

#[test]
fn hiding_takes_a_hint_away() {
    let mut driver = Driver::open("#/toads?view=play&input=2");
    let hint = |driver: &Driver| {
        let Tab::Play(tab) = driver.page.tabs.open() else { panic!("no game is open") };
        tab.hint.english()
    };
    driver.send(Action::from(PlayAction::Hint));
    driver.finish_jobs();
    assert!(hint(&driver).contains("8 moves"));
    driver.send(Action::HideAnswer);
    assert_eq!(hint(&driver), "");
}

#[test]
fn a_hidden_puzzle_is_not_answered_among_the_cases_of_a_text() {
    let link = link("#/jump");
    let mut driver = Driver::show(Document::of_link(&link), link, hiding(&[("jump", "2,0,1")]));
    driver.paste("[1,1,1]\n[2,0,1]");
    driver.finish_jobs();
    let answers = driver.page.jobs.solving_cases.fresh().unwrap();
    assert_eq!(answers.iter().map(|answer| answer.english().is_empty()).collect::<Vec<_>>(), [false, true]);
}
