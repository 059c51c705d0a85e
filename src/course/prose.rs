//! Markdown, as a tree of the few elements that a chapter may hold. Any HTML in it stays text.

use pulldown_cmark::{Event, HeadingLevel, Tag};

#[derive(Clone, Debug, PartialEq)]
pub enum Prose {
    Text(String),
    /// With its name in HTML.
    Element(&'static str, Vec<Prose>),
    Link(String, Vec<Prose>),
    /// What follows the `=` of `` `=work memo` ``: a figure that follows the nearest board.
    Figure(String),
}

impl Prose {
    /// What opens with `event`, read to its end.
    pub fn read<'a>(event: Event<'a>, rest: &mut dyn Iterator<Item = Event<'a>>) -> Self {
        let tag = match event {
            Event::Start(tag) => tag,
            Event::Code(code) => {
                return match code.strip_prefix('=') {
                    Some(name) => Self::Figure(name.to_owned()),
                    None => Self::Element("code", vec![Self::Text(code.into_string())]),
                };
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => return Self::Text(text.into_string()),
            _ => return Self::Text(" ".to_owned()),
        };
        let mut children = Vec::new();
        while let Some(inner) = rest.next().filter(|event| !matches!(event, Event::End(_))) {
            children.push(Self::read(inner, rest));
        }
        let name = match tag {
            Tag::Link { dest_url, .. } if dest_url.starts_with("#/") || dest_url.starts_with("https://") => {
                return Self::Link(dest_url.into_string(), children);
            }
            Tag::Heading { level: HeadingLevel::H1, .. } => "h1",
            Tag::Heading { level: HeadingLevel::H2, .. } => "h2",
            Tag::Heading { .. } => "h3",
            Tag::Paragraph => "p",
            Tag::BlockQuote(_) => "blockquote",
            Tag::CodeBlock(_) => "pre",
            Tag::List(None) => "ul",
            Tag::List(Some(_)) => "ol",
            Tag::Item => "li",
            Tag::Emphasis => "em",
            Tag::Strong => "strong",
            _ => "span",
        };
        Self::Element(name, children)
    }

    fn children(&self) -> &[Self] {
        match self {
            Self::Element(_, children) | Self::Link(_, children) => children,
            _ => &[],
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            _ => self.children().iter().map(Self::text).collect(),
        }
    }

    pub fn figures(&self) -> Vec<&str> {
        match self {
            Self::Figure(name) => vec![name],
            _ => self.children().iter().flat_map(Self::figures).collect(),
        }
    }
}
