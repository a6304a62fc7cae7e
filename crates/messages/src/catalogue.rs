use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;

/// The usual tag for pseudo-English, which shows at a glance what text did not come from the catalogue.
const PSEUDO_LANGUAGE: &str = "en-XA";

thread_local! {
    static BUNDLE: RefCell<Option<FluentBundle<FluentResource>>> = const { RefCell::new(None) };
}

/// The language tag or the Fluent source could not be read.
#[derive(Debug)]
pub struct InvalidCatalogue;

impl fmt::Display for InvalidCatalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the language tag or the messages are not valid")
    }
}

impl std::error::Error for InvalidCatalogue {}

/// Makes these messages the ones that this thread uses.
pub fn install(language: &str, source: String) -> Result<(), InvalidCatalogue> {
    let mut bundle = FluentBundle::new(vec![language.parse().map_err(|_| InvalidCatalogue)?]);
    // Isolation marks would end up in downloads and in copied text.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(crate::rounded(number.value, 0)),
        _ => None,
    }));
    if language == PSEUDO_LANGUAGE {
        bundle.set_transform(Some(accented));
    }
    let resource = FluentResource::try_new(source).map_err(|_| InvalidCatalogue)?;
    bundle.add_resource(resource).map_err(|_| InvalidCatalogue)?;
    BUNDLE.set(Some(bundle));
    Ok(())
}

/// Prefer [`t!`](crate::t), which the build can check. An unknown id stands for itself.
pub fn message(id: &str, arguments: &[(&'static str, FluentValue<'static>)]) -> String {
    let arguments: FluentArgs = arguments.iter().cloned().collect();
    let format = |bundle: &FluentBundle<FluentResource>| {
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    };
    BUNDLE.with_borrow(|bundle| bundle.as_ref().and_then(format)).unwrap_or_else(|| id.into())
}

fn accented(text: &str) -> Cow<'_, str> {
    text.chars().flat_map(|c| [Some(c), c.is_ascii_alphabetic().then_some('\u{301}')]).flatten().collect()
}

/// What a message can hold: text, or a count, which also selects a plural form.
pub trait Argument {
    fn to_fluent(&self) -> FluentValue<'static>;
}

impl Argument for str {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.to_owned().into()
    }
}

impl Argument for String {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.clone().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'static> {
        (**self).to_fluent()
    }
}

macro_rules! count_arguments {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn to_fluent(&self) -> FluentValue<'static> {
                // Fluent holds numbers as floats, so a count that a float would round is passed as text.
                match u64::try_from(*self) {
                    Ok(count) if count >= 1 << f64::MANTISSA_DIGITS => crate::count(count).into(),
                    _ => (*self).into(),
                }
            }
        }
    )*};
}

count_arguments!(i32, u32, u64, usize);
