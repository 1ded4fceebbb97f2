//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::{self, ManuallyDrop};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::SetCursorStyle;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::changes::changes;

/// Whether the terminal is ours, and so has to be restored.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// Never dropped: what a failed write left in the buffer must not reach the shell's screen.
    backend: ManuallyDrop<CrosstermBackend<BufWriter<Stdout>>>,
    shown: Buffer,
    next: Buffer,
    has_mouse: bool,
    /// Where the terminal's own cursor is on show.
    cursor: Option<Position>,
}

impl Terminal {
    /// Touches nothing until [`enter`](Self::enter).
    pub fn new() -> Terminal {
        // Under NO_COLOR crossterm would also drop bold and reverse; the theme leaves colour out instead.
        crossterm::style::force_color_output(true);
        let backend = ManuallyDrop::new(CrosstermBackend::new(BufWriter::with_capacity(
            1 << 15,
            io::stdout(),
        )));
        Terminal {
            backend,
            shown: Buffer::default(),
            next: Buffer::default(),
            has_mouse: false,
            cursor: None,
        }
    }

    /// Also called after a suspension, when the shell has had the terminal.
    pub fn enter(&mut self) -> io::Result<()> {
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        queue!(self.backend, EnterAlternateScreen, cursor::Hide)?;
        // A block would cover a conflict's red.
        queue!(self.backend, SetCursorStyle::SteadyUnderScore)?;
        // Old Windows consoles have no bracketed paste.
        let _ = queue!(self.backend, EnableBracketedPaste);
        (self.has_mouse, self.cursor) = (false, None);
        let (width, height) = terminal::size()?;
        self.resize(Size::new(width, height))
    }

    pub fn size(&self) -> Size {
        self.shown.area.as_size()
    }

    /// Also makes the next frame a whole one.
    pub fn resize(&mut self, size: Size) -> io::Result<()> {
        let area = Rect::new(0, 0, size.width.min(1000), size.height.min(500));
        self.shown = Buffer::empty(area);
        self.next = Buffer::empty(area);
        queue!(self.backend, terminal::Clear(terminal::ClearType::All))
    }

    /// Sends what differs from the last frame, in one write. `paint` says where the cursor goes.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let place = paint(&mut self.next);
        let changes = changes(&self.shown, &self.next);
        let (is_changed, before) = (!changes.is_empty(), mem::replace(&mut self.cursor, place));
        if is_changed {
            self.backend.draw(changes.into_iter())?;
        }
        if let Some(Position { x, y }) = place.filter(|_| is_changed || place != before) {
            queue!(self.backend, cursor::MoveTo(x, y))?;
        }
        match (before, place) {
            (None, Some(_)) => queue!(self.backend, cursor::Show)?,
            (Some(_), None) => queue!(self.backend, cursor::Hide)?,
            _ => {}
        }
        Write::flush(&mut *self.backend)?;
        mem::swap(&mut self.shown, &mut self.next);
        self.next.reset();
        Ok(())
    }

    pub fn set_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        match (mem::replace(&mut self.has_mouse, is_wanted), is_wanted) {
            // Clicks, drags and the wheel only: crossterm would ask for every movement as well.
            (false, true) if cfg!(unix) => {
                queue!(self.backend, Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h"))
            }
            (false, true) => queue!(self.backend, EnableMouseCapture),
            (true, false) => queue!(self.backend, DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// The answer, if one comes, arrives among the keys.
    pub fn ask_for_background(&mut self) -> io::Result<()> {
        queue!(self.backend, Print("\x1b]11;?\x1b\\"))
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(self.backend, CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Tries every step, since the terminal may be gone. Safe to call twice, and from any thread.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, SetCursorStyle::DefaultUserShape);
        let _ = execute!(out, crossterm::style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
