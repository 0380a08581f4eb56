//! Whisper's tokens: text to and from them, and the special ones that tell it its task.

use std::path::Path;

use candle_core::{Error, Result};
use itertools::Itertools;
use tokenizers::Tokenizer;

use super::weights::{Config, TOKENIZER};

/// Each token of a prompt costs about a millisecond. A longer one loses its start.
const LONGEST_PROMPT: usize = 100;

pub struct Tokens {
    tokenizer: Tokenizer,
    /// Every token above it is special too.
    pub end: u32,
    pub no_speech: u32,
    pub suppressed: Vec<usize>,
}

impl Tokens {
    pub fn load(folder: &Path, config: &Config) -> Result<Self> {
        let tokenizer = Tokenizer::from_file(folder.join(TOKENIZER)).map_err(Error::msg)?;
        Ok(Self {
            end: special(&tokenizer, "endoftext")?,
            no_speech: special(&tokenizer, "notimestamps")? - 1,
            suppressed: config.suppress_tokens.clone(),
            tokenizer,
        })
    }

    /// Text that only looks like a special token never becomes one.
    pub fn of(&self, text: &str) -> Result<Vec<u32>> {
        let encoded = self.tokenizer.encode(format!(" {text}"), false).map_err(Error::msg)?;
        Ok(encoded.get_ids().iter().copied().filter(|token| *token < self.end).collect())
    }

    /// `prompt`, as if it had just been said.
    pub fn earlier(&self, prompt: &str) -> Result<Vec<u32>> {
        let words = self.of(prompt)?.into_iter();
        Ok([special(&self.tokenizer, "startofprev")?]
            .into_iter()
            .chain(words.tail(LONGEST_PROMPT))
            .collect())
    }

    /// The order to write down speech in this language. One that Whisper lacks is heard as English.
    pub fn task(&self, language: &str) -> Result<[u32; 4]> {
        let special = |name| special(&self.tokenizer, name);
        let language = special(language).or_else(|_| special("en"))?;
        Ok([
            special("startoftranscript")?,
            language,
            special("transcribe")?,
            special("notimestamps")?,
        ])
    }

    pub fn text(&self, tokens: &[u32]) -> Result<String> {
        self.tokenizer.decode(tokens, true).map_err(Error::msg)
    }
}

fn special(tokenizer: &Tokenizer, name: &str) -> Result<u32> {
    let token = format!("<|{name}|>");
    tokenizer.token_to_id(&token).ok_or_else(|| Error::msg(format!("{TOKENIZER}: {token}?")))
}
