fn main() {
    // The locales are embedded; without this a new file or language would be left out.
    println!("cargo::rerun-if-changed=locales");
}
