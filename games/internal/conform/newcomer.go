package conform

import (
	"math/rand/v2"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
)

// The limits of a newcomer, in every game and at every difficulty.
const (
	// SightDelay is how late a newcomer sees what others do.
	SightDelay = engine.Second / 4
	// One new key in slipOdds goes wrong, until the newcomer sees that it has.
	slipOdds  = 20
	slipTicks = SightDelay
)

// Newcomer is a model of a person who knows the keys and is new to the game.
// It plans as a simple bot does, from a late view, and its fingers slip. A
// game fills in what is particular to it; G is the type of its games.
type Newcomer[G engine.Game] struct {
	// See calls [Believe] to put back all that the player has to watch, such
	// as rivals and their bombs, to how it was SightDelay ago. A figure may be
	// carried on the way that it was going then, as eyes do, but no choice
	// that it has made since may show. The player's own figure stays as it
	// is, since people know what they have pressed.
	See func(view *LateView, now, then G, seat int)

	// Mind plans from that view: the game's weakest bot that minds danger at
	// all. It must not depend on the difficulty. Nil stands for the easy bot.
	Mind func(game G, seat int, rng *rand.Rand) engine.Bot

	// Seeds is how many games a test plays of each mode at each difficulty.
	Seeds int
	// ScoreSeeds is the fewest on which scores are compared, for a game in
	// which they differ more by chance than by difficulty.
	ScoreSeeds int

	// AgainstClock names the modes whose score is won in a fixed time. A
	// slower game may score less there, so only their lives are compared.
	AgainstClock []string
}

// LateView is a game with parts of it set back in time, for one thought.
type LateView struct{ undo []func() }

// Believe replaces a part of the game with what the newcomer takes it to be.
func Believe[T any](view *LateView, part *T, belief T) {
	truth := *part
	*part = belief
	view.undo = append(view.undo, func() { *part = truth })
}

func (v *LateView) restore() {
	for _, undo := range slices.Backward(v.undo) {
		undo()
	}
	v.undo = v.undo[:0]
}

// delayedGame is a game with a twin that gets the same inputs SightDelay later.
type delayedGame struct {
	engine.Game
	twin    engine.Game
	pending [][]engine.Input // oldest first
	cues    engine.Cues      // the twin's, which nobody hears
	alone   bool             // only people take seats, as in a Together mode
}

// Update implements [engine.Game].
func (g *delayedGame) Update(inputs []engine.Input, cues *engine.Cues) {
	inputs = slices.Clone(inputs)
	for seat, in := range inputs {
		if g.alone && in.Person == 0 {
			inputs[seat] = engine.Input{Vacant: true}
		}
	}
	g.Game.Update(inputs, cues)
	g.pending = append(g.pending, inputs)
	if len(g.pending) > SightDelay {
		g.advanceTwin()
	}
}

// Bot implements [engine.Game]. A vacant seat gets one that does nothing.
func (g *delayedGame) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	if g.alone {
		return idleBot{}
	}
	return g.Game.Bot(seat, skill, rng)
}

func (g *delayedGame) advanceTwin() {
	g.cues = g.cues[:0]
	g.twin.Update(g.pending[0], &g.cues)
	g.pending = g.pending[1:]
}

type idleBot struct{}

func (idleBot) Think() engine.Input { return engine.Input{} }

// person is a newcomer at the controls.
type person struct {
	look  func(*LateView)
	view  LateView
	mind  engine.Bot
	hands hands
}

// Think implements [engine.Bot].
func (p *person) Think() engine.Input {
	p.look(&p.view)
	wish := p.mind.Think()
	p.view.restore()
	return p.hands.press(wish)
}

// hands press the keys that the mind wishes for, mostly.
type hands struct {
	rng     *rand.Rand
	arrow   grid.Dir     // the last one wished for
	last    engine.Input // as it was sent
	slip    int          // ticks until the hands obey again
	overdue grid.Dir     // the newest press that a slip has held up
}

func (h *hands) press(wish engine.Input) engine.Input {
	arrow := wish.Press
	if arrow == grid.None {
		arrow = wish.Hold
	}
	newArrow := arrow != grid.None && arrow != h.arrow
	if newArrow {
		h.arrow = arrow
	}

	sent := wish
	switch {
	case h.slip > 0:
		h.slip--
		sent = h.freeze(wish)
	case (newArrow || wish.Action) && h.rng.IntN(slipOdds) == 0:
		h.slip = slipTicks - 1
		sent = h.freeze(wish)
		if newArrow && h.rng.IntN(2) == 0 {
			sent = h.hitNeighbour(wish)
		}
	default:
		if sent.Press == grid.None {
			sent.Press = h.overdue
		}
		h.overdue = grid.None
	}
	h.last = sent
	return sent
}

// freeze keeps down what was down, and presses nothing.
func (h *hands) freeze(wish engine.Input) engine.Input {
	if wish.Press != grid.None {
		h.overdue = wish.Press
	}
	return engine.Input{Hold: h.last.Hold, AlsoHold: h.last.AlsoHold}
}

// hitNeighbour presses an arrow beside the one wished for.
func (h *hands) hitNeighbour(wish engine.Input) engine.Input {
	wrong := h.arrow.TurnLeft()
	if h.rng.IntN(2) == 0 {
		wrong = h.arrow.TurnRight()
	}
	if wish.Hold == h.arrow {
		return engine.Input{Press: wrong, Hold: wrong}
	}
	return engine.Input{Press: wrong, Hold: h.last.Hold}
}
