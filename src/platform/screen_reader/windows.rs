//! NVDA and JAWS set a system flag. Narrator does not, but holds a mutex.

use windows_sys::Win32::Foundation::CloseHandle;
use windows_sys::Win32::System::Threading::{OpenMutexW, SYNCHRONIZATION_SYNCHRONIZE};
use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETSCREENREADER, SystemParametersInfoW};
use windows_sys::core::{BOOL, w};

pub fn is_running() -> bool {
    is_flag_set() || is_narrator_running()
}

fn is_flag_set() -> bool {
    let mut flag: BOOL = 0;
    // SAFETY: this query writes one BOOL, and is given the address of one.
    let done = unsafe { SystemParametersInfoW(SPI_GETSCREENREADER, 0, (&raw mut flag).cast(), 0) };
    done != 0 && flag != 0
}

fn is_narrator_running() -> bool {
    // SAFETY: the name ends in a NUL.
    let mutex = unsafe { OpenMutexW(SYNCHRONIZATION_SYNCHRONIZE, 0, w!("NarratorRunning")) };
    if mutex.is_null() {
        return false;
    }
    // SAFETY: the handle is open, and is not used again.
    unsafe { CloseHandle(mutex) };
    true
}
