//! Playing the puzzle by hand, with hints that come in steps.

use std::rc::Rc;

use super::behaviour::{OwnHistory, Pace, Subject, TabBehaviour, Timeline};
use crate::model::{Advice, Frame, Game, Marks, Move, Place, Role, Standing};
use crate::state::puzzle::board::{BoardMode, CellClick, ShownFrame};
use crate::state::puzzle::document::Document;
use crate::state::puzzle::document::work::UserWork;
use crate::state::puzzle::queries::Advise;
use crate::state::shared::export::{Content, Export};
use crate::state::shared::jobs::{Job, JobState};
use crate::state::shared::player::Player;
use crate::state::shared::transcript::Transcript;
use crate::words::{Message, grouped, message, sentences, units};

/// "Solve from here" shows this many moves one by one, and makes the rest at once.
const MOST_SHOWN: usize = 40;
const MOVE_MILLIS: u32 = 450;

#[derive(Default)]
pub struct PlayTab {
    /// The document's revision, which the rest is about.
    revision: u32,
    hints_asked: usize,
    broken_rule: Option<Message>,
    wants_finish: bool,
    /// The whole game, while it is being played out, and how many of its moves had been made before.
    finishing: Option<(Rc<[Move]>, usize)>,
    pub hint: Message,
    pub score: Message,
    pub is_won: bool,
    pub advising: Job<Advise>,
}

#[derive(Clone, Copy, Debug)]
pub enum PlayAction {
    Choose(usize),
    TakeBack,
    Restart,
    Hint,
    Finish,
}

impl PlayTab {
    pub fn apply(&mut self, action: PlayAction, document: &mut Document) {
        let played = document.played().clone();
        self.finishing = None;
        match action {
            PlayAction::Choose(cell) => match document.puzzle().game().map(|game| game.attempt(&played, cell)) {
                Some(Ok(next)) => {
                    document.play(played.len(), &[next]);
                    document.history.work.solved_from.take_if(|first| played.len() <= *first);
                    self.start_afresh();
                }
                refused => self.broken_rule = refused.and_then(Result::err),
            },
            PlayAction::TakeBack | PlayAction::Restart if played.is_empty() => {}
            PlayAction::TakeBack => {
                document.play(played.len() - 1, &[]);
                self.start_afresh();
            }
            PlayAction::Restart => {
                document.play(0, &[]);
                self.start_afresh();
            }
            PlayAction::Hint => self.hints_asked += 1,
            PlayAction::Finish => self.wants_finish = true,
        }
    }

    /// How long until the next move of a game that is being played out.
    fn tick_millis(&self, document: &Document, reduces_motion: bool) -> Option<u32> {
        let moves_left = self.finishing.as_ref()?.0.len() - document.played().len();
        (moves_left > 0).then_some(if reduces_motion || moves_left > MOST_SHOWN { 0 } else { MOVE_MILLIS })
    }

    /// Forgets what was asked and said about the last position.
    fn start_afresh(&mut self) {
        *self = Self { revision: self.revision, advising: std::mem::take(&mut self.advising), ..Self::default() };
    }
}

impl TabBehaviour for PlayTab {
    fn refresh(&mut self, subject: Subject) -> Option<Timeline> {
        let (revision, played) = (&subject.document.revision, subject.document.played());
        if self.revision != *revision {
            self.revision = *revision;
            self.start_afresh();
        }
        if subject.view.hides_answers {
            (self.hints_asked, self.wants_finish, self.finishing) = (0, false, None);
        }
        let wants_advice = self.hints_asked > 0 || self.wants_finish;
        self.advising.want(subject.puzzle(), wants_advice.then(|| Advise(played.to_vec())));
        if self.wants_finish
            && let Some(advice) = self.advising.fresh()
        {
            self.wants_finish = false;
            match &*advice {
                Advice::Winnable { rest, .. } => {
                    self.finishing = Some(([played, &rest[..]].concat().into(), played.len()))
                }
                _ => self.hints_asked = 2,
            }
        }
        None
    }

    fn frames(&mut self, subject: Subject, _: usize) -> Vec<ShownFrame> {
        let Some(game) = subject.puzzle().game() else { return vec![ShownFrame::default()] };
        let played = subject.document.played();
        let par = subject.outcome.and_then(|outcome| subject.puzzle().walk(outcome)?.verdict.fewest());
        let mut marks = game.marks(played);
        self.hint =
            self.advising.fresh().map(|advice| hint(&advice, self.hints_asked, played, &mut marks)).unwrap_or_default();
        self.is_won = game.standing(played) == Standing::Won;
        let moves = units::moves(played.len());
        self.score = match par {
            Some(par) => message!("{moves} so far, and the fewest is {par}", moves, par = grouped(par)),
            None => message!("{moves} so far", moves),
        };
        let says = self.broken_rule.clone().unwrap_or_else(|| sentence(game, subject.document.work(), par));
        let frame = Frame { motion: played.last().copied(), ..Frame::new(says, marks) };
        vec![ShownFrame { frame: frame.into(), step: Some(played.len()) }]
    }

    fn jobs_mut(&mut self) -> Vec<&mut JobState> {
        vec![&mut self.advising.state]
    }

    fn choose(&mut self, place: Place, document: &mut Document) {
        self.apply(PlayAction::Choose(place.cell), document);
    }

    fn pace(&self, _: &Player, document: &Document, reduces_motion: bool) -> Option<Pace> {
        Some(Pace { step: document.played().len(), millis: self.tick_millis(document, reduces_motion)? })
    }

    fn tick(&mut self, _: &mut Player, document: &mut Document, reduces_motion: bool) {
        let Some((millis, (game, first))) = self.tick_millis(document, reduces_motion).zip(self.finishing.take())
        else {
            return;
        };
        let made = document.played().len();
        let next = if millis == 0 { &game[made..] } else { &game[made..=made] };
        if made == first {
            document.play(made, next);
        } else {
            document.play_on(next);
        }
        let solved_from = &mut document.history.work.solved_from;
        *solved_from = Some(solved_from.map_or(made, |earlier| earlier.min(made)));
        self.start_afresh();
        self.finishing = Some((game, first));
    }

    fn own_history(&self, document: &Document) -> Option<OwnHistory> {
        Some(OwnHistory { can_undo: document.can_undo_in_game(), can_redo: document.can_redo_in_game() })
    }

    fn undo(&mut self, document: &mut Document) {
        // Until "Solve from here" has made a move, there is only the asking to take back.
        if !self.wants_finish && self.finishing.as_ref().is_none_or(|(_, first)| *first < document.played().len()) {
            document.undo_in_game();
        }
        self.start_afresh();
    }

    fn redo(&mut self, document: &mut Document) {
        document.redo_in_game();
        self.start_afresh();
    }

    fn board_mode(&self, _: Subject) -> BoardMode {
        BoardMode { click: CellClick::Plays, follows: true, ..BoardMode::default() }
    }

    fn exports(&self, _: Subject) -> Vec<Export> {
        vec![Export::Moves]
    }

    fn export(&self, _: Export, subject: Subject) -> Option<Content> {
        Some(Content::Transcript(Transcript::Moves(subject.document.played().clone())))
    }
}

fn sentence(game: &dyn Game, UserWork { played, solved_from, .. }: &UserWork, par: Option<usize>) -> Message {
    let moves = units::moves(played.len());
    match (game.standing(played), par) {
        (Standing::Playing, _) => game.prompt(played),
        (Standing::NoMoveLeft, _) if played.is_empty() => message!("There is no move to make."),
        (Standing::NoMoveLeft, _) => message!("No move is left. Take one back, or restart."),
        (Standing::Won, _) if solved_from.is_some() => {
            message!("That is one way, in {moves}. Restart, and try it yourself.", moves)
        }
        (Standing::Won, Some(par)) if par < played.len() => {
            message!("You did it in {moves}! Can you do it in {par}?", moves, par)
        }
        (Standing::Won, Some(_)) => message!("You did it in {moves}, and nobody can do better!", moves),
        (Standing::Won, None) => message!("You did it in {moves}!", moves),
    }
}

/// The first hint says whether the game can be won, the next where it was lost, and the last what
/// to play.
fn hint(advice: &Advice, asked: usize, played: &[Move], marks: &mut Marks) -> Message {
    match (advice, asked) {
        (_, 0) => Message::Nothing,
        (Advice::Unknown(reason), _) => sentences(&[message!("There is no telling."), reason.clone()]),
        (Advice::LostFromTheStart, _) => {
            message!("This puzzle cannot be won, however it is played. The Why tab shows the reason.")
        }
        (Advice::Winnable { rest, .. }, 1) => {
            message!(
                "You can still win, in {moves} at best. Ask again for the next one.",
                moves = units::moves(rest.len())
            )
        }
        (Advice::Winnable { rest, reason }, _) => {
            let Some(&Move { from, to }) = rest.first() else { return Message::Nothing };
            marks.hop(from, to, Role::Good);
            sentences(&[message!("Move from {from} to {to}.", from, to), reason.clone()])
        }
        (Advice::Lost { .. }, 1) => message!("This position can no longer be won. Ask again to see where it was lost."),
        (Advice::Lost { index, better, reason }, _) => {
            let Move { from, to } = played[*index];
            marks.hop(from, to, Role::Bad);
            let lost = message!("It was lost at move {number}, from {from} to {to}.", number = index + 1, from, to);
            if asked == 2 {
                return sentences(&[lost, message!("Ask again for a better one.")]);
            }
            let Move { from, to } = *better;
            marks.hop(from, to, Role::Good);
            sentences(&[lost, message!("Go back, and move from {from} to {to} instead.", from, to), reason.clone()])
        }
    }
}
