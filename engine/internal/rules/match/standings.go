package match

import (
	"cmp"
	"slices"

	"arcade/engine"
)

// Standing is a seat's or a team's place among its rivals.
type Standing struct {
	engine.Standing
	Place int // from 1; those who are level share one
	Seats []int
	Names []string // of those seats' players

	won, score int // which come before and after the points, in deciding the place
}

// Standings ranks the rivals, best first. It is nil where all play on one side.
// Once the game is over it never changes, whoever comes or goes.
func (t *Table) Standings() []Standing {
	if t.final != nil || t.mode.Together || len(t.seats) == 1 {
		return t.final
	}
	var list []Standing
	for seat, status := range t.Status.Seats {
		if t.Vacant(seat) {
			continue
		}
		own := engine.Standing{Points: status.Score}
		if ranker, ranks := t.Game.(engine.Ranker); ranks {
			own = ranker.Standing(seat)
		}
		if character := t.mode.Cast.Find(t.Names[seat]); character >= 0 {
			own.Figure.Picture = cmp.Or(t.mode.Cast[character].Figure, own.Figure.Picture)
		}
		at := slices.IndexFunc(list, func(other Standing) bool { return own.Team != "" && other.Team == own.Team })
		if at < 0 {
			at, list = len(list), append(list, Standing{Standing: own})
		}
		side := &list[at]
		side.Seats, side.Names = append(side.Seats, seat), append(side.Names, t.Names[seat])
		side.score += status.Score
		if status.Won {
			side.won = 1
		}
	}
	slices.SortStableFunc(list, compareStandings)
	for i := range list {
		list[i].Place = 1 + slices.IndexFunc(list, func(other Standing) bool { return compareStandings(other, list[i]) == 0 })
	}
	if t.Status.Over {
		t.final = list
	}
	return list
}

func compareStandings(a, b Standing) int {
	return cmp.Or(b.won-a.won, b.Points-a.Points, b.score-a.score)
}

// Name returns the team's name, or the player's if they stand alone.
func (s Standing) Name() string {
	if len(s.Names) > 1 {
		return s.Team
	}
	return s.Names[0]
}
