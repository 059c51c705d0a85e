//! Joining two copies of one journal, as two tabs make, so that neither loses its work.

use super::game::Challenge;
use super::journal::{Attempt, Journal};

const NAME: &str = "name";
const RULES: &str = "rules";
const TYPING: &str = "typing";

fn game_part(Challenge { backwards, frogs, toads }: Challenge) -> String {
    format!("{frogs}+{toads}{}", if backwards { "b" } else { "" })
}

fn prediction_part(challenge: Challenge) -> String {
    game_part(challenge) + "?"
}

impl Journal {
    /// Notes the time of each part that is not as it was `before`.
    pub fn note_changes(&mut self, before: &Self, now: u64) {
        // It rises even where the clock does not, since the later change is the one that is kept.
        self.time = now.max(self.time.saturating_add(1));
        let mut parts = vec![
            (NAME.to_owned(), self.name != before.name),
            (RULES.to_owned(), self.rules != before.rules),
            (TYPING.to_owned(), self.typing != before.typing),
        ];
        for attempt in &self.attempts {
            let old = before.attempt(attempt.challenge);
            parts.push((game_part(attempt.challenge), attempt.playing != old.map_or(&[][..], |old| &old.playing)));
            parts.push((prediction_part(attempt.challenge), attempt.prediction != old.and_then(|old| old.prediction)));
        }
        for (part, _) in parts.into_iter().filter(|&(_, has_changed)| has_changed) {
            self.changed.insert(part, self.time);
        }
    }

    pub fn joined(&self, other: &Self) -> Self {
        let is_later = (self.time, self.to_json()) > (other.time, other.to_json());
        let [earlier, later] = if is_later { [other, self] } else { [self, other] };
        let by_age = |part: &str| {
            if earlier.changed.get(part) > later.changed.get(part) { [later, earlier] } else { [earlier, later] }
        };
        let mut joined = later.clone();
        joined.name = by_age(NAME)[1].name.clone();
        joined.typing = by_age(TYPING)[1].typing.clone();
        joined.rules.clear();
        for rule in by_age(RULES).into_iter().flat_map(|journal| &journal.rules) {
            joined.add_rule(rule.clone());
        }
        for attempt in &earlier.attempts {
            let Some(own) = joined.attempts.iter_mut().find(|own| own.challenge == attempt.challenge) else {
                joined.attempts.push(attempt.clone());
                continue;
            };
            let both = |part: String| by_age(&part).map(|journal| journal.attempt(own.challenge).unwrap_or(attempt));
            *own = joined_attempts(both(game_part(own.challenge)), both(prediction_part(own.challenge)));
        }
        for (part, &time) in &earlier.changed {
            let own = joined.changed.entry(part.clone()).or_default();
            *own = time.max(*own);
        }
        joined
    }
}

/// The same two: in the order that they were last played, and last predicted.
fn joined_attempts([old, new]: [&Attempt; 2], [earlier, later]: [&Attempt; 2]) -> Attempt {
    // A tab that has not heard of the first move must not change the prediction.
    let first = std::cmp::min_by_key(later, earlier, |attempt| attempt.beginning().unwrap_or(u64::MAX));
    Attempt {
        challenge: new.challenge,
        prediction: first.prediction,
        playing: if new.beginning().is_some() { new } else { old }.playing.clone(),
        won: [&new.won, &old.won].into_iter().flatten().min_by_key(|moves| moves.len()).cloned(),
        hints: new.hints.max(old.hints),
        began: if old == new { new.began } else { first.beginning() },
    }
}
