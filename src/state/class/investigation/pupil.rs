//! The reducer of the pupil's page.

use super::hints;
use super::seat::Seat;
use super::stored::{Reading, Shelf, Stored};
use crate::draw::AnimatedMove;
use crate::input::whole_number;
use crate::investigation::{Attempt, Challenge, Game, Journal, LARGEST_TEAM, LONGEST_NAME, Rule, Setup, Verdict};
use crate::model::Move;
use crate::state::shared::reducer::Reducer;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::transaction::Transaction;
use crate::words::{Message, message, sentences, units};

const LARGEST_PREDICTION: usize = 9_999;
/// Longer than any rule, so that a longer one is refused as such.
const LONGEST_TYPING: usize = 500;
/// In milliseconds. A name that has stood for longer is somebody's, though its dialog is still open.
const LONGEST_PAUSE_IN_A_NAME: u64 = 5_000;

pub struct Pupil {
    pub setup: Setup,
    pub journal: Journal,
    /// The journal as it was taken up or last stored.
    kept: Journal,
    shelf: Shelf,
    /// Nobody is in it until the page knows who is playing.
    seat: Option<Seat>,
    /// The journals of other pupils that have been removed since the page opened, the latest last.
    pub removed: Vec<Journal>,
    pub is_read: bool,
    pub game: Game,
    pub animation: Option<AnimatedMove>,
    /// Whether the game has changed since it was put on the pond.
    pub has_just_moved: bool,
    /// What is said about the pond, and the pad that a hint points at.
    pub says: Message,
    pub hinted: Option<usize>,
    hints_asked: usize,
    /// The moves that "Start again" has just cleared, for "Take back".
    cleared: Option<Vec<usize>>,
    /// What is in the field for a prediction, and why it is none.
    pub predicted: (String, Option<Message>),
    /// Of the rule that was last tested.
    pub verdict: Option<Result<Verdict, Message>>,
    pub dialog: Option<Dialog>,
    /// What is in a dialog's field for a name. It never replaces a journal's name unasked.
    pub typed_name: String,
    /// Whether the journal is getting its first name from that field.
    is_naming: bool,
    /// Whether the hand-in's link was copied, until the next action.
    pub is_copied: Option<bool>,
    pub trouble: Option<Message>,
    clock: Clock,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Pupils,
    HandIn,
}

#[derive(Clone)]
pub enum Action {
    Refresh,
    Read(Stored),
    Trouble(Option<Message>),
    Choose(Challenge),
    /// By so many frogs and toads.
    Resize(i64, i64),
    Predict(String),
    /// The pad of the animal, and the one that it was dragged to.
    Move(usize, Option<usize>),
    TakeBack,
    StartAgain,
    Hint,
    TypeRule(String),
    TestRule,
    TypeName(String),
    /// The typed name is the same pupil's, spelt another way.
    Rename,
    Show(Option<Dialog>),
    Copied(bool),
    /// To the journal with this id, or to a new one.
    Switch(Option<String>),
    Remove(String),
    PutBack,
}

pub enum Effect {
    Read(Reading),
    Store(Transaction),
    /// For a reload of this page.
    KeepSeat(Option<Seat>),
}

impl Pupil {
    /// From the parameters that set the lesson, and the seat of a page that is reloaded.
    pub fn new(lesson: &str, seat: Option<Seat>, clock: Clock) -> Self {
        let (setup, trouble) = Setup::parse(lesson);
        let journal = Journal::new((clock.new_key)(""));
        Self {
            setup,
            game: Game::new(journal.current),
            kept: journal.clone(),
            journal,
            shelf: Shelf::of_journals(clock),
            seat,
            removed: Vec::new(),
            is_read: false,
            animation: None,
            has_just_moved: false,
            says: Message::Nothing,
            hinted: None,
            hints_asked: 0,
            cleared: None,
            predicted: Default::default(),
            verdict: None,
            dialog: None,
            typed_name: String::new(),
            is_naming: false,
            is_copied: None,
            trouble,
            clock,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.journal.attempt(self.journal.current)
    }

    /// The journals of the other pupils who have used this browser, the latest first.
    pub fn others(&self) -> Vec<Journal> {
        let mut others = self.shelf.journals();
        others.retain(|other| other.id != self.journal.id && !other.is_blank());
        others.sort_by_key(|other| u64::MAX - other.time);
        others
    }

    pub fn can_predict(&self) -> bool {
        self.journal.can_predict(self.journal.current)
    }

    pub fn can_take_back(&self) -> bool {
        !self.game.made.is_empty() || self.cleared.is_some()
    }

    /// The first that is still to be won, under the rules of the game on the pond.
    pub fn next_challenge(&self) -> Option<Challenge> {
        let backwards = self.journal.current.backwards;
        let mut all = self.setup.suggestions().into_iter().map(|teams| Challenge { backwards, ..teams });
        all.find(|&challenge| !self.journal.has_won(challenge))
    }

    fn stored(&self, id: &str) -> Option<Journal> {
        self.shelf.journals().into_iter().find(|journal| journal.id == id)
    }

    /// The journal with this id, or else a new one.
    fn take_up(&mut self, id: Option<&str>) {
        self.journal = id.and_then(|id| self.stored(id)).unwrap_or_else(|| Journal::new((self.clock.new_key)("")));
        if self.journal.set != self.setup.teams() && !self.setup.challenges.is_empty() {
            self.journal.set = self.setup.teams();
            self.journal.current.backwards = false;
            self.journal.current = self.next_challenge().unwrap_or(self.setup.challenges[0]);
        }
        self.judge_last_rule();
        self.choose(self.journal.current);
        self.kept = self.journal.clone();
    }

    fn choose(&mut self, challenge: Challenge) {
        self.journal.current = challenge;
        let (moves, prediction) =
            self.attempt().map(|attempt| (attempt.playing.clone(), attempt.prediction)).unwrap_or_default();
        self.game = Game::replay(challenge, &moves).unwrap_or_else(|| Game::new(challenge));
        self.predicted = (prediction.map(|moves| moves.to_string()).unwrap_or_default(), None);
        self.has_just_moved = false;
        self.show_position(None);
    }

    /// After the game has changed, with the `motion` to animate.
    fn show_position(&mut self, motion: Option<Move>) {
        self.animation =
            motion.map(|moved| AnimatedMove { moved, is_odd: self.animation.is_none_or(|last| !last.is_odd) });
        (self.hinted, self.hints_asked, self.cleared) = (None, 0, None);
        self.says = self.sentence();
    }

    fn keep_game(&mut self, motion: Option<Move>) {
        self.journal.current_attempt().keep(&self.game, (self.clock.now)());
        // A new result may be the one that refutes the rule.
        if self.game.is_won() && matches!(self.verdict, Some(Ok(_))) {
            self.judge_last_rule();
        }
        self.has_just_moved = true;
        self.show_position(motion);
    }

    fn sentence(&self) -> Message {
        let prediction = self.attempt().and_then(|attempt| attempt.prediction);
        match &self.game {
            game if game.is_won() => congratulation(game, prediction),
            game if game.is_stuck() => message!("Stuck! Take a move back, or start again."),
            game if !game.made.is_empty() => message!("Slide to the empty pad, or jump over one of the other team."),
            _ if prediction.is_some() || !self.can_predict() => {
                message!("Tap or drag an animal to move it.")
            }
            _ => message!("How many moves will it take to swap them? Predict, and then play."),
        }
    }

    fn play(&mut self, from: usize, to: Option<usize>) {
        if self.game.is_won() {
            return;
        }
        let played = match to {
            Some(to) if to != self.game.gap() => Err(message!("An animal can only land on the empty pad.")),
            _ => self.game.play(from),
        };
        match played {
            // An animal that was dragged is there already.
            Ok(()) => self.keep_game(self.game.made.last().map(|&(_, made)| made).filter(|_| to.is_none())),
            Err(rule) => {
                self.says = rule;
                self.animation = None;
            }
        }
    }

    fn take_back(&mut self) {
        let undone = self.game.made.last().map(|(_, made)| Move { from: made.to, to: made.from });
        match self.cleared.take().and_then(|moves| Game::replay(self.journal.current, &moves)) {
            Some(game) => self.game = game,
            None => self.game.take_back(),
        }
        self.keep_game(undone);
    }

    fn predict(&mut self, text: String) {
        let number = whole_number(text.trim()).and_then(|number| usize::try_from(number).ok());
        let prediction = number.filter(|&moves| moves <= LARGEST_PREDICTION);
        let fault = message!("Type a whole number, up to {most}.", most = LARGEST_PREDICTION);
        self.journal.current_attempt().prediction = prediction;
        self.predicted.1 = (prediction.is_none() && !text.trim().is_empty()).then_some(fault);
        self.predicted.0 = text;
        self.says = self.sentence();
    }

    fn judge(&self, rule: &str) -> Result<Verdict, Message> {
        Ok(Verdict::of(&Rule::parse(rule)?, &self.journal))
    }

    fn judge_last_rule(&mut self) {
        self.verdict = self.journal.rules.last().map(|text| self.judge(text));
    }

    fn test_rule(&mut self) {
        let text = self.journal.typing.trim().to_owned();
        self.verdict = Some(self.judge(&text));
        if matches!(self.verdict, Some(Ok(_))) {
            self.journal.add_rule(text);
        }
    }

    fn read(&mut self, stored: Stored) {
        self.trouble = self.shelf.read(stored).or(self.trouble.take());
        if std::mem::replace(&mut self.is_read, true) {
            return self.catch_up();
        }
        match self.seat.clone().filter(|seat| !seat.is_left((self.clock.now)()) && seat.current.is_allowed()) {
            Some(seat) => {
                self.take_up(Some(&seat.id));
                self.choose(seat.current);
                self.sit();
            }
            None => self.ask(),
        }
    }

    /// Takes in what another tab has added to this journal.
    fn catch_up(&mut self) {
        let Some(stored) = self.stored(&self.journal.id) else { return };
        let mut joined = self.journal.joined(&stored);
        (joined.current, joined.set) = (self.journal.current, self.journal.set.clone());
        let before = std::mem::replace(&mut self.journal, joined);
        if before.attempt(before.current) != self.attempt() {
            self.choose(before.current);
        }
        if before.rules != self.journal.rules || matches!(self.verdict, Some(Ok(_))) {
            self.judge_last_rule();
        }
        if before.name != self.journal.name {
            self.show(self.dialog);
        }
        self.kept = self.journal.clone();
    }

    fn sit(&mut self) {
        self.seat = Some(Seat { id: self.journal.id.clone(), current: self.journal.current, time: (self.clock.now)() });
    }

    /// Behind the question is a new journal, so closing it lands in nobody's work.
    fn ask(&mut self) {
        self.take_up(None);
        self.seat = None;
        if self.others().is_empty() { self.sit() } else { self.show(Some(Dialog::Pupils)) }
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.typed_name = if dialog == Some(Dialog::HandIn) { self.journal.name.clone() } else { String::new() };
        self.is_naming = dialog == Some(Dialog::HandIn) && self.journal.name.trim().is_empty();
    }

    fn switch(&mut self, id: Option<String>) {
        if id.as_ref() != Some(&self.journal.id) {
            self.take_up(id.as_deref());
        }
        if self.journal.name.trim().is_empty() {
            self.journal.name = self.typed_name.clone();
        }
        self.show(None);
    }

    fn store(&mut self) -> Option<Effect> {
        // Looking at some teams is not yet work to keep.
        if self.journal == self.kept || self.journal.is_blank() && self.kept.is_blank() {
            return None;
        }
        self.journal.note_changes(&self.kept, (self.clock.now)());
        self.kept = self.journal.clone();
        Some(Effect::Store(self.shelf.put(&self.journal)))
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Read(stored) if !self.shelf.has_outdated(&stored) => self.read(stored),
            Action::Refresh | Action::Read(_) => return Some(Effect::Read(self.shelf.reading())),
            Action::Trouble(trouble) => self.trouble = trouble,
            Action::Choose(challenge) if challenge.is_allowed() => self.choose(challenge),
            Action::Resize(frogs, toads) => {
                let now = self.journal.current;
                let resized =
                    |team: usize, by: i64| (team as i64).saturating_add(by).clamp(1, LARGEST_TEAM as i64) as usize;
                self.choose(Challenge { frogs: resized(now.frogs, frogs), toads: resized(now.toads, toads), ..now });
            }
            Action::Predict(text) if self.can_predict() => self.predict(text),
            Action::Move(from, to) => self.play(from, to),
            Action::TakeBack if self.can_take_back() => self.take_back(),
            Action::StartAgain if !self.game.made.is_empty() => {
                let cleared = std::mem::replace(&mut self.game, Game::new(self.journal.current));
                self.keep_game(None);
                self.cleared = Some(cleared.moves());
            }
            Action::Hint if !self.setup.hides_hints && !self.game.is_won() => {
                if self.hints_asked < hints::STEPS {
                    self.hints_asked += 1;
                    let hints = &mut self.journal.current_attempt().hints;
                    *hints = hints.saturating_add(1);
                }
                (self.says, self.hinted) = hints::hint(&self.game, self.hints_asked);
            }
            Action::Choose(_) | Action::Predict(_) | Action::TakeBack | Action::StartAgain | Action::Hint => {}
            Action::TypeRule(text) => self.journal.typing = text.chars().take(LONGEST_TYPING).collect(),
            Action::TestRule => self.test_rule(),
            Action::TypeName(name) => {
                self.typed_name = name.chars().take(LONGEST_NAME).collect();
                let paused = self.seat.as_ref().map_or(0, |seat| (self.clock.now)().saturating_sub(seat.time));
                self.is_naming &= paused <= LONGEST_PAUSE_IN_A_NAME || self.journal.name.trim().is_empty();
                if self.is_naming {
                    self.journal.name = self.typed_name.clone();
                }
            }
            Action::Rename => self.journal.name = self.typed_name.clone(),
            Action::Show(dialog) => self.show(dialog),
            Action::Copied(is_copied) => (self.is_copied, self.is_naming) = (Some(is_copied), false),
            Action::Switch(id) => self.switch(id),
            Action::Remove(id) => {
                let journal = self.others().into_iter().find(|other| other.id == id)?;
                let deletion = self.shelf.remove(&journal);
                self.removed.push(journal);
                return Some(Effect::Store(deletion));
            }
            Action::PutBack => return Some(Effect::Store(self.shelf.put(&self.removed.pop()?))),
        }
        None
    }
}

fn congratulation(game: &Game, prediction: Option<usize>) -> Message {
    let moves = game.made.len();
    let compared = match prediction {
        Some(prediction) if prediction == moves => message!("Just as you predicted."),
        Some(prediction) => message!("You predicted {prediction}.", prediction),
        None => Message::Nothing,
    };
    let searched = game.challenge.backwards.then(|| Game::new(game.challenge).finish()).flatten();
    let searched = match searched.map(|fewest| fewest.len()) {
        Some(fewest) if fewest < moves => {
            message!("It can be done in {fewest}. Can you?", fewest)
        }
        Some(_) => message!("Pondhop tried every way, backwards too, and none is shorter."),
        None => Message::Nothing,
    };
    sentences(&[message!("You did it in {moves}!", moves = units::moves(moves)), compared, searched])
}

impl Reducer for Pupil {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let seat = self.seat.clone();
        let is_own_doing = !matches!(action, Action::Refresh | Action::Read(_) | Action::Trouble(_));
        let is_left = !self.journal.is_blank() && seat.as_ref().is_some_and(|seat| seat.is_left((self.clock.now)()));
        let mut effects = Vec::new();
        if is_left {
            self.ask();
        }
        if !is_own_doing {
            effects.extend(self.apply(action));
        } else if !is_left {
            self.is_copied = None;
            effects.extend(self.apply(action));
            effects.extend(self.store());
            if self.seat.is_some() || self.dialog.is_none() {
                self.sit();
            }
        }
        if self.seat != seat {
            effects.push(Effect::KeepSeat(self.seat.clone()));
        }
        effects
    }
}
