//! What can be done on one tab or another.

use super::guesses::GuessAction;
use super::lessons::LessonAction;
use super::play::PlayAction;
use super::tree::TreeAction;
use super::why::WhyAction;
use crate::state::code::CodeAction;

#[derive(Clone, Debug)]
pub enum TabAction {
    Play(PlayAction),
    Lesson(LessonAction),
    Why(WhyAction),
    Tree(TreeAction),
    Guess(GuessAction),
    Code(CodeAction),
    /// Opens the code on the page of the puzzle with this slug.
    TakeCodeTo(&'static str),
    /// From any tab, by the algorithm's id.
    OpenLesson(&'static str),
    /// The same, at the step where it goes wrong.
    ShowMisstep(&'static str, usize),
    /// From any tab, takes refused text to the editor.
    OpenMistakeAsCode,
}

macro_rules! wrap {
    ($($variant:ident($action:ty)),*) => {$(
        impl From<$action> for TabAction {
            fn from(action: $action) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

wrap!(Play(PlayAction), Lesson(LessonAction), Why(WhyAction), Tree(TreeAction), Guess(GuessAction), Code(CodeAction));
