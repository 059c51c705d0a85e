//! Random, Save, Share and Export.

use yew::prelude::*;

use crate::browser::address;
use crate::puzzles::Recipe;
use crate::state::puzzle::dialogs::{Dialog, Save, Share};

use crate::state::puzzle::page::{Action, DialogAction};
use crate::state::puzzle::tabs::Tab;
use crate::state::shared::export::Export;
use crate::ui::events::sending;
use crate::ui::page_view::PageView;
use crate::ui::pages::recipe;
use crate::ui::pages::saving::{copying, qr_code, save_form};
use crate::ui::tabs::status;
use crate::ui::widgets::{
    alert, button, copy_field, dialog, once_mended, paragraph, part, row, switch, text_field, toast, trouble, working,
};
use crate::words::{Message, message};

pub fn open_dialog(view: PageView) -> Html {
    let close = sending(view.send, Action::Dialog(DialogAction::Close));
    let failure = view.page.save_failure.as_ref();
    let (title, mut content) = match &view.page.dialog {
        None => {
            let failure = failure.map(|failure| toast(alert(failure, Html::default(), Some(close))));
            return html! { <>{ writing_status(view) }{ failure }</> };
        }
        Some(Dialog::Random { recipe, trouble }) => {
            (message!("Random puzzle"), random(view, *recipe, trouble.as_ref()))
        }
        Some(Dialog::Save(state)) => (message!("Save"), save(view, state)),
        Some(Dialog::Share(state)) => (message!("Share"), share(view, state)),
        Some(Dialog::Export) => (message!("Export"), export(view)),
    };
    content.push(trouble(failure));
    dialog(&title, close, content)
}

fn order(view: PageView, label: Message, class: &'static str, action: DialogAction) -> Html {
    button(&label, class, view.on(Action::Dialog(action)))
}

fn rename(view: PageView) -> Callback<String> {
    view.send.reform(|name| Action::Dialog(DialogAction::Name(name)))
}

/// While the box and the board differ, a dialog says which of them it is about.
fn about_the_board(view: PageView) -> Html {
    let warning = message!(
        "The text in the box has a mistake. This is the puzzle on the board, which is the last that could be read."
    );
    html! { if view.page.document.work().mistake.is_some() { { paragraph("flaw", &warning) } } }
}

fn random(view: PageView, recipe: Recipe, cause: Option<&Message>) -> Vec<Html> {
    let help = message!(
        "The same size, seed and kind always give the same puzzle. \
         The test cases are JSON Lines with their right answers, edge cases and strategy-breakers included."
    );
    let order =
        |label, class, action| button(&label, class, Some(once_mended(sending(view.send, Action::Dialog(action)))));
    vec![
        recipe::fields(
            view.page.document.kind(),
            recipe,
            &view.send.reform(|action| Action::Dialog(DialogAction::Recipe(action))),
        ),
        row(vec![
            order(message!("Make the puzzle"), "primary", DialogAction::Generate),
            order(message!("Download test cases"), "", DialogAction::MakeTestCases),
        ]),
        status(view, &view.page.jobs.generating.state),
        status(view, &view.page.jobs.test_cases.state),
        trouble(cause),
        paragraph("quiet", &help),
    ]
}

fn save(view: PageView, save: &Save) -> Vec<Html> {
    let work = view.page.document.work();
    let on_save = view.send.reform(|replaced| Action::Dialog(DialogAction::SaveToNotebook(replaced)));
    let file_button = match view.page.tabs.open() {
        Tab::Code(_) => order(view, message!("Save the code as a file"), "once", DialogAction::SaveCodeAsFile),
        _ => order(view, message!("Save as a file"), "once", DialogAction::SaveAsFile),
    };
    let form =
        save_form(save, &view.page.entry_to_save(), work.saved_as.as_ref(), &rename(view), &on_save, file_button);
    [vec![about_the_board(view)], form].concat()
}

fn share(view: PageView, share: &Share) -> Vec<Html> {
    let Some(links) = &share.links else {
        if share.has_code {
            let advice =
                message!("This code and its puzzle are too long for a link. Save them, and export the notebook.");
            return vec![paragraph("", &advice)];
        }
        return vec![
            about_the_board(view),
            paragraph(
                "",
                &message!("This puzzle is too long for a link. Send it as a file instead: it opens with “Open file”."),
            ),
            order(view, message!("Save as a file"), "primary", DialogAction::SaveAsFile),
        ];
    };
    let hide = view
        .send
        .reform(|hides_answers| Action::Dialog(DialogAction::OpenShare { site: address::site(), hides_answers }));
    vec![
        about_the_board(view),
        copying(share.is_copied),
        copy_field(&if share.has_code { message!("Link, with your code") } else { message!("Link") }, &links.address),
        switch(&message!("Hide the answers, so that pupils predict first"), share.hides_answers, &hide),
        qr_code(links.qr_code.as_ref()),
        copy_field(&message!("Embed this view in another page"), &links.snippet),
    ]
}

fn export(view: PageView) -> Vec<Html> {
    let offer = |export: Export| {
        let buttons = export
            .formats()
            .map(|format| order(view, export.button(format), "once", DialogAction::Export(export, format)));
        part(&export.heading(), vec![row(buttons.into())])
    };
    let mut content =
        vec![about_the_board(view), text_field(&message!("Title"), &view.page.document.work().name, &rename(view))];
    content.extend(view.page.exports().into_iter().map(offer));
    content.push(writing_status(view));
    content
}

/// A transcript is still written once its dialog is closed.
fn writing_status(view: PageView) -> Html {
    let progress = view.page.writing_progress();
    progress.map(|hundredths| working(hundredths, sending(view.send, Action::CancelWriting))).unwrap_or_default()
}
