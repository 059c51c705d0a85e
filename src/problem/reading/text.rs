//! From HTML, Markdown or a page's plain text to lines in one spelling.

const BLOCKS: [&str; 16] =
    ["p", "div", "br", "li", "ul", "ol", "pre", "tr", "table", "h1", "h2", "h3", "h4", "blockquote", "section", "hr"];
const INLINE: [&str; 23] = [
    "code", "strong", "em", "b", "i", "u", "span", "font", "a", "img", "sup", "sub", "var", "td", "th", "tbody",
    "thead", "meta", "html", "body", "tt", "small", "mark",
];
const ENTITIES: [(&str, char); 16] = [
    ("lt", '<'),
    ("gt", '>'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("le", '≤'),
    ("ge", '≥'),
    ("ne", '≠'),
    ("times", '×'),
    ("minus", '−'),
    ("ldquo", '“'),
    ("rdquo", '”'),
    ("lsquo", '‘'),
    ("rsquo", '’'),
    ("thinsp", ' '),
];
/// The longer of two that start alike comes first.
const SPELLINGS: [(&str, &str); 40] = [
    ("<=^", "<="),
    ("≤", "<="),
    ("⩽", "<="),
    ("≦", "<="),
    ("\\leq", "<="),
    ("\\le", "<="),
    ("≥", ">="),
    ("\\geq", ">="),
    ("\\ge", ">="),
    ("≠", "!="),
    ("\\neq", "!="),
    ("\\lt", "<"),
    ("×", "*"),
    ("\\times", "*"),
    ("\\cdot", "*"),
    ("⋅", "*"),
    ("−", "-"),
    ("–", "-"),
    ("，", ", "),
    ("、", ", "),
    ("：", ":"),
    ("；", ";"),
    ("（", "("),
    ("）", ")"),
    ("。", ". "),
    ("＜", "<"),
    ("＝", "="),
    ("**", ""),
    ("__", ""),
    ("`", ""),
    ("$", ""),
    ("\\[", "["),
    ("\\]", "]"),
    ("\\_", "_"),
    ("\\*", "*"),
    ("\\<", "<"),
    ("\\-", "-"),
    ("ᵢ", "i"),
    ("ⱼ", "j"),
    ("\t", " "),
];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

/// The text of a page's HTML. An exponent is kept as `10^4`, which copying it as text would lose.
pub fn plain_text(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    while let Some(next) = rest.chars().next() {
        if let Some((written, after)) = tag(rest).or_else(|| entity(rest)) {
            let is_blank_line = written == Some('\n') && (text.is_empty() || text.ends_with("\n\n"));
            text.extend(written.filter(|_| !is_blank_line));
            rest = after;
        } else {
            text.push(if next == '\u{a0}' { ' ' } else { next });
            rest = &rest[next.len_utf8()..];
        }
    }
    text
}

/// What the tag that `html` starts with stands for, and the rest.
fn tag(html: &str) -> Option<(Option<char>, &str)> {
    if let Some(comment) = html.strip_prefix("<!--") {
        return Some((None, comment.split_once("-->").map_or("", |(_, after)| after)));
    }
    let inside = html.strip_prefix('<')?;
    let (is_closing, inside) = inside.strip_prefix('/').map_or((false, inside), |inside| (true, inside));
    let (name, attributes) = inside.split_at(inside.find(|letter: char| !letter.is_ascii_alphanumeric())?);
    if !attributes.starts_with([' ', '>', '/', '\n']) {
        return None;
    }
    let written = match name {
        "style" | "script" | "svg" if !is_closing => {
            return Some((None, attributes.split_once(&format!("</{name}>"))?.1));
        }
        "sup" if !is_closing => Some('^'),
        "li" if is_closing => None,
        _ if BLOCKS.contains(&name) => Some('\n'),
        _ if INLINE.contains(&name) => None,
        _ => return None,
    };
    let end = attributes.find(['>', '<']).filter(|&end| attributes[end..].starts_with('>'))?;
    Some((written, &attributes[end + 1..]))
}

fn entity(html: &str) -> Option<(Option<char>, &str)> {
    let inside = html.strip_prefix('&')?;
    let (name, rest) = inside.split_at(inside.bytes().take(9).position(|byte| byte == b';')?);
    let letter = match name.strip_prefix('#') {
        Some(code) => {
            char::from_u32(code.strip_prefix('x').map_or(code.parse(), |hex| u32::from_str_radix(hex, 16)).ok()?)
        }
        None => ENTITIES.iter().find(|(own, _)| *own == name).map(|(_, letter)| *letter),
    };
    Some((Some(letter?), &rest[1..]))
}

pub(super) fn is_html(statement: &str) -> bool {
    statement.match_indices("</").any(|(at, _)| tag(&statement[at..]).is_some())
}

/// Those with anything on them.
pub(super) fn lines(statement: &str) -> Vec<String> {
    let text = if is_html(statement) { plain_text(statement) } else { statement.to_owned() };
    let text = text
        .replace(['\u{a0}', '\u{3000}', '\u{2009}', '\u{202f}'], " ")
        .replace(['\u{feff}', '\u{200b}', '\u{200c}', '\u{200e}'], "");
    let text = text.replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    text.split(['\n', '\r'])
        .map(|line| respelled(without_bullet(line)).trim().to_owned())
        .filter(|line| !line.is_empty())
        .collect()
}

fn without_bullet(line: &str) -> &str {
    let line = line.trim().trim_start_matches(['#', '•', '·', '◦']).trim_start();
    ["- ", "* ", "+ ", "> ", "-\t", "*\t"].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line)
}

/// What is between quotes stays as it is.
fn respelled(line: &str) -> String {
    let (mut text, mut rest, mut is_raised) = (String::new(), line, false);
    while let Some(next) = rest.chars().next() {
        let raised = SUPERSCRIPTS.chars().position(|letter| letter == next);
        let is_power = rest.starts_with("**")
            && text.ends_with(['0', '2'])
            && rest[2..].starts_with(|letter: char| letter.is_ascii_digit());
        let (length, written) = match (quoted_length(rest), SPELLINGS.iter().find(|(from, _)| rest.starts_with(from))) {
            (Some(length), _) => (length, &rest[..length]),
            _ if is_power => (2, "^"),
            (_, Some((from, to))) => (from.len(), *to),
            _ => (next.len_utf8(), raised.map_or(&rest[..next.len_utf8()], |at| &"0123456789-"[at..=at])),
        };
        text.extend((raised.is_some() && !is_raised).then_some('^'));
        text += written;
        (rest, is_raised) = (&rest[length..], raised.is_some());
    }
    text
}

fn quoted_length(text: &str) -> Option<usize> {
    let mut letters = text.char_indices();
    match letters.next()?.1 {
        '\'' => letters.nth(1).filter(|(_, letter)| *letter == '\'').map(|(at, _)| at + 1),
        '"' => text[1..].find('"').map(|at| at + 2),
        _ => None,
    }
}

/// Copying a page as text turns 10⁴ into `104`, and 2³¹ into `231`.
pub(super) fn with_exponents(line: &str) -> String {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || "._'\"".contains(letter);
    let words = line.split_inclusive(|letter: char| !letter.is_ascii_digit());
    let mut text = String::new();
    for word in words {
        let (digits, after) = word.split_at(word.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(word.len()));
        let stands_alone = !text.ends_with(is_part) || text.ends_with('x');
        match digits.parse() {
            Ok(102..=109 | 1010..=1018) if stands_alone => text += &format!("10^{}", &digits[2..]),
            Ok(215 | 216 | 220 | 228..=232 | 253 | 262..=264) if stands_alone => text += &format!("2^{}", &digits[1..]),
            _ => text += digits,
        }
        text += after;
    }
    text
}
