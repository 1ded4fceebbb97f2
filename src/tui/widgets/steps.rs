//! The steps that are available now, one line each, in the place of the panel.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::list::List;
use super::page::Page;
use crate::editor::Action;
use crate::game::Hint;
use crate::tui::view::View;

/// From this width on, a line has room for what its step concludes.
const ROOMY: u16 = 32;

/// Between a title and a notice or, if there is room, the chosen step in full.
fn list_area(count: usize, view: &View<'_>) -> Rect {
    let panel = view.layout.panel;
    let room = match panel.height {
        9.. => panel.height - 6,
        _ if view.editor.notices().is_empty() => panel.height.saturating_sub(1),
        _ => 1,
    };
    Rect { y: panel.y + 1, height: room.min(count as u16), ..panel }
}

pub fn step_at(position: Position, view: &View<'_>) -> Option<usize> {
    let (steps, selected) = view.editor.steps()?;
    List { selected }.item_at(position, list_area(steps.len(), view), steps.len())
}

pub fn draw(steps: &[Hint], selected: usize, view: &View<'_>, buffer: &mut Buffer) {
    let (theme, panel, area) = (&view.theme, view.layout.panel, list_area(steps.len(), view));
    let title = format!("Step {} of {}", selected + 1, steps.len());
    buffer.set_stringn(panel.x, panel.y, title, panel.width.into(), theme.accent);
    let item = |index: usize| {
        let step = &steps.get(index)?.step;
        Some(match (area.width >= ROOMY, step.placements().iter().chain(step.removals()).next()) {
            (false, Some(first)) => (step.technique().to_string(), first.cell.to_string()),
            _ => (format!("{}: {}", step.technique(), step.summary()), String::new()),
        })
    };
    List { selected }.draw((steps.len(), item), area, (theme, theme.faint), buffer);

    let (step, top) = (&steps[selected].step, (area.bottom() + 1).min(panel.bottom()));
    let mut page = Page::new(panel.width).scrolled_by(view.keymap.label(Action::Hint));
    for notice in view.editor.notices() {
        page.add_line(notice, theme);
    }
    if view.editor.notices().is_empty() {
        page.add(&format!("{}: {}.", step.technique(), step.summary()), Style::new());
    }
    page.draw(Rect { y: top, height: panel.bottom() - top, ..panel }, 0, theme, buffer);
}
