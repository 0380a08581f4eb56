//! The program as its users meet it. One test binary, so that it is linked once.

mod circles;
mod layers;
mod machine;
mod manual;
mod protocol;
mod support;
mod translating;
