//! Choosing what to print, and how.

use super::command::{Command, Printing};
use super::job::Contents;
use super::question::Purpose;
use super::request::{Choice, Choices, Request};
use super::state::Editor;
use crate::print::{self, Options, Paper, PerPage, Puzzle};

fn after<Item: Copy + PartialEq>(item: Item, all: &[Item]) -> Item {
    all.iter().copied().cycle().skip_while(|&other| other != item).nth(1).unwrap_or(item)
}

impl Editor {
    /// The first row prints; each of the others changes one thing.
    pub(super) fn offer_printing(&mut self, mut printing: Printing, selected: usize) {
        let count = self.sitting.source.as_ref().map(|source| source.boards.len());
        let count = count.filter(|&count| count <= print::MAX_PUZZLES);
        printing.is_of_the_file &= count.is_some();
        self.printing = printing;
        let (options, with) =
            (printing.options, |options: Options| Printing { options, ..printing });
        let mut changes = vec![
            (
                format!("On a page: {}", options.per_page),
                "How many grids share a page.",
                with(Options { per_page: after(options.per_page, &PerPage::ALL), ..options }),
            ),
            (
                format!("Answers: {}", if options.answers { "yes" } else { "no" }),
                "They follow on pages of their own.",
                with(Options { answers: !options.answers, ..options }),
            ),
            (
                format!("Paper: {}", options.paper),
                "A4 or Letter.",
                with(Options { paper: after(options.paper, &Paper::ALL), ..options }),
            ),
        ];
        changes.extend(count.map(|count| {
            let what = if printing.is_of_the_file {
                format!("all {count}")
            } else {
                "this one".to_owned()
            };
            let other = Printing { is_of_the_file: !printing.is_of_the_file, ..printing };
            (format!("Boards: {what}"), "This game, or every board of its file.", other)
        }));
        let about = "A game in progress prints with its entries and notes.";
        let write = Choice::new("Write the PDF…", about, Command::AskForPath(Purpose::Print));
        let changes = changes.into_iter().zip(1..);
        let changes = changes.map(|((label, about, next), row)| {
            Choice::new(label, about, Command::SetPrinting(next, row))
        });
        let items = [write].into_iter().chain(changes).collect();
        self.ask(Request::Choose(Choices { selected, ..Choices::new("Print", items) }));
    }

    pub(super) fn to_print(&self, purpose: Purpose) -> Contents {
        let Printing { options, is_of_the_file } = self.printing;
        match self.sitting.source.as_ref().filter(|_| is_of_the_file && purpose == Purpose::Print) {
            Some(source) => Contents::Sheets(source.boards.clone(), options),
            None => {
                let (board, title) = (self.game().board().clone(), self.game().title.clone());
                Contents::Game(Box::new(Puzzle { board, title }), options)
            }
        }
    }
}
