//! Signals, and being stopped and continued by a shell. Only Unix has either.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::process::{self, Signal};
    use signal_hook::consts::*;

    use crate::tui::input::Wake;

    pub fn listen_to_signals(wakes: Sender<Wake>) -> io::Result<()> {
        let caught =
            [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH, SIGXFSZ];
        let mut signals = signal_hook::iterator::Signals::new(caught)?;
        thread::spawn(move || {
            for signal in signals.forever() {
                let wake = match signal {
                    // A save past the file-size limit then fails like one on a full disk, and a
                    // read in the background cannot stop us while we are ending.
                    SIGXFSZ | SIGTTIN => continue,
                    SIGWINCH => match crossterm::terminal::size() {
                        Ok(size) => Wake::Resize(size.into()),
                        Err(_) => continue,
                    },
                    SIGCONT => Wake::Continued,
                    SIGTSTP => Wake::Suspend,
                    _ => Wake::End,
                };
                drop(wakes.send(wake));
            }
        });
        Ok(())
    }

    /// Does what Ctrl-Z does outside raw mode: asks the whole job to stop, and so us too. Without a
    /// shell above it nobody would continue the job, so then it does nothing and returns false.
    pub fn suspend_job() -> io::Result<bool> {
        let has_a_shell = process::getsid(None)? != process::getpgrp();
        if has_a_shell {
            process::kill_current_process_group(Signal::TSTP)?;
        }
        Ok(has_a_shell)
    }

    /// Returns when the program is continued.
    pub fn stop() -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(SIGTSTP)
    }

    /// If so, changing the terminal's mode would stop the program where it cannot hear a signal.
    pub fn is_in_the_background() -> bool {
        rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group != process::getpgrp())
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::tui::input::Wake;

    pub fn listen_to_signals(_: Sender<Wake>) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend_job() -> io::Result<bool> {
        Ok(false)
    }

    pub fn stop() -> io::Result<()> {
        Ok(())
    }

    pub fn is_in_the_background() -> bool {
        false
    }
}
