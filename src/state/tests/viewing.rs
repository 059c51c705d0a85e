//! What is in view: of a board, and of the search tree.

use proptest::prelude::*;

use super::driver::{Driver, seeded};
use crate::draw::Room;
use crate::state::Reducer;
use crate::state::puzzle::board::BoardAction;
use crate::state::puzzle::keys::{Focus, Key, action_for};
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::Tab;
use crate::state::puzzle::tabs::tree::{TreeAction, TreeTab};
use crate::state::shared::player::Command;
use crate::state::shared::sheet_window::Direction;
use crate::state::shared::tree_window::WindowAction;
use crate::words::English;

const PHONE: [f64; 2] = [372.0, 200.0];

fn long_game(cells: usize) -> Driver {
    let mut driver = Driver::open("#/jump");
    driver.paste(&"1,".repeat(cells));
    driver
}

#[test]
fn the_first_examples_fit_a_phone_whole() {
    for kind in crate::puzzles::KINDS {
        let mut driver = Driver::open(&format!("#/{}", kind.about().slug));
        driver.on_board(BoardAction::Resize(PHONE));
        assert_eq!(driver.board().viewport.track.last_offset(), 0.0, "{}", driver.text());
    }
}

#[test]
fn an_overview_that_comes_and_goes_does_not_resize_a_board_for_ever() {
    const OVERVIEW: f64 = 48.0;
    for (end, height) in (9..16).flat_map(|end| (80..200).step_by(10).map(move |height| (end, f64::from(height)))) {
        let mut driver = Driver::open(&format!("#/river?input=[0,1,{end}]"));
        let overflows = [(); 4].map(|()| {
            let taken = if driver.board().viewport.overflows() { OVERVIEW } else { 0.0 };
            driver.on_board(BoardAction::Resize([372.0, height - taken]));
            driver.board().viewport.overflows()
        });
        assert_eq!(overflows[2], overflows[3], "{end} in {height}");
    }
}

#[test]
fn a_long_search_is_left_to_a_worker_and_its_tree_is_never_that_of_an_earlier_board() {
    let tree_size = |driver: &Driver| match driver.page.tabs.open() {
        Tab::Tree(tab) => tab.shown.as_ref().map(|shown| shown.layout.tree().nodes.len()),
        _ => panic!("the tree is not open"),
    };
    let mut driver = Driver::open("#/toads?view=tree&options=a&input=3");
    assert_eq!(tree_size(&driver), Some(101));
    driver.paste("13");
    assert_eq!(tree_size(&driver), None);
    driver.hear_from_worker();
    driver.paste("12");
    driver.finish_jobs();
    assert_eq!(tree_size(&driver), Some(112_313));
}

#[test]
fn a_linked_step_stays_in_view_as_the_board_is_resized() {
    let mut driver = Driver::open(&format!("#/jump?view=lesson&algorithm=table&step=40&input={}", "1,".repeat(61)));
    let order = driver.board().viewport.scroll_orders;
    driver.on_board(BoardAction::Resize([372.0, 124.0]));
    assert!(driver.board().viewport.shows(40));
    // The browser reports where the narrower track has left its scroll bar.
    driver.on_board(BoardAction::Scroll { to: 1_296, order });
    assert!(driver.board().viewport.shows(40));
}

#[test]
fn a_board_that_is_scrolled_while_it_plays_is_left_there_until_it_stops() {
    let mut driver = Driver::open(&format!("#/jump?step=90&input={}", "1,".repeat(200)));
    driver.send(Action::Player(Command::Toggle));
    driver.scroll(0);
    driver.send(Action::Tick);
    assert!(driver.board().viewport.shows(0));
    driver.send(Action::Player(Command::Toggle));
    assert!(driver.board().viewport.shows(91));
}

#[test]
fn the_board_follows_a_search_that_plays_by_itself() {
    let mut driver = Driver::open("#/toads?view=tree&input=20");
    driver.on_board(BoardAction::Resize(PHONE));
    driver.finish_jobs();
    driver.send(Action::Tick);
    assert!(driver.says().starts_with("Try L from 19 to 20") && driver.board().viewport.shows(20));
}

#[test]
fn most_scrolling_needs_no_render() {
    let mut driver = long_game(300);
    let renders = (1..=200).filter(|frame| {
        driver.scroll(40 * frame);
        driver.page.needs_render()
    });
    assert!((10..25).contains(&renders.count()));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn what_is_in_view_is_drawn_where_the_pointer_finds_it(
        cells in prop::sample::select(vec![5, 40, 2_000, 200_000]),
        width in 300.0..2_000.0_f64,
        shares in prop::collection::vec(0.0..=1.0_f64, 1..8),
    ) {
        let mut driver = long_game(cells);
        driver.on_board(BoardAction::Resize([width, 300.0]));
        for share in shares {
            let track = driver.board().viewport.track;
            driver.scroll((share * (track.spacer() - track.view).max(0.0)) as i32);
            let (scene, viewport) = (driver.board().scene(), &driver.board().viewport);
            prop_assert!([0.0, width].iter().all(|&x| scene.columns().contains(&viewport.column_at(x))));
            let middle = viewport.column_at(width / 2.0);
            prop_assert_eq!(viewport.column_at(driver.middle(middle)[0]), middle);
        }
    }
}

#[test]
fn a_player_sees_the_legal_moves_however_far_the_frog_jumps() {
    let stones: Vec<usize> = (0..30).map(|jumps| jumps * (jumps + 1) / 2).collect();
    let mut driver = Driver::open(&format!("#/river?view=play&input={stones:?}"));
    driver.on_board(BoardAction::Resize(PHONE));
    for &stone in &stones[1..] {
        assert!(driver.board().viewport.shows_middle_of(stone), "{stone}");
        driver.click(stone);
    }
    assert!(driver.says().starts_with("You did it"));
}

#[test]
fn the_legend_only_grows_as_a_lesson_plays() {
    let mut driver = Driver::open("#/river?view=lesson&algorithm=memo&input=0,1,2,3,4,8");
    let mut before = Vec::new();
    for _ in 0..20 {
        driver.send(Action::Player(Command::Forward));
        assert!(driver.board().legend.starts_with(&before));
        before = driver.board().legend.clone();
    }
    assert!(before.len() >= 3);
}

#[test]
fn a_clicker_steps_unless_a_cell_or_the_text_box_has_the_focus() {
    let driver = Driver::open("#/jump?view=lesson");
    let key = Key { name: "PageDown".into(), ..Key::default() };
    let steps = |focus| matches!(action_for(&driver.page, &key, focus), Some(Action::Player(Command::Forward)));
    assert!(
        [Focus::Nowhere, Focus::Button, Focus::Field, Focus::Slider, Focus::Tabs, Focus::Tree].into_iter().all(steps)
    );
    assert!(!steps(Focus::Cells(0)) && !steps(Focus::Writing));
}

fn open_tree(query: &str, size: [f64; 2]) -> Driver {
    let mut driver = Driver::open(&format!("#/toads?view=tree&{query}"));
    on_window(&mut driver, WindowAction::Resize(Room { size, magnification: 1.0 }));
    driver
}

fn on_window(driver: &mut Driver, action: WindowAction) {
    driver.send(Action::from(TreeAction::Window(action)));
}

fn tree(driver: &Driver) -> &TreeTab {
    let Tab::Tree(tab) = driver.page.tabs.open() else { panic!("the tree is not open") };
    tab
}

#[test]
fn a_tree_opens_whole_where_each_node_can_show_its_board() {
    assert!(tree(&open_tree("input=3", [900.0, 400.0])).window.camera.shows_all());
    assert!(tree(&open_tree("input=1", PHONE)).window.camera.shows_all());
    assert!(!tree(&open_tree("input=3", PHONE)).window.camera.shows_all());
    assert!(!tree(&open_tree("options=a&input=7", [900.0, 400.0])).window.camera.shows_all());
}

#[test]
fn edges_and_the_goal_are_drawn_at_every_zoom() {
    for teams in [3, 8] {
        let mut driver = open_tree(&format!("step=999999&input={teams}"), [900.0, 400.0]);
        on_window(&mut driver, WindowAction::Fit);
        for _ in 0..12 {
            let (tab, mut svg) = (tree(&driver), String::new());
            let shown = tab.shown.as_ref().unwrap();
            shown.layout.draw(&tab.window.camera, shown.step, tab.ringed()).root.write(&English, &mut svg);
            assert!(["edge taken", "flag"].iter().all(|class| svg.contains(&format!(r#"class="{class}" d="M"#))));
            on_window(&mut driver, WindowAction::Zoom(2.0));
        }
    }
}

#[test]
fn choosing_a_node_pauses_the_player() {
    let mut driver = open_tree("input=3", [900.0, 400.0]);
    driver.send(Action::Tick);
    assert!(driver.page.player.is_playing);
    let tab = tree(&driver);
    let (place, camera) = (tab.shown.as_ref().unwrap().layout.place(2).unwrap(), tab.window.camera);
    let pixel = [0, 1].map(|axis| (place[axis] - camera.corner[axis]) * camera.scale()[axis]);
    on_window(&mut driver, WindowAction::Press(1, pixel));
    on_window(&mut driver, WindowAction::Release(1));
    assert!(!driver.page.player.is_playing);
    assert!(driver.says().starts_with("R from 4 to 3, untried"), "{}", driver.says());
}

#[test]
fn a_chosen_node_has_its_own_depth_and_stack_and_no_line() {
    let mut driver = open_tree("input=3&step=3", [900.0, 400.0]);
    driver.send(Action::from(TreeAction::Walk(Direction::Left)));
    let frame = driver.page.frame(0);
    assert_eq!((&*frame.event, frame.variables[0].value.english()), ("", "2".to_owned()));
    assert_eq!(tree(&driver).shown.as_ref().unwrap().call_stack.1.shape().rows, 3);
}
