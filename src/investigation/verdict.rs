//! Whether a pupil's rule holds, said without giving away a result that they have not earned.

use super::game::{Challenge, LARGEST_TEAM};
use super::journal::Journal;
use super::rule::Rule;
use crate::words::{Message, message, sentences, verbatim};

pub struct Verdict {
    pub holds: bool,
    pub says: Message,
    /// Small teams on which it fails.
    pub to_play: Option<Challenge>,
}

impl Verdict {
    pub fn of(rule: &Rule, journal: &Journal) -> Self {
        let mut failing: Vec<Challenge> = rule.failures().collect();
        failing.sort_by_key(|challenge| challenge.frogs + challenge.toads);
        let Some(smallest) = failing.first() else {
            return Self { holds: true, says: message!("Your rule works for all teams, however big!"), to_play: None };
        };
        let claim = |challenge: Challenge| {
            let (teams, value) = (challenge.name(), rule.value(challenge.frogs, challenge.toads));
            match value.abs() < 1e9 {
                true => message!("For {teams}, your rule gives {value}.", teams, value = rounded(value)),
                false => message!("For {teams}, your rule gives no sensible number.", teams),
            }
        };
        let result = |challenge: &Challenge| journal.result(challenge.frogs, challenge.toads);
        let known = failing.iter().find_map(|challenge| Some((*challenge, result(challenge)?)));
        let unplayed = failing.iter().find(|challenge| challenge.is_allowed() && result(challenge).is_none()).copied();
        let fits_equal_teams = failing.iter().all(|challenge| challenge.frogs != challenge.toads);
        let credit =
            if fits_equal_teams { message!("It works whenever the teams are equal!") } else { Message::Nothing };
        let says = match (known, unplayed) {
            (Some((challenge, moves)), _) => sentences(&[
                claim(challenge),
                message!("But your table says {moves}.", moves),
                unplayed.map(|_| message!("More results may help you mend it.")).unwrap_or_default(),
            ]),
            (None, Some(challenge)) => sentences(&[
                message!("It fits your table so far."),
                claim(challenge),
                message!("Is that right? Play it and see."),
            ]),
            (None, None) => message!(
                "It works for up to {most} in a team, but not for {teams}.",
                most = LARGEST_TEAM,
                teams = smallest.name()
            ),
        };
        Self {
            holds: false,
            says: sentences(&[credit, says]),
            to_play: unplayed.or(known.map(|(challenge, _)| challenge)),
        }
    }
}

fn rounded(value: f64) -> Message {
    verbatim(((value * 100.0).round() / 100.0 + 0.0).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_that_fails_gets_a_small_case_and_only_results_that_were_earned() {
        let journal = Journal::from_json(include_str!("../../tests/fixtures/journal-v1.json")).unwrap();
        let verdict = |text| Verdict::of(&Rule::parse(text).unwrap(), &journal);
        assert!(verdict("ft + f + t").holds);

        let Verdict { says, to_play, .. } = verdict("f(f + 2)");
        assert_eq!(to_play, Some(Challenge::of(2, 1)));
        assert!(
            says.english().contains("teams are equal")
                && says.english().contains("gives 8")
                && !says.english().contains('5')
        );
        assert!(verdict("f + t").says.english().contains("gives 2. But your table says 3."));
        assert!(verdict("3 ÷ (f - t)").says.english().contains("no sensible number"));

        let far = verdict("ft+f+t + (f-1)(f-2)(f-3)(f-4)(f-5)(f-6)");
        assert!(!far.holds && far.to_play.is_none() && far.says.english().contains("7 frogs"));
    }
}
