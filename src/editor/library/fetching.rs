//! Getting a board with one key: the newest file, or what is on the clipboard.

use anyhow::anyhow;

use super::opening;
use crate::editor::command::Origin;
use crate::editor::desk::{Desk, Outcome};
use crate::editor::panel::ago;
use crate::store::{Arrivals, Clip, Settings, in_words};

pub fn open_the_newest(settings: &Settings, desk: &mut Desk) {
    let more = settings.folders.clone();
    desk.wait_showing("Looking for the newest file…".to_owned(), move |worker| {
        let file = Arrivals::of_user(&more).newest()?;
        let which = format!("The newest file is {} ({}).", file.name(), ago(file.age()));
        match file.open().and_then(|input| opening::read(Origin::Input(input), worker)) {
            Ok(outcome) => Ok(Outcome::Saying(which, Box::new(outcome))),
            Err(error) => Err(anyhow!("{which} {}", in_words(&error))),
        }
    });
}

pub fn paste(desk: &mut Desk) {
    desk.wait_showing("Reading the clipboard…".to_owned(), |worker| {
        let origin = match Clip::take(&|| worker.is_wanted())? {
            Clip::Text(text) => Origin::Paste(text),
            Clip::Picture(input) => Origin::Input(input),
        };
        opening::read(origin, worker)
    });
}
