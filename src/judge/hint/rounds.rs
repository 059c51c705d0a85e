//! Which changes are tried together, and in what order.

use super::change::Change;
use super::trial::place_in_a_trial;
use crate::judge::language::Language;
use crate::judge::syntax::Syntax;

/// A change with no place in a trial is a round of its own. Unless it is one of the surest, that follows the round that
/// it would have been in.
pub(super) fn rounds<'a>(changes: Vec<Change<'a>>, syntax: &Syntax) -> Vec<Vec<Change<'a>>> {
    // Python's parser takes only so long a chain of choices.
    const MOST_IN_A_SLOT: usize = 100;
    const FAR_FETCHED: u8 = 7;
    let (mut room, later, most_alone) = match syntax.language {
        Language::Cpp => (150, 500, 12),
        Language::Python => (60, 250, 80),
        _ => (200, 800, 60),
    };
    let (mut rounds, mut together, mut alone) = (Vec::new(), Vec::new(), Vec::new());
    let (mut slots, mut room_alone) = (Vec::new(), most_alone);
    for change in changes {
        // A far-fetched change must not come before a likelier one that is tried alone.
        if change.cost >= FAR_FETCHED && !alone.is_empty() && !syntax.language.is_compiled() {
            room = later;
            rounds.extend((!together.is_empty()).then(|| std::mem::take(&mut together)));
            rounds.append(&mut alone);
            slots.clear();
        }
        let Some(place) = place_in_a_trial(&change, syntax) else {
            let queue = if change.cost == 0 { &mut rounds } else { &mut alone };
            queue.extend((room_alone > 0).then(|| vec![change]));
            room_alone -= usize::from(room_alone > 0);
            continue;
        };
        together.push(change);
        slots.push(place);
        let is_crowded = slots.iter().filter(|&&other| other == place).count() == MOST_IN_A_SLOT;
        if is_crowded || together.len() == room {
            room = later;
            rounds.push(std::mem::take(&mut together));
            rounds.append(&mut alone);
            slots.clear();
        }
    }
    rounds.extend((!together.is_empty()).then_some(together));
    rounds.extend(alone);
    rounds
}
