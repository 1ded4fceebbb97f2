//! The keys that type digits on other keyboards.

/// What the keys stand for, from left to right.
const DIGITS: &str = "1234567890";

/// The top rows that need Shift for their digits.
const LAYOUTS: [(&str, &str); 4] = [
    ("French", "&é\"'(-è_çà"),
    ("Belgian, or French on a Mac", "&é\"'(§è!çà"),
    ("Czech", "+ěščřžýáíé"),
    ("Slovak", "+ľščťžýáíé"),
];

/// Ten different characters, or none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DigitKeys(String);

impl DigitKeys {
    pub fn new(row: &str) -> Option<DigitKeys> {
        let is_fit = |key: char| !key.is_control() && row.matches(key).count() == 1;
        let is_whole = row.chars().count() == DIGITS.len() && row.chars().all(is_fit);
        (is_whole || row.is_empty()).then(|| DigitKeys(row.to_owned()))
    }

    /// The known layouts, by name, whose top row has this accented letter.
    pub fn layouts_with(key: char) -> impl Iterator<Item = (&'static str, DigitKeys)> {
        let fitting =
            LAYOUTS.into_iter().filter(move |it| key.is_alphabetic() && it.1.contains(key));
        fitting.map(|(name, row)| (name, DigitKeys(row.to_owned())))
    }

    pub fn row(&self) -> &str {
        &self.0
    }

    /// The key as a plain keyboard would have sent it. Other scripts' digits need no setting.
    pub fn plain(&self, key: char) -> char {
        let chosen = self.0.chars().zip(DIGITS.chars()).find(|&(it, _)| it == key);
        match (chosen, key) {
            (Some((_, digit)), _) => digit,
            // Each script's zero has a code that ends in 0.
            (_, '０'..='９' | '٠'..='٩' | '۰'..='۹') => {
                char::from(b'0' + (key as u32 & 0xf) as u8)
            }
            (_, '．' | '。') => '.',
            (_, '\u{3000}') => ' ',
            _ => key,
        }
    }
}
