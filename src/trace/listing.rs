//! Code whose lines are marked with the points at which events happen.

pub struct Line<'a> {
    pub code: &'a str,
    pub points: Vec<&'a str>,
}

/// Reads lines such as `at = 0 @Starts`. A mark travels with its line, so adding a line moves nothing.
pub fn listing_lines(listing: &str) -> impl Iterator<Item = Line<'_>> {
    listing.lines().map(|line| {
        let mut parts = line.split(" @").map(str::trim_end);
        Line { code: parts.next().unwrap_or_default(), points: parts.collect() }
    })
}
