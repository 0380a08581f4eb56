//! What the service reports unasked: a message has begun, ended and so on.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

/// Takes the ids of the message and of the client.
pub type Callback = Box<dyn FnMut(usize, usize) + Send>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Event {
    Begin,
    End,
    Cancel,
    Pause,
    Resume,
}

impl Event {
    pub fn from_code(code: u16) -> Option<Self> {
        match code {
            701 => Some(Self::Begin),
            702 => Some(Self::End),
            703 => Some(Self::Cancel),
            704 => Some(Self::Pause),
            705 => Some(Self::Resume),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Listeners(Mutex<HashMap<Event, Callback>>);

impl Listeners {
    pub fn set(&self, event: Event, callback: Option<Callback>) {
        let mut callbacks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match callback {
            Some(callback) => callbacks.insert(event, callback),
            None => callbacks.remove(&event),
        };
    }

    pub fn tell(&self, event: Event, message: usize, client: usize) {
        let mut callbacks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(callback) = callbacks.get_mut(&event) {
            callback(message, client);
        }
    }
}
