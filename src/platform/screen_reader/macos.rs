//! VoiceOver.

use objc2_app_kit::NSWorkspace;

pub fn is_running() -> bool {
    NSWorkspace::sharedWorkspace().isVoiceOverEnabled()
}
