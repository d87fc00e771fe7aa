//! Mice, and the touch panels that present themselves as mice.

use slint::platform::{PointerEventButton, WindowEvent};
use slint::{LogicalPosition, LogicalSize};

/// A finger reports a place or two before it presses. More than that is a pointer that hovers.
const HOVER_REPORTS: u8 = 4;

/// Where the pointer is, and whether it needs an arrow.
pub(super) struct Mouse {
    window: LogicalSize,
    position: LogicalPosition,
    is_pressed: bool,
    /// Absolute places reported since the last press.
    hover_reports: u8,
    is_shown: bool,
}

impl Mouse {
    pub(super) fn new(window: LogicalSize) -> Self {
        let position = LogicalPosition::new(window.width / 2.0, window.height / 2.0);
        Self { window, position, is_pressed: false, hover_reports: 0, is_shown: false }
    }

    /// Where to draw the arrow, if anywhere.
    pub(super) fn cursor(&self) -> Option<LogicalPosition> {
        self.is_shown.then_some(self.position)
    }

    /// For when a finger takes over, or the mouse is unplugged.
    pub(super) fn hide(&mut self) {
        (self.is_shown, self.hover_reports) = (false, 0);
    }

    /// A mouse moved. It lies on the visitor's table, so it does not turn with the panel.
    pub(super) fn move_by(&mut self, across: f32, down: f32) -> WindowEvent {
        self.is_shown = true;
        self.place(LogicalPosition::new(self.position.x + across, self.position.y + down))
    }

    /// An absolute device reported a place.
    pub(super) fn move_to(&mut self, position: LogicalPosition) -> WindowEvent {
        if !self.is_pressed {
            self.hover_reports = self.hover_reports.saturating_add(1);
            self.is_shown |= self.hover_reports >= HOVER_REPORTS;
        }
        self.place(position)
    }

    /// The main button went down or came up.
    pub(super) fn click(&mut self, is_pressed: bool) -> Vec<WindowEvent> {
        (self.is_pressed, self.hover_reports) = (is_pressed, 0);
        let (position, button) = (self.position, PointerEventButton::Left);
        let release = WindowEvent::PointerReleased { position, button };
        match (is_pressed, self.is_shown) {
            (true, _) => vec![WindowEvent::PointerPressed { position, button }],
            (false, true) => vec![release],
            // A finger that has gone must leave nothing looking hovered.
            (false, false) => vec![release, WindowEvent::PointerExited],
        }
    }

    pub(super) fn scroll(&self, delta_x: f32, delta_y: f32) -> WindowEvent {
        WindowEvent::PointerScrolled { position: self.position, delta_x, delta_y }
    }

    fn place(&mut self, wanted: LogicalPosition) -> WindowEvent {
        let within = |value: f32, length: f32| value.min(length - 1.0).max(0.0);
        self.position = LogicalPosition::new(
            within(wanted.x, self.window.width),
            within(wanted.y, self.window.height),
        );
        WindowEvent::PointerMoved { position: self.position }
    }
}
