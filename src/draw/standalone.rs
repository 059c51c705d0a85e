//! A picture as an SVG file that needs nothing else.

use super::node::{Node, Picture};
use crate::words::{Language, clipped, verbatim};

const STYLES: &str = include_str!("../../static/styles/picture.css");
const LINE: i32 = 24;
const NARROWEST: i32 = 640;

impl Picture {
    /// The picture under its worded `captions`, of which the first is the title.
    pub fn captioned(self, captions: &[String]) -> Self {
        let (width, top) = (self.width.max(NARROWEST), LINE * captions.len() as i32 + 16);
        let mut parts = vec![Node::rect("paper", [0, 0, width, top + self.height], 0)];
        for (line, caption) in (1..).zip(captions) {
            parts.push(Node::label(
                if line == 1 { "caption title" } else { "caption" },
                [14, LINE * line],
                &verbatim(clipped(caption, width as usize / 7)),
            ));
        }
        // An inner `svg` clips what reaches out of the picture.
        let frame = Node::new("svg", "")
            .with("x", &((width - self.width) / 2))
            .with("y", &top)
            .with("width", &self.width)
            .with("height", &self.height);
        parts.push(Node { children: vec![self.root], ..frame });
        Self { width, height: top + self.height, root: Node::group("", parts) }
    }

    /// `variable` gives the current value of a CSS variable. They are written out, because
    /// office programs do not know them.
    pub fn to_svg(&self, language: &dyn Language, variable: &dyn Fn(&str) -> String) -> String {
        let mut pieces = STYLES.split("var(");
        let start = pieces.next().unwrap_or_default().to_owned();
        let styles = pieces
            .filter_map(|piece| piece.split_once(')'))
            .fold(start, |styles, (name, rest)| styles + &variable(name) + rest);
        let svg = Node::new("svg", "picture")
            .with("xmlns", &"http://www.w3.org/2000/svg")
            .with("width", &self.width)
            .with("height", &self.height);
        let children = vec![Node { text: verbatim(styles), ..Node::new("style", "") }, self.root.clone()];
        let mut file = String::new();
        Node { children, ..svg.with("viewBox", &format_args!("0 0 {} {}", self.width, self.height)) }
            .write(language, &mut file);
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text_and_no_variable_is_left() {
        let svg = Picture { width: 9, height: 9, root: Node::group("", Vec::new()) }
            .captioned(&["<script>\"&\0".to_owned()])
            .to_svg(&crate::words::English, &|_| "red".to_owned());
        assert!(
            svg.contains("&lt;script&gt;&quot;&amp; </text>") && svg.contains("fill: red") && !svg.contains("var(")
        );
    }
}
