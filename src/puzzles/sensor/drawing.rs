//! Two aligned rows of readings, either of which can slide.

use super::answer::Solution;
use super::pose::Pose;
use super::rules::Sensors;
use crate::draw::{CELL, Control, Drawn, Look, Node, Scene, value_label};
use crate::model::Place;
use crate::puzzles::common::lists::HOW_TO_EDIT;
use crate::words::{Message, message};

const HEIGHT: i32 = 216;
const ROWS: [i32; 2] = [24, 96];
const TILE: i32 = 62;

impl Drawn for Sensors {
    type Pose = Pose;

    const LOOK: &'static Look = &Look {
        height: |_| HEIGHT,
        rows: |_| &[ROWS[0]..ROWS[0] + TILE, ROWS[1]..ROWS[1] + TILE],
        margin: 74,
        is_centred: true,
        control: Control::Number { may_be_negative: true },
        how_to_edit: HOW_TO_EDIT,
        handle: None,
    };

    fn draw(&self, scene: &Scene, pose: &Pose, _: Option<&Solution>) -> Vec<Node> {
        let row =
            |row: usize| self.draw_row(scene, row, pose.filter(|slide| slide.row == row).map(|slide| slide.first));
        vec![
            Node::rect("sky", [0, 0, scene.width, HEIGHT], 0),
            scene.highlights(ROWS[0] - 10, 170),
            scene.indices(HEIGHT - 12),
            row(0),
            row(1),
        ]
    }

    fn describe(&self, Place { row, cell: index }: Place, _: &Scene, _: &Pose, _: Option<&Solution>) -> Message {
        message!("Sensor {sensor}, index {index}: {value}", sensor = row + 1, index, value = self.rows[row][index])
    }
}

impl Sensors {
    fn draw_row(&self, scene: &Scene, row: usize, slid_from: Option<usize>) -> Node {
        let name = message!("Sensor {sensor}", sensor = row + 1);
        let mut still = vec![Node::label("index", [scene.x(0) - CELL - 6, TILE / 2 + 4], &name)];
        let mut slid = Vec::new();
        let columns = scene.columns();
        for index in columns.start.saturating_sub(1)..columns.end {
            let (x, value) = (scene.x(index), self.rows[row][index]);
            if slid_from == Some(index) {
                still.push(tile("tile restored", x, self.rows[1 - row][index]));
            }
            if slid_from.is_some_and(|first| index >= first) {
                slid.push(tile(if index == self.last() { "tile filler" } else { "tile" }, x + CELL, value));
            } else {
                still.push(tile("tile", x, value));
            }
        }
        let sliding = Node::group(if slid.is_empty() { "" } else { "slide" }, slid);
        Node::group("", vec![Node::group("", still), sliding]).at(0, ROWS[row])
    }
}

fn tile(class: &str, x: i32, value: i64) -> Node {
    Node::group(class, vec![Node::rect("", [x - 24, 4, 48, TILE - 8], 9), value_label("", [x, TILE / 2 + 7], value)])
}
