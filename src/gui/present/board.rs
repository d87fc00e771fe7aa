//! The needles and disks, and the flights between one picture of them and the next.

use std::time::Duration;

use slint::ComponentHandle;

use super::{index, int, message::tied_message, update_rows};
use crate::app::{Context, Hand};
use crate::gui::markup::{self, AppWindow, BoardShape, DiskView, GuideView, Mark, NeedleView};
use crate::journey::Ribbon;
use crate::puzzle::{Disk, DiskCount, Move, Needle, Position, Puzzle};

/// The markup's levels for a disk that is on no needle.
const LANE: i32 = -1;
const SKY: i32 = -2;
const PLAYER_FLIGHT: Duration = Duration::from_millis(260);
/// A shorter flight would be a frame or two, which only flickers.
const SHORTEST_FLIGHT: Duration = Duration::from_millis(60);

/// What a screen has on the board.
pub(super) struct Scene {
    pub(super) puzzle: Puzzle,
    /// Without one, the needles are bare.
    pub(super) position: Option<Position>,
    /// A position that is drawn faintly.
    pub(super) ghost: Option<Position>,
    /// Whether a disk that goes home does so because its move was refused.
    pub(super) refused: bool,
    /// Whether the bare needles are a pause, of which a screen reader learns no more than the eye does.
    pub(super) hidden: bool,
    /// Whether disks that appear fall into place.
    pub(super) rains: bool,
    pub(super) hand: Option<Hand>,
    /// Of two marks for one disk, the later counts.
    pub(super) marks: Vec<(Disk, Mark)>,
    /// The needles that are from, to and spare.
    pub(super) roles: Option<[Needle; 3]>,
    pub(super) hinted: Option<Needle>,
    /// The disks that are lifted as one.
    pub(super) ribbon: Ribbon,
    /// The needle where a whole tower is wanted.
    pub(super) flag: Option<Needle>,
    /// A move for the guiding hand to show.
    pub(super) guide: Option<Move>,
    pub(super) flight_time: Duration,
}

impl Scene {
    pub(super) fn of(puzzle: &Puzzle, position: Position) -> Self {
        Self {
            puzzle: *puzzle,
            position: Some(position),
            ghost: None,
            refused: false,
            hidden: false,
            rains: false,
            hand: None,
            marks: Vec::new(),
            roles: None,
            hinted: None,
            ribbon: Ribbon::NONE,
            flag: puzzle.goal().tower_needle(),
            guide: None,
            flight_time: PLAYER_FLIGHT,
        }
    }

    /// A row for each disk that there could be, largest first, so that rows never come or go.
    fn disks(&self) -> Vec<DiskView> {
        let mut rows = vec![DiskView::default(); DiskCount::MOST_PLAYED.get().into()];
        let Some(position) = self.position else { return rows };
        let held = self.hand.and_then(|hand| hand.held);
        for &needle in self.puzzle.variant().needles() {
            for (disk, level) in position.stack(needle).zip(0..) {
                let piece = self.ribbon.piece(disk);
                let on_top = position.top(needle).map(|top| self.ribbon.piece(top)) == Some(piece);
                let lifted = held.filter(|held| held.from == needle && on_top);
                let mark = self.marks.iter().rfind(|(marked, _)| *marked == disk);
                if let Some(row) = rows.iter_mut().nth_back(usize::from(disk.size()) - 1) {
                    (row.present, row.size) = (true, disk.size().into());
                    row.needle = int(lifted.map_or(needle, |held| held.over).index());
                    row.level = if lifted.is_some() { LANE } else { level };
                    row.tied = self.ribbon.price(piece) > 1;
                    row.rank = (self.ribbon.disk(piece).size() - disk.size()).into();
                    row.mark = mark.map_or(Mark::None, |&(_, mark)| mark);
                }
            }
        }
        rows
    }

    fn guide(&self) -> Option<GuideView> {
        let Move { from, to } = self.guide?;
        let level = int(self.position?.stack(from).count()) - 1;
        Some(GuideView { from: int(from.index()), to: int(to.index()), level })
    }

    fn needles(&self) -> Vec<NeedleView> {
        self.puzzle.variant().needles().iter().map(|&needle| self.needle(needle)).collect()
    }

    fn needle(&self, needle: Needle) -> NeedleView {
        let stack = self.position.iter().flat_map(|position| position.stack(needle));
        let sizes: Vec<String> = stack.map(|disk| disk.to_string()).collect();
        let [is_from, is_to, is_spare] =
            self.roles.map_or([false; 3], |it| it.map(|it| it == needle));
        NeedleView {
            disks: sizes.join(", ").into(),
            count: int(sizes.len()),
            is_from,
            is_to,
            is_spare,
        }
    }
}

/// The disks as they were last shown.
#[derive(Default)]
pub(super) struct Flights {
    rows: Vec<DiskView>,
    puzzle: Option<Puzzle>,
    gripped: bool,
}

impl Flights {
    /// Gives each disk that has changed place a flight from where it was.
    ///
    /// Only one disk or one whole tower crosses at a time: the next move, or any other leap, snaps the rest home.
    fn plan(&mut self, scene: &Scene, animate: bool) -> Vec<DiskView> {
        let mut rows = scene.disks();
        self.rows.resize(rows.len(), DiskView::default());
        let place = |row: &DiskView| (row.present, row.needle, row.level);
        let changed = || rows.iter().zip(&self.rows).filter(|(new, old)| place(new) != place(old));
        let way = |(new, old): (&DiskView, &DiskView)| {
            [new, old].map(|row| (row.present, row.needle, row.level == LANE))
        };
        let (count, first) = (int(changed().count()), changed().next().map(way));
        let is_tower = changed().all(|it| it.0.size <= count && Some(way(it)) == first);
        let leaps = (count > 1 && !is_tower) || self.puzzle != Some(scene.puzzle);
        let lands = changed().any(|(new, _)| new.level != LANE);
        let rains = scene.rains && (leaps || lands);
        for (new, old) in rows.iter_mut().zip(&self.rows) {
            *new = if rains && new.present {
                let (flight, from_needle) = (old.flight.wrapping_add(1), new.needle);
                DiskView { flight, flying: animate, from_needle, from_level: SKY, ..new.clone() }
            } else if place(new) == place(old) {
                let flying = old.flying && !lands && !leaps;
                DiskView { mark: new.mark, tied: new.tied, flying, ..old.clone() }
            } else {
                DiskView {
                    flight: old.flight.wrapping_add(1),
                    flying: animate && !leaps && old.present,
                    rank: if is_tower { count - new.size } else { new.rank },
                    from_needle: old.needle,
                    from_level: old.level,
                    from_hand: self.gripped && old.level == LANE && new.level != LANE,
                    refused: scene.refused && old.level == LANE && new.level != LANE,
                    ..new.clone()
                }
            };
        }
        let gripped = scene.hand.and_then(|hand| hand.held).is_some_and(|held| held.gripped);
        *self = Self { rows: rows.clone(), puzzle: Some(scene.puzzle), gripped };
        rows
    }
}

pub(super) struct BoardProperties {
    shape: BoardShape,
    disks: Vec<DiskView>,
    ghosts: Vec<DiskView>,
    goal: (Vec<DiskView>, Vec<NeedleView>),
    guide: GuideView,
    needles: Vec<NeedleView>,
    hidden: bool,
    flight_time: Duration,
    over: i32,
    hinted: i32,
    cursor: i32,
    announcement: (markup::Message, bool),
}

impl BoardProperties {
    pub(super) fn of(scene: &Scene, cx: &Context, flights: &mut Flights) -> Self {
        let (variant, goal) = (scene.puzzle.variant(), scene.puzzle.goal());
        let still = |position| {
            Scene::of(&scene.puzzle, position)
                .disks()
                .into_iter()
                .filter(|row| row.present)
                .collect()
        };
        let animate = !cx.settings().reduced_motion && scene.flight_time >= SHORTEST_FLIGHT;
        Self {
            shape: BoardShape {
                needles: int(variant.needles().len()),
                disks: scene.puzzle.disk_count().get().into(),
                rules: variant.rules().into(),
                goal: index(scene.flag.map(Needle::index)),
                shows_goal: !scene.puzzle.has_usual_goal(),
            },
            disks: flights.plan(scene, animate),
            ghosts: scene.ghost.map(still).unwrap_or_default(),
            goal: (
                still(goal),
                Scene::of(
                    &scene.puzzle,
                    scene.ghost.filter(|_| scene.position.is_some()).unwrap_or(goal),
                )
                .needles(),
            ),
            guide: scene.guide().unwrap_or_default(),
            needles: scene.needles(),
            hidden: scene.hidden,
            flight_time: scene.flight_time,
            over: index(scene.hand.and_then(|hand| hand.held).map(|held| held.over.index())),
            hinted: index(scene.hinted.map(Needle::index)),
            cursor: scene.hand.map_or(0, |hand| int(hand.cursor.index())),
            announcement: (tied_message(cx.announcement, scene.ribbon), cx.announcement_parity),
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let board = window.global::<markup::Board>();
        board.set_shape(self.shape);
        board.set_flight_time(int(self.flight_time.as_millis()).into());
        board.set_disks(update_rows(board.get_disks(), self.disks));
        board.set_ghosts(update_rows(board.get_ghosts(), self.ghosts));
        board.set_goal_disks(update_rows(board.get_goal_disks(), self.goal.0));
        board.set_goal_needles(update_rows(board.get_goal_needles(), self.goal.1));
        board.set_guide(self.guide);
        board.set_needles(update_rows(board.get_needles(), self.needles));
        board.set_hidden(self.hidden);
        board.set_over(self.over);
        board.set_hinted(self.hinted);
        board.set_cursor(self.cursor);
        board.set_announcement(self.announcement.0);
        board.set_announcement_parity(self.announcement.1);
    }
}
