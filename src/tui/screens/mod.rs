//! One file a screen, with its state, its keys and its drawing.

mod board;
mod boards;
mod choose;
mod help;
mod menu;
mod pause;
mod prompt;
mod question;
mod recent;
mod settings;
mod syllabus;

pub use board::BoardScreen;

use super::screen::AnyScreen;
use crate::editor::Request;

/// The screen that meets a request, if it is one for a screen.
pub fn open(request: Request) -> Option<Box<dyn AnyScreen>> {
    Some(match request {
        Request::Menu => Box::new(menu::Menu::default()),
        Request::Help => Box::new(help::Help::default()),
        Request::Settings => Box::new(settings::SettingsScreen::default()),
        Request::Choose(choices) => Box::new(choose::Choose::new(choices)),
        Request::Pause => Box::new(pause::Pause),
        Request::Boards(boards) => Box::new(boards::Boards::new(boards)),
        Request::Recent(games) => Box::new(recent::Recent::new(games)),
        Request::Syllabus(syllabus) => Box::new(syllabus::SyllabusScreen::new(syllabus)),
        Request::Path(request) => Box::new(prompt::Prompt::new(request)),
        Request::Confirm(question) => Box::new(question::QuestionScreen(question)),
        Request::Clipboard(_) | Request::Quit => return None,
    })
}
