//! How each look of a crossing is laid out and edited.

use super::rules::CrossingPuzzle;
use crate::crossings::{Look, MOST_AMOUNT, MOST_STAIRS};
use crate::draw::{BoardStyle, CELL, Control, Handle, Marking, art};
use crate::model::{LegendEntry, Mark, Role};
use crate::puzzles::common::lists::HOW_TO_EDIT;
use crate::words::{Message, message};

pub const SURFACE: i32 = 158;
pub const STONES: i32 = 178;
pub const VALUES: i32 = 224;
pub const INDICES: i32 = 250;
pub const TOTALS: i32 = 260;
const HEIGHT: i32 = 314;

pub const BACKWARDS: Role = Role::Current;
const MEANINGS: &[LegendEntry] = &[Mark::Hop(BACKWARDS).means(message!("jumps made backwards"))];

const fn style(control: Control, margin: i32, how_to_edit: Message, handle: Option<Handle>) -> BoardStyle {
    BoardStyle {
        height: |_| HEIGHT,
        rows: |_| std::slice::from_ref(&(SURFACE - 4..VALUES + 8)),
        margin,
        underside: INDICES,
        marking: Marking::OnWater,
        meanings: MEANINGS,
        token: art::number,
        control,
        how_to_edit,
        handle,
    }
}

const fn line(control: Control, how_to_edit: Message, label: Message, highest: i64) -> BoardStyle {
    let hint = message!("Drag to widen or narrow");
    style(control, CELL, how_to_edit, Some(Handle { tool: 0, lowest: 0, highest, label, hint }))
}

static NUMBERS: BoardStyle = style(Control::Number { may_be_negative: false }, 14, HOW_TO_EDIT, None);
static SIGNED: BoardStyle = style(Control::Number { may_be_negative: true }, 14, HOW_TO_EDIT, None);
/// With room for the top.
static STAIRS: BoardStyle = style(Control::Number { may_be_negative: true }, CELL + 4, HOW_TO_EDIT, None);
static BARE_STAIRS: BoardStyle =
    line(Control::Cycle(1), message!("Change n to add or remove stairs."), message!("The top"), MOST_STAIRS);
static COINS: BoardStyle = line(
    Control::Paint,
    message!("Choose a place on the line to add or remove the coin of that value."),
    message!("The amount"),
    MOST_AMOUNT,
);

pub fn of(puzzle: &CrossingPuzzle) -> &'static BoardStyle {
    match puzzle.crossing().look {
        Look::Stairs => &STAIRS,
        Look::BareStairs => &BARE_STAIRS,
        Look::Coins => &COINS,
        _ if puzzle.crossing().values.contains(&-1) => &SIGNED,
        _ => &NUMBERS,
    }
}
