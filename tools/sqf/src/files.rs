//! The game's file system: backslash paths that ignore case, over mounts.

use std::{
    borrow::Cow,
    cell::RefCell,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
};

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Error, ErrorKind, Location, Pbo, Str, limits, preprocess, source::Source};

enum Content {
    Memory(Vec<u8>),
    Disk(PathBuf),
    /// The entry with this index.
    Packed(Rc<Pbo>, usize),
}

struct File {
    display_path: String,
    content: Content,
}

/// A file after preprocessing.
#[derive(Clone)]
pub(crate) struct Preprocessed {
    pub plain: Str,
    /// With `#line` marks.
    pub numbered: Str,
}

/// The files that scripts can see. Only mounted files exist, so no path leads anywhere else.
///
/// The mission is mounted at the empty prefix, and an addon at its own, such as
/// `x\TAG\addons\main`. A leading backslash is optional, and forward slashes work too.
#[derive(Default)]
pub struct Files {
    files: BTreeMap<String, File>,
    sources: RefCell<FxHashMap<String, Rc<Source>>>,
    preprocessed: RefCell<FxHashMap<String, Preprocessed>>,
    may_be_absent: Option<fn(&Self, &str) -> bool>,
    absent: RefCell<IndexMap<String, Location>>,
    forgiven: RefCell<Vec<Error>>,
    included: RefCell<FxHashSet<String>>,
}

/// Resolves `.` and `..`. `None` if the path climbs above the root.
pub(crate) fn normalise(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split(['\\', '/']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("\\"))
}

fn key(path: &str) -> Option<String> {
    normalise(path).map(|path| path.to_lowercase())
}

impl Files {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one file, or replaces it. Errors name it by `display_path`.
    pub fn add(&mut self, path: &str, display_path: &str, bytes: impl Into<Vec<u8>>) {
        self.insert(path, display_path.to_owned(), Content::Memory(bytes.into()));
    }

    /// Mounts every file below `folder` at `prefix`; each is read when first used. Errors name a
    /// file as `display_prefix/its/path`. Links that lead out of the folder are left out.
    pub fn mount_folder(
        &mut self,
        prefix: &str,
        display_prefix: &str,
        folder: &Path,
    ) -> io::Result<()> {
        let root = folder.canonicalize()?;
        for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
            let entry = entry?;
            let Ok(target) = entry.path().canonicalize() else {
                continue;
            };
            let Ok(relative) = entry.path().strip_prefix(&root) else {
                continue;
            };
            if target.is_file() && target.starts_with(&root) {
                self.mount(
                    prefix,
                    display_prefix,
                    &relative.to_string_lossy(),
                    Content::Disk(target),
                );
            }
        }
        Ok(())
    }

    /// Mounts every entry of `pbo` at `prefix`, which for an addon is [`Pbo::prefix`]; each is
    /// unpacked when first used. Errors name an entry as `display_prefix/its/path`.
    pub fn mount_pbo(&mut self, prefix: &str, display_prefix: &str, pbo: impl Into<Rc<Pbo>>) {
        let pbo = pbo.into();
        for (index, path) in pbo.paths().enumerate() {
            self.mount(
                prefix,
                display_prefix,
                path,
                Content::Packed(pbo.clone(), index),
            );
        }
    }

    fn mount(&mut self, prefix: &str, display_prefix: &str, relative: &str, content: Content) {
        let relative = relative.replace('\\', "/");
        let display_path = match display_prefix.trim_end_matches('/') {
            "" => relative.clone(),
            start => format!("{start}/{relative}"),
        };
        self.insert(&format!("{prefix}\\{relative}"), display_path, content);
    }

    fn insert(&mut self, path: &str, display_path: String, content: Content) {
        if let Some(key) = key(path) {
            self.sources.get_mut().remove(&key);
            self.preprocessed.get_mut().clear();
            self.files.insert(
                key,
                File {
                    display_path,
                    content,
                },
            );
        }
    }

    /// From now on, an `#include` of a missing file counts as empty if its path passes the test.
    /// The path has a leading backslash if it was written with one.
    pub fn allow_absent_includes(&mut self, test: Option<fn(&Self, &str) -> bool>) {
        self.may_be_absent = test;
    }

    /// The includes that have counted as empty, each with its first `#include`.
    pub fn absent_includes(&self) -> Vec<(String, Location)> {
        self.absent.borrow().clone().into_iter().collect()
    }

    /// What was read past while includes could be absent, as the game reads past it.
    pub fn forgiven(&self) -> Vec<Error> {
        self.forgiven.borrow().clone()
    }

    pub(crate) fn forgive(&self, error: Error) -> Result<(), Error> {
        if self.may_be_absent.is_none() {
            return Err(error);
        }
        self.forgiven.borrow_mut().push(error);
        Ok(())
    }

    /// Whether any file that was preprocessed so far includes this one.
    pub fn is_included(&self, path: &str) -> bool {
        key(path).is_some_and(|key| self.included.borrow().contains(&key))
    }

    /// The display paths of the files that were preprocessed so far.
    pub fn preprocessed_paths(&self) -> Vec<&str> {
        let done = self.preprocessed.borrow();
        done.keys()
            .filter_map(|path| self.display_path(path))
            .collect()
    }

    /// Whether any file lies below this folder.
    pub fn has_folder(&self, folder: &str) -> bool {
        let start = key(folder).unwrap_or_default() + "\\";
        let next = self.files.range(start.clone()..).next();
        next.is_some_and(|(path, _)| path.starts_with(&start))
    }

    pub(crate) fn was_absent(&self, path: &str) -> bool {
        self.absent.borrow().contains_key(path)
    }

    /// The file of an `#include`; `None` if it counts as empty.
    pub(crate) fn include(
        &self,
        path: &str,
        is_absolute: bool,
        place: impl FnOnce() -> Location,
    ) -> Result<Option<Rc<Source>>, Error> {
        let written = if is_absolute {
            format!("\\{path}")
        } else {
            path.to_owned()
        };
        if !self.exists(path) && self.may_be_absent.is_some_and(|test| test(self, &written)) {
            self.absent
                .borrow_mut()
                .entry(path.to_owned())
                .or_insert_with(place);
            return Ok(None);
        }
        self.included.borrow_mut().extend(key(path));
        self.source(path).map(Some)
    }

    pub fn exists(&self, path: &str) -> bool {
        self.display_path(path).is_some()
    }

    pub fn display_path(&self, path: &str) -> Option<&str> {
        Some(&self.files.get(&key(path)?)?.display_path)
    }

    /// The reverse of [`Self::display_path`].
    pub fn path_shown_as(&self, display_path: &str) -> Option<&str> {
        let mut files = self.files.iter();
        let (path, _) = files.find(|(_, file)| file.display_path == display_path)?;
        Some(path)
    }

    /// Every path, in lower case and in order, without a leading backslash.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The file's content, without a byte order mark.
    pub fn read(&self, path: &str) -> Result<Str, Error> {
        Ok(self.source(path)?.text.clone())
    }

    /// The file as `preprocessFileLineNumbers` gives it.
    pub fn preprocess(&self, path: &str) -> Result<Str, Error> {
        Ok(self.preprocessed(path)?.numbered)
    }

    /// The content of a file that is no text, such as a sound.
    pub fn read_bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, Error> {
        self.find(path)?.1.read(limits::PBO_SIZE)
    }

    /// A whole line of a file, counted from 1.
    pub fn locate(&self, path: &str, line: u32) -> Option<Location> {
        Some(self.source(path).ok()?.locate(line, 0, b""))
    }

    fn find(&self, path: &str) -> Result<(&String, &File), Error> {
        let found = key(path).and_then(|key| self.files.get_key_value(&key));
        found.ok_or_else(|| {
            Error::new(format!("file not found: {path}"), None)
                .of_kind(ErrorKind::MissingFile(path.to_owned()))
        })
    }

    pub(crate) fn source(&self, path: &str) -> Result<Rc<Source>, Error> {
        let (key, file) = self.find(path)?;
        if let Some(source) = self.sources.borrow().get(key) {
            return Ok(source.clone());
        }
        let bytes = file.read(limits::STRING_SIZE)?;
        let text = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes).into();
        let source = Source::new(&file.display_path, text);
        self.sources
            .borrow_mut()
            .insert(key.clone(), source.clone());
        Ok(source)
    }

    pub(crate) fn preprocessed(&self, path: &str) -> Result<Preprocessed, Error> {
        let name = normalise(path).unwrap_or_else(|| path.to_owned());
        if let Some(done) = self.preprocessed.borrow().get(&name) {
            return Ok(done.clone());
        }
        let done = preprocess::run(self, &name, self.source(path)?)?;
        self.preprocessed.borrow_mut().insert(name, done.clone());
        Ok(done)
    }

    /// If this very string came from `preprocessFile` or `loadFile`, the same code with `#line`
    /// marks, so that its errors still name the file.
    pub(crate) fn with_line_marks(&self, text: &Str) -> Option<Str> {
        let preprocessed = self.preprocessed.borrow();
        if let Some(done) = preprocessed.values().find(|done| done.plain.is_same(text)) {
            return Some(done.numbered.clone());
        }
        let sources = self.sources.borrow();
        let (path, _) = sources
            .iter()
            .find(|(_, source)| source.text.is_same(text))?;
        Some(
            [format!("#line 1 \"{path}\"\n").as_bytes(), text.bytes()]
                .concat()
                .into(),
        )
    }
}

impl File {
    fn read(&self, limit: usize) -> Result<Cow<'_, [u8]>, Error> {
        let check = |size: usize| match size > limit {
            true => Err(io::Error::other(format!(
                "it has {size} bytes, and such a file holds at most {limit} bytes"
            ))),
            false => Ok(()),
        };
        let bytes = match &self.content {
            Content::Memory(bytes) => check(bytes.len()).map(|()| bytes.into()),
            Content::Packed(pbo, index) => {
                let entry = &pbo.entries[*index];
                check(entry.size).and_then(|()| pbo.content(entry).map_err(io::Error::other))
            }
            Content::Disk(path) => fs::metadata(path)
                .and_then(|about| check(about.len() as usize))
                .and_then(|()| fs::read(path))
                .map(Cow::Owned),
        };
        bytes.map_err(|cause| {
            Error::new(format!("cannot read {}: {cause}", self.display_path), None)
        })
    }
}
