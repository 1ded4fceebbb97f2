//! Asking for a file to open or to write.

use std::mem;
use std::path::Path;

use tui_input::{Input, InputRequest};

use super::{App, Screen};
use crate::format::{Format, Record};
use crate::tui::event::{Effect, FileWrite, Job, Overwrite};
use crate::tui::key::Key;

/// Longer than any path that a system takes.
const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Write,
}

#[derive(Debug)]
pub struct Prompt {
    pub purpose: Purpose,
    pub input: Input,
    /// The paths that Tab found, when there was more than one.
    pub choices: Vec<String>,
    /// The choice that further Tabs have reached.
    pub chosen: Option<usize>,
    pub complaint: Option<&'static str>,
}

impl Prompt {
    pub(super) fn new(purpose: Purpose, path: String) -> Prompt {
        Prompt {
            purpose,
            input: Input::new(path),
            choices: Vec::new(),
            chosen: None,
            complaint: None,
        }
    }

    /// A file dropped on a terminal is pasted in quotes.
    pub(super) fn insert(&mut self, pasted: &str) {
        let path = pasted
            .trim()
            .trim_matches(['\'', '"'])
            .chars()
            .take_while(|symbol| !symbol.is_control());
        path.take(LONGEST_PATH).for_each(|symbol| self.edit(InputRequest::InsertChar(symbol)));
    }

    fn edit(&mut self, request: InputRequest) {
        self.input.handle(request);
        (self.chosen, self.complaint) = (None, None);
        self.choices.clear();
    }

    fn cycle(&mut self, by: isize) {
        let count = self.choices.len() as isize;
        let next =
            self.chosen.map_or(by.min(0), |chosen| chosen as isize + by).rem_euclid(count) as usize;
        self.chosen = Some(next);
        self.input = Input::new(self.choices[next].clone());
    }
}

impl App {
    pub(super) fn prompt_key(&mut self, key: Key) {
        let Screen::Prompt(prompt) = &mut self.screen else { return };
        let path = prompt.input.value().to_owned();
        let request = match key {
            Key::Esc => return self.screen = Screen::Board,
            Key::Tab | Key::Down if !prompt.choices.is_empty() => return prompt.cycle(1),
            Key::Up if !prompt.choices.is_empty() => return prompt.cycle(-1),
            Key::Tab | Key::Down => return self.ask(Effect::Complete(path)),
            Key::Enter if path.is_empty() || path.ends_with(std::path::is_separator) => {
                return self.ask(Effect::Complete(path));
            }
            Key::Enter if prompt.purpose == Purpose::Open => {
                self.screen = Screen::Opening(path.clone());
                return self.ask(Effect::Start(Job::Open(path)));
            }
            Key::Enter => return self.write_to(path),
            Key::Char(symbol) => InputRequest::InsertChar(symbol),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteFromStart,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return,
        };
        prompt.edit(request);
    }

    pub(super) fn receive_completions(&mut self, paths: Vec<String>) {
        let Screen::Prompt(prompt) = &mut self.screen else { return };
        let (Some(first), Some(last)) = (paths.first(), paths.last()) else {
            return prompt.complaint = Some("No file begins like that.");
        };
        // The paths are in order, so what these two share, all share.
        let shared: String =
            first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
        *prompt = Prompt::new(prompt.purpose, shared);
        if paths.len() > 1 {
            prompt.choices = paths;
        }
    }

    fn write_to(&mut self, path: String) {
        let extension = Path::new(&path).extension().and_then(|extension| extension.to_str());
        let Some(format) = extension.and_then(Format::for_extension) else {
            if let Screen::Prompt(prompt) = &mut self.screen {
                prompt.complaint =
                    Some("End the name in .sdk, .json, .txt, .sdm or .csv, to choose the format.");
            }
            return;
        };
        let board = self.game.board();
        let text = format.write(&Record::new(board.clone(), self.game.title.as_deref()));
        self.ask(Effect::Write(FileWrite {
            path,
            text,
            loses: format.loses(board),
            may_overwrite: false,
        }));
        self.screen = Screen::Board;
    }

    pub(super) fn answer_overwrite(&mut self, key: Key) {
        let Screen::Overwrite(Overwrite { request, .. }) =
            mem::replace(&mut self.screen, Screen::Board)
        else {
            return;
        };
        match key {
            Key::Char('y') => self.ask(Effect::Write(FileWrite { may_overwrite: true, ..request })),
            _ => self.screen = Screen::Prompt(Prompt::new(Purpose::Write, request.path)),
        }
    }
}
