//! One task at a time, always the latest: at once if it is quick, and otherwise in a worker.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;

use super::worker::{News, Worker};
use crate::puzzles::Puzzle;
use crate::workbench::task::{Reply, Task};

/// An outdated task gets this long to end by itself, since a new worker starts cold.
const GRACE_MILLIS: u32 = 150;
const START_MILLIS: u32 = 6_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Status {
    #[default]
    Settled,
    /// With the share of the work that is done, in hundredths.
    Running(u32),
    Cancelled,
    Failed,
}

#[derive(Clone, Default)]
pub struct Report {
    pub status: Status,
    /// The latest reply, which is out of date unless the status is settled.
    pub reply: Option<Rc<Reply>>,
    pub trouble: Option<&'static str>,
}

#[derive(Clone)]
pub struct Job(Rc<RefCell<State>>);

struct State {
    this: Weak<RefCell<State>>,
    on_change: Rc<dyn Fn()>,
    report: Report,
    wanted: Option<(Rc<dyn Puzzle>, Task)>,
    /// Rises with each task wanted, so that a reply to an earlier one can be told and dropped.
    number: u32,
    worker: Option<Worker>,
    is_ready: bool,
    /// The number of the task that the worker has.
    sent: Option<u32>,
    timer: Option<Timeout>,
    has_crashed: bool,
    started: u64,
}

impl Job {
    /// `on_change` is called whenever the report changes by itself.
    pub fn new(on_change: Rc<dyn Fn()>) -> Self {
        Self(Rc::new_cyclic(|this| {
            let (this, report) = (this.clone(), Report::default());
            RefCell::new(State {
                this,
                on_change,
                report,
                wanted: None,
                number: 0,
                worker: None,
                is_ready: false,
                sent: None,
                timer: None,
                has_crashed: false,
                started: 0,
            })
        }))
    }

    /// Makes `task` the one that is wanted, unless it already is.
    pub fn want(&self, puzzle: &Rc<dyn Puzzle>, task: Option<Task>) -> Report {
        let mut state = self.0.borrow_mut();
        let wanted = task.map(|task| (puzzle.clone(), task));
        if state.wanted != wanted {
            state.wanted = wanted;
            state.restart();
        }
        state.report.clone()
    }

    pub fn cancel(&self) {
        State::change(&self.0, &|state| {
            state.end_worker();
            state.report.status = Status::Cancelled;
        });
    }

    pub fn retry(&self) {
        State::change(&self.0, &State::restart);
    }
}

impl State {
    /// The listener is told only once the borrow has ended, since it may ask for a report at once.
    fn change(this: &RefCell<Self>, change: &dyn Fn(&mut Self)) {
        change(&mut this.borrow_mut());
        let on_change = this.borrow().on_change.clone();
        on_change();
    }

    fn restart(&mut self) {
        (self.number, self.has_crashed, self.report.trouble) = (self.number + 1, false, None);
        (self.report.status, self.started) = (Status::Running(0), super::now());
        match &self.wanted {
            None => self.report = Report::default(),
            Some((puzzle, task)) if task.is_quick(&**puzzle) => self.run_here(),
            Some(_) => {}
        }
        self.advance();
    }

    fn run_here(&mut self) {
        self.report.reply = self.wanted.as_ref().map(|(puzzle, task)| Rc::new(task.run(&**puzzle)));
        self.report.status = Status::Settled;
    }

    /// Does whatever comes next on the way to having the worker on the wanted task.
    fn advance(&mut self) {
        match (&self.worker, &self.wanted) {
            _ if self.sent.is_some_and(|sent| sent != self.number) && self.timer.is_none() => {
                self.after(GRACE_MILLIS, |state| {
                    state.end_worker();
                    state.advance();
                })
            }
            _ if self.sent.is_some() || !matches!(self.report.status, Status::Running(_)) => {}
            (None, _) => self.start_worker(),
            (Some(worker), Some((puzzle, task))) if self.is_ready => match worker.send(&task.request(&**puzzle)) {
                Ok(()) => self.sent = Some(self.number),
                Err(_) => self.recover(),
            },
            _ => {}
        }
    }

    fn start_worker(&mut self) {
        let this = self.this.clone();
        let started = Worker::start(move |news| {
            let Some(this) = this.upgrade() else { return };
            let is_news = this.borrow_mut().hear(news);
            if is_news {
                Self::change(&this, &|_| ());
            }
        });
        self.worker = started.ok();
        self.after(if self.worker.is_some() { START_MILLIS } else { 0 }, Self::recover);
    }

    /// Whether the report has changed.
    fn hear(&mut self, news: News) -> bool {
        let before = (self.report.status, self.report.trouble);
        // Progress of a short task is never seen, and repainting for it would only delay the reply.
        let is_slow = super::now() > self.started + 700;
        match news {
            News::Progress(share) if self.sent == Some(self.number) && is_slow => {
                self.report.status = Status::Running((share * 100.0) as u32)
            }
            News::Progress(_) => {}
            News::Ready => (self.is_ready, self.timer) = (true, None),
            News::Reply(reply) => {
                self.timer = None;
                if self.sent.take() == Some(self.number) {
                    (self.report.status, self.report.reply) = (Status::Settled, Some(reply.into()));
                }
            }
            News::Failed => self.recover(),
        }
        self.advance();
        before != (self.report.status, self.report.trouble)
    }

    /// A worker that never started is done without. One that crashed is replaced, once: what
    /// crashed it twice would crash the page.
    fn recover(&mut self) {
        let had_started = self.is_ready;
        self.end_worker();
        if !matches!(self.report.status, Status::Running(_)) {
            return;
        }
        if !had_started {
            self.report.trouble =
                Some("The background worker could not start, so this was worked out in the page itself.");
            self.run_here();
        } else if std::mem::replace(&mut self.has_crashed, true) {
            (self.report.status, self.report.trouble) =
                (Status::Failed, Some("The background worker failed twice. Your puzzle is unchanged."));
        } else {
            self.report.trouble = Some("The background worker failed, and was started again.");
            self.advance();
        }
    }

    fn end_worker(&mut self) {
        (self.worker, self.is_ready, self.sent, self.timer) = (None, false, None, None);
    }

    fn after(&mut self, millis: u32, act: fn(&mut Self)) {
        let this = self.this.clone();
        self.timer = Some(Timeout::new(millis, move || {
            if let Some(this) = this.upgrade() {
                Self::change(&this, &act);
            }
        }));
    }
}
