//! Bytes to text: the encodings that are read, and the files that are not text at all.

use std::borrow::Cow;
use std::io::{self, Cursor, ErrorKind, Read, Take};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use infer::MatcherType;

use super::clean::without_escapes;
use crate::format::{ReadError, bail};

pub const CHUNK_BYTES: usize = 64 << 10;
/// How many bytes tell what kind of file an input is. No board is shorter.
const TELLING_BYTES: usize = 16;
const BINARY: &str = "a binary file, which is not supported: boards are read from text";

/// An input with any UTF-16 made UTF-8. Reading fails at once if it is not text.
pub type Transcoded<R> = DecodeReaderBytes<Sniffed<R>, Vec<u8>>;

pub fn transcoded<R: Read>(source: R) -> Transcoded<R> {
    let source = Sniffed { start: None, rest: source.take(u64::MAX) };
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// An input whose start is looked at before it is passed on.
pub struct Sniffed<R> {
    start: Option<Cursor<Vec<u8>>>,
    rest: Take<R>,
}

impl<R: Read> Read for Sniffed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(start) = &mut self.start {
            return start.chain(&mut self.rest).read(buffer);
        }
        let (mut start, mut length) = (vec![0; CHUNK_BYTES], 0);
        while length < TELLING_BYTES && self.rest.limit() > 0 {
            match read_some(&mut self.rest, &mut start[length..])? {
                // A terminal would wait for a second Ctrl-D.
                0 => self.rest.set_limit(0),
                count => length += count,
            }
        }
        let start = &start[..length];
        let mark = missing_mark(start).map_err(|what| io::Error::other(format!("this is {what}")));
        self.start.insert(Cursor::new([mark?, start].concat())).read(buffer)
    }
}

pub fn read_some(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// The byte-order mark that text with this start lacks, or else what the file is instead of text.
fn missing_mark(start: &[u8]) -> Result<&'static [u8], &'static str> {
    let telling = &start[..start.len().min(TELLING_BYTES)];
    // Without its mark, UTF-16 shows in the zero half of each ASCII character.
    let zeros = |half| telling.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let kind = match (start, zeros(0), zeros(1)) {
        ([0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..], ..) => {
            return Err("UTF-32 text, which is not supported: save it as UTF-8");
        }
        ([0, 0, 0, 0, ..], ..) => return Err(BINARY),
        ([0xff, 0xfe, ..] | [0xfe, 0xff, ..], ..) => None,
        (_, 0, 5..) => return Ok(b"\xff\xfe"),
        (_, 5.., 0) => return Ok(b"\xfe\xff"),
        _ => infer::get(start).map(|kind| (kind.extension(), kind.matcher_type())),
    };
    // A title may start with a signature such as "BM" or "GIF".
    let is_binary = telling.iter().any(is_control) || start.first() >= Some(&0x80);
    Err(match kind {
        Some(("pdf", _)) if start.get(4) == Some(&b'-') => "a PDF, where text was expected",
        Some(("ps", _)) if start.starts_with(b"%!PS") => "PostScript, which is not supported",
        Some(("rtf", _)) => "a rich-text (RTF) file, which is not supported: save it as plain text",
        Some(("gz" | "bz2" | "xz" | "zst" | "7z" | "rar", _)) => {
            "a compressed file, which is not supported: unpack it first"
        }
        None | Some((_, MatcherType::Text)) => return Ok(b""),
        _ if !is_binary => return Ok(b""),
        Some(("jpg" | "png" | "webp" | "gif" | "heif", _)) => "an image, where text was expected",
        Some((_, MatcherType::Image)) => "an image of an unsupported kind: save it as JPEG or PNG",
        Some(("zip" | "msi", _) | (_, MatcherType::Doc)) => {
            "an office or zip file (.xls, .docx, HoDoKu's .hsol), which is not supported: save the \
             board as .xlsx, CSV or text"
        }
        _ => BINARY,
    })
}

fn is_control(byte: &u8) -> bool {
    matches!(byte, 0..=6 | 0x0e..=0x19)
}

/// A line as UTF-8 or, failing that, Windows-1252. A stray control character in a title passes.
pub fn decode(line: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    // Files joined with `cat` have byte-order marks in the middle too.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let is_printable = line.iter().fold(true, |all, &byte| all & (byte >= b' '));
    let controls = if is_printable { 0 } else { line.iter().filter(|b| is_control(b)).count() };
    let text = match (str::from_utf8(line), controls) {
        (Ok(text), ..=32) => text.into(),
        (Err(_), ..=1) => WINDOWS_1252.decode_without_bom_handling(line).0,
        _ => bail!("this is {BINARY}"),
    };
    // A stray escape would swallow the cells after it, so it stays, to be named in an error.
    let is_code = |rest: &str| rest.starts_with('[') || rest.starts_with("(B");
    let has_codes = !is_printable && text.split('\x1b').skip(1).all(is_code);
    Ok(if has_codes { without_escapes(text) } else { text })
}
