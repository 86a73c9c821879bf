package party

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"arcade/engine"
	"arcade/engine/internal/live/room"
)

// Phase is a step of an evening.
type Phase uint8

// The phases. Briefing and Playing come again for each turn of a round.
const (
	Gathering Phase = iota
	Picking
	Briefing
	Playing
	Standings
	Podium
)

// patience is the longest that each phase lasts. That of Gathering counts from
// when someone is ready, and that of Playing is for a game that fails to end.
var patience = [...]time.Duration{
	Gathering: 20 * time.Second, Picking: 15 * time.Second, Briefing: 12 * time.Second,
	Playing: (roundSeconds + 10) * time.Second, Standings: 12 * time.Second, Podium: 40 * time.Second,
}

const (
	usualRounds = 5
	afterglow   = 2 * time.Second // for which the end of a game stays on show
)

// Settings are what the members choose while they gather.
type Settings struct {
	Rounds    int
	Bots      int  // as far as people leave places for them
	LastPicks bool // the last-placed player picks each round after the first
}

// State is all that a screen knows of its party. Its lists are never changed.
type State struct {
	Settings
	Phase       Phase
	Since       time.Time // when the phase began
	SecondsLeft int       // until it ends regardless; zero if it has no deadline
	Members     []Member  // in order of place, and at first of arrival

	Round  int // from 1
	Card   Card
	Heats  []Heat  // that are about to be played, or are on
	Board  []Mark  // how the round stands, best first
	Offers []Card  // while Picking
	Picker Member  // while Picking
	Awards []Award // on the Podium
}

type party struct {
	hall *Hall

	mu        sync.Mutex // taken before the lobby's lock
	state     State
	changedAt time.Time
	deadline  time.Time // zero for none
	members   []*member
	picker    *member
	round     round
	dealt     []Card   // the rounds played this evening
	winners   []string // of whom the hall is yet to be told
}

func (p *party) first(is func(*member) bool) *member {
	if at := slices.IndexFunc(p.members, is); at >= 0 {
		return p.members[at]
	}
	return nil
}

func (p *party) enter(phase Phase) {
	p.state.Phase, p.state.Since, p.deadline = phase, time.Now(), time.Time{}
	if !p.hall.OneKeyboard {
		p.deadline = p.state.Since.Add(patience[phase])
	}
	for _, m := range p.members {
		m.Ready = false
	}
}

// advance takes the next step of the evening, if its time has come.
func (p *party) advance(now time.Time) {
	p.changedAt = now
	late := !p.deadline.IsZero() && !now.Before(p.deadline)
	anyReady := slices.ContainsFunc(p.members, func(m *member) bool { return m.present() && m.Ready })
	goOn := late || anyReady && !slices.ContainsFunc(p.members, p.awaited)
	switch phase := p.state.Phase; {
	case phase == Playing:
		p.followHeats(now, late)
	case !slices.ContainsFunc(p.members, (*member).present):
		// With nobody to see it, the evening stands still.
	case phase == Gathering && (!anyReady || len(p.members) < 2):
		p.deadline = time.Time{}
	case phase == Gathering && goOn:
		p.nextRound()
	case phase == Gathering && p.deadline.IsZero():
		p.deadline = now.Add(patience[Gathering])
	case phase == Picking && (late || !p.picker.connected()):
		p.begin(p.state.Offers[0])
	case phase == Briefing && (goOn || !slices.ContainsFunc(p.members, p.playsNext)):
		p.openHeats()
	case phase == Standings && goOn && p.state.Round < p.state.Rounds:
		p.nextRound()
	case phase == Standings && goOn:
		p.crown()
	case phase == Podium && goOn:
		p.startAfresh()
	}
}

// awaited reports whether a member is yet to say that they are ready.
func (p *party) awaited(m *member) bool {
	return m.present() && !m.Ready && (p.state.Phase != Briefing || p.playsNext(m))
}

func (p *party) nextRound() {
	p.state.Round++
	p.state.Offers = p.deal()
	if !p.state.LastPicks || p.state.Round == 1 {
		p.begin(p.state.Offers[0])
		return
	}
	for _, m := range p.members {
		if m.present() {
			p.picker = m
		}
	}
	p.enter(Picking)
}

// startAfresh gathers those who are still here for another evening.
func (p *party) startAfresh() {
	for _, m := range p.members {
		*m = member{Member: Member{Entrant: m.Entrant, Guest: m.Guest, Number: m.Number, Away: m.Away}}
	}
	p.state, p.dealt, p.round, p.deadline = State{Settings: p.state.Settings}, nil, round{}, time.Time{}
	p.forgetLeavers()
}

func (p *party) forgetLeavers() {
	p.members = slices.DeleteFunc(p.members, func(m *member) bool { return !m.Bot && !m.connected() })
	p.fillWithBots()
}

// botNames returns names for those who fill places: a character of each cast in
// turn, who plays as such in that mode, and after them numbers.
func (h *Hall) botNames() (names []string) {
	var numbers []string
	for i := range MaxMembers {
		for _, game := range h.Games {
			for _, mode := range game.Modes {
				if i < len(mode.Cast) {
					names = append(names, mode.Cast[i].Name)
				}
			}
		}
		numbers = append(numbers, fmt.Sprintf("NPC %03d", i+1))
	}
	return append(names, numbers...)
}

func (p *party) bots() (bots int) {
	for _, m := range p.members {
		bots += count(m.Bot)
	}
	return bots
}

// fillWithBots adds bots, or takes away the last-placed, until there are as many as are wished for and fit.
// Every third is of normal skill, and the others are easy.
func (p *party) fillWithBots() {
	wished := min(p.state.Bots, MaxMembers-(len(p.members)-p.bots()))
	for at, m := range slices.Backward(p.members) {
		if m.Bot && p.bots() > wished {
			p.members = slices.Delete(p.members, at, at+1)
		}
	}
	for i, name := range p.hall.botNames() {
		if p.bots() < wished && p.unusedName(name) == name {
			bot := room.Entrant{Name: name, Bot: true, Skill: [...]engine.Skill{engine.Easy, engine.Easy, engine.Normal}[i%3]}
			p.members = append(p.members, &member{Member: Member{Entrant: bot}})
		}
	}
}

// publish makes the lists of the state afresh.
func (p *party) publish() {
	s := &p.state
	s.Members, s.Heats, s.Board, s.SecondsLeft = nil, nil, p.round.board(s.Card.Format), 0
	rank(p.members, compareMembers, func(m *member, place int) {
		m.Place = place
		s.Members = append(s.Members, m.Member)
	})
	for _, h := range p.round.heats {
		s.Heats = append(s.Heats, h.published())
	}
	if s.Phase == Picking {
		s.Picker = p.picker.Member
	}
	if !p.deadline.IsZero() {
		s.SecondsLeft = max(int(p.deadline.Sub(p.changedAt).Round(time.Second).Seconds()), 1)
	}
}
