//! A frame with an origin of its own and no network, in which a worker runs a language's runtime.
//!
//! The page fetches the runtime's files and posts them in. Whatever comes back is a stranger's text.

use std::cell::Cell;
use std::pin::pin;

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use futures_channel::oneshot;
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document};
use js_sys::{JsString, Object};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlIFrameElement, MessageChannel, MessageEvent, MessagePort};

use crate::input::MAX_BYTES;

/// Patience is counted in these, and not by the clock, which runs on while a laptop sleeps.
const BEAT_MILLIS: u32 = 100;
/// How long a run that was stopped may go on, before its sandbox is given up.
const GRACE_MILLIS: u32 = 1_000;

/// Dropping it ends the worker.
pub struct Sandbox {
    frame: HtmlIFrameElement,
    port: MessagePort,
    replies: UnboundedReceiver<String>,
    _listener: EventListener,
}

impl Sandbox {
    /// `files` holds a buffer for each name, and gives them up.
    pub async fn start(files: &Object) -> Result<Self, JsValue> {
        let channel = MessageChannel::new()?;
        let (sender, replies) = unbounded();
        let listener = EventListener::new(&channel.port1(), "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().dyn_into::<JsString>().ok();
            let text = text.filter(|text| text.length() as usize <= MAX_BYTES).map(String::from);
            sender.unbounded_send(text.unwrap_or_default()).ok();
        });
        channel.port1().start();
        let frame: HtmlIFrameElement = document().create_element("iframe")?.unchecked_into();
        frame.set_attribute("sandbox", "allow-scripts")?;
        frame.set_hidden(true);
        frame.set_srcdoc(include_str!("../../static/code/frame.html"));
        let sandbox = Self { frame, port: channel.port1(), replies, _listener: listener };

        let (tell_loaded, loaded) = oneshot::channel();
        let _on_load = EventListener::once(&sandbox.frame, "load", move |_| _ = tell_loaded.send(()));
        body().append_child(&sandbox.frame)?;
        loaded.await.ok();
        let handed = Object::values(files);
        handed.push(&channel.port2());
        // A frame with no origin can be addressed in no other way.
        sandbox.frame.content_window().ok_or(JsValue::NULL)?.post_message_with_transfer(files, "*", &handed)?;
        Ok(sandbox)
    }

    pub fn send(&self, request: &str) {
        self.port.post_message(&request.into()).ok();
    }

    /// `None` if it stays silent for `millis`, or for a moment after `is_stopped` is set.
    pub async fn reply(&mut self, mut millis: u32, is_stopped: &Cell<bool>) -> Option<String> {
        while millis > 0 {
            if let Either::Left((reply, _)) = select(self.replies.next(), pin!(TimeoutFuture::new(BEAT_MILLIS))).await {
                return reply;
            }
            millis = if is_stopped.get() { millis.min(GRACE_MILLIS) } else { millis }.saturating_sub(BEAT_MILLIS);
        }
        None
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.port.close();
        self.frame.remove();
    }
}
