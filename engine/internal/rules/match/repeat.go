package match

import "arcade/engine"

// Repeat runs one tick on the inputs that a recording holds, in place of Step.
// It leaves the names to its caller.
func (t *Table) Repeat(inputs []engine.Input) {
	copy(t.inputs, inputs)
	for i, in := range inputs {
		t.Taken[i], t.joined = in.Person != 0, max(t.joined, in.Person)
		if in.Vacant {
			t.seats[i].skill = Nobody
		} else if in.Person == 0 && !t.Status.Over {
			t.botPlayed = true
		}
	}
	t.update()
}

// Resume makes a table that has been repeated ready for Step. Each player takes
// up the run that was going on at their seat, so that the rules notice no
// change. Where players is nil, a bot plays on. A player who is given a bot's
// seat is left to Join, unless that would mean a wait or cost a side its points:
// then they stand in for the bot.
func (t *Table) Resume(players []*Player) {
	mayStandIn := t.Ticks > 0 && (t.Status.Closed || t.mode.Together)
	for i, p := range players {
		switch {
		case !t.Taken[i] && p != nil && mayStandIn && !t.Vacant(i):
			t.joined++
			p.id, p.seat, p.standIn = t.joined, i, true
			t.seats[i].player, t.Names[i], t.Taken[i] = p, p.Name, true
		case !t.Taken[i]:
		case p == nil:
			t.Taken[i], t.Names[i] = false, ""
		default:
			p.id, p.seat, p.played = t.inputs[i].Person, i, true
			t.seats[i].player, t.Names[i] = p, p.Name
		}
	}
	t.nameBots()
}
