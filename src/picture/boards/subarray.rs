//! Bars above and below a line, and the windows that slide over them.

use super::{Control, Look};
use crate::picture::Node;
use crate::picture::scene::{Scene, value_label};

const HEIGHT: i32 = 240;
const TOP: i32 = 22;
const BARS: i32 = 136;
const VALUES: i32 = 188;

pub static LOOK: Look = Look {
    slug: "subarray",
    height: |_| HEIGHT,
    rows: |_| std::slice::from_ref(&(TOP - 8..HEIGHT - 26)),
    margin: 14,
    control: Control::Number { may_be_negative: true },
    occupied: None,
    setting_in_words: |k| format!("k = {k}"),
    draw,
    describe: |scene, _, cell| format!("Index {cell}: {}", scene.puzzle.value(0, cell)),
};

fn draw(scene: &Scene) -> Vec<Node> {
    let cells = scene.cells();
    let values = || cells.iter().map(|&(cell, _)| scene.puzzle.value(0, cell));
    // The scale is that of the bars in view, and never so fine that a 1 fills the board.
    let (low, high) = (values().fold(0, i64::min), values().fold(0, i64::max));
    let range = (high - low).max(8);
    let y = |value: i64| TOP + BARS - ((value - low) as f64 / range as f64 * f64::from(BARS)) as i32;
    let bar = |&(cell, x): &(usize, i32)| {
        let value = scene.puzzle.value(0, cell);
        let body = [x - 17, y(value).min(y(0)), 34, (y(value) - y(0)).abs().max(2)];
        [Node::rect(if value < 0 { "bar negative" } else { "bar" }, body, 4), value_label("", [x, VALUES], value)]
    };
    vec![
        Node::rect("sky", [0, 0, scene.width, HEIGHT], 0),
        scene.highlights(TOP - 10, HEIGHT - 36),
        Node::path("baseline", &format_args!("M0 {}H{}", y(0), scene.width)),
        Node::group("", cells.iter().flat_map(bar).collect()),
        scene.indices(HEIGHT - 8),
    ]
}
