//! Finding the links and long codes in a line. Nothing is fetched.

use percent_encoding::percent_decode_str;

use crate::format::{Outcome, Place, Places, ReadError, error, grids::line, variant};

/// Reads a link if it is of this site's kind.
pub type Site = fn(&Link<'_>) -> Option<Outcome>;

/// A link, or a code without one, with its percent signs decoded.
pub struct Link<'a> {
    pub start: Place,
    pub text: &'a str,
    /// Its host and path, in lower case.
    pub page: &'a str,
}

impl<'a> Link<'a> {
    /// The value of a parameter, whose name is given with its `=`.
    pub fn parameter(&self, name: &str) -> Option<&'a str> {
        let value = self.text.split(['?', '&', ';']).find_map(|pair| pair.strip_prefix(name))?;
        value.split(['#', ',', ')', '\'']).next().map(without_full_stop)
    }

    /// What stands between the punctuation of a link, or of the row that it is in.
    pub fn parts(&self) -> impl Iterator<Item = &'a str> {
        self.text.split(|symbol| "/?=&#,;:()'".contains(symbol)).map(without_full_stop)
    }

    pub fn place_of(&self, part: &str) -> Place {
        self.start.within(self.text, part)
    }
}

/// The boards in a line's links.
pub fn read(start: Place, text: &str, sites: &[Site]) -> Vec<Outcome> {
    let mut places = Places::new(text, start);
    let boards = words(text).filter_map(|word| {
        let text = &percent_decode_str(word).decode_utf8_lossy();
        let page = &text.split(['?', '#', '*']).next()?.to_ascii_lowercase();
        let link = Link { start: places.of(word), text, page };
        let outcome = sites.iter().find_map(|read| read(&link))?;
        let kind = variant::named_in(page).filter(|_| is_address(word));
        let outcome = match kind {
            Some(kind) => outcome.and_then(|record| variant::as_kind(record, kind)),
            None => outcome,
        };
        Some(outcome.map_err(|error| error.on_line(start.line)))
    });
    boards.collect()
}

/// The links of editors that have a layout of their own, and can export to one that is read.
pub fn other_editor(link: &Link<'_>) -> Option<Outcome> {
    let (site, advice) = if link.page.contains("penpa") && link.text.contains("p=") {
        ("Penpa", "they hold a drawing; convert it to a SudokuPad link, or take a screenshot")
    } else if link.page.contains("sudokumaker.app") && link.text.contains("puzzle=") {
        ("SudokuMaker", "export the puzzle to SudokuPad, and copy that link")
    } else {
        return None;
    };
    Some(Err(error!("{site} links are not supported: {advice}")))
}

/// Any site's link that has 81 cells in it.
pub fn plain_cells(link: &Link<'_>) -> Option<Outcome> {
    let is_run = |part: &&str| part.len() > 70 && line::is_run(part);
    let run = is_address(link.text).then(|| link.parts().find(is_run))??;
    Some(line::run(link.place_of(run), run))
}

/// Why a link in the line would give no board.
pub fn unread(text: &str) -> Option<ReadError> {
    let address = words(text).find(|word| is_address(word))?;
    let (site, advice) = match address {
        _ if address.contains("sudoku.coach/") => ("sudoku.coach", "its code, which starts SCv7"),
        _ if ["sudokupad", "crackingthecryptic", "f-puzzles"]
            .iter()
            .any(|s| address.contains(s)) =>
        {
            ("SudokuPad or f-puzzles", "its long link")
        }
        _ if address.contains("://") => ("its site", "the board itself"),
        _ => return None,
    };
    let cause = "no board found: this link does not hold one, and links are never fetched";
    Some(error!("{cause}; open it in {site}, and copy {advice}"))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    // A code without its link is longer than a line of cells, unless it says what it is.
    let is_code = |text: &str| text.len() >= 90 || text.trim_start().starts_with("SCv");
    let has_letters = || text.bytes().fold(false, |any, byte| any | byte.is_ascii_alphabetic());
    let may_have_any = text.contains('/') || (is_code(text) && has_letters());
    let words = may_have_any.then(|| text.split([' ', '\t', '<', '>', '[', ']', '"', '`']));
    words.into_iter().flatten().filter(move |word| is_code(word) || is_address(word))
}

fn is_address(word: &str) -> bool {
    let parts = ["://", ".org/", ".com/", ".coach/", ".app/", ".link/", ".io/", "pzv.jp/"];
    word.contains('/') && parts.iter().any(|part| word.contains(part))
}

/// A link may end a sentence, but a dot may also be its last blank.
fn without_full_stop(value: &str) -> &str {
    value.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(value)
}
