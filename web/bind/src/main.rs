//! `by-ear-bind CORE.wasm FOLDER` writes the module that a page can load, with its types
//! and those of all that it sends and takes.

use std::error::Error;

use by_ear::page::{Motion, Moved, View};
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
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}
