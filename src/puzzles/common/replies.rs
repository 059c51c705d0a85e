//! The shapes of `window.pondhop`'s replies that more than one puzzle gives.

use serde::Serialize;

use crate::model::{Figure, Why};

#[derive(Serialize)]
pub struct RouteReply {
    pub verdict: &'static str,
    pub fewest: Option<usize>,
    pub route: Vec<usize>,
    pub farthest: Option<usize>,
}

/// A figure past its budget is null, and `reason` says why.
#[derive(Serialize)]
pub struct RoutesReply<Repair> {
    routes: Option<String>,
    critical: Option<Vec<usize>>,
    repair: Option<Repair>,
    #[serde(skip_serializing_if = "String::is_empty")]
    reason: String,
}

impl<Repair> RoutesReply<Repair> {
    pub fn new(routes: Figure<String>, critical: Figure<Vec<usize>>, repair: Figure<Repair>) -> Self {
        let reasons = [routes.as_ref().err(), critical.as_ref().err(), repair.as_ref().err()];
        let reason = reasons.into_iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        Self { routes: routes.ok(), critical: critical.ok(), repair: repair.ok(), reason }
    }
}

/// The explanation of a puzzle that has no figures to give.
#[derive(Serialize)]
pub struct SentencesReply {
    why: Vec<String>,
}

impl SentencesReply {
    pub fn new(why: &Why) -> Self {
        Self { why: why.reasons.iter().map(|reason| reason.text.english()).collect() }
    }
}
