//! A noun or a list inside a message, with the grammatical forms that `FORM` chooses from.

use std::borrow::Cow;

use fluent::FluentValue;
use fluent::types::FluentType;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Phrase {
    pub text: String,
    pub forms: Vec<(String, String)>,
}

impl Phrase {
    pub const FUNCTION: &str = "FORM";
    /// The form for a floor plan, which only long names need.
    pub const PLAN: &str = "plan";

    /// Attributes that reword a message. Any other attribute is a form.
    pub fn is_wording(attribute: &str) -> bool {
        let is_variant = attribute.strip_prefix("or").is_some_and(|n| n.parse::<u8>().is_ok());
        is_variant || matches!(attribute, "brief" | "gentle")
    }

    pub fn form(&self, name: &str) -> Option<&str> {
        self.forms.iter().find(|(form, _)| form == name).map(|(_, text)| text.as_str())
    }

    /// A list has each form that all of its items have.
    pub fn list(items: &[Self], join: impl Fn(&[&str]) -> String) -> Self {
        let shared_form = |(name, _): &(String, String)| {
            let forms: Option<Vec<&str>> = items.iter().map(|item| item.form(name)).collect();
            Some((name.clone(), join(&forms?)))
        };
        let texts: Vec<&str> = items.iter().map(|item| item.text.as_str()).collect();
        let first_forms = items.first().into_iter().flat_map(|item| &item.forms);
        Self { text: join(&texts), forms: first_forms.filter_map(shared_form).collect() }
    }

    /// `FORM($phrase, "name")`.
    pub fn form_of<'a>(args: &[FluentValue<'a>]) -> Option<FluentValue<'a>> {
        let [FluentValue::Custom(value), FluentValue::String(name)] = args else { return None };
        let phrase: &Self = value.as_ref().as_any().downcast_ref()?;
        let form = if phrase.text.is_empty() { "" } else { phrase.form(name)? };
        Some(form.to_owned().into())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self { text, forms: Vec::new() }
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.text.clone().into()
    }
}
