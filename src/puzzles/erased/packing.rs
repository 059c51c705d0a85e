//! A puzzle on its way to or from a worker: the name of its kind, and its numbers.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle::{Kind, Puzzle};
use crate::model::block::Block;

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kind().about().slug, Block(self.pack())).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (slug, Block(numbers)) = <(&str, _)>::deserialize(deserializer)?;
        Kind::named(slug).and_then(|kind| kind.unpack(numbers)).ok_or_else(|| D::Error::custom(slug))
    }
}
