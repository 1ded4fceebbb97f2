//! Sending the board to a file or to the clipboard, and completing paths.

use std::path::Path;

use super::action::Action;
use super::job::{Contents, FileWrite, Job};
use super::question::Purpose;
use super::request::{PathRequest, Request};
use super::state::Editor;
use crate::board::words;
use crate::format::{Format, Record};

impl Editor {
    pub(super) fn ask_for_path(&mut self, purpose: Purpose, typed: String) {
        self.ask(Request::Path(PathRequest::new(purpose, typed)));
    }

    pub(super) fn complete(&mut self, purpose: Purpose, typed: String) {
        let ticket = self.run(Job::Complete(purpose, typed));
        self.wait_for(ticket, None);
    }

    pub(super) fn offer_completions(
        &mut self,
        purpose: Purpose,
        typed: String,
        paths: Vec<String>,
    ) {
        let request = match &paths[..] {
            [] => PathRequest {
                complaint: Some(if typed.is_empty() {
                    "Type the name of a file."
                } else {
                    "No file begins like that."
                }),
                ..PathRequest::new(purpose, typed)
            },
            [only] => PathRequest::new(purpose, only.clone()),
            // The paths are in order, so what these two share, all share.
            [first, .., last] => {
                let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
                let typed = shared.map(|(symbol, _)| symbol).collect();
                PathRequest { choices: paths, ..PathRequest::new(purpose, typed) }
            }
        };
        self.ask(Request::Path(request));
    }

    pub(super) fn write_to(&mut self, purpose: Purpose, mut path: String, may_overwrite: bool) {
        let extension = Path::new(&path).extension().and_then(|extension| extension.to_str());
        let is_pdf = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
        let contents = match extension.and_then(Format::for_extension) {
            _ if is_pdf => self.to_print(purpose),
            _ if purpose == Purpose::Print => {
                path += ".pdf";
                self.to_print(purpose)
            }
            Some(format) => {
                let covered = self.game().state().over_clues.filled();
                if !covered.is_empty() {
                    let cells = words::and(covered);
                    self.warn(&format!(
                        "The file has the answer's digits in {cells}, not the clues"
                    ));
                }
                let record =
                    Record::new(self.game().state().written(), self.game().title.as_deref());
                Contents::Text(format, Box::new(record))
            }
            None => {
                let complaint = Some(
                    "End the name in .sdk, .json, .txt, .sdm, .csv or .pdf, to choose the format.",
                );
                return self.ask(Request::Path(PathRequest {
                    complaint,
                    ..PathRequest::new(purpose, path)
                }));
            }
        };
        let ticket = self.run(Job::Write(FileWrite { purpose, path, contents, may_overwrite }));
        self.wait_for(ticket, None);
    }

    pub(super) fn copy(&mut self) {
        self.ask(Request::Clipboard(self.game().state().digits().to_string()));
    }

    /// For the front end to tell how a [`Request::Clipboard`] went.
    pub fn report_clipboard(&mut self, was_sent: bool) {
        let write = self.keys.of(Action::Write);
        match was_sent {
            true => self.say(format!(
                "Sent the 81 cells to the clipboard. If your terminal ignores that, {write} writes a file."
            )),
            false => self.warn(&format!("This terminal has no way to the clipboard; {write} writes a file")),
        }
    }
}
