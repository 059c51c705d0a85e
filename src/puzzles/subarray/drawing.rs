//! Bars above and below a line, and the windows that slide over them.

use super::answer::Winner;
use super::rules::Runs;
use crate::draw::{Control, Drawn, Look, Node, Scene, value_label};
use crate::model::Place;
use crate::puzzles::common::lists::HOW_TO_EDIT;
use crate::words::{Message, message};

const HEIGHT: i32 = 240;
const TOP: i32 = 22;
const BARS: i32 = 136;
const VALUES: i32 = 188;

impl Drawn for Runs {
    type Pose = ();

    const LOOK: &'static Look = &Look {
        height: |_| HEIGHT,
        rows: |_| std::slice::from_ref(&(TOP - 8..HEIGHT - 26)),
        margin: 14,
        is_centred: true,
        control: Control::Number { may_be_negative: true },
        how_to_edit: HOW_TO_EDIT,
        handle: None,
    };

    fn draw(&self, scene: &Scene, (): &(), _: Option<&Winner>) -> Vec<Node> {
        let cells = scene.cells();
        let values = || cells.iter().map(|&(index, _)| self.nums[index]);
        // The scale is that of the bars in view, and never so fine that a 1 fills the board.
        let low = values().fold(0, i64::min);
        let range = (values().fold(0, i64::max) - low).max(8);
        let y = |value: i64| TOP + BARS - ((value - low) as f64 / range as f64 * f64::from(BARS)) as i32;
        let bar = |&(index, x): &(usize, i32)| {
            let value = self.nums[index];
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

    fn describe(&self, Place { cell: index, .. }: Place, _: &Scene, (): &(), _: Option<&Winner>) -> Message {
        message!("Index {index}: {value}", index, value = self.nums[index])
    }

    fn caption(&self) -> Option<Message> {
        Some(message!("k = {k}", k = self.k))
    }
}
