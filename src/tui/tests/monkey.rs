//! Whatever is pressed, pasted or dragged, on any screen and in any window.

use proptest::prelude::*;

use super::*;
use crate::editor::{Action, Request};
use crate::game::Mode;

#[derive(Clone, Debug)]
enum Antic {
    Inputs(Vec<Input>),
    Resize(u16, u16),
}

fn any_antic() -> impl Strategy<Value = Antic> {
    // The last two would read the files and the clipboard of whoever runs the tests.
    let is_safe = |name: &&&str| !["q", "O", "ctrl-v"].contains(*name);
    let names = Action::ALL.iter().flat_map(|action| action.row().keys).filter(is_safe);
    let others =
        [Key::Home, Key::End, Key::Alt('3'), Key::AltBackspace, Key::Char('世'), Key::Char('d')];
    let keys = Vec::from_iter(names.filter_map(|name| Key::named(name)).chain(others));
    let pastes = [
        CLASSIC,
        SOLVED,
        BOX_CONFLICT,
        &CLASSIC[1..],
        &[CLASSIC, NO_SOLUTION].join("\n"),
        "quiet \x1b[31m é世",
    ];
    let place = || (0..90u16, 0..26u16).prop_map(Position::from);
    let input = prop_oneof![
        12 => prop::sample::select(keys).prop_map(Input::Key),
        1 => prop::sample::select(Vec::from(pastes.map(str::to_owned))).prop_map(Input::Paste),
        2 => place().prop_map(Input::Click),
        2 => place().prop_map(Input::Drag),
        1 => (-1..=1isize).prop_map(Input::Wheel),
    ];
    let typed = "[1-9]{1,6}|[jk]{0,4}\n|\x1b|tt|cc|Lje|rn|Xj{0,9}\n\x1b|Dj?\n|[lj]{1,3}1[0-9]";
    prop_oneof![
        10 => input.prop_map(|input| Antic::Inputs(vec![input])),
        6 => typed.prop_map(|keys: String| Antic::Inputs(keys.chars().map(key).collect())),
        1 => prop_oneof![Just((80, 24)), (30..130u16, 14..50u16), (0..40u16, 0..20u16)]
            .prop_map(|(width, height)| Antic::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn keys_do_the_same_at_any_speed(keys in prop::collection::vec("[1-9]|[tcF]{1,4}|[ljJKaNzuATi→\n]|5346|78912", 1..30)) {
        let keys = keys.concat();
        // The first hint that is seen has a tip.
        let start = || open(CLASSIC).keys("t\x1b");
        let (slow, fast) = (start().keys(&keys), start().burst(&keys));
        prop_assert_eq!(fast.app.editor.game().history(), slow.app.editor.game().history());
        // The finish counts hints, and one that a later key overtakes was never given.
        if !slow.app.editor.game().state().is_solved() {
            prop_assert_eq!(fast.text(), slow.text());
        }
    }

    #[test]
    fn nothing_panics_and_exactly_the_conflicts_are_red(
        antics in prop::collection::vec(any_antic(), 1..120),
        name in prop::sample::select(&["classic", "hard", "swapped"][..]),
        rules in prop::option::weighted(0.3, prop::sample::select(other_rules())),
        theme in prop::sample::select(&ThemeName::ALL[..]),
    ) {
        let editor = rules.map_or_else(|| sample(name), |it| Offline::new(Board::default().under(it)));
        let (mut editor, mut is_in_a_prompt) = (editor.themed(theme), false);
        for antic in antics {
            let inputs = match antic {
                Antic::Inputs(inputs) => inputs,
                Antic::Resize(width, height) => {
                    editor = editor.sized(width, height);
                    continue;
                }
            };
            for input in inputs {
                // A prompt is typed in, but never gets as far as a file.
                let is_text = matches!(input, Input::Key(Key::Char(_) | Key::Backspace | Key::AltBackspace));
                editor.app.push(if is_in_a_prompt && !is_text { key('\x1b') } else { input });
                is_in_a_prompt &= is_text;
                while editor.app.next_task(|editor| {
                    editor.next_request_offline().inspect(|it| is_in_a_prompt = matches!(it, Request::Path(_)))
                }).is_some() {}
                editor.settle();
                let is_in_colour = editor.app.editor.settings().theme != ThemeName::Mono;
                let game = editor.app.editor.game();
                let conflicts = match game.mode() {
                    Mode::Regions => CellSet::EMPTY,
                    _ => game.rules().conflicting_cells(&game.state().digits()),
                };
                if editor.app.is_on_the_board() && editor.app.layout().is_some() && is_in_colour {
                    prop_assert_eq!(editor.red_cells(), conflicts);
                }
            }
        }
    }
}
