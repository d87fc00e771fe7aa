//! Threads for what the window must not wait for: files, searches and sound. They answer with [`News`].

mod files;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, sync::Arc, thread};

use crate::app::{Job, News, Notice};
#[cfg(feature = "window")]
use crate::audio::{Audio, Command, Report};
use crate::game;
use crate::puzzle::Puzzle;
use crate::storage::{DataFolder, Settings};
use files::Files;

/// Where a worker leaves its news.
type Post = Arc<dyn Fn(News) + Send + Sync>;

#[cfg(feature = "window")]
pub(crate) struct Workers {
    files: Worker<Job>,
    searches: Worker<Puzzle>,
    audio: Audio,
    news: Receiver<News>,
}

#[cfg(feature = "window")]
impl Workers {
    /// `wake` is called from a worker's thread each time there is news.
    pub(crate) fn start(
        folder: DataFolder,
        stored: Settings,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (sender, news) = mpsc::channel();
        let post: Post = Arc::new(move |news| {
            if sender.send(news).is_ok() {
                wake();
            }
        });
        let (post_sound, post_solver) = (post.clone(), post.clone());
        let audio = Audio::start(Some(folder.music()), move |report| {
            post_sound(match report {
                Report::Track { title } => News::Track(title),
                Report::Skipped { file, cause } => {
                    News::Notice(Notice::Music(format!("{file}: {cause}")))
                }
            });
        });
        let mut files = Files::new(folder, stored, post);
        Ok(Self {
            files: Worker::start("files", move |job| files.work(job))?,
            searches: Worker::start("search", move |puzzle| {
                post_solver(News::Solver(puzzle, game::playable(puzzle)));
            })?,
            audio,
            news,
        })
    }

    pub(crate) fn file(&self, job: Job) {
        self.files.send(Errand::Do(job));
    }

    pub(crate) fn search(&self, puzzle: Puzzle) {
        self.searches.send(Errand::Do(puzzle));
    }

    pub(crate) fn sound(&self, command: Command) {
        self.audio.send(command);
    }

    pub(crate) fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// Waits until every file job and search so far is done.
    pub(crate) fn finish(&self) {
        self.files.finish();
        self.searches.finish();
    }
}

enum Errand<T> {
    Do(T),
    /// Dropping the sender tells the waiting side that its turn has come.
    Signal(Sender<()>),
    Stop,
}

/// A thread that does jobs in the order given.
struct Worker<T> {
    errands: Sender<Errand<T>>,
    thread: Option<thread::JoinHandle<()>>,
}

impl<T: Send + 'static> Worker<T> {
    fn start(name: &str, mut work: impl FnMut(T) + Send + 'static) -> io::Result<Self> {
        let (sender, errands) = mpsc::channel();
        let thread = thread::Builder::new().name(name.into()).spawn(move || {
            for errand in errands {
                match errand {
                    Errand::Do(job) => work(job),
                    Errand::Signal(signal) => drop(signal),
                    Errand::Stop => break,
                }
            }
        })?;
        Ok(Self { errands: sender, thread: Some(thread) })
    }

    fn send(&self, errand: Errand<T>) {
        // The thread lives until this is dropped.
        let _ = self.errands.send(errand);
    }

    fn finish(&self) {
        let (signal, reached) = mpsc::channel();
        self.send(Errand::Signal(signal));
        let _ = reached.recv();
    }
}

impl<T> Drop for Worker<T> {
    /// Waits for the thread, so that whatever files it holds are free afterwards.
    fn drop(&mut self) {
        let _ = self.errands.send(Errand::Stop);
        let _ = self.thread.take().map(thread::JoinHandle::join);
    }
}
