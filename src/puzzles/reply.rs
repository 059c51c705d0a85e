//! The shapes of `window.pondhop`'s replies that more than one puzzle gives.

use serde::Serialize;

use super::budget::Figure;
use super::findings::Why;

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

#[derive(Serialize)]
pub struct Route<'a> {
    pub verdict: &'a str,
    pub fewest: Option<usize>,
    pub route: &'a [usize],
    pub farthest: Option<usize>,
}

/// Routes, critical cells and a repair. A figure past its budget is null, and `reason` says why.
pub fn explained_routes<R: Serialize>(
    routes: &Figure<String>,
    critical: &Figure<Vec<usize>>,
    repair: &Figure<R>,
) -> String {
    #[derive(Serialize)]
    struct Reply<'a, R> {
        routes: Option<&'a String>,
        critical: Option<&'a Vec<usize>>,
        repair: Option<&'a R>,
        #[serde(skip_serializing_if = "String::is_empty")]
        reason: String,
    }
    let reasons = [routes.as_ref().err(), critical.as_ref().err(), repair.as_ref().err()];
    let reason = reasons.into_iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    json(&Reply {
        routes: routes.as_ref().ok(),
        critical: critical.as_ref().ok(),
        repair: repair.as_ref().ok(),
        reason,
    })
}

/// The explanation of a puzzle that has no figures to give.
pub fn explained_in_words(why: &Why) -> String {
    #[derive(Serialize)]
    struct Reply<'a> {
        why: Vec<&'a str>,
    }
    json(&Reply { why: why.points.iter().map(|point| point.text.as_str()).collect() })
}
