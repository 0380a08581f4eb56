fn main() -> std::process::ExitCode {
    by_ear::run()
}
