//! Workbooks, which are read as the CSV that they would be saved as.

mod ods;
mod sheet;
#[cfg(test)]
mod tests;
mod xlsx;

use anyhow::{Result, anyhow, bail};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive, ZipSliceArchive};
use roxmltree::{Document, Node};

use crate::format;

/// The most in a workbook, packed or unpacked, and in the text of its cells.
pub const MAX_BYTES: usize = 32 << 20;
const MOST_SHEETS: usize = 1000;

pub fn is_zip(first_bytes: &[u8]) -> bool {
    first_bytes.starts_with(b"PK\x03\x04")
}

pub fn too_large() -> anyhow::Error {
    anyhow!("the workbook is over the limit of {} MiB; save it as CSV", MAX_BYTES >> 20)
}

fn damaged() -> anyhow::Error {
    anyhow!("the workbook is damaged or cut short; save or copy it again")
}

/// Its sheets one after another, with a comment between them. `None` if it is another zip file.
pub fn as_csv(file: &[u8]) -> Result<Option<String>> {
    let archive = ZipArchive::from_slice(file).map_err(|_| damaged())?;
    let mut parts = Parts { archive, room: MAX_BYTES };
    let sheets = if let Some(workbook) = parts.text("xl/workbook.xml")? {
        xlsx::sheets(&mut parts, &workbook)?
    } else if parts.text("mimetype")?.is_some_and(|kind| kind.contains("spreadsheet")) {
        ods::sheets(&parts.needed("content.xml")?)?
    } else {
        return Ok(None);
    };
    Ok(Some(sheets.into_text()))
}

/// The files in a zip file.
struct Parts<'a> {
    archive: ZipSliceArchive<&'a [u8]>,
    /// How many more bytes may be unpacked.
    room: usize,
}

impl Parts<'_> {
    fn text(&mut self, name: &str) -> Result<Option<String>> {
        let mut entries = self.archive.entries().map_while(Result::ok);
        let is_named = |path: &[u8]| path.eq_ignore_ascii_case(name.as_bytes());
        let Some(entry) = entries.find(|entry| is_named(entry.file_path().as_bytes())) else {
            return Ok(None);
        };
        let packed = self.archive.get_entry(entry.wayfinder()).map_err(|_| damaged())?.data();
        let bytes = if entry.compression_method() == CompressionMethod::STORE {
            packed.to_vec()
        } else {
            decompress_to_vec_with_limit(packed, self.room).map_err(|error| {
                if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() }
            })?
        };
        self.room = self.room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        if rawzip::crc32(&bytes) != entry.crc32() {
            return Err(damaged());
        }
        String::from_utf8(bytes).map(Some).map_err(|_| damaged())
    }

    fn needed(&mut self, name: &str) -> Result<String> {
        self.text(name)?.ok_or_else(damaged)
    }
}

fn parse(xml: &str) -> Result<Document<'_>> {
    match format::parse_xml(1, xml) {
        Ok(document) => Ok(document),
        Err(error) => bail!("the workbook cannot be read ({}); save it as CSV", error.reason()),
    }
}

/// The elements of this name within a node, whatever their namespace.
fn elements<'a, 'xml>(node: Node<'a, 'xml>, name: &'a str) -> impl Iterator<Item = Node<'a, 'xml>> {
    node.descendants().filter(move |inner| inner.tag_name().name() == name)
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|found| found.value())
}
