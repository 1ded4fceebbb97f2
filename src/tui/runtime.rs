//! The editor's loop: it feeds events to the app, carries out its effects and draws it.

use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::mem::{self, Discriminant};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use anyhow::{Context, Result, bail};

use super::app::App;
use super::collection::Begun;
use super::event::{Effect, Event, Job, Reply, Wake};
use super::storage::Storage;
use super::terminal::{self, Terminal};
use super::theme::Palette;
use super::{input, jobs, view};
use crate::coach::Level;
use crate::format::{Format, Record};
use crate::store::{SaveNews, Switch};

/// A terminal can close without a signal; looking at it now and then is the only way to know.
const HANG_UP_CHECK: Duration = Duration::from_secs(2);

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

/// What the editor starts with.
pub enum Opening {
    LastGame,
    Blank,
    Boards(Begun),
}

pub fn run(opening: Opening) -> Result<()> {
    let (wake, wakes) = mpsc::channel();
    input::listen_to_signals(wake.clone())?;
    restore_on_panic(wake.clone());
    let storage = Storage::of_user(wake.clone());
    let app = open(opening, &storage);

    let terminal = Terminal::take().context("cannot use the terminal")?;
    let mut runtime =
        Runtime { app, terminal, wake, storage: storage.ok(), cancel_flags: HashMap::new() };
    let ended = runtime.serve(&wakes);
    runtime.finish()?;
    match ended {
        _ if HAS_PANICKED.load(Ordering::SeqCst) => {
            bail!("the editor has crashed; the game is saved")
        }
        // A write to a closed terminal fails, and that is an ordinary way to end.
        Err(error) if io::stdout().is_terminal() => Err(error).context("cannot use the terminal"),
        _ => Ok(()),
    }
}

fn open(opening: Opening, storage: &Result<Storage>) -> App {
    let configured = storage.as_ref().map_or(Ok(Default::default()), Storage::settings);
    let (keymap, settings) = configured.as_ref().cloned().unwrap_or_default();
    let mut app = App::new(settings, keymap, Palette::from_environment());
    match (opening, storage) {
        (Opening::Boards(boards), _) => app.open_collection(boards),
        (Opening::LastGame, Ok(storage)) => {
            storage.latest_game().into_iter().for_each(|game| app.handle(Event::Reply(game)))
        }
        _ => {}
    }
    if let Err(error) = configured {
        app.warn(format!("The settings are at their defaults, because of {error:#}"));
    }
    if let Err(error) = storage {
        app.handle(Event::Saving(SaveNews::Failing(error.to_string())));
    }
    app
}

/// A panic on any thread restores the terminal before its message, and ends the editor.
fn restore_on_panic(wake: Sender<Wake>) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        terminal::restore();
        report(info);
        HAS_PANICKED.store(true, Ordering::SeqCst);
        drop(wake.send(Wake::End));
    }));
}

struct Runtime {
    app: App,
    terminal: Terminal,
    wake: Sender<Wake>,
    /// `None` if there is no home folder.
    storage: Option<Storage>,
    /// Of the latest job of each kind. A new job cancels the one before.
    cancel_flags: HashMap<Discriminant<Job>, Arc<AtomicBool>>,
}

impl Runtime {
    fn serve(&mut self, wakes: &Receiver<Wake>) -> io::Result<()> {
        // The Linux console would print the question.
        if cfg!(unix)
            && env::var("TERM").is_ok_and(|name| !matches!(name.as_str(), "linux" | "dumb"))
        {
            self.terminal.ask_for_background()?;
        }
        input::listen_to_terminal(self.wake.clone());
        let mut last_tick = Instant::now();
        let mut first = None;
        loop {
            // Everything that is waiting goes into one frame, but a flood does not starve the screen.
            for wake in first.into_iter().chain(wakes.try_iter().take(1000)) {
                match wake {
                    Wake::App(event) => self.app.handle(event),
                    Wake::Resize(size) => self.terminal.resize(size)?,
                    Wake::Continued => self.terminal.enter()?,
                    Wake::End => return Ok(()),
                }
                if !self.carry_out_effects()? {
                    return Ok(());
                }
            }
            self.app.catch_up();
            self.carry_out_effects()?;
            self.terminal.set_mouse(self.app.settings.is_on(Switch::Mouse))?;
            self.terminal.draw(|buffer| view::draw(&self.app, buffer))?;

            first =
                wakes.recv_timeout(self.app.until_timer_changes().unwrap_or(HANG_UP_CHECK)).ok();
            if first.is_none() && !io::stdout().is_terminal() {
                return Ok(());
            }
            let passed = mem::replace(&mut last_tick, Instant::now()).elapsed();
            // A longer gap than any wait here means that the program was not running.
            if passed < 2 * HANG_UP_CHECK {
                self.app.pass_time(passed);
            }
        }
    }

    /// Saves, and gives the terminal back. What cannot be saved is put into the error.
    fn finish(mut self) -> Result<()> {
        self.app.save();
        // The terminal may be gone, and a save does not need it.
        while self.carry_out_effects().is_err() {}
        let Runtime { terminal, storage, .. } = self;
        drop(terminal);
        let unsaved = storage.map(|mut storage| storage.saver.finish()).unwrap_or_default();
        if !unsaved.is_empty() {
            let records =
                unsaved.iter().map(|game| Record::new(game.board().clone(), game.title.as_deref()));
            let boards: String = records.map(|record| Format::Json.write(&record)).collect();
            bail!(
                "the game could not be saved; paste this into the editor to go on:\n{}",
                boards.trim_end()
            );
        }
        Ok(())
    }

    /// Returns whether the editor goes on.
    fn carry_out_effects(&mut self) -> io::Result<bool> {
        let mut goes_on = true;
        while let Some(effect) = self.app.next_effect() {
            match (effect, &self.storage) {
                (Effect::Start(job), _) => self.start(job),
                (Effect::StopGenerating, _) => {
                    drop(self.replace_cancel_flag(&Job::Generate(Level::Easy)))
                }
                (Effect::Save(slot, game), Some(storage)) => storage.saver.save(slot, *game),
                (Effect::Store(errand), Some(storage)) => storage.run(errand),
                (Effect::Load(id), Some(storage)) => {
                    storage.wait_for_saves(HANG_UP_CHECK);
                    self.reply(storage.load(&id));
                }
                // With nowhere to store, only the list of recent games waits for an answer.
                (Effect::Save(..) | Effect::Store(_) | Effect::Load(_), None) => {
                    self.reply(Reply::Recent(Vec::new(), None))
                }
                (Effect::Complete(typed), _) => self.reply(jobs::complete(&typed)),
                (Effect::Write(request), _) => self.reply(jobs::write(request)),
                (Effect::Copy(text), _) => self.terminal.copy(&text)?,
                (Effect::Redraw, _) => self.terminal.resize(self.terminal.size())?,
                (Effect::Suspend, storage) => {
                    // A stopped job may never be continued.
                    storage.iter().for_each(|storage| storage.wait_for_saves(HANG_UP_CHECK));
                    self.terminal.suspend()?;
                }
                (Effect::Quit, _) => goes_on = false,
            }
        }
        self.app.window = self.terminal.size();
        Ok(goes_on)
    }

    fn reply(&mut self, reply: Reply) {
        self.app.handle(Event::Reply(reply));
    }

    fn replace_cancel_flag(&mut self, job: &Job) -> Arc<AtomicBool> {
        let flag = Arc::new(AtomicBool::new(false));
        if let Some(earlier) = self.cancel_flags.insert(mem::discriminant(job), flag.clone()) {
            earlier.store(true, Ordering::Relaxed);
        }
        flag
    }

    fn start(&mut self, job: Job) {
        let (flag, wake) = (self.replace_cancel_flag(&job), self.wake.clone());
        thread::spawn(move || {
            let is_cancelled = || flag.load(Ordering::Relaxed);
            jobs::perform(job, &is_cancelled, &mut |reply| {
                drop(wake.send(Wake::App(Event::Reply(reply))))
            });
        });
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Nothing makes the real binary panic, so this test runs itself in a terminal and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const IS_CHILD: &str = "NINEFOLD_TEST_PANIC";
        if env::var_os(IS_CHILD).is_some() {
            let (wake, wakes) = mpsc::channel();
            restore_on_panic(wake);
            let mut terminal = Terminal::take().unwrap();
            terminal.set_mouse(true).unwrap();
            terminal.draw(|_| {}).unwrap();
            assert!(thread::spawn(|| panic!("on purpose")).join().is_err());
            assert!(matches!(wakes.try_recv(), Ok(Wake::End)));
            assert!(!crossterm::terminal::is_raw_mode_enabled().unwrap());
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal_before_its_message", "--nocapture"]);
        command.env(IS_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut screen = vt100::Parser::default();
        // Reading ends with an error once the child has gone.
        let _ = io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut screen);
        assert!(child.wait().unwrap().success());
        let screen = screen.screen();
        assert!(
            screen.contents().contains("on purpose")
                && !screen.alternate_screen()
                && !screen.hide_cursor()
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
