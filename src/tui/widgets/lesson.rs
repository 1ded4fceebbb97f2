//! A hint's reasoning in the panel, sentence by sentence.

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

pub fn draw(hint: &Hint, current: Option<usize>, view: &View<'_>, buffer: &mut Buffer) {
    let View { theme, layout, .. } = view;
    let (area, sentences) = (layout.panel, &hint.lesson.sentences);

    let mut title = Page::new(area.width);
    let place =
        current.map_or(String::new(), |index| format!(" {}/{}", index + 1, sentences.len()));
    title.add(&format!("{}{place}", hint.step.technique()), theme.accent);
    if !view.editor.is_saving() {
        title.add("Not saved.", theme.warning);
    }
    if hint.candidates.is_some() && !layout.grid.shape.has_room_for_notes() {
        title.add("A larger window would show the candidates.", theme.faint);
    }
    let marks = current.map_or(&hint.lesson.marks, |index| &sentences[index].marks);
    let legend =
        if area.height >= 12 { legend(marks, area.width, theme) } else { Page::new(area.width) };
    let (title_height, legend_height) =
        (title.height().min(1 + usize::from(area.height) / 4) as u16, legend.height() as u16);
    let body = Rect {
        y: area.y + title_height,
        height: area.height - title_height - legend_height,
        ..area
    };

    let mut spaced = Page::new(area.width);
    sentences.iter().for_each(|sentence| spaced.add(&sentence.text, Style::new()));
    let has_room_for_gaps = spaced.height() + sentences.len() <= body.height.into();

    let mut page = Page::new(area.width).scrolled_by(view.keymap.label(Action::ReadOn));
    let mut scroll = 0;
    for (index, sentence) in sentences.iter().enumerate() {
        let start = page.lines.len();
        let style = match current {
            None => Style::new(),
            Some(current) if current == index => theme.clue,
            Some(_) => theme.faint,
        };
        if has_room_for_gaps {
            page.lines.push(Line::default());
            page.add(&sentence.text, style);
        } else {
            page.add_hanging(&sentence.text, style);
        }
        if current == Some(index) {
            // As much as fits of what led up to it stays in sight.
            scroll = (page.lines.len() + 2).saturating_sub(body.height.into()).min(start);
        }
    }
    title.draw(Rect { height: title_height, ..area }, 0, theme, buffer);
    page.draw(body, scroll, theme, buffer);
    legend.draw(Rect { y: body.bottom(), height: legend_height, ..area }, 0, theme, buffer);
}

/// What each look on the grid stands for.
fn legend(marks: &[Mark], width: u16, theme: &Theme) -> Page {
    let mut page = Page::new(width);
    page.lines.push(Line::default());
    for role in Theme::ROLES.into_iter().filter(|&role| marks.iter().any(|mark| mark.role == role))
    {
        let word = match role {
            Role::Pattern => "pattern",
            Role::Extra => "2nd part",
            Role::On => "is",
            Role::Off => "is not",
            Role::Remove => "goes",
            Role::Place => "place",
        };
        let swatch = [Span::styled(format!(" {word} "), theme.role(role)), Span::raw(" ")];
        match page.lines.last_mut() {
            Some(line) if line.width() > 0 && line.width() + swatch[0].width() <= width.into() => {
                line.spans.extend(swatch)
            }
            _ => page.lines.push(Line::from(swatch.to_vec())),
        }
    }
    page
}
