//! The lookout for slips while a grid is copied, and what else is amiss with a copy.

use crate::board::words;
use crate::copy::{Copied, Mending, Slip, Suspicion};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Line, Tone};
use crate::game::{Check, Game, State};

#[derive(Default)]
pub struct Watch {
    /// The game's count of edits when it last looked.
    edits: Option<u64>,
    /// Until it is answered, the mendings are those of the key before.
    search: Option<Pending<Vec<Mending>>>,
    mendings: Vec<Mending>,
    /// The slips that the player has denied making.
    denied: Vec<Slip>,
}

impl Watch {
    /// Looks for slips that are clear enough to be named unasked, if anything has changed.
    pub fn look(&mut self, game: &Game, desk: &mut Desk) {
        if self.edits.replace(game.edits()) == Some(game.edits()) {
            return;
        }
        if may_have_slipped(game.state()) {
            let state = game.state().clone();
            self.search =
                Some(desk.start(Lane::Free, move |_| Check::slips(&state, Suspicion::Clear)));
        } else {
            (self.search, self.mendings) = (None, Vec::new());
        }
    }

    pub fn collect(&mut self) {
        if let Some(found) = self.search.take_if(Pending::collect).and_then(Pending::into_ready) {
            self.mendings = if self.is_denied(&found) { Vec::new() } else { found };
        }
    }

    pub fn is_awaited(&self) -> bool {
        self.search.is_some()
    }

    /// Whether there are keys that it has not looked at yet.
    pub fn is_behind(&self, game: &Game) -> bool {
        game.state().transcript.is_some() && self.edits != Some(game.edits())
    }

    pub fn mendings(&self) -> &[Mending] {
        &self.mendings
    }

    pub fn forget_mendings(&mut self) {
        self.mendings.clear();
    }

    pub fn deny(&mut self, mendings: &[Mending]) {
        self.denied.extend(mendings.iter().flat_map(|mending| mending.slips.iter().copied()));
        self.forget_mendings();
    }

    /// Whether the player has denied the likeliest of these.
    pub fn is_denied(&self, mendings: &[Mending]) -> bool {
        mendings.first().is_some_and(|it| it.slips.iter().all(|slip| self.denied.contains(slip)))
    }
}

fn may_have_slipped(state: &State) -> bool {
    state.transcript.as_ref().is_some_and(|copy| {
        copy.of == Copied::Answer
            || copy.has_loose_ends()
            || copy.tape.reach() + 1 == state.rules().size().cell_count()
            || !state.board.is_valid()
    })
}

/// What is amiss with the number of keys, while no slip is known to explain it.
pub fn loose_ends(state: &State) -> Vec<Line> {
    let Some(copy) = &state.transcript else { return Vec::new() };
    let (mut lines, side) = (Vec::new(), state.rules().side());
    for (row, keys) in copy.tape.uneven_rows().filter(|&(row, _)| row < side) {
        lines.push(Tone::Warning.line(format!("Row {} has {keys} keys, not {side}.", row + 1)));
    }
    if let spare @ 1.. = copy.tape.past_the_end().key_count() {
        let keys = words::counted(spare, "key is", "keys are");
        lines.push(Tone::Warning.line(format!("{keys} past the end, and changed nothing.")));
    }
    lines
}

/// Where a copied answer differs from the clues.
pub fn differences(state: &State) -> Vec<Line> {
    let cells = state.over_clues.filled();
    let first = cells
        .first()
        .and_then(|cell| Some((cell, state.over_clues.get(cell)?, state.board.clues().get(cell)?)));
    let Some((cell, typed, clue)) = first else { return Vec::new() };
    let mut text = format!("The answer has {typed} in {cell}, where the clue is {clue}.");
    if let more @ 1.. = cells.len() - 1 {
        let others = words::counted(more, "other clue", "other clues");
        text += &format!(" It differs from {others} too.");
    }
    vec![Tone::Warning.line(text)]
}
