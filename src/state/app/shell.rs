//! What is the same on every page: which one is open, the theme, full screen and any trouble.

use std::rc::Rc;

use crate::state::puzzle::autosave::Snapshot;
use crate::state::puzzle::document::Document;
use crate::state::shared::link::{Link, Route};
use crate::state::shared::reducer::Reducer;
use crate::words::{Message, message};

#[derive(Default)]
pub struct Shell {
    /// `None` until the first page is ready.
    pub visit: Option<Visit>,
    /// Rises with each change of address, so that a slow page never overtakes a later one.
    visits: u32,
    pub theme: Theme,
    pub is_projected: bool,
    pub shows_keys: bool,
    pub trouble: Option<Message>,
}

/// One stay on one page.
#[derive(Clone)]
pub struct Visit {
    pub number: u32,
    pub route: Route,
    /// On a puzzle's page, what it opens with.
    pub opened: Option<Rc<Snapshot>>,
}

impl Visit {
    pub fn to_puzzle(number: u32, link: Box<Link>, document: Document) -> Self {
        let opened = Snapshot { document, view: link.view.clone(), step: link.step };
        Self { number, route: Route::Puzzle(link), opened: Some(opened.into()) }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    /// Its name in storage and in the style sheet.
    pub fn id(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub fn named(id: &str) -> Self {
        [Self::Light, Self::Dark].into_iter().find(|theme| theme.id() == id).unwrap_or_default()
    }

    fn next(self) -> Self {
        match self {
            Self::System => Self::Light,
            Self::Light => Self::Dark,
            Self::Dark => Self::System,
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Follow(Route),
    Ready(Visit),
    NextTheme,
    /// With its tag.
    ChooseLocale(String),
    LocaleChanged,
    ToggleProjection,
    FullScreenChanged(bool),
    ShowKeys(bool),
    Trouble(Option<Message>),
}

pub enum Effect {
    /// Fetch the link's document, and send [`Action::Ready`].
    Open {
        number: u32,
        link: Box<Link>,
    },
    /// A new page is up, with this title.
    Arrive(Message),
    Retitle(Message),
    /// Change to any language that the address asks for.
    FollowLocale {
        may_remember: bool,
    },
    ChooseTheme(Theme),
    ChooseLocale(String),
    SetFullScreen(bool),
}

impl Shell {
    pub fn new(theme: Theme, trouble: Option<Message>) -> Self {
        Self { theme, trouble, ..Self::default() }
    }

    /// Whether the page that is shown is about to be replaced, so that nothing done on it would last.
    pub fn is_leaving(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.number != self.visits)
    }

    pub fn is_embedded(&self) -> bool {
        matches!(&self.visit, Some(Visit { route: Route::Puzzle(link), .. }) if link.view.is_embedded)
    }
}

impl Reducer for Shell {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Follow(route) => {
                self.visits += 1;
                let is_embedded = matches!(&route, Route::Puzzle(link) if link.view.is_embedded);
                let mut effects = vec![Effect::FollowLocale { may_remember: !is_embedded }];
                match route {
                    Route::Puzzle(link) => effects.push(Effect::Open { number: self.visits, link }),
                    route => {
                        effects.extend(self.update(Action::Ready(Visit { number: self.visits, route, opened: None })))
                    }
                }
                return effects;
            }
            Action::Ready(visit) if visit.number == self.visits => {
                let title = title(&visit.route);
                self.visit = Some(visit);
                return vec![Effect::Arrive(title)];
            }
            Action::Ready(_) => {}
            Action::NextTheme => {
                self.theme = self.theme.next();
                return vec![Effect::ChooseTheme(self.theme)];
            }
            Action::ChooseLocale(tag) => {
                self.trouble = None;
                return vec![Effect::ChooseLocale(tag)];
            }
            Action::LocaleChanged => {
                return Vec::from_iter(self.visit.as_ref().map(|visit| Effect::Retitle(title(&visit.route))));
            }
            Action::ToggleProjection => {
                self.is_projected = !self.is_projected;
                return vec![Effect::SetFullScreen(self.is_projected)];
            }
            Action::FullScreenChanged(is_full) => self.is_projected = is_full,
            Action::ShowKeys(shows) => self.shows_keys = shows,
            Action::Trouble(trouble) => self.trouble = trouble,
        }
        Vec::new()
    }
}

fn title(route: &Route) -> Message {
    let page = match route {
        Route::Puzzle(link) => link.kind.about().title.clone(),
        Route::Home => message!("Puzzles that explain themselves"),
        Route::Notebook => message!("Notebook"),
        Route::Worksheet => message!("Worksheet"),
        Route::Problems => message!("All problems"),
        Route::Learn { .. } => message!("Learn"),
        Route::Investigation(_) => message!("The frogs investigation"),
        Route::Class(_) => message!("Your class"),
        Route::Problem(_) => message!("Any problem"),
        Route::Unknown(_) => message!("No such page"),
    };
    message!("{page} · Pondhop", page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_page_never_overtakes_a_later_one() {
        let mut shell = Shell::default();
        let Some(Effect::Open { number, link }) = shell.update(Action::Follow(Route::parse("#/jump"))).pop() else {
            panic!()
        };
        shell.update(Action::Follow(Route::Notebook));
        let document = Document::of_link(&link);
        assert!(shell.update(Action::Ready(Visit::to_puzzle(number, link, document))).is_empty());
        assert!(shell.visit.unwrap().route == Route::Notebook);
    }

    #[test]
    fn a_page_is_being_left_until_the_next_is_ready() {
        let mut shell = Shell::default();
        let leaving = [Route::Home, Route::parse("#/jump"), Route::Notebook].map(|route| {
            shell.update(Action::Follow(route));
            shell.is_leaving()
        });
        assert_eq!(leaving, [false, true, false]);
    }
}
