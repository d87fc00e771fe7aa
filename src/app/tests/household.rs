//! Who is playing.

use super::*;
use crate::leaderboard::tests::name;
use crate::player::tests::stars;
use crate::player::{Edit, Roster};

/// A window on a folder in which each of these has so many stars in level 1.
pub(super) fn with_players(players: &[(&str, u8)], launch: Launch) -> Rig {
    let mut rig = Rig::new(launch);
    players.iter().for_each(|&(player, count)| rig.roster.edit(&name(player), &stars(1, count)));
    rig.answer_about_players();
    rig
}

impl Rig {
    /// Answers the jobs about players as the worker would.
    pub(super) fn answer_about_players(&mut self) {
        let is_ours =
            |it: &mut Effect| matches!(it, Effect::File(Job::LoadPlayers | Job::EditPlayer(..)));
        for effect in Vec::from_iter(self.effects.extract_if(.., is_ours)) {
            if let Effect::File(Job::EditPlayer(player, edit)) = effect {
                self.roster.edit(&player, &edit);
            }
            self.send(Input::Reply(Reply::Players(Box::new(self.roster.clone()))));
        }
    }

    pub(super) fn who(&self) -> (String, u8) {
        (self.app.cx.player().to_string(), self.app.cx.progress().stars(1))
    }

    fn win_and_sign(&mut self, signature: &str) {
        self.send(SetupAction::Start);
        self.keys("ac");
        self.wait(1.0);
        self.send(EndingAction::EditName(signature.into()));
        self.send(EndingAction::Save);
    }
}

#[test]
fn it_opens_as_the_only_player_or_the_one_named_and_otherwise_as_the_guest() {
    let two = [("An", 1), ("Bo", 2)];
    for (players, named, expected, asks) in [
        (&two[..0], "", ("anonymous", 0), false),
        (&two[..1], "", ("An", 1), false),
        (&two, "", ("anonymous", 0), true),
        (&two, "bo", ("Bo", 2), false),
        (&two[..1], "Cy", ("Cy", 0), false),
    ] {
        let rig =
            with_players(players, Launch { player: named.parse().ok(), ..launch(1, Level::Easy) });
        assert_eq!(rig.who(), (expected.0.into(), expected.1));
        assert_eq!(rig.app.cx.household.is_undecided(), asks);
        let sought = rig.jobs().filter_map(|job| match job {
            Job::FindUnfinishedGame(player) => Some(player),
            _ => None,
        });
        assert!(sought.last().unwrap().matches(&name(expected.0)));
    }
}

#[test]
fn signing_under_another_name_makes_that_the_player() {
    let mut rig = with_players(&[("An", 1)], launch(1, Level::Easy));
    for (signature, player, count) in [("Bo", "Bo", 0), ("an", "An", 1), ("", "anonymous", 0)] {
        rig.win_and_sign(signature);
        assert_eq!((rig.who(), rig.app.dialog()), ((player.into(), count), None));
        rig.answer_about_players();
        assert_eq!(rig.who(), (player.into(), count));
        rig.send(ShellAction::NewGame);
    }
}

#[test]
fn the_guests_stars_are_offered_until_the_question_is_answered() {
    for (answer, count) in [(DialogAction::Confirm, 3), (DialogAction::Close, 0)] {
        let mut rig = with_players(&[("anonymous", 3)], launch(1, Level::Easy));
        rig.win_and_sign("An");
        assert_eq!(rig.app.dialog(), Some(&Dialog::AskTakeStars));
        rig.answer_about_players();

        let mut next = Rig { roster: rig.roster, ..Rig::new(launch(1, Level::Easy)) };
        next.answer_about_players();
        next.send(answer);
        next.answer_about_players();
        assert_eq!((next.who(), next.app.dialog()), (("An".into(), count), None));
        assert_eq!(next.roster.guest().progress.stars(1), 3 - count);
    }
}

#[test]
fn a_player_who_was_removed_elsewhere_is_not_offered_at_the_next_win() {
    let mut rig = with_players(&[("An", 1)], launch(1, Level::Easy));
    rig.roster.edit(&name("An"), &Edit::Rename(None));
    rig.send(SetupAction::Start);
    rig.answer_about_players();
    rig.keys("ac");
    assert_eq!(
        (rig.play().ending.as_ref().unwrap().name.as_str(), &rig.roster),
        ("", &Roster::default())
    );
}
