pub fn overhear(_: &[crate::engine::Line]) {}
