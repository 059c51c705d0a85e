//! Scrolling through content that is longer than a browser lets an element be.

use std::ops::Range;

/// Firefox gives up near 17 million pixels.
const LONGEST_ELEMENT: f64 = 8_000_000.0;

/// One direction of a scrolling area, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub content: f64,
    pub view: f64,
}

impl Track {
    /// How long to make the element that stands in for the content.
    pub fn spacer(self) -> f64 {
        self.content.min(LONGEST_ELEMENT)
    }

    pub fn last_offset(self) -> f64 {
        (self.content - self.view).max(0.0)
    }

    pub fn clamp(self, offset: f64) -> f64 {
        offset.min(self.last_offset()).max(0.0)
    }

    /// Whether the content moves faster than the element that stands in for it.
    pub fn is_geared(self) -> bool {
        self.content > LONGEST_ELEMENT
    }

    /// Pixels of content to each pixel scrolled.
    fn gearing(self) -> f64 {
        if self.is_geared() { self.last_offset() / (LONGEST_ELEMENT - self.view) } else { 1.0 }
    }

    pub fn scroll_for(self, offset: f64) -> i32 {
        (offset / self.gearing()).round() as i32
    }

    /// The offset after the browser reports `scroll`. A report that only echoes `offset` keeps it,
    /// since an offset is finer than a scroll position.
    pub fn after_scroll(self, offset: f64, scroll: i32) -> f64 {
        if self.scroll_for(offset) == scroll { offset } else { self.clamp(f64::from(scroll) * self.gearing()) }
    }

    /// `offset` if `part` is in view there, and otherwise one that centres it.
    pub fn revealing(self, offset: f64, part: Range<f64>) -> f64 {
        let is_in_view = part.start.max(0.0) >= offset && part.end.min(self.content) <= offset + self.view;
        self.clamp(if is_in_view { offset } else { part.start.midpoint(part.end) - self.view / 2.0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUGE: Track = Track { content: 60e6, view: 1000.0 };

    #[test]
    fn the_whole_of_huge_content_can_be_scrolled_to() {
        assert_eq!(HUGE.after_scroll(0.0, (HUGE.spacer() - HUGE.view) as i32).round(), HUGE.last_offset());
        assert_eq!(HUGE.after_scroll(30_000_003.0, HUGE.scroll_for(30_000_003.0)), 30_000_003.0);
    }

    #[test]
    fn revealing_moves_only_for_what_is_out_of_view() {
        assert_eq!([HUGE.revealing(100.0, 200.0..260.0), HUGE.revealing(100.0, 5000.0..5060.0)], [100.0, 4530.0]);
    }
}
