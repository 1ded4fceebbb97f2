//! The end of a game: counting it in the player's progress, and looking back on it.

use std::cmp::Reverse;
use std::time::Duration;

use crate::board::words;
use crate::coach::{Level, Technique};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Line, Tone, clock};
use crate::game::{Game, Proviso, level_of};
use crate::store::{Achievement, Day, KindName, Paper, Times};

/// Of the techniques that needed a hint.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub struct Finish {
    /// How the finished game stands among those of its level, in words.
    standing: Pending<Option<String>>,
    is_counted_as_a_paper: bool,
}

impl Finish {
    /// Counts a game once, when it is first solved by play.
    pub fn follow(&mut self, game: &mut Game, desk: &mut Desk) {
        if !game.state().is_solved() {
            self.standing = Pending::default();
        }
        if game.effort.was_finished || !game.has_just_been_finished() {
            return;
        }
        game.effort.was_finished = true;
        if !game.is_played_here() {
            return;
        }
        let (puzzle, time) = (game.board().puzzle(), game.elapsed);
        let was_helped = game.effort.was_helped();
        self.standing = desk.start(Lane::WithSaves, move |worker| {
            let (kind, level) = (KindName::from(&puzzle.rules), level_of(&puzzle)?);
            let achievement = Achievement::Game { kind: kind.clone(), level, time, was_helped };
            let progress = worker.progress(|file| file.record(&achievement));
            standing(progress.of_level(&kind, level, was_helped)?, &kind, level, time, was_helped)
        });
    }

    /// Counts a solved grid that was photographed or copied in. A game that is only resumed has
    /// been counted, and the progress knows a paper that comes again.
    pub fn count_a_paper(&mut self, game: &Game, is_a_photo: bool, desk: &mut Desk) {
        if self.is_counted_as_a_paper || game.edits() == 0 || !game.state().is_solved() {
            return;
        }
        let was_copied = game.history().moments().any(|it| it.state.transcript.is_some());
        if !(is_a_photo || was_copied) || game.is_played_here() || game.effort.revealed_cells() > 0
        {
            return;
        }
        self.is_counted_as_a_paper = true;
        let (puzzle, digits) = (game.board().puzzle(), *game.board().digits());
        desk.start(Lane::WithSaves, move |worker| {
            let kind = KindName::from(&puzzle.rules);
            let kind = level_of(&puzzle).map_or_else(|| kind.to_string(), |level| kind.with(level));
            let paper = Achievement::Paper(Paper::new(Day::today(), kind, &digits));
            worker.progress(|file| file.record(&paper));
        });
    }

    pub fn collect(&mut self) {
        self.standing.collect();
    }

    pub fn is_awaited(&self) -> bool {
        self.standing.is_awaited()
    }

    /// For a solved board: what it took, where the mistakes were, and what needed a hint.
    pub fn lines(&self, game: &Game, proviso: &Proviso) -> Vec<Line> {
        let headline = proviso.solved_as_read_in_words().unwrap_or_else(|| "Solved!".to_owned());
        let mut lines = vec![Tone::Good.line(headline), Tone::Plain.line(achievement(game))];
        if let Some(Some(standing)) = self.standing.ready() {
            lines.push(Tone::Faint.line(standing));
        }
        let mistakes = game.effort.mistakes(game.board().digits());
        if !mistakes.is_empty() {
            lines.push(Tone::Plain.line(format!("Mistakes: {}", words::cells(mistakes))));
        }
        if let hinted @ [_, ..] = &hardest_first(game)[..] {
            let (named, easier) = hinted.split_at(hinted.len().min(MOST_NAMED));
            let more = (!easier.is_empty()).then(|| format!("{} more", easier.len()));
            let hinted = words::and(named.iter().map(Technique::to_string).chain(more));
            lines.push(Tone::Plain.line(format!("Hints: {hinted}")));
        }
        lines
    }
}

/// The techniques that hints have pointed to.
fn hardest_first(game: &Game) -> Vec<Technique> {
    let mut hinted = game.effort.hinted.clone();
    hinted.sort_by_key(|technique| Reverse(technique.lowest_score()));
    hinted
}

/// The hardest technique that a solved game needed a hint for.
pub fn technique_to_practise(game: &Game) -> Option<Technique> {
    game.state().is_solved().then(|| hardest_first(game).first().copied())?
}

fn achievement(game: &Game) -> String {
    if !game.is_played_here() {
        let sums = if game.rules().has_cages() { ", and every sum is right" } else { "" };
        return format!("The grid is full, with no duplicates{sums}.");
    }
    // Earlier releases counted a cell each time that it was filled.
    let filled = game.effort.revealed_cells().min(game.rules().blanks(game.board().clues()).len());
    let counts = [
        (game.effort.hints, "hint", "hints"),
        (game.effort.checks, "check", "checks"),
        (filled, "cell filled for you", "cells filled for you"),
    ];
    let used = counts.into_iter().filter(|&(count, ..)| count > 0);
    let used = words::and(used.map(|(count, one, several)| words::counted(count, one, several)));
    format!("In {}, with {}.", clock(game.elapsed), if used.is_empty() { "no help" } else { &used })
}

/// How a game that has just been counted stands among its kind. Nothing is said of the first.
fn standing(
    times: Times,
    kind: &KindName,
    level: Level,
    time: Duration,
    was_helped: bool,
) -> Option<String> {
    let Times { games, best, median } = Some(times).filter(|times| times.games > 1)?;
    let kind = if *kind == KindName::CLASSIC { String::new() } else { format!(" {kind}") };
    let help = if was_helped { "with help" } else { "without help" };
    let games = format!("{games} {level}{kind} games {help}");
    Some(if time.as_secs() <= best.as_secs() {
        format!("Your best of {games}.")
    } else {
        format!("Of {games}: best {}, median {}.", clock(best), clock(median))
    })
}
