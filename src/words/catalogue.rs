//! A language's translations, from a gettext PO file.

use std::collections::BTreeMap;

use super::plural_rule::form;

pub struct Catalogue {
    /// The forms of each translated phrase, by its English.
    phrases: BTreeMap<String, Vec<String>>,
    plural_rule: String,
}

impl Catalogue {
    /// `None` if `file` is not a PO file with any translation, as when a host sends a page in its place.
    pub fn parse(file: &str) -> Option<Self> {
        // The parser panics on a line whose text is not between quotes, as the last of a cut file is.
        let is_whole = |line: &str| line.split_once('"').is_some_and(|(_, rest)| rest.ends_with('"'));
        if !file.lines().filter(|line| line.starts_with(['m', '"'])).all(is_whole) {
            return None;
        }
        let parsed = polib::po_file::parse_from_reader(file.as_bytes()).ok()?;
        let mut phrases = BTreeMap::new();
        for entry in parsed.messages().filter(|entry| entry.is_translated() && !entry.is_fuzzy()) {
            let forms = match entry.msgstr() {
                Ok(only) => vec![only.to_owned()],
                Err(_) => entry.msgstr_plural().ok()?.clone(),
            };
            phrases.insert(entry.msgid().to_owned(), forms);
        }
        (!phrases.is_empty()).then_some(Self { phrases, plural_rule: parsed.metadata.plural_rules.expr })
    }

    pub fn translation(&self, english: &str) -> Option<&str> {
        self.phrases.get(english)?.first().map(String::as_str)
    }

    /// `one` is the English for a count of 1.
    pub fn plural(&self, one: &str, count: u32) -> Option<&str> {
        self.phrases.get(one)?.get(form(&self.plural_rule, count)?).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = r#"msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n > 1;\n"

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
    fn what_is_no_catalogue_is_refused() {
        for file in [
            "",
            "<!doctype html>\n<title>Not found</title>",
            "msgid \"",
            "msgid \"a\"\nmsgstr \"b",
            "msgstr[3] \"b\"",
            "msgid \n\"\n#",
        ] {
            assert!(Catalogue::parse(file).is_none(), "{file}");
        }
    }

    #[test]
    fn a_file_that_is_cut_anywhere_never_panics() {
        let found = |(cut, _)| Catalogue::parse(&FILE[..cut])?.translation("Play").map(str::to_owned);
        assert!(FILE.char_indices().filter_map(found).all(|translation| "Αα".starts_with(&translation)));
    }

    #[test]
    fn only_finished_translations_are_used() {
        let catalogue = Catalogue::parse(FILE).unwrap();
        assert_eq!(["Play", "Pause", "Undo"].map(|english| catalogue.translation(english)), [Some("Αα"), None, None]);
        let jumps = [0, 1, 2].map(|count| catalogue.plural("{count} jump", count).unwrap());
        assert_eq!(jumps, ["{count} γ", "{count} γ", "{count} γγ"]);
    }
}
