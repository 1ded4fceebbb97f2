//! The panel beside the grid: the editor's lines, fitted to the room that there is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::grid::draw_grid;
use super::page::Page;
use super::{close_up, lesson, steps};
use crate::board::words;
use crate::editor::{self, Action, Panel, Scene};
use crate::tui::layout::Shape;
use crate::tui::view::View;

/// The grid and its panel, from line `scroll` on.
pub fn draw_board(view: &View<'_>, scroll: usize, buffer: &mut Buffer) {
    let scene = view.editor.scene();
    draw_grid(Some(&scene), view.layout.grid, &view.theme, buffer);
    // A notice has the panel until the next key.
    if let Some((hint, sentence)) =
        view.editor.lesson().filter(|_| view.editor.notices().is_empty())
    {
        return lesson::draw(hint, sentence, scroll, view, buffer);
    }
    if let Some((all, chosen)) = view.editor.steps() {
        return steps::draw(all, chosen, view, buffer);
    }
    let panel = view.editor.panel();
    let (page, whole) = (page(&panel, view), view.layout.panel);
    let (area, for_the_picture) = share(&panel, &page, view);
    page.draw(area, scroll, &view.theme, buffer);
    if let Some(close_up) = &panel.close_up {
        close_up::draw(close_up, for_the_picture, view, buffer);
    } else if panel.counts_digits && page.height() + 4 <= whole.height.into() {
        digits_left(&scene, Rect { y: whole.bottom() - 3, height: 3, ..whole }, view, buffer);
    }
}

pub fn panel_scroll_end(view: &View<'_>) -> usize {
    let panel = view.editor.panel();
    let page = page(&panel, view);
    page.scroll_end(share(&panel, &page, view).0)
}

/// The room for the words, and below it that for a cell's picture.
fn share(panel: &Panel<'_>, page: &Page, view: &View<'_>) -> (Rect, Rect) {
    let Some(close_up) = &panel.close_up else { return (view.layout.panel, Rect::ZERO) };
    let area =
        Rect { height: view.layout.body.bottom() - view.layout.panel.y, ..view.layout.panel };
    let spare = area.height.saturating_sub(page.height() as u16 + 1);
    let height = close_up::height(close_up, area.width, spare).min(area.height.saturating_sub(2));
    let words = Rect { height: (page.height() as u16 + 1).min(area.height - height), ..area };
    (words, Rect { y: words.bottom(), height, ..area })
}

fn page(panel: &Panel<'_>, view: &View<'_>) -> Page {
    let whole = (!panel.is_in_use).then(|| page_of(panel, true, view));
    // Under a compact grid nothing ever fits, and the verdict is the most that two lines can say.
    let is_needed =
        panel.standing.concat().iter().any(|line| !line.is_spare) || !panel.news.is_empty();
    let whole = whole.filter(|page| !is_needed || page.height() <= view.layout.panel.height.into());
    whole.unwrap_or_else(|| page_of(panel, false, view))
}

fn page_of(panel: &Panel<'_>, has_spare_lines: bool, view: &View<'_>) -> Page {
    let mut page =
        Page::new(view.layout.panel.width).scrolled_by(view.keymap.label(Action::ReadOn));
    let is_short = view.layout.panel.height < 13;
    let [first, second] =
        if is_short { [&panel.news, &panel.standing] } else { [&panel.standing, &panel.news] };
    let add = |page: &mut Page, paragraphs: &[Vec<editor::Line>]| {
        for paragraph in paragraphs {
            for line in paragraph.iter().filter(|line| has_spare_lines || !line.is_spare) {
                page.add_line(line, &view.theme);
            }
            page.gap();
        }
    };
    add(&mut page, first);
    let cell = view.editor.game().cursor();
    let notes = view.editor.game().board().note_set(cell);
    let Shape { cell: room, .. } = view.layout.grid.shape;
    let are_all_shown = room.height > 1 || (room.width > 3 && notes.len() < room.width.into());
    if !notes.is_empty() && !are_all_shown {
        page.add(&format!("Notes in {cell}: {}", words::commas(notes)), Style::new());
        page.gap();
    }
    add(&mut page, second);
    add(&mut page, &panel.guidance);
    page
}

/// How many of each digit are still to be placed.
fn digits_left(scene: &Scene<'_>, area: Rect, view: &View<'_>, buffer: &mut Buffer) {
    let (theme, pitch) = (&view.theme, if area.width >= 27 { 3 } else { 2 });
    let rules = scene.board.rules();
    buffer.set_line(area.x, area.y, &Line::styled("Left to place", theme.faint), area.width);
    for (x, digit) in (area.x..area.right()).step_by(pitch).zip(rules.digits()) {
        let left = rules.side().checked_sub(scene.board.digits().cells_with(digit).len());
        let style = match left {
            _ if scene.lit_digit == Some(digit) => theme.matching,
            Some(0) => theme.cell_line,
            _ => theme.clue,
        };
        let count = match left {
            Some(0) => '-',
            Some(left) => char::from(b'0' + left as u8),
            None => '!',
        };
        buffer[(x, area.y + 1)].set_char(digit.to_char()).set_style(style);
        buffer[(x, area.y + 2)].set_char(count).set_style(theme.faint);
    }
}
