//! The disks spinbox. The count is its screen's; this holds only what was typed, and what was wrong with it.

use super::text_field;
use crate::puzzle::DiskCount;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SpinboxAction {
    Fewer,
    More,
    Set(u8),
    Edit(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spinbox {
    /// What is in the box, if it was typed.
    typed: Option<String>,
    /// Whether the box holds something that is no count.
    pub(crate) wrong: bool,
    /// Whether the count was set, and had to be lowered to a limit. A step past the end just stays there.
    pub(crate) at_limit: bool,
}

impl Spinbox {
    pub(crate) fn text(&self, count: DiskCount) -> String {
        self.typed.clone().unwrap_or_else(|| count.to_string())
    }

    /// Gives the count afterwards. Text that is no count leaves it as it was.
    pub(super) fn update(
        &mut self,
        action: SpinboxAction,
        count: DiskCount,
        most: DiskCount,
    ) -> DiskCount {
        let wanted = match action {
            SpinboxAction::Fewer => (count.get() - 1).max(1),
            SpinboxAction::More => most.get().min(count.get() + 1),
            SpinboxAction::Set(wanted) => wanted,
            SpinboxAction::Edit(edited) => {
                let mut text = self.text(count);
                let fits = text_field::edit(&mut text, &edited);
                let read = text.parse().ok().filter(|&count| fits && count <= most);
                *self = Self { typed: Some(text), wrong: read.is_none(), at_limit: false };
                return read.unwrap_or(count);
            }
        };
        let count = DiskCount::nearest(wanted).min(most);
        *self = Self { at_limit: count.get() != wanted, ..Self::default() };
        count
    }
}
