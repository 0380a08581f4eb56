//! Binds the core's page to JavaScript. It decides nothing.

use std::rc::Rc;
use std::time::Duration;

use by_ear::page::{self, Page, Refused};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const BROWSER: &str = "export interface Browser {
    keys(): string[];
    read(key: string): string | undefined;
    write(key: string, text: string | undefined): void;
    recall(key: string): string | undefined;
    note(key: string, text: string | undefined): void;
    hold(key: string | undefined): void;
    isHeld(key: string): boolean;
    voices(language: string): string[];
    today(): string;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Browser")]
    pub type Browser;

    #[wasm_bindgen(method, catch)]
    fn keys(this: &Browser) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Browser, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Browser, key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn recall(this: &Browser, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn note(this: &Browser, key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn hold(this: &Browser, key: Option<&str>);
    #[wasm_bindgen(method, js_name = isHeld)]
    fn is_held(this: &Browser, key: &str) -> bool;
    #[wasm_bindgen(method)]
    fn voices(this: &Browser, language: &str) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn today(this: &Browser) -> String;
}

impl page::Browser for Browser {
    fn keys(&self) -> Result<Vec<String>, Refused> {
        Browser::keys(self).or(Err(Refused))
    }

    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        Browser::read(self, key).or(Err(Refused))
    }

    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        Browser::write(self, key, text).or(Err(Refused))
    }

    fn recall(&self, key: &str) -> Option<String> {
        Browser::recall(self, key).ok()?
    }

    /// Failing costs only what a reload would have brought back.
    fn note(&self, key: &str, text: Option<&str>) {
        let _ = Browser::note(self, key, text);
    }

    fn hold(&self, key: Option<&str>) {
        Browser::hold(self, key);
    }

    fn is_held(&self, key: &str) -> bool {
        Browser::is_held(self, key)
    }

    fn voices(&self, language: &str) -> Vec<String> {
        Browser::voices(self, language)
    }

    fn today(&self) -> String {
        Browser::today(self)
    }
}

#[wasm_bindgen]
pub struct Game {
    page: Page,
    /// The first view.
    #[wasm_bindgen(readonly, getter_with_clone)]
    pub opening: String,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn open(browser: Browser, opening: &str) -> Result<Self, JsError> {
        let (page, opening) = Page::open(Rc::new(browser), opening)?;
        Ok(Self { page, opening })
    }

    pub fn send(
        &mut self,
        input: &str,
        said: Option<String>,
        millis: u32,
    ) -> Result<String, JsError> {
        Ok(self.page.send(input, said.as_deref(), Duration::from_millis(millis.into()))?)
    }

    pub fn step(&mut self, motion: &str) -> Result<String, JsError> {
        Ok(self.page.step(motion)?)
    }

    pub fn sound(&mut self) -> Vec<f32> {
        self.page.sound()
    }

    pub fn ambience(&mut self, frames: usize) -> Vec<f32> {
        self.page.ambience(frames)
    }

    pub fn stir(&mut self) {
        self.page.stir();
    }

    #[wasm_bindgen(js_name = listeningCue)]
    pub fn listening_cue(&self) -> Vec<f32> {
        self.page.listening_cue()
    }

    #[wasm_bindgen(js_name = takeTurns, unchecked_return_type = "'ignore' | 'listen' | 'give-way' | 'hush'")]
    pub fn take_turns(
        &mut self,
        millis: u32,
        is_narrating: bool,
        is_mid_utterance: bool,
    ) -> String {
        let elapsed = Duration::from_millis(millis.into());
        self.page.take_turns(elapsed, is_narrating, is_mid_utterance).into()
    }

    pub fn complete(&self, typed: &str) -> Vec<String> {
        self.page.complete(typed)
    }

    pub fn prepare(&self) {
        self.page.prepare();
    }
}

#[wasm_bindgen]
pub fn labels() -> Result<String, JsError> {
    Ok(Page::labels()?)
}

#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    page::SAMPLE_RATE
}

#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> f64 {
    page::LARGEST_BACKUP as f64
}
