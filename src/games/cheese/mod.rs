//! Steal the Cheese: turn-based tactics on a grid, played by ear.

mod rules;
