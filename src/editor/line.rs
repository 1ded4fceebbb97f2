//! What the editor says: lines of text, each with a tone that a front end may show as it likes.

use std::time::Duration;

use crate::board::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Standing facts and tips.
    Faint,
    Heading,
    Good,
    Warning,
    Conflict,
}

/// What comes before a line's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lead {
    None,
    /// What the text is the value of.
    Label(&'static str),
    /// The key that does what the text says.
    Key(String),
    /// The line is one of a list.
    Choice {
        is_chosen: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub lead: Lead,
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { lead: Lead::None, text: text.into(), tone: self }
    }
}

impl Line {
    pub fn after(self, lead: Lead) -> Line {
        Line { lead, ..self }
    }
}

/// `04:12`, or `1:04:12`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{:02}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn ago(age: Duration) -> String {
    match age.as_secs() as usize / 60 {
        0 => "just now".to_owned(),
        minutes @ 1..60 => format!("{minutes} min ago"),
        minutes @ 60..1440 => format!("{} h ago", minutes / 60),
        minutes => format!("{} ago", words::counted(minutes / 1440, "day", "days")),
    }
}
