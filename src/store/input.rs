//! The one way to open an input, for the editor and the commands alike.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};

use super::cell_pictures::CellPictures;
use super::files::shown;
use super::folders::Folders;
use super::pdf::{self, OnPage};
use super::{paths, workbook};
use crate::board::{Rules, words};
use crate::copy::{Mending, slips_in_a_line};
use crate::format::{self, ReadError, Reader, Record};
use crate::game::State;
use crate::picture::{self, IsWanted, Reading};
use crate::samples::Sample;

/// Enough to tell a picture by, and fewer than any board has.
const FIRST_BYTES: usize = 16;

/// Held while a picture is in memory. A decoder cannot always be stopped at once, and one picture
/// may take a gigabyte, so readings that were abandoned must not pile up.
static PICTURE_TURN: Mutex<()> = Mutex::new(());

type Bytes = Box<dyn Read + Send>;

/// Something that holds boards, opened but not read yet.
pub struct Input {
    /// What messages call it. For a file it is the path as it was given.
    pub name: String,
    /// Without its folder, if it is a file.
    pub file_name: Option<String>,
    /// Whether reading can wait for someone else, as on a pipe.
    pub may_block: bool,
    kind: Kind,
    /// The rules that are added to every board.
    added: Rules,
}

enum Kind {
    Text(Bytes),
    Workbook(Bytes),
    Picture(Bytes),
    Pdf(Bytes),
    Game(Box<Found>),
}

pub enum Boards {
    /// Read one at a time, since there may be millions.
    Text(Box<Reader<Bytes>>),
    /// At least one board. A grid that cannot be read has the reason in its place.
    Whole(Vec<Result<Found, String>>),
}

/// A board with all that is known of it, which can be more than a notation holds.
#[derive(Clone, Debug)]
pub struct Found {
    pub state: State,
    pub title: Option<String>,
    pub comment: Option<String>,
    /// As its file states it.
    pub level: Option<String>,
    pub warnings: Vec<String>,
    /// If it was read from a picture.
    pub pictures: Option<CellPictures>,
}

impl Found {
    /// For a list: its level if its file states one, or else its rules or its number of clues.
    pub fn grade(&self) -> String {
        let (rules, clues) = (self.state.rules(), self.state.board.clues().filled().len());
        match &self.level {
            Some(level) => level.clone(),
            None if rules.is_classic() => words::counted(clues, "clue", "clues"),
            None => rules.to_string(),
        }
    }

    pub fn new(state: State, title: Option<String>) -> Found {
        Found { state, title, comment: None, level: None, warnings: Vec::new(), pictures: None }
    }

    fn adding(mut self, added: &Rules) -> Result<Found, String> {
        let rules = self.state.rules().with_extras(added.extras());
        self.state.board = self.state.board.under(rules.map_err(|error| error.to_string())?);
        Ok(self)
    }

    fn of_reading(
        Reading { board, doubts, cells, warnings }: Reading,
        title: Option<String>,
    ) -> Found {
        let found = Found::new(State { doubts, ..board.into() }, title);
        Found { warnings, pictures: CellPictures::of(&cells), ..found }
    }
}

impl From<&Record> for Found {
    fn from(record: &Record) -> Found {
        Found {
            comment: record.comment().map(str::to_owned),
            level: record.level().map(str::to_owned),
            warnings: record.warnings().to_vec(),
            ..Found::new(record.board().clone().into(), record.title().map(str::to_owned))
        }
    }
}

impl Input {
    /// A file, `-` for standard input, or the board itself.
    pub fn argument(argument: &OsStr) -> Result<Input> {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        match &*text {
            "-" => Input::stdin(),
            _ if path.exists() => Input::file(path),
            _ if text.starts_with("file://") => Input::typed_path(&text),
            _ if format::looks_like_board(&text) => {
                Ok(Input::text("the argument", text.into_owned()))
            }
            name if Sample::named(name).is_some() => {
                bail!("{name}: no such file; did you mean `--sample {name}`?")
            }
            _ => Input::file(path),
        }
    }

    /// A path from a prompt, which may have been dropped there.
    pub fn typed_path(text: &str) -> Result<Input> {
        let path = paths::meant_by(text)?;
        if path.exists() || !format::looks_like_board(text) || paths::is_dropped(text) {
            Input::file(&path)
        } else {
            Ok(Input::text("the text", text.to_owned()))
        }
    }

    /// Boards, or a file that was dropped on the terminal.
    pub fn paste(text: String) -> Result<Input> {
        if text.len() > format::MAX_PASTE_BYTES {
            bail!("it is over {} MB; open it as a file instead", format::MAX_PASTE_BYTES >> 20);
        }
        if paths::is_dropped(&text) {
            Input::typed_path(&text)
        } else {
            Ok(Input::text("the paste", text))
        }
    }

    pub fn sample(sample: Sample) -> Input {
        Input::text(sample.name, sample.text().to_owned())
    }

    fn stdin() -> Result<Input> {
        let name = "standard input".to_owned();
        let kind = Kind::of_stream(Box::new(io::stdin())).with_context(|| name.clone())?;
        Ok(Input { name, file_name: None, may_block: true, kind, added: Rules::CLASSIC })
    }

    /// The editor's most recently changed game.
    pub fn last_game() -> Result<Input> {
        let (loaded, faults) = Folders::of_user()?.games().latest();
        let mut faults = faults.into_iter();
        let Some(loaded) = loaded else {
            bail!(faults.next().unwrap_or_else(|| "there is no saved game yet".to_owned()))
        };
        let found = Found {
            warnings: faults.chain(loaded.game.unchecked_rules.clone()).collect(),
            pictures: loaded.pictures,
            ..Found::new(loaded.game.state().clone(), loaded.game.title)
        };
        Ok(Input::in_memory("the last game", Kind::Game(Box::new(found))))
    }

    pub(super) fn picture(name: &str, file: Vec<u8>) -> Input {
        Input::in_memory(name, Kind::Picture(Box::new(Cursor::new(file))))
    }

    fn text(name: &str, text: String) -> Input {
        Input::in_memory(name, Kind::Text(Box::new(Cursor::new(text))))
    }

    fn in_memory(name: &str, kind: Kind) -> Input {
        Input {
            name: name.to_owned(),
            file_name: None,
            may_block: false,
            kind,
            added: Rules::CLASSIC,
        }
    }

    fn file(path: &Path) -> Result<Input> {
        let name = shown(path);
        if path.is_dir() {
            bail!("{name}: this is a folder, not a file");
        }
        let file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("{name}: no such file"),
            opened => opened.with_context(|| name.clone())?,
        };
        let may_block = !file.metadata().is_ok_and(|found| found.is_file());
        let kind = if may_block { Kind::of_stream(Box::new(file)) } else { Kind::of_file(file) };
        let kind = kind.with_context(|| name.clone())?;
        Ok(Input {
            name,
            file_name: path.file_name().map(|name| shown(name.as_ref())),
            may_block,
            kind,
            added: Rules::CLASSIC,
        })
    }

    /// Adds these rules' extras to those of each board.
    pub fn adding(self, added: Rules) -> Input {
        Input { added, ..self }
    }

    /// Whether [`read`](Self::read) will take a noticeable time.
    pub fn is_a_picture(&self) -> bool {
        matches!(self.kind, Kind::Picture(_) | Kind::Pdf(_))
    }

    /// The error does not name the input.
    pub fn read(self) -> Result<Boards> {
        self.read_reporting(&|| true, &|_, _| {})
    }

    /// The same, and tells of each page of a PDF. A picture is given up as soon as it is not wanted.
    pub fn read_reporting(self, is_wanted: IsWanted<'_>, on_page: OnPage<'_>) -> Result<Boards> {
        let text = |bytes: Bytes| {
            Ok(Boards::Text(Box::new(Reader::new(bytes).adding(self.added.clone()))))
        };
        let (source, is_pdf) = match self.kind {
            Kind::Text(bytes) => return text(bytes),
            Kind::Workbook(bytes) => return text(as_text(bytes)?),
            Kind::Game(found) => return Ok(Boards::Whole(vec![found.adding(&self.added)])),
            Kind::Picture(source) => (source, false),
            Kind::Pdf(source) => (source, true),
        };
        let take_turn = || PICTURE_TURN.lock().unwrap_or_else(PoisonError::into_inner);
        // A pipe that stalls must not keep other pictures waiting.
        let turn = (!self.may_block).then(take_turn);
        let file = picture_file(source, is_wanted)?;
        let _turn = turn.unwrap_or_else(take_turn);
        let grids = if is_pdf {
            pdf::read(&file, is_wanted, on_page)?
        } else {
            grids_in(&file, is_wanted)?
        };

        let stem = self.file_name.as_ref().and_then(|name| Path::new(name).file_stem()?.to_str());
        let count = grids.len();
        let found = grids.into_iter().zip(1..).map(|(grid, number)| {
            let title =
                |stem: &str| if count > 1 { format!("{stem} #{number}") } else { stem.to_owned() };
            Found::of_reading(grid?, stem.map(title)).adding(&self.added)
        });
        Ok(Boards::Whole(found.collect()))
    }
}

fn grids_in(picture: &[u8], is_wanted: IsWanted<'_>) -> Result<Vec<Result<Reading, String>>> {
    let grids = picture::read(picture, is_wanted)?;
    let count = grids.len();
    let numbered = grids.into_iter().zip(1..);
    Ok(numbered.map(|(it, at)| it.map_err(|why| format!("grid {at} of {count}: {why}"))).collect())
}

/// A zip file that is no workbook stays as it is, for the reader to refuse.
fn as_text(zip: Bytes) -> Result<Bytes> {
    let mut file = Vec::new();
    if zip.take(workbook::MAX_BYTES as u64 + 1).read_to_end(&mut file)? > workbook::MAX_BYTES {
        return Err(workbook::too_large());
    }
    Ok(Box::new(Cursor::new(workbook::as_csv(&file)?.map_or(file, String::into_bytes))))
}

/// Why a board cannot be read and, if it only has too few cells or too many, where the slip may be.
pub fn with_its_slip(error: &ReadError) -> String {
    let slips = error.cells().map(|keys| slips_in_a_line(keys, None)).unwrap_or_default();
    match Mending::in_brief(&slips) {
        Some(slip) => format!("{error}; {slip}"),
        None => error.to_string(),
    }
}

fn picture_file(mut source: Bytes, is_wanted: IsWanted<'_>) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    while is_wanted() {
        if (&mut source).take(1 << 20).read_to_end(&mut file)? == 0 {
            return Ok(file);
        }
        if file.len() > picture::MAX_BYTES {
            bail!(
                "the file is over {} MB; make a smaller picture of the grid",
                picture::MAX_BYTES >> 20
            );
        }
    }
    Err(picture::PictureError::Cancelled.into())
}

impl Kind {
    fn of(first_bytes: &[u8], whole: Bytes) -> Kind {
        match first_bytes {
            _ if picture::is_picture(first_bytes) => Kind::Picture(whole),
            _ if pdf::is_pdf(first_bytes) => Kind::Pdf(whole),
            _ if workbook::is_zip(first_bytes) => Kind::Workbook(whole),
            _ => Kind::Text(whole),
        }
    }

    fn of_file(mut file: File) -> io::Result<Kind> {
        let mut first = Vec::new();
        (&mut file).take(FIRST_BYTES as u64).read_to_end(&mut first)?;
        file.rewind()?;
        Ok(Kind::of(&first, Box::new(file)))
    }

    /// Takes all that has come so far, so that the reader sees no pause that the writer did not make.
    fn of_stream(mut stream: Bytes) -> io::Result<Kind> {
        let (mut first, mut length) = (vec![0; 64 << 10], 0);
        while length < FIRST_BYTES {
            match stream.read(&mut first[length..])? {
                // A terminal would wait for a second end of input.
                0 => return Ok(Kind::Text(Box::new(Cursor::new(first).take(length as u64)))),
                count => length += count,
            }
        }
        first.truncate(length);
        let start = first[..FIRST_BYTES].to_vec();
        Ok(Kind::of(&start, Box::new(Cursor::new(first).chain(stream))))
    }
}
