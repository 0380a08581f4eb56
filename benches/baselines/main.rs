//! The real program beside `spd-say` and `dfrotz`, taking turns so that both meet the same load.
//! docs/performance.md gives the method, and the packages that this needs.

cfg_select! {
    target_os = "linux" => {
        mod ear;
        mod programs;
        mod speech;
        mod table;
        mod text;

        fn main() {
            use std::os::unix::process::CommandExt;

            if std::env::var_os("RIG_DIR").is_none() {
                let this = std::env::current_exe().unwrap();
                let error = std::process::Command::new("tests/speech-rig").arg(this).exec();
                panic!("could not run tests/speech-rig: {error}");
            }
            table::heading();
            text::measure();
            speech::measure();
        }
    }
    _ => {
        fn main() {
            eprintln!("The baselines are measured on Linux only.");
        }
    }
}
