//! Hearing of what other tabs do.

use yew::prelude::*;

use crate::ui::hooks::{Target, use_event};

/// Calls back whenever another tab may have changed what is stored.
#[hook]
pub fn use_refresh(refresh: Callback<Event>) {
    // Another tab's rescue copy comes and goes with each change that it makes.
    use_event(Target::Window, "storage", refresh.clone());
    use_event(Target::Window, "focus", refresh.clone());
    use_event(Target::Window, "visibilitychange", refresh);
}
