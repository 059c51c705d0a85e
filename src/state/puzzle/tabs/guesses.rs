//! A table of the fewest moves for each pair of teams, to guess at before looking.

use crate::puzzles::toads::formula::Teams;
use crate::words::{Message, Value, message, sentences, verbatim};

pub const LARGEST_TEAM: usize = 5;

pub struct Guesses {
    pub chosen: Teams,
    revealed: Vec<Teams>,
    pub remark: Message,
    pub shows_rule: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum GuessAction {
    Choose(Teams),
    Guess(i64),
    Look,
    ShowRule,
}

impl Default for Guesses {
    fn default() -> Self {
        Self { chosen: Teams { frogs: 1, toads: 1 }, revealed: Vec::new(), remark: Message::Nothing, shows_rule: false }
    }
}

impl Guesses {
    pub fn apply(&mut self, action: GuessAction) {
        match action {
            GuessAction::Choose(teams) => {
                self.chosen = teams;
                self.remark = Message::Nothing;
            }
            GuessAction::Guess(guess) if guess == self.chosen.fewest() as i64 => self.reveal(message!("Right!")),
            GuessAction::Guess(_) => self.reveal(message!("Not quite.")),
            // A guess is taken as its field is left, so it has its verdict by the time that Look is pressed.
            GuessAction::Look if self.remark != Message::Nothing => {}
            GuessAction::Look => self.reveal(Message::Nothing),
            GuessAction::ShowRule => self.shows_rule = true,
        }
    }

    /// What the square of `teams` shows.
    pub fn square(&self, teams: Teams) -> Message {
        if self.shows_rule || self.revealed.contains(&teams) { teams.fewest().to_message() } else { verbatim("?") }
    }

    fn reveal(&mut self, verdict: Message) {
        self.remark = sentences(&[verdict, self.chosen.answer()]);
        self.revealed.push(self.chosen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looking_keeps_the_verdict_on_a_guess() {
        for (guess, verdict) in [(3, "Right!"), (4, "Not quite.")] {
            let mut guesses = Guesses::default();
            guesses.apply(GuessAction::Guess(guess));
            guesses.apply(GuessAction::Look);
            assert_eq!(guesses.remark.english(), format!("{verdict} 1 frog and 1 toad take 3 moves."));
        }
    }
}
