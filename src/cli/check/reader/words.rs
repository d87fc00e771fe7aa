//! The few words that settle what repetition cannot. An output needs none of them.

/// What a word or an arrow tells about its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    From,
    To,
    Disk,
    /// Speaks of a whole tower or a whole solution.
    Whole,
    /// Asks for input.
    Prompt,
    /// Labels a number that is no disk.
    Depth,
    /// Marks a move that was not made, in the console's trace or a game's export.
    NotMade,
    /// A needle named by where it stands: 0, 1, or 2 for the last.
    Side(usize),
    /// A needle named by its job, likewise.
    Job(usize),
    Other,
}

impl Meaning {
    pub(super) fn of(word: &str) -> Self {
        match word.to_lowercase().as_str() {
            "from" | "off" | "von" | "vom" | "de" | "da" | "desde" | "depuis" | "van" | "från"
            | "từ" | "dari" | "из" | "с" | "со" | "从" => Self::From,
            "->" | "to" | "onto" | "into" | "on" | "nach" | "auf" | "à" | "vers" | "hacia"
            | "para" | "naar" | "till" | "sang" | "đến" | "ke" | "на" | "到" => Self::To,
            "disk" | "disc" | "ring" | "plate" | "scheibe" | "disque" | "disco" | "schijf"
            | "đĩa" | "диск" | "个" => Self::Disk,
            "disks" | "discs" | "rings" | "scheiben" | "disques" | "discos" | "hanoi" | "all"
            | "solution" | "solving" | "result" | "goal" => Self::Whole,
            "enter" | "input" | "how" | "number" | "?" => Self::Prompt,
            "depth" | "level" => Self::Depth,
            "refused" | "hint" => Self::NotMade,
            "left" | "links" | "gauche" => Self::Side(0),
            "middle" | "mid" | "center" | "centre" | "mitte" | "milieu" => Self::Side(1),
            "right" | "rechts" | "droite" => Self::Side(2),
            "source" | "src" | "start" | "origin" | "first" | "origen" => Self::Job(0),
            "spare" | "auxiliary" | "aux" | "helper" | "temp" | "temporary" | "intermediate"
            | "buffer" | "second" | "auxiliar" => Self::Job(1),
            "target" | "destination" | "dest" | "dst" | "end" | "third" | "destino" => Self::Job(2),
            _ => Self::Other,
        }
    }

    pub(super) fn marks_source(self) -> bool {
        matches!(self, Self::From | Self::Job(0))
    }

    pub(super) fn marks_target(self) -> bool {
        matches!(self, Self::To | Self::Job(2))
    }
}
