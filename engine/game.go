// Package engine is the contract between a game and the cabinet that hosts it.
//
// A game is a [Spec], which says what it offers, and a [Game], which is one
// run of it. Time is counted in ticks, [Second] to the second:
//
//	keys ─┐                             ┌─> Draw ─> stage ─> terminal
//	bots ─┴─> []Input ─> Update, 60 Hz ─┼─> Cues ─> speaker
//	                                    └─> Status ─> results, scores
//
// Rules are deterministic: the same [Setup] and inputs give the same game on
// every machine. So they use integers, timers in ticks and [Setup.Rand], and
// never a clock, a goroutine, I/O or the order of a Go map.
package engine

import (
	"math/rand/v2"

	"arcade/engine/stage"
)

// Second is the number of ticks in a second.
const Second = 60

// Game is one run of a game. No two of its methods, or its bots', are ever
// called at once.
type Game interface {
	// Update advances the game by one tick, with one input for each seat.
	// Once the game is over it may only let animations run out.
	Update(inputs []Input, cues *Cues)

	// Draw describes the game as one viewer sees it. It is called any number
	// of times between updates, before the first too, and changes nothing.
	Draw(s *stage.Stage, view View)

	// Status reports how the game stands. It is called after every update.
	Status() Status

	// Bot returns a player for a seat, which draws any random numbers from
	// rng. It may be asked for at any tick.
	Bot(seat int, skill Skill, rng *rand.Rand) Bot
}

// Bot plays a seat with the controls that a person has.
type Bot interface {
	// Think is called before each update. It may read what a person could
	// see of the game, and changes none of it.
	Think() Input
}

// View says whose eyes a frame is drawn for.
type View struct {
	Seat  int      // the seat that the camera and the HUD follow
	Own   []bool   // for each seat, whether it is played at this screen; none for a spectator
	Names []string // for each seat, its player's name
	Calm  bool     // the viewer asked for reduced flashing

	// Scene is the one of [Status.Scenes] to draw, or zero for the game itself.
	Scene    int
	SceneAge int // in ticks
}

// Status is how a game stands.
type Status struct {
	Over   bool
	Level  int  // the level, stage or round, from 1
	Closed bool // newcomers must wait, as in the middle of a round

	Theme int  // the music: zero for [Spec.Music], or one of [Spec.Themes], counted from 1
	Hurry bool // time is running out, so the music is played faster
	Hush  bool // the music rests, as during a jingle

	// Ceremony is set while the game only shows a result, such as a trophy. If
	// the players skip it, the cabinet runs those ticks at once.
	Ceremony bool

	// Scenes and Seats are valid until the next update.
	Scenes []Scene // to be shown in turn before that update
	Seats  []SeatStatus
}

// Scene is a piece of a story. The cabinet stops the game to show it, and only
// to people who play against no time limit. So it is no part of the rules, and
// bots, replays and clocks never wait for it.
type Scene struct {
	ID    int // for [View.Scene], from 1
	Ticks int // that it lasts, unless the players skip it
	Theme int // as in [Status]
}

// SeatStatus is the record of whoever holds a seat. In a game for several
// players it starts afresh when the seat's [Input.Person] changes, though in
// a mode played [Mode.Together] a person may take over the score of a bot.
type SeatStatus struct {
	Score    int
	Kills    int
	Deaths   int
	Suicides int  // the deaths that were the player's own doing
	Won      bool // has won, or in a game with no end, leads
	Out      bool // a person has no lives left, and the cabinet should seat a bot

	// Benched is set while the player can only wait for the next round. When
	// every person is, the cabinet offers to run the round out at once.
	Benched bool
}

// Reporter is a Game that has more to tell of a finished run than its score.
type Reporter interface {
	// Report is called once, when a person's run at the seat has ended. It
	// changes nothing, and the game keeps no hold on what it returns.
	Report(seat int) Report
}

// Report is what the results show of a run.
type Report struct {
	Headline string       // in place of GAME OVER or YOU WIN, if given
	Stats    []stage.Stat // the run's numbers: six at most, with no icons
	Graph    []int        // the score at even steps of time, if that is worth a graph
	Splits   []Split      // the parts that were finished, in a mode that times them
}

// Ranker is a Game that says how its seats appear on the podium. In other games
// each seat has its score, and the first figure of the legend.
type Ranker interface {
	// Standing is called for each seat that is held, when a run or the game
	// has ended. It changes nothing.
	Standing(seat int) Standing
}

// Standing is how a seat stands against its rivals. Those who have won come
// first, then those with more Points, and then those with a higher score.
type Standing struct {
	Figure stage.Tile
	Team   string // seats of one team share a step, under this name
	Points int    // of the team, if there is one
	Unit   string // of the points, in the singular, such as "round"
}

// Split is the time taken over one part of a run, such as a track.
type Split struct {
	Name  string // is stored with the player's bests, so it must never change
	Title string // for people
	Ticks int
}
