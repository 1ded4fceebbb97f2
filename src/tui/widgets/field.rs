//! One line of text that is being typed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use tui_input::{Input, InputRequest};

use crate::format;
use crate::tui::key::Key;
use crate::tui::theme::Theme;

/// Longer than any path that a system takes.
const LONGEST_PASTE: usize = 4096;

pub struct Field(Input);

impl Field {
    pub fn new(text: String) -> Field {
        Field(Input::new(text))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// The keys are those of a shell's line. Returns whether this is one of them.
    pub fn edit(&mut self, key: Key) -> bool {
        self.0.handle(match key {
            Key::Char(symbol) => InputRequest::InsertChar(symbol),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Alt('b') => InputRequest::GoToPrevWord,
            Key::Alt('f') => InputRequest::GoToNextWord,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') | Key::AltBackspace => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteFromStart,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return false,
        });
        true
    }

    /// Takes the first line.
    pub fn paste(&mut self, text: &str) {
        let line = text.trim().chars().take_while(|symbol| !symbol.is_control());
        for symbol in line.take(LONGEST_PASTE) {
            self.edit(Key::Char(symbol));
        }
    }

    /// On the first line of `area`.
    pub fn draw(&self, area: Rect, theme: &Theme, buffer: &mut Buffer) {
        let (x, y) = buffer.set_stringn(area.x, area.y, "> ", 2, theme.accent);
        let room = area.width.saturating_sub(3);
        let (scroll, mut hidden) = (self.0.visual_scroll(room.into()), 0);
        let shown = self.text().chars().skip_while(|symbol| {
            hidden += textwrap::core::display_width(symbol.encode_utf8(&mut [0; 4]));
            hidden <= scroll && scroll > 0
        });
        // Spaces count here, so each character is cleaned on its own.
        let shown: String = shown
            .filter(|&symbol| symbol == ' ' || !format::clean(&symbol.to_string()).is_empty())
            .collect();
        buffer.set_stringn(x, y, shown, room.into(), Style::new());
        buffer.set_style(Rect::from((self.cursor(area), Size::new(1, 1))), theme.selected);
    }

    pub fn cursor(&self, area: Rect) -> Position {
        let room = area.width.saturating_sub(3);
        let column = self.0.visual_cursor().saturating_sub(self.0.visual_scroll(room.into()));
        Position::new(area.x + 2 + (column as u16).min(room), area.y)
    }
}
