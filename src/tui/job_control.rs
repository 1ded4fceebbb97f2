//! Being stopped and continued by a shell. Only Unix has that.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::io;

    use rustix::process::{self, Signal};
    use signal_hook::consts::SIGTSTP;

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
