//! The player's clock, keys and buttons.

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::desk::Desk;
use super::hooks::{Target, closest, use_event, use_local};
use super::widgets::{Icon, icon_button, select, slider};
use crate::browser::display;
use crate::words::grouped;
use crate::workbench::player::{Command, Opening, Player, SPEEDS, USUAL_SPEED};

#[derive(Clone)]
pub struct PlayerHandle {
    pub player: Player,
    pub send: Callback<Command>,
}

/// A player over steps 0 to `last`, which is `None` while there is nothing to play yet. It starts
/// afresh whenever the puzzle, the view or `last` changes.
#[hook]
pub fn use_player(desk: &Desk, last: Option<usize>, opening: Opening) -> PlayerHandle {
    let state = use_local(|| (None, Player::new(0, Opening::AtStart, USUAL_SPEED)));
    let subject = Some((desk.bench.revision, desk.view().clone(), last));
    if state.get().0 != subject {
        let opening = match last.and_then(|_| desk.notes.linked_step.take()) {
            Some(step) => Opening::At(step),
            None if opening != Opening::AtStart && display::reduces_motion() => Opening::AtEnd,
            None => opening,
        };
        let speed = state.get().1.speed;
        *state.quietly() = (subject, Player::new(last.unwrap_or(0), opening, speed));
    }
    let player = state.get().1;
    desk.notes.step.set((player.is_led || !player.is_playing && player.step < player.last).then_some(player.step));
    let send = state.on(|(_, player), command| player.obey(command));

    let tick = send.clone();
    use_effect_with((player, desk.bench.revision), move |(player, _)| {
        let timer = player.is_playing.then(|| Timeout::new(player.tick_millis(), move || tick.emit(Command::Tick)));
        move || drop(timer)
    });
    let obey = send.clone();
    use_event(
        Target::Window,
        "keydown",
        Callback::from(move |event: Event| {
            if let Some(command) = command_for(&event) {
                event.prevent_default();
                obey.emit(command);
            }
        }),
    );
    PlayerHandle { player, send }
}

/// Space and the arrow keys work wherever the focused control has no use for them.
fn command_for(event: &Event) -> Option<Command> {
    let keys = event.unchecked_ref::<KeyboardEvent>();
    let is_in = |selector| closest(event, selector).is_some();
    match keys.key().as_str() {
        _ if event.default_prevented()
            || keys.ctrl_key()
            || keys.meta_key()
            || keys.alt_key()
            || is_in("textarea, select, dialog, input:not([type=range])") =>
        {
            None
        }
        " " if !is_in("button, summary") => Some(Command::Toggle),
        _ if is_in("input, .scrolls") => None,
        "ArrowRight" => Some(Command::Forward),
        "ArrowLeft" => Some(Command::Back),
        _ => None,
    }
}

pub fn controls(PlayerHandle { player, send }: &PlayerHandle) -> Html {
    let order = |icon, label, command: Command| icon_button(icon, label, Some(send.reform(move |()| command)));
    let place = format!("{} of {}", grouped(player.step), grouped(player.last));
    html! {
        <div class="player" role="group" aria-label="Player">
            <div class="row transport">
                { order(Icon::First, "First step", Command::Seek(0)) }
                { order(Icon::Back, "Step back", Command::Back) }
                { if player.is_playing { order(Icon::Pause, "Pause", Command::Toggle) } else { order(Icon::Play, "Play", Command::Toggle) } }
                { order(Icon::Forward, "Step forward", Command::Forward) }
                { order(Icon::Last, "Last step", Command::Seek(player.last)) }
            </div>
            { slider("Step", player.step, player.last, &place, send.reform(Command::Seek)) }
            <span class="quiet count" aria-hidden="true">{ place }</span>
            { select("Speed", false, SPEEDS.map(|(name, ..)| name.to_owned()).into(), player.speed, send.reform(Command::Speed)) }
        </div>
    }
}
