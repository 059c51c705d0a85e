//! Whole numbers, as people and programs write them.

use super::limits::MAX_VALUE;

/// Stands for any number past the limits, which a later range check then refuses by its place.
const OVERSIZE: i64 = i64::MAX;

/// Literal suffixes of Rust, Java, C and JavaScript.
const SUFFIXES: [&str; 13] = ["usize", "isize", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "ll", "l", "u", "n"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Fraction,
    Malformed,
}

pub fn is_minus(character: char) -> bool {
    matches!(character, '-' | '−' | '–' | '‐' | '‑' | '‒' | '﹣' | '－')
}

/// The value of an ASCII or full-width digit.
pub fn digit(character: char) -> Option<u32> {
    match character {
        '０'..='９' => Some(character as u32 - '０' as u32),
        _ => character.to_digit(10),
    }
}

/// Reads `-12`, `1_000`, `2.0`, `1e3` or `5L` exactly, without going through floating point.
pub fn parse(text: &str) -> Result<i64, Flaw> {
    if let Ok(plain) = text.parse() {
        return Ok(plain);
    }
    // No value needs this many characters, and picking apart millions would take seconds.
    if text.len() > 1_000 {
        return if text.bytes().all(|byte| byte.is_ascii_digit()) { Ok(OVERSIZE) } else { Err(Flaw::Malformed) };
    }
    let sign = if text.starts_with(is_minus) { -1 } else { 1 };
    let spelled: String = text
        .strip_prefix(|first| is_minus(first) || first == '+')
        .unwrap_or(text)
        .chars()
        .filter(|character| !matches!(character, '_' | ','))
        .map(|character| {
            digit(character).and_then(|value| char::from_digit(value, 10)).unwrap_or(character.to_ascii_lowercase())
        })
        .collect();
    let spelled = SUFFIXES.iter().find_map(|suffix| spelled.strip_suffix(suffix)).unwrap_or(&spelled);
    let (mantissa, exponent) = spelled.split_once('e').unwrap_or((spelled, "0"));
    let exponent: i64 = exponent.parse().map_err(|_| Flaw::Malformed)?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = whole.bytes().chain(fraction.bytes());
    if !digits.clone().all(|byte| byte.is_ascii_digit()) {
        return Err(if spelled.contains('/') { Flaw::Fraction } else { Flaw::Malformed });
    }

    let point = (whole.len() as i64).saturating_add(exponent);
    let mut value: i64 = 0;
    let mut place = 0;
    for byte in digits {
        if place < point {
            value = value.saturating_mul(10).saturating_add(i64::from(byte - b'0'));
        } else if byte != b'0' {
            return Err(Flaw::Fraction);
        }
        place += 1;
    }
    let padding = point.saturating_sub(place).clamp(0, 20) as u32;
    let value = value.saturating_mul(10_i64.saturating_pow(padding));
    Ok(sign * if value > MAX_VALUE { OVERSIZE } else { value })
}

/// `text` as a whole number in any of those ways, if it is nothing else.
pub fn literal(text: &str) -> Option<i64> {
    let has_digit = text.contains(|character| digit(character).is_some());
    if has_digit { parse(text).ok() } else { None }
}

/// What is typed into a cell or a field: digits, and perhaps a sign. There, `3e4` is a slip of the finger.
pub fn whole_number(text: &str) -> Option<i64> {
    let digits = text.strip_prefix(|sign| is_minus(sign) || sign == '+').unwrap_or(text);
    let is_plain = !digits.is_empty() && digits.chars().all(|character| digit(character).is_some());
    if is_plain { parse(text).ok() } else { None }
}

/// The fast path for clean lists: reads plain integers from `start` for as long as each is
/// followed by `,`, `, ` or a space and then by another, and returns where it stopped.
///
/// It stops in front of a value, so the last one and anything odd are left to the tokenizer.
pub fn read_run(bytes: &[u8], start: usize, values: &mut Vec<i64>, most: usize) -> usize {
    // `Vec::push` is a call in a build made for size, so values are gathered in batches.
    let mut batch = [0; 64];
    let mut at = start;
    while values.len() < most {
        let mut count = 0;
        while count < batch.len()
            && let Some((value, length)) = bytes.split_at(at).1.first_chunk().and_then(plain_value)
        {
            batch[count] = value;
            count += 1;
            at += length;
        }
        values.extend_from_slice(&batch[..count]);
        if count < batch.len() {
            break;
        }
    }
    at
}

/// The fast path for a spreadsheet's rows. If a line break at `start` leads to a whole line of plain
/// integers, with one comma or tab between each two, reads them and returns where that line ends.
pub fn read_row(bytes: &[u8], start: usize, values: &mut Vec<i64>) -> Option<usize> {
    const LONGEST: usize = 64;
    let rest = bytes[start..].strip_prefix(b"\r").unwrap_or(&bytes[start..]).strip_prefix(b"\n")?;
    let row = &rest[..rest.iter().take(LONGEST).position(|byte| matches!(byte, b'\r' | b'\n'))?];
    let known = values.len();
    for cell in row.split(|byte| matches!(byte, b',' | b'\t')) {
        let digits = cell.strip_prefix(b"-").unwrap_or(cell);
        if !matches!(digits, [b'0'] | [b'1'..=b'9', ..]) || digits.len() > 16 || !digits.iter().all(u8::is_ascii_digit)
        {
            values.truncate(known);
            return None;
        }
        let value = digits.iter().fold(0, |value, digit| value * 10 + i64::from(digit - b'0'));
        values.push(if digits.len() < cell.len() { -value } else { value });
    }
    Some(bytes.len() - rest.len() + row.len())
}

/// The integer that opens `window`, and its length with its separator. The window's fixed size
/// spares every bounds check.
#[inline(always)]
fn plain_value(window: &[u8; 24]) -> Option<(i64, usize)> {
    if let Some(short) = window.first_chunk().and_then(|&eight| short_value(u64::from_le_bytes(eight))) {
        return Some(short);
    }
    let is_negative = window[0] == b'-';
    let first = usize::from(is_negative);
    let (mut end, mut value) = (first, 0);
    while end < 17 && window[end].wrapping_sub(b'0') < 10 {
        value = value * 10 + i64::from(window[end] - b'0');
        end += 1;
    }
    let is_zero_padded = window[first] == b'0' && end > first + 1;
    if end == first || is_zero_padded || window[end] != b',' && window[end] != b' ' {
        return None;
    }
    end += 1;
    if window[end].wrapping_sub(b'0') >= 10 {
        end += usize::from(window[end] == b' ');
        if window[end].wrapping_sub(b'0') >= 10 && window[end] != b'-' {
            return None;
        }
    }
    Some((if is_negative { -value } else { value }, end))
}

/// The commonest case with no loop: up to six digits, a comma and another digit, in eight `bytes`.
#[inline(always)]
fn short_value(bytes: u64) -> Option<(i64, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let digits = bytes ^ (EACH * b'0' as u64);
    // Adding 118 sets the top bit of every byte that holds 10 or more.
    let others = (digits.wrapping_add(EACH * 118) | digits) & (EACH * 128);
    let bits = others.trailing_zeros() & !7;
    let is_zero_padded = digits as u8 == 0 && bits > 8;
    if bits.wrapping_sub(8) > 40 || is_zero_padded || (bytes >> bits) as u8 != b',' || (others >> bits) & 0x8000 != 0 {
        return None;
    }
    // Neighbouring digits are joined into pairs, pairs into fours, and fours into the value.
    let pairs = ((digits << (64 - bits)).wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, bits as usize / 8 + 1))
}
