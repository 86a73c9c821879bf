package rallyx

import (
	"slices"

	"arcade/engine"
)

// manner is how a character differs from a plain bot of its skill.
type manner struct {
	flagRange int // further steps within which a flag tempts it
	preyLust  int // percent that is added to the worth of its prey
	daring    int // percent that is taken off the range at which it minds a hunter
	nerves    int // steps, as the crow flies, within which any hunter makes it smoke
}

const (
	collects = "goes for the flags"
	rams     = "thinks only of ramming"
	smokes   = "smokes at any excuse"
)

var manners = map[string]manner{
	collects: {flagRange: 30, preyLust: -75},
	rams:     {flagRange: -6, preyLust: 700, daring: 50},
	smokes:   {nerves: 6},
}

// cast is the drivers of a cup.
var cast = engine.Cast{
	{Name: "Bao", Plays: collects, Face: "face/panda"},
	{Name: "Truffle", Plays: collects, Face: "face/pig"},
	{Name: "Hoot", Plays: collects, Face: "face/owl"},
	{Name: "Bruno", Plays: rams, Face: "face/bear"},
	{Name: "Vixen", Plays: rams, Face: "face/fox"},
	{Name: "Rivet", Plays: rams, Face: "face/robot"},
	{Name: "Smokey", Plays: smokes, Face: "face/cat"},
	{Name: "Croak", Plays: smokes, Face: "face/frog"},
	{Name: "Puddle", Plays: smokes, Face: "face/duck"},
}

// PlayAs implements [engine.Actor].
func (b *easyBot) PlayAs(character int) { b.manner = manners[cast[character].Plays] }

// PlayAs implements [engine.Actor].
func (b *pathBot) PlayAs(character int) {
	m := manners[cast[character].Plays]
	b.flagRange += m.flagRange
	b.preyWorth += b.preyWorth * m.preyLust / 100
	b.wary = max(b.wary*(100-m.daring)/100, tempers[engine.Normal].wary)
	b.nerves = m.nerves
}

// panics reports whether a car has a hunter within some steps, and fuel to spare for smoke.
func (r *race) panics(c *car, steps int) bool {
	return c.fuel > c.tank/2 && slices.ContainsFunc(r.cars, func(other car) bool {
		return other.team == c.team.hunter() && !other.wrecked && other.Pos.Cell().Manhattan(c.Pos.Cell()) < steps
	})
}
