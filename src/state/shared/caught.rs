//! The wrong solution that the home page offers to catch.

use super::kept_code::Code;
use crate::judge::Language;

/// It is in JavaScript, whose runtime is small.
pub const SOURCE: &str = "function canJump(nums) {
  let far = 0;
  for (let i = 0; i < nums.length; i++) {
    if (i > far) return false;
    far = i + nums[i];
  }
  return true;
}
";

pub const ADDRESS: &str = "#/jump?view=code&example=wrong";

pub fn code() -> Code {
    Code {
        source: SOURCE.into(),
        language: Language::JavaScript.id().into(),
        problem: "jump".into(),
        ..Code::default()
    }
}
