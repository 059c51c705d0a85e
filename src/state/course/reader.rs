//! The reducer of a chapter's page.

use super::slot::{self, Slot};
use crate::course::{Chapter, Goal, Interactive};
use crate::state::puzzle::page::{self, Screen};
use crate::state::shared::kept_code::Code;
use crate::state::shared::player::Command;
use crate::state::shared::reducer::Reducer;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::hidden::HiddenPuzzles;
use crate::state::shared::storage::records::{Entry, ExerciseRecord, drafts_of};
use crate::state::shared::storage::transaction::Transaction;
use crate::words::{Message, excerpt, message};

/// A larger puzzle that was built for an exercise is not stored.
const LARGEST_KEPT: usize = 2_000;

pub struct Reader {
    pub name: String,
    /// `None` until it has come.
    pub chapter: Option<Result<Chapter, Message>>,
    /// The state of each board or exercise of the chapter, or the mistake in its block.
    pub slots: Vec<Result<Slot, Message>>,
    /// What has been done of the exercises of every chapter.
    exercise_records: Vec<ExerciseRecord>,
    /// Whether they have changed since storage was last asked for them, which outdates its reply.
    has_changed: bool,
    /// The scene that a lecture is on, or that the reader has scrolled to.
    pub scene: usize,
    pub trouble: Option<Message>,
    screen: Screen,
    clock: Clock,
    hidden: HiddenPuzzles,
}

/// A slot is named by its index.
#[derive(Clone)]
pub enum Action {
    Fetch,
    /// The file is `None` if there is no such chapter.
    Fetched {
        file: Result<Option<String>, Message>,
        exercise_records: Vec<ExerciseRecord>,
        seed: u32,
    },
    /// Another tab may have done some exercises meanwhile.
    Refresh,
    Read(Vec<ExerciseRecord>),
    Page(usize, page::Action),
    Choose(usize, usize),
    Check(usize),
    /// Resets a slot: a board goes back to how it was given, and an exercise gets a fresh puzzle from the seed.
    Renew(usize, u32),
    /// Brings back the code that renewing has replaced.
    Restore(usize),
    ScrollTo(usize),
    /// Moves the lecture on, or back, by so many scenes.
    Turn(isize),
    Trouble(Message),
}

pub enum Effect {
    Fetch(String),
    Read,
    Title(String),
    ReplaceAddress(String),
    Page(usize, page::Effect),
    /// The slot's page is gone, and so must its workers and timers be.
    Retire(usize),
    Store(Transaction),
}

impl Reader {
    pub fn new(name: String, scene: usize, screen: Screen, hidden: HiddenPuzzles, clock: Clock) -> Self {
        Self {
            name,
            chapter: None,
            slots: Vec::new(),
            exercise_records: Vec::new(),
            has_changed: false,
            scene,
            trouble: None,
            screen,
            hidden,
            clock,
        }
    }

    pub fn slot(&self, index: usize) -> Option<&Slot> {
        self.slots.get(index)?.as_ref().ok()
    }

    fn slot_mut(&mut self, index: usize) -> Option<&mut Slot> {
        self.slots.get_mut(index)?.as_mut().ok()
    }

    fn exercise_record(&self, task: &str) -> ExerciseRecord {
        let id = format!("{}/{task}", self.name);
        self.exercise_records
            .iter()
            .find(|known| known.id == id)
            .cloned()
            .unwrap_or(ExerciseRecord { id, ..ExerciseRecord::default() })
    }

    pub fn is_done(&self, task: &str) -> bool {
        self.exercise_record(task).done
    }

    /// Code stays in storage until other code is written in its place.
    pub fn can_restore(&self, index: usize) -> bool {
        let Some(Slot { page: Some(page), exercise: Some(exercise), .. }) = self.slot(index) else { return false };
        self.exercise_record(&exercise.task.id)
            .code
            .is_some_and(|kept| !Code::is_same_program(page.document.work().code.as_ref(), Some(&kept)))
    }

    fn go_to(&mut self, scene: usize) -> Effect {
        self.scene = scene.min(self.chapter.iter().flatten().map(|chapter| chapter.scenes.len() - 1).sum());
        let query = if self.scene == 0 { String::new() } else { format!("?scene={}", self.scene) };
        Effect::ReplaceAddress(format!("#/learn/{}{query}", self.name))
    }

    /// How many exercises of a chapter are done.
    pub fn done_in(&self, chapter: &str) -> usize {
        self.exercise_records.iter().filter(|known| known.done && known.id.split('/').next() == Some(chapter)).count()
    }

    fn open(&mut self, chapter: Chapter, seed: u32, effects: &mut Vec<Effect>) {
        effects.extend(chapter.title().map(Effect::Title));
        self.scene = self.scene.min(chapter.scenes.len() - 1);
        // In another language only the prose differs, so each board stays as the reader has left it.
        if self.chapter.iter().flatten().any(|shown| shown.has_blocks_of(&chapter)) {
            self.chapter = Some(Ok(chapter));
            return (0..self.slots.len()).for_each(|index| self.find_figures(index));
        }
        effects.extend((0..self.slots.len()).map(Effect::Retire));
        self.slots = chapter.interactives.iter().map(|_| Ok(Slot::default())).collect();
        self.chapter = Some(Ok(chapter));
        for index in 0..self.slots.len() {
            self.fill(index, seed.wrapping_add(1_000 * index as u32), true, effects);
        }
    }

    fn fill(&mut self, index: usize, seed: u32, keeps_work: bool, effects: &mut Vec<Effect>) {
        let Some((line, interactive)) =
            self.chapter.iter().flatten().next().and_then(|chapter| chapter.interactives.get(index))
        else {
            return;
        };
        let made = match interactive {
            Interactive::Exercise(Ok(task)) if keeps_work => self.exercise_record(&task.id),
            _ => ExerciseRecord::default(),
        };
        let generation = self.slot(index).map_or(0, |slot| slot.generation + 1);
        let slot = Slot::new(interactive, seed, made, &self.hidden).map(|slot| Slot { generation, ..slot });
        self.slots[index] = slot.map_err(|cause| Chapter::mistake(*line, &cause));
        self.tell_page(index, page::Action::Show(self.screen), effects);
    }

    fn tell_page(&mut self, index: usize, action: page::Action, effects: &mut Vec<Effect>) {
        let Some(Ok(slot)) = self.slots.get_mut(index) else { return };
        let Some(page) = &mut slot.page else { return };
        let is_revealed = matches!(action, page::Action::ShowAnswer);
        if is_revealed {
            self.hidden.set(page.document.fingerprint(), false);
        }
        let (revision, is_first) = (page.document.revision, matches!(action, page::Action::Show(_)));
        effects.extend(page.update(action).into_iter().map(|effect| Effect::Page(index, effect)));
        let is_new = is_first || is_revealed || page.document.revision != revision;
        if let Some(exercise) = slot.exercise.as_mut().filter(|_| is_new) {
            exercise.mark = None;
        }
        slot.hear_ruling();
        if is_new {
            self.find_figures(index);
        }
    }

    fn find_figures(&mut self, index: usize) {
        let (Some(Ok(chapter)), Some(Ok(slot))) = (&self.chapter, self.slots.get_mut(index)) else { return };
        let Some(page) = &slot.page else { return };
        let unknown = |name: &str| message!("(no figure “{name}”)", name = excerpt(name));
        let figure = |name: &str| (name.to_owned(), slot::figure(name, page).unwrap_or_else(|| unknown(name)));
        slot.figures = chapter.figures_of(index).map(figure).collect();
    }

    /// Keeps whatever is new of the exercise in a slot.
    fn keep(&mut self, index: usize) -> Vec<Effect> {
        let Some(new) = self.take_news(index) else { return Vec::new() };
        let draft = new.code.is_some().then(|| self.draft(index, &new)).flatten();
        [Transaction::put_exercise(new)].into_iter().chain(draft).map(Effect::Store).collect()
    }

    /// An exercise holds only its latest code. What another tab or a fresh start replaces is still among the recent work.
    fn draft(&mut self, index: usize, new: &ExerciseRecord) -> Option<Transaction> {
        let clock = self.clock;
        let name = self.chapter.iter().flatten().find_map(Chapter::title).unwrap_or_default();
        let Slot { page: Some(page), draft, .. } = self.slot_mut(index)? else { return None };
        let entry = Entry { name, code: new.code.clone(), time: (clock.now)(), ..page.document.entry() };
        draft.take_if(|(line, _)| *line != page.document.work().line);
        let (_, key) =
            draft.get_or_insert_with(|| (page.document.work().line, (clock.new_key)(&drafts_of(&entry.puzzle))));
        Some(Transaction::put(key.clone(), entry, None))
    }

    fn take_news(&mut self, index: usize) -> Option<ExerciseRecord> {
        let slot = self.slot(index)?;
        let exercise = slot.exercise.as_ref()?;
        let before = self.exercise_record(&exercise.task.id);
        let work = slot.page.as_ref().map(|page| page.document.work());
        let code = work.filter(|work| work.owns_code).and_then(|work| work.code.clone());
        let page =
            slot.page.as_ref().filter(|page| page.document.work().is_own && page.puzzle().size() <= LARGEST_KEPT);
        let built =
            page.filter(|_| matches!(exercise.task.goal, Goal::Break(_))).map(|page| page.document.text().to_owned());
        // Only what is new is stored, so that what another tab has done stays.
        let new = ExerciseRecord {
            id: before.id.clone(),
            text: built.filter(|built| Some(built) != before.text.as_ref()),
            done: matches!(exercise.mark, Some((true, _))),
            code: code.filter(|code| Some(code) != before.code.as_ref()),
        };
        let now = new.clone().over(before.clone());
        if now == before {
            return None;
        }
        self.has_changed = true;
        self.exercise_records.retain(|known| known.id != now.id);
        self.exercise_records.push(now);
        Some(new)
    }

    /// Shows the code and the puzzles that another tab has made.
    fn take_up(&mut self, exercise_records: Vec<ExerciseRecord>, effects: &mut Vec<Effect>) {
        let made = |reader: &Self, index| {
            let ExerciseRecord { text, code, .. } =
                reader.exercise_record(&reader.slot(index)?.exercise.as_ref()?.task.id);
            Some((text, code))
        };
        let before: Vec<_> = (0..self.slots.len()).map(|index| made(self, index)).collect();
        self.exercise_records = exercise_records;
        for (index, before) in before.into_iter().enumerate() {
            if made(self, index).is_some_and(|now| now != (None, None) && Some(now) != before) {
                self.restore(index, effects);
            }
        }
    }

    fn restore(&mut self, index: usize, effects: &mut Vec<Effect>) {
        effects.push(Effect::Retire(index));
        self.fill(index, 0, true, effects);
    }
}

impl Reducer for Reader {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = Vec::new();
        match action {
            Action::Fetch => {
                self.trouble = None;
                effects.push(Effect::Fetch(self.name.clone()));
            }
            Action::Fetched { file, exercise_records, seed } => {
                if !matches!(self.chapter, Some(Ok(_))) {
                    self.exercise_records = exercise_records;
                }
                match file.and_then(|file| file.ok_or(message!("The course has no such chapter."))) {
                    Ok(file) => self.open(Chapter::read(&file), seed, &mut effects),
                    Err(cause) if matches!(self.chapter, Some(Ok(_))) => self.trouble = Some(cause),
                    Err(cause) => self.chapter = Some(Err(cause)),
                }
            }
            // Once a change could not be stored, this page is ahead of storage.
            Action::Refresh if self.trouble.is_some() => {}
            Action::Refresh => {
                self.has_changed = false;
                effects.push(Effect::Read);
            }
            Action::Read(_) if self.has_changed => {}
            Action::Read(exercise_records) => self.take_up(exercise_records, &mut effects),
            Action::Page(index, action) => {
                self.tell_page(index, action, &mut effects);
                effects.extend(self.keep(index));
            }
            Action::Choose(index, choice) => {
                self.slot_mut(index).into_iter().for_each(|slot| slot.choose(choice));
                effects.extend(self.keep(index));
            }
            Action::Check(index) => {
                self.tell_page(index, page::Action::Player(Command::Seek(usize::MAX)), &mut effects);
                self.slot_mut(index).into_iter().for_each(Slot::check);
                effects.extend(self.keep(index));
            }
            Action::Renew(index, seed) => {
                effects.push(Effect::Retire(index));
                self.fill(index, seed, false, &mut effects);
            }
            Action::Restore(index) => self.restore(index, &mut effects),
            Action::ScrollTo(scene) => effects.push(self.go_to(scene)),
            Action::Turn(scenes) => effects.push(self.go_to(self.scene.saturating_add_signed(scenes))),
            Action::Trouble(trouble) => self.trouble = Some(trouble),
        }
        effects
    }
}
