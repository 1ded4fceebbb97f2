//! All that can wake the editor's loop, and waiting for it.

#[cfg(not(unix))]
mod console;
#[cfg(unix)]
mod unix;

use ratatui::layout::Size;

use super::key::Key;
use super::screen::Input;
use super::theme::Rgb;
use crate::editor::News;
#[cfg(not(unix))]
pub use console::{Inbox, Waker};
#[cfg(unix)]
pub use unix::{Inbox, Waker};

/// All that is waiting goes into one frame, but a flood must not starve the screen.
const MOST_AT_ONCE: usize = 1000;

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix stops and continues a program"))]
pub enum Wake {
    Terminal(Decoded),
    Resize(Size),
    News(News),
    /// A signal asks the program to stop for now.
    Suspend,
    /// The terminal has been someone else's.
    Continued,
    /// A signal to end, or the terminal has closed.
    End,
}

/// Something that the terminal has sent.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix terminals send bytes"))]
pub enum Decoded {
    Input(Input),
    /// Esc and then this key, unless it was the key with Alt: a multiplexer sends both alike.
    EscAnd(Key),
    Background(Rgb),
}
