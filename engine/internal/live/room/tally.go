package room

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
)

const (
	botsName     = "Bots" // in a tally, for the matches that no player won
	maxTallySize = 32     // names, so that visitors who come and go can't make it grow for ever
)

// Tally is who has won how many of a match and its rematches, most wins first.
// It is empty until one has ended, and is never changed in place.
type Tally []Wins

// Wins is one name's part in a tally.
type Wins struct {
	Name  string
	Count int
}

// String returns the tally as one line, such as "ann 2, bob 1".
func (t Tally) String() string {
	var parts []string
	for _, wins := range t {
		parts = append(parts, fmt.Sprint(wins.Name, " ", wins.Count))
	}
	return strings.Join(parts, ", ")
}

// plus returns a tally in which a name has some more wins, which may be none.
func (t Tally) plus(name string, count int) Tally {
	t = slices.Clone(t)
	if at := slices.IndexFunc(t, func(wins Wins) bool { return wins.Name == name }); at >= 0 {
		t[at].Count += count
	} else {
		t = append(t, Wins{name, count})
	}
	slices.SortStableFunc(t, func(a, b Wins) int { return cmp.Compare(b.Count, a.Count) })
	return t[:min(len(t), maxTallySize)]
}

// series is what the rooms of a match and its rematches share.
type series struct {
	mu    sync.Mutex // taken after a room's lock
	tally Tally
}

func (s *series) read() Tally {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tally
}

func (s *series) add(name string, count int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tally = s.tally.plus(name, count)
}

// countWinners adds a match between rivals that has just ended to its tally.
func (r *Room) countWinners() {
	if r.Pick.Mode.Seats == 1 || r.Pick.Mode.Together || r.Pick.Policy().Alone {
		return
	}
	anyWon, playerWon := false, false
	for seat, status := range r.table.Status.Seats {
		anyWon = anyWon || status.Won
		switch player := r.table.PlayerAt(seat); {
		case player == nil:
		case status.Won:
			playerWon = true
			r.series.add(player.Name, 1)
		default:
			r.series.add(player.Name, 0)
		}
	}
	if anyWon && !playerWon {
		r.series.add(botsName, 1)
	}
}
