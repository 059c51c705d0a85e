//! How large a board is drawn.

use crate::draw::{CELL, Pair};

/// The smallest target for a finger, in pixels.
const COMFORTABLE_CELL: f64 = 44.0;
/// A phone shows a whole board with cells this narrow. They are still a finger tall.
const NARROWEST_CELL: f64 = 25.0;
const LARGEST_SCALE: f64 = 3.2;
/// A board that scrolls shows at least this many columns, where they are comfortable.
const COLUMNS_IN_VIEW: f64 = 20.0;
/// A picture may lose this share of its height, which is all sky, before it is made smaller.
const SPARE_SKY: f64 = 0.08;

/// What a board's size depends on. Folds are left out, since they open under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FitInputs {
    pub replacements: u32,
    pub cells: usize,
    pub picture_height: i32,
    pub room_width: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    inputs: FitInputs,
    room_height: f64,
    /// Pixels to a unit of the picture.
    pub scale: f64,
    /// The units of space that centre a board which is narrower than its room.
    pub inset: i64,
}

impl Fit {
    /// For a picture that is `width` units wide.
    pub fn new(inputs: FitInputs, width: i64, room: Pair) -> Self {
        let cell = f64::from(CELL);
        let by_width = room[0] / width as f64;
        let by_height = (room[1] / f64::from(inputs.picture_height)).clamp(NARROWEST_CELL / cell, LARGEST_SCALE);
        let narrowest = (room[0] / 24.0).clamp(NARROWEST_CELL, COMFORTABLE_CELL);
        let scrolling = (room[0] / COLUMNS_IN_VIEW).max(COMFORTABLE_CELL) / cell;
        let scale = by_height.min(if by_width * cell >= narrowest { by_width } else { scrolling });
        let inset = ((room[0] / scale - width as f64) / 2.0).max(0.0) as i64;
        Self { inputs, room_height: room[1], scale, inset }
    }

    /// Whether more height alone would make it too wide for its room.
    pub fn would_outgrow(&self, inputs: FitInputs, width: i64, room: Pair) -> bool {
        let scale = Self::new(inputs, width, room).scale;
        self.inputs == inputs && scale > self.scale && scale * width as f64 > room[0] + 1.0
    }

    /// A sentence that takes a line more or less must not move the cells from under the pointer.
    pub fn still_suits(&self, inputs: FitInputs, room: Pair) -> bool {
        let height = f64::from(inputs.picture_height) * self.scale;
        self.inputs == inputs && (height * (1.0 - SPARE_SKY)..=self.room_height * 1.2).contains(&room[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OCCASION: FitInputs = FitInputs { replacements: 0, cells: 7, picture_height: 200, room_width: 0.0 };

    fn cell_width(columns: i64, room: Pair) -> f64 {
        (Fit::new(OCCASION, columns * 60, room).scale * 60.0).round()
    }

    #[test]
    fn a_small_board_grows_and_a_long_one_scrolls_with_cells_that_suit_a_finger() {
        assert_eq!(cell_width(7, [1800.0, 600.0]), 180.0);
        assert_eq!(cell_width(13, [390.0, 300.0]), 30.0);
        assert_eq!(cell_width(300, [390.0, 300.0]), COMFORTABLE_CELL);
    }

    #[test]
    fn a_line_of_text_more_keeps_the_fit_and_a_much_lower_room_does_not() {
        let fit = Fit::new(OCCASION, 420, [1300.0, 330.0]);
        assert!(fit.still_suits(OCCASION, [1300.0, 306.0]) && !fit.still_suits(OCCASION, [1300.0, 260.0]));
    }
}
