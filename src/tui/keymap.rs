//! Which key stands for which action: the key table's defaults, and the user's choices.

use anyhow::{Context, Result, bail};

use super::key::Key;
use crate::editor::{Action, Scope};
use crate::format;
use crate::store::KeyChoice;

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
        defaults.bindings.retain(|&(key, action)| {
            // Yes and no take a key only for the moment, so another use of it can stay.
            let is_asking = |action: Action| action.scope() == Scope::Asking;
            !chosen.bound_to(key).any(|other| is_asking(other) == is_asking(action))
        });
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
            if let Some(other) = self.bound_to(key).find(|other| other.scope() == action.scope()) {
                bail!("{key} is already chosen for {}", other.row().name);
            }
            self.bindings.push((key, action));
        }
        Ok(action)
    }

    fn bound_to(&self, key: Key) -> impl Iterator<Item = Action> {
        self.bindings.iter().filter(move |&&(bound, _)| bound == key).map(|&(_, action)| action)
    }

    /// Its meaning in the first of these scopes that has one.
    pub fn action(&self, key: Key, scopes: &[Scope]) -> Option<Action> {
        let within = |&scope: &Scope| self.bound_to(key).find(|action| action.scope() == scope);
        scopes.iter().find_map(within).or(key.digit().map(|_| Action::Digit))
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.bindings.iter().filter(move |&&(_, bound)| bound == action).map(|&(key, _)| key)
    }

    /// The action's first key, for use in a sentence.
    pub fn label(&self, action: Action) -> String {
        let first = self.labels(action).into_iter().next();
        first.unwrap_or_else(|| format!("\"{}\" in the menu", action.row().description))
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
    use crate::editor::Group;
    use crate::store::Settings;

    fn keymap(keys: &str) -> Result<Keymap> {
        Keymap::with(&Settings::parse(&format!("[keys]\n{keys}")).unwrap().keys)
    }

    #[test]
    fn every_default_key_has_one_action() {
        let keymap = Keymap::default();
        for &action in Action::ALL {
            for name in action.row().keys {
                assert_eq!(
                    keymap.action(Key::named(name).unwrap(), &[action.scope()]),
                    Some(action),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn a_chosen_key_replaces_the_default_and_leaves_its_old_action() {
        let keymap = keymap("hint = [\"h\", \"F2\"]").unwrap();
        assert_eq!(keymap.labels(Action::Hint), ["h", "F2"]);
        assert_eq!(keymap.labels(Action::Left), ["Left"]);
        assert_eq!(keymap.action(Key::Char('t'), &[Scope::Anywhere]), None);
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
                let (name, description) = (action.row().name, action.row().description);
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
