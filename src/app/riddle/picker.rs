//! Choosing a grade, or typing a riddle's name.

use super::RiddleAction;
use crate::app::{Next, text_field};
use crate::riddle::RiddleNameError;

#[derive(Debug, Default)]
pub(crate) struct RiddlePicker {
    pub(crate) typed: String,
    /// Why what was typed could not be opened.
    pub(crate) fault: Option<RiddleNameError>,
}

impl RiddlePicker {
    pub(super) fn update(&mut self, action: RiddleAction) -> Next {
        match action {
            RiddleAction::EditName(text) => {
                // What is left of a text that is cut could name another riddle.
                let fits = text_field::edit(&mut self.typed, &text);
                self.fault = (!fits).then_some(RiddleNameError::Form);
            }
            RiddleAction::Open if self.fault.is_none() => match self.typed.parse() {
                Ok(name) => return Next::Riddle(name),
                Err(fault) => self.fault = Some(fault),
            },
            _ => {}
        }
        Next::Stay
    }
}
