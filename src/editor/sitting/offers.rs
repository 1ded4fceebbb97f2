//! What the key for accepting would do now, and its words in the panel.

use super::{Sitting, finish};
use crate::board::words;
use crate::coach::Technique;
use crate::editor::action::{Action, KeyNames};
use crate::editor::command::Aim;
use crate::editor::desk::Desk;
use crate::editor::panel::{Line, Tone};
use crate::editor::study;
use crate::game::{Mode, Proviso};
use crate::solve::OtherRules;

/// What one key would do, beyond what it always does.
enum Offer {
    DenySlips,
    Review,
    MarkTheClues,
    Practise(Technique),
}

impl Sitting {
    fn offer(&self) -> Option<Offer> {
        if self.game.mode() == Mode::Review || self.game.mode().is_drawing() {
            None
        } else if self.checking.may_deny_slips() {
            Some(Offer::DenySlips)
        } else if self.other_rules().is_some() {
            None
        } else if !Proviso::of(self.game.state()).deciding_cells().is_empty() {
            Some(Offer::Review)
        } else if self.checking.may_mark_the_clues(&self.game) {
            Some(Offer::MarkTheClues)
        } else if !self.game.state().doubts.is_empty() {
            Some(Offer::Review)
        } else {
            finish::technique_to_practise(&self.game).map(Offer::Practise)
        }
    }

    /// Returns whether there was one.
    pub fn take_offer(&mut self, desk: &mut Desk) -> bool {
        match self.offer() {
            _ if self.checking.is_thinking() => desk.retry(Action::TakeOffer),
            Some(Offer::DenySlips) => self.checking.deny_slips(&self.game, desk),
            Some(Offer::Review) => self.game.review_next(),
            Some(Offer::MarkTheClues) => self.checking.mark_the_clues(&mut self.game, desk),
            Some(Offer::Practise(technique)) => study::prepare(technique, Aim::Learning, desk),
            None => return false,
        }
        true
    }

    /// Those that a check has suggested, or else the lookout.
    pub(super) fn other_rules(&self) -> Option<&OtherRules> {
        let is_free = !self.game.mode().is_drawing() && !self.shows_a_slip();
        self.checking.other_rules().or(self.suggestion.on_offer(&self.game)).filter(|_| is_free)
    }

    /// Whether something that could be offered is still being looked for.
    pub fn may_soon_offer(&self) -> bool {
        let awaits_the_verdict = self.status.is_awaited() && !self.is_searching();
        self.is_thinking() || self.suggestion.is_awaited() || awaits_the_verdict
    }

    /// Returns whether there were any on offer. They are the last offer to be taken.
    pub fn take_other_rules(&mut self, desk: &mut Desk) -> bool {
        match self.other_rules().cloned() {
            Some(OtherRules::Stricter(rules)) => {
                desk.say_done(&format!("It is {} now.", rules.as_a_puzzle()));
                self.game.set_rules(rules);
            }
            Some(OtherRules::Jigsaw) => self.begin_drawing(Mode::Regions),
            None => return false,
        }
        true
    }

    /// What is offered from `outside` goes after the sitting's own offer, and before other rules.
    pub(super) fn offer_lines(&self, outside: Vec<Line>, keys: &KeyNames) -> Vec<Line> {
        match self.offer() {
            Some(offer) => vec![self.offer_line(&offer, keys)],
            None if outside.is_empty() => self.suggestion_lines(keys),
            None => outside,
        }
    }

    fn suggestion_lines(&self, keys: &KeyNames) -> Vec<Line> {
        let Some(other) = self.other_rules() else { return Vec::new() };
        let mut lines = Vec::new();
        // A check has said it already.
        if self.checking.other_rules().is_none() {
            lines.push(Tone::Warning.line(other.to_string()));
        }
        let what = match other {
            OtherRules::Stricter(rules) => format!("makes it {}", rules.as_a_puzzle()),
            OtherRules::Jigsaw => "lets you draw its regions".to_owned(),
        };
        lines.push(keys.line(Action::TakeOffer, &what));
        lines.push(keys.line(Action::Cancel, "keeps the rules as they are"));
        lines
    }

    fn offer_line(&self, offer: &Offer, keys: &KeyNames) -> Line {
        let what = match offer {
            Offer::DenySlips => "if you made no slip".to_owned(),
            Offer::Review => {
                let count = self.game.cells_to_review().len();
                format!("reviews {}", words::counted(count, "doubtful cell", "doubtful cells"))
            }
            Offer::MarkTheClues => "marks all the clues, one key a digit".to_owned(),
            Offer::Practise(technique) => format!("practises {technique}"),
        };
        keys.line(Action::TakeOffer, &what)
    }
}
