//! What is said beside a lesson stays true of it.

use super::driver::Driver;
use crate::draw::Room;
use crate::model::Marks;
use crate::puzzles::Still;
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::Tab;
use crate::state::puzzle::tabs::lessons::{LessonAction, LessonsTab};
use crate::state::puzzle::tabs::play::PlayAction;
use crate::state::puzzle::tabs::recursion::Shape;
use crate::state::shared::call_tree::CallTree;
use crate::state::shared::player::Command;
use crate::state::shared::tree_window::WindowAction;
use crate::words::English;

fn lessons(driver: &Driver) -> &LessonsTab {
    let Tab::Lessons(tab) = driver.page.tabs.open() else { panic!("another tab is open") };
    tab
}

#[test]
fn choosing_one_side_of_a_comparison_leaves_the_other() {
    let mut driver = Driver::open("#/jump?view=compare");
    let algorithm = driver.page.document.kind().algorithm_index("reach").unwrap();
    driver.send(Action::from(LessonAction::Choose { side: 0, algorithm }));
    let ids: Vec<_> = lessons(&driver).lessons.iter().map(|lesson| lesson.algorithm.description().id).collect();
    assert_eq!(ids, ["reach", "table"]);
}

#[test]
fn a_pointer_at_rest_on_the_table_does_not_hold_up_the_sentence() {
    let mut driver = Driver::open("#/river?view=lesson&step=3&input=0,1,3,6");
    driver.send(Action::from(LessonAction::Point(Some([0, 1]))));
    driver.send(Action::Player(Command::Forward));
    assert!(driver.says().starts_with("From 1 to 3"), "{}", driver.says());
}

#[test]
fn another_language_shows_the_same_step() {
    let mut driver = Driver::open("#/jump?view=lesson&step=3");
    driver.send(Action::ChooseListing("java"));
    assert_eq!(driver.page.player.step, 3);
}

#[test]
fn the_memo_folds_the_tree_and_the_ladder_counts_each_rung() {
    let mut driver = Driver::open("#/jump?view=lesson&algorithm=recursion&input=3,3,3,3,3,3");
    let Shape::Tree(tree) = &lessons(&driver).recursion.as_ref().unwrap().shape else { panic!("it is no tree") };
    assert_eq!(tree.layout.tree().nodes.len(), 28);
    driver.send(Action::from(LessonAction::Memo(true)));
    let tab = lessons(&driver);
    assert!(matches!(&tab.recursion.as_ref().unwrap().shape, Shape::Graph { unfolded, .. } if unfolded.len() == 28));
    assert_eq!(driver.page.player.step, driver.page.player.last);
    assert_eq!(
        tab.ladder.rungs.iter().map(|rung| rung.count.ok().unwrap().operations).collect::<Vec<_>>(),
        [27, 12, 12, 4]
    );
}

#[test]
fn a_game_that_was_solved_for_the_player_is_not_called_theirs() {
    let mut driver = Driver::open("#/toads?view=play&input=1+1");
    driver.send(Action::from(PlayAction::Finish));
    driver.finish_jobs();
    driver.finish_ticks();
    assert!(driver.says().starts_with("That is one way"), "{}", driver.says());
    driver.send(Action::from(PlayAction::Restart));
    for pad in [0, 2, 1] {
        driver.click(pad);
    }
    assert!(driver.says().starts_with("You did it"), "{}", driver.says());
}

#[test]
fn why_answers_about_the_position_that_it_shows() {
    let mut driver = Driver::open("#/toads?view=why&input=><>_<><");
    driver.finish_jobs();
    assert!(driver.says().starts_with("This is the position after"), "{}", driver.says());
    let picture = |driver: &Driver, marks: &Marks| driver.page.puzzle().still(&Still::new(marks, None)).0;
    let whole = driver.board().shown.frame.marks.clone();
    driver.click(0);
    driver.finish_jobs();
    let asked = Marks { custom: driver.board().shown.frame.marks.custom.clone(), ..whole.clone() };
    assert!(picture(&driver, &asked) == picture(&driver, &whole));
}

const WINDOW: [f64; 2] = [700.0, 200.0];

fn calls(driver: &Driver) -> &CallTree {
    let Shape::Tree(tree) = &lessons(driver).recursion.as_ref().unwrap().shape else { panic!("it is no tree") };
    tree
}

fn fitted_calls(pads: usize) -> Driver {
    let input = "3,".repeat(pads);
    let mut driver = Driver::open(&format!("#/jump?view=lesson&algorithm=recursion&step=999999&input={input}"));
    for action in [WindowAction::Resize(Room { size: WINDOW, magnification: 1.0 }), WindowAction::Fit] {
        driver.send(Action::from(LessonAction::Tree(action)));
    }
    driver
}

#[test]
fn an_edit_leaves_a_tree_of_calls_its_window_and_leaves_a_finished_one_finished() {
    let mut driver = fitted_calls(6);
    driver.type_text(&"3,".repeat(7));
    let tree = calls(&driver);
    assert!(tree.window.camera.window == WINDOW && tree.window.camera.shows_all() && tree.has_ended);
    driver.send(Action::Player(Command::Back));
    driver.type_text(&"3,".repeat(8));
    assert_eq!(driver.page.player.step, 0);
}

#[test]
fn a_fitted_tree_of_calls_shows_nodes_at_any_size() {
    for pads in [9, 12, 14, 30] {
        let (driver, mut svg) = (fitted_calls(pads), String::new());
        let tree = calls(&driver);
        tree.layout.draw(&tree.window.camera, tree.layout.tree().last_step(), 0).root.write(&English, &mut svg);
        let height = |dot: &str| dot.split("height=\"").nth(1)?.split('"').next()?.parse::<u32>().ok();
        let visible = svg.split(r#"class="dot""#).skip(1).filter(|dot| height(dot) >= Some(4));
        assert!((150..=750).contains(&visible.count()), "{pads} pads");
    }
}

#[test]
fn the_ladder_counts_whatever_the_lesson_has_counted() {
    for (id, input) in [("recursion", "3,".repeat(20)), ("window", "3,".repeat(3_000)), ("table", "3,".repeat(3_000))] {
        let mut driver = Driver::open(&format!("#/jump?view=lesson&algorithm={id}&input={input}"));
        let work = |driver: &Driver| {
            lessons(driver).ladder.rungs.iter().find(|rung| rung.description.id == id).unwrap().work().english()
        };
        assert_eq!(work(&driver), "counting…");
        driver.finish_jobs();
        assert_eq!(format!("0 of {}", work(&driver)), lessons(&driver).lessons[0].work().english());
    }
}
