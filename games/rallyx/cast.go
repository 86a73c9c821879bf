package rallyx

import "arcade/engine"

// manner is how a character differs from a plain bot of its skill.
type manner struct {
	flagRange int // further steps within which a flag tempts it
	preyLust  int // percent that is added to the worth of its prey
	smokeGap  int // further steps within which a hunter gets smoke
}

const (
	collects = "goes for the flags"
	rams     = "would rather ram than win"
	smokes   = "smokes at any excuse"
)

var manners = map[string]manner{
	collects: {flagRange: 30, preyLust: -75},
	rams:     {flagRange: -6, preyLust: 300},
	smokes:   {smokeGap: 5},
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
	b.smokeGap += m.smokeGap
}
