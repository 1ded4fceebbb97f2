//! What has changed since the last line was answered. Nothing is said twice unless it is asked for.

use std::collections::BTreeSet;

use super::help;
use super::reading::{self, Detail};
use crate::board::{AnyConflict, Cell, CellSet, Grid, Rules, Shape, words};
use crate::editor::{Editor, Lead, Line, Panel, Scene, Tone};
use crate::game::{Mode, State};

/// More changed cells than this are counted, or read as their row.
const MOST_READ: usize = 4;

/// What the player has been told.
#[derive(Default)]
pub struct Told {
    game: Option<(u64, Mode, State)>,
    conflicts: Vec<AnyConflict>,
    lines: Vec<String>,
    /// Those of them that give way to a check, and are no news when they come back.
    spare: Vec<String>,
    /// What has been said about which command to use. It holds for every game.
    advice: BTreeSet<String>,
}

pub fn in_words(line: &Line) -> String {
    let text = line.text.replace('…', "");
    let text = match &line.lead {
        Lead::None | Lead::Choice { is_chosen: false } => text,
        Lead::Label(label) => format!("{label}: {text}"),
        Lead::Key(name) => format!("{name}: {text}"),
        Lead::Choice { is_chosen: true } => format!("{text}, chosen"),
    };
    if text.ends_with(['.', '!', '?', ':']) { text } else { text + "." }
}

impl Told {
    pub fn news(&mut self, editor: &Editor) -> Vec<String> {
        let (game, scene) = (editor.game(), editor.scene());
        let now = (editor.game_number(), game.mode(), game.state().clone());
        let before = self.game.replace(now).filter(|(number, ..)| *number == editor.game_number());
        let mode = format!("{} mode.", words::capitalised(game.mode().name()));
        let mut news = Vec::new();
        match &before {
            None => {
                (self.conflicts, self.lines, self.spare) = Default::default();
                news.push(format!("{}. {mode}", game.title.as_deref().unwrap_or("Untitled board")));
            }
            Some((_, mode_before, state)) => {
                news.extend(changes_of_rules(state.rules(), game.rules()));
                news.extend(changes(state, game.state(), &scene));
                news.extend((*mode_before != game.mode()).then_some(mode));
            }
        }
        news.extend(self.conflicts(editor));
        let lines = panel(editor, before.is_none());
        let is_new = |line: &&String| !self.lines.contains(line) && !self.advice.contains(*line);
        news.extend(lines.iter().filter(is_new).cloned());
        let Panel { is_in_use, standing, guidance, .. } = editor.panel();
        self.lines = lines;
        if is_in_use {
            self.lines.extend(self.spare.iter().cloned());
        } else {
            let spare = standing.iter().flatten().filter(|line| line.is_spare);
            self.spare = spare.map(in_words).collect();
        }
        // A review's lines are its question, and so are read for each cell.
        if game.mode() != Mode::Review {
            self.note_advice(&guidance.concat());
        }
        news
    }

    fn note_advice(&mut self, guidance: &[Line]) {
        let advice = guidance.iter().filter(|line| matches!(line.lead, Lead::Key(_)));
        self.advice.extend(advice.map(in_words).filter(|line| self.lines.contains(line)));
    }

    /// For what is asked again.
    pub fn forget(&mut self, lines: &[String]) {
        self.lines.retain(|line| !lines.contains(line));
    }

    fn conflicts(&mut self, editor: &Editor) -> Vec<String> {
        let now = editor.game().rules().conflicts(&editor.game().state().digits());
        let before = std::mem::replace(&mut self.conflicts, now.clone());
        let fresh = Vec::from_iter(now.iter().filter(|it| !before.contains(it)));
        let mut lines =
            Vec::from_iter(fresh.iter().take(MOST_READ).map(|it| format!("Conflict. {it}.")));
        match now.len() {
            0 if !before.is_empty() => lines.push("No conflicts now.".to_owned()),
            count if count > lines.len() && now != before => {
                lines.push(format!("{} in all.", words::counted(count, "conflict", "conflicts")))
            }
            _ => {}
        }
        lines
    }
}

/// The panel names any rules but classic ones.
fn changes_of_rules(before: &Rules, now: &Rules) -> Vec<String> {
    if now.is_classic() && !before.is_classic() {
        return vec!["Rules: classic.".to_owned()];
    }
    let gone = before.cages().iter().filter(|cage| now.cage_of(cage.corner()).is_none());
    let gone = gone.map(|cage| words::capitalised(&format!("{cage} is gone.")));
    let fresh = now.cages().iter().filter(|cage| !before.cages().contains(cage));
    let fresh =
        fresh.map(|&it| format!("{}: {}.", reading::cage_name(it), words::commas(it.cells())));
    match Vec::from_iter(gone.chain(fresh)) {
        many if many.len() > MOST_READ => vec![format!("{} cages have changed.", many.len())],
        few => few,
    }
}

fn changes(before: &State, now: &State, scene: &Scene<'_>) -> Option<String> {
    let (old, new) = (before.written(), now.written());
    let differing = |differs: &dyn Fn(Cell) -> bool| -> CellSet {
        now.rules().cells().iter().filter(|&it| differs(it)).collect()
    };
    // The notes that a digit takes from its peers are not worth hearing.
    let cells = match differing(&|cell| old.content(cell) != new.content(cell)) {
        cells if !cells.is_empty() => cells,
        _ => differing(&|cell| {
            old.note_set(cell) != new.note_set(cell)
                || !before.paint.within(cell).eq(now.paint.within(cell))
        }),
    };
    let row = now.rules().houses_shaped(Shape::Row).nth(cells.first()?.row())?;
    Some(match cells.len() {
        ..=MOST_READ => reading::cells(scene, cells),
        _ if cells.is_subset(row.cells()) => reading::house(scene, row, Detail::Digits),
        count => format!("{count} cells have changed."),
    })
}

/// The answer to the question that is open: a check, a hint, or the steps.
pub fn answer(editor: &Editor) -> Vec<String> {
    if let Some((hint, current)) = editor.lesson() {
        let sentences = hint.lesson.sentences.iter().map(|sentence| sentence.text.clone());
        let notation = hint.lesson.notation.iter().map(|it| format!("In Eureka notation: {it}"));
        return match current {
            Some(index) => sentences.skip(index).take(1).collect(),
            None => [format!("{}.", hint.step.technique())]
                .into_iter()
                .chain(sentences)
                .chain(notation)
                .collect(),
        };
    }
    let news = editor.panel().news.concat();
    news.iter().filter(|line| !editor.notices().contains(line)).map(in_words).collect()
}

/// The count of filled cells changes with every move, so it is left out unless `is_whole`.
pub fn panel(editor: &Editor, is_whole: bool) -> Vec<String> {
    let Panel { standing, guidance, close_up, .. } = editor.panel();
    let is_wanted =
        |line: &Line| line.tone != Tone::Conflict && (is_whole || !line.text.ends_with("filled"));
    let standing = standing.concat().into_iter().filter(is_wanted);
    let caption = close_up.into_iter().flat_map(|close_up| close_up.caption);
    let mut lines = Vec::from_iter(standing.map(|line| in_words(&line)));
    lines.extend(answer(editor));
    // One line, so that a doubt that is like the last is still read whole.
    lines.extend(
        Some(Vec::from_iter(caption.map(|it| in_words(&it))).join(" ")).filter(|it| !it.is_empty()),
    );
    let game = editor.game();
    match game.mode() {
        Mode::Cages => lines.push(help::CAGES.to_owned()),
        Mode::Regions => lines.push(help::REGIONS.to_owned()),
        _ if *game.board().digits() == Grid::EMPTY && !game.rules().has_cages() => {
            lines.push(help::WELCOME.to_owned());
        }
        _ => lines.extend(guidance.concat().iter().map(in_words)),
    }
    lines
}
