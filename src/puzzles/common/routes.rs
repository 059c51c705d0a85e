//! What is said of the routes of a frog that gets to the end.

use crate::model::{Figure, Why};
use crate::words::{huge_count, message, plural};

pub fn add_route_count(why: &mut Why, routes: Figure<String>) {
    why.add_figure(message!("Routes"), &routes, |digits| {
        plural!(
            "The frog has {count} route to the end.",
            "The frog has {count} routes to the end.",
            count = huge_count(digits)
        )
    });
    why.routes = routes.ok();
}
