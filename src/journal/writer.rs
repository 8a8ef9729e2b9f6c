//! Takes lines to the disk on a thread of its own, so that the game never waits for the disk.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

/// What may wait in memory for a disk that has stalled.
const MOST_WAITING_BYTES: usize = 64 * 1024 * 1024;

/// Hands batches of lines to the thread. Once it is dropped, the thread writes the rest and ends.
pub(super) struct Writer {
    batches: Sender<Vec<u8>>,
    waiting_bytes: Arc<AtomicUsize>,
    failure: Receiver<io::Error>,
}

/// Tells when a writer's thread has ended.
pub(super) struct Ending(Receiver<()>);

impl Ending {
    /// Blocks, so it is not for the game's thread.
    pub fn wait(self) {
        const PATIENCE: Duration = Duration::from_secs(10);
        // Nothing is ever sent: the channel closes with the thread.
        let _ = self.0.recv_timeout(PATIENCE);
    }
}

impl Writer {
    /// The thread first waits for the one `before` it, and then calls `open`.
    pub fn start<W: Write>(
        before: Option<Ending>,
        open: impl FnOnce() -> io::Result<W> + Send + 'static,
    ) -> io::Result<(Self, Ending)> {
        let (batches, queue) = mpsc::channel::<Vec<u8>>();
        let (failed, failure) = mpsc::channel();
        let (running, ending) = mpsc::channel();
        let waiting_bytes = Arc::new(AtomicUsize::new(0));
        let waiting = Arc::clone(&waiting_bytes);
        let write_all = move || {
            let mut file = open()?;
            for batch in queue {
                file.write_all(&batch)?;
                waiting.fetch_sub(batch.len(), Relaxed);
            }
            Ok(())
        };
        let builder = thread::Builder::new().name("ff_horror journal".into());
        builder.spawn(move || {
            let _running = running;
            if let Some(before) = before {
                before.wait();
            }
            if let Err(error) = write_all() {
                let _ = failed.send(error);
            }
        })?;
        let writer = Self {
            batches,
            waiting_bytes,
            failure,
        };
        Ok((writer, Ending(ending)))
    }

    /// Returns at once. An error may be that of an earlier batch; nothing is written after it.
    pub fn send(&self, batch: Vec<u8>) -> io::Result<()> {
        if let Ok(error) = self.failure.try_recv() {
            return Err(error);
        }
        if self.waiting_bytes.fetch_add(batch.len(), Relaxed) > MOST_WAITING_BYTES {
            return Err(io::Error::other("the disk does not keep up"));
        }
        if !batch.is_empty() {
            // If the thread has just failed, the next call tells why.
            let _ = self.batches.send(batch);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stalled_disk_holds_nobody_up_and_is_given_up_on() {
        let (_never, stall) = mpsc::channel::<()>();
        let open = move || stall.recv().map(|()| io::sink()).map_err(io::Error::other);
        let (writer, _) = Writer::start(None, open).unwrap();
        let batch = || vec![0; MOST_WAITING_BYTES / 4];
        let sent = (0..100).take_while(|_| writer.send(batch()).is_ok());
        assert_eq!(sent.count(), 5);
    }

    #[test]
    fn a_full_disk_is_told_of_by_a_later_batch() {
        let (writer, ending) = Writer::start(None, || Ok(io::Cursor::new([0; 4]))).unwrap();
        writer.send(b"longer than the disk".to_vec()).unwrap();
        ending.wait();
        let error = writer.send(Vec::new()).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::WriteZero);
    }
}
