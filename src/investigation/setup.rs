//! What a teacher's link sets.

use percent_encoding::percent_decode_str;

use super::game::{Challenge, LARGEST_TEAM};
use crate::words::{Message, excerpt, message};

/// Equal teams first, and then unequal ones that show a pattern of their own.
const USUAL: [(usize, usize); 10] = [(1, 1), (2, 2), (3, 3), (2, 1), (3, 1), (3, 2), (4, 2), (4, 4), (5, 3), (5, 5)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// In order. With none, the usual ones are suggested.
    pub challenges: Vec<Challenge>,
    pub hides_hints: bool,
}

impl Setup {
    /// Whether a link's parameters set a lesson. One that does not carries on with the last.
    pub fn is_in(query: &str) -> bool {
        query.split('&').any(|pair| pair.starts_with("hints=") || pair.starts_with("teams="))
    }

    /// All that can be read of a link's parameters, and the fault of any teams that cannot.
    pub fn parse(query: &str) -> (Self, Option<Message>) {
        let value = |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(name)).unwrap_or_default();
        let mut setup = Self { hides_hints: value("hints=") == "off", ..Self::default() };
        let mut fault = None;
        for teams in
            percent_decode_str(value("teams=")).decode_utf8_lossy().split(',').filter(|teams| !teams.is_empty())
        {
            let read = |(frogs, toads): (&str, &str)| Some(Challenge::of(frogs.parse().ok()?, toads.parse().ok()?));
            match teams.trim().split_once(['+', ' ']).and_then(read).filter(|challenge| challenge.is_allowed()) {
                Some(challenge) => setup.add(challenge),
                None => {
                    fault = Some(message!(
                        "This link has the teams “{teams}”, which are left out. Each team must have 1 to {most} animals.",
                        teams = excerpt(teams),
                        most = LARGEST_TEAM
                    ))
                }
            }
        }
        (setup, fault)
    }

    pub fn add(&mut self, challenge: Challenge) {
        if !self.challenges.contains(&challenge) {
            self.challenges.push(challenge);
        }
    }

    pub fn teams(&self) -> String {
        let teams = self.challenges.iter().map(|Challenge { frogs, toads, .. }| format!("{frogs}+{toads}"));
        teams.collect::<Vec<_>>().join(",")
    }

    /// Hints come first, so that a link that is cut never turns them on.
    pub fn query(&self) -> String {
        match (self.hides_hints, self.teams().as_str()) {
            (true, "") => "hints=off".to_owned(),
            (false, "") => "hints=on".to_owned(),
            (true, teams) => format!("hints=off&teams={teams}"),
            (false, teams) => format!("teams={teams}"),
        }
    }

    /// The link for the pupils, in the language with this tag.
    pub fn link(&self, tag: &str) -> String {
        format!("#/investigate?{}&lang={tag}", self.query())
    }

    pub fn suggestions(&self) -> Vec<Challenge> {
        if self.challenges.is_empty() {
            USUAL.map(|(frogs, toads)| Challenge::of(frogs, toads)).into()
        } else {
            self.challenges.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_link_reads_back_and_wrong_teams_are_named() {
        let link = include_str!("../../tests/fixtures/link-investigation-v1.txt").trim();
        let (setup, fault) = Setup::parse(link.split_once('?').unwrap().1);
        assert_eq!((setup.link("en"), fault), (format!("{link}&lang=en"), None));
        assert!(Setup::is_in(&Setup::default().query()) && !Setup::is_in("lang=en"));
        assert!(setup.hides_hints && setup.challenges[1] == Challenge::of(3, 2));

        let (setup, fault) = Setup::parse("teams=2%2B1%2C9+1,3%202");
        assert_eq!(setup.teams(), "2+1,3+2");
        assert!(fault.unwrap().english().contains("“9+1”"));
    }
}
