//! Who pays for a shield.
//!
//! A request reserves the body for one helper, and orders the body to pay, then the helper. The
//! first payment that is confirmed gets a receipt, and any other is given back.

use serde::{Deserialize, Serialize};

use super::{Action, Entry, Ledger, Player, Soul};
use crate::units::{MachineId, Metres, NetId, Seconds, Uid};

/// A payer that hears of an order later than this does not carry it out.
const ORDER_TIME: Seconds = Seconds(5.0);
/// After this long without a confirmation, another helper may try.
const RESERVATION_TIME: Seconds = Seconds(10.0);
/// A payment for an older order than these is given back.
const ORDERS_KEPT: usize = 8;
const RECEIPTS_KEPT: usize = 4;

/// A unit that applies a shield.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Helper {
    /// The unit.
    pub unit: NetId,
    /// Its name in the game.
    pub name: String,
    /// The machine that asked in its name.
    pub machine: MachineId,
}

/// A helper's request, with what the server sees of it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShieldRequest {
    /// The mission's time.
    pub now: Seconds,
    /// The body to shield.
    pub body: NetId,
    /// Who asks.
    pub helper: Helper,
    /// The machine that asked owns the helper.
    pub is_from_helper: bool,
    /// The helper is conscious, and is no soul's hidden unit.
    pub is_helper_able: bool,
    /// From the helper to the body.
    pub distance: Metres,
    /// How many empty shields the body holds.
    pub empty_shields: u32,
}

/// What a payer's machine made of an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    /// It has emptied a shield.
    Spent,
    /// The payer has none.
    NoShield,
    /// The order came too late, or the payer is no longer fit to pay.
    Declined,
}

/// A machine's answer to an order.
#[derive(Clone, Debug, Deserialize)]
pub struct Confirmation {
    /// The mission's time.
    pub now: Seconds,
    /// The body that was to be shielded.
    pub body: NetId,
    /// That body, or the helper.
    pub payer: NetId,
    /// The machine that answers.
    pub machine: MachineId,
    /// What it did.
    pub answer: Answer,
}

/// What became of a request, as players and missions hear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// One shield was spent.
    Shielded,
    /// Neither the body nor the helper has one.
    NoShield,
    /// Someone else was first.
    AlreadyShielded,
    /// Someone else is at it.
    Busy,
    /// The request was made in the name of another machine's unit.
    WrongSender,
    /// The helper is in no state to help.
    HelperDead,
    /// The helper is beyond `shieldDistance`.
    TooFar,
    /// No soul waits in that body.
    NoSoul,
    /// The payer declined.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct Receipt {
    body: NetId,
    payer: NetId,
    helper: NetId,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Order {
    payer: NetId,
    machine: MachineId,
    helper: Helper,
    at: Seconds,
}

/// The orders that were given for one body, the newest last.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ShieldOrders {
    given: Vec<Order>,
    /// The newest order has had no answer.
    is_open: bool,
    /// How many empty shields the body held at the first request.
    empty_shields: u32,
}

impl ShieldOrders {
    fn open(&self) -> Option<&Order> {
        self.given.last().filter(|_| self.is_open)
    }
}

impl Ledger {
    pub(super) fn grant_shield(&mut self, player: &Player) {
        if self.soul(&player.uid).is_some_and(|soul| !soul.is_shielded) {
            self.edit_soul(&player.uid, |soul| soul.is_shielded = true);
            self.update.history.push(Entry::Shield {
                player: player.clone(),
                helper: None,
            });
        }
    }

    pub(super) fn request_shield(&mut self, request: ShieldRequest) {
        match self.judge(&request) {
            Ok(Some(uid)) => {
                self.edit_soul(&uid, |soul| {
                    if soul.orders.given.is_empty() {
                        soul.orders.empty_shields = request.empty_shields;
                    }
                });
                self.order(&uid, request.body, request.helper, request.now);
            }
            Ok(None) => {}
            Err(outcome) => {
                let machine = request.helper.machine;
                self.tell(machine, &request.helper, &request.body, outcome);
            }
        }
    }

    /// Whose body is to be asked to pay; `None` if this helper's earlier request is still open.
    fn judge(&self, request: &ShieldRequest) -> Result<Option<Uid>, Outcome> {
        if !request.is_from_helper {
            return Err(Outcome::WrongSender);
        } else if !request.is_helper_able {
            return Err(Outcome::HelperDead);
        }
        let (uid, soul) = (self.find_body(&request.body))
            .filter(|(_, soul)| soul.is_shielded || soul.awaits_shield())
            .ok_or(Outcome::NoSoul)?;
        if request.distance > self.settings.shield_distance {
            return Err(Outcome::TooFar);
        }
        let helper = &request.helper.unit;
        if soul.is_shielded {
            let receipt = self.receipt(&request.body);
            let is_retry = receipt.is_some_and(|receipt| receipt.helper == *helper);
            return Err(match is_retry {
                true => Outcome::Shielded,
                false => Outcome::AlreadyShielded,
            });
        }
        let reservation =
            (soul.orders.open()).filter(|order| request.now - order.at < RESERVATION_TIME);
        match reservation {
            // Ordering again would let one helper renew the reservation for ever.
            Some(order) if order.helper.unit == *helper => Ok(None),
            Some(_) => Err(Outcome::Busy),
            None => Ok(Some(uid.clone())),
        }
    }

    pub(super) fn confirm_shield(&mut self, confirmation: Confirmation) {
        let Confirmation {
            now,
            body,
            payer,
            machine,
            answer,
        } = confirmation;
        let waiting = (self.find_body(&body)).filter(|(_, soul)| soul.awaits_shield());
        let wanted = waiting.and_then(|(uid, soul)| {
            let mut orders = soul.orders.given.iter();
            let order = orders.find(|order| order.payer == payer && order.machine == machine)?;
            Some((uid.clone(), soul.clone(), order.clone()))
        });
        let Some((uid, soul, order)) = wanted else {
            let has_receipt = (self.receipt(&body)).is_some_and(|receipt| receipt.payer == payer);
            if answer == Answer::Spent && !has_receipt {
                self.update.actions.push(Action::Refund {
                    machine,
                    body,
                    payer,
                });
            }
            return;
        };

        let outcome = match answer {
            Answer::Spent => {
                self.accept_payment(&uid, &soul, &order);
                Outcome::Shielded
            }
            _ if soul.orders.open() != Some(&order) => return,
            Answer::NoShield if payer == body => {
                return self.order(&uid, order.helper.unit.clone(), order.helper, now);
            }
            Answer::NoShield => Outcome::NoShield,
            Answer::Declined => Outcome::Failed,
        };
        self.edit_soul(&uid, |soul| soul.orders.is_open = false);
        self.tell(soul.machine, &order.helper, &body, outcome);
        if order.helper.machine != soul.machine {
            self.tell(order.helper.machine, &order.helper, &body, outcome);
        }
    }

    /// A player's machine may empty the body's shield and disconnect before it confirms.
    pub(super) fn refund_unconfirmed(&mut self, uid: &Uid, empty_shields: u32) {
        let Some(soul) = self.soul(uid) else { return };
        let body = soul.body.clone();
        let was_ordered = soul.orders.given.iter().any(|order| order.payer == body);
        let has_receipt = (self.receipt(&body)).is_some_and(|receipt| receipt.payer == body);
        if was_ordered && !has_receipt && empty_shields > soul.orders.empty_shields {
            self.update.actions.push(Action::RefundBody { body });
        }
    }

    fn order(&mut self, uid: &Uid, payer: NetId, helper: Helper, at: Seconds) {
        let Some(soul) = &mut self.edit(uid).soul else {
            return;
        };
        // The dead player's machine has the saved loadout, wherever the body is local by now.
        let machine = match payer == soul.body {
            true => soul.machine,
            false => helper.machine,
        };
        let action = Action::Order {
            machine,
            body: soul.body.clone(),
            payer: payer.clone(),
            seconds: ORDER_TIME,
        };
        soul.orders.given.retain(|order| order.payer != payer);
        let order = Order {
            payer,
            machine,
            helper,
            at,
        };
        push_and_keep(&mut soul.orders.given, order, ORDERS_KEPT);
        soul.orders.is_open = true;
        self.update.actions.push(action);
    }

    fn accept_payment(&mut self, uid: &Uid, soul: &Soul, order: &Order) {
        let receipt = Receipt {
            body: soul.body.clone(),
            payer: order.payer.clone(),
            helper: order.helper.unit.clone(),
        };
        push_and_keep(&mut self.edit(uid).receipts, receipt, RECEIPTS_KEPT);
        self.edit_soul(uid, |soul| soul.is_shielded = true);
        self.update.history.push(Entry::Shield {
            player: soul.player(uid),
            helper: Some(order.helper.name.clone()),
        });
    }

    fn tell(&mut self, machine: MachineId, helper: &Helper, body: &NetId, outcome: Outcome) {
        self.update.actions.push(Action::Tell {
            machine,
            helper: helper.unit.clone(),
            body: body.clone(),
            outcome,
        });
    }

    fn find_body(&self, body: &NetId) -> Option<(&Uid, &Soul)> {
        self.records.souls().find(|(_, soul)| soul.body == *body)
    }

    fn receipt(&self, body: &NetId) -> Option<&Receipt> {
        let mut receipts = (self.records.accounts.values()).flat_map(|account| &account.receipts);
        receipts.find(|receipt| receipt.body == *body)
    }
}

/// Appends an item, and drops the oldest beyond `limit`.
fn push_and_keep<T>(items: &mut Vec<T>, item: T, limit: usize) {
    items.push(item);
    items.drain(..items.len().saturating_sub(limit));
}
