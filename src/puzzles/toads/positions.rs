//! Positions packed small, and a map that holds a million of them with little to spare.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::rules::{Board, Pad};
use crate::model::Move;

const PADS_PER_BYTE: usize = 4;
/// Entries lie in pages, since wasm never gives back what one long, doubling list leaves behind.
const PAGE: usize = 256;
const EMPTY: u32 = u32::MAX;

/// A position at two bits a pad.
#[derive(Clone)]
pub struct Key(Vec<u8>);

impl Key {
    pub fn of(board: &Board) -> Self {
        let pack = |pads: &[Pad]| pads.iter().rfold(0, |bits, &pad| bits << 2 | pad as u8);
        Self(board.pads.chunks(PADS_PER_BYTE).map(pack).collect())
    }

    /// Follows [`Board::toggle`].
    pub fn toggle(&mut self, played: Move) {
        for pad in [played.from, played.to] {
            self.0[pad / PADS_PER_BYTE] ^= (Pad::moving(played) as u8) << shift(pad);
        }
    }

    /// Puts this position on `board`, which has as many pads.
    pub fn unpack(&self, board: &mut Board) {
        for (index, pad) in board.pads.iter_mut().enumerate() {
            let bits = self.0[index / PADS_PER_BYTE] >> shift(index) & 3;
            *pad = [Pad::Gap, Pad::Frog, Pad::Toad, Pad::Gap][usize::from(bits)];
        }
    }
}

fn shift(pad: usize) -> usize {
    2 * (pad % PADS_PER_BYTE)
}

struct Page<V> {
    /// End to end. Each in an allocation of its own would take several times the room.
    keys: Vec<u8>,
    values: Vec<V>,
}

/// A value for each of some positions of one board, in the order in which they were added.
pub struct Positions<V> {
    pages: Vec<Page<V>>,
    count: usize,
    /// A hash table of the entries' numbers, at most half full. Its length is a power of two.
    slots: Vec<u32>,
}

impl<V> Default for Positions<V> {
    fn default() -> Self {
        Self { pages: Vec::new(), count: 0, slots: vec![EMPTY; 2] }
    }
}

impl<V: Default> Positions<V> {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn get(&self, key: &Key) -> Option<&V> {
        let entry = self.slots[self.slot_of(&key.0)];
        (entry != EMPTY).then(|| &self.pages[entry as usize / PAGE].values[entry as usize % PAGE])
    }

    /// The value of `key`, which is added if it is new.
    pub fn entry(&mut self, key: &Key) -> &mut V {
        if 2 * self.count == self.slots.len() {
            self.grow(key.0.len());
        }
        let slot = self.slot_of(&key.0);
        if self.slots[slot] == EMPTY {
            if self.count.is_multiple_of(PAGE) {
                self.pages.push(Page { keys: Vec::new(), values: Vec::new() });
            }
            let page = &mut self.pages[self.count / PAGE];
            page.keys.extend_from_slice(&key.0);
            page.values.push(V::default());
            self.slots[slot] = self.count as u32;
            self.count += 1;
        }
        let entry = self.slots[slot] as usize;
        &mut self.pages[entry / PAGE].values[entry % PAGE]
    }

    /// Gives up its entries in order, and frees each page once it has been read.
    pub fn into_entries(self) -> impl Iterator<Item = (Key, V)> {
        self.pages.into_iter().flat_map(|Page { keys, values }| {
            let length = keys.len() / values.len();
            let key = move |index: usize| Key(keys[index * length..][..length].to_vec());
            (0..values.len()).map(key).zip(values)
        })
    }

    fn key(&self, entry: usize, length: usize) -> &[u8] {
        &self.pages[entry / PAGE].keys[entry % PAGE * length..][..length]
    }

    /// The slot that holds `key`, or else the empty one that would.
    fn slot_of(&self, key: &[u8]) -> usize {
        let mut hasher = FnvHasher::default();
        hasher.write(key);
        // The low bits of this hash depend only on the low bits of each byte.
        let mut slot = (hasher.finish() ^ hasher.finish() >> 32) as usize;
        loop {
            slot &= self.slots.len() - 1;
            if self.slots[slot] == EMPTY || self.key(self.slots[slot] as usize, key.len()) == key {
                return slot;
            }
            slot += 1;
        }
    }

    fn grow(&mut self, key_length: usize) {
        self.slots = vec![EMPTY; 2 * self.slots.len()];
        for entry in 0..self.count {
            let slot = self.slot_of(self.key(entry, key_length));
            self.slots[slot] = entry as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use indexmap::IndexMap;

    use super::*;

    fn random_board(pads: usize, rng: &mut Rng) -> Board {
        Board::new((0..pads).map(|_| Pad::of_value(rng.i64(0..3))).collect()).unwrap()
    }

    #[test]
    fn a_key_follows_a_move_there_and_back() {
        let mut rng = Rng::with_seed(1);
        for pads in 1..40 {
            let board = random_board(pads, &mut rng);
            let mut key = Key::of(&board);
            for next in board.legal_moves() {
                key.toggle(next);
                assert_eq!(key.0, Key::of(&board.after(&[next])).0);
                key.toggle(next);
            }
            assert_eq!(key.0, Key::of(&board).0);
        }
    }

    #[test]
    fn it_agrees_with_an_ordinary_map_over_many_pages() {
        let mut rng = Rng::with_seed(2);
        let (mut packed, mut ordinary) = (Positions::<usize>::default(), IndexMap::<Vec<Pad>, usize>::new());
        for _ in 0..20_000 {
            let board = random_board(9, &mut rng);
            assert_eq!(packed.get(&Key::of(&board)), ordinary.get(&board.pads));
            *packed.entry(&Key::of(&board)) += 1;
            *ordinary.entry(board.pads).or_default() += 1;
        }
        let mut board = random_board(9, &mut rng);
        let unpacked = packed.into_entries().map(|(key, times)| {
            key.unpack(&mut board);
            (board.pads.clone(), times)
        });
        assert!(unpacked.eq(ordinary));
    }
}
