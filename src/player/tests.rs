use std::collections::BTreeSet;

use super::*;
use crate::leaderboard::tests::name;

pub(crate) fn stars(level: usize, count: u8) -> Edit {
    Edit::Progress(Change::Stars(level, count.try_into().unwrap()))
}

/// Each player's name, and the stars of the first three levels.
pub(crate) fn summary(roster: &Roster) -> Vec<(&str, [u8; 3])> {
    roster
        .all()
        .map(|it| (it.name.as_str(), [1, 2, 3].map(|level| it.progress.stars(level))))
        .collect()
}

fn roster(edits: &[(&str, Edit)]) -> Roster {
    let mut roster = Roster::default();
    edits.iter().for_each(|(player, edit)| roster.edit(&name(player), edit));
    roster
}

#[test]
fn each_keeps_their_own_best_stars_however_the_name_is_spelled() {
    let roster = roster(&[("Zoë", stars(1, 2)), ("ZOË", stars(1, 1)), ("Omar", stars(3, 3))]);
    assert_eq!(summary(&roster), [("Zoë", [2, 0, 0]), ("Omar", [0, 0, 3]), ("anonymous", [0; 3])]);
    assert_eq!(roster.named()[0].progress.next().unwrap().number, 2);
}

#[test]
fn a_rename_keeps_the_picture_or_joins_the_better_of_two() {
    let renamed = |old, new: &str| {
        roster(&[
            ("anonymous", stars(3, 1)),
            ("An", stars(1, 3)),
            ("Bo", stars(1, 1)),
            ("Bo", stars(2, 2)),
            (old, Edit::Rename(new.parse().ok())),
        ])
    };
    let (an, bo, guest) = (("An", [3, 0, 0]), ("Bo", [1, 2, 0]), ("anonymous", [0, 0, 1]));
    assert_eq!(summary(&renamed("bo", "BO")), [an, ("BO", bo.1), guest]);
    assert_eq!(renamed("Bo", "Cy").named()[1].picture, 1);
    assert_eq!(summary(&renamed("An", "Bo")), [("Bo", [3, 2, 0]), guest]);
    assert_eq!(summary(&renamed("An", "")), [bo, guest]);
    assert_eq!(summary(&renamed("An", "Anonymous")), [bo, ("anonymous", [3, 0, 1])]);
    assert_eq!(summary(&renamed("anonymous", "Cy")), [an, bo, ("Cy", guest.1), (guest.0, [0; 3])]);
    assert_eq!(summary(&renamed("Nobody", "Cy")), [an, bo, guest]);
}

#[test]
fn the_guests_stars_go_only_to_a_name_that_the_guest_took_and_only_when_asked_for() {
    for (by_guest, takes, moved) in [(true, true, 2), (true, false, 0), (false, true, 0)] {
        let roster = roster(&[
            ("anonymous", stars(1, 2)),
            ("An", Edit::Add { by_guest }),
            ("An", Edit::AnswerOffer { takes }),
            ("An", Edit::AnswerOffer { takes: true }),
        ]);
        assert_eq!(summary(&roster), [("An", [moved, 0, 0]), ("anonymous", [2 - moved, 0, 0])]);
    }
}

#[test]
fn no_two_share_a_picture_while_one_is_free() {
    let mut roster = Roster::default();
    for number in 0..PICTURES {
        roster.edit(&name(&format!("P{number}")), &Edit::Add { by_guest: false });
        roster.edit(&name("P0"), &Edit::NextPicture);
        let pictures: BTreeSet<_> = roster.named().iter().map(|player| player.picture).collect();
        assert!(pictures.len() == roster.named().len() || number == PICTURES - 1);
    }
}

#[test]
fn of_two_procedures_the_one_with_more_stars_outlasts_a_join() {
    let written = |text: &str| Edit::Progress(Change::Program(37, text.into()));
    for (old, new) in [("An", "Bo"), ("Bo", "An")] {
        let roster = roster(&[
            ("An", written("solved")),
            ("An", stars(37, 3)),
            ("Bo", written("begun")),
            (old, Edit::Rename(Some(name(new)))),
        ]);
        let progress = &roster.named()[0].progress;
        assert_eq!((progress.stars(37), progress.program(37)), (3, Some("solved")), "{new}");
    }
}
