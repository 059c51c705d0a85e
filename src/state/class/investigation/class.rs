//! The reducer of the teacher's page: the link that sets the lesson, and the hand-ins.

pub use super::gathering::Source;
use super::gathering::{Gathered, has_hand_ins};
use super::results::names;
use super::stored::{Reading, Shelf, Stored};
use crate::draw::AnimatedMove;
use crate::investigation::{Challenge, Game, Journal, Setup};
use crate::state::shared::player::{Command, Opening, Player, USUAL_SPEED};
use crate::state::shared::reducer::Reducer;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::transaction::Transaction;
use crate::words::Message;

pub struct Class {
    pub setup: Setup,
    /// By name.
    pub hand_ins: Vec<Journal>,
    pub is_read: bool,
    /// What is in the box for pasting.
    pub pasted: String,
    pub gathered: Gathered,
    /// Whether the page was opened by a hand-in's link.
    pub is_scanned: bool,
    /// Those that have been removed since the page opened, the latest last.
    pub removed: Vec<Vec<Journal>>,
    /// Whether it is asking before it removes all.
    pub is_asking: bool,
    pub replay: Option<Replay>,
    pub shows_code: bool,
    pub trouble: Option<Message>,
    /// The address's own parameters.
    query: String,
    shelf: Shelf,
}

pub struct Replay {
    pub name: Message,
    pub whole: Game,
    pub player: Player,
    pub animation: Option<AnimatedMove>,
}

/// A hand-in's id and name. Its place in the table changes when another tab adds one.
#[derive(Clone, PartialEq)]
pub struct Who(String, String);

impl Who {
    pub fn of(journal: &Journal) -> Self {
        Self(journal.id.clone(), journal.name.clone())
    }
}

#[derive(Clone)]
pub enum Action {
    Refresh,
    Read(Stored),
    Trouble(Option<Message>),
    Toggle(Challenge),
    Hints(bool),
    ShowCode(bool),
    Type(String),
    GatherPasted,
    /// Each text, or why it could not be read.
    Gather(Vec<(Source, Result<String, Message>)>),
    /// One, or all.
    Remove(Option<Who>),
    Ask(bool),
    PutBack,
    Replay(Option<(Who, Challenge)>),
    Player(Command),
}

pub enum Effect {
    Read(Reading),
    Store(Vec<Transaction>),
    /// In the address, and for the next visit.
    KeepLesson(Setup),
    /// Send a tick after so many milliseconds, in place of any that is due.
    Wait(u32),
}

impl Class {
    /// From the address's parameters, and those that set the lesson.
    pub fn new(query: &str, lesson: &str, clock: Clock) -> Self {
        let (setup, trouble) = Setup::parse(lesson);
        Self {
            setup,
            hand_ins: Vec::new(),
            is_read: false,
            pasted: String::new(),
            gathered: Gathered::default(),
            is_scanned: query.contains("from=") || query.contains("work="),
            removed: Vec::new(),
            is_asking: false,
            replay: None,
            shows_code: false,
            trouble,
            query: query.to_owned(),
            shelf: Shelf::of_hand_ins(clock),
        }
    }

    fn gather(&mut self, texts: Vec<(Source, Result<String, Message>)>) -> Effect {
        self.gathered = Gathered::of(texts, &mut self.hand_ins);
        Effect::Store(self.gathered.taken.iter().map(|journal| self.shelf.put(journal)).collect())
    }

    fn read(&mut self, stored: Stored) -> Vec<Effect> {
        if self.shelf.has_outdated(&stored) {
            return vec![Effect::Read(self.shelf.reading())];
        }
        self.trouble = self.shelf.read(stored).or(self.trouble.take());
        self.hand_ins = self.shelf.journals();
        if std::mem::replace(&mut self.is_read, true) || !self.is_scanned {
            return Vec::new();
        }
        let link = format!("#/class?{}", self.query);
        vec![self.gather(vec![(Source::Address, Ok(link))]), Effect::KeepLesson(self.setup.clone())]
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Refresh => return Some(Effect::Read(self.shelf.reading())),
            Action::Read(_) => {}
            Action::Trouble(trouble) => self.trouble = trouble,
            Action::Toggle(challenge) => {
                match self.setup.challenges.iter().position(|&own| own == challenge) {
                    Some(index) => _ = self.setup.challenges.remove(index),
                    None => self.setup.add(challenge),
                }
                return Some(Effect::KeepLesson(self.setup.clone()));
            }
            Action::Hints(are_on) => {
                self.setup.hides_hints = !are_on;
                return Some(Effect::KeepLesson(self.setup.clone()));
            }
            Action::ShowCode(shows) => self.shows_code = shows,
            Action::Type(text) => self.pasted = text,
            Action::GatherPasted if self.pasted.trim().is_empty() => {}
            Action::GatherPasted => {
                let text = self.pasted.clone();
                // If the links stayed, the next paste could land inside one.
                if has_hand_ins(&text) {
                    self.pasted.clear();
                }
                return Some(self.gather(vec![(Source::Pasted, Ok(text))]));
            }
            Action::Gather(texts) => return Some(self.gather(texts)),
            Action::Remove(who) => {
                let is_meant = |journal: &mut Journal| who.as_ref().is_none_or(|who| *who == Who::of(journal));
                let removed: Vec<Journal> = self.hand_ins.extract_if(.., is_meant).collect();
                let keys = removed.iter().flat_map(|journal| self.shelf.remove(journal).deleted).collect();
                self.removed.extend(Some(removed).filter(|removed| !removed.is_empty()));
                self.is_asking = false;
                return Some(Effect::Store(vec![Transaction::delete(keys)]));
            }
            Action::Ask(is_asking) => self.is_asking = is_asking,
            Action::PutBack => {
                let changes = self.removed.pop()?.iter().map(|journal| self.shelf.put(journal)).collect();
                self.hand_ins = self.shelf.journals();
                return Some(Effect::Store(changes));
            }
            Action::Replay(None) => self.replay = None,
            Action::Replay(Some((who, challenge))) => {
                let index = self.hand_ins.iter().position(|journal| who == Who::of(journal))?;
                let attempt = self.hand_ins[index].attempt(challenge)?;
                let (name, whole) = (names(&self.hand_ins).remove(index), attempt.win().or(attempt.unfinished())?);
                let player = Player::new(whole.made.len(), Opening::AtStart, USUAL_SPEED);
                self.replay = Some(Replay { name, whole, player, animation: None });
            }
            Action::Player(command) => return self.replay.as_mut()?.obey(command),
        }
        None
    }
}

impl Replay {
    pub fn shown(&self) -> Game {
        let mut game = self.whole.clone();
        (self.player.step..self.player.last).for_each(|_| game.take_back());
        game
    }

    fn obey(&mut self, command: Command) -> Option<Effect> {
        let before = self.player.step;
        self.player.obey(command);
        let step = self.player.step;
        if step != before {
            self.animation =
                (step == before + 1).then(|| AnimatedMove { moved: self.whole.made[before].1, is_odd: step % 2 == 1 });
        }
        self.player.is_playing.then(|| Effect::Wait(self.player.tick_millis()))
    }
}

impl Reducer for Class {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let effects = match action {
            Action::Read(stored) => self.read(stored),
            action => Vec::from_iter(self.apply(action)),
        };
        self.hand_ins.sort_by_cached_key(|journal| (in_order(&journal.name), journal.id.clone()));
        effects
    }
}

/// So that "Table 2" comes before "table 10".
fn in_order(name: &str) -> (String, usize, String) {
    let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
    (stem.to_lowercase(), name.len() - stem.len(), name.to_owned())
}
