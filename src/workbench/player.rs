//! One player for every animation and lesson.

/// Each speed's name, the milliseconds between ticks, and the steps in a tick.
pub const SPEEDS: [(&str, u32, usize); 8] = [
    ("¼×", 2400, 1),
    ("½×", 1200, 1),
    ("1×", 600, 1),
    ("2×", 300, 1),
    ("4×", 150, 1),
    ("16×", 38, 1),
    ("100×", 36, 6),
    ("Max", 30, 20),
];
pub const USUAL_SPEED: usize = 2;

/// At the top speed, any run is over in about this many ticks.
const TICKS_AT_MOST: usize = 120;
/// A preview hops this far, and then skips to the end.
const PREVIEW_STEPS: usize = 60;
const PREVIEW_TICK: u32 = 420;

/// What the player does when it is given something new to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    AtStart,
    AtEnd,
    /// Runs by itself, briefly, and leaves the view where it is.
    Preview,
    Playing,
    At(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Toggle,
    Forward,
    Back,
    Seek(usize),
    Speed(usize),
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub step: usize,
    pub last: usize,
    pub speed: usize,
    pub is_playing: bool,
    /// Whether the user set it going, so that the view may follow.
    pub is_led: bool,
    is_preview: bool,
}

impl Player {
    pub fn new(last: usize, opening: Opening, speed: usize) -> Self {
        let step = match opening {
            Opening::AtEnd => last,
            Opening::At(step) => step.min(last),
            _ => 0,
        };
        let is_playing = last > 0 && matches!(opening, Opening::Preview | Opening::Playing);
        Self {
            step,
            last,
            speed,
            is_playing,
            is_led: matches!(opening, Opening::At(_)),
            is_preview: opening == Opening::Preview,
        }
    }

    pub fn tick_millis(&self) -> u32 {
        if self.is_preview { PREVIEW_TICK.min(SPEEDS[self.speed].1) } else { SPEEDS[self.speed].1 }
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Speed(speed) => (self.speed, self.is_preview) = (speed.min(SPEEDS.len() - 1), false),
            Command::Tick if self.is_playing => self.tick(),
            Command::Tick => {}
            Command::Toggle if self.is_playing => self.is_playing = false,
            Command::Toggle => {
                self.seek(if self.step == self.last { 0 } else { self.step });
                self.is_playing = self.last > 0;
            }
            Command::Forward => self.seek(self.step + 1),
            Command::Back => self.seek(self.step.saturating_sub(1)),
            Command::Seek(step) => self.seek(step),
        }
    }

    fn seek(&mut self, step: usize) {
        (self.step, self.is_playing, self.is_led, self.is_preview) = (step.min(self.last), false, true, false);
    }

    fn tick(&mut self) {
        let stride = match SPEEDS[self.speed].2 {
            _ if self.is_preview && self.step >= PREVIEW_STEPS => self.last,
            stride if self.speed == SPEEDS.len() - 1 => stride.max(self.last / TICKS_AT_MOST),
            stride => stride,
        };
        self.step = self.last.min(self.step + stride);
        self.is_playing = self.step < self.last;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_to_end(mut player: Player) -> usize {
        std::iter::from_fn(|| player.is_playing.then(|| player.obey(Command::Tick))).count()
    }

    #[test]
    fn a_preview_and_the_top_speed_end_soon_at_any_length() {
        assert_eq!(ticks_to_end(Player::new(1_000_000, Opening::Preview, USUAL_SPEED)), PREVIEW_STEPS + 1);
        assert_eq!(ticks_to_end(Player::new(1_200_000, Opening::Playing, SPEEDS.len() - 1)), TICKS_AT_MOST);
    }

    #[test]
    fn the_view_follows_only_once_the_user_takes_over() {
        let mut player = Player::new(2, Opening::Preview, USUAL_SPEED);
        [Command::Tick, Command::Tick].into_iter().for_each(|command| player.obey(command));
        assert_eq!((player.step, player.is_playing, player.is_led), (2, false, false));
        player.obey(Command::Toggle);
        assert_eq!((player.step, player.is_playing, player.is_led), (0, true, true));
        player.obey(Command::Back);
        assert_eq!((player.step, player.is_playing), (0, false));
    }
}
