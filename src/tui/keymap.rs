//! The one key table. Dispatch, the key bar, the menu, help and `docs/keys.md` all come from it.

use anyhow::{Context, Result, bail};

use super::key::Key;
use crate::format;
use crate::store::KeyChoice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Typing,
    Solving,
    Help,
    Boards,
    Program,
}

impl Group {
    pub const ALL: [Group; 5] =
        [Group::Typing, Group::Solving, Group::Help, Group::Boards, Group::Program];

    pub fn title(self) -> &'static str {
        match self {
            Group::Typing => "Typing",
            Group::Solving => "Solving",
            Group::Help => "Getting help",
            Group::Boards => "Boards",
            Group::Program => "Program",
        }
    }
}

pub struct Row {
    pub group: Group,
    /// In the settings file, and with spaces for `_` in the key bar.
    pub name: &'static str,
    keys: &'static [&'static str],
    pub description: &'static str,
}

macro_rules! key_table {
    ($($group:ident { $($action:ident $name:literal [$($key:literal),*] $description:literal;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($($action,)*)* }

        impl Action {
            pub const ALL: &[Action] = &[$($(Action::$action,)*)*];
        }

        const ROWS: &[Row] =
            &[$($(Row { group: Group::$group, name: $name, keys: &[$($key),*], description: $description },)*)*];
    };
}

key_table! {
    Typing {
        Digit "digit" [] "Place a digit, or toggle a note";
        Blank "blank" ["0", ".", "space"] "Leave the cell blank";
        Erase "erase" ["delete"] "Erase the cell";
        Backspace "backspace" ["backspace"] "Take back a key, or erase";
        Left "left" ["left", "h"] "Move left";
        Down "down" ["down", "j"] "Move down";
        Up "up" ["up", "k"] "Move up";
        Right "right" ["right", "l"] "Move right";
        NextRow "next_row" ["enter"] "Go to the next row's start";
    }
    Solving {
        SwitchMode "mode" ["tab"] "Switch between Clues and Solve";
        Answer "answer" ["a"] "Copy in an answer from paper";
        InsertBlank "insert" [">"] "Insert a blank among the clues";
        PullBack "pull_back" ["<"] "Pull the later clues back";
        Notes "notes" ["n"] "Turn notes mode on or off";
        FillNotes "fill_notes" ["N"] "Fill in every legal note";
        Light "light" ["f"] "Light each digit in turn";
        Undo "undo" ["u"] "Undo";
        Redo "redo" ["U", "ctrl-r"] "Redo";
        Restart "restart" ["R"] "Restart from the clues";
        Pause "pause" ["p"] "Pause";
    }
    Help {
        Check "check" ["c"] "Check: how many, which, the fix";
        Fix "fix" ["F"] "Apply the fix that check shows";
        Hint "hint" ["t"] "Hint: where, why, apply it";
        ReadOn "read_on" ["J", "pgdn"] "Read on in the panel";
        ReadBack "read_back" ["K", "pgup"] "Read back in the panel";
        Rewind "rewind" ["z"] "Rewind to before my first mistake";
        Reveal "reveal" ["v"] "Reveal this cell";
        SolveAll "solve" ["S"] "Solve the whole puzzle";
    }
    Boards {
        NewBoard "new" ["b"] "Start a blank board";
        Samples "samples" ["s"] "Choose a sample";
        Generate "generate" ["g"] "Generate a puzzle";
        Open "open" ["o"] "Open a file";
        Recent "recent" ["r"] "Go back to a recent game";
        NextBoard "next" ["]"] "Next board of the file";
        PreviousBoard "previous" ["["] "Previous board of the file";
        TakeOffer "accept" ["e"] "Accept what the panel offers";
        Write "write" ["w"] "Write to a file";
        Copy "copy" ["y"] "Copy to the clipboard";
    }
    Program {
        Menu "menu" ["m"] "Show the menu";
        Settings "settings" [","] "Change the settings";
        Help "help" ["?", "f1"] "Show help";
        Cancel "cancel" ["esc"] "Close or cancel";
        Quit "quit" ["q"] "Quit; the game is saved";
    }
}

impl Action {
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The menu has no use for what only makes sense as a key.
    pub fn is_in_menu(self) -> bool {
        self.row().group != Group::Typing
            && !matches!(self, Action::Menu | Action::Cancel | Action::ReadOn | Action::ReadBack)
    }
}

/// Keys that always do the same: quit, suspend and cancel. Terminals send the rest for other keys.
const RESERVED: [Key; 7] = [
    Key::Ctrl('c'),
    Key::Ctrl('z'),
    Key::Esc,
    Key::Ctrl('h'),
    Key::Ctrl('i'),
    Key::Ctrl('j'),
    Key::Ctrl('m'),
];

#[derive(Clone, Debug)]
pub struct Keymap {
    bindings: Vec<(Key, Action)>,
}

impl Default for Keymap {
    fn default() -> Keymap {
        let keys_of = |&action: &Action| {
            action.row().keys.iter().filter_map(move |name| Some((Key::named(name)?, action)))
        };
        Keymap { bindings: Action::ALL.iter().flat_map(keys_of).collect() }
    }
}

impl Keymap {
    /// The defaults, with each chosen action's keys replaced. A chosen key leaves its default action.
    pub fn with(choices: &[KeyChoice]) -> Result<Keymap> {
        let mut chosen = Keymap { bindings: Vec::new() };
        let mut defaults = Keymap::default();
        for choice in choices {
            let action = chosen.choose(choice).with_context(|| format!("line {}", choice.line))?;
            defaults.bindings.retain(|&(_, bound)| bound != action);
        }
        defaults.bindings.retain(|&(key, _)| chosen.action(key).is_none());
        chosen.bindings.extend(defaults.bindings);
        Ok(chosen)
    }

    fn choose(&mut self, choice: &KeyChoice) -> Result<Action> {
        let action = Action::ALL.iter().copied().find(|action| action.row().name == choice.action);
        let action = action.with_context(|| {
            format!("there is no action called \"{}\"", format::clean(&choice.action))
        })?;
        if matches!(action, Action::Digit | Action::Cancel) {
            bail!("the keys for {} cannot be changed", choice.action);
        }
        for name in &choice.keys {
            let key = Key::named(name)
                .with_context(|| format!("there is no key called \"{}\"", format::clean(name)))?;
            if key.digit().is_some() || RESERVED.contains(&key) {
                bail!("{key} cannot be given another meaning");
            }
            if let Some(other) = self.action(key) {
                bail!("{key} is already chosen for {}", other.row().name);
            }
            self.bindings.push((key, action));
        }
        Ok(action)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        let bound = self.bindings.iter().find(|&&(bound, _)| bound == key);
        bound.map(|&(_, action)| action).or(key.digit().map(|_| Action::Digit))
    }

    pub fn key(&self, action: Action) -> Option<Key> {
        self.keys(action).next()
    }

    fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.bindings.iter().filter(move |&&(_, bound)| bound == action).map(|&(key, _)| key)
    }

    /// The action's first key, for use in a sentence.
    pub fn label(&self, action: Action) -> String {
        self.key(action).map_or_else(
            || format!("\"{}\" in the menu", action.row().description),
            |key| key.to_string(),
        )
    }

    /// Each of the action's keys.
    pub fn labels(&self, action: Action) -> Vec<String> {
        let fixed = match action {
            Action::Digit => Some("1-9"),
            Action::Quit => Some("Ctrl-C"),
            _ => None,
        };
        self.keys(action).map(|key| key.to_string()).chain(fixed.map(str::to_owned)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Settings;

    fn keymap(keys: &str) -> Result<Keymap> {
        Keymap::with(&Settings::parse(&format!("[keys]\n{keys}")).unwrap().keys)
    }

    #[test]
    fn every_default_key_has_one_action() {
        let keymap = Keymap::default();
        for &action in Action::ALL {
            for name in action.row().keys {
                assert_eq!(keymap.action(Key::named(name).unwrap()), Some(action), "{name}");
            }
        }
    }

    #[test]
    fn a_chosen_key_replaces_the_default_and_leaves_its_old_action() {
        let keymap = keymap("hint = [\"h\", \"F2\"]").unwrap();
        assert_eq!(keymap.labels(Action::Hint), ["h", "F2"]);
        assert_eq!(keymap.labels(Action::Left), ["Left"]);
        assert_eq!(keymap.action(Key::Char('t')), None);
    }

    #[test]
    fn a_bad_choice_gets_its_line_and_cause() {
        for (keys, message) in [
            ("hnit = \"x\"", "line 2: there is no action called \"hnit\""),
            ("hint = \"hyper-x\"", "line 2: there is no key called \"hyper-x\""),
            ("hint = \"5\"", "line 2: 5 cannot be given another meaning"),
            ("hint = \"x\"\nundo = \"x\"", "line 3: x is already chosen for hint"),
        ] {
            assert_eq!(format!("{:#}", keymap(keys).unwrap_err()), message);
        }
    }

    #[test]
    fn the_manual_has_the_key_table() {
        let keymap = Keymap::default();
        let mut tables = String::new();
        for group in Group::ALL {
            tables += &format!(
                "\n### {}\n\n| Keys | Action | Name in settings |\n|---|---|---|\n",
                group.title()
            );
            for &action in Action::ALL.iter().filter(|action| action.row().group == group) {
                let Row { name, description, .. } = action.row();
                tables += &format!(
                    "| `{}` | {description} | `{name}` |\n",
                    keymap.labels(action).join("` `")
                );
            }
        }
        assert!(
            include_str!("../../docs/keys.md").contains(&tables),
            "docs/keys.md should hold:\n{tables}"
        );
    }
}
