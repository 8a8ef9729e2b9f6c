//! `stringtable.xml` and `stringtable.bin`, in English.

use rustc_hash::FxHashMap;

const BINARIZED: &[u8] = b"BLMX";

/// Texts by lower-case key.
#[derive(Debug, Default)]
pub struct Strings(FxHashMap<String, String>);

impl Strings {
    pub fn add(&mut self, bytes: &[u8]) -> Result<(), String> {
        if bytes.starts_with(BINARIZED) {
            let texts = binarized(bytes).ok_or("the binarized table is cut off")?;
            self.0.extend(texts);
            return Ok(());
        }
        let xml = String::from_utf8_lossy(bytes);
        self.add_xml(&xml).map_err(|cause| cause.to_string())
    }

    fn add_xml(&mut self, xml: &str) -> Result<(), roxmltree::Error> {
        let document = roxmltree::Document::parse(xml)?;
        for key in document
            .descendants()
            .filter(|node| node.has_tag_name("Key"))
        {
            let language = |name| key.children().find(|node| node.has_tag_name(name));
            let text = language("English")
                .or_else(|| language("Original"))
                .or_else(|| key.first_element_child());
            if let (Some(id), Some(text)) = (key.attribute("ID"), text) {
                self.0.insert(
                    id.to_lowercase(),
                    text.text().unwrap_or_default().to_owned(),
                );
            }
        }
        Ok(())
    }

    /// The key may start with `$`, as it does in a config.
    pub fn get(&self, key: &str) -> Option<&str> {
        let key = key.strip_prefix('$').unwrap_or(key);
        self.0.get(&key.to_lowercase()).map(String::as_str)
    }
}

/// Four kinds of counted list: the languages, where each one's texts start, the keys, and the texts.
fn binarized(bytes: &[u8]) -> Option<Vec<(String, String)>> {
    let rest = &mut &bytes[BINARIZED.len()..];
    let languages = list(rest, text)?;
    let starts = list(rest, number)?;
    let keys = list(rest, text)?.into_iter().map(|key| key.to_lowercase());
    let english = languages.iter().position(|name| name == "English");
    let texts = list(&mut bytes.get(*starts.get(english.unwrap_or(0))?..)?, text)?;
    Some(keys.zip(texts).collect())
}

fn list<T>(rest: &mut &[u8], item: fn(&mut &[u8]) -> Option<T>) -> Option<Vec<T>> {
    (0..number(rest)?).map(|_| item(rest)).collect()
}

fn number(rest: &mut &[u8]) -> Option<usize> {
    Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?) as usize)
}

fn text(rest: &mut &[u8]) -> Option<String> {
    let text = std::ffi::CStr::from_bytes_until_nul(rest).ok()?;
    *rest = &rest[text.count_bytes() + 1..];
    Some(text.to_string_lossy().into_owned())
}
