//! Taking turns, in the order asked.

use std::cell::Cell;

use futures_channel::oneshot;

/// Its receiver closes when the latest turn is over.
pub struct Queue(Cell<Option<oneshot::Receiver<()>>>);

/// A place in a queue, which is given up when it is dropped.
pub struct Place {
    before: Option<oneshot::Receiver<()>>,
    _own: oneshot::Sender<()>,
}

impl Queue {
    pub const fn new() -> Self {
        Self(Cell::new(None))
    }

    pub fn join(&self) -> Place {
        let (own, next) = oneshot::channel();
        Place { before: self.0.replace(Some(next)), _own: own }
    }
}

impl Place {
    pub async fn wait(&mut self) {
        if let Some(before) = self.before.take() {
            before.await.ok();
        }
    }
}
