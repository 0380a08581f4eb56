//! `by-ear-bind CORE.wasm FOLDER` writes the module that a page can load, packed and unpacked,
//! with its types and those of all that it sends and takes.

use std::error::Error;
use std::fs::File;

use by_ear::page::{Motion, Moved, View};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use ts_rs::{Config, TS};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [core, folder] = arguments.as_slice() else {
        return Err("usage: by-ear-bind CORE.wasm FOLDER".into());
    };
    let types = Config::new().with_out_dir(format!("{folder}/types"));
    View::export_all(&types)?;
    Motion::export_all(&types)?;
    Moved::export_all(&types)?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(core).out_name("core").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?;
    pack(&format!("{folder}/core_bg.wasm"))
}

/// A browser can unpack gzip by itself, but xz is a quarter smaller.
fn pack(path: &str) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    // Code and text are aligned to nothing.
    options.lzma_options.pb = 0;
    let mut packed = XzWriter::new(File::create(format!("{path}.xz"))?, options)?;
    std::io::copy(&mut File::open(path)?, &mut packed)?;
    Ok(packed.finish().map(drop)?)
}
