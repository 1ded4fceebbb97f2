//! The optional settings file.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use toml_edit::{Document, DocumentMut, Item, Value};

use super::digit_keys::DigitKeys;
use super::files::{is_absent, remove_leftovers, shown, write_atomically};
use crate::board::words;
use crate::format;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeName {
    /// Follows the terminal's background.
    #[default]
    Auto,
    Dark,
    Light,
    ColourBlind,
    Mono,
}

impl ThemeName {
    pub const ALL: [ThemeName; 5] = [
        ThemeName::Auto,
        ThemeName::Dark,
        ThemeName::Light,
        ThemeName::ColourBlind,
        ThemeName::Mono,
    ];

    pub fn name(self) -> &'static str {
        match self {
            ThemeName::Auto => "auto",
            ThemeName::Dark => "dark",
            ThemeName::Light => "light",
            ThemeName::ColourBlind => "colour-blind",
            ThemeName::Mono => "mono",
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Ascii,
    Mouse,
    HighlightHouses,
    HighlightDigits,
    CleanNotes,
    MarkMistakes,
    Timer,
}

impl Switch {
    pub const ALL: [Switch; 7] = [
        Switch::Ascii,
        Switch::Mouse,
        Switch::HighlightHouses,
        Switch::HighlightDigits,
        Switch::CleanNotes,
        Switch::MarkMistakes,
        Switch::Timer,
    ];

    /// Its name in the file, its name on screen, and whether it is on by default.
    const fn facts(self) -> (&'static str, &'static str, bool) {
        match self {
            Switch::Ascii => ("ascii", "ASCII borders", false),
            Switch::Mouse => ("mouse", "Mouse", true),
            Switch::HighlightHouses => ("highlight_houses", "Light row, column and box", true),
            Switch::HighlightDigits => ("highlight_digits", "Light matching digits", true),
            Switch::CleanNotes => ("clean_notes", "Clean up notes", true),
            Switch::MarkMistakes => ("mark_mistakes", "Mark wrong entries at once", false),
            Switch::Timer => ("timer", "Show the timer", true),
        }
    }

    pub fn name(self) -> &'static str {
        self.facts().0
    }

    pub fn description(self) -> &'static str {
        self.facts().1
    }
}

/// One line of `[keys]`. Only the editor knows which actions and keys there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyChoice {
    pub line: usize,
    pub action: String,
    pub keys: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub keys: Vec<KeyChoice>,
    pub digit_keys: DigitKeys,
    /// Where else new files arrive.
    pub folders: Vec<String>,
    switches: [bool; Switch::ALL.len()],
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: ThemeName::default(),
            keys: Vec::new(),
            digit_keys: DigitKeys::default(),
            folders: Vec::new(),
            switches: Switch::ALL.map(|switch| switch.facts().2),
        }
    }
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn toggle(&mut self, switch: Switch) {
        self.switches[switch as usize] ^= true;
    }

    /// Errors start with the line.
    pub fn parse(text: &str) -> Result<Settings> {
        let line_at = |span: Option<std::ops::Range<usize>>| {
            1 + text
                .bytes()
                .take(span.map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n')
                .count()
        };
        let document = Document::parse(text)
            .map_err(|error| anyhow!("line {}: {}", line_at(error.span()), error.message()))?;
        let mut settings = Settings::default();
        for (name, item) in document.iter() {
            let line = line_at(item.span());
            if name != "keys" {
                settings.set(name, item).with_context(|| format!("line {line}"))?;
                continue;
            }
            let table = item
                .as_table_like()
                .with_context(|| format!("line {line}: keys must be a table, [keys]"))?;
            for (action, keys) in table.iter() {
                let line = line_at(keys.span());
                let keys = strings(keys).with_context(|| {
                    format!("line {line}: give a key in quotes, or a list of them")
                })?;
                settings.keys.push(KeyChoice { line, action: action.to_owned(), keys });
            }
        }
        Ok(settings)
    }

    fn set(&mut self, name: &str, item: &Item) -> Result<()> {
        if name == "theme" {
            let theme =
                ThemeName::ALL.into_iter().find(|theme| Some(theme.name()) == item.as_str());
            let names = || words::or(ThemeName::ALL.map(|theme| format!("\"{}\"", theme.name())));
            self.theme = theme.with_context(|| format!("theme must be {}", names()))?;
        } else if name == "digit_keys" {
            self.digit_keys = (item.as_str().and_then(DigitKeys::new))
                .context("digit_keys must be ten different characters, for 1 to 9 and 0")?;
        } else if name == "folders" {
            self.folders = strings(item).context("give a folder in quotes, or a list of them")?;
        } else if let Some(switch) = Switch::ALL.into_iter().find(|switch| switch.name() == name) {
            self.switches[switch as usize] =
                item.as_bool().with_context(|| format!("{name} must be true or false"))?;
        } else {
            bail!("there is no setting called \"{}\"", format::clean(name));
        }
        Ok(())
    }
}

fn strings(item: &Item) -> Option<Vec<String>> {
    match item.as_value()? {
        Value::Array(keys) => keys.iter().map(|key| key.as_str().map(str::to_owned)).collect(),
        key => Some(vec![key.as_str()?.to_owned()]),
    }
}

#[derive(Clone)]
pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub(super) fn new(path: PathBuf) -> SettingsFile {
        SettingsFile { path }
    }

    pub fn name(&self) -> String {
        shown(&self.path)
    }

    fn text(&self) -> Result<String> {
        match fs::read_to_string(&self.path) {
            Err(error) if is_absent(&error) => Ok(String::new()),
            read => Ok(read?),
        }
    }

    /// Removes the temporary files of writes that were killed.
    pub fn tidy(&self) {
        // People keep copies here too, but do not end their names in letters of both cases.
        let is_random = |end: &str| end != end.to_lowercase() && end != end.to_uppercase();
        let is_ours = |name: &str, end: &str| self.path.ends_with(name) && is_random(end);
        if let Some(folder) = self.path.parent() {
            remove_leftovers(folder, is_ours);
        }
    }

    pub fn load(&self) -> Result<Settings> {
        Settings::parse(&self.text()?)
    }

    /// Writes what differs between the two, keeping the rest of the file and its comments. A file
    /// with a fault is left for its owner to mend.
    pub fn update(&self, before: &Settings, after: &Settings) -> Result<()> {
        let text = self.text()?;
        Settings::parse(&text)?;
        let mut document: DocumentMut = text.parse()?;
        let mut set = |name: &str, mut value: Value| {
            if let Some(old) = document.get(name).and_then(Item::as_value) {
                *value.decor_mut() = old.decor().clone();
            }
            document[name] = Item::Value(value);
        };
        if before.theme != after.theme {
            set("theme", after.theme.name().into());
        }
        if before.digit_keys != after.digit_keys {
            set("digit_keys", after.digit_keys.row().into());
        }
        for switch in
            Switch::ALL.into_iter().filter(|&switch| before.is_on(switch) != after.is_on(switch))
        {
            set(switch.name(), after.is_on(switch).into());
        }
        self.path.parent().map(fs::create_dir_all).transpose()?;
        Ok(write_atomically(&self.path, document.to_string().as_bytes())?)
    }
}
