//! A translator's files are let in message by message. One that is garbled or past a limit is
//! blanked out and reported, so that nothing further on needs a guard and the rest still plays.

mod references;
mod words;

use fluent_syntax::ast::Entry;

use super::file::{File, NAMES, offset_in};
use super::outline::Outline;
use super::{Finding, Limit, Place, Problem, Vocabulary};

/// The lines from one message's name up to the next.
struct Block {
    place: Place,
    text: String,
}

/// What is fit to use of each file, line for line, and what was not.
pub(super) fn admit(files: impl Iterator<Item = (String, String)>) -> (Vec<File>, Vec<Finding>) {
    let mut findings = Vec::new();
    let mut phrases = 0;
    let admit_one = |(path, text): (String, String)| {
        let blocks = admit_file(&path, &text, &mut phrases, &mut findings);
        (path, blocks)
    };
    let mut files: Vec<(String, Vec<Block>)> = files.map(admit_one).collect();

    let messages = files.iter_mut().filter(|(path, _)| File::topic_of(path).is_none());
    let mut blocks: Vec<&mut Block> = messages.flat_map(|(_, blocks)| blocks).collect();
    let refusals = references::refusals(blocks.iter().map(|block| block.text.as_str()));
    for (index, limit) in refusals {
        findings.push(blocks[index].refuse(Problem::Past(limit)));
    }
    let join = |(path, blocks): (String, Vec<Block>)| {
        let text: String = blocks.into_iter().map(|block| block.text).collect();
        File::new(path, text.into_bytes())
    };
    (files.into_iter().map(join).collect(), findings)
}

fn admit_file(path: &str, text: &str, phrases: &mut usize, found: &mut Vec<Finding>) -> Vec<Block> {
    let mut blocks = blocks(path, text);
    let mut garbled = blocks.iter_mut().filter(|block| block.text.contains(['\u{fffd}', '\0']));
    found.extend(garbled.next().map(|block| block.refuse(Problem::NotUnicode)));
    garbled.for_each(|block| _ = block.refuse(Problem::NotUnicode));

    let before = *phrases;
    for block in &mut blocks {
        let within_limits = block.can_be_parsed().and_then(|()| {
            found.extend(block.drop_junk());
            let file = File::new(path.into(), block.text.clone().into_bytes());
            let Some(topic) = file.topic() else { return check_expressions(&file) };
            let total = *phrases + words::count(&Vocabulary::read([&file].into_iter()))?;
            Limit::Phrases.allows(total)?;
            Limit::Names.allows(if topic == NAMES { total - before } else { 0 })?;
            *phrases = total;
            Ok(())
        });
        found.extend(within_limits.err().map(|limit| block.refuse(Problem::Past(limit))));
    }
    blocks
}

fn blocks(path: &str, text: &str) -> Vec<Block> {
    // Fluent silently drops a message that is indented with a tab.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', "    ");
    let text = text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\0'), " ");
    let mut place = Place { file: path.into(), line: 0 };
    let mut blocks: Vec<Block> = Vec::new();
    for line in text.split_inclusive('\n') {
        place.line += 1;
        let starts_one = line.starts_with(|c: char| c.is_ascii_alphabetic() || "-#".contains(c));
        match blocks.last_mut().filter(|_| !starts_one) {
            Some(block) => block.text += line,
            None => blocks.push(Block { place: place.clone(), text: line.into() }),
        }
    }
    blocks
}

fn check_expressions(file: &File) -> Result<(), Limit> {
    Outline::of([file].into_iter()).messages.iter().try_for_each(|message| {
        Limit::Parts.allows(message.attributes)?;
        Limit::Digits.allows(message.uses.most_digits)
    })
}

impl Block {
    /// Counting all that could nest, and not just what does, takes no parser.
    fn can_be_parsed(&self) -> Result<(), Limit> {
        let from_first_brace = self.text.find('{').map_or("", |at| &self.text[at..]);
        let is_comment = self.text.starts_with('#') && self.text.trim_end().lines().count() == 1;
        if is_comment {
            return Ok(());
        }
        Limit::Parts.allows(from_first_brace.matches(['{', '(']).count())?;
        Limit::Length.allows(self.text.trim_end().len())
    }

    /// Keeps what comes before a syntax error, as Fluent would.
    fn drop_junk(&mut self) -> Option<Finding> {
        // A no-break space is right in French text, and an error that nobody can see anywhere else.
        fluent_syntax::parser::parse(self.text.as_str()).err()?;
        self.text = self.text.replace('\u{a0}', " ");
        let (parsed, errors) = fluent_syntax::parser::parse(self.text.as_str()).err()?;
        let junk = parsed.body.iter().find_map(|entry| match entry {
            Entry::Junk { content } => Some(offset_in(&self.text, content)),
            _ => None,
        });
        let before = self.text.trim_end().bytes().take(errors.first()?.pos.start);
        let line = self.place.line + before.filter(|byte| *byte == b'\n').count();
        self.blank_from(junk.unwrap_or(0));
        let place = Place { line, ..self.place.clone() };
        Some(Finding { place, id: String::new(), problem: Problem::Syntax })
    }

    fn refuse(&mut self, problem: Problem) -> Finding {
        let is_of_name = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
        let id = self.text.chars().take_while(is_of_name).take(60).collect();
        self.blank_from(0);
        Finding { place: self.place.clone(), id, problem }
    }

    fn blank_from(&mut self, start: usize) {
        let rest = self.text.split_off(start);
        self.text.extend(rest.matches('\n'));
    }
}
