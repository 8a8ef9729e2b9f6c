//! The value of something that the host does not model.

use crate::{Handle, HandleKind, Value, limits::Walk};

const KIND: &HandleKind = &HandleKind {
    name: Value::UNKNOWN_TYPE,
    null_text: "<unknown>",
    is_key: false,
};

impl Value {
    /// What `typeName` gives for [`Self::unknown`] in code that is not tolerated.
    pub const UNKNOWN_TYPE: &str = "<unknown>";

    /// Stands for any value. Only a run with a [`Tolerance`](crate::Tolerance) has such values.
    pub fn unknown() -> Self {
        Self::Handle(Handle::new(KIND, 0, Self::UNKNOWN_TYPE))
    }

    /// Whether it is [`Self::unknown`].
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Handle(handle) if handle.kind().name == Self::UNKNOWN_TYPE)
    }

    /// Whether it passes the test, or holds something that does at any depth.
    pub(crate) fn holds(&self, test: fn(&Self) -> bool) -> bool {
        self.search(test, &mut Walk::default()).unwrap_or(false)
    }

    fn search(&self, test: fn(&Self) -> bool, walk: &mut Walk) -> Result<bool, String> {
        let mut search_all = |items: &[Self]| {
            walk.inside(items.len(), |walk| {
                for item in items {
                    if item.search(test, walk)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            })
        };
        match self {
            Self::Array(array) => search_all(&array.items()),
            Self::HashMap(map) => {
                let values: Vec<_> = map.entries().into_iter().map(|(_, item)| item).collect();
                search_all(&values)
            }
            other => Ok(test(other)),
        }
    }
}
