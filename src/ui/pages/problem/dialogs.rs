//! Save and Share.

use yew::prelude::*;

use crate::state::problem::{Action, Dialog, ProblemPage, Share};
use crate::ui::events::sending;
use crate::ui::pages::saving::{copying, qr_code, save_form};
use crate::ui::widgets::{alert, button, copy_field, dialog, paragraph, toast, trouble};
use crate::words::message;

pub fn open_dialog(page: &ProblemPage, send: &Callback<Action>) -> Html {
    let file_button = button(&message!("Save as a file"), "once", Some(sending(send, Action::SaveAsFile)));
    let travels = message!(
        "The statement and both solutions go with it, the trusted one too. Nothing runs until Run is pressed."
    );
    let (title, mut content) = match &page.dialog {
        None => {
            let dismiss = Some(sending(send, Action::Trouble(None)));
            return page
                .trouble
                .as_ref()
                .map(|cause| toast(alert(cause, Html::default(), dismiss)))
                .unwrap_or_default();
        }
        Some(Dialog::Save(save)) => {
            let (on_name, on_save) = (send.reform(Action::Name), send.reform(Action::Save));
            (message!("Save"), save_form(save, &page.entry(), page.saved_as(), &on_name, &on_save, file_button))
        }
        Some(Dialog::Share(Share { address: Some(address), qr_code: code, is_copied })) => {
            let link = copy_field(&message!("Link, with your code"), address);
            (message!("Share"), vec![copying(*is_copied), link, qr_code(code.as_ref())])
        }
        Some(Dialog::Share(_)) => {
            let advice =
                message!("This problem is too long for a link. Send it as a file instead: it opens with “Open file”.");
            (message!("Share"), vec![paragraph("", &advice), file_button])
        }
    };
    content.insert(0, paragraph("", &travels));
    content.push(trouble(page.trouble.as_ref()));
    dialog(&title, sending(send, Action::CloseDialog), content)
}
