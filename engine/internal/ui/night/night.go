// Package night has the screen of a games night. It shows each phase of a
// party's evening, and opens the play screen over itself for each heat.
package night

import (
	"cmp"
	"slices"
	"time"

	"arcade/engine/internal/live/party"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/ui/pages"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
)

const (
	// deafTime is how long a new page ignores keys, which were meant for the game before it.
	deafTime = 700 * time.Millisecond
	// lingerTime is how long a heat that has ended stays on show while others go on.
	lingerTime = 2 * time.Second

	playersKey = keys.Tab
)

type night struct {
	s     *screen.Services
	guest *party.Guest
	state party.State
	form  widget.Form

	shown   *room.Room // of the heat that covers this screen, if one does
	leaveAt time.Time  // when to move on to another heat; zero to stay

	changingPlayers bool    // between rounds, at one keyboard
	naming          *string // the name that is being typed, if one is
}

// New joins a server's party, or begins one for two at this keyboard.
func New(s *screen.Services) route.Screen {
	hall := cmp.Or(s.Profile.Venue.Parties, &party.Hall{Games: s.Games, Lobby: s.Lobby, OneKeyboard: true})
	n := &night{s: s, guest: hall.Join(s.Profile.Names[0], s.Wake)}
	if s.Local() {
		n.guest.Seat(1, s.Profile.Names[1])
	}
	return n
}

func (n *night) Close() { n.guest.Leave() }

// Seated implements [route.Sitter]. A place in a party is held even while it gathers.
func (*night) Seated() bool { return true }

func (n *night) own(m party.Member) bool { return m.Guest == n.guest }

func (n *night) Update(route.Screen) route.Route {
	before := n.state
	n.state = n.guest.Read(n.s.Away)
	if n.state.Since != before.Since {
		n.form.At, n.changingPlayers, n.naming = 0, false, nil
	}
	switch {
	case !slices.ContainsFunc(n.state.Members, n.own):
		n.s.Notices.Add("Your place in the party has gone to your other connection.")
		return route.Back()
	case n.state.Phase == party.Playing:
		return n.showHeat()
	case n.state.Phase == party.Podium && before.Phase != party.Podium:
		n.s.Audio.Beep(session.VictorySound)
	case n.state.Phase == party.Standings && before.Phase != party.Standings:
		n.s.Audio.Beep(session.HighScoreSound)
	}
	if n.shown != nil {
		n.shown = nil
		return route.Route{Close: route.AboveThis}
	}
	return route.Stay()
}

// showHeat opens this screen's own heat, and after that any other that goes on.
func (n *night) showHeat() route.Route {
	heats := n.state.Heats
	at := slices.IndexFunc(heats, func(h party.Heat) bool { return h.Room == n.shown })
	switch {
	case at < 0:
		own := slices.IndexFunc(heats, func(h party.Heat) bool { return slices.ContainsFunc(h.Entrants, n.own) })
		return n.open(heats[max(own, 0)])
	case n.leaveAt.IsZero() && heats[at].Over:
		n.leaveAt = n.s.Now.Add(lingerTime)
	case !n.leaveAt.IsZero() && !n.s.Now.Before(n.leaveAt):
		n.leaveAt = time.Time{}
		for _, heat := range slices.Concat(heats[at+1:], heats[:at]) {
			if !heat.Over {
				return n.open(heat)
			}
		}
	}
	return route.Stay()
}

func (n *night) open(heat party.Heat) route.Route {
	n.shown, n.leaveAt = heat.Room, time.Time{}
	plan := session.Plan{Pick: heat.Room.Pick, Room: heat.Room}
	for place, m := range heat.Entrants {
		if n.own(m) {
			plan.Claims = append(plan.Claims, session.Claim{Place: place, Number: n.keysOf(m, heat)})
		}
	}
	return route.Route{Close: route.AboveThis, Open: play.StartHeat(n.s, plan, n)}
}

// keysOf returns whose keys a member uses in a heat. Someone who has the keyboard alone uses the first player's.
func (n *night) keysOf(m party.Member, heat party.Heat) int {
	if slices.ContainsFunc(heat.Entrants, func(other party.Member) bool { return n.own(other) && other.Name != m.Name }) {
		return m.Number
	}
	return 0
}

// WatchNext implements [play.Party].
func (n *night) WatchNext() bool {
	n.leaveAt = n.s.Now
	return len(n.state.Heats) > 1
}

// Standings implements [play.Party]. Where they meet, the game's own roster has them.
func (n *night) Standings(lines []render.Rival) []render.Rival {
	for _, mark := range n.state.Board {
		if n.state.Card.Format == party.Apart && mark.Figure != "" {
			lines = append(lines, render.Rival{Place: mark.Place, Name: mark.Member.Name, Figure: mark.Figure, Own: n.own(mark.Member) && (mark.Playing || !n.s.Local())})
		}
	}
	return lines
}

func (n *night) Handle(event keys.Event) route.Route {
	form, items := &n.form, n.items()
	switch {
	case n.Typing():
		n.typeName(event)
	case n.s.Now.Sub(n.state.Since) < deafTime:
	case event.Is(playersKey) && n.s.Local(), widget.GoesBack(event) && n.changingPlayers:
		n.changingPlayers, form.At = !n.changingPlayers, 0
	case widget.GoesBack(event) && (n.state.Phase == party.Gathering || n.state.Phase == party.Podium):
		return route.Back()
	case widget.GoesBack(event):
		return route.To(n.askToLeave())
	case len(items) > 0:
		n.s.Work(form, items, event)
	case widget.Chooses(event):
		n.guest.Ready()
	}
	return n.Update(n)
}

func (n *night) askToLeave() route.Screen {
	text := "The others play on. Your points are kept for you until the evening ends."
	if n.s.Local() {
		text = "This ends the evening. To let one player go, press Tab instead."
	}
	answers := []widget.Item{{Label: "Stay", Go: route.Back}, {Label: "Leave", Go: route.Home}}
	return &pages.Question{Services: n.s, Title: "LEAVE?", Text: text, Answers: answers}
}
