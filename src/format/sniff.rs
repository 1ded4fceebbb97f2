//! Telling from its first bytes how a file is encoded, or that it is not text at all.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::ReadError;

/// How many bytes [`wide_encoding`] wants to see. No board is shorter.
pub const BYTES: usize = 16;

const IMAGE: &str =
    "an image, and pictures are not supported: type the board in, or paste it as text";
const ARCHIVE: &str = "a compressed file, which is not supported: unpack it first";
const UTF_32: &str = "UTF-32 text, which is not supported: save it as UTF-8";

const SIGNATURES: [(&[u8], &str); 19] = [
    (b"\x89PNG", IMAGE),
    (b"\xff\xd8\xff", IMAGE),
    (b"GIF87a", IMAGE),
    (b"GIF89a", IMAGE),
    (b"II*\0", IMAGE),
    (b"MM\0*", IMAGE),
    (b"%PDF-", "a PDF, which is not supported: copy the board out of it as text"),
    (b"%!PS", "a PostScript file, which is not supported"),
    (b"{\\rtf", "a rich-text (RTF) file, which is not supported: save it as plain text"),
    (
        b"PK\x03\x04",
        "a zip file (such as .xlsx, .ods, .docx or HoDoKu's .hsol), which is not supported: \
         save the board as CSV or text",
    ),
    (b"\xd0\xcf\x11\xe0", "an .xls or .doc file, which is not supported: save it as CSV or text"),
    (b"\x1f\x8b", ARCHIVE),
    (b"\xfd7zXZ", ARCHIVE),
    (b"\x28\xb5\x2f\xfd", ARCHIVE),
    (b"7z\xbc\xaf", ARCHIVE),
    (b"BZh91AY", ARCHIVE),
    (b"\xff\xfe\0\0", UTF_32),
    (b"\0\0\xfe\xff", UTF_32),
    (b"\0\0\0\0", BINARY),
];

const BINARY: &str = "a binary file, which is not supported: boards are read from text";

/// UTF-16, if the input starts like it. Anything else is decoded line by line.
pub fn wide_encoding(start: &[u8]) -> Result<Option<&'static Encoding>, ReadError> {
    let has = |at: usize, bytes: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    if let Some((_, what)) = SIGNATURES.iter().find(|(signature, _)| has(0, signature)) {
        return Err(ReadError::new(format!("this is {what}")));
    }
    let is_bitmap = has(0, b"BM") && has(6, b"\0\0\0\0");
    let is_webp = has(0, b"RIFF") && has(8, b"WEBP");
    let is_photo = has(0, b"\0\0") && (has(4, b"ftyphei") || has(4, b"ftypavif"));
    if is_bitmap || is_webp || is_photo {
        return Err(ReadError::new(format!("this is {IMAGE}")));
    }
    // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    let zeros = |half| start.iter().take(BYTES).skip(half).step_by(2).filter(|&&b| b == 0).count();
    Ok(match (start, zeros(0), zeros(1)) {
        ([0xff, 0xfe, ..], ..) | (_, 0, 5..) => Some(UTF_16LE),
        ([0xfe, 0xff, ..], ..) | (_, 5.., 0) => Some(UTF_16BE),
        _ => None,
    })
}

/// Refuses a line that no text file would hold. A stray control character in a title passes.
pub fn check_text(line: &[u8], is_utf8: bool) -> Result<(), ReadError> {
    let is_control = |byte: &&u8| matches!(byte, 0..=6 | 0x0e..=0x19);
    let allowed = if is_utf8 { 32 } else { 1 };
    match line.iter().filter(is_control).count() > allowed {
        true => Err(ReadError::new(format!("this is {BINARY}"))),
        false => Ok(()),
    }
}
