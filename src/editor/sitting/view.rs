//! What a sitting has to show: the grid, and which of its parts' words the panel has, in which order.

use super::{Sitting, asking, drawing, guidance, moves, rule_lines, status, watch};
use crate::board::{Cage, CellSet};
use crate::editor::action::{Action, KeyNames};
use crate::editor::panel::{CloseUp, Line, Panel, Tone};
use crate::editor::scene::Scene;
use crate::game::{Check, Mode, Proviso};
use crate::solve::{OtherRules, Repair, Solutions};
use crate::store::{Settings, Switch};

/// The panel's words that come from outside the sitting.
pub struct Surroundings {
    pub news: Vec<Vec<Line>>,
    pub save_failure: Vec<Line>,
    /// What is on offer unless the sitting has something of its own.
    pub offer: Vec<Line>,
    /// Whether it is on offer even then.
    pub is_offer_first: bool,
    /// Where the board stands in its collection.
    pub place: Vec<Line>,
}

impl Sitting {
    pub fn scene(&self, settings: &Settings) -> Scene<'_> {
        if self.game.mode().is_drawing() {
            let scene = self.drawing.scene(&self.game);
            return Scene { marked: scene.marked | self.checking.named_cells(), ..scene };
        }
        let asked = self.checking.asked_cell(&self.game).map_or(CellSet::EMPTY, CellSet::only);
        let mut scene = Scene {
            doubtful: self.game.state().doubtful_cells() | asked,
            region: asked,
            cursor: Some(self.game.cursor()),
            marked: self.marked_cells(settings),
            selected: self.marking.selected(),
            ..Scene::of(self.game.state())
        };
        // A hint, a check, a slip or a doubt has the lights to itself.
        if self.hinting.on_show().is_some() {
            self.hinting.draw_on(scene)
        } else if self.checking.has_a_result() || self.shows_a_slip() || !scene.doubtful.is_empty()
        {
            scene
        } else {
            let cage = self.game.rules().cage_of(self.game.cursor());
            scene.outline.in_hand = cage.map_or(CellSet::EMPTY, Cage::cells);
            self.marking.light(scene, self.game.cursor(), settings)
        }
    }

    pub(super) fn shows_a_slip(&self) -> bool {
        !self.hinting.is_open() && !self.checking.mendings().is_empty()
    }

    /// The cells to mark as wrong or suspect.
    fn marked_cells(&self, settings: &Settings) -> CellSet {
        // Until a slip is mended, every digit after it would look wrong.
        if self.shows_a_slip() {
            return self.checking.named_cells();
        }
        let state = self.game.state();
        let mut cells = state.over_clues.filled() | self.checking.flagged_cells();
        cells |= if self.hinting.is_open() {
            self.hinting.marked()
        } else {
            self.checking.named_cells()
        };
        if settings.is_on(Switch::MarkMistakes)
            && let Some(Solutions::One(solution)) = self.status.solutions(&state.board)
        {
            let mistakes = Repair::of_mistakes(state.board.digits(), &solution);
            cells |= mistakes.wrong_cells() - state.doubtful_cells();
        }
        cells
    }

    pub fn panel(&self, around: Surroundings, settings: &Settings, keys: &KeyNames) -> Panel<'_> {
        let (game, state) = (&self.game, self.game.state());
        if game.mode().is_drawing() {
            return self.panel_for_drawing(around, keys);
        }
        let close_up = self.close_up(settings);
        let solutions = self.status.solutions(game.board());
        let is_asked =
            self.checking.is_open() || self.hinting.is_open() || self.checking.is_asking(game);
        let is_unsettled = self.shows_a_slip() || !game.caret().gaps.is_empty();

        let mut verdict = rule_lines(game.rules());
        // A check is a fuller verdict, and until a slip is made good the counts are of another grid.
        if !is_unsettled && !self.checking.has_a_result() {
            let proviso = Proviso::of(state);
            verdict.extend(match proviso.solved_if_in_words() {
                _ if self.other_rules().is_some() && game.board().is_full() => Vec::new(),
                Some(verdict) => vec![Tone::Plain.line(verdict)],
                None if game.mode() == Mode::Review => Vec::new(),
                None if guidance::is_the_welcome(game) && game.rules().is_classic() => Vec::new(),
                None if state.is_solved() && self.may_doubt_the_rules() => Vec::new(),
                None if state.is_solved() => self.finish.lines(game, &proviso),
                None => self.status.lines(game, &proviso),
            });
        }
        if self.pictures.is_some() && state.is_solved() && game.mode() != Mode::Review {
            verdict.push(Tone::Faint.line(Check::rules_of_a_picture(game.rules())));
        }
        let is_open = matches!(solutions, Some(Solutions::Several(..)));
        let may_lack_rules =
            self.pictures.is_some() && game.rules().is_classic() && (is_open || state.is_solved());
        if may_lack_rules && !is_asked && close_up.is_none() && self.other_rules().is_none() {
            verdict.push(
                keys.line_for_both([Action::Draw, Action::Rules], "add cages or other rules"),
            );
        }
        let mut standing = vec![verdict, drawing::reminder(game, keys), around.save_failure];
        if !is_asked && game.mode().is_solving() && !game.board().is_full() {
            standing.push(self.cage_lines(keys));
        }
        let are_idle = is_unsettled || self.other_rules() == Some(&OtherRules::Jigsaw);
        let most_conflicts = match (are_idle, is_asked || close_up.is_some()) {
            (true, _) => 0,
            (false, true) => 1,
            (false, false) => 4,
        };
        standing.push(status::conflicts(game, most_conflicts));
        standing.push(status::unchecked_rules(game, is_asked));

        let mut news = around.news;
        if self.shows_a_slip() {
            news.push(self.checking.slip_lines(keys));
        } else {
            news.extend([
                watch::loose_ends(state),
                watch::differences(state),
                status::bare_cells(game),
                self.checking.lines(game, keys),
                self.checking.question_lines(game, keys),
                self.hinting.lines(game, solutions, keys),
                if around.is_offer_first {
                    around.offer
                } else {
                    self.offer_lines(around.offer, keys)
                },
            ]);
        }
        if self.next_grid.is_likely() {
            news.push(vec![Tone::Faint.line("Type on to begin a new board.")]);
        }
        news.push(self.marking.prefix_lines());

        let mut guidance = self.marking.paragraphs(game, keys);
        guidance.push(moves::guess_lines(game, keys));
        if !is_asked && !self.shows_a_slip() && !self.marking.awaits_a_digit() {
            if self.other_rules().is_none() || game.mode() == Mode::Review {
                guidance.extend(self.guidance.paragraphs(game, solutions, keys));
            }
            guidance.push(around.place);
        } else if game.mode() == Mode::Review && !self.checking.is_asking(game) {
            guidance.push(asking::review_lines(game, keys));
        }
        let counts_digits =
            game.mode().is_solving() && !game.board().is_full() && close_up.is_none();
        let is_in_use = is_asked || close_up.is_some();
        Panel { standing, news, guidance, close_up, counts_digits, is_in_use }
    }

    fn panel_for_drawing(&self, around: Surroundings, keys: &KeyNames) -> Panel<'_> {
        let game = &self.game;
        let mut facts = rule_lines(game.rules());
        let has_a_verdict = match game.mode() {
            Mode::Cages => game.rules().has_cages(),
            _ => game.rules().has_regions() && game.state().sketch.regions.is_none(),
        };
        if has_a_verdict && !game.board().is_full() {
            facts.push(self.status.verdict(game));
        }
        facts.extend(drawing::progress(game));
        let mut standing = vec![facts, around.save_failure];
        if game.mode() == Mode::Cages {
            standing.push(status::conflicts(game, 1));
        }
        let mut news = around.news;
        news.push(if self.shows_a_slip() {
            self.checking.slip_lines(keys)
        } else {
            self.checking.lines(game, keys)
        });
        let mut guidance = Vec::new();
        if !self.checking.is_open() {
            let is_unique = matches!(self.status.solutions(game.board()), Some(Solutions::One(_)));
            let is_whole = game.mode() == Mode::Regions || game.uncaged_cells().is_empty();
            guidance.push(self.drawing.guidance(
                game,
                has_a_verdict && is_unique && is_whole,
                keys,
            ));
        }
        Panel { standing, news, guidance, ..Panel::default() }
    }

    pub fn cage_lines(&self, keys: &KeyNames) -> Vec<Line> {
        self.cage_facts.lines(&self.game, keys)
    }

    /// For the moment that it takes to know whether "Solved" would be under the wrong rules.
    fn may_doubt_the_rules(&self) -> bool {
        let board = self.game.board();
        let is_unsurveyed = self.status.solutions(board).is_none() && !self.is_searching();
        board.has_entries() && (is_unsurveyed || self.suggestion.is_awaited())
    }

    /// The cell under the cursor as the photo has it, so that a misreading is not blamed on the player.
    fn close_up(&self, settings: &Settings) -> Option<CloseUp<'_>> {
        let (game, state, cell) = (&self.game, self.game.state(), self.game.cursor());
        let (doubt, is_reviewing) = (state.doubt(cell), game.mode() == Mode::Review);
        let is_blamed = self.pictures.is_some()
            && ((game.rules().conflicting_cells(&state.digits()) | self.marked_cells(settings))
                .contains(cell)
                || self.checking.asked_cell(game) == Some(cell));
        if doubt.is_none() && !is_reviewing && !is_blamed {
            return None;
        }
        let (read, now) =
            (game.history().first().written().content(cell), state.written().content(cell));
        let mut caption = vec![Tone::Heading.line(format!("{cell} in the picture"))];
        caption.push(Line::fact("Read as", read.to_string()));
        let other = doubt.filter(|_| game.digit_to_confirm().is_none());
        caption.extend(other.map(|doubt| Line::fact("Or else", doubt.runner_up.to_string())));
        if now != read {
            caption.push(Line::fact("Now", now.to_string()));
        }
        if is_reviewing {
            caption.push(Tone::Faint.line(format!("{} to review", game.cells_to_review().len())));
        }
        Some(CloseUp {
            pixels: self.pictures.as_ref().map(|pictures| pictures.cell(cell)),
            caption,
        })
    }

    /// Whether reading on goes through sentences or alternatives, rather than down the panel.
    pub fn has_focus(&self) -> bool {
        if self.hinting.is_open() {
            self.hinting.is_awaited() || self.hinting.last_focus() > 0
        } else {
            self.checking.has_a_choice(&self.game)
        }
    }

    pub(super) fn shows_notes(&self) -> bool {
        self.game.mode() == Mode::Notes || self.game.board().has_notes()
    }

    pub(super) fn shows_candidates(&self) -> bool {
        self.hinting.on_show().is_some_and(|hint| hint.candidates.is_some())
    }

    pub fn needs_room_for_notes(&self) -> bool {
        self.has_shown_notes
            || self.has_shown_candidates
            || self.shows_notes()
            || self.shows_candidates()
    }

    pub fn is_asking(&self) -> bool {
        let mode = self.game.mode();
        mode == Mode::Review || (!mode.is_drawing() && self.checking.is_asking(&self.game))
    }

    pub fn may_soon_ask(&self) -> bool {
        self.checking.may_soon_ask()
    }

    pub fn is_copying(&self) -> bool {
        !self.game.mode().is_solving() || self.next_grid.is_likely()
    }

    pub fn begins_a_board_with(&self, keys: usize) -> bool {
        self.next_grid.begins_with(keys, &self.game)
    }

    pub fn is_the_welcome(&self) -> bool {
        guidance::is_the_welcome(&self.game)
    }

    pub fn likely_actions(&self) -> &'static [Action] {
        guidance::likely_actions(&self.game)
    }
}
