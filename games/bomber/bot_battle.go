package bomber

import (
	"math/rand/v2"

	"arcade/engine"
	"arcade/engine/grid"
)

// riderPauses is the least time between a rider's bombs, at each skill.
var riderPauses = [...]int{engine.Easy: 10 * engine.Second, engine.Normal: 6 * engine.Second, engine.Hard: 2 * engine.Second}

// battleBot adds to a walking bot what only a battle asks of it: it rides the
// rim while it is dead, and makes up for reversed keys.
type battleBot struct {
	onFoot engine.Bot
	g      *game
	me     *player
	pause  int
	lobAt  int // the earliest tick for its next bomb from the rim
}

// Bot returns a player for a seat.
func (b *battle) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	return &battleBot{onFoot: b.game.Bot(seat, skill, rng), g: b.game, me: &b.players[seat], pause: riderPauses[skill]}
}

// Think implements [engine.Bot].
func (b *battleBot) Think() engine.Input {
	switch {
	case b.me.riding:
		return b.ride()
	case b.me.curse == reversed:
		return reverse(b.onFoot.Think())
	}
	return b.onFoot.Think()
}

// ride circles the rim, and throws a bomb whenever its blast would reach a rival.
func (b *battleBot) ride() engine.Input {
	g, me := b.g, b.me
	if !me.pos.Centered() {
		return engine.Input{Hold: g.finishStep(me)}
	}
	var in engine.Input
	for _, dir := range [...]grid.Dir{me.face.TurnLeft(), me.face.TurnRight(), me.face} {
		if g.openTo(me, me.cell().Step(dir)) {
			in.Hold = dir
		}
	}
	to, found := g.landing(me.cell(), g.inward(me.cell()))
	thrown := me.newBomb(to, g.tick)
	if found && g.tick >= b.lobAt && g.bombsLeft(me) > 0 && g.coversTarget(thrown) && !g.coversMate(thrown) {
		in.Action, b.lobAt = true, g.tick+b.pause
	}
	return in
}
