//! Both ends of a worker.
//!
//! The page hands the worker its own compiled module (see `static/worker.js`), so the solvers are
//! downloaded once, and the two can never be of different builds.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::puzzles::progress;
use crate::workbench::task::{self, Reply};

const READY: &str = "ready";

#[wasm_bindgen]
extern "C" {
    /// The address of the JavaScript that loads this module.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static LOADER: JsValue;
}

pub enum News {
    Ready,
    Progress(f64),
    Reply(Box<Reply>),
    Failed,
}

/// The page's end. Dropping it ends the worker, which is the only way to stop a running job.
pub struct Worker {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Worker {
    pub fn start(on_news: impl Fn(News) + 'static) -> Result<Self, JsValue> {
        let worker = web_sys::Worker::new("worker.js")?;
        // An error event has no data, and so reads as a failure too.
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let data = event.data();
            on_news(match data.dyn_ref::<Uint8Array>() {
                Some(bytes) => Reply::decode(&bytes.to_vec()).map_or(News::Failed, |reply| News::Reply(reply.into())),
                None if data == READY => News::Ready,
                None => data.as_f64().map_or(News::Failed, News::Progress),
            });
        });
        let started = Self { worker, _listener: listener };
        started.worker.set_onmessage(Some(started._listener.as_ref().unchecked_ref()));
        started.worker.set_onerror(Some(started._listener.as_ref().unchecked_ref()));
        started.worker.post_message(&Array::of2(&LOADER.with(Clone::clone), &wasm_bindgen::module()))?;
        Ok(started)
    }

    pub fn send(&self, request: &[u8]) -> Result<(), JsValue> {
        self.worker.post_message(&Uint8Array::from(request))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// The worker's end.
pub fn serve() {
    progress::listen(|share| post(&share.into()));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let reply = task::serve(&Uint8Array::new(&event.data()).to_vec());
        post(&reply.map_or(JsValue::NULL, |bytes| Uint8Array::from(&bytes[..]).into()));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&READY.into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).ok();
}
