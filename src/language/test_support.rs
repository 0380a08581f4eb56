//! What tests need to know of a language's insides.

use super::outline::{Message, Outline};
use super::{Catalogue, Folder, Language};

impl Language {
    pub fn english() -> Self {
        Catalogue::new(Vec::new()).open(&Catalogue::source())
    }
}

impl Folder {
    /// The source language with every word in other letters, under a tag kept for such use.
    pub fn pseudo(disguise: fn(&str) -> String) -> Self {
        let source = Self::shipped().find(|folder| folder.tag == Catalogue::source());
        let files = source.into_iter().flat_map(|folder| folder.files).map(|file| {
            let outline = Outline::of([&file].into_iter());
            let is_words = |message: &&Message| message.id != "keys";
            let mut text = file.text().to_owned();
            let pieces = outline.messages.iter().filter(is_words).flat_map(|m| &m.uses.pieces);
            for piece in pieces.rev() {
                let start = piece.as_ptr() as usize - file.text().as_ptr() as usize;
                text.replace_range(start..start + piece.len(), &disguise(piece));
            }
            (file.path().to_owned(), text)
        });
        Self::new("qaa".parse().unwrap(), files)
    }

    /// Each id with all of its wordings, in which a brace stands for whatever is not plain text.
    pub fn texts(&self) -> Vec<(String, String)> {
        let outline = Outline::of(self.messages());
        outline
            .messages
            .into_iter()
            .map(|message| (message.id, message.uses.pieces.join("{")))
            .collect()
    }
}
