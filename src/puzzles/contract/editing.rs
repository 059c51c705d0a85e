//! Edits, and their inverses.

use fastrand::Rng;

use super::samples::{all_samples, any_edits};
use crate::model::edited;

#[test]
fn an_edit_leaves_a_puzzle_and_its_inverse_undoes_it() {
    let mut rng = Rng::with_seed(55);
    let mut made = 0;
    for puzzle in all_samples() {
        for _ in 0..20 {
            let edits = [any_edits(&puzzle, &mut rng), any_edits(&puzzle, &mut rng)].concat();
            let Ok((changed, inverse)) = edited(&puzzle, &edits) else { continue };
            assert!(puzzle.kind().read(&changed.to_string()).is_ok(), "{changed}");
            assert_eq!(edited(&changed, &inverse).unwrap().0.to_string(), puzzle.to_string(), "{edits:?}");
            made += 1;
        }
    }
    assert!(made > 1_000, "only {made} edits were allowed");
}
