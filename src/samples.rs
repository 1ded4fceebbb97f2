//! The boards in `assets/`, built into the binary.

use crate::format::{Reader, Record};

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub name: &'static str,
    text: &'static str,
}

impl Sample {
    pub const ALL: &[Sample] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));

    pub fn named(name: &str) -> Option<Sample> {
        Sample::ALL.iter().copied().find(|sample| sample.name == name)
    }

    pub fn text(self) -> &'static str {
        self.text
    }

    pub fn record(self) -> Record {
        Reader::new(self.text.as_bytes())
            .with_any_rules()
            .find_map(Result::ok)
            .expect("a test reads every sample")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Extra, Size};
    use crate::coach;
    use crate::solve::Status;

    #[test]
    fn each_sample_is_one_board_with_a_title_and_a_name_of_its_own() {
        assert!(Sample::ALL.len() >= 12);
        for sample in Sample::ALL {
            let boards: Vec<_> =
                Reader::new(sample.text.as_bytes()).with_any_rules().map(Result::unwrap).collect();
            assert!(matches!(&boards[..], [only] if only.title().is_some()), "{}", sample.name);
            assert_eq!(Sample::named(sample.name).unwrap().text, sample.text);
        }
    }

    #[test]
    fn each_sample_has_the_conflicts_and_the_status_that_it_claims() {
        for sample in Sample::ALL {
            let record = sample.record();
            let (claim, grid) = (record.comment().unwrap(), record.board().digits());
            let rules = record.board().rules();
            let claimed: Vec<_> = claim
                .split('.')
                .map(str::trim)
                .filter(|sentence| sentence.contains("s in ") && sentence.contains(": r"))
                .collect();
            assert_eq!(
                claimed,
                rules.conflicts(grid).iter().map(ToString::to_string).collect::<Vec<_>>()
            );
            let words = match rules.status(grid) {
                Status::Invalid => "two ",
                Status::Unsolvable => "no solution",
                Status::Multiple => "several solutions",
                Status::Unique => "one solution",
                Status::Solved => "solved:",
            };
            assert!(claim.to_lowercase().contains(words), "{}: {words}", sample.name);
        }
    }

    #[test]
    fn the_puzzles_to_play_come_before_the_boards_to_check() {
        let is_for_playing = |sample: &Sample| {
            let board = sample.record().board().clone();
            !board.has_entries() && board.rules().status(board.clues()) == Status::Unique
        };
        assert!(Sample::ALL.is_sorted_by_key(|sample| !is_for_playing(sample)));
    }

    #[test]
    fn each_kind_has_a_sample_that_is_named_for_it() {
        let sizes = Size::ALL[..3].iter().map(|size| size.to_string());
        let others = Extra::ALL.map(Extra::name).into_iter().chain(["jigsaw", "killer"]);
        for kind in sizes.chain(others.map(str::to_owned)) {
            let sample = Sample::named(&kind.replace('×', "x")).unwrap();
            assert_eq!(sample.record().board().rules().to_string(), kind);
        }
    }

    #[test]
    fn each_sample_has_the_level_that_it_claims() {
        let mut claimed = Vec::new();
        for record in Sample::ALL.iter().map(|sample| sample.record()) {
            if let Some(level) = record.level() {
                assert_eq!(coach::rate(&record.board().puzzle()).level.name(), level);
                claimed.push(level.to_owned());
            }
        }
        assert!(
            coach::Level::ALL.iter().all(|level| claimed.iter().any(|name| name == level.name()))
        );
    }
}
