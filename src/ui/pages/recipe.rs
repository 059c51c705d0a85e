//! The fields of a random puzzle's recipe.

use yew::prelude::*;

use crate::puzzles::Kind;
use crate::puzzles::Recipe;
use crate::state::puzzle::dialogs::RecipeAction;
use crate::ui::widgets::{Bounds, bounded_field, row, select};
use crate::words::{Message, message};

pub fn fields(kind: Kind, recipe: Recipe, send: &Callback<RecipeAction>) -> Html {
    let wishes = kind.wishes();
    let names: Vec<Message> = wishes.iter().map(|&wish| kind.wish_name(wish)).collect();
    let chosen = wishes.iter().position(|&wish| wish == recipe.wish).unwrap_or(0);
    let (sizes, refusal) = kind.sizes();
    let seed = message!("Seed");
    row(vec![
        bounded_field(
            &message!("Size in {units}", units = kind.about().units),
            Some(recipe.size as i64),
            Bounds { numbers: *sizes.start() as i64..=*sizes.end() as i64, refusal },
            send.reform(RecipeAction::Size),
        ),
        bounded_field(
            &seed,
            Some(recipe.seed.into()),
            Bounds::of(&seed, 0..=u32::MAX.into()),
            send.reform(RecipeAction::Seed),
        ),
        select(
            &message!("Kind"),
            true,
            &names,
            chosen,
            send.reform(move |index: usize| RecipeAction::Wish(wishes[index])),
        ),
    ])
}
