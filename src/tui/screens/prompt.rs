//! Asking for a file to open or to write.

use std::path::is_separator;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use crate::editor::{Action, Command, Origin, PathRequest, Purpose};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close};
use crate::tui::view::View;
use crate::tui::widgets::{Field, Page, draw_board, fitted, frame};
use crate::{format, store};

pub struct Prompt {
    purpose: Purpose,
    field: Field,
    /// The paths that Tab found, when there was more than one.
    choices: Vec<String>,
    /// The choice that further Tabs have reached.
    chosen: Option<usize>,
    complaint: Option<&'static str>,
}

fn outline(view: &View<'_>) -> Rect {
    view.layout.centre_box(72, 14)
}

impl Prompt {
    pub fn new(PathRequest { purpose, typed, choices, complaint }: PathRequest) -> Prompt {
        Prompt { purpose, field: Field::new(typed), choices, chosen: None, complaint }
    }

    fn complete(&mut self, view: &View<'_>) -> Next {
        if self.choices.is_empty() {
            Next::Send(Command::Complete(self.purpose, self.field.text().to_owned()))
        } else {
            self.scroll(1, view)
        }
    }

    fn accept(&mut self, _: &View<'_>) -> Next {
        match (self.field.text().to_owned(), self.purpose) {
            (path, purpose) if path.is_empty() || path.ends_with(is_separator) => {
                Next::Send(Command::Complete(purpose, path))
            }
            (path, Purpose::Open) => Next::CloseAnd(Command::Open(Origin::Path(path))),
            (path, purpose) => Next::CloseAnd(Command::Write(purpose, path)),
        }
    }

    fn forget_choices(&mut self) {
        (self.choices, self.chosen, self.complaint) = (Vec::new(), None, None);
    }
}

impl Screen for Prompt {
    fn takes_text(&self) -> bool {
        true
    }

    fn keys(&self, _: &View<'_>) -> Vec<Binding<Prompt>> {
        vec![
            bind([Key::Tab, Key::Down], "complete", Prompt::complete),
            bind([Key::Up], "", |prompt: &mut Prompt, view| prompt.scroll(-1, view)),
            bind(
                [Key::Enter],
                if self.purpose == Purpose::Open { "open" } else { "write" },
                Prompt::accept,
            ),
            close("cancel"),
        ]
    }

    fn text_cursor(&self, view: &View<'_>) -> Option<Position> {
        Some(self.field.cursor(outline(view).inner(Margin::new(2, 1))))
    }

    fn other_key(&mut self, key: Key, view: &View<'_>) -> Next {
        if self.field.edit(key) {
            self.forget_choices();
        } else if self.purpose == Purpose::Open && view.action(key) == Some(Action::Paste) {
            return Next::CloseAnd(Command::Do(Action::Paste));
        }
        Next::Stay
    }

    fn scroll(&mut self, by: isize, _: &View<'_>) -> Next {
        let next = self.chosen.map_or(by.min(0), |chosen| chosen as isize + by);
        if let Some(next) = next.checked_rem_euclid(self.choices.len() as isize) {
            self.chosen = Some(next as usize);
            self.field = Field::new(self.choices[next as usize].clone());
        }
        Next::Stay
    }

    /// A board or a dropped file opens at once, as it would on the board.
    fn paste(&mut self, text: String) -> Next {
        match (self.purpose, store::is_dropped(&text)) {
            (Purpose::Open, false) if format::looks_like_board(text.trim()) => {
                return Next::CloseAnd(Command::Open(Origin::Paste(text)));
            }
            (Purpose::Open, true) => {
                return Next::CloseAnd(Command::Open(Origin::Path(text.trim().to_owned())));
            }
            (_, true) => self.field.paste(&store::unquoted(&text).to_string_lossy()),
            (_, false) => self.field.paste(&text),
        }
        self.forget_choices();
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let (theme, area) = (&view.theme, outline(view));
        let (title, advice) = match self.purpose {
            Purpose::Open => (
                "Open a file",
                "Any kind of puzzle file, or a photo. Tab completes names, and lists the newest first.",
            ),
            Purpose::Write => (
                "Write to a file",
                ".json, .sdk and .fpuzzles (a SudokuPad link) keep entries and notes; .txt, .sdm and .csv only the digits.",
            ),
            Purpose::Print => ("Print to a PDF", "A name for the file. It gets the ending .pdf."),
        };
        draw_board(view, 0, buffer);
        frame(area, title, theme, buffer);
        let inside = area.inner(Margin::new(2, 1));
        self.field.draw(inside, theme, buffer);

        let below = Rect { y: inside.y + 2, height: inside.height - 2, ..inside };
        let (mut page, height) = (Page::new(below.width), usize::from(below.height));
        match self.complaint {
            Some(complaint) => page.add(complaint, theme.warning),
            None if self.choices.is_empty() => page.add(advice, theme.faint),
            None => {}
        }
        let first = self.chosen.map_or(0, |chosen| chosen.saturating_sub(height / 2));
        for (index, path) in self.choices.iter().enumerate().skip(first).take(height + 1) {
            let name = &path
                [path.trim_end_matches(is_separator).rfind(is_separator).map_or(0, |at| at + 1)..];
            let style = if self.chosen == Some(index) { theme.selected } else { Style::new() };
            page.add(fitted(&format::clean(name), below.width.into()).trim_end(), style);
        }
        page.draw(below, 0, theme, buffer);
    }
}
