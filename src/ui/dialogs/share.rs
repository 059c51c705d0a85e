//! A link to the puzzle as it is being looked at: to copy, to scan, or to embed.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Props;
use crate::browser::{address, files};
use crate::picture::charts::qr_code;
use crate::ui::hooks::use_local;
use crate::ui::input::save_text;
use crate::ui::widgets::{button, dialog, figure, live, paragraph, switch, text_field};
use crate::workbench::link::{Link, View};

#[component]
pub fn ShareDialog(Props { desk, on_close }: &Props) -> Html {
    let hides_answers = use_local(|| desk.view().hides_answers);
    let is_copied = use_local(|| None);
    let links = use_memo(*hides_answers.get(), |&hides_answers| {
        let view = View { hides_answers, ..desk.view().clone() };
        let step = desk.notes.step.get().filter(|_| !hides_answers);
        let link = Link {
            view,
            step,
            name: desk.bench.name.clone(),
            ..Link::to(desk.bench.kind(), desk.puzzle().to_string())
        };
        let embedded =
            Link { view: View { is_embedded: true, hides_answers, ..View::default() }, step: None, ..link.clone() };
        let (link, embedded) = (address::absolute(&link.shared()?), address::absolute(&embedded.shared()?));
        let snippet = format!(
            r#"<iframe src="{}" title="Pondhop" width="100%" height="460" style="border:0"></iframe>"#,
            embedded.replace('&', "&amp;")
        );
        let (copied, is_copied) = (link.clone(), is_copied.clone());
        spawn_local(async move {
            let done = files::copy(&copied).await;
            is_copied.update(|is_copied| *is_copied = Some(done));
        });
        Some((qr_code(&link), link, snippet))
    });
    let content = match &*links {
        None => vec![
            paragraph("", "This puzzle is too long for a link. Send it as a file instead: it opens with “Open file”."),
            button("Save as a file", "primary", Some(save_text(desk))),
        ],
        Some((code, link, snippet)) => vec![
            live(match *is_copied.get() {
                Some(true) => "The link is copied.",
                Some(false) => "Copy the link below.",
                None => "Copying the link…",
            }),
            text_field("Link", link, None),
            switch(
                "Hide the answers, so that pupils predict first",
                (*hides_answers.get(), hides_answers.on(|hides, wanted| *hides = wanted)),
            ),
            code.as_ref().map_or_else(
                || paragraph("quiet", "This link is too long for a QR code."),
                |code| figure(code, "code-square", Some("QR code of the link")),
            ),
            text_field("Embed the board and the player in another page", snippet, None),
        ],
    };
    dialog("Share", on_close.clone(), content)
}
