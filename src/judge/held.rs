//! What a recording's variables hold. Equal values are kept once, so two are equal if their indices are.

use std::ops::Index;

use serde::Deserialize;

use crate::words::clipped;

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Values(Vec<Held>);

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Held {
    pub shape: Shape,
    /// Of a plain value, as its language writes it.
    pub text: String,
    /// Each is an earlier value. A map has a key and then its value.
    pub items: Vec<usize>,
    /// How many further items were not recorded.
    pub more: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    #[default]
    Plain,
    /// Also a queue, a stack or a heap.
    List,
    Tuple,
    Set,
    Map,
}

impl Held {
    /// Each item's key and its value. The key is an index in a list, and otherwise a value.
    pub fn entries(&self) -> Vec<(usize, usize)> {
        match self.shape {
            Shape::Map => self.items.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect(),
            Shape::Set => self.items.iter().map(|&item| (item, item)).collect(),
            _ => self.items.iter().copied().enumerate().collect(),
        }
    }

    pub fn item(&self, key: usize) -> Option<usize> {
        match self.shape {
            Shape::Map => self.items.chunks_exact(2).find(|pair| pair[0] == key).map(|pair| pair[1]),
            Shape::Set => self.items.contains(&key).then_some(key),
            _ => self.items.get(key).copied(),
        }
    }

    pub fn has_indices(&self) -> bool {
        matches!(self.shape, Shape::List | Shape::Tuple)
    }

    pub fn length(&self) -> usize {
        self.more + self.items.len() / if self.shape == Shape::Map { 2 } else { 1 }
    }

    pub fn is_string(&self) -> bool {
        self.text.starts_with(['"', '\''])
    }
}

impl Values {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Held> {
        self.0.iter()
    }

    pub(super) fn are_sound(&self) -> bool {
        const MOST_ITEMS: usize = 400;
        self.0.iter().enumerate().all(|(index, held)| {
            let is_small = held.items.len() <= MOST_ITEMS && held.more <= i32::MAX as usize;
            is_small && held.items.iter().all(|&item| item < index)
        })
    }

    /// The item of `value` that `keys` lead to.
    pub fn at(&self, value: usize, keys: &[usize]) -> Option<usize> {
        keys.iter().try_fold(value, |value, &key| self[value].item(key))
    }

    /// On one short line.
    pub fn text(&self, value: usize) -> String {
        const LONGEST: usize = 80;
        let mut text = String::new();
        self.write(value, &mut text, 4 * LONGEST);
        clipped(&text, LONGEST)
    }

    fn write(&self, value: usize, text: &mut String, room: usize) {
        let held = &self[value];
        let [open, close] = match held.shape {
            Shape::Plain => return text.push_str(&held.text),
            Shape::List => ['[', ']'],
            Shape::Tuple => ['(', ')'],
            Shape::Set | Shape::Map => ['{', '}'],
        };
        text.push(open);
        for (place, &item) in held.items.iter().enumerate() {
            if text.len() > room {
                return;
            }
            let is_after_key = held.shape == Shape::Map && place % 2 == 1;
            text.push_str(if is_after_key { ": " } else { if place > 0 { ", " } else { "" } });
            self.write(item, text, room);
        }
        text.push_str(if held.more > 0 { ", …" } else { "" });
        text.push(close);
    }
}

impl Index<usize> for Values {
    type Output = Held;

    fn index(&self, value: usize) -> &Held {
        &self.0[value]
    }
}
