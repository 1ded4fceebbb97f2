//! The settings in use, and writing a change of them back.

use std::mem;

use anyhow::Context;

use super::desk::Desk;
use crate::store::Settings;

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

    pub fn change(&mut self, after: Settings, desk: &mut Desk) {
        let before = mem::replace(&mut self.settings, after.clone());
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
