//! The ruling, and the wait for it.

use yew::prelude::*;

use super::help::help;
use super::progress::{megabytes, progress, waiting};
use super::test_list::test_list;
use crate::browser::locale::say;
use crate::state::code::{CodeAction, CodeState, Draft, Job, Notice, Report, Tone};
use crate::state::puzzle::keys::Key;
use crate::ui::events::{key_of, picking, sending};
use crate::ui::widgets::{alert, all, button, figure, live, paragraph, row, text, text_with_code, trouble};
use crate::words::{Message, message, verbatim};

/// What the page around the editor adds.
#[derive(Default)]
pub struct Host {
    /// Whether the report's failing input is the one on the board.
    pub shows_failing: bool,
    /// Above all else.
    pub notice: Html,
    /// Until there is a ruling.
    pub remark: Html,
    /// After the ruling's own.
    pub buttons: Vec<Html>,
    /// A way to the lesson on the right method that the help names.
    pub to_the_method: Html,
    /// Ways to other pages, which are shown whatever the ruling.
    pub onward: Vec<Html>,
    /// For code that seems to solve a problem which the page does not have. It takes the place of the complaint
    /// that there is no entry.
    pub unknown: Option<Html>,
}

pub fn findings(code: &CodeState, host: Host, send: &Callback<CodeAction>) -> Html {
    let notice = match &code.notice {
        Some(Notice::Trouble(cause)) => trouble(Some(cause)),
        Some(Notice::Stopped) => live(&message!("Stopped.")),
        Some(Notice::KitOfALink) => {
            let save = button(&message!("Save it anyway"), "once", Some(sending(send, CodeAction::SaveKitAnyway)));
            alert(&NO_SANDBOX, save, None)
        }
        Some(Notice::KitSaved(name)) => kit_instructions(name),
        None => Html::default(),
    };
    let content = match (&code.task, &code.report) {
        (Some(task), _) if !matches!(task.job, Job::Hinting | Job::Testing) => waiting(code, send),
        (_, Some((about, report))) => ruling(code, about, report, &host, send),
        _ if matches!(code.notice, Some(Notice::KitOfALink | Notice::KitSaved(_))) => Html::default(),
        _ => invitation(code, &host),
    };
    // The tests are this page's, and would contradict a ruling by another page's problem.
    let is_of_this_page = |report: &Report| report.elsewhere.is_none() || report.failing.is_some();
    let has_run = code.report.as_ref().is_some_and(|(_, report)| report.id != "unreadable" && is_of_this_page(report));
    let shows_tests = has_run || code.tests.is_worth_showing() && code.report.is_none() && !code.is_stepping();
    let onkeydown = code.before_the_change().map(|_| picking(send, take_back_on_key));
    html! {
        <section class="card findings-of-code scrolls" tabindex="0" aria-label={say(&message!("Ruling"))} {onkeydown}>
            <div>{ host.notice }{ notice }</div>
            <p class="unseen" role="status">{ code.current_report().map(|report| text_with_code(&report.headline)) }</p>
            // Without a key it would turn into a part of the inspector, and keep the focus from the help there.
            <div key="content">{ content }</div>
            if shows_tests { { test_list(code, send) } }
        </section>
    }
}

/// The focus is here once a change has been applied, so that is what Undo is meant for.
fn take_back_on_key(event: KeyboardEvent) -> Option<CodeAction> {
    key_of(&event).filter(Key::is_undo)?;
    event.prevent_default();
    Some(CodeAction::TakeChangeBack)
}

fn invitation(code: &CodeState, host: &Host) -> Html {
    let draft = code.draft();
    let name = verbatim(draft.language.name());
    let needs = match (code.preparing, megabytes(draft.language)) {
        (Some((language, Some(phase))), _) if language == draft.language => progress(language, phase),
        _ if draft.language.runtime().is_none() => paragraph("quiet", &WHY_A_KIT),
        (_, Some(size)) => {
            paragraph("quiet", &message!("It runs in this page, on a runtime of {size} that is fetched once.", size))
        }
        (_, None) => {
            paragraph("flaw", &message!("This copy of Pondhop was built without {language}.", language = name))
        }
    };
    let heading =
        if draft.is_blank() { message!("Paste your solution, and press Run.") } else { message!("Press Run.") };
    let offer = message!("Pondhop looks for a shortest input that it gets wrong, and puts that on the board.");
    // A person's own problem has these beside its statement.
    let constraints = draft.problem.as_ref().and_then(|problem| Some(problem.built_in()?.constraints()));
    all(vec![
        html! { <h2>{ text(&heading) }</h2> },
        host.remark.clone(),
        host.unknown.clone().unwrap_or_else(|| paragraph("", &offer)),
        constraints
            .map(|constraints| paragraph("", &message!("Constraints: {constraints}", constraints)))
            .unwrap_or_default(),
        needs,
    ])
}

const WHY_A_KIT: Message = message!(
    "No browser has a real Java compiler, and an imitation would not give Java's rulings. \
     So Run saves one file, with your solution and the cases in it, to run on your own JDK."
);

const NO_SANDBOX: Message = message!(
    "This code came from a link. Java runs on your own computer, outside the page's sandbox, where it can read and \
     change your files. Read all of it first."
);

fn kit_instructions(name: &str) -> Html {
    html! {
        <div class="ruling" role="status">
            <h2>{ text(&message!("{name} is saved.", name = verbatim(name))) }</h2>
            { paragraph("", &message!("In its folder, with JDK 17 or later, run:")) }
            <pre translate="no">{ format!("java {name}") }</pre>
            { paragraph("", &message!("It prints your tests and the ruling, and a link that steps through any failing case here.")) }
            { paragraph("quiet", &WHY_A_KIT) }
        </div>
    }
}

fn ruling(code: &CodeState, about: &Draft, report: &Report, host: &Host, send: &Callback<CodeAction>) -> Html {
    let is_old = code.current_report().is_none();
    let outdated =
        is_old.then(|| match (&about.source, about.language) == (&code.draft().source, code.draft().language) {
            true => message!("The problem has changed since. Run it again."),
            false => message!("The code has changed since. Run it again."),
        });
    let lacks_entry = report.id == "unreadable" && report.quotation.is_none() && report.line.is_none();
    let paragraphs = |class, said: &[Message]| said.iter().map(|said| paragraph(class, said)).collect::<Html>();
    let explanation =
        host.unknown.clone().filter(|_| lacks_entry).unwrap_or_else(|| paragraphs("", &report.paragraphs));
    let show = |label: &Message, puzzle: &String| {
        button(label, "", Some(sending(send, CodeAction::ShowInput(puzzle.clone()))))
    };
    let mut buttons: Vec<Html> = report.inputs.iter().map(|(label, puzzle)| show(label, puzzle)).collect();
    buttons.extend(
        report
            .failing
            .iter()
            .filter(|_| !host.shows_failing)
            .map(|failing| show(&message!("Put it on the board"), failing)),
    );
    buttons.extend(host.buttons.iter().cloned());
    let plot =
        report.plot.as_ref().map(|plot| figure(plot, "plot", Some(&message!("Steps against the size of the input"))));
    let (on_request, buttons, plot) = match report.tone {
        Tone::Good => (html! { <>{ row(buttons) }{ plot }</> }, Vec::new(), None),
        _ => (Html::default(), buttons, plot),
    };
    let take_back = code.before_the_change().map(|_| {
        button(&message!("Take the change back"), "plain once", Some(sending(send, CodeAction::TakeChangeBack)))
    });
    let onward = Vec::from_iter(host.onward.iter().cloned().chain(take_back));
    let facts = report
        .facts
        .iter()
        .map(|(name, value)| html! { <div><dt>{ text(name) }</dt><dd translate="no">{ value }</dd></div> });
    html! {
        <div class={classes!("ruling", is_old.then_some("old"))} data-testid="ruling" data-ruling={report.id}>
            { headline(report, outdated) }
            { help(code, &host.to_the_method, send) }
            <div class="told">
                <div>
                    if !report.facts.is_empty() { <dl>{ facts.collect::<Html>() }</dl> }
                    if let Some(quotation) = &report.quotation { <pre translate="no">{ text(quotation) }</pre> }
                    if report.advice.is_empty() { { explanation }{ row(buttons) } } else { { row(buttons) }{ explanation }{ paragraphs("quiet", &report.advice) } }
                    if !onward.is_empty() { { row(onward) } }
                    if !report.details.is_empty() {
                        <details><summary>{ text(&message!("More about this pass")) }</summary>{ paragraphs("", &report.details) }{ on_request }</details>
                    }
                </div>
                { plot }
            </div>
        </div>
    }
}

pub fn headline(report: &Report, outdated: Option<Message>) -> Html {
    let tone = match report.tone {
        Tone::Good => "good",
        Tone::Wary => "wary",
        Tone::Bad => "bad",
    };
    html! {
        <h2 class={tone}>
            { text_with_code(&report.headline) }
            if let Some(outdated) = outdated { { " " }<small>{ text(&outdated) }</small> }
        </h2>
    }
}
