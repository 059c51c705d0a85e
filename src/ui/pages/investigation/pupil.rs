//! The pupil's page: its store, and the game.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::findings::choosing;
use super::pond::{PondView, record};
use super::refresh::use_refresh;
use super::{findings, handing_in};
use crate::browser::{address, clock, display, focus, investigation, storage};
use crate::investigation::{Challenge, LARGEST_TEAM};
use crate::state::class::investigation::pupil::{Action, Dialog, Effect, Pupil};
use crate::state::shared::link::Route;
use crate::state::shared::storage::records::JOURNALS;
use crate::ui::events::sending;
use crate::ui::hooks::{Start, Target, use_event, use_store};
use crate::ui::widgets::{
    Bounds, Keyboard, alert, answer_field, button, confetti, live, paragraph, row, stepper, switch, text, toast,
};
use crate::words::{Message, message};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub query: String,
}

#[component]
pub fn InvestigationPage(props: &Props) -> Html {
    let store = use_store(|| {
        let pupil = Pupil::new(&investigation::pupils_lesson(&props.query), investigation::seat(), clock::CLOCK);
        Start::after(pupil, Action::Refresh, Box::new(perform))
    });
    let (pupil, send) = (&*store.state(), &store.send);
    use_refresh(send.reform(|_| Action::Refresh));
    use_event(Target::Window, "popstate", Callback::from(|_| visit_anew()));
    if !pupil.is_read {
        return paragraph("quiet", &message!("Reading…"));
    }
    let show = |dialog| Some(sending(send, Action::Show(Some(dialog))));
    // An open dialog would cover the toast, so it shows the trouble itself.
    let uncovered_trouble = pupil.trouble.as_ref().filter(|_| pupil.dialog.is_none());
    let dismiss = Some(sending(send, Action::Trouble(None)));
    html! {
        <div class="investigation">
            <div class="heading">
                <h1>{ text(&message!("Swap the frogs and the toads")) }</h1>
                <div class="row">
                    <b class="player-name" translate="no">{ &pupil.journal.name }</b>
                    { button(&message!("Who is playing?"), "", show(Dialog::Pupils)) }
                    { button(&message!("Hand in"), "", show(Dialog::HandIn)) }
                </div>
            </div>
            { game(pupil, send) }
            { findings::findings(pupil, send) }
            { handing_in::open_dialog(pupil, send) }
            { uncovered_trouble.map(|trouble| toast(alert(trouble, Html::default(), dismiss))) }
        </div>
    }
}

/// The next pupil may open the very link that is open, which a browser does not count as a change of address.
fn visit_anew() {
    if address::entry_id().is_none() && matches!(Route::parse(&address::latest_hash()), Route::Investigation(_)) {
        Event::new("hashchange").and_then(|change| gloo::utils::window().dispatch_event(&change)).ok();
    }
}

fn perform(effect: Effect, send: &Callback<Action>) {
    let send = send.clone();
    match effect {
        Effect::Read(reading) => {
            spawn_local(async move { send.emit(Action::Read(investigation::read(JOURNALS, reading).await)) })
        }
        Effect::KeepSeat(seat) => investigation::keep_seat(seat.as_ref()),
        Effect::Store(change) => {
            storage::commit_or(vec![change], Box::new(move |cause| send.emit(Action::Trouble(Some(cause)))))
        }
    }
}

fn game(pupil: &Pupil, send: &Callback<Action>) -> Html {
    let (game, current) = (&pupil.game, pupil.journal.current);
    let order =
        |label: Message, is_possible: bool, action| button(&label, "", is_possible.then(|| sending(send, action)));
    let next = pupil.next_challenge().filter(|_| game.is_won()).map(|next| {
        button(&message!("Next: {teams}", teams = next.teams().name()), "primary once", Some(choosing(send, next)))
    });
    let backwards = send.reform(move |backwards| Action::Choose(Challenge { backwards, ..current }));
    html! {
        <section class="card game">
            <div class="row teams">{ teams(current, send) }{ prediction(pupil, send) }</div>
            <PondView game={game.clone()} animation={pupil.animation} hinted={pupil.hinted} on_move={send.reform(|(from, to)| Action::Move(from, to))} />
            <div class="row telling">{ live(&pupil.says) }{ next }</div>
            <div class="row">
                { order(message!("Take back"), pupil.can_take_back(), Action::TakeBack) }
                { order(message!("Start again"), !game.made.is_empty(), Action::StartAgain) }
                if !pupil.setup.hides_hints { { order(message!("Hint"), !game.is_won(), Action::Hint) } }
                { switch(&message!("They may go backwards too"), current.backwards, &backwards) }
            </div>
            { record(game) }
            if game.is_won() && pupil.has_just_moved { { confetti() } }
        </section>
    }
}

fn teams(Challenge { frogs, toads, .. }: Challenge, send: &Callback<Action>) -> Html {
    let team = |label: Message, size: usize, resize: fn(i64) -> Action| {
        let size = size as i64;
        let sizes = Some(Bounds::of(&label, 1..=LARGEST_TEAM as i64));
        stepper(
            &label,
            size,
            sizes,
            send.reform(move |wanted: i64| resize(wanted.saturating_sub(size))),
            send.reform(resize),
        )
    };
    row(vec![
        team(message!("Frogs"), frogs, |by| Action::Resize(by, 0)),
        team(message!("Toads"), toads, |by| Action::Resize(0, by)),
    ])
}

fn prediction(pupil: &Pupil, send: &Callback<Action>) -> Html {
    let (typed, fault) = &pupil.predicted;
    let on_input = pupil.can_predict().then(|| send.reform(Action::Predict));
    // It is taken as it is typed, so Enter only puts a tablet's keyboard away.
    let on_enter = Callback::from(|()| focus::give_in_place(display::find(".pond")));
    html! {
        <div class="prediction">
            { answer_field(&message!("Your prediction"), typed, Keyboard::Digits, on_input, on_enter, None) }
            if let Some(fault) = fault { <p role="alert">{ text(fault) }</p> }
        </div>
    }
}
