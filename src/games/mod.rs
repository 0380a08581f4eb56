//! The games. Each is one folder, and they never import each other.

mod cheese;
mod escape;
mod shoe;
