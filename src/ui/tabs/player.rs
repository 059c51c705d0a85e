//! The player's buttons.

use yew::prelude::*;

use crate::browser::locale::say;
use crate::state::shared::player::{Command, Player, SPEEDS};
use crate::ui::events::sending;
use crate::ui::widgets::{Icon, button, icon_button, paragraph, select, slider, text};
use crate::words::{Message, grouped, message};

/// For a lesson whose answer is hidden: one step at a time, and no word of how many there are.
pub fn predicting(player: &Player, send: &Callback<Command>) -> Html {
    let is_at_end = player.step == player.last;
    let prompt = if is_at_end {
        message!("The steps from here on show the answer.")
    } else {
        message!("Predict the next step.")
    };
    html! {
        <div class="player" role="group" aria-label={say(&message!("Player"))}>
            <div class="row">
                { icon_button(Icon::First, &message!("First step"), Some(sending(send, Command::Seek(0)))) }
                { icon_button(Icon::Back, &message!("Step back"), Some(sending(send, Command::Back))) }
                { button(&message!("Step forward"), "primary", (!is_at_end).then(|| sending(send, Command::Forward))) }
                { paragraph("", &prompt) }
            </div>
        </div>
    }
}

pub fn controls(player: &Player, send: &Callback<Command>) -> Html {
    if player.last == 0 {
        return Html::default();
    }
    let order = |icon, label: Message, command| icon_button(icon, &label, Some(sending(send, command)));
    let toggle = match player.is_playing {
        true => order(Icon::Pause, message!("Pause"), Command::Toggle),
        false => order(Icon::Play, message!("Play"), Command::Toggle),
    };
    let place = message!("{count} of {all}", count = grouped(player.step), all = grouped(player.last));
    let speeds: Vec<Message> = SPEEDS.iter().map(|speed| speed.name.clone()).collect();
    html! {
        <div class="player" role="group" aria-label={say(&message!("Player"))}>
            <div class="row transport">
                { order(Icon::Back, message!("Step back"), Command::Back) }
                { toggle }
                { order(Icon::Forward, message!("Step forward"), Command::Forward) }
            </div>
            { slider(&message!("Step"), player.step, player.last, &place, send.reform(Command::Seek)) }
            <span class="quiet count" aria-hidden="true">{ text(&place) }</span>
            { select(&message!("Speed"), false, &speeds, player.speed, send.reform(Command::Speed)) }
        </div>
    }
}
