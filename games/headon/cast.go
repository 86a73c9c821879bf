package headon

import "arcade/engine"

// The characters of a duel.
const (
	hare = iota
	hound
)

var cast = engine.Cast{
	hare:  {Name: "Dash", Plays: "is always in a hurry", Face: "face/hare", Figure: "face/hare"},
	hound: {Name: "Rex", Plays: "is slow, and sticks to your lane", Face: "face/dog", Figure: "face/dog"},
}

// manner is how a character differs from a plain bot of its skill.
type manner struct {
	hurry   int  // added to what a tick is worth to it as the driver
	pace    pace // that it favours as the chaser
	follows int  // added to the gaps in a hundred at which it follows
}

var manners = [...]manner{
	hare:  {hurry: 3, pace: speeding, follows: -10},
	hound: {pace: braking, follows: 15},
}

// PlayAs implements [engine.Actor].
func (b *duelBot) PlayAs(character int) {
	m := manners[character]
	b.driver.search.talent.hurry += m.hurry
	b.chaser.temper.favours = m.pace
	b.chaser.temper.follows += m.follows
}
