//! The program as its users meet it. One test binary, so that it is linked once.

mod layers;
mod machine;
mod manual;
mod support;
mod translating;
