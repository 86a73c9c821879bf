package match

import (
	"slices"

	"arcade/engine"
	"arcade/engine/stage"
)

// Ending is how an attempt ended.
type Ending uint8

// The endings. The zero Ending is an attempt that goes on.
const (
	Reached Ending = iota + 1
	Missed
	Died
	TimeUp
)

// Outcome is how an attempt stands.
type Outcome struct {
	Ending Ending
	Stars  int
	Ticks  int // on the clock
	Count  int
}

// Referee is a game with a challenge's terms laid over it. It keeps the clock,
// ends the game and gives the stars.
type Referee struct {
	engine.Game
	Outcome Outcome

	terms engine.Challenge
}

// StartGame starts a game, under a referee if its setup names a challenge, or
// else under a timer if it has a time limit.
func StartGame(spec *engine.Spec, setup engine.Setup) engine.Game {
	game := spec.New(setup)
	if terms, found := FindChallenge(spec, setup.Challenge); found {
		referee := &Referee{Game: game, terms: terms}
		referee.Outcome.Count = referee.attempt().Count
		return referee
	}
	if setup.Seconds > 0 {
		return newTimer(game, setup.Seconds)
	}
	return game
}

// FindChallenge returns a game's challenge by its exact name.
func FindChallenge(spec *engine.Spec, name string) (engine.Challenge, bool) {
	at := slices.IndexFunc(spec.Challenges, func(c engine.Challenge) bool { return c.Name == name })
	if at < 0 {
		return engine.Challenge{}, false
	}
	return spec.Challenges[at], true
}

// OutcomeOf returns how a game's challenge stands, or the zero Outcome if it is none.
func OutcomeOf(game engine.Game) Outcome {
	if referee, refereed := game.(*Referee); refereed {
		return referee.Outcome
	}
	return Outcome{}
}

func (r *Referee) attempt() engine.Attempt { return r.Game.(engine.Challenger).Attempt() }

// Update advances the game until the attempt ends. It then stands still, and so
// goes on showing what ended it.
func (r *Referee) Update(inputs []engine.Input, cues *engine.Cues) {
	if r.Outcome.Ending != 0 {
		return
	}
	r.Game.Update(inputs, cues)
	attempt := r.attempt()
	if !attempt.Waiting {
		r.Outcome.Ticks++
	}
	r.Outcome.Count, r.Outcome.Ending = attempt.Count, r.ending(attempt)
	if r.Outcome.Ending == Reached {
		r.Outcome.Stars = r.stars()
	}
}

func (r *Referee) ending(attempt engine.Attempt) Ending {
	status, timeUp := r.Game.Status(), r.ticksLeft() <= 0
	switch {
	case attempt.Reached:
		return Reached
	case status.Seats[0].Deaths > 0:
		return Died
	case attempt.Missed || status.Over:
		return Missed
	case timeUp && r.terms.Outlast:
		return Reached
	case timeUp:
		return TimeUp
	}
	return 0
}

func (r *Referee) ticksLeft() int { return r.terms.Seconds*engine.Second - r.Outcome.Ticks }

func (r *Referee) tooSlow(star engine.Star) bool {
	return star.Seconds > 0 && r.Outcome.Ticks > star.Seconds*engine.Second
}

func (r *Referee) stars() int {
	for earned, star := range r.terms.Stars {
		if r.tooSlow(star) || r.Outcome.Count < star.Count {
			return earned
		}
	}
	return len(r.terms.Stars)
}

// Status is the game's, but over when the attempt is, and with no time for a story.
func (r *Referee) Status() engine.Status {
	status := r.Game.Status()
	status.Scenes, status.Hurry = nil, r.ticksLeft() <= hurryTicks
	if r.Outcome.Ending != 0 {
		status.Over, status.Hush = true, true
	}
	return status
}

// Draw puts the clock and the count in the place of the score, which earns no star.
func (r *Referee) Draw(s *stage.Stage, view engine.View) {
	r.Game.Draw(s, view)
	s.HUD.Stats = slices.Delete(s.HUD.Stats, 0, min(len(s.HUD.Stats), 1))
	if r.terms.Counts != "" {
		s.HUD.Stats = slices.Insert(s.HUD.Stats, 0, stage.Stat{Label: r.terms.Counts, Value: r.Outcome.Count, Color: stage.Yellow})
	}
	clock := stage.Stat{Label: "TIME", Kind: stage.Clock, Value: r.Outcome.Ticks / engine.Second}
	if r.ticksLeft() <= hurryTicks && !r.terms.Outlast {
		clock.Color = stage.Red
	}
	s.HUD.Stats = slices.Insert(s.HUD.Stats, 0, clock, r.deadline())
}

// hurryTicks is how long before the limit the clock turns red, and the music quickens.
const hurryTicks = 5 * engine.Second

var starLabels = [...]string{"1 STAR", "2 STARS", "3 STARS"}

// deadline returns the next time that matters, to set beside the clock: that of
// the best timed star still in reach, or else the limit.
func (r *Referee) deadline() stage.Stat {
	next := stage.Stat{Label: "LIMIT", Kind: stage.Clock, Value: r.terms.Seconds}
	if r.terms.Outlast {
		next.Label = "GOAL"
	}
	for i, star := range r.terms.Stars {
		if r.tooSlow(star) {
			break
		}
		if star.Seconds > 0 && star.Seconds < r.terms.Seconds {
			next.Label, next.Value = starLabels[i], star.Seconds
		}
	}
	return next
}
