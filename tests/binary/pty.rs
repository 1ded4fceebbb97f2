//! The binary in a real pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags, open};
use rustix::io::ioctl_fionread;
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, tcflow};

use crate::support::BINARY;

/// Only ever reached by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Editor {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "never saw: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Editor {
    pub fn start(home: &Path, args: &[&str]) -> Editor {
        let mut editor = Editor::program(home, &[&[BINARY], args].concat());
        editor.wait_for("ninefold");
        editor
    }

    pub fn program(home: &Path, words: &[&str]) -> Editor {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env_clear();
        command.env("HOME", home);
        command.env("PATH", "/usr/bin:/bin");
        command.env("TERM", "xterm-256color");
        command.cwd(home);
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Editor {
            child,
            master: pty.master,
            keyboard,
            output,
            emulator: vt100::Parser::default(),
            written: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Editor {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn wait_until(
        &mut self,
        what: &str,
        holds: impl Fn(&vt100::Screen) -> bool,
    ) -> &mut Editor {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.emulator.screen()) {
            let Ok(bytes) =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!("never saw {what:?} on\n{}", self.emulator.screen().contents());
            };
            self.emulator.process(&bytes);
            self.written.extend(bytes);
        }
        self
    }

    /// Reads on until nothing more comes. A frame may arrive in several parts.
    pub fn settle(&mut self) -> &mut Editor {
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(2)) {
            self.emulator.process(&bytes);
            self.written.extend(bytes);
        }
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// A number must be whole: "0 of 81" is not in "30 of 81".
    pub fn wait_for(&mut self, words: &str) -> &mut Editor {
        let is_number = |text: &str| text.starts_with(|symbol: char| symbol.is_ascii_digit());
        self.wait_until(words, |screen| {
            let text = screen.contents();
            text.match_indices(words).any(|(at, _)| {
                !is_number(words) || !text[..at].ends_with(|symbol: char| symbol.is_ascii_digit())
            })
        })
    }

    /// Types these one by one, while the terminal takes nothing that the program writes.
    pub fn press_on_a_stalled_line(&mut self, keys: &[&str]) -> &mut Editor {
        let name = self.master.tty_name().unwrap();
        let line = open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        tcflow(&line, Action::OOff).unwrap();
        for (index, key) in keys.iter().enumerate() {
            self.press(key);
            std::thread::sleep(Duration::from_millis(100));
            // The frame that shows the first is the one that is held up.
            eventually("the first key read", || index > 0 || ioctl_fionread(&line) == Ok(0));
        }
        tcflow(&line, Action::OOn).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Editor {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Editor {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    pub fn wait_until_restored(&mut self) -> &mut Editor {
        self.wait_until("the terminal as it was", |screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        })
    }

    pub fn is_in_line_mode(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    pub fn exit_status(&mut self) -> u32 {
        eventually("the end of the program", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Editor {
    /// Kills the program without warning.
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            self.child.wait().ok();
        }
    }
}
