use std::{
    cell::{Cell, RefCell},
    fmt,
    rc::Rc,
};

/// One of the host's types. [`handle_type!`](crate::handle_type) declares one.
#[derive(Debug)]
pub struct HandleKind {
    /// As `typeName` gives it.
    pub name: &'static str,
    /// What `str` gives for a null one.
    pub null_text: &'static str,
    /// Whether it can be a HashMap key, as a side can.
    pub is_key: bool,
}

/// A thing that the host owns, such as an object or a side. Clones share the text and the null
/// flag. Two handles are equal if they are of one kind and have one id, or are both null.
#[derive(Clone)]
pub struct Handle(Rc<Inner>);

struct Inner {
    kind: &'static HandleKind,
    id: u32,
    text: RefCell<String>,
    is_null: Cell<bool>,
}

impl Handle {
    pub fn new(kind: &'static HandleKind, id: u32, text: impl Into<String>) -> Self {
        Self(Rc::new(Inner {
            kind,
            id,
            text: RefCell::new(text.into()),
            is_null: Cell::new(false),
        }))
    }

    /// Its id is `u32::MAX`.
    pub fn null(kind: &'static HandleKind) -> Self {
        let handle = Self::new(kind, u32::MAX, "");
        handle.set_null();
        handle
    }

    pub fn kind(&self) -> &'static HandleKind {
        self.0.kind
    }

    /// It stays the same when the handle becomes null.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null.get()
    }

    /// Makes every clone null, as deleting an object does.
    pub fn set_null(&self) {
        self.0.is_null.set(true);
    }

    /// Changes what `str` gives.
    pub fn set_text(&self, text: impl Into<String>) {
        *self.0.text.borrow_mut() = text.into();
    }
}

impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        self.kind().name == other.kind().name
            && self.is_null() == other.is_null()
            && (self.is_null() || self.id() == other.id())
    }
}

impl Eq for Handle {}

impl fmt::Display for Handle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_null() {
            out.pad(self.kind().null_text)
        } else {
            out.pad(&self.0.text.borrow())
        }
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {self}", self.kind().name)
    }
}

/// Declares a newtype for one kind of [`Handle`], which commands can take and return. It has
/// `new(id, text)` and `null()`, and dereferences to the handle.
///
/// ```
/// ff_sqf::handle_type!(pub Group, "GROUP", "<NULL-group>");
/// ff_sqf::handle_type!(pub Side, "SIDE", "UNKNOWN", is_key = true);
/// ```
#[macro_export]
macro_rules! handle_type {
    ($(#[$meta:meta])* $vis:vis $type:ident, $name:literal, $null_text:literal $(,)?) => {
        $crate::handle_type!($(#[$meta])* $vis $type, $name, $null_text, is_key = false);
    };
    ($(#[$meta:meta])* $vis:vis $type:ident, $name:literal, $null_text:literal, is_key = $is_key:literal $(,)?) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $vis struct $type(pub $crate::Handle);

        #[allow(dead_code)]
        impl $type {
            pub const KIND: &'static $crate::HandleKind =
                &$crate::HandleKind { name: $name, null_text: $null_text, is_key: $is_key };

            pub fn new(id: u32, text: impl Into<String>) -> Self {
                Self($crate::Handle::new(Self::KIND, id, text))
            }

            pub fn null() -> Self {
                Self($crate::Handle::null(Self::KIND))
            }
        }

        impl ::std::ops::Deref for $type {
            type Target = $crate::Handle;
            fn deref(&self) -> &$crate::Handle {
                &self.0
            }
        }

        impl From<$type> for $crate::Value {
            fn from(handle: $type) -> Self {
                Self::Handle(handle.0)
            }
        }

        impl From<&$type> for $crate::Value {
            fn from(handle: &$type) -> Self {
                Self::Handle(handle.0.clone())
            }
        }

        impl $crate::FromValue for $type {
            const TYPE: $crate::Type = $crate::Type::handle($name);
            fn from_value(value: &$crate::Value) -> ::std::result::Result<Self, String> {
                match value {
                    $crate::Value::Handle(handle) if handle.kind().name == $name => Ok(Self(handle.clone())),
                    _ => Err(Self::TYPE.mismatch(value)),
                }
            }
        }
    };
}
