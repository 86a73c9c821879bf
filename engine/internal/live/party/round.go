package party

import (
	"slices"
	"time"

	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/match"
)

// Heat is one match of a round.
type Heat struct {
	Room     *room.Room // nil until it begins
	Entrants []Member   // in the room's order
	Over     bool
}

// round is a card that is being played.
type round struct {
	entries []*entry // the evening's leader first
	heats   []*heat
}

// entry is one member's part in a round.
type entry struct {
	*member
	result match.Result // of their latest heat
	merits []int        // of that result, the weightiest first; nil until their turn
	figure string
	done   bool // their latest heat has ended for them
	out    bool // they play no more in this round
	wins   int  // of heats, where the winner stays on
}

func (e *entry) begun() bool { return e.merits != nil }

type heat struct {
	room    *room.Room
	entries []*entry
}

func (h *heat) over() bool {
	return !slices.ContainsFunc(h.entries, func(e *entry) bool { return !e.done })
}

func (h *heat) published() Heat {
	heat := Heat{Room: h.room, Over: h.room != nil && h.over()}
	for _, e := range h.entries {
		heat.Entrants = append(heat.Entrants, e.Member)
	}
	return heat
}

// entrants returns the members who would play a round that began now.
func (p *party) entrants() (entries []*entry) {
	for _, m := range p.members {
		if m.Bot || m.connected() {
			entries = append(entries, &entry{member: m})
		}
	}
	return entries
}

func (p *party) begin(card Card) {
	p.lineUp(card)
	p.nextTurn()
}

func (p *party) lineUp(card Card) {
	if now, fits := p.fit(card.Game, card.PartyRound); fits { // people may have come or gone since it was dealt
		card = now
	} else {
		card = p.deal()[0]
	}
	p.state.Card, p.dealt, p.round = card, append(p.dealt, card), round{entries: p.entrants()}
}

// redeal lines a round up afresh for those who are here, unless its play has begun.
// The deadline stays, so that nobody can put the round off by coming and going.
func (p *party) redeal() {
	begun := slices.ContainsFunc(p.round.entries, (*entry).begun)
	if p.state.Phase != Briefing || begun || !slices.ContainsFunc(p.members, (*member).connected) {
		return
	}
	p.dealt = p.dealt[:len(p.dealt)-1]
	p.lineUp(p.state.Card)
	p.planHeats()
}

// nextTurn announces the heats that come next, or ends the round if there are none.
func (p *party) nextTurn() {
	p.planHeats()
	if len(p.round.heats) > 0 {
		p.enter(Briefing)
		return
	}
	p.pay()
	p.enter(Standings)
}

// planHeats puts those who are still to play in heats, as many as there are screens for.
func (p *party) planHeats() {
	r, format := &p.round, p.state.Card.Format
	waiting := slices.DeleteFunc(slices.Clone(r.entries), func(e *entry) bool { return e.out || !e.Bot && !e.connected() })
	size := [...]int{Apart: 1, Together: max(len(waiting), 1), WinnerStays: 2}[format]
	r.heats = nil
	screenTaken := false
	for entries := range slices.Chunk(waiting, size) {
		needsScreen := format == WinnerStays || slices.ContainsFunc(entries, (*entry).connected)
		if len(entries) == size && (!needsScreen || !screenTaken) {
			r.heats = append(r.heats, &heat{entries: entries})
			screenTaken = screenTaken || needsScreen && p.hall.OneKeyboard
		}
	}
}

// playsNext reports whether a member is a person who is in one of the coming heats.
func (p *party) playsNext(m *member) bool {
	return m.connected() && slices.ContainsFunc(p.round.heats, func(h *heat) bool {
		return slices.ContainsFunc(h.entries, func(e *entry) bool { return e.member == m })
	})
}

// openHeats gives the heats their rooms. Those for which the lobby has none are lined up again later.
func (p *party) openHeats() {
	var opened []*heat
	for _, h := range p.round.heats {
		var entrants []room.Entrant
		for _, e := range h.entries {
			entrants = append(entrants, e.Entrant)
		}
		h.room, _ = p.hall.Lobby.Host(p.state.Card.Pick, entrants) // nil if the lobby is full
		if h.room != nil {
			opened = append(opened, h)
		}
	}
	if len(opened) == 0 {
		p.enter(Briefing)
		return
	}
	p.round.heats = opened
	p.enter(Playing)
}

// followHeats reads the rooms, and closes them once all have ended or time is up.
func (p *party) followHeats(now time.Time, late bool) {
	over, peoplePlay := true, false
	for _, h := range p.round.heats {
		for place, e := range h.entries {
			e.result, e.done = h.room.Entrant(place)
			e.judge(p.state.Card)
			over = over && e.done
			peoplePlay = peoplePlay || !e.done && e.connected()
		}
	}
	switch {
	case late || !slices.ContainsFunc(p.members, (*member).connected):
		p.closeHeats()
	case over && (p.deadline.IsZero() || p.deadline.Sub(now) > afterglow):
		p.deadline = now.Add(afterglow)
	case !peoplePlay:
		for _, h := range p.round.heats {
			h.room.Rush()
		}
	}
}

func (p *party) closeHeats() {
	for _, h := range p.round.heats {
		p.hall.Lobby.Dismiss(h.room)
		for _, e := range h.entries {
			e.out, e.done = true, true
			e.note(e.result)
		}
		if p.state.Card.Format == WinnerStays {
			winner := slices.MinFunc(h.entries, compareRuns)
			winner.out = false
			winner.wins++
		}
	}
	p.nextTurn()
}
