//! Bars above and below a line, with a bracket under each run that is marked.

use super::answer::Winner;
use super::rules::Runs;
use crate::draw::{BoardStyle, Control, Drawn, Marking, Node, Scene, art, role_at, role_class, value_label};
use crate::model::Place;
use crate::model::{Mark, Role, Span};
use crate::puzzles::common::lists::HOW_TO_EDIT;
use crate::words::{Message, message};

const HEIGHT: i32 = 256;
const TOP: i32 = 26;
const BARS: i32 = 132;
const VALUES: i32 = 190;

static STYLE: BoardStyle = BoardStyle {
    height: |_| HEIGHT,
    rows: |_| std::slice::from_ref(&(TOP - 8..VALUES + 10)),
    margin: 14,
    underside: HEIGHT,
    marking: Marking::Tinted,
    meanings: &[
        Mark::Cell(Role::Best).means(message!("the best run")),
        Mark::Cell(Role::Candidate).means(message!("its rival")),
        Mark::Cell(Role::Good).means(message!("larger")),
        Mark::Cell(Role::Bad).means(message!("smaller")),
    ],
    token: art::number,
    control: Control::Number { may_be_negative: true },
    how_to_edit: HOW_TO_EDIT,
    handle: None,
};

impl Drawn for Runs {
    type CustomMarks = ();

    fn style(&self) -> &'static BoardStyle {
        &STYLE
    }

    fn draw(&self, scene: &Scene, (): &(), _: Option<&Winner>) -> Vec<Node> {
        let cells = scene.cells();
        let values = || cells.iter().map(|&(index, _)| self.nums[index]);
        // The scale is that of the bars in view, and never so fine that a 1 fills the board.
        let low = values().fold(0, i64::min);
        let range = (values().fold(0, i64::max) - low).max(8);
        let y = |value: i64| TOP + BARS - ((value - low) as f64 / range as f64 * f64::from(BARS)) as i32;
        let spans = scene.spans();
        let bar = |&(index, x): &(usize, i32)| {
            let value = self.nums[index];
            let body = [-19, y(value).min(y(0)), 38, (y(value) - y(0)).abs().max(2)];
            let class = format!("bar {}", role_at(&spans, index).map_or("", role_class));
            Node::group(&class, vec![Node::rect("", body, 5), value_label("", [0, VALUES], value)])
                .at(x, 0)
                .keyed(index)
        };
        vec![
            scene.sky(),
            Node::path("baseline", &format_args!("M{} {}h{}", scene.left, y(0), scene.width)),
            Node::group("", cells.iter().map(bar).collect()),
            Node::group("", spans.iter().filter_map(|span| bracket(scene, span)).collect()),
            scene.signs(0, TOP - 12),
            scene.indices(HEIGHT - 12),
        ]
    }

    fn describe(&self, Place { cell: index, .. }: Place, _: &Scene, (): &(), _: Option<&Winner>) -> Message {
        message!("Index {index}: {value}", index, value = self.nums[index])
    }

    fn caption(&self) -> Option<Message> {
        Some(message!("k = {k}", k = self.k))
    }
}

/// Two runs may overlap, so each kind has its own level.
fn bracket(scene: &Scene, span: &Span) -> Option<Node> {
    let y = match span.role {
        Role::Best => VALUES + 10,
        Role::Candidate => VALUES + 20,
        _ => return None,
    };
    let [left, right] = scene.edges(&span.cells);
    let outline = format_args!("M{} {y}q0 7 7 7H{}q7 0 7-7", left + 6, right - 13);
    Some(Node::path(&format!("bracket {}", role_class(span.role)), &outline))
}
