//! The standing facts, which nobody has to ask for: the verdict on the clues, and the conflicts.

use super::cage;
use crate::board::{Board, CellSet, Grid, Puzzle, words};
use crate::coach::{self, Level, Rating};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Lead, Line, Tone};
use crate::game::{Game, Proviso, Refusal};
use crate::solve::{self, Solutions};

/// What is known of the clues.
#[derive(Default)]
pub struct Status {
    survey: Option<Survey>,
}

struct Survey {
    puzzle: Puzzle,
    solutions: Pending<Solutions>,
    /// Shown for the moment that the search takes, so that the line does not flicker.
    solutions_before: Option<Solutions>,
    /// An error stands for an extreme puzzle, which can take a second more to score.
    rating: Pending<Option<Result<Rating, CellSet>>>,
    extreme_rating: Pending<Option<Rating>>,
}

impl Survey {
    /// A classic search takes less time than starting a thread, and its verdict is then in the same
    /// frame as the key.
    fn begin(puzzle: Puzzle, solutions_before: Option<Solutions>, desk: &mut Desk) -> Survey {
        let Puzzle { rules, clues } = puzzle.clone();
        let solutions = if rules.is_classic() {
            rules.solve(&clues).into()
        } else {
            desk.start(Lane::Free, move |_| rules.solve(&clues))
        };
        let (rating, extreme_rating) = Default::default();
        let mut survey = Survey { puzzle, solutions, solutions_before, rating, extreme_rating };
        survey.rate_if_proper(desk);
        survey
    }

    fn collect(&mut self, desk: &mut Desk) {
        if self.solutions.collect() {
            self.rate_if_proper(desk);
        }
        if self.rating.collect() && matches!(self.rating.ready(), Some(Some(Err(_)))) {
            let puzzle = self.puzzle.clone();
            self.extreme_rating = desk.start(Lane::Free, move |_| Some(coach::rate(&puzzle)));
        }
        self.extreme_rating.collect();
    }

    fn rate_if_proper(&mut self, desk: &mut Desk) {
        let is_proper = matches!(self.solutions.ready(), Some(Solutions::One(_)));
        if !is_proper || self.puzzle.rules.is_full(&self.puzzle.clues) {
            return;
        }
        let puzzle = self.puzzle.clone();
        // Short of long chains, a classic rating is quick enough for the key's own frame.
        let at_once = puzzle.rules.is_classic().then(|| coach::rate_up_to(&puzzle, Level::Hard));
        self.rating = match at_once {
            Some(Ok(_)) => at_once.into(),
            _ => desk.start(Lane::Free, move |_| Some(coach::rate_up_to(&puzzle, Level::Expert))),
        };
    }

    fn solutions_to_show(&self) -> Option<Solutions> {
        self.solutions.ready().copied().or(self.solutions_before)
    }

    /// `hard (4.2)`. A puzzle that is beyond the coach has no score.
    fn level_in_words(&self) -> Option<String> {
        let rating = (*self.rating.ready()?)?.ok().or_else(|| *self.extreme_rating.ready()?);
        Some(match rating {
            Some(Rating { level, score, hardest: Some(_) }) => format!("{level} ({score})"),
            _ => Level::Extreme.to_string(),
        })
    }
}

impl Status {
    /// Starts counting the solutions, if the puzzle has changed. That stops the search before.
    pub fn look(&mut self, board: &Board, desk: &mut Desk) {
        let puzzle = board.puzzle();
        if self.survey.as_ref().is_none_or(|survey| survey.puzzle != puzzle) {
            // A killer's search may take long, and an old verdict must not stand meanwhile.
            let before = self.survey.as_ref().filter(|_| !puzzle.rules.has_cages());
            let before = before.and_then(Survey::solutions_to_show);
            self.survey = Some(Survey::begin(puzzle, before, desk));
        }
    }

    pub fn collect(&mut self, desk: &mut Desk) {
        if let Some(survey) = &mut self.survey {
            survey.collect(desk);
        }
    }

    pub fn is_awaited(&self) -> bool {
        self.survey.as_ref().is_some_and(|it| {
            it.solutions.is_awaited() || it.rating.is_awaited() || it.extreme_rating.is_awaited()
        })
    }

    /// What the search has said of the clues as they are now.
    pub fn solutions(&self, board: &Board) -> Option<Solutions> {
        let survey = self.survey.as_ref().filter(|survey| survey.puzzle == board.puzzle())?;
        survey.solutions.ready().copied()
    }

    /// The only one, for a key that needs it now.
    pub fn solution(&self, board: &Board) -> Result<Grid, Refusal> {
        let search = || solve::if_quick(|| board.rules().solve(board.clues()));
        match self.solutions(board).or_else(search) {
            Some(Solutions::One(solution)) => Ok(solution),
            Some(_) => Err(Refusal::NeedsOneSolution),
            None => Err(Refusal::StillSearching),
        }
    }

    /// For a board that is not solved.
    pub fn lines(&self, game: &Game, proviso: &Proviso) -> Vec<Line> {
        let (board, all) = (game.board(), game.rules().size().cell_count());
        // `plain` knows this line by its last word.
        let filled = format!("{} of {all} filled", board.digits().filled().len());
        let filled = Tone::Faint.line(filled).spare();
        if proviso.may_explain_everything() {
            return vec![Tone::Plain.line("The verdict depends on doubtful cells."), filled];
        } else if board.is_full() {
            let verdict = Tone::Warning.line("Full, but something is wrong");
            return [verdict].into_iter().chain(cage::wrong_total(game)).chain([filled]).collect();
        }
        let mut lines = vec![self.verdict(game)];
        if let Some(level) = self.survey.as_ref().and_then(Survey::level_in_words) {
            lines.push(Line::fact("Level", level).spare());
        }
        lines.extend(cage::wrong_total(game));
        if matches!(self.solutions(board), Some(Solutions::None | Solutions::Several(..))) {
            lines.extend(cage::forgotten_cells(game));
        }
        lines.push(filled);
        lines
    }

    pub fn verdict(&self, game: &Game) -> Line {
        let (rules, clues) = (game.rules(), game.board().clues());
        let (words, tone) = match self.survey.as_ref().and_then(Survey::solutions_to_show) {
            _ if !rules.is_valid(clues) => ("no solution", Tone::Warning),
            // Regions or extra rules may leave no grid at all.
            Some(Solutions::None) if !rules.is_classic() => ("no solution", Tone::Warning),
            _ if *clues == Grid::EMPTY && !rules.has_cages() => ("none yet", Tone::Faint),
            Some(Solutions::None) => ("no solution", Tone::Warning),
            Some(Solutions::One(_)) => ("one solution", Tone::Good),
            Some(Solutions::Several(..)) => ("several solutions", Tone::Plain),
            None if rules.has_cages() => ("searching…", Tone::Faint),
            None => ("…", Tone::Faint),
        };
        let label = if game.state().has_unknown_roles() {
            "Digits"
        } else if *clues == Grid::EMPTY && rules.has_cages() {
            "Cages"
        } else {
            "Clues"
        };
        let line = tone.line(words).after(Lead::Label(label));
        if tone == Tone::Good { line.spare() } else { line }
    }
}

/// Names at most so many, those at the cursor first.
pub fn conflicts(game: &Game, most: usize) -> Vec<Line> {
    let mut conflicts = game.rules().conflicts(&game.state().digits());
    if conflicts.len() > most {
        conflicts.sort_by_key(|conflict| !conflict.cells().contains(game.cursor()));
    }
    let mut texts = Vec::from_iter(conflicts.iter().take(most).map(ToString::to_string));
    match conflicts.len() - texts.len() {
        0 => {}
        count if most == 0 => texts.push(words::counted(count, "conflict", "conflicts")),
        count => {
            texts.push(format!("and {}", words::counted(count, "more conflict", "more conflicts")));
        }
    }
    texts.into_iter().map(|text| Tone::Conflict.line(text)).collect()
}

/// In brief while a check or a hint needs the room.
pub fn unchecked_rules(game: &Game, is_brief: bool) -> Vec<Line> {
    if is_brief && !game.unchecked_rules.is_empty() {
        return vec![Line::warning("it may have rules that are not checked")];
    }
    game.unchecked_rules.iter().map(|warning| Line::warning(warning)).collect()
}

/// Among notes, a cell that has lost its last one looks like one that was never noted.
pub fn bare_cells(game: &Game) -> Vec<Line> {
    let board = game.board();
    if !board.has_notes() {
        return Vec::new();
    }
    let mut bare = game.state().dead_ends();
    let before = game.history().back().nth(1).map(|moment| &moment.state.board);
    if let Some(before) = before.filter(|before| before.has_full_notes()) {
        let empty = board.blanks() & before.blanks();
        bare |= empty.iter().filter(|&cell| board.note_set(cell).is_empty()).collect::<CellSet>();
    }
    let text = match bare.len() {
        0 => return Vec::new(),
        1..=3 => format!("No candidate is left in {}.", words::and(bare)),
        count => format!("No candidate is left in {count} cells."),
    };
    vec![Tone::Warning.line(text)]
}
