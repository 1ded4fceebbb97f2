//! The editor's loop: it feeds the app what happens, does what it asks of the terminal, and draws it.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, mem, panic};

use anyhow::{Context, Result, bail};

use super::app::{App, TerminalTask};
use super::inbox::{Decoded, Inbox, Wake, Waker};
use super::job_control;
use super::keymap::Keymap;
use super::terminal::{self, Terminal};
use super::theme::Palette;
use crate::editor::{Host, Opening};
use crate::picture;
use crate::store::Switch;

/// A terminal can close without a signal; looking at it now and then is the only way to know.
const HANG_UP_CHECK: Duration = Duration::from_secs(2);
/// How long a signal that came while the program was stopped may take to be heard.
const SIGNAL_DELAY: Duration = Duration::from_millis(250);

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

pub fn run(opening: Opening) -> Result<()> {
    let inbox = Inbox::new()?;
    restore_on_panic(inbox.waker());
    let waker = inbox.waker();
    let host = Host::start(move |news| waker.wake(Wake::News(news)));
    let mut app = App::new(host.settings(|it| Keymap::with(&it.keys)), Palette::from_environment());
    host.begin(&mut app.editor, opening);

    let mut runtime = Runtime { app, host, terminal: Terminal::new(), inbox };
    let ended = runtime.serve();
    // The inbox stays, so that no signal cuts the last save short.
    let Runtime { app, host, terminal, inbox: _inbox } = runtime;
    drop(terminal);
    host.finish(app.editor)?;
    match ended {
        _ if HAS_PANICKED.load(Ordering::SeqCst) => {
            bail!("the editor has crashed; the game is saved")
        }
        // A write to a closed terminal fails, and that is an ordinary way to end.
        Err(Ending::Failure(error)) if io::stdout().is_terminal() => {
            Err(error).context("cannot use the terminal")
        }
        _ => Ok(()),
    }
}

/// A panic on any thread restores the terminal before its message, and ends the editor.
fn restore_on_panic(waker: Waker) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !picture::panic_is_contained() {
            terminal::restore();
            report(info);
            HAS_PANICKED.store(true, Ordering::SeqCst);
            waker.wake(Wake::End);
        }
    }));
}

enum Ending {
    Asked,
    Failure(io::Error),
}

impl From<io::Error> for Ending {
    fn from(error: io::Error) -> Ending {
        Ending::Failure(error)
    }
}

struct Runtime {
    app: App,
    host: Host,
    terminal: Terminal,
    inbox: Inbox,
}

impl Runtime {
    fn serve(&mut self) -> Result<(), Ending> {
        self.take_terminal()?;
        // The Linux console would print the question.
        if cfg!(unix) && env::var("TERM").is_ok_and(|name| name != "linux") {
            self.terminal.ask_for_background()?;
        }
        self.inbox.listen_to_terminal()?;
        let mut last_tick = Instant::now();
        loop {
            self.do_tasks()?;
            self.app.editor.start_searches();
            self.do_tasks()?;
            self.terminal.set_mouse(self.app.editor.settings().is_on(Switch::Mouse))?;
            self.terminal.draw(|buffer| self.app.draw(buffer))?;
            self.app.editor.save_if_changed();
            self.do_tasks()?;

            let wakes = self.inbox.wait(self.app.until_next_change().unwrap_or(HANG_UP_CHECK));
            if wakes.is_empty() && !io::stdout().is_terminal() {
                return Ok(());
            }
            let passed = mem::replace(&mut last_tick, Instant::now()).elapsed();
            // A longer gap than any wait here means that the program was not running.
            if passed < 2 * HANG_UP_CHECK {
                self.app.pass_time(passed);
            }
            for wake in wakes {
                match wake {
                    Wake::Suspend => self.suspend()?,
                    Wake::Continued => self.take_terminal()?,
                    other => self.hear(other)?,
                }
                self.do_tasks()?;
            }
        }
    }

    fn hear(&mut self, wake: Wake) -> Result<(), Ending> {
        match wake {
            Wake::Terminal(Decoded::Input(input)) => self.app.push(input),
            Wake::Terminal(Decoded::EscAnd(key)) => self.app.push_esc_and(key),
            Wake::Terminal(Decoded::Background(colour)) => {
                self.app.palette.background = Some(colour)
            }
            Wake::Resize(size) => self.terminal.resize(size)?,
            Wake::News(news) => self.app.editor.receive(news),
            Wake::Suspend | Wake::Continued => {}
            Wake::End => return Err(Ending::Asked),
        }
        Ok(())
    }

    fn do_tasks(&mut self) -> Result<(), Ending> {
        self.app.window = self.terminal.size();
        while let Some(task) = self.app.next_task(|editor| self.host.next_request(editor)) {
            match task {
                TerminalTask::Clipboard(text) => {
                    self.app.editor.report_clipboard(self.terminal.copy(&text).is_ok())
                }
                TerminalTask::Redraw => self.terminal.resize(self.terminal.size())?,
                TerminalTask::Suspend => {
                    // The shell takes the terminal as soon as any part of the job stops.
                    self.leave_terminal();
                    if !job_control::suspend_job()? {
                        self.take_terminal()?;
                    }
                }
                TerminalTask::Quit => return Err(Ending::Asked),
            }
        }
        Ok(())
    }

    fn leave_terminal(&mut self) {
        // A stopped job may never be continued.
        self.host.save_now(&mut self.app.editor, HANG_UP_CHECK);
        terminal::restore();
    }

    fn suspend(&mut self) -> Result<(), Ending> {
        self.leave_terminal();
        job_control::stop()?;
        self.take_terminal()
    }

    /// A job that is continued in the background is being ended, or else has to stop again.
    fn take_terminal(&mut self) -> Result<(), Ending> {
        while job_control::is_in_the_background() {
            let wakes = self.inbox.wait_without_keys(SIGNAL_DELAY);
            if wakes.is_empty() && job_control::is_in_the_background() {
                job_control::stop()?;
            }
            for wake in wakes {
                self.hear(wake)?;
            }
        }
        Ok(self.terminal.enter()?)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::thread;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Nothing makes the real binary panic, so this test runs itself in a terminal and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const IS_CHILD: &str = "NINEFOLD_TEST_PANIC";
        if env::var_os(IS_CHILD).is_some() {
            let mut inbox = Inbox::new().unwrap();
            restore_on_panic(inbox.waker());
            let mut terminal = Terminal::new();
            terminal.enter().unwrap();
            terminal.set_mouse(true).unwrap();
            terminal.draw(|_| None).unwrap();
            assert!(thread::spawn(|| panic!("on purpose")).join().is_err());
            assert!(matches!(inbox.wait(Duration::ZERO)[..], [Wake::End]));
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
