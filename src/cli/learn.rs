//! `ninefold learn`: the techniques in the order to learn them, or one technique's lesson.

use std::io::{self, Write};

use anyhow::Result;

use super::coaching::{Look, TechniqueParser};
use super::report::{Outcome, Output, complain, write_paragraph, write_rules};
use crate::coach::{Coach, Level, Technique};
use crate::game::Exercise;
use crate::store::{Folders, Progress, in_words};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A technique's name or title [default: list them all, with your progress]
    #[arg(value_name = "NAME", value_parser = TechniqueParser, hide_possible_values = true)]
    technique: Option<Technique>,

    /// Leave out the drawn grid and colours, for screen readers
    #[arg(long)]
    plain: bool,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (mut out, look) = (Vec::new(), Look::new(args.plain));
    match args.technique {
        Some(technique) => teach(&mut out, technique, look)?,
        None => list(&mut out, progress().as_ref(), look)?,
    }
    Output::new(false).write(&out, 0)?;
    Ok(Outcome::Yes)
}

/// The list is of use without the progress too, so trouble with that is only a warning.
fn progress() -> Option<Progress> {
    let (progress, warning) = match Folders::of_user().and_then(|it| it.progress().load()) {
        Ok((progress, warning)) => (Some(progress), warning),
        Err(error) => (None, Some(in_words(&error))),
    };
    if let Some(warning) = warning {
        complain(format_args!("warning: {warning}"));
    }
    progress
}

fn list(out: &mut Vec<u8>, progress: Option<&Progress>, look: Look) -> io::Result<()> {
    let row = |name: &str, level: &str, practice: &str| {
        format!("{name:<18} {level:<8} {practice}").trim_end().to_owned()
    };
    let practice = if progress.is_some() { "Practice" } else { "" };
    writeln!(out, "    {}", look.bold(row("Technique", "Level", practice)))?;
    for (number, &technique) in (1..).zip(Technique::CURRICULUM) {
        let tally = progress.map(|it| it.of_technique(technique).to_string()).unwrap_or_default();
        let level = Level::of_technique(technique).name();
        writeln!(out, "{number:>2}. {}", row(technique.name(), level, &tally))?;
    }
    writeln!(out, "\nFor a lesson: ninefold learn NAME. To practise: press L in the editor.")
}

fn teach(out: &mut Vec<u8>, technique: Technique, look: Look) -> io::Result<()> {
    writeln!(out, "{}", look.bold(technique))?;
    write_paragraph(out, technique.rule())?;
    writeln!(out, "\n{}", look.bold("How to spot it"))?;
    write_paragraph(out, technique.how_to_spot())?;

    let example = Exercise::example(technique);
    let (board, hint) = (example.board(), example.hint());
    writeln!(out, "\n{}", look.bold("Example"))?;
    write_rules(out, board.rules())?;
    look.pattern(out, board, &Coach::new(board, true), &hint)?;
    if !example.is_easiest() {
        writeln!(out, "It applies here, although it is not the easiest step.")?;
    }
    writeln!(out)?;
    look.step(out, "", &hint.step)?;

    writeln!(
        out,
        "\nFor a puzzle that needs it: ninefold generate --technique {}",
        technique.name()
    )?;
    if let Some(next) = technique.next_to_learn() {
        writeln!(out, "Next lesson: ninefold learn {}", next.name())?;
    }
    Ok(())
}
