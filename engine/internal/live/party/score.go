package party

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/match"
)

// placePoints is what a round pays, from first place down. The last round pays double.
var placePoints = [...]int{10, 7, 5, 4, 3, 2, 1}

// Member is a person or a bot in a party.
type Member struct {
	room.Entrant
	Guest       *Guest // nil for a bot, and for someone who has left
	Number      int    // at the guest's keyboard
	Away, Ready bool

	Place, Points int // in the evening; those who are level share a place
	Gained        int // in the last round
}

// member adds what the awards go by.
type member struct {
	Member
	roundsWon, worstPlace   int
	kills, deaths, suicides int
}

func (m *member) connected() bool { return m.Guest != nil }

func (m *member) present() bool { return m.connected() && !m.Away }

func (m *member) note(result match.Result) {
	m.kills += result.Kills
	m.deaths += result.Deaths
	m.suicides += result.Suicides
}

// Mark is how a member stands in a round.
type Mark struct {
	Member  Member
	Place   int
	Figure  string // the score, time or wins; empty until their turn
	Playing bool
}

// rank sorts a list, best first, and visits each item with its place.
func rank[T any](list []T, compare func(a, b T) int, visit func(item T, place int)) {
	slices.SortStableFunc(list, compare)
	for _, item := range list {
		visit(item, 1+slices.IndexFunc(list, func(other T) bool { return compare(other, item) == 0 }))
	}
}

func compareMembers(a, b *member) int { return cmp.Or(b.Points-a.Points, b.roundsWon-a.roundsWon) }

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// judge turns how a run stands into merits to rank it by, and a figure to show.
func (e *entry) judge(card Card) {
	terms, isChallenge := card.Pick.Challenge()
	switch attempt := e.result.Attempt; {
	case terms.Outlast:
		seconds := attempt.Ticks / engine.Second
		e.merits, e.figure = []int{seconds, attempt.Count}, fmt.Sprintf("%d s, %d", seconds, attempt.Count)
	case attempt.Ending == match.Reached:
		e.merits, e.figure = []int{1, -attempt.Ticks}, fmt.Sprintf("%.1f s", float64(attempt.Ticks)/engine.Second)
	case terms.Counts != "":
		e.merits, e.figure = []int{0, attempt.Count}, fmt.Sprint(attempt.Count, " ", strings.ToLower(terms.Counts))
	case isChallenge: // among times, a bare number would puzzle
		e.merits, e.figure = []int{0, e.result.Score}, fmt.Sprint(e.result.Score, " pts")
	default:
		e.merits, e.figure = []int{count(e.result.Won), e.result.Score}, fmt.Sprint(e.result.Score)
	}
}

func compareRuns(a, b *entry) int { return slices.Compare(b.merits, a.merits) }

func compareEntries(a, b *entry) int {
	if a.wins+b.wins > 0 {
		return cmp.Or(b.wins-a.wins, count(a.out)-count(b.out))
	}
	return compareRuns(a, b)
}

func (r *round) board(format Format) (marks []Mark) {
	rank(slices.Clone(r.entries), compareEntries, func(e *entry, place int) {
		mark := Mark{Member: e.Member, Place: place, Figure: e.figure, Playing: e.begun() && !e.done}
		if format == WinnerStays && e.begun() {
			mark.Figure = fmt.Sprint("won ", e.wins)
		}
		marks = append(marks, mark)
	})
	return marks
}

// pay gives points for the round's places to all who have had a turn.
func (p *party) pay() {
	factor := 1 + count(p.state.Round == p.state.Rounds)
	for _, m := range p.members {
		m.Gained, m.worstPlace = 0, max(m.worstPlace, m.Place)
	}
	rank(slices.Clone(p.round.entries), compareEntries, func(e *entry, place int) {
		if e.begun() && place <= len(placePoints) {
			e.Gained = factor * placePoints[place-1]
			e.Points += e.Gained
			e.roundsWon += count(place == 1)
		}
	})
}

// Award is something that one member did more than any other.
type Award struct{ Title, Name, For string }

var awards = []struct {
	title, reason string
	measure       func(*member) int
}{
	{"Comeback", "places climbed", func(m *member) int { return m.worstPlace - m.Place }},
	{"Hunter", "knock-outs", func(m *member) int { return m.kills }},
	{"Own worst enemy", "own goals", func(m *member) int { return m.suicides }},
	{"Crash tester", "lives lost", func(m *member) int { return m.deaths }},
	{"On a roll", "rounds won", func(m *member) int { return m.roundsWon }},
}

// crown ends the evening. Nobody gets two awards, so that they go round.
func (p *party) crown() {
	const mostAwards, leastFeat = 3, 2
	s := &p.state
	for _, award := range awards {
		best := slices.MaxFunc(p.members, func(a, b *member) int { return award.measure(a) - award.measure(b) })
		feat := award.measure(best)
		shared := p.first(func(m *member) bool { return m != best && award.measure(m) == feat }) != nil
		hasOne := slices.ContainsFunc(s.Awards, func(given Award) bool { return given.Name == best.Name })
		if feat >= leastFeat && !shared && !hasOne && len(s.Awards) < mostAwards {
			s.Awards = append(s.Awards, Award{award.title, best.Name, fmt.Sprint(feat, " ", award.reason)})
		}
	}
	for _, m := range p.members {
		if m.Place == 1 && !m.Bot && len(p.members)-p.bots() > 1 && p.hall.Won != nil {
			p.winners = append(p.winners, m.Name)
		}
	}
	p.enter(Podium)
}
