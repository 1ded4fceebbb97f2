//! The curriculum, the techniques' names, the bank, and the manual's page of lessons.

use std::collections::HashSet;

use super::*;

#[test]
fn the_curriculum_has_every_technique_once_with_words_of_its_own() {
    let all = Technique::CURRICULUM;
    assert_eq!(all.len(), Technique::ALL.len());
    let texts: HashSet<_> = all.iter().flat_map(|it| [it.rule(), it.how_to_spot()]).collect();
    assert_eq!(texts.len(), 2 * all.len());
    for text in texts {
        assert!(text.is_ascii() && text.ends_with('.') && !text.contains("  "), "{text}");
    }
}

#[test]
fn each_chapter_of_the_curriculum_is_in_one_piece() {
    let mut chapters = Vec::from_iter(Technique::CURRICULUM.iter().map(|it| it.chapter()));
    chapters.dedup();
    assert_eq!(chapters, ["easy", "medium", "hard", "expert", "extreme", "other rules", "killer"]);
}

#[test]
fn an_explanation_names_the_parts_as_its_lesson_does() {
    use Technique::*;
    let parts: [(Technique, &[&str]); 21] = [
        (FinnedXWing, &["fin"]),
        (Skyscraper, &["tip"]),
        (TwoStringKite, &["far end"]),
        (TurbotFish, &["strong link", "far end"]),
        (EmptyRectangle, &["strong link", "far end", "arm"]),
        (XyWing, &["pivot", "wing"]),
        (XyzWing, &["pivot", "wing"]),
        (WWing, &["twin", "strong link"]),
        (SimpleColouring, &["colour", "strong link"]),
        (UniqueRectangle, &["corners"]),
        (UniqueLoop, &["corners"]),
        (HiddenRectangle, &["opposite corner", "neighbours"]),
        (BugPlusOne, &["candidates", "extra"]),
        (XChain, &["strong link", "weak link"]),
        (AlsXz, &["almost locked set"]),
        (AlsXyWing, &["middle set", "wing"]),
        (Leftovers, &["leftover"]),
        (CageCombinations, &["combination"]),
        (RequiredDigit, &["combination"]),
        (RuleOf45, &["innie"]),
        (InniesAndOuties, &["innies"]),
    ];
    for (technique, names) in parts {
        let lesson = [technique.rule(), technique.how_to_spot()].join(" ");
        let explanation = Specimen::example(technique).step.text();
        for name in names {
            assert!(lesson.contains(name) && explanation.contains(name), "{name}: {explanation}");
        }
    }
}

#[test]
fn a_technique_goes_by_its_name_or_title_however_it_is_typed() {
    for &technique in Technique::ALL {
        let name = technique.name();
        let shouted = name.to_uppercase().replace('-', " ");
        for text in [name, &technique.to_string(), &shouted, &name.replace('-', "")] {
            assert_eq!(Technique::named(text), Ok(technique));
        }
    }
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    for (text, nearest) in [
        ("swrodfish", "swordfish"),
        ("kite", "two-string-kite"),
        ("Simple coloring", "simple-colouring"),
        ("alternating", "aic"),
    ] {
        let error = Technique::named(text).unwrap_err();
        assert!(error.contains(text) && error.contains(&format!("are {nearest},")), "{error}");
    }
    assert!(Technique::named("").is_err());
    assert!(!Technique::named("\x1b[2J").unwrap_err().contains('\x1b'));
}

/// A change to the ladder can make this fail. The first line of the bank says how to rebuild it.
#[test]
fn the_bank_has_proper_puzzles_for_every_technique() {
    for &technique in Technique::ALL {
        assert!(bank::puzzles(technique).count() >= 4, "{technique}");
        for puzzle in bank::puzzles(technique) {
            let specimen = Specimen::find(&puzzle, technique).unwrap();
            assert!(agrees(&specimen.step, &answer_to(&puzzle)), "{puzzle:?}");
            assert!(specimen.is_easiest && path::peaks_at(&puzzle, technique));
        }
    }
}

#[test]
fn the_manual_holds_every_lesson() {
    let mut lessons = String::new();
    for (number, technique) in (1..).zip(Technique::CURRICULUM) {
        let spotting = format!("**How to spot it.** {}", technique.how_to_spot());
        let [rule, spotting] = [technique.rule(), &spotting].map(|text| {
            let whole_words = textwrap::WordSplitter::NoHyphenation;
            textwrap::fill(text, textwrap::Options::new(104).word_splitter(whole_words))
        });
        let name = technique.name();
        write!(lessons, "\n### {number}. {technique} (`{name}`)\n\n{rule}\n\n{spotting}\n")
            .unwrap();
    }
    let manual = include_str!("../../../docs/lessons.md");
    assert!(manual.ends_with(&lessons), "docs/lessons.md should end with:\n{lessons}");
}
