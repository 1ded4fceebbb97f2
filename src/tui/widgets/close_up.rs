//! A cell of a photo, at two pixels a character, with its caption.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::page::Page;
use crate::editor::CloseUp;
use crate::store::CellPictures;
use crate::tui::theme::grey;
use crate::tui::view::View;

/// In lines. A smaller picture cannot be read, and a larger one shows no more.
const SMALLEST: u16 = 7;
const LARGEST: u16 = 12;
/// The least that a caption needs beside the picture.
const CAPTION_WIDTH: u16 = 17;

/// The lines that it takes in a panel of this width, if there are `spare` ones.
pub fn height(close_up: &CloseUp<'_>, width: u16, spare: u16) -> u16 {
    let caption = close_up.caption.len() as u16;
    match (close_up.pixels, side_by_side(width)) {
        (None, _) => caption,
        (_, Some(widest)) => spare.clamp(SMALLEST, widest),
        (_, None) => {
            caption
                + spare
                    .saturating_sub(caption)
                    .clamp(SMALLEST, (width / 2).clamp(SMALLEST, LARGEST))
        }
    }
}

/// The tallest picture that leaves room for the caption beside it.
fn side_by_side(width: u16) -> Option<u16> {
    Some((width.checked_sub(CAPTION_WIDTH + 1)? / 2).min(LARGEST))
        .filter(|&lines| lines >= SMALLEST)
}

pub fn draw(close_up: &CloseUp<'_>, area: Rect, view: &View<'_>, buffer: &mut Buffer) {
    let caption_lines = (close_up.caption.len() as u16).min(area.height);
    let is_beside = side_by_side(area.width).is_some();
    let lines = if is_beside { area.height } else { area.height - caption_lines };
    let picture = Rect::new(area.x, area.bottom() - lines, 2 * lines, lines).intersection(area);
    let pixels = close_up.pixels.filter(|_| lines >= SMALLEST - 2);
    let words = match pixels {
        Some(_) if is_beside => {
            Rect { x: picture.right() + 1, width: area.width - picture.width - 1, ..area }
        }
        Some(_) => Rect { height: caption_lines, ..area },
        None => area,
    };
    let mut page = Page::new(words.width);
    for line in &close_up.caption {
        page.add_line(line, &view.theme);
    }
    page.draw(words, 0, &view.theme, buffer);

    let Some(pixels) = pixels else { return };
    let side = usize::from(2 * lines);
    let scaled: Vec<u8> =
        (0..side * side).map(|at| average(pixels, at % side, at / side, side)).collect();
    let mut by_tone = scaled.clone();
    by_tone.sort_unstable();
    let (darkest, paper) = (by_tone[0], by_tone[by_tone.len() / 2]);
    // A thin stroke is far paler than the darkest ink, but an empty cell's grain is no ink at all.
    let ink_below = paper.saturating_sub(((paper - darkest) / 3).max(30));
    for at in picture.positions() {
        let index = usize::from(at.y - picture.y) * 2 * side + usize::from(at.x - picture.x);
        let (symbol, style) = character([scaled[index], scaled[index + side]], ink_below, view);
        buffer[at].set_char(symbol).set_style(style);
    }
}

/// One pixel of the picture scaled to `side`: the mean of what it covers.
fn average(pixels: &[u8], x: usize, y: usize, side: usize) -> u8 {
    const FULL: usize = CellPictures::SIDE;
    let shares = |at: usize| {
        let share = move |from: usize| {
            ((from + 1) * side).min((at + 1) * FULL).saturating_sub((from * side).max(at * FULL))
        };
        (at * FULL / side..((at + 1) * FULL).div_ceil(side)).map(move |from| (from, share(from)))
    };
    let covered = shares(y).flat_map(|(row, tall)| {
        shares(x).map(move |(column, wide)| usize::from(pixels[row * FULL + column]) * tall * wide)
    });
    (covered.sum::<usize>() / (FULL * FULL)) as u8
}

/// Two pixels, one above the other, in what the terminal and the settings allow.
fn character([upper, lower]: [u8; 2], ink_below: u8, view: &View<'_>) -> (char, Style) {
    let inked = usize::from(upper < ink_below) + 2 * usize::from(lower < ink_below);
    match (view.theme.is_colourless, view.palette.has_greys, view.is_ascii()) {
        (true, _, true) => ([' ', '"', 'o', '#'][inked], Style::new()),
        (true, _, false) => ([' ', '▀', '▄', '█'][inked], Style::new()),
        (false, true, false) => ('▀', Style::new().fg(grey(upper)).bg(grey(lower))),
        (false, false, false) => {
            ([' ', '▀', '▄', '█'][inked], Style::new().fg(Color::Black).bg(Color::Gray))
        }
        (false, _, true) => ([' ', '"', 'o', '#'][inked], Style::new().bold()),
    }
}
