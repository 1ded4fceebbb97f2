//! Reading the system's clipboard. A terminal pastes only text, so a picture has to be asked for.

mod program;
mod systems;

use anyhow::{Result, bail};

use super::input::Input;
use super::paths;
use crate::format;
use crate::picture::{self, IsWanted};
use systems::System;

pub enum Clip {
    /// As a terminal would have pasted it. For a copied file, that is its path.
    Text(String),
    Picture(Input),
}

/// The forms that a clipboard may have its contents in, often several at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Files,
    Text,
    Picture,
}

impl Clip {
    pub fn take(is_wanted: IsWanted<'_>) -> Result<Clip> {
        let system = System::in_use()?;
        Clip::best_of(|form| system.read(form, is_wanted))
    }

    /// A spreadsheet offers a picture of its cells too, and a browser the address of its picture.
    /// So text goes before a picture just if it is a board.
    fn best_of(read: impl Fn(Form) -> Result<Vec<u8>>) -> Result<Clip> {
        let text_of = |form| read(form).map(|bytes| String::from_utf8(bytes).unwrap_or_default());
        let files = text_of(Form::Files)?;
        // macOS makes a path of any text that it is asked to.
        if paths::is_dropped(&files)
            && (!files.starts_with('/') || paths::unquoted(&files).exists())
        {
            return Ok(Clip::Text(files));
        }
        let text = text_of(Form::Text)?;
        if format::holds_a_board(&text) {
            return Ok(Clip::Text(text));
        }
        let bytes = read(Form::Picture)?;
        if picture::is_picture(&bytes) {
            return Ok(Clip::Picture(Input::picture("from the clipboard", bytes)));
        }
        if text.trim().is_empty() {
            bail!("the clipboard holds no picture, file or text");
        }
        Ok(Clip::Text(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::CLASSIC;

    const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on";

    fn taken(forms: [&[u8]; 3]) -> String {
        match Clip::best_of(|form| Ok(forms[form as usize].to_vec())) {
            Ok(Clip::Text(text)) => text,
            Ok(Clip::Picture(_)) => "a picture".to_owned(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_file_goes_before_a_board_and_a_board_before_a_picture() {
        assert_eq!(taken([b"file:///a.png", b"a.png", PNG]), "file:///a.png");
        assert_eq!(taken([b"", CLASSIC.as_bytes(), PNG]), CLASSIC);
        assert_eq!(
            taken([b"https://a.example/b.png", b"https://a.example/b.png", PNG]),
            "a picture"
        );
        assert_eq!(taken([b"/hello", b"hello", b""]), "hello");
        assert!(taken([b""; 3]).contains("holds no picture"));
    }

    #[test]
    fn an_owner_that_gives_the_same_bytes_for_every_form_is_understood() {
        assert_eq!(taken([PNG; 3]), "a picture");
        assert_eq!(taken([b"some words of no use"; 3]), "some words of no use");
    }
}
