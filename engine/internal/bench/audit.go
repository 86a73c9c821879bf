//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/engine/internal/lobby"
	"arcade/engine/internal/match"
	"arcade/engine/internal/store"
)

// tickWindow is how long a room must run without a pause for its rate to be taken.
const tickWindow = 10 * time.Second

// audit watches a server's rooms from the side, to check afterwards that they
// kept time and that every score on a table reached the file.
type audit struct {
	windows map[*lobby.Room]tickMark
	rates   []float32
	modes   map[string]bool
	scores  map[seenRun]int
	seated  map[string]bool // who sat where at the last look
	minded  map[string]bool // visitors for whom a bot has played, and scored
}

type tickMark struct {
	at    time.Time
	ticks int
}

type seenRun struct{ name, game, mode string }

type auditReport struct {
	Modes, Windows         int
	SlowestRate, UsualRate float32
	Scores                 int
	Lost                   []string
}

func newAudit() *audit {
	return &audit{modes: map[string]bool{}, scores: map[seenRun]int{}, minded: map[string]bool{}}
}

func (a *audit) observe(listings []lobby.Listing) {
	windows, seated := map[*lobby.Room]tickMark{}, map[string]bool{}
	for _, listing := range listings {
		room := listing.Room
		a.modes[room.Pick.Key()] = true
		now, steady := tickMark{}, room.Match.State() == match.State{} && room.Match.Count() == 0
		room.Match.With(func(t *match.Table) {
			now = tickMark{time.Now(), t.Ticks}
			steady = steady && t.Ticks > 0 && !t.OnlyBotsLeft()
			a.noteScores(room, t, seated)
		})
		if !steady {
			continue
		}
		mark, open := a.windows[room]
		if span := now.at.Sub(mark.at); open && span >= tickWindow {
			a.rates = append(a.rates, float32(now.ticks-mark.ticks)/float32(span.Seconds()))
			open = false
		}
		if !open {
			mark = now
		}
		windows[room] = mark
	}
	a.windows, a.seated = windows, seated
}

func (a *audit) noteScores(room *lobby.Room, t *match.Table, seated map[string]bool) {
	for seat, person := range t.People {
		name, away := strings.CutSuffix(t.Names[seat], match.AwayMark)
		if away {
			a.minded[name] = true
		}
		if !person {
			continue
		}
		// Until the next tick, a seat that has just been taken shows its bot's score.
		sitting := fmt.Sprintf("%p %d %s", room, seat, name)
		settled := a.seated[sitting]
		seated[sitting] = true
		if score := t.Status.Seats[seat].Score; settled && score > 0 && !a.minded[name] && room.Pick.Standard(seat) {
			a.scores[seenRun{name, room.Pick.Game.ID, room.Pick.Mode.Name}] = score
		}
	}
}

// report counts a score as lost unless it is in a table, or would not make a full one.
func (a *audit) report(tables []store.Table) auditReport {
	slices.Sort(a.rates)
	report := auditReport{Modes: len(a.modes), Windows: len(a.rates), Scores: len(a.scores)}
	if len(a.rates) > 0 {
		report.SlowestRate, report.UsualRate = a.rates[0], a.rates[len(a.rates)/2]
	}
	for run, score := range a.scores {
		accounted := slices.ContainsFunc(tables, func(table store.Table) bool {
			ranked := slices.ContainsFunc(table.Entries, func(e store.Entry) bool { return e.Name == run.name && e.Score >= score })
			beaten := len(table.Entries) == store.TableSize && table.Entries[store.TableSize-1].Score >= score
			return table.Game == run.game && table.Mode == run.mode && (ranked || beaten)
		})
		if !accounted {
			report.Lost = append(report.Lost, fmt.Sprint(run, score))
		}
	}
	return report
}
