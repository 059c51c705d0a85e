//! What the other folders of `state` have in common. It imports none of them.

pub mod call_tree;
pub mod caught;
pub mod export;
pub mod jobs;
pub mod kept_code;
pub mod kit_run;
pub mod link;
pub mod player;
pub mod reducer;
pub mod script;
pub mod sheet_window;
pub mod storage;
pub mod transcript;
pub mod tree_window;
