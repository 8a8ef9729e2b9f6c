//! Makes sure that the field and a session's pages are there before a question is answered.

use serde::Serialize;

use super::{
    Field, Pages, Surroundings,
    pages::{LeftOut, Texts},
};
use crate::{Refusal, Shared, Warnings, settings::CbrnSettings};

/// So many names leave room in a reply for its answer.
const MOST_ASKED: usize = 64;

/// What the shim must know about the field or the pages.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Notes {
    /// The library's own machine must fill the field.
    LacksField(bool),
    /// The shim must send the texts of these.
    MissingPages(Vec<String>),
    /// New settings are now in force with all their pages, less these items.
    LeftOut(LeftOut),
}

/// With no answer, the shim hands over what is lacking and asks again.
#[derive(Serialize)]
pub struct Reply<T> {
    /// To the question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Notes>,
}

/// How far a session has got with the pages that its settings name.
#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Unchecked,
    /// An answer was held back for them once. Until they come the old ones count, so that no
    /// upload, however long, keeps gas from harming.
    AskedFor,
    InForce,
}

/// A session's settings, and the areas in them.
pub(super) struct Config {
    pub settings: CbrnSettings,
    pub pages: Pages,
    progress: Progress,
}

impl Config {
    pub fn new(settings: CbrnSettings) -> Self {
        Self {
            settings,
            pages: Pages::default(),
            progress: Progress::Unchecked,
        }
    }

    pub fn configure(&mut self, settings: CbrnSettings) {
        self.settings = settings;
        if self.progress == Progress::InForce {
            self.progress = Progress::Unchecked;
        }
    }

    /// Takes the pages that came with a question. `answer` is also told whether all are in force.
    pub fn answer<T>(
        &mut self,
        texts: &Texts,
        mut field: Shared<Field>,
        warnings: &mut Warnings,
        answer: impl FnOnce(Surroundings, bool, &mut Warnings) -> T,
    ) -> Result<Reply<T>, Refusal> {
        let mut reply = Reply {
            answer: None,
            notes: None,
        };
        if !field.is_filled {
            reply.notes = Some(Notes::LacksField(true));
            return Ok(reply);
        }
        if self.progress != Progress::InForce {
            let mut missing = self
                .pages
                .update(&self.settings, texts, &field.page_store)?;
            if missing.is_empty() {
                self.progress = Progress::InForce;
                reply.notes = Some(Notes::LeftOut(self.pages.judge(&self.settings, warnings)));
                if let Ok(field) = field.change() {
                    self.pages.offer_to(&mut field.page_store);
                }
            } else {
                missing.truncate(MOST_ASKED);
                reply.notes = Some(Notes::MissingPages(missing));
                // The library's own machine hands pages over at once, for as long as that helps.
                let is_under_way = field.is_own() && !texts.is_empty();
                let was = std::mem::replace(&mut self.progress, Progress::AskedFor);
                if was == Progress::Unchecked || is_under_way {
                    return Ok(reply);
                }
            }
        }
        let around = Surroundings {
            field: &field,
            pages: &self.pages,
            settings: &self.settings,
        };
        reply.answer = Some(answer(around, self.progress == Progress::InForce, warnings));
        Ok(reply)
    }
}
