//! Changing a board: its pads, the sizes of its teams, and its rule.

use super::rules::{Board, MAX_TEAM, Pad};
use crate::model::{Edit, Editable, Tool};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug)]
pub struct JumpsOwnKind(bool);

impl Editable for Board {
    type Setting = JumpsOwnKind;

    fn apply(&mut self, edit: Edit<JumpsOwnKind>) -> Result<Vec<Edit<JumpsOwnKind>>, Message> {
        let inverse = match edit {
            Edit::Set(place, value) => {
                Edit::Set(place, std::mem::replace(&mut self.pads[place.cell], Pad::of_value(value)) as i64)
            }
            Edit::Insert { cell, values } => {
                self.pads.insert(cell, Pad::of_value(values[0]));
                Edit::Remove { cell }
            }
            Edit::Remove { cell } => Edit::Insert { cell, values: [self.pads.remove(cell) as i64, 0] },
            Edit::Setting(JumpsOwnKind(may)) => {
                Edit::Setting(JumpsOwnKind(std::mem::replace(&mut self.jumps_own_kind, may)))
            }
        };
        self.check()?;
        Ok(vec![inverse])
    }

    fn tools(&self, _: usize) -> Vec<Tool<'_, Self>> {
        let team = |label, team: Pad| Tool::Number {
            label,
            value: self.count(team) as i64,
            set: Box::new(move |size| self.resize(team, size)),
        };
        let rule = Tool::Switch {
            label: message!("Jump own kind too"),
            is_on: self.jumps_own_kind,
            toggle: JumpsOwnKind(!self.jumps_own_kind),
        };
        vec![team(message!("Frogs"), Pad::Frog), team(message!("Toads"), Pad::Toad), rule]
    }
}

impl Board {
    /// Animals join and leave at their team's own end of the row.
    fn resize(&self, team: Pad, size: i64) -> Vec<Edit<JumpsOwnKind>> {
        let members: Vec<usize> = (0..self.pads.len()).filter(|&cell| self.pads[cell] == team).collect();
        // One too many is enough for the board to refuse, with the limit.
        let size = size.clamp(0, MAX_TEAM as i64 + 1) as usize;
        let (end, leaving) = match team {
            Pad::Frog => (0, &members[..members.len().saturating_sub(size)]),
            _ => (self.pads.len(), &members[size.min(members.len())..]),
        };
        let joining = (members.len()..size).map(|_| Edit::Insert { cell: end, values: [team as i64, 0] });
        leaving.iter().rev().map(|&cell| Edit::Remove { cell }).chain(joining).collect()
    }
}
