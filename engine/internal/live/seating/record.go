package seating

import (
	"time"

	"arcade/engine/internal/live/match"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/archive"
)

// record gives the party its game's recording, and returns the table. A game that
// is resumed has its people in their seats, and a new one has none yet.
func (p *Party) record(plan Plan, seed uint64) *match.Table {
	p.recording = plan.Resume
	if plan.Resume == nil {
		p.recording = p.Archive.Record(plan.Pick, seed, time.Now())
	} else {
		p.resume(plan.Resume)
	}
	p.ReplayID = p.recording.ID
	p.recording.Start(p.sitters, plan.Record)
	return p.recording.Table
}

func (p *Party) resume(from *archive.Recording) {
	table := from.Table
	p.slowed, p.borrowed = p.slowed || from.Party.Slowed, from.Party.Borrowed
	seated := make([]*match.Person, len(table.People))
	var all []*match.Person
	for _, sitter := range from.Party.Players {
		person := p.newPerson(sitter.Player)
		all = append(all, person)
		if sitter.Seat == match.NoSeat {
			continue
		}
		seated[sitter.Seat] = person
		if !p.borrowed {
			person.Name = table.Names[sitter.Seat]
		}
	}
	table.Resume(seated)
	for i, person := range all {
		if !person.Joined() {
			table.Join(person, from.Party.Players[i].Seat)
		}
	}
}

// sitters says who is in the game. The match must be held still.
func (p *Party) sitters() replay.Party {
	party := replay.Party{Slowed: p.slowed, Borrowed: p.borrowed}
	for player := range p.players {
		person := p.players[player].person
		if person == nil || !person.Joined() {
			continue
		}
		if _, done := person.Result(); !done {
			party.Players = append(party.Players, replay.Sitter{Player: player, Seat: person.Seat()})
		}
	}
	return party
}

// endRecording saves the game, to be continued if anyone is still in it. It
// waits for the disk, so the match must not be held.
func (p *Party) endRecording() {
	if p.recording == nil || p.recorded {
		return
	}
	var last *replay.Replay
	p.Room.Match.With(func(*match.Table) { last = p.recording.Last(!p.replaced) })
	p.recorded, p.Saved = true, p.recording.Close(last)
	p.Continuable = p.Saved && len(last.Party.Players) > 0
}

// runID returns what a person's run is called in the high scores, or "" for a new name.
func (p *Party) runID(person *match.Person) string {
	if p.recording == nil {
		return ""
	}
	return p.recording.RunID(person)
}
