//! The steps that are available now, by technique, in the place of the panel.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::chapters::Chapters;
use super::list::Item;
use super::page::Page;
use crate::editor::Action;
use crate::game::Hint;
use crate::tui::view::View;

/// From this width on, a step's length has its unit.
const ROOMY: usize = 32;

fn chapters(steps: &[Hint], selected: usize, view: &View<'_>) -> Chapters {
    let width = view.layout.panel.width.into();
    let items = steps.iter().map(|hint| (hint.step.technique().to_string(), item(hint, width)));
    Chapters::new(items.collect(), selected)
}

/// What it concludes, as far as there is room, and the length of its chain.
fn item(Hint { step, lesson, .. }: &Hint, width: usize) -> Item {
    let unit = if width >= ROOMY { " links" } else { "" };
    let length = lesson.links().map_or(String::new(), |links| format!("{links}{unit}"));
    let summary = match (step.summary(), step.removals()) {
        (summary, [first, others @ ..])
            if !others.is_empty() && summary.len() + length.len() + 3 > width =>
        {
            format!("no {} in {} +{}", first.digit, first.cell, others.len())
        }
        (summary, _) => summary,
    };
    (summary, length)
}

/// Between a title and a notice or, if there is room, the chosen step in full.
fn list_area(chapters: &Chapters, view: &View<'_>) -> Rect {
    let panel = view.layout.panel;
    let room = match panel.height {
        9.. => panel.height - 6,
        _ if view.editor.notices().is_empty() => panel.height.saturating_sub(1),
        _ => 1,
    };
    Rect { y: panel.y + 1, height: room.min(chapters.height() as u16), ..panel }
}

pub fn step_at(position: Position, view: &View<'_>) -> Option<usize> {
    let (steps, selected) = view.editor.steps()?;
    let chapters = chapters(steps, selected, view);
    chapters.item_at(position, list_area(&chapters, view))
}

pub fn draw(steps: &[Hint], selected: usize, view: &View<'_>, buffer: &mut Buffer) {
    let (theme, panel, chapters) =
        (&view.theme, view.layout.panel, chapters(steps, selected, view));
    let title = format!("Step {} of {}", selected + 1, steps.len());
    buffer.set_stringn(panel.x, panel.y, title, panel.width.into(), theme.accent);
    let area = list_area(&chapters, view);
    if usize::from(panel.width) < ROOMY && steps.iter().any(|it| it.lesson.links().is_some()) {
        buffer.set_string(panel.right() - 6, panel.y, "links", theme.faint);
    }
    chapters.draw(area, theme, buffer);

    let mut page = Page::new(panel.width).scrolled_by(view.keymap.label(Action::Hint));
    for notice in view.editor.notices() {
        page.add_line(notice, theme);
    }
    if view.editor.notices().is_empty() {
        page.add(&format!("{}.", steps[selected].in_brief()), Style::new());
    }
    let top = (area.bottom() + 1).min(panel.bottom());
    page.draw(Rect { y: top, height: panel.bottom() - top, ..panel }, 0, theme, buffer);
}
