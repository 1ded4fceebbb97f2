//! The panel beside the grid: conflicts, the verdict, and whatever the player has asked about.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::lesson;
use super::text::{PLAIN, Page, ago, clock};
use crate::board::{Digit, Grid, words};
use crate::game::{HelpUsed, Inquiry, Mode};
use crate::solve::Solutions;
use crate::store::Switch;
use crate::tui::app::{App, Offer, Screen, Tone};
use crate::tui::keymap::Action;
use crate::tui::layout::Layout;

const MOST_CONFLICTS_NAMED: usize = 4;

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    let area = layout.panel;
    // A notice has the panel until the next key.
    if let Some(hint) =
        app.lesson().filter(|_| app.notices.is_empty() && !matches!(app.screen, Screen::Paused))
    {
        return lesson::draw(app, hint, layout, buffer);
    }
    let page = page(app, layout);
    page.draw(area, app.reading, &app.theme, buffer);
    if page.height() + 4 <= area.height.into() && !matches!(app.screen, Screen::Paused) {
        digits_left(app, Rect { y: area.bottom() - 3, height: 3, ..area }, buffer);
    }
}

pub fn page(app: &App, layout: &Layout) -> Page {
    let page = Page::new(layout.panel.width).scrolled_by(app.keymap.label(Action::ReadOn));
    let mut panel = Panel { app, page };
    if matches!(app.screen, Screen::Paused) {
        panel.page.add("Paused", app.theme.accent);
        panel.page.add("Press any key to go on.", PLAIN);
        return panel.page;
    }
    // Where there are only a few lines, the news goes before the standing facts.
    let is_short = layout.panel.height < 13;
    if !is_short {
        panel.status();
        panel.conflicts();
    }
    panel.notices();
    panel.mismatches();
    panel.inquiry();
    panel.offer();
    if !layout.grid.shape.has_room_for_notes() {
        panel.hidden_notes();
    }
    if is_short {
        panel.conflicts();
        panel.status();
    }
    if matches!(app.inquiry, Inquiry::None) {
        panel.guidance();
    }
    panel.page
}

pub struct Panel<'a> {
    pub app: &'a App,
    pub page: Page,
}

impl Panel<'_> {
    fn key(&self, action: Action) -> String {
        self.app.keymap.label(action)
    }

    fn status(&mut self) {
        let App { game, theme, verdict, .. } = self.app;
        let board = game.board();
        if board.is_solved() && game.mismatches().is_empty() {
            self.page.add("Solved!", theme.good);
            self.page.add(&self.achievement(), PLAIN);
        } else {
            // The last verdict stays up for the moment that the next one takes, so the line does not flicker.
            let (words, style) = match verdict.as_ref().map(|verdict| verdict.solutions) {
                _ if *board.clues() == Grid::EMPTY => ("none yet", theme.faint),
                _ if !board.clues().is_valid() => ("no solution", theme.warning),
                Some(Solutions::None) => ("no solution", theme.warning),
                Some(Solutions::One(_)) => ("one solution", theme.good),
                Some(Solutions::Several(..)) => ("several solutions", PLAIN),
                None => ("…", theme.faint),
            };
            self.page.add_after(Span::styled("Clues: ", theme.faint), words, style);
            let rating = verdict
                .as_ref()
                .filter(|verdict| verdict.clues == *board.clues())
                .and_then(|verdict| verdict.rating);
            if let Some(rating) = rating {
                let level = format!("{} ({})", rating.level.name(), rating.score);
                self.page.add_after(Span::styled("Level: ", theme.faint), &level, PLAIN);
                if let Some(hardest) = rating.hardest.filter(|technique| !technique.is_single()) {
                    self.page.add_after(
                        Span::styled("Needs: ", theme.faint),
                        &hardest.to_string(),
                        PLAIN,
                    );
                }
            }
            self.page.add(&format!("{} of 81 filled", board.digits().filled().len()), theme.faint);
        }
        if let Some(why) = &self.app.save_failure {
            self.page.add(&format!("Not saved: {why}."), theme.warning);
        }
        self.page.gap();
    }

    fn achievement(&self) -> String {
        let game = &self.app.game;
        if !game.board().has_entries() {
            return "The grid is full, with no duplicates.".to_owned();
        }
        let HelpUsed { checks, hints, revealed_cells } = game.help;
        let used = [
            (hints, "hint", "hints"),
            (checks, "check", "checks"),
            (revealed_cells, "cell revealed", "cells revealed"),
        ];
        let used = words::and(
            used.into_iter()
                .filter(|&(count, ..)| count > 0)
                .map(|(count, one, several)| words::counted(count, one, several)),
        );
        format!(
            "In {}, with {}.",
            clock(game.elapsed),
            if used.is_empty() { "no help" } else { &used }
        )
    }

    fn conflicts(&mut self) {
        let mut conflicts = self.app.game.board().digits().conflicts();
        if conflicts.len() > MOST_CONFLICTS_NAMED {
            conflicts.sort_by_key(|conflict| {
                !conflict.cells().any(|cell| cell == self.app.game.cursor())
            });
        }
        // The answer to a question needs the room more.
        let most = if matches!(self.app.inquiry, Inquiry::None) { MOST_CONFLICTS_NAMED } else { 2 };
        let style = self.app.theme.conflict_in_words;
        conflicts
            .iter()
            .take(most)
            .for_each(|conflict| self.page.add(&conflict.to_string(), style));
        if conflicts.len() > most {
            self.page.add(
                &format!(
                    "and {}",
                    words::counted(conflicts.len() - most, "more conflict", "more conflicts")
                ),
                style,
            );
        }
        self.page.gap();
    }

    fn notices(&mut self) {
        for notice in &self.app.notices {
            self.page.add(
                &notice.text,
                if notice.tone == Tone::Warning { self.app.theme.warning } else { PLAIN },
            );
            self.page.gap();
        }
    }

    fn mismatches(&mut self) {
        let game = &self.app.game;
        let Some((&cell, typed)) = game.mismatches().first_key_value() else { return };
        let show =
            |digit: Option<Digit>| digit.map_or("a blank".to_owned(), |digit| digit.to_string());
        let mut text = format!(
            "The answer has {} in {cell}, where the clue is {}.",
            show(*typed),
            show(game.board().clues().get(cell))
        );
        if let more @ 1.. = game.mismatches().len() - 1 {
            text += &format!(
                " It differs from {} too.",
                words::counted(more, "other clue", "other clues")
            );
        }
        self.page.add(&text, self.app.theme.warning);
        self.page.gap();
    }

    pub fn next_key(&mut self, action: Action, what: &str) {
        self.page.add_after(
            Span::styled(format!("{} ", self.key(action)), self.app.theme.accent),
            what,
            self.app.theme.faint,
        );
    }

    fn offer(&mut self) {
        match &self.app.offer {
            Some(Offer::Continue(game)) => {
                let filled = game.board.digits().filled().len();
                self.page.add(
                    &format!(
                        "You have an unfinished game of this puzzle ({filled} of 81, {}).",
                        ago(game.age)
                    ),
                    PLAIN,
                );
                self.next_key(Action::TakeOffer, "continues it");
            }
            Some(Offer::CheckAsAnswer(..)) => {
                self.page.add("Is this grid your answer to the puzzle before?", PLAIN);
                self.next_key(Action::TakeOffer, "checks it against that puzzle");
            }
            None => {}
        }
        self.page.gap();
    }

    fn hidden_notes(&mut self) {
        let cell = self.app.game.cursor();
        let notes = self.app.game.board().note_set(cell);
        if !notes.is_empty() {
            self.page.add(&format!("Notes in {cell}: {}", words::commas(notes)), PLAIN);
            self.page.gap();
        }
    }

    /// What to do next, for someone who has read nothing.
    fn guidance(&mut self) {
        let App { game, theme, .. } = self.app;
        let (board, solutions) =
            (game.board(), self.app.verdict.as_ref().map(|verdict| verdict.solutions));
        let is_copied = game.has_copied_to_the_end();
        let is_broken = !board.clues().is_valid() || solutions == Some(Solutions::None);
        match game.mode() {
            _ if !game.mismatches().is_empty() => {}
            _ if board.is_solved() => self.next_key(Action::Generate, "makes a new puzzle"),
            Mode::Answer => self.page.add(
                "Type the answer from r1c1 on: one key for every cell, clues too.",
                theme.faint,
            ),
            Mode::Clues if *board.clues() == Grid::EMPTY => {
                self.page.add("Type a puzzle or a finished grid, row by row: a digit for each clue, and Space, 0 or . for each blank.", PLAIN);
                self.page.gap();
                self.page.add("Or paste a board.", PLAIN);
            }
            Mode::Clues if board.clues().is_full() => {
                self.next_key(Action::Check, "finds the wrong cells")
            }
            Mode::Clues => {
                let is_proper = !is_broken && matches!(solutions, Some(Solutions::One(_)));
                if is_proper || (is_copied && board.clues().is_valid()) {
                    self.page.add(
                        &format!("{} to start solving", self.key(Action::SwitchMode)),
                        theme.accent,
                    );
                }
                if is_broken || (is_copied && !is_proper) {
                    self.next_key(Action::Check, "looks for a miscopied clue");
                }
                if !is_proper {
                    self.next_key(Action::InsertBlank, "makes up for a skipped key");
                    self.next_key(Action::PullBack, "makes up for a doubled key");
                }
            }
            _ if is_broken => self.next_key(Action::Check, "looks for a miscopied clue"),
            Mode::Solve if !board.has_entries() && !board.has_notes() => {
                self.next_key(Action::Answer, "copies in an answer from paper")
            }
            Mode::Solve | Mode::Notes => {}
        }
        if let Some((boards, index)) = &self.app.browsing {
            self.page.gap();
            let keys =
                format!("{} {}", self.key(Action::PreviousBoard), self.key(Action::NextBoard));
            let place = format!("board {} of {}", index + 1, boards.records().len());
            self.page.add_after(
                Span::styled(format!("{keys} "), theme.accent),
                &place,
                theme.faint,
            );
        }
    }
}

/// How many of each digit are still to be placed.
fn digits_left(app: &App, area: Rect, buffer: &mut Buffer) {
    let (theme, grid) = (&app.theme, app.game.board().digits());
    let under_cursor =
        grid.get(app.game.cursor()).filter(|_| app.settings.is_on(Switch::HighlightDigits));
    let pitch = if area.width >= 27 { 3 } else { 2 };
    buffer.set_line(area.x, area.y, &Line::styled("Left to place", theme.faint), area.width);
    for (x, digit) in (area.x..area.right()).step_by(pitch).zip(Digit::ALL) {
        let left = 9usize.checked_sub(grid.cells_with(digit).len());
        let style = match left {
            _ if app.chosen_digit.or(under_cursor) == Some(digit) => theme.matching,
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
