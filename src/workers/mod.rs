//! Threads for what the window must not wait for: files, searches and sound. Each answers with a [`Reply`].

mod files;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, sync::Arc, thread};

use crate::app::{Job, Notification, Reply, Search};
#[cfg(feature = "window")]
use crate::audio::{Audio, Command, Report};
use crate::storage::DataFolder;
use files::Files;

/// Where a worker leaves its replies.
type Post = Arc<dyn Fn(Reply) + Send + Sync>;

#[cfg(feature = "window")]
pub(crate) struct Workers {
    files: Worker<Job>,
    searches: Worker<Search>,
    audio: Audio,
    replies: Receiver<Reply>,
}

#[cfg(feature = "window")]
impl Workers {
    /// `wake` is called from a worker's thread each time there is a reply.
    pub(crate) fn start(
        folder: DataFolder,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (sender, replies) = mpsc::channel();
        let post: Post = Arc::new(move |reply| {
            if sender.send(reply).is_ok() {
                wake();
            }
        });
        let (post_sound, post_solver) = (post.clone(), post.clone());
        let audio = Audio::start(Some(folder.music()), move |report| {
            post_sound(match report {
                Report::Track { title } => Reply::Track(title),
                Report::Skipped { file, cause } => {
                    Reply::Notification(Notification::Music(format!("{file}: {cause}")))
                }
            });
        });
        let mut files = Files::new(folder, post);
        Ok(Self {
            files: Worker::start("files", move |job| files.work(job))?,
            searches: Worker::start("search", move |search: Search| post_solver(search.run()))?,
            audio,
            replies,
        })
    }

    pub(crate) fn file(&self, job: Job) {
        self.files.send(Request::Do(job));
    }

    pub(crate) fn search(&self, search: Search) {
        self.searches.send(Request::Do(search));
    }

    pub(crate) fn sound(&self, command: Command) {
        self.audio.send(command);
    }

    pub(crate) fn reply(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    /// Waits until every file job and search so far is done.
    pub(crate) fn finish(&self) {
        self.files.finish();
        self.searches.finish();
    }
}

enum Request<T> {
    Do(T),
    /// Dropping the sender tells the waiting side that its turn has come.
    Signal(Sender<()>),
    Stop,
}

/// A thread that does jobs in the order given.
struct Worker<T> {
    requests: Sender<Request<T>>,
    thread: Option<thread::JoinHandle<()>>,
}

impl<T: Send + 'static> Worker<T> {
    fn start(name: &str, mut work: impl FnMut(T) + Send + 'static) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        let thread = thread::Builder::new().name(name.into()).spawn(move || {
            for request in requests {
                match request {
                    Request::Do(job) => work(job),
                    Request::Signal(signal) => drop(signal),
                    Request::Stop => break,
                }
            }
        })?;
        Ok(Self { requests: sender, thread: Some(thread) })
    }

    fn send(&self, request: Request<T>) {
        // The thread lives until this is dropped.
        let _ = self.requests.send(request);
    }

    fn finish(&self) {
        let (signal, reached) = mpsc::channel();
        self.send(Request::Signal(signal));
        let _ = reached.recv();
    }
}

impl<T> Drop for Worker<T> {
    /// Waits for the thread, so that whatever files it holds are free afterwards.
    fn drop(&mut self) {
        let _ = self.requests.send(Request::Stop);
        let _ = self.thread.take().map(thread::JoinHandle::join);
    }
}
