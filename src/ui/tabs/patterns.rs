//! "Patterns".

use yew::prelude::*;

use super::{guesses, stage};
use crate::browser::language::say;
use crate::puzzles::toads::patterns::{METHOD, Patterns};
use crate::state::jobs::JobId;
use crate::state::link::Switch;
use crate::state::page::Action;
use crate::state::tabs::patterns::{AtStep, PatternsTab};
use crate::ui::page_view::PageView;
use crate::ui::widgets::{all, button, columns, figure, notation, paragraph, part, row, sheet, stack, text};
use crate::words::message;

pub fn tab(view: PageView, tab: &PatternsTab) -> Html {
    let (Some(patterns), Some(at_step)) = (&tab.patterns, &tab.at_step) else { return Html::default() };
    let mut whole = vec![paragraph("", &tab.solution_count), stage::status(view, JobId::Explaining)];
    let mut details = Vec::new();
    if !patterns.moves.is_empty() {
        whole.extend([gallery(at_step), paragraph("quiet", &patterns.gallery_note())]);
        details = vec![sheet(&at_step.moves, None), stack(vec![next_move(at_step), rhythm(view, patterns)])];
    }
    all(vec![
        stage::card(view, switches(view, patterns), Html::default()),
        columns("narrow", [vec![part(&message!("The whole solution"), whole)], details].concat()),
        guesses::table(&tab.guesses, patterns.teams, &view.send.reform(Action::Guess)),
    ])
}

fn switches(view: PageView, patterns: &Patterns) -> Html {
    let mut switches = Vec::new();
    if patterns.has_mirror() {
        switches.push(stage::view_switch(view, &message!("Open with a toad"), Switch::OpensWithToad));
    }
    if patterns.teams.is_some() {
        switches.push(stage::view_switch(view, &message!("Play backwards"), Switch::PlaysBackwards));
    }
    if patterns.teams.is_some() && view.page.view.is_on(Switch::PlaysBackwards) {
        let note = message!(
            "At the goal the animals turn round. The same moves, last first and each reversed, solve this new puzzle."
        );
        switches.push(paragraph("quiet", &note));
    }
    row(switches)
}

fn gallery(at_step: &AtStep) -> Html {
    let label = message!("The pads after each move, with a line through the gaps");
    let exhibits = at_step.gallery.iter().map(|(caption, picture)| {
        html! { <figure><figcaption>{ text(caption) }</figcaption>{ figure(picture, "", Some(&label)) }</figure> }
    });
    html! {
        <div class="solutions scrolls" tabindex="0" role="group" aria-label={say(&message!("Solution pictures"))}>
            { exhibits.collect::<Html>() }
        </div>
    }
}

fn next_move(at_step: &AtStep) -> Html {
    let mut content = Vec::new();
    for (says, blocked) in &at_step.next_move {
        content.push(paragraph("", says));
        content
            .extend(blocked.as_ref().map(|picture| figure(picture, "small", Some(&message!("The blocked position")))));
    }
    part(&message!("The next move"), content)
}

fn rhythm(view: PageView, patterns: &Patterns) -> Html {
    let mut content = vec![
        paragraph("", &message!("S is a slide and J a jump:")),
        notation(&patterns.letters()),
        paragraph("", &patterns.rhythm),
    ];
    if patterns.teams.is_some() {
        content.push(paragraph(
            "",
            &message!("The runs grow while the teams weave into each other, and shrink as they come apart."),
        ));
        content.push(row(vec![button(&message!("Step through the method"), "", view.on(Action::OpenLesson(METHOD)))]));
    }
    part(&message!("The method"), content)
}
