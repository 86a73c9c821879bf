package gametest

import (
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/match"
)

// Table plays a game through the cabinet's own loop, with no clock. So bots
// are seeded, and people come and go, just as they do in the arcade.
type Table struct {
	table  *match.Table
	people []*match.Player // by the seat that each asked for
}

// NewTable starts a game with a bot of one skill in every seat.
func NewTable(t testing.TB, spec engine.Spec, setup engine.Setup, bots engine.Skill) *Table {
	t.Helper()
	at := slices.IndexFunc(spec.Modes, func(mode engine.Mode) bool { return mode.Name == setup.Mode })
	if at < 0 {
		t.Fatalf("%s has no mode %q", spec.ID, setup.Mode)
	}
	mode := spec.Modes[at]
	skills := slices.Repeat([]engine.Skill{bots}, mode.Seats)
	return &Table{match.NewTable(&spec, mode, setup, skills), make([]*match.Player, mode.Seats)}
}

// Game returns the game that is being played.
func (t *Table) Game() engine.Game { return t.table.Game }

// Step runs one tick. Its cues are valid until the next.
func (t *Table) Step() engine.Cues {
	t.table.Step(time.Time{})
	return t.table.Cues
}

// Join gives a seat to a new person as soon as the game allows. Their input
// comes from keys.
func (t *Table) Join(seat int, keys engine.Bot) {
	t.Leave(seat)
	t.people[seat] = &match.Player{Name: "PLAYER", Controls: match.BotControls{Bot: keys}}
	t.table.Join(t.people[seat], seat)
}

// Leave hands a seat back to a bot, if a person has it or waits for it.
func (t *Table) Leave(seat int) {
	person := t.people[seat]
	if person != nil && person.Joined() {
		t.table.Leave(person)
	}
}
