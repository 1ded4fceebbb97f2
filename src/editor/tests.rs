//! The editor against a host whose replies come late.

mod counting;

use std::collections::VecDeque;

use super::desk::Effect;
use super::jobs::Job;
use super::*;
use crate::board::testing::*;
use crate::coach::Level;
use crate::store::Settings;

/// Holds each job back until it is told to do it.
#[derive(Default)]
pub struct Laggard(VecDeque<Job>);

impl Laggard {
    pub fn next_request(&mut self, editor: &mut Editor) -> Option<Request> {
        loop {
            match editor.next_effect()? {
                Effect::Ask(request) => return Some(request),
                Effect::Run(job) => self.0.push_back(job),
                Effect::Save(..) => {}
            }
        }
    }

    /// Returns whether there was a job left.
    pub fn reply_once(&mut self, editor: &mut Editor) -> bool {
        self.0.pop_front().map(|job| editor.run_on_the_spot(job, None)).is_some()
    }

    fn perform(&mut self, editor: &mut Editor, command: Command) {
        editor.perform(command);
        editor.catch_up();
        while self.next_request(editor).is_some() {}
    }
}

pub fn open_game(editor: &mut Editor, game: crate::game::Game) {
    editor.deliver(desk::Outcome::NewGame(Box::new(game)));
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
    let (mut editor, mut late) = (opened("3......1......14"), Laggard::default());
    late.perform(&mut editor, Command::Do(Action::SwitchMode));
    late.perform(&mut editor, Command::MoveTo(cell("r1c2")));
    late.perform(&mut editor, Command::Digit(digit(2)));
    Laggard::default().perform(&mut editor, Command::Do(Action::Backspace));
    assert!(late.reply_once(&mut editor));
    assert!(!said(&editor).contains("no solution"), "{}", said(&editor));
}

#[test]
fn the_verdict_on_classic_clues_waits_for_no_job() {
    let (mut editor, mut never) = (opened(CLASSIC), Laggard::default());
    never.perform(&mut editor, Command::Do(Action::SwitchMode));
    never.perform(&mut editor, Command::MoveTo(cell("r1c3")));
    never.perform(&mut editor, Command::Digit(digit(1)));
    assert!(said(&editor).contains("no solution"), "{}", said(&editor));
    never.perform(&mut editor, Command::Do(Action::Backspace));
    assert!(said(&editor).contains("one solution\neasy"), "{}", said(&editor));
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

#[test]
fn the_clipboard_gets_a_link_at_the_second_asking_or_if_there_are_other_rules() {
    let copied = |editor: &mut Editor| {
        editor.perform(Command::Do(Action::Copy));
        let request = Laggard::default().next_request(editor);
        let Some(Request::Clipboard(text)) = request else { panic!("nothing was sent") };
        text
    };
    let mut editor = opened(CLASSIC);
    assert_eq!(copied(&mut editor), CLASSIC);
    assert_eq!(*opened(&copied(&mut editor)).game().board().clues(), grid(CLASSIC));
    let mut editor = opened(&format!(r#"{{"clues": "{CLASSIC}", "rules": ["windoku"]}}"#));
    assert_eq!(opened(&copied(&mut editor)).game().rules().to_string(), "windoku");
}

#[test]
fn work_that_nobody_waits_for_is_not_begun_or_learns_of_it_unless_it_stores_something() {
    use jobs::Lane;
    for (lane, is_done) in [(Lane::Free, false), (Lane::AfterSaves, false), (Lane::WithSaves, true)]
    {
        let (sender, heard) = std::sync::mpsc::channel();
        let (job, pending) = Job::new(lane, move |worker| sender.send(worker.is_wanted()));
        drop(pending);
        job.run(None, &|_| {});
        assert_eq!(heard.try_recv().ok(), is_done.then_some(false), "{lane:?}");
    }
}

/// Each game as it was handed over for saving.
fn saved_after(mut editor: Editor, commands: Vec<Command>) -> Vec<crate::game::Game> {
    let mut saved = Vec::new();
    for command in commands {
        editor.perform(command);
        editor.catch_up();
        while let Some(effect) = editor.next_effect() {
            if let Effect::Save(_, game) = effect {
                saved.push(*game);
            }
        }
    }
    saved
}

#[test]
fn a_finished_game_is_kept_as_it_was_when_the_next_grid_is_typed_into_it() {
    let mut commands = vec![Command::MoveTo(cell("r1c3")), Command::Do(Action::Singles)];
    commands.extend([1, 2, 3, 5].map(|value| Command::Digit(digit(value))));
    let saved = saved_after(opened(CLASSIC), commands);
    let old = saved.iter().rfind(|game| *game.board().clues() == grid(CLASSIC)).unwrap();
    assert!(old.state().is_solved() && old.history().moments().count() == 2);
    assert!(old.effort.mistakes(&grid(SOLVED)).is_empty());
    assert!(saved.last().unwrap().board().clues().to_string().starts_with("1235."));
}

#[test]
fn stray_keys_on_a_blank_board_keep_the_welcome_and_save_nothing() {
    use Action::{Backspace, Blank, Down, NextRow};
    for actions in
        [&[NextRow][..], &[NextRow, NextRow], &[Blank, Backspace], &[Down, NextRow, Blank]]
    {
        let commands = || Vec::from_iter(actions.iter().map(|&action| Command::Do(action)));
        let blank =
            || Editor::new(Ok(Settings::default()), KeyNames::new("type", |_| String::new()));
        assert!(saved_after(blank(), commands()).is_empty(), "{actions:?}");
        let mut editor = blank();
        for command in commands() {
            editor.perform(command);
        }
        assert!(said(&editor).contains("Type a puzzle"), "{actions:?}");
    }
}
