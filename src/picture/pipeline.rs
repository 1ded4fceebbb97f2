//! From a file to its boards: look for grids in ever less likely ways, until some can be read.

use rayon::prelude::*;

use super::cells::{Beyond, Sheet};
use super::decode::decode;
use super::error::{IsWanted, PictureError, unless_cancelled};
use super::find::{Borders, Candidate, Finding, Ruling, Search, scales};
use super::geometry::{Mesh, Quad};
use super::raster::{Photo, Plane};
use super::reading::Grids;
use super::settle::{is_like_a_puzzle, is_misprinted, is_proper, settle};
use super::stats::{best, rank};

/// A grid with a side under this share of the largest's is yesterday's answer.
const LEAST_SIDE: f32 = 0.7;
/// A mesh that fits worse may lie on the shadows of lines of another kind, so those are sought too.
const GOOD_FIT: f32 = 0.7;
/// A bound on the time spent on grids that turn out to hold no board, until one does.
const MOST_FAILURES: usize = 12;

/// Every whole grid of about the largest size.
pub fn read(file: &[u8], is_wanted: IsWanted<'_>) -> Result<Grids, PictureError> {
    read_photo(&decode(file, is_wanted)?, is_wanted)
}

pub fn read_photo(photo: &Photo, is_wanted: IsWanted<'_>) -> Result<Grids, PictureError> {
    let mut hunt = Hunt::new(photo, is_wanted);
    hunt.run(&photo.grey())?;
    hunt.finish()
}

struct Hunt<'a> {
    photo: &'a Photo,
    is_wanted: IsWanted<'a>,
    read: Vec<(Sheet, Ruling)>,
    /// Grids with few lines, kept for when no better ones can be read.
    sparse: Vec<Candidate>,
    /// Places that look like grids and give no board.
    refusals: Vec<(Quad, PictureError)>,
    failures: usize,
}

impl<'a> Hunt<'a> {
    fn new(photo: &'a Photo, is_wanted: IsWanted<'a>) -> Hunt<'a> {
        Hunt {
            photo,
            is_wanted,
            read: Vec::new(),
            sparse: Vec::new(),
            refusals: Vec::new(),
            failures: 0,
        }
    }

    fn run(&mut self, grey: &Plane) -> Result<(), PictureError> {
        let mut tried = Vec::new();
        // Two scales at a time, since one may miss a grid of several.
        for scales in scales(grey).chunks(2) {
            let planes: Vec<_> =
                scales.par_iter().filter_map(|&s| Some((grey.shrunk(s)?, s))).collect();
            let mut ruled = Vec::new();
            for borders in [Borders::Dark, Borders::Light, Borders::Edges] {
                unless_cancelled(self.is_wanted)?;
                let searches: Vec<_> =
                    planes.par_iter().map(|(plane, s)| Search::new(plane, *s, borders)).collect();
                let findings = searches.par_iter().flat_map_iter(Search::by_lines).collect();
                // Edges do not show which lines are heavy, so in a larger grid any nine by nine would do.
                if borders != Borders::Edges || !self.has_seen_a_larger_grid() {
                    ruled.extend(self.ruled_among(findings));
                }
                if borders == Borders::Edges || ruled.iter().any(|grid| grid.fit > GOOD_FIT) {
                    self.try_all(std::mem::take(&mut ruled))?;
                }
                if !self.read.is_empty() {
                    return Ok(());
                }
                tried.extend(searches.into_iter().filter(|_| borders != Borders::Edges));
            }
        }
        let ruled = self.ruled_among(tried.par_iter().flat_map_iter(Search::by_digits).collect());
        self.try_all(ruled)?;
        let mut sparse = std::mem::take(&mut self.sparse);
        sparse.retain(|grid| {
            let mut misfits =
                self.refusals.iter().filter(|(_, why)| *why != PictureError::NoDigits);
            !misfits.any(|(place, _)| place.overlaps(&grid.mesh.outline()))
        });
        self.try_all(sparse)
    }

    /// The grids whose lines are plain. The other findings are noted.
    fn ruled_among(&mut self, findings: Vec<Finding>) -> Vec<Candidate> {
        let mut ruled = Vec::new();
        for finding in findings {
            match finding {
                Finding::Grid(grid) if !grid.ruling.is_plain() => self.sparse.push(grid),
                Finding::Grid(grid) => ruled.push(grid),
                Finding::CutOff(place) => self.refuse(place, PictureError::CutOff),
                Finding::OtherSize(place, [columns, rows]) => {
                    self.refuse(place, PictureError::OtherSize(columns, rows));
                }
            }
        }
        ruled
    }

    fn has_seen_a_larger_grid(&self) -> bool {
        self.refusals.iter().any(|(_, why)| matches!(why, PictureError::OtherSize(10.., 10..)))
    }

    /// A later and coarser look often finds nine by nine cells in a grid that is known to have more.
    fn touches_a_larger_grid(&self, place: &Quad) -> bool {
        self.refusals.iter().any(|(larger, why)| {
            let apart = (place.centre() - larger.centre()).in_steps(larger.across(), larger.down());
            matches!(why, PictureError::OtherSize(11.., 11..) | PictureError::Larger)
                && apart.x.abs().max(apart.y.abs()) < 0.9
        })
    }

    fn try_all(&mut self, mut grids: Vec<Candidate>) -> Result<(), PictureError> {
        rank(&mut grids, |grid| -grid.fit);
        for Candidate { mesh, ruling, .. } in grids {
            let place = mesh.outline();
            let mut known = self.read.iter().map(|(sheet, _)| sheet.mesh.outline());
            if known.any(|other| other.overlaps(&place) || is_much_smaller(&place, &other))
                || self.failures >= MOST_FAILURES && self.read.is_empty()
            {
                continue;
            }
            unless_cancelled(self.is_wanted)?;
            match self.sheet_on(&mesh, ruling) {
                Ok(read) => self.read.push(read),
                Err(why) => {
                    self.failures += 1;
                    if ruling.is_plain() {
                        self.refuse(place, why);
                    }
                }
            }
        }
        Ok(())
    }

    fn sheet_on(&self, mesh: &Mesh, ruling: Ruling) -> Result<(Sheet, Ruling), PictureError> {
        let sheet = Sheet::read(self.photo, mesh).ok_or(PictureError::NoDigits)?;
        if !sheet.is_legible() || !ruling.is_plain() && !is_like_a_puzzle(&sheet, ruling) {
            return Err(if sheet.has_cages() {
                PictureError::Cages
            } else {
                PictureError::NoDigits
            });
        }
        let beyond = || Beyond::of(self.photo, &sheet);
        let is_a_part = self.touches_a_larger_grid(&mesh.outline()) && !is_proper(&sheet);
        if is_a_part || is_misprinted(&sheet) && beyond().goes_on_both_ways() {
            return Err(PictureError::Larger);
        }
        // Squared paper or a frame goes on past the border too, with nothing in it.
        let is_alone = ruling == Ruling::Embedded && beyond().is_bare();
        Ok((sheet, if is_alone { Ruling::Full } else { ruling }))
    }

    /// The first word on a place stands, since later looks are coarser.
    fn refuse(&mut self, place: Quad, why: PictureError) {
        if !self.refusals.iter().any(|(other, _)| other.overlaps(&place)) {
            self.refusals.push((place, why));
        }
    }

    fn finish(mut self) -> Result<Grids, PictureError> {
        let places: Vec<Quad> = self.read.iter().map(|(sheet, _)| sheet.mesh.outline()).collect();
        self.refusals.retain(|(place, _)| !places.iter().any(|other| other.overlaps(place)));
        // Yesterday's answer is not today's puzzle, even if that cannot be read.
        let unread =
            self.refusals.iter().filter(|(_, why)| !matches!(why, PictureError::OtherSize(..)));
        self.read.retain(|(sheet, _)| {
            let is_smaller = |other: &Quad| is_much_smaller(&sheet.mesh.outline(), other);
            let is_answer =
                sheet.plain_digits() > 70 && unread.clone().any(|(place, _)| is_smaller(place));
            !is_answer && !places.iter().any(is_smaller)
        });
        if self.read.is_empty() {
            let largest = best(self.refusals, |(place, _)| place.area());
            return Err(largest.map_or(PictureError::NoGrid, |(_, why)| why));
        }
        let largest = best(places, Quad::area);
        let mut grids = Vec::new();
        for (sheet, ruling) in self.read {
            unless_cancelled(self.is_wanted)?;
            grids.push((sheet.mesh.outline(), Ok(settle(sheet.studied(), ruling))));
        }
        for (place, why) in self.refusals {
            let is_whole = matches!(why, PictureError::NoDigits | PictureError::Cages);
            if is_whole && !largest.is_some_and(|largest| is_much_smaller(&place, &largest)) {
                grids.push((place, Err(why)));
            }
        }
        Ok(in_reading_order(grids))
    }
}

fn is_much_smaller(grid: &Quad, other: &Quad) -> bool {
    grid.area() < LEAST_SIDE * LEAST_SIDE * other.area()
}

/// Row by row, as the page would be read if it were held so that its digits are upright.
fn in_reading_order<T>(mut grids: Vec<(Quad, T)>) -> Vec<T> {
    let Some(&(first, _)) = grids.first() else { return Vec::new() };
    let place = |(outline, _): &(Quad, T)| outline.centre().in_steps(first.across(), first.down());
    rank(&mut grids, |grid| place(grid).y);
    for row in grids.chunk_by_mut(|a, b| place(b).y - place(a).y < 0.5) {
        rank(row, |grid| place(grid).x);
    }
    grids.into_iter().map(|(_, grid)| grid).collect()
}
