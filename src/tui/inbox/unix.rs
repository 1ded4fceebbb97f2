//! The inbox on Unix. The loop's own thread watches the terminal, the signals and the other threads
//! at once, so that no key waits for a second thread to wake.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use signal_hook::consts::*;
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::{Decoded, MOST_AT_ONCE, Wake};
use crate::tui::burst::Gatherer;
use crate::tui::decoder::Decoder;

const SIGNALS: [i32; 9] =
    [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH, SIGXFSZ];
/// While the loop is busy for this long, as when a slow line holds its frame up, a person may type twice.
const STALL: Duration = Duration::from_millis(40);

pub struct Inbox {
    /// Holds the other end of the wakers' bell, which the signals ring too.
    signals: SignalDelivery<UnixStream, SignalOnly>,
    wakes: Receiver<Wake>,
    waker: Waker,
    keyboard: Option<Keyboard>,
    last_watched: Instant,
}

/// For other threads to wake the loop with.
#[derive(Clone)]
pub struct Waker {
    wakes: Sender<Wake>,
    bell: Arc<UnixStream>,
}

impl Waker {
    pub fn wake(&self, wake: Wake) {
        // The editor may be gone; then nobody needs to be told.
        if self.wakes.send(wake).is_ok() {
            self.ring();
        }
    }

    fn ring(&self) {
        // If it is full, it is ringing already.
        let _ = (&*self.bell).write(&[0]);
    }
}

impl Inbox {
    /// Catches the signals from now on.
    pub fn new() -> io::Result<Inbox> {
        let (ear, bell) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        let signals = SignalDelivery::with_pipe(ear, bell.try_clone()?, SignalOnly, SIGNALS)?;
        let (sender, wakes) = mpsc::channel();
        let waker = Waker { wakes: sender, bell: Arc::new(bell) };
        Ok(Inbox { signals, wakes, waker, keyboard: None, last_watched: Instant::now() })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn listen_to_terminal(&mut self) -> io::Result<()> {
        self.keyboard = Some(Keyboard::open()?);
        Ok(())
    }

    /// What has come, or else what comes first. Empty if the time is up before that.
    pub fn wait(&mut self, at_most: Duration) -> Vec<Wake> {
        let (end, mut wakes) = (Instant::now() + at_most, Vec::new());
        loop {
            match self.watch_until(end, &mut wakes) {
                Err(error) if !is_passing(&error) => wakes.push(Wake::End),
                _ => {}
            }
            if !wakes.is_empty() || Instant::now() >= end {
                return wakes;
            }
        }
    }

    /// The same, while the keys are another job's.
    pub fn wait_without_keys(&mut self, at_most: Duration) -> Vec<Wake> {
        let keyboard = self.keyboard.take();
        let wakes = self.wait(at_most);
        self.keyboard = keyboard;
        wakes
    }

    fn watch_until(&mut self, end: Instant, wakes: &mut Vec<Wake>) -> io::Result<()> {
        let patience_ends = self.keyboard.as_ref().and_then(Keyboard::patience_ends);
        // What has come during a stall is read by itself.
        let has_stalled = self.last_watched.elapsed() > STALL;
        let until =
            if has_stalled { Instant::now() } else { patience_ends.unwrap_or(end).min(end) };
        let found = self.poll(until);
        self.last_watched = Instant::now();
        let [has_rung, has_keys] = found?;
        if has_rung {
            wakes.extend(self.signals.pending().filter_map(meaning_of));
            wakes.extend(self.wakes.try_iter().take(MOST_AT_ONCE));
            if wakes.len() >= MOST_AT_ONCE {
                self.waker.ring();
            }
            // A signal may say that the terminal is not ours to read.
            if wakes.iter().any(|wake| matches!(wake, Wake::Suspend | Wake::Continued)) {
                return Ok(());
            }
        }
        let Some(keyboard) = &mut self.keyboard else { return Ok(()) };
        let mut pass_on = |decoded: Decoded| wakes.push(Wake::Terminal(decoded));
        if has_keys {
            keyboard.read(has_stalled, &mut pass_on)?;
        } else if patience_ends.is_some_and(|time| time <= Instant::now()) {
            keyboard.give_up(&mut pass_on);
        }
        Ok(())
    }

    /// Whether the bell has rung, and whether the terminal has sent something.
    fn poll(&self, until: Instant) -> io::Result<[bool; 2]> {
        let bell = self.signals.get_read().as_raw_fd();
        let terminal = self.keyboard.as_ref().map(|keyboard| keyboard.terminal.as_raw_fd());
        let mut watched =
            [bell, terminal.unwrap_or(bell)].map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        // It counts whole milliseconds, and rounds down.
        let time = until.saturating_duration_since(Instant::now()) + Duration::from_micros(999);
        // The system's own `poll` does not work on a terminal under macOS. This one does.
        match poll(&mut watched, Some(time)) {
            Ok(_) => Ok(watched.map(|it| it.revents != 0)),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
                Err(error)
            }
            Err(other) => Err(io::Error::other(other)),
        }
    }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock)
}

fn meaning_of(signal: i32) -> Option<Wake> {
    match signal {
        // A save past the file-size limit then fails like one on a full disk, and a read in the
        // background cannot stop us while we are ending.
        SIGXFSZ | SIGTTIN => None,
        SIGWINCH => crossterm::terminal::size().ok().map(|size| Wake::Resize(size.into())),
        SIGCONT => Some(Wake::Continued),
        SIGTSTP => Some(Wake::Suspend),
        _ => Some(Wake::End),
    }
}

/// The terminal's bytes, on their way to being keys.
struct Keyboard {
    terminal: File,
    is_multiplexed: bool,
    decoder: Decoder,
    gatherer: Gatherer,
    last_read: Instant,
}

impl Keyboard {
    fn open() -> io::Result<Keyboard> {
        // A board may have been piped in.
        let terminal = if io::stdin().is_terminal() {
            File::from(io::stdin().as_fd().try_clone_to_owned()?)
        } else {
            File::open("/dev/tty")?
        };
        // `TERM` gets through ssh and sudo, which `TMUX` does not.
        let name = env::var("TERM").unwrap_or_default();
        let is_multiplexed = ["tmux", "screen"].iter().any(|prefix| name.starts_with(prefix))
            || env::var_os("TMUX").is_some();
        let (decoder, gatherer) = (Decoder::default(), Gatherer::default());
        Ok(Keyboard { terminal, is_multiplexed, decoder, gatherer, last_read: Instant::now() })
    }

    /// When to call [`give_up`](Self::give_up), if nothing more comes.
    fn patience_ends(&self) -> Option<Instant> {
        Some(self.last_read + self.gatherer.patience().or(self.decoder.patience())?)
    }

    fn read(&mut self, is_late: bool, pass_on: &mut impl FnMut(Decoded)) -> io::Result<()> {
        let mut buffer = [0; 4096];
        let count = self.terminal.read(&mut buffer)?;
        if count == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.last_read = Instant::now();
        self.decoder.expect_joined_esc(self.is_multiplexed || is_late);
        self.decoder.feed(&buffer[..count], &mut |it| self.gatherer.take(it, pass_on));
        self.gatherer.pause(pass_on);
        Ok(())
    }

    fn give_up(&mut self, pass_on: &mut impl FnMut(Decoded)) {
        if self.gatherer.patience().is_some() {
            self.gatherer.end(pass_on);
        } else {
            self.decoder.give_up(pass_on);
        }
    }
}
