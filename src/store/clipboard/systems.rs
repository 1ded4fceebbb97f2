//! Which programs read the clipboard on each system.

use std::env;

use anyhow::{Context, Result, bail};
use data_encoding::HEXUPPER;

use super::Form;
use super::program::output_of;
use crate::picture::IsWanted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Wayland,
    X11,
    Mac,
    /// Also Linux within it.
    Windows,
}

impl System {
    pub fn in_use() -> Result<System> {
        System::of(env::consts::OS, |name| env::var_os(name).is_some_and(|it| !it.is_empty()))
    }

    fn of(os: &str, is_set: impl Fn(&str) -> bool) -> Result<System> {
        let is_remote = is_set("SSH_CONNECTION") || is_set("SSH_TTY");
        Ok(match os {
            "macos" if !is_remote => System::Mac,
            _ if (os == "windows" || is_set("WSL_DISTRO_NAME")) && !is_remote => System::Windows,
            // SSH can forward a display, and its clipboard with it.
            _ if is_set("WAYLAND_DISPLAY") => System::Wayland,
            _ if is_set("DISPLAY") => System::X11,
            _ if is_remote => bail!(
                "your clipboard cannot be reached over SSH; text can be pasted with the terminal's \
                 own key, and a picture has to be copied to this machine"
            ),
            _ => bail!("there is no desktop here, and so no clipboard"),
        })
    }

    /// Empty if the clipboard has nothing in this form.
    pub fn read(self, form: Form, is_wanted: IsWanted<'_>) -> Result<Vec<u8>> {
        match self {
            System::Wayland => {
                let on_wayland = first_of(form, "text", |kind| {
                    output_of("wl-paste", &["--no-newline", "--type", kind], is_wanted)
                })?;
                // Most desktops share the clipboard with their X11 programs.
                let read = match on_wayland {
                    None => on_x11(form, is_wanted)?,
                    read => read,
                };
                read.context("to paste from the clipboard, install wl-clipboard")
            }
            System::X11 => {
                on_x11(form, is_wanted)?.context("to paste from the clipboard, install xclip")
            }
            System::Mac => on_a_mac(form, is_wanted)?.context("osascript or pbpaste is missing"),
            System::Windows => on_windows(form, is_wanted)?.context("PowerShell is missing"),
        }
    }
}

/// Asks for each of a form's types until one is there. `text` is the system's name for any text.
fn first_of(
    form: Form,
    text: &str,
    read: impl Fn(&str) -> Result<Option<Vec<u8>>>,
) -> Result<Option<Vec<u8>>> {
    let kinds: &[&str] = match form {
        Form::Files => &["text/uri-list"],
        Form::Text => &[text],
        Form::Picture => &["image/png", "image/jpeg", "image/webp"],
    };
    for kind in kinds {
        match read(kind)? {
            Some(bytes) if bytes.is_empty() => {}
            read => return Ok(read),
        }
    }
    Ok(Some(Vec::new()))
}

fn on_x11(form: Form, is_wanted: IsWanted<'_>) -> Result<Option<Vec<u8>>> {
    let read = first_of(form, "UTF8_STRING", |kind| {
        output_of("xclip", &["-selection", "clipboard", "-out", "-target", kind], is_wanted)
    })?;
    if read.is_some() {
        return Ok(read);
    }
    // xsel has only text. Without any there may be a picture, for which xclip is missing.
    let text = output_of("xsel", &["--clipboard", "--output"], is_wanted)?;
    Ok(text.filter(|text| !text.is_empty()))
}

fn on_a_mac(form: Form, is_wanted: IsWanted<'_>) -> Result<Option<Vec<u8>>> {
    let script = |text: &str| output_of("osascript", &["-e", text], is_wanted);
    match form {
        Form::Files => script("POSIX path of (the clipboard as «class furl»)"),
        Form::Text => output_of("pbpaste", &[], is_wanted),
        Form::Picture => {
            let printed = script("the clipboard as «class PNGf»")?;
            Ok(printed.map(|printed| from_applescript(&printed).unwrap_or_default()))
        }
    }
}

/// It prints `«data PNGf89504E47…»`.
fn from_applescript(printed: &[u8]) -> Option<Vec<u8>> {
    let printed = String::from_utf8_lossy(printed);
    let hex = printed.split_once("PNGf")?.1.trim_end_matches(|it: char| !it.is_ascii_hexdigit());
    HEXUPPER.decode(hex.as_bytes()).ok()
}

fn on_windows(form: Form, is_wanted: IsWanted<'_>) -> Result<Option<Vec<u8>>> {
    // Bytes, since text would be printed in the console's code page.
    let bytes = match form {
        Form::Files => "$b = [Text.Encoding]::UTF8.GetBytes(@($c::GetFileDropList()) -join ' ')",
        Form::Text => "$b = [Text.Encoding]::UTF8.GetBytes($c::GetText())",
        Form::Picture => {
            "$m = New-Object IO.MemoryStream; \
             $c::GetImage().Save($m, [Drawing.Imaging.ImageFormat]::Png); $b = $m.ToArray()"
        }
    };
    let script = format!(
        "Add-Type -AssemblyName System.Windows.Forms, System.Drawing; \
         $c = [Windows.Forms.Clipboard]; {bytes}; \
         [Console]::OpenStandardOutput().Write($b, 0, $b.Length)"
    );
    let args = ["-NoProfile", "-NonInteractive", "-STA", "-Command", &script];
    output_of("powershell.exe", &args, is_wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn over_ssh_only_a_display_has_a_clipboard() {
        let system = |os, set: &[&str]| System::of(os, |name| set.contains(&name));
        for os in ["linux", "macos", "windows"] {
            assert!(system(os, &["SSH_TTY"]).unwrap_err().to_string().contains("over SSH"));
        }
        assert_eq!(system("linux", &["SSH_TTY", "DISPLAY"]).unwrap(), System::X11);
        assert_eq!(system("linux", &["DISPLAY", "WAYLAND_DISPLAY"]).unwrap(), System::Wayland);
        assert_eq!(system("macos", &["DISPLAY"]).unwrap(), System::Mac);
        assert!(system("linux", &[]).is_err());
    }

    #[test]
    fn applescripts_data_becomes_bytes() {
        assert_eq!(from_applescript("«data PNGf89504E47»\n".as_bytes()).unwrap(), b"\x89PNG");
    }
}
