//! A disk's number that stands on a line of its own, before or after each move.

use super::columns::disk_line;
use super::tokens::tokens;
use super::wording::Wording;
use crate::marking::entry::{Entry, Likelihood};
use crate::marking::judge::Judge;

pub(super) struct Beside {
    wording: Wording,
    /// Whether the number comes before its move.
    leads: bool,
    from_zero: bool,
    /// A number that waits for its move, and a move that waits for its number.
    named: Option<u64>,
    held: Option<(u64, String, Entry)>,
}

impl Beside {
    /// From the opening records, and what each was read as.
    pub(super) fn learn(records: &[(u64, String)], entries: &[Entry]) -> Option<Self> {
        let others = records.iter().zip(entries).filter(|it| !it.1.counts());
        let others = Vec::from_iter(others.map(|((_, text), _)| tokens(text)));
        let first = entries.iter().position(Entry::counts)?;
        let has_disks = entries.iter().any(|it| it.counts() && it.disk().is_some());
        let wording = disk_line(&others, entries.len() - others.len())
            .filter(|it| it.is_labelled || !has_disks)?;
        let mut this = Self { wording, leads: false, from_zero: false, named: None, held: None };
        this.leads = records[..first].iter().any(|it| this.number(&it.1).is_some());
        this.from_zero = records.iter().find_map(|it| this.number(&it.1)) == Some(0);
        Some(this)
    }

    fn number(&self, text: &str) -> Option<u64> {
        let record = tokens(text);
        if self.wording.cells.len() == 1
            && let Ok(number) = text.parse()
        {
            return Some(number);
        }
        let row = Some(&record[..]).filter(|it| self.wording.fits(it));
        row.or_else(|| self.wording.after_prompt(&record))?[self.wording.disk?].number()
    }

    /// Hands the entries on, each move with its number.
    pub(super) fn take(&mut self, line: u64, text: &str, entry: Entry, judge: &mut Judge) {
        if entry.counts() {
            self.release(judge);
            self.held = Some((line, text.to_owned(), entry));
            if self.leads {
                self.release(judge);
            }
            return;
        }
        let is_due = entry.standing != Likelihood::Near && (self.leads || self.held.is_some());
        if let Some(number) = self.number(text).filter(|_| is_due) {
            self.named = Some(number.saturating_add(self.from_zero.into()));
            self.release(judge);
        }
        judge.take(line, text, entry);
    }

    pub(super) fn release(&mut self, judge: &mut Judge) {
        let Some((line, text, mut entry)) = self.held.take() else { return };
        if let (Some(written), Some(named)) = (&mut entry.written, self.named.take())
            && written.disk.replace(named).is_some_and(|own| own != named)
        {
            entry.standing = Likelihood::Near;
        }
        judge.take(line, &text, entry);
    }
}
