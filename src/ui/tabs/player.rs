//! The player's buttons.

use yew::prelude::*;

use crate::browser::language::say;
use crate::state::page::Action;
use crate::state::player::{Command, SPEEDS};
use crate::ui::page_view::PageView;
use crate::ui::widgets::{Icon, icon_button, select, slider, text};
use crate::words::{Message, grouped, message};

pub fn controls(view: PageView) -> Html {
    let player = &view.page.player;
    let send = view.send.reform(Action::Player);
    let order = |icon, label: Message, command| icon_button(icon, &label, view.on(Action::Player(command)));
    let toggle = match player.is_playing {
        true => order(Icon::Pause, message!("Pause"), Command::Toggle),
        false => order(Icon::Play, message!("Play"), Command::Toggle),
    };
    let place = message!("{count} of {all}", count = grouped(player.step), all = grouped(player.last));
    let speeds: Vec<Message> = SPEEDS.iter().map(|speed| speed.name.clone()).collect();
    html! {
        <div class="player" role="group" aria-label={say(&message!("Player"))}>
            <div class="row transport">
                { order(Icon::First, message!("First step"), Command::Seek(0)) }
                { order(Icon::Back, message!("Step back"), Command::Back) }
                { toggle }
                { order(Icon::Forward, message!("Step forward"), Command::Forward) }
                { order(Icon::Last, message!("Last step"), Command::Seek(usize::MAX)) }
            </div>
            { slider(&message!("Step"), player.step, player.last, &place, send.reform(Command::Seek)) }
            <span class="quiet count" aria-hidden="true">{ text(&place) }</span>
            { select(&message!("Speed"), false, &speeds, player.speed, send.reform(Command::Speed)) }
        </div>
    }
}
