//! Saving what a tab shows as a picture or as a table.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{display, files};
use crate::picture::Picture;
use crate::ui::desk::Desk;
use crate::ui::hooks::use_local;
use crate::ui::widgets::{Icon, alert, all, button, dialog, icon_button, part, row, text_field};
use crate::workbench::bench::Action;
use crate::workbench::table::Table;

/// Nothing is made until it is asked for.
#[derive(Clone)]
pub enum Export {
    /// With the captions to go under the title.
    Picture(&'static str, Rc<dyn Fn() -> (Picture, Vec<String>)>),
    Table(&'static str, Rc<dyn Fn() -> Table>),
}

impl Export {
    pub fn picture(noun: &'static str, make: impl Fn() -> (Picture, Vec<String>) + 'static) -> Self {
        Self::Picture(noun, Rc::new(make))
    }

    pub fn table(noun: &'static str, make: impl Fn() -> Table + 'static) -> Self {
        Self::Table(noun, Rc::new(make))
    }

    fn noun(&self) -> &'static str {
        let (Self::Picture(noun, _) | Self::Table(noun, _)) = self;
        noun
    }

    /// Whether the browser took the file.
    async fn save(&self, desk: &Desk, format: &str) -> bool {
        let name = format!(
            "{}-{}.{}",
            desk.bench.kind().slug,
            self.noun().replace(' ', "-"),
            if format == "text" { "txt".to_owned() } else { format.to_ascii_lowercase() }
        );
        let saved = match self {
            Self::Table(_, make) if format == "CSV" => files::save(&name, "text/csv", &make().to_csv(desk.title())),
            Self::Table(_, make) => files::save(&name, "text/plain", &make().to_text(desk.title())),
            Self::Picture(_, make) => {
                let (picture, captions) = make();
                let picture = picture.captioned(
                    &[desk.title()].into_iter().chain(captions.iter().map(String::as_str)).collect::<Vec<_>>(),
                );
                let svg = picture.to_svg(&display::css_variable);
                if format == "SVG" {
                    files::save(&name, "image/svg+xml", &svg)
                } else {
                    files::save_png(&name, &svg, [picture.width, picture.height]).await
                }
            }
        };
        saved.is_ok()
    }
}

/// Closures cannot be compared, so exports always count as changed.
impl PartialEq for Export {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub exports: Rc<[Export]>,
}

#[component]
pub fn ExportButton(Props { desk, exports }: &Props) -> Html {
    let is_open = use_local(|| false);
    let has_failed = use_local(|| false);
    let offer = |export: &Export| {
        let formats = if matches!(export, Export::Picture(..)) { ["SVG", "PNG"] } else { ["text", "CSV"] };
        let buttons = formats.map(|format| {
            let wanted = (export.clone(), desk.clone(), has_failed.clone());
            let save = Callback::from(move |()| {
                let (export, desk, has_failed) = wanted.clone();
                spawn_local(async move {
                    let is_saved = export.save(&desk, format).await;
                    has_failed.update(|failed| *failed = !is_saved);
                });
            });
            button(&format!("Save {} as {format}", export.noun()), "", Some(save))
        });
        part(&format!("The {}", export.noun()), vec![row(buttons.into())])
    };
    let opener = icon_button(Icon::Download, "Export", Some(is_open.on(|is_open, ()| *is_open = true)));
    let shown = is_open.get().then(|| {
        let title = text_field("Title", &desk.bench.name, Some(desk.send.reform(Action::Name)));
        let trouble = has_failed.get().then(|| {
            alert("The browser could not make that file. For a large picture, try SVG.", Html::default(), None)
        });
        dialog(
            "Export",
            is_open.on(|is_open, ()| *is_open = false),
            [title].into_iter().chain(exports.iter().map(offer)).chain(trouble).collect(),
        )
    });
    all(vec![opener, shown.unwrap_or_default()])
}
