//! The editor, with its choices above and its buttons below.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::editor::EditorView;
use crate::browser::files;
use crate::browser::locale::say;
use crate::judge::Language;
use crate::state::code::{CodeAction, CodeState};
use crate::state::shared::kit_run::KitRun;
use crate::ui::events::sending;
use crate::ui::widgets::{button, file_button, select, text};
use crate::words::{Message, message, verbatim};

pub fn language_choice(label: &Message, chosen: Language, on_choose: Callback<usize>) -> Html {
    let index = Language::ALL.iter().position(|&language| language == chosen).unwrap_or(0);
    select(label, false, &Language::ALL.map(|language| verbatim(language.name())), index, on_choose)
}

pub fn desk(code: &CodeState, send: &Callback<CodeAction>) -> Html {
    let draft = code.draft();
    let problems: Vec<Message> = draft.problems.iter().map(|problem| problem.title.clone()).collect();
    let problem = draft.problems.iter().position(|problem| Some(problem) == draft.problem.as_ref()).unwrap_or(0);
    let label = message!("Your solution");
    let stepping = match code.current_kit_run() {
        Some(run) => Some(CodeAction::OpenKitRun(Ok(run.clone()))),
        None => draft.language.runtime().map(|_| CodeAction::StepThrough),
    };
    let stepping = stepping.map(|action| sending(send, action));
    let keys = match code.playback {
        Some(_) => message!("To run to a line, click its number or press F8 in it. Shift goes back."),
        None => message!("Ctrl+Enter runs. Esc, then Tab, leaves the editor."),
    };
    html! {
        <section class="card desk" aria-label={say(&message!("Editor"))}>
            <div class="choice">
                if problems.len() < 2 {
                    <h2>{ text(&label) }</h2>
                } else {
                    { select(&message!("Problem"), false, &problems, problem, send.reform(CodeAction::ChooseProblem)) }
                }
                { language_choice(&message!("Language"), draft.language, send.reform(CodeAction::ChooseLanguage)) }
            </div>
            // Our solution gets an editor of its own, so that it stays out of the person's Undo.
            <EditorView
                key={format!("{} {}", code.editor_number, code.shows_ours)}
                is_read_only={code.shows_ours}
                {label}
                source={draft.source.clone()}
                language={draft.language}
                running={code.playback.as_ref().map(|playback| playback.step_view.line)}
                faulty={code.faulty_lines()}
                on_edit={send.reform(CodeAction::Edit)}
                on_line={send.reform(CodeAction::GoTo)}
            />
            <div class="row">
                { button(&message!("Run"), "primary once", Some(sending(send, CodeAction::Run))) }
                if stepping.is_some() { { button(&message!("Step through it"), "once rearranges", stepping) } }
                if draft.language.runtime().is_none() && code.playback.is_none() { { kit_run_chooser(send) } }
                if draft.our_solution().is_some() && !code.shows_ours {
                    { button(&message!("Step through ours"), "plain once rearranges", Some(sending(send, CodeAction::StepThroughOurs))) }
                }
                <span id="editor-keys" class="quiet">{ text(&keys) }</span>
            </div>
        </section>
    }
}

fn kit_run_chooser(send: &Callback<CodeAction>) -> Html {
    let send = send.clone();
    let open = move |file| {
        let send = send.clone();
        spawn_local(async move {
            let text = files::read_within_limit(file).await.map_err(|fault| fault.to_message());
            send.emit(CodeAction::OpenKitRun(text.and_then(|text| KitRun::from_file(&text))));
        });
    };
    file_button(&message!("Open a recording"), Callback::from(open))
}
