//! What each mark on the board means.

use yew::prelude::*;

use crate::browser::language::say;
use crate::draw::{Look, legend::sample};
use crate::model::Meaning;
use crate::ui::widgets::{figure, text};
use crate::words::message;

pub fn legend(meanings: &[Meaning], look: &Look) -> Html {
    let line = |Meaning { mark, says }: &Meaning| {
        html! { <li>{ figure(&sample(*mark, look), "", None) }{ text(says) }</li> }
    };
    html! { <ul class="legend" aria-label={say(&message!("Legend"))}>{ meanings.iter().map(line).collect::<Html>() }</ul> }
}
