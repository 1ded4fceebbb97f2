//! The editor against a host whose replies come late.

mod counting;

use std::collections::VecDeque;

use super::offline::news_of;
use super::state::Effect;
use super::*;
use crate::board::testing::*;
use crate::coach::Level;
use crate::store::Settings;

/// Does each job at once, but hands its replies over only when told to.
#[derive(Default)]
pub struct Laggard(VecDeque<News>);

impl Laggard {
    pub fn next_request(&mut self, editor: &mut Editor) -> Option<Request> {
        loop {
            match editor.next_effect()? {
                Effect::Ask(request) => return Some(request),
                effect => self.0.extend(news_of(effect)),
            }
        }
    }

    /// Returns whether there was a reply left.
    pub fn reply_once(&mut self, editor: &mut Editor) -> bool {
        self.0.pop_front().map(|news| editor.receive(news)).is_some()
    }

    fn perform(&mut self, editor: &mut Editor, command: Command) {
        editor.perform(command);
        editor.catch_up();
        while self.next_request(editor).is_some() {}
    }
}

fn paste(board: &str) -> Command {
    Command::Open(Origin::Paste(board.to_owned()))
}

fn opened(board: &str) -> Editor {
    let names = KeyNames::new("type", |action| action.row().name.to_owned());
    let mut editor = Editor::new(Ok(Settings::default()), names);
    editor.perform(paste(board));
    while editor.next_request_offline().is_some() {}
    editor
}

fn said(editor: &Editor) -> String {
    let Panel { standing, news, guidance, .. } = editor.panel();
    [standing, news, guidance].concat().concat().into_iter().map(|line| line.text + "\n").collect()
}

#[test]
fn a_late_reply_about_a_board_that_has_changed_is_dropped() {
    for question in [Action::Check, Action::Hint] {
        let (mut editor, mut late) = (opened(CLASSIC), Laggard::default());
        for command in
            [Command::MoveTo(cell("r1c3")), Command::Digit(digit(1)), Command::Do(question)]
        {
            late.perform(&mut editor, command);
        }
        // The same question is open again when the answer to the first one comes.
        let mut in_time = Laggard::default();
        in_time.perform(&mut editor, Command::Digit(digit(4)));
        in_time.perform(&mut editor, Command::Do(question));
        assert!(late.reply_once(&mut editor));
        assert!(said(&editor).contains("Thinking") && !said(&editor).contains("wrong"));
        assert!(in_time.reply_once(&mut editor));
        assert!(!said(&editor).contains("Thinking"));
    }
}

#[test]
fn a_late_verdict_on_other_clues_is_dropped() {
    let (mut editor, mut late) = (opened(CLASSIC), Laggard::default());
    late.perform(&mut editor, Command::Do(Action::SwitchMode));
    late.perform(&mut editor, Command::MoveTo(cell("r1c3")));
    late.perform(&mut editor, Command::Digit(digit(1)));
    Laggard::default().perform(&mut editor, Command::Do(Action::Backspace));
    assert!(late.reply_once(&mut editor));
    assert!(!said(&editor).contains("no solution"), "{}", said(&editor));
}

#[test]
fn what_was_cancelled_changes_nothing_when_it_comes() {
    for command in [paste(SOLVED), Command::Generate(Level::Easy)] {
        let (mut editor, mut late) = (opened(CLASSIC), Laggard::default());
        late.perform(&mut editor, command);
        assert!(editor.is_interruptible());
        editor.interrupt();
        assert!(late.reply_once(&mut editor));
        assert_eq!(*editor.game().board().digits(), grid(CLASSIC));
    }
}

#[test]
fn a_console_without_a_clipboard_is_told_of_another_way() {
    let mut editor = opened(CLASSIC);
    editor.report_clipboard(false);
    assert!(said(&editor).contains("no way to the clipboard; write writes a file"));
}
