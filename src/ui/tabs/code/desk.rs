//! The editor, with its choices above and its buttons below.

use yew::prelude::*;

use super::editor::EditorView;
use crate::browser::locale::say;
use crate::judge::Language;
use crate::state::code::{CodeAction, CodeState};
use crate::ui::events::sending;
use crate::ui::widgets::{button, select, text};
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
    let stepping = draft.language.runtime().is_some().then(|| sending(send, CodeAction::StepThrough));
    let keys = match code.playback {
        Some(_) => message!("A line's number, or F8, runs to it. With Shift, backwards."),
        None => message!("Ctrl+Enter runs. Esc, then Tab, leaves the editor."),
    };
    html! {
        <section class="card desk" aria-label={say(&message!("Editor"))}>
            <div class="choice">
                if draft.problem_id().is_empty() {
                    <h2>{ text(&label) }</h2>
                } else {
                    { select(&message!("Problem"), false, &problems, problem, send.reform(CodeAction::ChooseProblem)) }
                }
                { language_choice(&message!("Language"), draft.language, send.reform(CodeAction::ChooseLanguage)) }
            </div>
            <EditorView
                {label}
                source={draft.source.clone()}
                language={draft.language}
                running={code.playback.as_ref().map(|playback| playback.step_view.line)}
                faulty={code.current_help().and_then(|help| Some(help.mend()?.line)).or(code.current_report().and_then(|report| report.line))}
                on_edit={send.reform(CodeAction::Edit)}
                on_line={send.reform(CodeAction::GoTo)}
            />
            <div class="row">
                { button(&message!("Run"), "primary once", Some(sending(send, CodeAction::Run))) }
                if stepping.is_some() { { button(&message!("Step through it"), "once", stepping) } }
                <span id="editor-keys" class="quiet">{ text(&keys) }</span>
            </div>
        </section>
    }
}
