//! A file's bytes as text.

use super::InputError;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
///
/// Anything else is taken as Latin-1. Digits are the same in every legacy code page, so at worst
/// a title is garbled.
pub fn decode(bytes: Vec<u8>) -> Result<String, InputError> {
    let text = match bytes.as_slice() {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => {
            String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect())
        }
    };
    if text.bytes().take(4096).any(|byte| byte < b'\t') {
        return Err(InputError::new(
            "This file is not text. From a spreadsheet, save it as CSV, or copy the cells and paste them.",
        ));
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_is_read_in_both_byte_orders_with_or_without_a_mark() {
        for text in ["\u{feff}1，2", "1，2"] {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(text.encode_utf16().flat_map(unit).collect()).unwrap(), text);
            }
        }
    }

    #[test]
    fn a_legacy_code_page_keeps_its_digits() {
        assert_eq!(decode(b"H\xf6he\n1\xa02".to_vec()).unwrap(), "Höhe\n1\u{a0}2");
    }

    #[test]
    fn a_workbook_is_refused_as_not_text() {
        assert!(decode(b"PK\x03\x04\x14\0".to_vec()).unwrap_err().message().contains("CSV"));
    }
}
