//! The time that `ninefold print --answers` takes for a thousand puzzles, from start to exit.
//!
//! `cargo bench --bench print` uses generated puzzles. `cargo bench --bench print -- FILE` prints
//! that file instead.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use ninefold::internals::generated;
use rayon::prelude::*;

const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
const PUZZLES: usize = 1000;
const RUNS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let (boards, sheet) = (folder.path().join("boards.txt"), folder.path().join("sheet.pdf"));
    writeln!(io::stdout(), "puzzles          best    median      size")?;
    if let Some(file) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        return measure("the file", file.as_ref(), &sheet);
    }
    let mut graded = String::new();
    for level in LEVELS {
        let line = |index| generated(level, index as u64).map(|clues| format!("{clues}\n"));
        let lines: Option<Vec<String>> = (0..PUZZLES).into_par_iter().map(line).collect();
        let lines = lines.ok_or("no such level")?;
        graded += &lines[..PUZZLES / LEVELS.len()].concat();
        fs::write(&boards, lines.concat())?;
        measure(level, &boards, &sheet)?;
    }
    fs::write(&boards, graded)?;
    measure("all levels", &boards, &sheet)
}

fn measure(name: &str, boards: &Path, sheet: &Path) -> Result<(), Box<dyn Error>> {
    let mut print = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    print.args(["print", "--answers", "--force", "--output"]).args([sheet, boards]);
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let output = print.output()?;
        times.push(start.elapsed());
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
    }
    times.sort();
    let (best, median) = (times[0], times[RUNS / 2]);
    let megabytes = fs::metadata(sheet)?.len() as f64 / 1e6;
    Ok(writeln!(io::stdout(), "{name:<11} {best:>9.2?} {median:>9.2?} {megabytes:>6.1} MB")?)
}
