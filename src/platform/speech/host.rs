//! macOS speaks only the first phrase unless the main thread runs its run loop.

/// Runs the program, and lets speech have the main thread if it needs it. Call it from `main`.
#[cfg(not(target_os = "macos"))]
pub fn host<T: Send>(program: impl FnOnce() -> T + Send) -> T {
    program()
}

/// Runs the program on a thread of its own, and the run loop here. Call it from `main`.
#[cfg(target_os = "macos")]
pub fn host<T: Send>(program: impl FnOnce() -> T + Send) -> T {
    use std::time::Duration;
    use std::{panic, thread};

    use core_foundation::runloop::{CFRunLoop, CFRunLoopRunResult, kCFRunLoopDefaultMode};

    /// The longest that the end of the program goes unnoticed.
    const TURN: Duration = Duration::from_millis(50);

    thread::scope(|scope| {
        let program = scope.spawn(program);
        // SAFETY: Core Foundation sets this constant before `main`, and never changes it.
        let mode = unsafe { kCFRunLoopDefaultMode };
        while !program.is_finished() {
            // A run loop with nothing to watch returns at once.
            if CFRunLoop::run_in_mode(mode, TURN, false) == CFRunLoopRunResult::Finished {
                thread::sleep(TURN);
            }
        }
        program.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}
