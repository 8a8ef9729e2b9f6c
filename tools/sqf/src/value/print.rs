//! Values as text.

use std::fmt;

use crate::{
    HashMap, Str, Value,
    limits::{self, Walk},
};

/// What printing a fraction costs of the step budget.
const FRACTION_STEPS: usize = 20;

/// C's `%g` with six significant digits, in the spelling of the game on Windows.
pub(crate) fn number(number: f32) -> String {
    if number.is_nan() {
        return "-1.#IND".into();
    }
    if number.is_infinite() {
        return if number > 0.0 { "1.#INF" } else { "-1.#INF" }.into();
    }
    if number.fract() == 0.0 && number.abs() < 1e6 {
        limits::charge(2);
        return format!("{number}");
    }
    limits::charge(FRACTION_STEPS);
    let trim = |digits: &str| {
        if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.')
        } else {
            digits
        }
        .to_owned()
    };
    // The game rounds a tie away from zero, where Rust would round it to even.
    let number = f64::from(number).abs().next_up().copysign(number.into());
    let scientific = format!("{number:.5e}");
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    match exponent.parse::<i32>().unwrap_or(0) {
        exponent @ -4..6 => trim(&format!("{number:.*}", (5 - exponent) as usize)),
        exponent => format!("{}e{exponent:+04}", trim(mantissa)),
    }
}

pub(crate) fn fixed(value: f32, decimals: usize) -> String {
    if !value.is_finite() {
        return number(value);
    }
    limits::charge(FRACTION_STEPS);
    let is_tie = (f64::from(value).abs() * 2f64.powi(decimals as i32)).fract() == 0.5;
    match decimals {
        0 => format!("{:.0}", value.round()),
        // A tie ends in 25 or 75, and goes away from zero.
        _ if is_tie => {
            let exact = format!("{value:.*}", decimals + 1);
            let last = if exact.ends_with("25") { '3' } else { '8' };
            format!("{}{last}", &exact[..exact.len() - 2])
        }
        _ => format!("{value:.decimals$}"),
    }
}

/// Gives a HashMap object's own text, if it has one.
pub(crate) type ObjectText<'a> = &'a mut dyn FnMut(&HashMap) -> Result<Option<Str>, String>;

#[derive(Default)]
pub(crate) struct Printer<'a> {
    pub out: Vec<u8>,
    /// Set by unary `toFixed`.
    pub decimals: Option<usize>,
    pub object_text: Option<ObjectText<'a>>,
}

impl Printer<'_> {
    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<(), String> {
        limits::check_string(self.out.len() + text.as_ref().len())?;
        self.out.extend_from_slice(text.as_ref());
        Ok(())
    }

    /// As `str` writes it.
    pub fn quoted(&mut self, value: &Value) -> Result<(), String> {
        self.value(value, &mut Walk::default())
    }

    /// As `format` writes it: a string on its own has no quotes.
    pub fn bare(&mut self, value: &Value) -> Result<(), String> {
        match value {
            Value::String(text) => self.write(text),
            _ => self.quoted(value),
        }
    }

    fn value(&mut self, value: &Value, walk: &mut Walk) -> Result<(), String> {
        match value {
            Value::Nil => self.write("any"),
            Value::Bool(flag) => self.write(if *flag { "true" } else { "false" }),
            Value::Number(value) => self.write(
                self.decimals
                    .map_or_else(|| number(*value), |decimals| fixed(*value, decimals)),
            ),
            Value::String(text) => {
                for (index, part) in text.bytes().split(|&byte| byte == b'"').enumerate() {
                    self.write(if index == 0 { "\"" } else { "\"\"" })?;
                    self.write(part)?;
                }
                self.write("\"")
            }
            Value::Array(array) => self.list(&array.to_vec(), walk),
            Value::HashMap(map) => self.hash_map(map, walk),
            Value::Code(code) => self.write([b"{", code.source(), b"}"].concat()),
            Value::Namespace(_) => self.write("Namespace"),
            Value::Config(config) => self.write(config.to_string()),
            Value::Text(text) => self.write(text.plain()),
            Value::Script(script) => self.write(script.to_string()),
            Value::Handle(handle) => self.write(handle.to_string()),
            Value::If(_) | Value::Construct(_) => self.write(value.type_name().to_lowercase()),
        }
    }

    fn hash_map(&mut self, map: &HashMap, walk: &mut Walk) -> Result<(), String> {
        if let Some(object_text) = &mut self.object_text
            && let Some(text) = object_text(map)?
        {
            return self.write(text);
        }
        self.list(
            &map.entries()
                .into_iter()
                .map(Value::from)
                .collect::<Vec<_>>(),
            walk,
        )
    }

    fn list(&mut self, items: &[Value], walk: &mut Walk) -> Result<(), String> {
        walk.inside(items.len(), |walk| {
            self.write("[")?;
            for (index, item) in items.iter().enumerate() {
                self.write(if index == 0 { "" } else { "," })?;
                self.value(item, walk)?;
            }
            self.write("]")
        })
    }
}

impl Value {
    /// The text as `format ["%1", value]` gives it: like `str`, but a string has no quotes.
    pub fn to_plain_string(&self) -> String {
        match self {
            Self::String(text) => text.to_string(),
            _ => self.to_string(),
        }
    }

    /// The type and the start of the value, for error messages.
    pub fn describe(&self) -> String {
        const SHOWN: usize = 40;
        let text = match self {
            Self::Nil => return "nil".into(),
            Self::Namespace(_) | Self::If(_) | Self::Construct(_) => {
                return self.type_name().into();
            }
            _ => self.to_string().replace(['\r', '\n'], " "),
        };
        match text.char_indices().nth(SHOWN) {
            Some((end, _)) => format!("{} {}...", self.type_name(), &text[..end]),
            None => format!("{} {text}", self.type_name()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut printer = Printer::default();
        if printer.quoted(self).is_err() {
            printer.out.extend(b"...");
        }
        out.pad(&String::from_utf8_lossy(&printer.out))
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
