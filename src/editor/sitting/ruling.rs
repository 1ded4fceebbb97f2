//! Choosing the board's size and rules from a list, and naming them in the panel.

use std::sync::Arc;

use crate::board::{Extra, Grid, Rules, RulesError, Size, words};
use crate::editor::command::Command;
use crate::editor::desk::Desk;
use crate::editor::panel::{Lead, Line, Tone};
use crate::editor::request::{Choice, Choices, Request};
use crate::game::{Game, Mode};

/// What a row of the list does. It shows at once, and the list stays open for more.
pub struct RuleChange {
    /// The game as the list found it. Each change starts from there, so that all are one step.
    before: Arc<Game>,
    rules: Result<Rules, RulesError>,
    row: usize,
}

impl RuleChange {
    pub fn apply(self, game: &mut Game, desk: &mut Desk) {
        let RuleChange { before, rules, row } = self;
        match rules {
            Ok(rules) if rules == *game.rules() => {}
            Ok(rules) => {
                let (was, size) = (before.rules(), before.rules().size());
                let had_more = *before.board().digits() != Grid::EMPTY || was.has_walls();
                if rules.size() != size && had_more {
                    desk.warn(&format!("Another size is a blank board. Undo has the {size} one"));
                }
                game.revert_to(Game::clone(&before));
                game.set_rules(rules);
            }
            Err(error) => desk.warn(&error.to_string()),
        }
        list(&before, game, row, desk);
    }
}

pub fn offer(game: &Game, desk: &mut Desk) {
    list(&Arc::new(game.clone()), game, 0, desk);
}

fn list(before: &Arc<Game>, game: &Game, selected: usize, desk: &mut Desk) {
    let now = game.rules();
    let change = |rules, row| {
        Command::ChangeRules(Box::new(RuleChange { before: before.clone(), rules, row }))
    };
    let switch = |name: &str, about: &str, is_on: bool, command: Command| Choice {
        value: if is_on { "on" } else { "off" },
        ..Choice::new(words::capitalised(name), words::capitalised(about) + ".", command)
    };
    let mut items = Vec::new();

    for extra in Extra::ALL {
        let is_on = now.extras().contains(&extra);
        let mut extras = Vec::from_iter(now.extras().iter().copied().filter(|&it| it != extra));
        extras.extend((!is_on).then_some(extra));
        let command = change(now.without_extras().with_extras(&extras), items.len());
        items.push(switch(extra.name(), extra.summary(), is_on, command));
    }
    let drawn = [
        ("jigsaw", "regions", now.has_regions(), Mode::Regions, now.without_regions()),
        ("killer", "cages", now.has_cages(), Mode::Cages, now.without_cages()),
    ];
    for (name, parts, is_on, mode, without) in drawn {
        items.push(if is_on {
            switch(name, &format!("takes out the {parts}"), true, change(Ok(without), items.len()))
        } else {
            switch(name, &format!("goes on to draw the {parts}"), false, Command::Draw(mode))
        });
    }
    for size in Size::ALL.into_iter().rev() {
        let (rows, columns) = size.box_shape();
        let about = format!("The digits 1 to {}, in boxes of {rows} by {columns}.", size.side());
        let command = change(resized(now, size, before.rules()), items.len());
        let value = if size == now.size() { "chosen" } else { "" };
        items.push(Choice { value, ..Choice::new(size.to_string(), about, command) });
    }
    if game.state().sketch.regions.is_some() {
        let about = "The board keeps the boxes or regions that it had.";
        items.push(Choice::new("Drop the half-drawn regions", about, Command::DropSketch));
    }
    desk.ask(Request::Choose(Choices { selected, ..Choices::new("Size and rules", items) }));
}

/// Regions and cages belong to their size, and come back with it.
fn resized(now: &Rules, size: Size, before: &Rules) -> Result<Rules, RulesError> {
    let drawn = [now, before].into_iter().find(|rules| rules.size() == size);
    let extras = Vec::from_iter(now.extras().iter().copied().filter(|extra| extra.fits(size)));
    drawn.map_or(Rules::of_size(size), Rules::without_extras).with_extras(&extras)
}

/// The name of any rules that are not classic, and the gist of those that no line can show.
pub fn rule_lines(rules: &Rules) -> Vec<Line> {
    if rules.is_classic() {
        return Vec::new();
    }
    let mut lines = vec![Tone::Heading.line(rules.to_string()).after(Lead::Label("Rules"))];
    let unseen = rules.extras().iter().filter(|extra| extra.leap().is_some());
    lines.extend(unseen.map(|extra| Tone::Faint.line(words::capitalised(extra.summary()))));
    lines
}
