//! Where the table lets the journal see its sessions.

use std::any::TypeId;

use serde::de::IgnoredAny;

use super::{Fault, Opening, Request, State, Table, guard, json};
use crate::{
    System, Warnings,
    boundary::WARNING_BYTES,
    cbrn::{Cbrn, Field},
    director::Director,
    journal::{self, News},
    settings::Section,
};

impl Table {
    /// The command through which the server's shim opens, feeds and ends the journal.
    pub(crate) fn journal_command(self, name: &'static str) -> Self {
        self.add(name, |state, text| {
            let request: Request<IgnoredAny, News> = guard(|| json::read(text))?;
            if request.client.is_some() {
                return Err(Fault::ServerOnly);
            }
            guard(|| state.write_journal(request.body))
        })
    }
}

impl State {
    /// Records the settings that the server's own request brings, and a start of the director.
    pub(super) fn note_session<S: System, Body>(
        &mut self,
        request: &Request<S::Mirror, Body>,
        text: &str,
    ) -> Result<(), Fault> {
        let Some(open) = self.journal.open() else {
            return Ok(());
        };
        if let Some(layers) = &request.settings {
            open.configure(S::Settings::HEADING.name, layers);
        }
        if request.open.is_some() && TypeId::of::<S>() == TypeId::of::<Director>() {
            let as_sent: Request<serde_json::Value, IgnoredAny> = json::read(text)?;
            if let Some(Opening { seed, mirror }) = as_sent.open {
                journal::director::note_start(open, seed, mirror.unwrap_or_default());
            }
        }
        Ok(())
    }

    fn write_journal(&mut self, news: News) -> Result<String, Fault> {
        let was_open = self.journal.open().is_some();
        let gas = journal::gas::Sources {
            field: self.shared.get::<Field>(),
            session: self
                .sessions
                .get::<Cbrn>(None)
                .ok()
                .map(|session| &session.system),
        };
        let mut warnings = Warnings::default();
        let is_open = self.journal.take(news, gas, &mut warnings)?;
        if is_open && !was_open {
            // A replay needs the director from its start. The shim opens it again from its mirror.
            self.sessions.close::<Director>(None);
        }
        let given = warnings.take(WARNING_BYTES);
        for warning in &given {
            self.log.warn(None, &warning.to_string());
        }
        json::write_reply(&is_open, &[], |_| given)
    }
}
