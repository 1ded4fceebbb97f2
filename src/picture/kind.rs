//! Telling a picture by its first bytes.

use infer::image::{is_gif, is_jpeg, is_png, is_webp};

/// The largest file worth holding in memory: a 200-megapixel JPEG is about a third of this.
pub const MAX_BYTES: usize = 200 << 20;

/// The brands of a HEIF file whose pictures are, or may be, coded as HEVC.
const HEIC_BRANDS: [&[u8]; 6] = [b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Jpeg,
    Png,
    WebP,
    Gif,
    Heic,
}

impl Kind {
    pub fn of(bytes: &[u8]) -> Option<Kind> {
        let at = |start: usize, word: &[u8]| bytes.get(start..start + word.len()) == Some(word);
        // `infer` takes any text that starts with "GIF", or has "WEBP" in the right place, and it
        // knows HEIC only from a whole first box.
        let kinds = [
            (Kind::Jpeg, is_jpeg(bytes)),
            (Kind::Png, is_png(bytes)),
            (Kind::WebP, is_webp(bytes) && at(0, b"RIFF")),
            (Kind::Gif, is_gif(bytes) && (at(3, b"87a") || at(3, b"89a"))),
            (Kind::Heic, at(4, b"ftyp") && HEIC_BRANDS.iter().any(|brand| at(8, brand))),
        ];
        kinds.into_iter().find_map(|(kind, fits)| fits.then_some(kind))
    }
}

/// Whether a file that starts so is a picture of a kind that can be read. Twelve bytes are enough.
pub fn is_picture(first_bytes: &[u8]) -> bool {
    Kind::of(first_bytes).is_some()
}
