//! A house that is being built.

use crate::engine::Line;
use crate::games::house::{Builder, Draft};
use crate::profile::{Cause, Collection, DRAFT, Document, Fault, Profile, SaveName};

#[derive(Clone, Default)]
pub struct Building {
    /// How it stood after each answer. There is none until it has a name.
    pub steps: Vec<Builder>,
    /// Its file, with the text that was last known to be there.
    kept: Option<(SaveName, String)>,
}

impl Building {
    pub fn of(house: Builder) -> Self {
        Self { steps: vec![house], kept: None }
    }

    pub fn read(name: &SaveName, text: &str) -> Result<Self, Cause> {
        let builder = DRAFT.read::<Draft>(text)?.restore().ok_or(Cause::Impossible)?;
        Ok(Self { steps: vec![builder], kept: Some((name.clone(), text.to_owned())) })
    }

    pub fn house(&self) -> Option<&Builder> {
        self.steps.last()
    }

    pub fn question(&self) -> Line {
        self.house().map_or(Line::new("house-build-name"), Builder::question)
    }

    pub fn file_name(&self) -> Option<&SaveName> {
        self.kept.as_ref().map(|(name, _)| name)
    }

    /// Writes it down. If another copy has gone on from the same file, each keeps its own.
    pub fn keep(&mut self, profile: &mut Profile) -> Result<(), Fault> {
        let title = self.house().and_then(|house| Some((SaveName::new(house.title())?, house)));
        let Some((title, house)) = title.filter(|_| profile.remembers()) else {
            return self.discard(profile);
        };
        let text = DRAFT.write(&Draft::of(house));
        let name = match self.kept.clone() {
            Some((name, old))
                if profile.write_over(&Document::Draft(name.clone()), Some(&old), &text)? =>
            {
                name
            }
            _ => profile.add(Collection::Drafts, &title, &text)?,
        };
        self.kept = Some((name, text));
        Ok(())
    }

    pub fn discard(&mut self, profile: &mut Profile) -> Result<(), Fault> {
        let Some((name, text)) = self.kept.take() else { return Ok(()) };
        let file = Document::Draft(name);
        if profile.files().read(&file)? == Some(text) { profile.discard(&file) } else { Ok(()) }
    }
}
