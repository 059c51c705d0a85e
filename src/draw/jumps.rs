//! Jumps: their arcs, and the animals that fly along them.

use super::node::Node;
use super::scene::{AnimatedMove, Scene, role_class};
use crate::model::Move;
use crate::words::verbatim;

/// With more hops than this, their lengths would cover each other.
const MOST_LABELLED: usize = 4;

impl Scene<'_> {
    /// The route and the marked hops, as arcs that stand on `y`.
    pub fn arcs(&self, y: i32) -> Node {
        let (extent, route) = (self.extent(), &self.marks.route);
        let arc = |jump: Move, class, is_labelled: bool| {
            arc(class, [self.x(jump.from), self.x(jump.to)], y, is_labelled.then_some(jump.length()))
        };
        let first = route.partition_point(|jump| jump.to < extent.start);
        let in_view = (first..route.len()).take_while(|&index| route[index].from < extent.end);
        let on_route = in_view.map(|index| {
            arc(route[index], if index < self.marks.travelled { "travelled" } else { "ahead" }, true).keyed(index)
        });
        let hops = self.marks.hops.iter().filter(|(hop, _)| {
            hop.from != hop.to && hop.from.min(hop.to) < extent.end && hop.from.max(hop.to) >= extent.start
        });
        let hops = hops.map(|(hop, role)| arc(*hop, role_class(*role), self.marks.hops.len() <= MOST_LABELLED));
        Node::group("", vec![Node::group("", on_route.collect()), Node::group("", hops.collect())])
    }

    /// The `animal` on `cell`, arriving there if that is where the animated move ends. A glide stays low.
    pub fn arriving(&self, animal: Node, cell: usize, glides: bool) -> Node {
        let Some(AnimatedMove { moved, is_odd }) = self.animation.filter(|animation| animation.moved.to == cell) else {
            return animal;
        };
        let distance = self.x(moved.from) - self.x(moved.to);
        let wave = Node::ellipse("wave", [0, 4], [30, 12]);
        let flight = flight(animal, distance, if glides { 8 } else { lift(distance) });
        Node::group("landing", vec![wave, flight]).keyed(is_odd.into())
    }
}

/// An arc between two `ends` on `y`, with the jump's `length` at its top.
pub fn arc(class: &str, ends: [i32; 2], y: i32, length: Option<usize>) -> Node {
    arc_between(class, ends.map(|x| [x, y]), length.map(|length| length.to_string()))
}

/// The same between any two points, with any `label`.
pub fn arc_between(class: &str, [[from, from_y], [to, to_y]]: [[i32; 2]; 2], label: Option<String>) -> Node {
    let (middle, y) = (from.midpoint(to), from_y.midpoint(to_y));
    // It clears the higher end, and stays in the picture.
    let lift = (lift(to - from) + (from_y - to_y).abs() / 4).min(y - 14);
    let mut parts = vec![Node::path("", &format_args!("M{from} {from_y}Q{middle} {} {to} {to_y}", y - 2 * lift))];
    parts.extend(label.map(|label| badge(label).at(middle, y - lift)));
    Node::group(&format!("arc {class}"), parts)
}

fn badge(label: String) -> Node {
    let oval = Node::ellipse("", [0, 0], [7 + 4 * label.chars().count() as i32, 11]);
    Node::group("", vec![Node::group("badge", vec![oval, Node::label("", [0, 5], &verbatim(label))])])
}

/// How high a jump goes: longer ones higher, but never out of the picture.
pub fn lift(distance: i32) -> i32 {
    26 + 84 * distance.abs() / (distance.abs() + 130)
}

/// The `animal`, as `static/styles/motion.css` flies it in from `distance` to its right.
pub fn flight(animal: Node, distance: i32, lift: i32) -> Node {
    Node::group("travel", vec![Node::group("rise", vec![Node::group("body", vec![animal])])])
        .with("style", &format_args!("--from:{distance}px;--lift:-{lift}px"))
}
