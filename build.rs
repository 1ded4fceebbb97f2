//! Builds every `assets/NN-name.sdk` and `.json` into the binary, so that adding a sample is adding a file.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

#[allow(clippy::print_stdout, reason = "this is how a build script talks to cargo")]
fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let mut files: Vec<String> = Vec::new();
    for entry in fs::read_dir("assets")? {
        files.extend(entry?.file_name().into_string());
    }
    files.sort();

    let mut list = String::from("&[\n");
    for file in &files {
        let Some(stem) = file.strip_suffix(".sdk").or(file.strip_suffix(".json")) else { continue };
        // A leading number only sets the order.
        let name = stem
            .split_once('-')
            .filter(|(order, _)| order.parse::<u32>().is_ok())
            .map_or(stem, |(_, name)| name);
        let path = format!("/assets/{file}");
        writeln!(
            list,
            "Sample {{ name: {name:?}, text: include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})) }},"
        )?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("samples.rs"), list + "]")?;
    Ok(())
}
