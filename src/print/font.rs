//! Helvetica, which every PDF reader has: its letters and their widths.

use encoding_rs::WINDOWS_1252;

/// The height of digits and capitals, as a share of the font's size.
pub const CAP_HEIGHT: f32 = 0.71;

const ELLIPSIS: u8 = 0x85;

/// In thousandths of the size, for each code from the space on. Bold digits are as wide as regular
/// ones, and nothing else is set in bold.
const WIDTHS: [u16; 224] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
    0, 556, 0, 222, 556, 333, 1000, 556, 556, 333, 1000, 667, 333, 1000, 0, 611, 0, 0, 222, 222,
    333, 333, 350, 556, 1000, 333, 1000, 500, 333, 944, 0, 500, 667, 278, 333, 556, 556, 556, 556,
    260, 556, 333, 737, 370, 556, 584, 333, 737, 333, 400, 584, 333, 333, 333, 556, 537, 278, 333,
    333, 365, 556, 834, 834, 834, 611, 667, 667, 667, 667, 667, 667, 1000, 722, 667, 667, 667, 667,
    278, 278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722, 722, 722, 722, 667, 667,
    611, 556, 556, 556, 556, 556, 556, 889, 500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556,
    556, 556, 556, 556, 556, 584, 611, 556, 556, 556, 556, 500, 556, 500,
];

/// The letters from U+0100 to U+017F without their accents.
const UNACCENTED: &[u8; 128] = b"\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkkLlLlLlL\
    lLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/// One line of text in the font's own codes, which are those of Windows-1252.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lettering(Vec<u8>);

impl Lettering {
    /// A letter that the font lacks loses its accent, or else becomes `?`. If that leaves nothing
    /// to read, the line is empty.
    pub fn of(text: &str) -> Lettering {
        let codes: Vec<u8> = text.chars().filter_map(|it| code(it).or(stand_in(it))).collect();
        let is_legible = codes.iter().any(u8::is_ascii_alphanumeric)
            || Lettering::lacking(text).next().is_none();
        Lettering(if is_legible { codes } else { Vec::new() })
    }

    /// The letters that [`of`](Self::of) has to change.
    pub fn lacking(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|&letter| code(letter).is_none())
    }

    pub fn codes(&self) -> &[u8] {
        &self.0
    }

    pub fn width(&self, size: f32) -> f32 {
        self.0.iter().map(|&code| width(code, size)).sum()
    }

    /// As much as fits in `room`, with an ellipsis for the rest. The cut falls between words, unless
    /// that would leave much of the room unused.
    pub fn fitted(&self, size: f32, room: f32) -> Lettering {
        if self.width(size) <= room {
            return self.clone();
        }
        let mut used = width(ELLIPSIS, size);
        let fits = |code: &&u8| {
            used += width(**code, size);
            used <= room
        };
        let most = self.0.iter().take_while(fits).count();
        let last_space = self.0.iter().take(most + 1).rposition(|&code| code == b' ');
        let mut kept =
            self.0[..last_space.filter(|at| at * 3 >= most * 2).unwrap_or(most)].to_vec();
        while kept.pop_if(|last| b" ,.:;-(".contains(last)).is_some() {}
        kept.push(ELLIPSIS);
        Lettering(kept)
    }
}

fn code(letter: char) -> Option<u8> {
    let mut buffer = [0; 4];
    match *WINDOWS_1252.encode(letter.encode_utf8(&mut buffer)).0 {
        [code] if !letter.is_control() => Some(code),
        _ => None,
    }
}

fn stand_in(letter: char) -> Option<u8> {
    match letter {
        '\u{100}'..='\u{17f}' => Some(UNACCENTED[letter as usize - 0x100]),
        // Accents, joiners and variation selectors only change the letter before them.
        '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => None,
        _ => Some(b'?'),
    }
}

fn width(code: u8, size: f32) -> f32 {
    f32::from(WIDTHS[usize::from(code - b' ')]) * size / 1000.0
}
