package headon

import "arcade/engine"

// The characters of a duel.
const (
	hare = iota
	hound
)

var cast = engine.Cast{
	hare:  {Name: "Dash", Plays: "chases flat out, and misses gaps", Face: "face/hare", Figure: "face/hare"},
	hound: {Name: "Rex", Plays: "sticks to your lane", Face: "face/dog", Figure: "face/dog"},
}

// manner is how a character chases, beside a plain bot of its skill. All drive
// alike, since whoever hurries more for the dots wins nearly every duel.
type manner struct {
	favours pace
	follows int // added to the gaps in a hundred at which it follows
	quicker int // ticks that it notices a lane change sooner
}

var manners = [...]manner{hare: {favours: speeding, follows: -25}, hound: {favours: cruising, follows: 20, quicker: humanDelay / 3}}

// PlayAs implements [engine.Actor].
func (b *duelBot) PlayAs(character int) {
	b.chaser.temper.favours = manners[character].favours
	b.chaser.temper.follows += manners[character].follows
	b.chaser.temper.delay -= manners[character].quicker
}
