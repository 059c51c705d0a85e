//! What stands in for a tab that only the full build has.

use super::showing::{Showing, Subject, Timeline};
use crate::state::board::{Manner, Shot};
use crate::state::jobs::Jobs;

pub struct AwaitedTab;

impl Showing for AwaitedTab {
    /// With nothing to play, a link's step is kept for the tab itself.
    fn refresh(&mut self, _: Subject, _: &mut Jobs) -> Option<Timeline> {
        None
    }

    fn shots(&mut self, _: Subject, _: &Jobs, _: usize) -> Vec<Shot> {
        vec![Shot::default()]
    }

    fn manner(&self, _: Subject) -> Manner {
        Manner::default()
    }
}
