//! The editor without threads or stored games: for tests and benchmarks.

use super::job::News;
use super::request::Request;
use super::state::{Editor, Effect};
use super::{store_work, work};

impl Editor {
    /// Does the jobs on the spot, up to the next request. Nothing is saved.
    pub fn next_request_offline(&mut self) -> Option<Request> {
        loop {
            self.catch_up();
            match self.next_effect()? {
                Effect::Ask(request) => return Some(request),
                effect => news_of(effect).into_iter().for_each(|news| self.receive(news)),
            }
        }
    }
}

pub(super) fn news_of(effect: Effect) -> Vec<News> {
    let mut news = Vec::new();
    match effect {
        Effect::Run(stub, job) => {
            work::perform(job, &stub, &mut |reply| news.push(News::Reply(stub.clone(), reply)))
        }
        Effect::Store(stub, job) => {
            store_work::perform(job, None, &mut |reply| news.push(News::Reply(stub.clone(), reply)))
        }
        Effect::Save(..) | Effect::Ask(_) => {}
    }
    news
}
