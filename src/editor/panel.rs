//! What the editor says: paragraphs of lines, each with a tone that a front end may show as it likes.

use std::time::Duration;

use crate::board::words;

/// Each inner list is a paragraph.
#[derive(Default)]
pub struct Panel<'a> {
    /// What holds of the board until it changes.
    pub standing: Vec<Vec<Line>>,
    /// What has just happened, or was asked for. Where there is little room, it goes first.
    pub news: Vec<Vec<Line>>,
    /// What to do next.
    pub guidance: Vec<Vec<Line>>,
    pub close_up: Option<CloseUp<'a>>,
    /// Whether it is of use to see how many of each digit are still to be placed.
    pub counts_digits: bool,
    /// Whether it has something that was asked for, so that its spare lines should give way.
    pub is_in_use: bool,
}

/// A cell as the photo has it.
pub struct CloseUp<'a> {
    /// A square of [`CellPictures::SIDE`](crate::store::CellPictures::SIDE) grey pixels each way.
    /// `None` if the game's pictures have been lost.
    pub pixels: Option<&'a [u8]>,
    pub caption: Vec<Line>,
}

impl Panel<'_> {
    pub(super) fn without_empty_paragraphs(mut self) -> Self {
        for paragraphs in [&mut self.standing, &mut self.news, &mut self.guidance] {
            paragraphs.retain(|paragraph| !paragraph.is_empty());
        }
        self
    }
}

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
    /// Whether it is only good to know, and may be left out for the sake of the rest.
    pub is_spare: bool,
}

impl Tone {
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { lead: Lead::None, text: text.into(), tone: self, is_spare: false }
    }
}

impl Line {
    /// Takes a cause as errors word it, and makes a sentence of it.
    pub(super) fn warning(cause: &str) -> Line {
        let end = if cause.ends_with(['.', '?']) { "" } else { "." };
        Tone::Warning.line(words::sentence_case(cause) + end)
    }

    /// A plain line with a label before it.
    pub(super) fn fact(label: &'static str, text: String) -> Line {
        Tone::Plain.line(text).after(Lead::Label(label))
    }

    pub fn after(self, lead: Lead) -> Line {
        Line { lead, ..self }
    }

    pub(super) fn spare(self) -> Line {
        Line { is_spare: true, ..self }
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
