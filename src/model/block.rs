//! Long lists on their way to or from a worker, as the bytes that they are in memory.
//!
//! Serde would take them a number at a time, which for a million holds up the page.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub struct Block<T>(pub Vec<T>);

impl<T: Pod> Serialize for Block<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(cast_slice(&self.0))
    }
}

impl<'de, T: Pod> Deserialize<'de> for Block<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = <&[u8]>::deserialize(deserializer)?;
        let mut items = vec![T::zeroed(); bytes.len() / size_of::<T>()];
        cast_slice_mut(&mut items).copy_from_slice(bytes);
        Ok(Self(items))
    }
}

/// For `#[serde(with)]` on a list of moves.
pub mod of_moves {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::model::block::Block;
    use crate::model::moves::Move;

    pub fn serialize<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
        Block(moves.iter().map(|made| [made.from, made.to]).collect()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, Moves: From<Vec<Move>>>(deserializer: D) -> Result<Moves, D::Error> {
        Block::deserialize(deserializer).map(|Block(pairs)| moves_of(&pairs).into())
    }

    fn moves_of(pairs: &[[usize; 2]]) -> Vec<Move> {
        pairs.iter().map(|&[from, to]| Move { from, to }).collect()
    }
}
