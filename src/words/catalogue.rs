//! A language's translations, from a gettext PO file.

use std::collections::BTreeMap;

/// The forms of each translated phrase, by its English.
pub struct Catalogue(BTreeMap<String, Vec<String>>);

impl Catalogue {
    /// `None` if `file` is not a PO file.
    pub fn parse(file: &str) -> Option<Self> {
        let parsed = polib::po_file::parse_from_reader(file.as_bytes()).ok()?;
        let mut phrases = BTreeMap::new();
        for entry in parsed.messages().filter(|entry| entry.is_translated() && !entry.is_fuzzy()) {
            let forms = match entry.msgstr() {
                Ok(only) => vec![only.to_owned()],
                Err(_) => entry.msgstr_plural().ok()?.clone(),
            };
            phrases.insert(entry.msgid().to_owned(), forms);
        }
        Some(Self(phrases))
    }

    /// A phrase with no plural has only the form 0.
    pub fn translation(&self, english: &str, form: usize) -> Option<&str> {
        self.0.get(english)?.get(form).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = r#"msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n != 1;\n"

msgid "Play"
msgstr "Αα"

#, fuzzy
msgid "Pause"
msgstr "Ββ"

msgid "Undo"
msgstr ""

msgid "{count} jump"
msgid_plural "{count} jumps"
msgstr[0] "{count} γ"
msgstr[1] "{count} γγ"
"#;

    #[test]
    fn only_finished_translations_are_used() {
        let catalogue = Catalogue::parse(FILE).unwrap();
        assert_eq!(
            ["Play", "Pause", "Undo"].map(|english| catalogue.translation(english, 0)),
            [Some("Αα"), None, None]
        );
        assert_eq!(catalogue.translation("{count} jump", 1), Some("{count} γγ"));
    }
}
