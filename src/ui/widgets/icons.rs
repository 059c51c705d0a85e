//! Line icons, 24 units square.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Close,
    Contract,
    Expand,
    First,
    Forward,
    Minus,
    Pause,
    Play,
    Plus,
    Redo,
    Share,
    Undo,
}

impl Icon {
    pub fn html(self) -> Html {
        let outline = match self {
            Self::Back => "M15 6l-6 6l6 6",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Contract => "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
            Self::Expand => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Self::First => "M7 6v12M17 6l-6 6l6 6",
            Self::Forward => "M9 6l6 6l-6 6",
            Self::Minus => "M6 12h12",
            Self::Pause => "M8 6h2v12H8zM14 6h2v12h-2z",
            Self::Play => "M9 6l9 6l-9 6z",
            Self::Plus => "M6 12h12M12 6v12",
            Self::Redo => "M15 5l4 4l-4 4M19 9h-9a5 5 0 0 0 0 10h3",
            Self::Share => "M12 15V4M8 8l4-4l4 4M6 12v8h12v-8",
            Self::Undo => "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
        };
        html! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
    }
}
