//! One step of a saved game's history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::{SaveError, cell_named, damaged};
use super::sketch::SavedSketch;
use crate::board::{Cell, CellSet, Content, Digit, DigitSet, Doubt, Rules, Size};
use crate::copy::{Caret, Copied, Line, Tape, Transcript};
use crate::format::RuleFields;
use crate::game::{Colour, HiddenNotes, Moment, State};

/// The cells that differ from the step before; for the first, from a blank board.
#[derive(Serialize, Deserialize)]
pub struct Step {
    cursor: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    typing: Option<Typing>,
    /// If they have changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<SavedRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sketch: Option<SavedSketch>,
    cells: BTreeMap<String, SavedCell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    keys: Option<Keys>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    printed: Option<Vec<String>>,
    /// The checkpoint is the state before the first of a run of such steps.
    #[serde(default, skip_serializing_if = "is_default")]
    guessing: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SavedRules {
    size: usize,
    #[serde(flatten)]
    fields: RuleFields,
}

impl From<&Rules> for SavedRules {
    fn from(rules: &Rules) -> SavedRules {
        SavedRules { size: rules.side(), fields: rules.into() }
    }
}

impl SavedRules {
    pub fn to_rules(&self) -> Result<Rules, SaveError> {
        let size = Size::with_side(self.size).ok_or(damaged("its size is unknown"))?;
        self.fields.to_rules(size).map_err(damaged)
    }
}

/// What a caret has besides its cell.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Typing {
    #[serde(skip_serializing_if = "is_default")]
    past_the_end: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    line_from: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    line_ended: bool,
    #[serde(skip_serializing_if = "is_default")]
    gaps: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    after_a_key: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Keys {
    Board(String),
    Answer(String),
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedCell {
    #[serde(skip_serializing_if = "is_default")]
    clue: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    entry: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    notes: String,
    #[serde(skip_serializing_if = "is_default")]
    ruled_out: String,
    #[serde(skip_serializing_if = "is_default")]
    covered: String,
    #[serde(skip_serializing_if = "is_default")]
    cleaned: String,
    #[serde(skip_serializing_if = "is_default")]
    answer: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    runner_up: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    paint: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    note_paint: BTreeMap<u8, String>,
}

fn is_default<Field: Default + PartialEq>(field: &Field) -> bool {
    *field == Field::default()
}

impl Step {
    pub fn between(before: &State, Moment { state, caret }: &Moment) -> Step {
        let keys = state.transcript.as_ref().map(|Transcript { of, tape }| match of {
            Copied::Board => Keys::Board(tape.to_string()),
            Copied::Answer => Keys::Answer(tape.to_string()),
        });
        let cells = differing(before, state).iter();
        Step {
            cursor: caret.cell().to_string(),
            typing: Typing::of(*caret),
            rules: (state.rules() != before.rules()).then(|| state.rules().into()),
            sketch: SavedSketch::of(&state.sketch, state.rules().size()),
            cells: cells.map(|cell| (cell.to_string(), SavedCell::of(state, cell))).collect(),
            keys,
            printed: state.printed.map(|cells| cells.iter().map(|it| it.to_string()).collect()),
            guessing: state.checkpoint.is_some(),
        }
    }

    pub fn taken_from(&self, before: &State) -> Result<Moment, SaveError> {
        let mut state = before.clone();
        if self.guessing {
            state.set_checkpoint();
        } else {
            state.checkpoint = None;
        }
        for (name, saved) in &self.cells {
            saved.write_into(&mut state, cell_named(name)?)?;
        }
        if let Some(rules) = &self.rules {
            state.board = state.board.under(rules.to_rules()?);
        }
        let size = state.rules().size();
        if !size.holds(&state.digits()) {
            return Err(damaged("it has digits that its board has no room for"));
        }
        let sketch = self.sketch.as_ref().map(|sketch| sketch.to_sketch(size));
        state.sketch = sketch.transpose()?.unwrap_or_default();
        let transcript = |keys: &Keys| {
            let (of, text) = match keys {
                Keys::Board(text) => (Copied::Board, text),
                Keys::Answer(text) => (Copied::Answer, text),
            };
            let tape = Tape::parse(size, text).ok_or(damaged("its keys are not rows of a grid"))?;
            Ok::<_, SaveError>(Transcript { of, tape })
        };
        state.transcript = self.keys.as_ref().map(transcript).transpose()?;
        let cells = |names: &Vec<String>| names.iter().map(|name| cell_named(name)).collect();
        state.printed = self.printed.as_ref().map(cells).transpose()?;
        if !state.printed.unwrap_or_default().is_subset(state.board.clues().filled()) {
            return Err(damaged("a cell without a clue is said to be printed"));
        }
        state.follow(before);
        Ok(Moment { state, caret: Typing::caret(size, &self.cursor, self.typing.as_ref())? })
    }
}

impl Typing {
    pub fn of(caret: Caret) -> Option<Typing> {
        let typing = Typing {
            past_the_end: caret
                .position
                .checked_sub(caret.size.cell_count())
                .and_then(|keys| keys.try_into().ok()),
            line_from: if let Line::From(start) = caret.line {
                start.try_into().ok()
            } else {
                None
            },
            line_ended: caret.line == Line::Ended,
            gaps: caret.gaps.iter().map(|cell| cell.to_string()).collect(),
            after_a_key: caret.is_after_a_key,
        };
        (!is_default(&typing)).then_some(typing)
    }

    pub fn caret(size: Size, cursor: &str, typing: Option<&Typing>) -> Result<Caret, SaveError> {
        let on_the_board = |name: &str| {
            let cell = Some(cell_named(name)?).filter(|&cell| size.cells().contains(cell));
            cell.ok_or(damaged("its cursor is off the board"))
        };
        let cell = on_the_board(cursor)?;
        let Some(typing) = typing else { return Ok(Caret::on(size, cell)) };
        Ok(Caret {
            size,
            position: typing
                .past_the_end
                .map_or(size.position_of(cell), |keys| size.cell_count() + usize::from(keys)),
            line: match typing.line_from {
                Some(start) => Line::From(start.into()),
                None if typing.line_ended => Line::Ended,
                None => Line::Unknown,
            },
            gaps: typing.gaps.iter().map(|name| on_the_board(name)).collect::<Result<_, _>>()?,
            is_after_a_key: typing.after_a_key,
        })
    }
}

/// The cells about which two states hold anything different. Every save asks this of every step, so
/// a layer is gone through only if it has changed.
fn differing(one: &State, other: &State) -> CellSet {
    let mut cells = one.over_clues.differences(&other.over_clues);
    let mut compare = |differs: &dyn Fn(Cell) -> bool| {
        cells |= Cell::ALL.into_iter().filter(|&cell| differs(cell)).collect::<CellSet>();
    };
    compare(&|cell| {
        one.board.content(cell) != other.board.content(cell)
            || one.board.note_set(cell) != other.board.note_set(cell)
    });
    if one.ruled_out != other.ruled_out {
        compare(&|cell| one.ruled_out[cell.index()] != other.ruled_out[cell.index()]);
    }
    if one.hidden != other.hidden {
        compare(&|cell| one.hidden[cell.index()] != other.hidden[cell.index()]);
    }
    if one.doubts != other.doubts {
        compare(&|cell| one.doubt(cell) != other.doubt(cell));
    }
    if one.paint != other.paint {
        compare(&|cell| one.paint.within(cell).ne(other.paint.within(cell)));
    }
    cells
}

impl SavedCell {
    fn of(state: &State, cell: Cell) -> SavedCell {
        let (board, hidden) = (&state.board, state.hidden[cell.index()]);
        SavedCell {
            clue: board.clues().get(cell).map(Digit::get),
            entry: board.digits().get(cell).filter(|_| !board.is_clue(cell)).map(Digit::get),
            notes: board.note_set(cell).to_string(),
            ruled_out: state.ruled_out[cell.index()].to_string(),
            covered: hidden.covered.to_string(),
            cleaned: hidden.cleaned.to_string(),
            answer: state.over_clues.get(cell).map(Digit::get),
            runner_up: state.doubt(cell).map(|doubt| doubt.runner_up.to_string()),
            paint: state.paint.get(cell, None).map(|colour| colour.name().to_owned()),
            note_paint: (state.paint.within(cell))
                .filter_map(|(note, colour)| Some((note?.get(), colour.name().to_owned())))
                .collect(),
        }
    }

    fn write_into(&self, state: &mut State, cell: Cell) -> Result<(), SaveError> {
        let set = |text: &str| text.chars().filter_map(Digit::from_char).collect::<DigitSet>();
        let (clue, board) = (self.clue.and_then(Digit::new), &mut state.board);
        board.set_clue(cell, clue);
        board.set_entry(cell, self.entry.and_then(Digit::new));
        board.set_notes(cell, set(&self.notes));
        let covered = board.digits().get(cell).map_or(DigitSet::EMPTY, |_| set(&self.covered));
        state.hidden[cell.index()] = HiddenNotes { covered, cleaned: set(&self.cleaned) };
        state.ruled_out[cell.index()] = set(&self.ruled_out);
        let answer = self.answer.and_then(Digit::new);
        state.over_clues.set(cell, answer.filter(|_| clue.is_some() && answer != clue));

        state.doubts.retain(|doubt| doubt.cell != cell);
        let runner_up = self.runner_up.as_deref().and_then(content_named);
        if let Some(runner_up) = runner_up {
            let place = state.doubts.partition_point(|doubt| doubt.cell < cell);
            state.doubts.insert(place, Doubt { cell, runner_up });
        }

        let colour = |name: &String| Colour::ALL.into_iter().find(|it| it.name() == name);
        state.paint.set(cell, None, self.paint.as_ref().and_then(colour));
        for digit in Digit::ALL {
            state.paint.set(cell, Some(digit), self.note_paint.get(&digit.get()).and_then(colour));
        }
        // Whatever is not a digit, or cannot share a cell, has been dropped and shows up here.
        if SavedCell::of(state, cell) == *self {
            Ok(())
        } else {
            Err(damaged(format!("{cell} holds something impossible")))
        }
    }
}

fn content_named(name: &str) -> Option<Content> {
    let with_digits =
        Digit::ALL.into_iter().flat_map(|digit| [Content::Clue(digit), Content::Entry(digit)]);
    with_digits.chain([Content::Empty]).find(|content| content.to_string() == name)
}
