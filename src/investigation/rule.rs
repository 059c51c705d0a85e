//! A formula in the numbers of frogs and toads, typed as a child would: `ft + f + t`, `f x t add f add t`.

use super::game::Challenge;
use crate::words::{Message, excerpt, message};

/// It also bounds how deep brackets go.
const LONGEST: usize = 120;
/// A rule that is short enough to type cannot agree this far by accident.
const LARGEST_TRIED: usize = 30;

/// Where one begins another, the longer is first.
const SPELLINGS: &[(&[&str], Token)] = &[
    (&["^", "**"], Token::Sign(Sign::Power)),
    (&["times", "multiplied by", "×", "✕", "*", "x", "·", "乘以", "乘"], Token::Sign(Sign::Times)),
    (&["divided by", "÷", "/", "除以"], Token::Sign(Sign::Over)),
    (&["plus", "add", "+", "加"], Token::Sign(Sign::Plus)),
    (&["minus", "take away", "-", "−", "–", "—", "減", "减"], Token::Sign(Sign::Minus)),
    (&["squared", "²"], Token::Squared),
    (&["frogs", "frog", "f", "青蛙"], Token::Frogs),
    (&["toads", "toad", "t", "蟾蜍"], Token::Toads),
    (&["(", "[", "{"], Token::Open),
    (&[")", "]", "}"], Token::Close),
];

#[derive(Debug)]
pub enum Rule {
    Number(f64),
    Frogs,
    Toads,
    Joined(Box<Rule>, Sign, Box<Rule>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Plus,
    Minus,
    Times,
    Over,
    Power,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(f64),
    Frogs,
    Toads,
    Sign(Sign),
    Squared,
    Open,
    Close,
}

impl Rule {
    pub fn parse(text: &str) -> Result<Self, Message> {
        if text.chars().count() > LONGEST {
            return Err(message!("A rule can have at most {most} characters.", most = LONGEST));
        }
        let text: String = text.chars().map(narrow).collect::<String>().to_lowercase();
        // A side of an equation may only name the result, as in "moves = ft + f + t".
        let is_name = |side: &str| side.trim().chars().all(char::is_alphabetic) && tokens(side).is_err();
        let sides: Vec<&str> = text.split('=').filter(|side| !side.trim().is_empty()).collect();
        let formula = match sides[..] {
            [formula] => formula,
            [name, formula] if is_name(name) => formula,
            [formula, name] if is_name(name) => formula,
            [] => return Err(message!("Type a rule, with f for the frogs and t for the toads.")),
            _ => return Err(message!("Leave out the “=”, and type only how to work out the moves.")),
        };
        let mut parser = Parser { tokens: tokens(formula.trim().trim_end_matches(['.', '。']))?, next: 0 };
        let rule = parser.sum()?;
        if parser.peek().is_some() { Err(parser.surprise()) } else { Ok(rule) }
    }

    pub fn value(&self, frogs: usize, toads: usize) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Frogs => frogs as f64,
            Self::Toads => toads as f64,
            Self::Joined(left, sign, right) => {
                let (left, right) = (left.value(frogs, toads), right.value(frogs, toads));
                match sign {
                    Sign::Plus => left + right,
                    Sign::Minus => left - right,
                    Sign::Times => left * right,
                    Sign::Over => left / right,
                    Sign::Power => left.powf(right),
                }
            }
        }
    }

    /// Whether it gives the moves for all teams.
    pub fn holds(&self) -> bool {
        self.failures().next().is_none()
    }

    pub fn failures(&self) -> impl Iterator<Item = Challenge> {
        let all =
            (1..=LARGEST_TRIED).flat_map(|toads| (1..=LARGEST_TRIED).map(move |frogs| Challenge::of(frogs, toads)));
        let is_right = |Challenge { frogs, toads, .. }| {
            (self.value(frogs, toads) - (frogs * toads + frogs + toads) as f64).abs() < 1e-9
        };
        all.filter(move |&challenge| !is_right(challenge))
    }

    fn joined(self, sign: Sign, right: Self) -> Self {
        Self::Joined(self.into(), sign, right.into())
    }
}

/// A Chinese keyboard types full-width forms of ASCII.
fn narrow(character: char) -> char {
    const SHIFT: u32 = '！' as u32 - '!' as u32;
    if ('！'..='～').contains(&character) { char::from((character as u32 - SHIFT) as u8) } else { character }
}

/// Each with its text.
fn tokens(text: &str) -> Result<Vec<(Token, &str)>, Message> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let digits = rest.split(|character: char| !character.is_ascii_digit() && character != '.').next().unwrap_or("");
        let mut spelled = SPELLINGS.iter().flat_map(|(texts, token)| texts.iter().map(|text| (*token, *text)));
        let number = digits.parse().ok().map(|number| (Token::Number(number), digits));
        let Some(token) = number.or_else(|| spelled.find(|(_, text)| rest.starts_with(text))) else {
            let text = excerpt(word_at(text, text.len() - rest.len()));
            return Err(message!("“{text}” is not part of a rule. Use f for the frogs and t for the toads.", text));
        };
        tokens.push(token);
        rest = rest[token.1.len()..].trim_start();
    }
    Ok(tokens)
}

/// The character at `place` or, if that is a letter, its word, whose start may have passed for f or t.
fn word_at(text: &str, place: usize) -> &str {
    let (before, rest) = text.split_at(place);
    match rest.chars().next() {
        Some(sign) if !sign.is_alphabetic() => &rest[..sign.len_utf8()],
        _ => {
            let start = before.trim_end_matches(char::is_alphabetic).len();
            &text[start..text.len() - rest.trim_start_matches(char::is_alphabetic).len()]
        }
    }
}

struct Parser<'a> {
    tokens: Vec<(Token, &'a str)>,
    next: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<Token> {
        Some(self.tokens.get(self.next)?.0)
    }

    fn takes(&mut self, token: Token) -> bool {
        let is_next = self.peek() == Some(token);
        self.next += usize::from(is_next);
        is_next
    }

    fn take_sign(&mut self, signs: [Sign; 2]) -> Option<Sign> {
        signs.into_iter().find(|&sign| self.takes(Token::Sign(sign)))
    }

    fn sum(&mut self) -> Result<Rule, Message> {
        let mut sum = if self.peek() == Some(Token::Sign(Sign::Minus)) { Rule::Number(0.0) } else { self.product()? };
        while let Some(sign) = self.take_sign([Sign::Plus, Sign::Minus]) {
            sum = sum.joined(sign, self.product()?);
        }
        Ok(sum)
    }

    /// `2f` and `f(t + 1)` are products. `f2` may mean a square, so it is not.
    fn product(&mut self) -> Result<Rule, Message> {
        let mut product = self.power()?;
        loop {
            let is_implied = matches!(self.peek(), Some(Token::Frogs | Token::Toads | Token::Open));
            match self.take_sign([Sign::Times, Sign::Over]).or(is_implied.then_some(Sign::Times)) {
                Some(sign) => product = product.joined(sign, self.power()?),
                None => return Ok(product),
            }
        }
    }

    fn power(&mut self) -> Result<Rule, Message> {
        let base = self.atom()?;
        if self.takes(Token::Squared) {
            Ok(base.joined(Sign::Power, Rule::Number(2.0)))
        } else if self.takes(Token::Sign(Sign::Power)) {
            Ok(base.joined(Sign::Power, self.power()?))
        } else {
            Ok(base)
        }
    }

    fn atom(&mut self) -> Result<Rule, Message> {
        if self.takes(Token::Open) {
            let inner = self.sum()?;
            return match self.peek() {
                None => Err(message!("A bracket is opened and never closed.")),
                _ if self.takes(Token::Close) => Ok(inner),
                _ => Err(self.surprise()),
            };
        }
        let atom = match self.peek() {
            Some(Token::Number(number)) => Rule::Number(number),
            Some(Token::Frogs) => Rule::Frogs,
            Some(Token::Toads) => Rule::Toads,
            _ => return Err(self.surprise()),
        };
        self.next += 1;
        Ok(atom)
    }

    /// Of the next token, which cannot stand where it does.
    fn surprise(&self) -> Message {
        let text = |index: usize| self.tokens.get(index).map(|(_, text)| excerpt(text));
        let count = |bracket| self.tokens.iter().take(self.next).filter(|(token, _)| *token == bracket).count();
        match (self.next.checked_sub(1).and_then(text), text(self.next)) {
            _ if self.peek() == Some(Token::Close) && count(Token::Open) == count(Token::Close) => {
                message!("A bracket is closed that was never opened.")
            }
            (Some(before), Some(after)) if matches!(self.peek(), Some(Token::Number(_))) => {
                message!("Put a sign, such as × or +, between “{before}” and “{after}”.", before, after)
            }
            (Some(before), Some(after)) => {
                message!("Something is missing between “{before}” and “{after}”.", before, after)
            }
            (Some(before), None) => message!("Something is missing after “{before}”.", before),
            (None, after) => message!("Something is missing before “{after}”.", after = after.unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_is_read_however_a_child_types_it() {
        for text in [
            "f × t + f + t",
            "ft+f+t",
            "(f+1)(t+1) − 1",
            "FxT+F+T=",
            "moves = f(t + 1) + t.",
            "f*t+t+f = m",
            "frogs times toads add frogs add toads",
            "-1 + [f+1][1+t]",
            "（ｆ＋１）（ｔ＋１）－１",
            "((f+t)² - f^2 - t**2) ÷ 2 + 0.5(2f+2t)",
        ] {
            assert_eq!(Rule::parse(text).unwrap().value(3, 5), 23.0, "{text}");
        }
    }

    #[test]
    fn a_mistake_is_named_where_it_stands() {
        for (text, said) in [
            ("n(n+2)", "“n” is not"),
            ("f + two", "“two” is not"),
            ("f # t", "“#” is not"),
            ("f + + t", "between “+” and “+”"),
            ("f2", "between “f” and “2”"),
            ("ft +", "after “+”"),
            ("× f", "before “×”"),
            ("(f+1", "never closed"),
            ("f+1)", "never opened"),
            ("f = t", "“=”"),
            (" ", "Type a rule"),
            (&"(".repeat(9_999), "at most 120"),
        ] {
            let fault = Rule::parse(text).unwrap_err().english();
            assert!(fault.contains(said), "{text}: {fault}");
        }
    }
}
