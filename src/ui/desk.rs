//! What every part of a puzzle's page is given.

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::hooks::JobHandle;
use crate::puzzles::Puzzle;

use crate::puzzles::findings::Outcome;
use crate::workbench::bench::{Action, Bench};
use crate::workbench::link::View;
use crate::workbench::task::Reply;

/// Things that one part notes for another, and that nothing is redrawn for.
#[derive(Default)]
pub struct Notes {
    /// The step that the link asked for, until a player takes it.
    pub linked_step: Cell<Option<usize>>,
    /// The step that the player is at, for sharing.
    pub step: Cell<Option<usize>>,
    /// The first cell in view, which outlasts a change of tab.
    pub first_cell: Cell<usize>,
    pub gestures: Cell<u32>,
}

pub struct Parts {
    pub bench: Bench,
    pub solving: JobHandle,
    pub send: Callback<Action>,
    pub notes: Rc<Notes>,
    pub is_projected: bool,
}

#[derive(Clone)]
pub struct Desk(pub Rc<Parts>);

#[derive(Properties, PartialEq)]
pub struct DeskProps {
    pub desk: Desk,
}

impl Deref for Desk {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl PartialEq for Desk {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Desk {
    pub fn puzzle(&self) -> &Rc<dyn Puzzle> {
        self.bench.puzzle()
    }

    pub fn view(&self) -> &View {
        &self.bench.view
    }

    /// The answer, if it is up to date and may be shown.
    pub fn outcome(&self) -> Option<&Outcome> {
        match self.solving.fresh() {
            Some(Reply::Outcome(outcome)) if !self.view().hides_answers => Some(outcome),
            _ => None,
        }
    }

    /// The puzzle's name if it has one, and else its kind's.
    pub fn title(&self) -> &str {
        if self.bench.name.is_empty() { self.bench.kind().title } else { &self.bench.name }
    }

    pub fn on(&self, action: Action) -> Callback<()> {
        self.send.reform(move |()| action.clone())
    }

    pub fn on_view<E: 'static>(&self, change: impl Fn(&mut View, E) + 'static) -> Callback<E> {
        let view = self.view().clone();
        self.send.reform(move |event| {
            let mut view = view.clone();
            change(&mut view, event);
            Action::Show(view)
        })
    }

    /// Whether the tab's switch `letter` is on, and a callback that sets it.
    pub fn option(&self, letter: char) -> (bool, Callback<bool>) {
        let set = move |view: &mut View, is_on: bool| {
            view.options.retain(|other| other != letter);
            view.options.extend(is_on.then_some(letter));
        };
        (self.view().options.contains(letter), self.on_view(set))
    }

    pub fn new_gesture(&self) -> u32 {
        self.notes.gestures.replace(self.notes.gestures.get() + 1)
    }
}
