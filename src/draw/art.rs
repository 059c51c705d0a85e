//! The animals and the things they sit on. Each is drawn around the point where it stands.

use super::node::Node;

/// Slim and smooth, with a high round eye, facing right.
pub fn frog() -> Node {
    Node::group(
        "frog",
        vec![
            Node::ellipse("limb", [16, -33], [5, 6]),
            Node::path("skin", &"M-20-6C-22-21-9-31 5-32C16-33 25-28 25-21C25-15 17-12 13-5C6 0-14 1-20-6Z"),
            Node::path("belly", &"M24-18C21-14 16-11 13-5C9-2 4-1-1-1C4-8 10-17 24-18Z"),
            Node::path("limb folded", &"M-21-6C-22-16-11-20-5-14C-2-10-5-6-8-4L1-3Q4-1 1 1H-16Q-21 0-21-6Z"),
            Node::path("limb kicking", &"M-5-14C-12-19-22-12-27-5L-39 0L-50 9L-36 5L-22 1C-10 0-1-8-5-14Z"),
            Node::path("leg", &"M6-12L9-1L15 0"),
            Node::ellipse("skin", [8, -33], [7, 8]),
            Node::ellipse("eye", [9, -34], [5, 5]),
            Node::ellipse("pupil", [10, -34], [3, 3]),
            Node::path("mouth", &"M24-22Q18-18 12-22"),
        ],
    )
}

/// Squat and warty, with a heavy lid, facing left.
pub fn toad() -> Node {
    Node::group(
        "toad",
        vec![
            Node::path("limb", &"M-3-28a4 4 0 0 1 8 0M8-26a4 4 0 0 1 7 4M17-20a4 4 0 0 1 5 6Z"),
            Node::path("skin", &"M-26-15C-26-24-14-29 0-29C16-29 25-17 24-7C23 0 10 0 0 0C-14 0-26-5-26-15Z"),
            Node::path("belly", &"M-25-12C-16-9-6-10 1 0C-12 0-23-4-25-12Z"),
            Node::path("limb", &"M0-21a2 2 0 1 0 .1 0M9-22a2 2 0 1 0 .1 0M3-14a1.5 1.5 0 1 0 .1 0"),
            Node::path("limb folded", &"M25-5C25-14 14-17 9-12C6-8 9-5 11-4L4-3Q1-1 4 1H20Q25 0 25-5Z"),
            Node::path("limb kicking", &"M9-12C16-17 26-11 30-5L39 0L48 9L36 5L25 1C14 0 5-6 9-12Z"),
            Node::path("leg", &"M-8-9L-10-1L-17 0"),
            Node::ellipse("skin", [-13, -27], [8, 7]),
            Node::ellipse("eye", [-14, -26], [5, 4]),
            Node::ellipse("pupil", [-15, -26], [3, 2]),
            Node::path("limb", &"M-21-27Q-14-36-7-28Z"),
            Node::path("mouth", &"M-25-16Q-17-13-9-16"),
        ],
    )
}

/// Stones differ a little by `seed`, so that a row of them looks laid by hand.
pub fn stone(class: &str, seed: usize) -> Node {
    let tops = [
        "M-24 5C-24-4-12-8 1-8C14-8 24-3 24 5C24 11 12 14 0 14C-13 14-24 11-24 5Z",
        "M-23 6C-25-3-15-7-3-8C12-9 25-3 24 4C23 12 10 14-2 14C-13 14-22 12-23 6Z",
        "M-24 4C-22-5-8-8 4-8C16-7 23-2 23 6C22 12 12 14 1 14C-14 14-25 11-24 4Z",
    ];
    Node::group(
        class,
        vec![
            Node::ellipse("wake", [0, 12], [28, 10]),
            Node::ellipse("side", [0, 10], [24, 9]),
            Node::path("top", &tops[seed % tops.len()]),
        ],
    )
}

/// A block that stands out of the water, with its top `rise` higher than a stone's.
pub fn pillar(class: &str, width: i32, rise: i32) -> Node {
    let parts = vec![
        Node::ellipse("wake", [0, rise + 14], [width / 2 + 4, 8]),
        Node::rect("side", [-width / 2, 0, width, rise + 16], 4),
        Node::rect("top", [-width / 2, -4, width, 10], 4),
    ];
    Node::group(class, parts)
}

pub fn coin(value: usize) -> Node {
    let label = Node::label(if value < 1_000 { "value total" } else { "value long" }, [0, 5], &value);
    Node::group("coin", vec![Node::ellipse("", [0, 0], [if value < 1_000 { 16 } else { 27 }, 16]), label])
}

pub fn flag() -> Node {
    Node::path("flag", &"M0 0V-60l18 7l-18 7")
}

pub fn lily_pad(class: &str) -> Node {
    Node::group(
        class,
        vec![
            Node::ellipse("wake", [0, 6], [29, 11]),
            Node::path("leaf", &"M2 3L17 11C24 9 27 6 27 2C27-4 15-8 0-8S-27-4-27 2S-15 13 0 13L9 13Z"),
        ],
    )
}

/// The token of a puzzle whose values are just numbers.
pub fn number(value: i64) -> Node {
    Node::label("index", [0, 4], &value)
}

pub fn splash() -> Node {
    Node::group(
        "splash",
        vec![
            Node::ellipse("pool", [0, 5], [30, 15]),
            Node::ellipse("ring", [0, -2], [27, 7]),
            Node::path("ring", &"M-34 6Q0 22 34 6M-24-14l-5-9M26-14l6-9M-13-24l-3-8"),
        ],
    )
}

pub fn reeds() -> Node {
    Node::group(
        "",
        vec![
            Node::path("reed", &"M0 0Q1-24-4-44M7 0Q7-30 11-54M-6 0Q-8-14-15-26M13 0Q16-12 22-20"),
            Node::path("cattail", &"M-4-44l-2-10M11-54l2-11"),
        ],
    )
}
