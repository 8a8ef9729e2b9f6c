//! Records deaths, shields and returns as the ledger books them.

use super::{people::Death, word};
use crate::{
    Refusal,
    boundary::Call,
    soul::ledger::{Action, Entry, Event, Ledger, Update},
};

/// [`Ledger::book`], with its history written to the journal.
pub fn book(ledger: &mut Ledger, event: Event, call: Call) -> Result<Update, Refusal> {
    let Some(open) = call.journal.open() else {
        return ledger.book(event, call.warnings);
    };
    let update = ledger.book(event, call.warnings)?;
    let (people, output) = (&mut open.people, &mut open.output);
    let soul_of = |uid| update.changed.accounts.get(uid)?.soul.as_ref();
    for action in &update.actions {
        if let Action::Restore { uid, .. } = action {
            people.resuming.insert(uid.clone());
        }
    }
    for entry in &update.history {
        match entry {
            Entry::Death { player, cause } => {
                let Some(soul) = soul_of(&player.uid) else {
                    continue;
                };
                let death = Death {
                    machine: soul.machine,
                    uid: player.uid.clone(),
                    body: soul.body.clone(),
                    position: player.position,
                    killer: cause.clone(),
                    otherwise: "unknown".into(),
                };
                people.die(death, output);
            }
            Entry::Shield { player, helper } => {
                people.shield(&player.uid, helper.as_deref(), output);
            }
            Entry::Return { player } => people.come_back(&player.uid, output),
        }
    }
    for (uid, account) in &update.changed.accounts {
        if let Some(soul) = &account.soul {
            let phase = if soul.is_gone {
                "gone".into()
            } else {
                word(soul.phase)
            };
            people.enter_phase(uid, phase, output);
        }
    }
    Ok(update)
}
