//! PDFs. Poppler's `pdftoppm` draws each page, which is then read as a picture.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};

use crate::board::words;
use crate::picture::{self, IsWanted, PictureError, Reading};

const MOST_PAGES: usize = 100;
const TIME_FOR_A_PAGE: Duration = Duration::from_secs(30);
const TIME_FOR_ALL: Duration = Duration::from_secs(600);
/// In pixels. On a broadsheet page, a cell of 7 mm is then 30 wide.
const LONGER_SIDE: &str = "2400";

/// Hears of each page that is begun, and of how many there are.
pub type OnPage<'a> = &'a dyn Fn(usize, usize);

pub fn is_pdf(first_bytes: &[u8]) -> bool {
    first_bytes.starts_with(b"%PDF-")
}

/// The grids of every page, in order. One that cannot be read has the reason in its place.
pub fn read(
    file: &[u8],
    is_wanted: IsWanted<'_>,
    on_page: OnPage<'_>,
) -> Result<Vec<Result<Reading, String>>> {
    let (poppler, started) = (Poppler::of(file, is_wanted)?, Instant::now());
    let pages = poppler.count_pages()?;
    if pages > MOST_PAGES {
        bail!("the PDF has {pages} pages, and the limit is {MOST_PAGES}; print some to a new file");
    }
    let (mut grids, mut passed_over) = (Vec::new(), Vec::new());
    for page in 1..=pages {
        if started.elapsed() > TIME_FOR_ALL {
            let minutes = TIME_FOR_ALL.as_secs() / 60;
            grids.push(Err(format!(
                "from page {page} on, it is over the limit of {minutes} minutes"
            )));
            break;
        }
        on_page(page, pages);
        match poppler.draw(page).map(|image| picture::read(&image, is_wanted)) {
            _ if !is_wanted() => return Err(PictureError::Cancelled.into()),
            Ok(Ok(found)) => {
                for (grid, number) in found.into_iter().zip(1..) {
                    grids.push(grid.map_err(|why| format!("page {page}, grid {number}: {why}")));
                }
            }
            Ok(Err(why)) if means_no_sudoku(&why) => passed_over.push(page),
            Ok(Err(why)) => grids.push(Err(format!("page {page}: {why}"))),
            Err(why) => grids.push(Err(format!("page {page}: {why}"))),
        }
    }
    if grids.is_empty() {
        bail!("no Sudoku grid in the PDF; if it has one, take a screenshot of it, close up");
    } else if !passed_over.is_empty()
        && let Some(first) = grids.iter_mut().flatten().next()
    {
        let pages = if passed_over.len() == 1 { "page" } else { "pages" };
        first
            .warnings
            .push(format!("no Sudoku grid is found on {pages} {}", words::and(passed_over)));
    }
    Ok(grids)
}

/// A page of words has no grid, and a crossword or a table is one of another size.
fn means_no_sudoku(why: &PictureError) -> bool {
    match why {
        #[cfg(feature = "pictures")]
        PictureError::NoGrid
        | PictureError::OtherSize(..)
        | PictureError::Larger
        | PictureError::CutOff => true,
        _ => false,
    }
}

/// The PDF goes to `pdftoppm` as its standard input, so no name can be taken for an option.
struct Poppler<'a> {
    pdf: File,
    is_wanted: IsWanted<'a>,
}

struct Printed {
    out: Vec<u8>,
    last_complaint: String,
    has_succeeded: bool,
}

impl<'a> Poppler<'a> {
    fn of(file: &[u8], is_wanted: IsWanted<'a>) -> Result<Poppler<'a>> {
        let mut pdf = scratch_file()?;
        pdf.write_all(file).context("cannot write a temporary file")?;
        Ok(Poppler { pdf, is_wanted })
    }

    /// Asked for a page past the end, it names the last one.
    fn count_pages(&self) -> Result<usize> {
        let complaint = self.run(&["-f", "2000000000"])?.last_complaint;
        let count = complaint.split_once("last page (").and_then(|(_, rest)| rest.split_once(')'));
        match count.and_then(|(count, _)| count.parse().ok()) {
            Some(count @ 1..) => Ok(count),
            _ if complaint.contains("password") => {
                bail!("the PDF has a password; open it, and take a screenshot of the grid")
            }
            _ => bail!("the PDF is damaged or cut short; copy or download it again"),
        }
    }

    fn draw(&self, page: usize) -> Result<Vec<u8>> {
        let page = page.to_string();
        let only = ["-f", &page, "-l", &page];
        // PNG takes several times as long to write.
        let how = ["-cropbox", "-scale-to", LONGER_SIDE, "-jpeg", "-jpegopt", "quality=95"];
        let Printed { out, has_succeeded, .. } = self.run(&[&only[..], &how].concat())?;
        if has_succeeded && picture::is_picture(&out) {
            Ok(out)
        } else {
            bail!("it cannot be drawn")
        }
    }

    /// Its output goes to files, which unlike pipes never make it wait.
    fn run(&self, options: &[&str]) -> Result<Printed> {
        let (mut pdf, out, errors) = (self.pdf.try_clone()?, scratch_file()?, scratch_file()?);
        pdf.rewind()?;
        let mut command = Command::new("pdftoppm");
        command
            .args(options)
            .arg("-")
            .stdin(pdf)
            .stdout(out.try_clone()?)
            .stderr(errors.try_clone()?);
        let mut child = match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(not_installed()),
            spawned => spawned.context("cannot run pdftoppm")?,
        };
        let has_succeeded = self.wait_for(&mut child).inspect_err(|_| {
            child.kill().and_then(|()| child.wait()).ok();
        })?;
        let errors = String::from_utf8_lossy(&tail(errors, 4096)?).into_owned();
        let last_complaint = errors.lines().last().unwrap_or_default().to_owned();
        Ok(Printed { out: tail(out, picture::MAX_BYTES as u64)?, last_complaint, has_succeeded })
    }

    fn wait_for(&self, child: &mut Child) -> Result<bool> {
        let started = Instant::now();
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(status.success());
            } else if !(self.is_wanted)() {
                return Err(PictureError::Cancelled.into());
            } else if started.elapsed() > TIME_FOR_A_PAGE {
                bail!("drawing it is over the limit of {} seconds", TIME_FOR_A_PAGE.as_secs());
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

/// It has no name, so nothing is left behind however the program ends.
fn scratch_file() -> Result<File> {
    tempfile::tempfile().context("cannot make a temporary file")
}

fn tail(mut file: File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn not_installed() -> anyhow::Error {
    let release = std::fs::read_to_string("/etc/os-release").unwrap_or_default();
    let how = match installer(std::env::consts::OS, &release) {
        Some(command) => format!("install it with `{command}`"),
        None => "install poppler".to_owned(),
    };
    anyhow!("reading a PDF takes poppler's pdftoppm: {how}, or take a screenshot of the grid")
}

/// The command that installs poppler on a system, given its `/etc/os-release`.
fn installer(system: &str, release: &str) -> Option<&'static str> {
    let ids =
        release.lines().filter_map(|it| it.strip_prefix("ID=").or(it.strip_prefix("ID_LIKE=")));
    let mut names = ids.flat_map(|names| names.trim_matches('"').split(' ')).chain([system]);
    names.find_map(|name| match name {
        "debian" | "ubuntu" => Some("sudo apt install poppler-utils"),
        "fedora" | "rhel" => Some("sudo dnf install poppler-utils"),
        "arch" => Some("sudo pacman -S poppler"),
        "suse" | "opensuse" => Some("sudo zypper install poppler-tools"),
        "alpine" => Some("apk add poppler-utils"),
        "freebsd" => Some("pkg install poppler-utils"),
        "macos" => Some("brew install poppler"),
        "windows" => Some("scoop install poppler"),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_is_known_by_its_own_name_or_by_one_that_it_is_like() {
        let mint = "NAME=\"Linux Mint\"\nID=linuxmint\nID_LIKE=\"ubuntu debian\"\n";
        assert_eq!(installer("linux", mint), Some("sudo apt install poppler-utils"));
        assert_eq!(installer("linux", "ID=arch\n"), Some("sudo pacman -S poppler"));
        assert_eq!(installer("macos", ""), Some("brew install poppler"));
        assert_eq!(installer("linux", "ID=nixos\n"), None);
    }
}
