//! The settings in use, and writing a change of them back.

use std::mem;

use anyhow::Context;

use super::command::Command;
use super::desk::Desk;
use super::request::{Choice, Choices, Request};
use crate::store::{DigitKeys, Settings};

pub struct Preferences {
    settings: Settings,
    /// Why the settings file is not in use. It is then not written either.
    fault: Option<String>,
}

impl Preferences {
    pub fn new(settings: Result<Settings, String>) -> Preferences {
        match settings {
            Ok(settings) => Preferences { settings, fault: None },
            Err(fault) => Preferences { settings: Settings::default(), fault: Some(fault) },
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn report_fault(&self, desk: &mut Desk) {
        if let Some(fault) = &self.fault {
            desk.warn(&format!("The settings are at their defaults, because of {fault}"));
        }
    }

    /// Lists the keyboards that have this key in the place of a digit.
    pub fn offer_digit_keys(&self, key: char, desk: &mut Desk) {
        let choice = |(name, digit_keys): (&str, DigitKeys)| {
            let about = format!(
                "{key} is no digit yet. Choose your keyboard, and {} will type 1 to 9 and 0.",
                digit_keys.row()
            );
            let mut settings = self.settings.clone();
            settings.digit_keys = digit_keys;
            Choice::new(name, about, Command::ChangeSettings(settings))
        };
        match Vec::from_iter(DigitKeys::layouts_with(key).map(choice)) {
            items if items.is_empty() => desk.say(format!("{key} does nothing.")),
            items => desk.ask(Request::Choose(Choices::new("Digits without Shift", items))),
        }
    }

    pub fn change(&mut self, after: Settings, desk: &mut Desk) {
        let before = mem::replace(&mut self.settings, after.clone());
        if before.digit_keys != after.digit_keys {
            desk.say("The top row types digits now. The setting is digit_keys.");
        }
        if let Some(fault) = &self.fault {
            return desk.warn(&format!("The setting is not saved, because of {fault}"));
        }
        desk.store(move |worker| {
            let saved = worker.folders().and_then(|folders| {
                let file = folders.settings();
                file.update(&before, &after).context(file.name())
            });
            saved.context("the setting is not saved")
        });
    }
}
