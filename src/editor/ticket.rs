//! How a reply finds the question that it answers, and how work learns that nobody waits for it.

use std::sync::{Arc, Weak};

/// Held by whatever waits for a job. Dropping it cancels the job, and makes its reply a late one.
#[derive(Debug, Default)]
pub struct Ticket(Arc<()>);

/// Goes with the job, and comes back with its reply.
#[derive(Clone, Debug)]
pub struct Stub(Weak<()>);

impl Ticket {
    pub fn stub(&self) -> Stub {
        Stub(Arc::downgrade(&self.0))
    }

    pub fn matches(&self, stub: &Stub) -> bool {
        stub.0.as_ptr() == Arc::as_ptr(&self.0)
    }
}

impl Stub {
    pub fn is_cancelled(&self) -> bool {
        self.0.strong_count() == 0
    }
}

/// The result of a job, which may still be on its way.
#[derive(Debug)]
pub enum Pending<T> {
    Awaited(Ticket),
    Ready(T),
}

impl<T> Pending<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Pending::Ready(result) = self { Some(result) } else { None }
    }

    pub fn is_awaiting(&self, stub: &Stub) -> bool {
        matches!(self, Pending::Awaited(ticket) if ticket.matches(stub))
    }

    /// Takes the result if it is the awaited one. Returns whether it was.
    pub fn receive(&mut self, stub: &Stub, result: T) -> bool {
        let is_awaited = self.is_awaiting(stub);
        if is_awaited {
            *self = Pending::Ready(result);
        }
        is_awaited
    }
}
