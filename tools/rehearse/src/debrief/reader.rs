//! Reads a journal line by line, also one that a crash, an editor or FTP has been at.

use std::io::{BufRead, Read};

use anyhow::{bail, ensure};
use ff_horror::{
    journal::format::{FORMAT, Header, Line, Record, SIGNATURE},
    units::Seconds,
};
use serde_json::Value as Json;

use crate::text::{counted, printable};

/// Twice the largest request, of which the longest line is made.
const LONGEST_LINE: u64 = 2 * ff_horror::boundary::REQUEST_BYTES as u64;
/// Far past any mission. A later time is a damaged line.
const LATEST: Seconds = Seconds(1e8);
const HEADER_START: &str = r#"{"journal"#;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What a journal holds after its first line.
pub enum Entry {
    /// A record.
    Line(Line),
    /// The first line of another journal, as after a loaded save. Its times go on from the last one's.
    NextFile,
}

/// Gives the entries in order, with times that never go back.
pub struct Reader<R> {
    /// The first line.
    pub header: Header,
    input: R,
    bytes: Vec<u8>,
    number: usize,
    time: Seconds,
    /// What is added to the times of this file. It is unknown until its first record.
    offset: Option<Seconds>,
    damaged: Vec<usize>,
    is_cut: bool,
    unknown: usize,
}

impl<R: BufRead> Reader<R> {
    /// Reads the first line. The error says what the file is instead of a journal.
    pub fn open(input: R) -> anyhow::Result<Self> {
        let mut reader = Self {
            header: Header::default(),
            input,
            bytes: Vec::new(),
            number: 0,
            time: Seconds::ZERO,
            offset: Some(Seconds::ZERO),
            damaged: Vec::new(),
            is_cut: false,
            unknown: 0,
        };
        ensure!(reader.read_line()?, "the file is empty");
        match read_header(reader.line())? {
            Some(header) => reader.header = header,
            None => bail!("{}", reader.name_stranger()),
        }
        Ok(reader)
    }

    /// `None` at the end. A line that cannot be read is left out, and [`Self::notes`] tells of it.
    pub fn next_entry(&mut self) -> anyhow::Result<Option<Entry>> {
        while self.read_line()? {
            // A name that an editor has saved in another encoding must not cost its player.
            let text = String::from_utf8_lossy(self.line());
            let header_start = || text.rfind(HEADER_START).unwrap_or(0);
            match serde_json::from_str::<Line>(&text) {
                Ok(line) if line.record == Record::Unknown => self.unknown += 1,
                Ok(Line { t, record }) if t.abs() < LATEST => {
                    let offset = *self
                        .offset
                        .get_or_insert((self.time - t).max(Seconds::ZERO));
                    self.time = self.time.max(t + offset);
                    let t = self.time;
                    return Ok(Some(Entry::Line(Line { t, record })));
                }
                // After a file that a crash has cut, the next one starts in mid-line.
                _ if read_header(text[header_start()..].as_bytes())?.is_some() => {
                    if header_start() > 0 {
                        self.damaged.push(self.number);
                    }
                    self.offset = None;
                    return Ok(Some(Entry::NextFile));
                }
                _ if self.input.fill_buf()?.is_empty() => self.is_cut = true,
                _ => self.damaged.push(self.number),
            }
        }
        Ok(None)
    }

    /// What was left out so far, as sentences.
    pub fn notes(&self) -> Vec<String> {
        let damaged = self.damaged.first().map(|first| {
            let lines = counted(self.damaged.len(), "damaged line");
            format!("Left out {lines}, starting with line {first}. Totals and a replay may be off.")
        });
        let cut = self.is_cut.then(|| {
            "The last line is cut short, as after a crash or a copy in mid-mission, and was left out.".into()
        });
        let unknown = (self.unknown > 0).then(|| {
            let records = counted(self.unknown, "record");
            format!("Left out {records} of a type that this release does not know.")
        });
        [damaged, cut, unknown].into_iter().flatten().collect()
    }

    fn line(&self) -> &[u8] {
        let bytes = &self.bytes[..];
        bytes
            .strip_prefix(BYTE_ORDER_MARK)
            .unwrap_or(bytes)
            .trim_ascii()
    }

    /// Moves to the next line that is not blank. False at the end.
    fn read_line(&mut self) -> anyhow::Result<bool> {
        loop {
            self.bytes.clear();
            self.number += 1;
            let mut input = self.input.by_ref().take(LONGEST_LINE);
            if input.read_until(b'\n', &mut self.bytes)? == 0 {
                return Ok(false);
            }
            if !self.line().is_empty() {
                return Ok(true);
            }
        }
    }

    /// Says what a file with another first line is likely to be.
    fn name_stranger(&mut self) -> String {
        const WHERE: &str = "A journal is logs/ff_horror/journal_*.jsonl in the server's folder";
        let first = String::from_utf8_lossy(self.line()).into_owned();
        let is_timed = |line: &str| {
            let start = line.split(' ').find(|word| word.contains(':'));
            start.is_some_and(|word| word.split(':').all(|part| part.parse::<f64>().is_ok()))
        };
        if first.contains('\0') {
            "this is not UTF-8 text. If it is a journal, unpack it or save it as UTF-8".into()
        } else if first.starts_with("=====") || first.contains("[FF Horror]") || is_timed(&first) {
            format!("this looks like the game's RPT log, and is not a journal. {WHERE}")
        } else if first.contains("Z  WARN ") {
            format!("this is the library's log, and not a journal. {WHERE}")
        } else if first.contains("}\r{") {
            "the journal's lines end in CR alone. Save it with LF or CRLF".into()
        } else if first.starts_with(r#"{"t":"#) {
            "the journal's first line, which states its format, is missing".into()
        } else if first.starts_with(HEADER_START) {
            "the journal's first line is cut short or damaged".into()
        } else {
            let first = printable(&first, 40);
            format!("this is not a journal: it starts with \"{first}\". {WHERE}")
        }
    }
}

/// `None` for a line that is no header. The version is judged before anything else is read.
fn read_header(line: &[u8]) -> anyhow::Result<Option<Header>> {
    let json: Json = serde_json::from_str(&String::from_utf8_lossy(line)).unwrap_or_default();
    if json["journal"] != SIGNATURE {
        return Ok(None);
    }
    match json["format"].as_u64() {
        Some(format) if format > FORMAT.into() => bail!(
            "the journal has format {format}, which is newer than the format {FORMAT} that this \
             ff-rehearse reads. Use the one from the server's release"
        ),
        Some(1..) => Ok(Some(serde_json::from_value(json)?)),
        _ => bail!("the journal's first line states no valid format version"),
    }
}
