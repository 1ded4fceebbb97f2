//! A hint's reasoning in the panel, sentence by sentence.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::page::Page;
use crate::coach::{Mark, Role};
use crate::editor::Action;
use crate::game::Hint;
use crate::tui::theme::Theme;
use crate::tui::view::View;

/// A lesson, fitted to the panel.
struct Sheet {
    title: Page,
    body: Page,
    legend: Page,
    /// Where the body goes.
    area: Rect,
    /// The lines of the body that the current sentence takes.
    current: Range<usize>,
}

impl Sheet {
    fn of(hint: &Hint, current: Option<usize>, view: &View<'_>) -> Sheet {
        let (theme, panel, sentences) = (&view.theme, view.layout.panel, &hint.lesson.sentences);
        let mut title = Page::new(panel.width);
        let place = current.map_or(String::new(), |at| format!(" {}/{}", at + 1, sentences.len()));
        title.add(&format!("{}{place}", hint.step.technique()), theme.accent);
        if !view.editor.is_saving() {
            title.add("Not saved.", theme.warning);
        }
        if hint.candidates.is_some() && !view.layout.grid.shape.has_room_for_notes() {
            title.add("A larger window would show the candidates.", theme.faint);
        }
        title.lines.truncate(1 + usize::from(panel.height) / 6);
        let marks = current.map_or(&hint.lesson.marks, |index| &sentences[index].marks);
        let legend = legend(if panel.height >= 12 { marks } else { &[] }, panel.width, theme);
        let (above, below) = (title.height() as u16, legend.height() as u16);
        let area = Rect { y: panel.y + above, height: panel.height - above - below, ..panel };

        let fill = |is_spaced: bool| {
            let mut body = Page::new(area.width).scrolled_by(view.keymap.label(Action::ReadOn));
            let mut lines = 0..0;
            let notation = hint.lesson.notation.iter().map(|notation| (notation, theme.accent));
            let sentences = sentences.iter().map(|sentence| (&sentence.text, Style::new()));
            for (index, (text, style)) in sentences.chain(notation).enumerate() {
                let style =
                    current.map_or(style, |at| if at == index { theme.clue } else { theme.faint });
                body.lines.extend(is_spaced.then(Line::default));
                let start = body.lines.len();
                if is_spaced {
                    body.add(text, style)
                } else {
                    body.add_hanging(text, style)
                }
                if current == Some(index) {
                    lines = start..body.lines.len();
                }
            }
            (body, lines)
        };
        let (body, current) = match fill(true) {
            spaced if spaced.0.height() <= area.height.into() => spaced,
            _ => fill(false),
        };
        Sheet { title, body, legend, area, current }
    }

    /// As much as fits of what led up to the current sentence stays in sight.
    fn first_line(&self) -> usize {
        (self.current.end + 2).saturating_sub(self.area.height.into()).min(self.current.start)
    }
}

/// How far the panel must scroll to show the rest of the current sentence, or after the last one,
/// the rest of all.
pub fn sentence_overflow(view: &View<'_>) -> usize {
    let Some((hint, Some(current))) = view.editor.lesson() else { return 0 };
    let sheet = Sheet::of(hint, Some(current), view);
    let is_last = current + 1 == hint.lesson.sentences.len();
    // The line that says that there is more hides one.
    let end = if is_last { sheet.body.height() } else { sheet.current.end + 1 };
    end.saturating_sub(sheet.first_line() + usize::from(sheet.area.height))
}

pub fn draw(
    hint: &Hint,
    current: Option<usize>,
    scroll: usize,
    view: &View<'_>,
    buffer: &mut Buffer,
) {
    let (sheet, theme, panel) = (Sheet::of(hint, current, view), &view.theme, view.layout.panel);
    let below =
        Rect { y: sheet.area.bottom(), height: panel.bottom() - sheet.area.bottom(), ..panel };
    sheet.title.draw(Rect { height: sheet.area.y - panel.y, ..panel }, 0, theme, buffer);
    sheet.body.draw(sheet.area, sheet.first_line() + scroll, theme, buffer);
    sheet.legend.draw(below, 0, theme, buffer);
}

/// What each look on the grid stands for.
fn legend(marks: &[Mark], width: u16, theme: &Theme) -> Page {
    let mut page = Page::new(width);
    page.lines.push(Line::default());
    let word = |role: Role| match role {
        Role::Pattern => "pattern",
        Role::Extra => "2nd part",
        Role::On => "is",
        Role::Off => "is not",
        Role::Remove => "removed",
        Role::Place => "placed",
    };
    let roles = Theme::ROLES.into_iter().filter(|&role| marks.iter().any(|mark| mark.role == role));
    let order =
        marks.iter().any(|mark| mark.order.is_some()).then_some(("a b c: order", theme.accent));
    for (word, style) in roles.map(|role| (word(role), theme.role(role))).chain(order) {
        let swatch = [Span::styled(format!(" {word} "), style), Span::raw(" ")];
        match page.lines.last_mut() {
            Some(line) if line.width() > 0 && line.width() + swatch[0].width() <= width.into() => {
                line.spans.extend(swatch)
            }
            _ => page.lines.push(Line::from(swatch.to_vec())),
        }
    }
    page
}
