package catalog

import (
	"reflect"
	"slices"

	"arcade/engine"
)

// Race returns the game in which one player, at a seat, races a recording of this
// one, which had the given setup. A challenge or a daily game stays one, and
// counts as usual, if it would be set up in the very same way today.
func (p Pick) Race(setup engine.Setup, seat int, today string) Pick {
	usual, err := p.Game.PickDay(p.Day, today)
	if setup.Challenge != "" {
		usual, err = p.Game.PickChallenge(setup.Challenge)
	}
	if err == nil && sameSetup(usual.SetupWith(0), setup) && (setup.Challenge != "" || slices.Equal(usual.Bots, p.Bots)) {
		return usual
	}
	p.Kind, p.Setup, p.Random, p.Day = Race, setup, false, ""
	p.Players, p.Seats = 1, []int{seat}
	return p
}

func sameSetup(a, b engine.Setup) bool {
	sameMaps := fingerprint(a.Maps) == fingerprint(b.Maps)
	a.Maps, b.Maps = nil, nil
	return sameMaps && reflect.DeepEqual(a, b)
}
