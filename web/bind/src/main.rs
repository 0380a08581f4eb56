//! `by-ear-bind CORE.wasm FOLDER` writes the module that a page can load, with its types
//! and those of all that it sends and takes.

use std::error::Error;

use ts_rs::{Config, TS};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [core, folder] = arguments.as_slice() else {
        return Err("usage: by-ear-bind CORE.wasm FOLDER".into());
    };
    by_ear::page::View::export_all(&Config::new().with_out_dir(format!("{folder}/types")))?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(core).out_name("core").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}
