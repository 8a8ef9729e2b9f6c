//! `stringtable.xml`, in English.

use rustc_hash::FxHashMap;

/// Texts by lower-case key.
#[derive(Debug, Default)]
pub struct Strings(FxHashMap<String, String>);

impl Strings {
    pub fn add(&mut self, xml: &str) -> Result<(), roxmltree::Error> {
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
