//! The results in a journal that follow one another, whose differences show the pattern.

use super::game::LARGEST_TEAM;
use super::journal::Journal;
use crate::puzzles::toads::formula::Teams;
use crate::words::{Message, message};

const MOST_RUNS: usize = 3;

pub struct Run {
    pub title: Message,
    /// What grows by one from each result to the next.
    pub growing: Message,
    pub steps: Vec<Step>,
}

pub struct Step {
    /// How many there are of what grows.
    pub count: usize,
    pub teams: Teams,
    pub moves: usize,
}

/// The longest first.
pub fn runs(journal: &Journal) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut follow = |title: Message, growing: Message, teams_of: &dyn Fn(usize) -> Teams| {
        let step = |count| {
            let teams = teams_of(count);
            Some(Step { count, teams, moves: journal.result(teams.frogs, teams.toads)? })
        };
        let mut steps = (1..=LARGEST_TEAM).map(step).peekable();
        while steps.peek().is_some() {
            let steps: Vec<Step> = steps.by_ref().map_while(|step| step).collect();
            if steps.len() > 1 {
                runs.push(Run { title: title.clone(), growing: growing.clone(), steps });
            }
        }
    };
    follow(message!("Equal teams"), message!("In each team"), &|count| Teams { frogs: count, toads: count });
    for kept in 1..=LARGEST_TEAM {
        let same = Teams { frogs: kept, toads: kept };
        let title = |team| message!("Always {team}", team);
        follow(title(same.toads_in_words()), message!("Frogs"), &|frogs| Teams { frogs, ..same });
        follow(title(same.frogs_in_words()), message!("Toads"), &|toads| Teams { toads, ..same });
    }
    runs.sort_by_key(|run| usize::MAX - run.steps.len());
    runs.truncate(MOST_RUNS);
    runs
}
