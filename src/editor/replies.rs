//! What the editor does with news from other threads.

use std::sync::Arc;

use super::job::{News, Reply};
use super::request::Request;
use super::state::{Editor, Wait};
use super::ticket::Stub;
use crate::store::SaveNews;

impl Editor {
    pub fn receive(&mut self, news: News) {
        match news {
            News::Saving(SaveNews::Failing(why)) => self.save_failure = Some(why),
            News::Saving(SaveNews::Recovered) => self.save_failure = None,
            News::Saving(SaveNews::Copied) => {
                self.say("Another editor has changed this game, so you are playing a copy.")
            }
            News::Reply(stub, reply) => self.take_reply(&stub, reply),
        }
        if let Some(Wait::Retry(action)) = self.wait {
            self.wait = None;
            self.act(action);
        }
    }

    /// A reply counts only where its ticket is still held.
    fn take_reply(&mut self, stub: &Stub, reply: Reply) {
        let sitting = &mut self.sitting;
        let verdict = sitting.verdict.as_mut().filter(|verdict| verdict.ticket.matches(stub));
        let is_awaited =
            matches!(&self.wait, Some(Wait::Job { ticket, .. }) if ticket.matches(stub));
        if is_awaited && !matches!(reply, Reply::Status(_) | Reply::Trouble(_)) {
            self.wait = None;
        }
        match reply {
            Reply::Solutions(found) => {
                verdict.into_iter().for_each(|it| it.solutions = Some(found))
            }
            Reply::Level(level) => verdict.into_iter().for_each(|it| it.level = Some(level)),
            Reply::Slips(mendings) => {
                if sitting.watch.awaited.take_if(|ticket| ticket.matches(stub)).is_some() {
                    sitting.watch.mendings = sitting.credible(mendings);
                }
            }
            Reply::Check(check) => self.receive_check(stub, check),
            Reply::Advice(advice) => self.receive_advice(stub, advice),
            Reply::Steps(steps) => self.receive_steps(stub, steps),
            Reply::Unfinished(game) => drop(sitting.unfinished.receive(stub, game)),
            Reply::Rest(boards) if Arc::strong_count(&boards) > 1 => {
                boards.shortfalls().iter().for_each(|shortfall| self.warn(shortfall))
            }
            Reply::Rest(_) => {}
            Reply::Recorded(words) => drop(sitting.record.receive(stub, words)),
            Reply::Trouble(why) | Reply::Failed(why) => self.warn(&why),

            _ if !is_awaited => {}
            Reply::Status(words) => {
                if let Some(Wait::Job { status, .. }) = &mut self.wait {
                    *status = Some(words);
                }
            }
            Reply::Generated(kind, puzzle) => self.start_generated(&kind, puzzle),
            Reply::Exercise(exercise, aim) => self.begin_study(*exercise, aim),
            Reply::Syllabus(syllabus) => self.ask(Request::Syllabus(syllabus)),
            Reply::Opened { boards, remainder, is_pasted_text } => {
                let is_one_board = boards.len() == 1;
                self.open_collection(boards, remainder);
                self.sitting.exists_only_here |= is_pasted_text && is_one_board;
            }
            Reply::NotOpened { why, typed } => {
                self.warn(&why);
                self.mistyped_path = typed.unwrap_or_default();
            }
            Reply::Completions(purpose, typed, paths) => {
                self.offer_completions(purpose, typed, paths)
            }
            Reply::Written { words, warnings } => {
                self.say(words);
                warnings.iter().for_each(|warning| self.warn(warning));
            }
            Reply::NotOverwritten(question) => self.ask(Request::Confirm(question)),
            Reply::Recent(games) => self.ask(Request::Recent(games)),
            Reply::Loaded(loaded) => self.resume(*loaded),
        }
    }
}
