//! The server's account of shields. Bodies and units go by their network ids.
//!
//! A request reserves the death and asks the corpse to pay, then the helper. The first payment
//! that is confirmed becomes the death's receipt, and any other is given back.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Refusal, RunsFor, System, Warnings, settings::SoulSettings};

/// A payer that hears of an order later than this does not carry it out.
const ORDER_SECONDS: f64 = 5.0;
/// After this long without a confirmation, another helper may try.
const RESERVATION_SECONDS: f64 = 10.0;
const DEATHS_REMEMBERED: usize = 1024;
const LONGEST_ID: usize = 64;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShieldRequest {
    pub body: String,
    pub helper: String,
    /// The request came from the machine that owns the helper.
    pub is_from_helper: bool,
    pub is_helper_alive: bool,
    pub distance: f64,
    /// The body is that of a soul under way.
    pub has_soul: bool,
    /// By any means, such as Zeus or a timeout.
    pub is_shielded: bool,
    /// Seconds since a payer was last given an order for this body.
    pub since_order: f64,
}

/// What a payer's machine made of an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Spent,
    NoShield,
    /// The order came too late, or the payer is no longer fit to pay.
    Declined,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Confirmation {
    pub body: String,
    pub payer: String,
    pub answer: Answer,
    /// The payer was given an order, and the body still awaits a shield.
    pub is_wanted: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Receipt {
    pub body: String,
    pub payer: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Shielded,
    NoShield,
    AlreadyShielded,
    Busy,
    WrongSender,
    HelperDead,
    TooFar,
    NoSoul,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "action", rename_all = "camelCase")]
pub enum Verdict {
    /// Have this unit's machine swap a shield, within so many seconds.
    Order {
        payer: String,
        seconds: f64,
    },
    /// Tell the sender alone.
    Refuse {
        outcome: Outcome,
    },
    /// Tell the helper and the dead player.
    Announce {
        outcome: Outcome,
    },
    /// Have the payer's machine swap the shield back.
    Refund,
    Ignore,
}

#[derive(Debug, Default)]
struct Account {
    body: String,
    reservation: Option<Reservation>,
    paid_by: Option<String>,
    /// Who asked last. Once the shield is paid for, it was on their request.
    helper: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reservation {
    Corpse,
    Helper,
}

impl Account {
    fn payer(&self) -> Option<&str> {
        Some(match self.reservation? {
            Reservation::Corpse => &self.body,
            Reservation::Helper => &self.helper,
        })
    }

    fn order(&mut self, reservation: Reservation) -> Verdict {
        self.reservation = Some(reservation);
        let payer = self.payer().unwrap_or_default().to_owned();
        Verdict::Order {
            payer,
            seconds: ORDER_SECONDS,
        }
    }
}

#[derive(Debug)]
pub struct Ledger {
    settings: SoulSettings,
    accounts: VecDeque<Account>,
}

impl System for Ledger {
    const RUNS_FOR: RunsFor = RunsFor::Server;
    type Settings = SoulSettings;
    type Mirror = Vec<Receipt>;

    fn open(settings: SoulSettings, _: u64, receipts: Vec<Receipt>) -> Self {
        let newest = receipts.into_iter().rev().take(DEATHS_REMEMBERED).rev();
        let accounts = newest.map(|Receipt { body, payer }| Account {
            body,
            helper: payer.clone(),
            paid_by: Some(payer),
            reservation: None,
        });
        // All the room at once, so that a long mission does not grow.
        let mut remembered = VecDeque::with_capacity(DEATHS_REMEMBERED);
        remembered.extend(accounts);
        Self {
            settings,
            accounts: remembered,
        }
    }

    fn configure(&mut self, settings: SoulSettings) {
        self.settings = settings;
    }
}

impl Ledger {
    pub fn request(
        &mut self,
        request: ShieldRequest,
        _: &mut Warnings,
    ) -> Result<Verdict, Refusal> {
        check_ids([&request.body, &request.helper])?;
        let refuse = |outcome| Ok(Verdict::Refuse { outcome });
        if !request.is_from_helper {
            return refuse(Outcome::WrongSender);
        } else if !request.is_helper_alive {
            return refuse(Outcome::HelperDead);
        } else if !request.has_soul {
            return refuse(Outcome::NoSoul);
        } else if request.distance > self.settings.shield_distance {
            return refuse(Outcome::TooFar);
        }

        let account = self.account(&request.body);
        let is_retry = account.helper == request.helper;
        if request.is_shielded {
            let was_theirs = is_retry && account.paid_by.is_some();
            return refuse(if was_theirs {
                Outcome::Shielded
            } else {
                Outcome::AlreadyShielded
            });
        }
        let standing = account
            .reservation
            .filter(|_| request.since_order < RESERVATION_SECONDS);
        match standing {
            Some(_) if !is_retry => refuse(Outcome::Busy),
            // The order stands. Giving it again would let one helper renew the reservation for ever.
            Some(_) => Ok(Verdict::Ignore),
            None => {
                account.helper = request.helper;
                Ok(account.order(Reservation::Corpse))
            }
        }
    }

    pub fn confirm(
        &mut self,
        confirmation: Confirmation,
        _: &mut Warnings,
    ) -> Result<Verdict, Refusal> {
        let Confirmation {
            body,
            payer,
            answer,
            is_wanted,
        } = confirmation;
        check_ids([&body, &payer])?;
        let known = self.accounts.iter().rfind(|account| account.body == body);
        let is_receipt = known.is_some_and(|account| account.paid_by.as_ref() == Some(&payer));
        if !is_wanted {
            let is_owed = answer == Answer::Spent && !is_receipt;
            return Ok(if is_owed {
                Verdict::Refund
            } else {
                Verdict::Ignore
            });
        }

        let account = self.account(&body);
        let is_awaited = account.payer() == Some(&payer);
        let outcome = match answer {
            Answer::Spent => {
                if payer != body {
                    account.helper.clone_from(&payer);
                }
                account.paid_by = Some(payer);
                Outcome::Shielded
            }
            // Also when the corpse says so a second time, since the first reply may be lost.
            Answer::NoShield if payer == body && account.reservation.is_some() => {
                return Ok(account.order(Reservation::Helper));
            }
            _ if !is_awaited => return Ok(Verdict::Ignore),
            Answer::NoShield => Outcome::NoShield,
            Answer::Declined => Outcome::Failed,
        };
        account.reservation = None;
        Ok(Verdict::Announce { outcome })
    }

    fn account(&mut self, body: &str) -> &mut Account {
        let found = self
            .accounts
            .iter()
            .rposition(|account| account.body == body);
        let index = found.unwrap_or_else(|| {
            if self.accounts.len() == DEATHS_REMEMBERED {
                self.accounts.pop_front();
            }
            self.accounts.push_back(Account {
                body: body.into(),
                ..Account::default()
            });
            self.accounts.len() - 1
        });
        &mut self.accounts[index]
    }
}

fn check_ids(ids: [&str; 2]) -> Result<(), Refusal> {
    ids.iter()
        .try_for_each(|id| Refusal::check_limit("bytes of a network id", id.len(), LONGEST_ID))
}
