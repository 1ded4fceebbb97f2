//! Putting text on the screen: wrapped pages and boxes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::cell::SMALL_DIGITS;
use crate::board::Digit;
use crate::editor::{self, Lead};
use crate::tui::theme::Theme;

/// Lines of text, wrapped to a width.
pub struct Page {
    width: usize,
    pub lines: Vec<Line<'static>>,
    /// The key that shows the lines that do not fit.
    scroll_key: String,
}

impl Page {
    pub fn new(width: u16) -> Page {
        Page { width: usize::from(width.max(1)), lines: Vec::new(), scroll_key: "↓".to_owned() }
    }

    pub fn scrolled_by(self, scroll_key: String) -> Page {
        Page { scroll_key, ..self }
    }

    pub fn add(&mut self, text: &str, style: Style) {
        self.add_after(Span::raw(""), text, style);
    }

    /// Adds a paragraph whose first line starts with `lead`, and whose other lines are set in as far.
    pub fn add_after(&mut self, mut lead: Span<'static>, text: &str, style: Style) {
        let indent = lead.width();
        for line in textwrap::wrap(text, self.width.saturating_sub(indent).max(1)) {
            let before = std::mem::replace(&mut lead, Span::raw(" ".repeat(indent)));
            self.lines.push(Line::from(vec![before, Span::styled(line.into_owned(), style)]));
        }
    }

    pub fn add_line(&mut self, line: &editor::Line, theme: &Theme) {
        let style = theme.tone(line.tone);
        let (lead, style) = match &line.lead {
            Lead::None => (Span::raw(""), style),
            Lead::Label(label) => (Span::styled(format!("{label}: "), theme.faint), style),
            Lead::Key(key) => (Span::styled(format!("{key} "), theme.accent), style),
            Lead::Choice { is_chosen: true } => (Span::styled("▸ ", theme.accent), theme.wrong),
            Lead::Choice { is_chosen: false } => (Span::styled("· ", theme.faint), style),
        };
        self.add_after(lead, &line.text, style);
    }

    /// Adds a paragraph that stands out from the next without a gap: all but its first line are set in.
    pub fn add_hanging(&mut self, text: &str, style: Style) {
        let lines = textwrap::wrap(text, textwrap::Options::new(self.width).subsequent_indent(" "));
        self.lines.extend(lines.into_iter().map(|line| Line::styled(line.into_owned(), style)));
    }

    /// Parts what follows from what went before, if anything did.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.spans.is_empty()) {
            self.lines.push(Line::default());
        }
    }

    pub fn height(&self) -> usize {
        self.lines.iter().rposition(|line| !line.spans.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn scroll_end(&self, area: Rect) -> usize {
        self.height().saturating_sub(area.height.into())
    }

    /// Draws from line `scroll` on. If more follows, the last line says so: in its place, or where
    /// lines are too few for that, at its end.
    pub fn draw(&self, area: Rect, scroll: usize, theme: &Theme, buffer: &mut Buffer) {
        let scroll = scroll.min(self.scroll_end(area));
        let more = Line::from(vec![
            Span::styled(&self.scroll_key, theme.accent),
            Span::styled(" more", theme.faint),
        ]);
        for (y, line) in (area.top()..area.bottom()).zip(&self.lines[scroll..]) {
            let is_cut = y + 1 == area.bottom() && scroll < self.scroll_end(area);
            let shown = if is_cut && area.height > 2 { &more } else { line };
            let (end, _) = buffer.set_line(area.x, y, shown, area.width);
            if is_cut && area.height <= 2 {
                let sign = format!("…{}", self.scroll_key);
                let x =
                    end.min(area.right().saturating_sub(sign.chars().count() as u16)).max(area.x);
                buffer.set_stringn(x, y, sign, (area.right() - x).into(), theme.accent);
            }
        }
    }
}

/// Draws an empty box over whatever is there.
pub fn frame(area: Rect, title: &str, theme: &Theme, buffer: &mut Buffer) {
    Clear.render(area, buffer);
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.faint);
    block
        .style(theme.page)
        .title(Span::styled(format!(" {title} "), theme.accent))
        .render(area, buffer);
}

/// The text, cut with an ellipsis or padded with spaces to exactly this many columns.
pub fn fitted(text: &str, width: usize) -> String {
    let columns = textwrap::core::display_width;
    let mut fitted = text.to_owned();
    if columns(text) > width {
        fitted = text.chars().take(width).collect();
        while columns(&fitted) + 1 > width && fitted.pop().is_some() {}
        fitted.extend((width > 0).then_some('…'));
    }
    let padding = " ".repeat(width.saturating_sub(columns(&fitted)));
    fitted + &padding
}

/// Replaces the frames and signs that are not ASCII. A user's own text stays as it is.
pub fn make_ascii(buffer: &mut Buffer, has_cages: bool) {
    for cell in &mut buffer.content {
        let plain = match cell.symbol().chars().next().unwrap_or(' ') {
            '─' | '╼' | '╾' => '-',
            '━' => '=',
            // A cage's wall must not look dotted.
            '│' if has_cages => '|',
            '┃' if has_cages => '#',
            '│' => ':',
            '┃' => '|',
            '╍' => '.',
            '╏' => '\'',
            '┈' | '┊' => ' ',
            '╲' => '\\',
            '╱' => '/',
            '╳' => 'X',
            '░' => '%',
            '⁻' => '-',
            '\u{2500}'..='\u{257f}' => '+',
            '·' | '…' => '.',
            '×' => 'x',
            '▸' => '>',
            '↑' => '^',
            '↓' => 'v',
            other => match SMALL_DIGITS.iter().position(|&small| small == other) {
                Some(index) => Digit::ALL[index].to_char(),
                None => continue,
            },
        };
        cell.set_char(plain);
    }
}
