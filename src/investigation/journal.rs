//! One pupil's work, as it is stored and handed in. The format is stated in `docs/formats.md`.
//!
//! It holds moves and never a count of them, so each result is found by replaying it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::game::{Challenge, Game};
use super::rule::Rule;
use crate::words::{Message, message, verbatim};

const VERSION: u64 = 1;
pub const LONGEST_NAME: usize = 60;
const MOST_RULES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    version: u64,
    pub id: String,
    pub name: String,
    /// Of its last change, in milliseconds since 1970.
    pub time: u64,
    /// The one on the pond.
    pub current: Challenge,
    /// At most one for each challenge.
    #[serde(rename = "trials")]
    pub attempts: Vec<Attempt>,
    /// Those that were tested, the latest last.
    pub rules: Vec<String>,
    /// What is in the field for a rule.
    #[serde(default)]
    pub typing: String,
    /// The teams of the last teacher's link that was opened.
    #[serde(default)]
    pub set: String,
    /// When each part was last changed.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) changed: BTreeMap<String, u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub challenge: Challenge,
    pub prediction: Option<usize>,
    /// The game that is on the pond, or was left there.
    pub playing: Vec<usize>,
    /// The shortest game that was won.
    pub won: Option<Vec<usize>>,
    pub hints: usize,
    /// When its first move was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) began: Option<u64>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl Journal {
    pub fn new(id: String) -> Self {
        Self {
            version: VERSION,
            id,
            name: String::new(),
            time: 0,
            current: Challenge::of(1, 1),
            attempts: Vec::new(),
            rules: Vec::new(),
            typing: String::new(),
            set: String::new(),
            changed: BTreeMap::new(),
        }
    }

    pub fn from_json(json: &str) -> Result<Self, Message> {
        if serde_json::from_str(json).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(message!("It was made by a newer version of Pondhop."));
        }
        let journal = serde_json::from_str(json).ok().filter(Self::is_well_formed);
        let journal = journal.ok_or(message!("It is cut off or damaged."))?;
        match journal.attempts.iter().find(|attempt| !attempt.replays()) {
            Some(attempt) => Err(message!("Its game of {teams} does not replay.", teams = attempt.challenge.name())),
            None => Ok(journal),
        }
    }

    fn is_well_formed(&self) -> bool {
        let is_first =
            |attempt: &Attempt| self.attempt(attempt.challenge).is_some_and(|first| std::ptr::eq(first, attempt));
        self.current.is_allowed() && self.name.chars().count() <= LONGEST_NAME && self.attempts.iter().all(is_first)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn attempt(&self, challenge: Challenge) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.challenge == challenge)
    }

    pub fn current_attempt(&mut self) -> &mut Attempt {
        let challenge = self.current;
        let index = self.attempts.iter().position(|attempt| attempt.challenge == challenge).unwrap_or_else(|| {
            self.attempts.push(Attempt {
                challenge,
                prediction: None,
                playing: Vec::new(),
                won: None,
                hints: 0,
                began: None,
            });
            self.attempts.len() - 1
        });
        &mut self.attempts[index]
    }

    /// In the order of their teams.
    pub fn wins(&self) -> Vec<(&Attempt, Game)> {
        let mut wins: Vec<_> = self.attempts.iter().filter_map(|attempt| Some((attempt, attempt.win()?))).collect();
        wins.sort_by_key(|(attempt, _)| attempt.challenge);
        wins
    }

    pub fn has_won(&self, challenge: Challenge) -> bool {
        self.attempt(challenge).is_some_and(|attempt| attempt.won.is_some())
    }

    /// The pupil's result for these teams, if it cannot be bettered.
    pub fn result(&self, frogs: usize, toads: usize) -> Option<usize> {
        let games = [false, true].map(|backwards| self.attempt(Challenge { backwards, frogs, toads }));
        let shortest = games.into_iter().filter_map(|attempt| Some(attempt?.won.as_ref()?.len())).min()?;
        (shortest == Challenge::of(frogs, toads).teams().fewest()).then_some(shortest)
    }

    /// A prediction stands from the first move on. A game with moves backwards is the other game too.
    pub fn can_predict(&self, challenge: Challenge) -> bool {
        let games = [challenge, Challenge { backwards: true, ..challenge }];
        games.into_iter().all(|game| self.attempt(game).and_then(Attempt::beginning).is_none())
    }

    /// The oldest make room for it, except the one that holds.
    pub fn add_rule(&mut self, text: String) {
        self.rules.retain(|earlier| *earlier != text);
        self.rules.push(text);
        while self.rules.len() > MOST_RULES {
            let is_oldest_kept = self.found_rule() == Some(&self.rules[0]);
            self.rules.remove(usize::from(is_oldest_kept));
        }
    }

    /// The latest that holds.
    pub fn found_rule(&self) -> Option<&String> {
        self.rules.iter().rfind(|text| Rule::parse(text).is_ok_and(|rule| rule.holds()))
    }

    /// The one that was found, or else the latest, with whether it holds.
    pub fn best_rule(&self) -> Option<(&String, bool)> {
        self.found_rule().map(|text| (text, true)).or(self.rules.last().map(|text| (text, false)))
    }

    /// With only what the teacher sees, so that its QR code is easy to scan.
    pub fn to_hand_in(&self) -> Self {
        let name = self.name.trim().to_owned();
        let mut journal = Self { name, typing: String::new(), changed: BTreeMap::new(), ..self.clone() };
        journal
            .attempts
            .retain(|attempt| attempt.prediction.is_some() || attempt.beginning().is_some() || attempt.hints > 0);
        for attempt in &mut journal.attempts {
            attempt.began = None;
            if attempt.won.is_some() {
                attempt.playing.clear();
            }
        }
        journal
    }

    /// Two pupils may share a name, and one journal may be handed in under two.
    pub fn is_same_pupil(&self, other: &Self) -> bool {
        self.id == other.id && self.name == other.name
    }

    pub fn is_blank(&self) -> bool {
        self.name.is_empty() && self.attempts.is_empty()
    }

    pub fn shown_name(&self) -> Message {
        if self.name.trim().is_empty() { message!("No name") } else { verbatim(self.name.trim()) }
    }
}

impl Attempt {
    pub fn win(&self) -> Option<Game> {
        Game::replay(self.challenge, self.won.as_ref()?).filter(Game::is_won)
    }

    /// The game as far as it got, if none was won.
    pub fn unfinished(&self) -> Option<Game> {
        Game::replay(self.challenge, &self.playing).filter(|game| self.won.is_none() && !game.made.is_empty())
    }

    /// When its first move was made, or 0 if that was not noted.
    pub(super) fn beginning(&self) -> Option<u64> {
        self.began.or((self.won.is_some() || !self.playing.is_empty()).then_some(0))
    }

    pub fn keep(&mut self, game: &Game, now: u64) {
        self.began = self.beginning().or(Some(now));
        self.playing = game.moves();
        if game.is_won() && self.won.as_ref().is_none_or(|best| self.playing.len() <= best.len()) {
            self.won = Some(self.playing.clone());
        }
    }

    fn replays(&self) -> bool {
        Game::replay(self.challenge, &self.playing).is_some() && (self.won.is_none() || self.win().is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEPT: &str = include_str!("../../tests/fixtures/journal-v1.json");

    #[test]
    fn a_version_1_journal_opens_whole() {
        let journal = Journal::from_json(KEPT).unwrap();
        assert_eq!(journal.to_json(), KEPT.trim());
        assert_eq!([journal.result(1, 1), journal.result(2, 2)], [Some(3), None]);
    }

    #[test]
    fn a_journal_with_the_times_of_its_parts_opens_whole() {
        let kept = include_str!("../../tests/fixtures/journal-times-v1.json");
        let journal = Journal::from_json(kept).unwrap();
        assert_eq!(journal.to_json(), kept.trim());
        assert!(!journal.can_predict(Challenge::of(2, 2)) && journal.can_predict(Challenge::of(3, 3)));
    }

    #[test]
    fn a_claim_that_does_not_replay_is_refused() {
        for (claim, forged) in [("[0,2,1]", "[0,2]"), ("[0,2,1]", "[0,1,2]"), ("[1,3]", "[1,4]")] {
            let fault = Journal::from_json(&KEPT.replace(claim, forged)).unwrap_err().english();
            assert!(fault.contains("does not replay"), "{fault}");
        }
        assert!(Journal::from_json(r#"{"version":2}"#).unwrap_err().english().contains("newer"));
    }
}
