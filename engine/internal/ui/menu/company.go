package menu

import (
	"fmt"
	"slices"
	"strings"

	"arcade/engine/internal/live/party"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/ui/night"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// friendsKey takes a visitor to the first group of those who are here.
const friendsKey keys.Key = 'f'

// group is some visitors who are doing one thing.
type group struct {
	names       []string
	doing, verb string // the verb is what the key does; those in the menu do nothing
	join        func() route.Route
}

func (m *menu) nightItem() widget.Item {
	return widget.Item{
		Label: "Games night", About: "Short rounds from every game, with friends or bots. Somebody wins the evening.",
		Go: func() route.Route { return route.To(night.New(m.s)) },
	}
}

// findCompany lists who else is on the server: a party first, then games with a free
// seat, then those that can only be watched, and last whoever is in none.
func (m *menu) findCompany() (company []group) {
	venue, self := m.s.Profile.Venue, m.s.Profile.Names[0]
	if venue.Parties == nil {
		return nil
	}
	idle := slices.DeleteFunc(venue.Visitors(), func(name string) bool { return name == self })
	add := func(g group) {
		idle = slices.DeleteFunc(idle, func(name string) bool { return slices.Contains(g.names, name) })
		if len(g.names) > 0 {
			company = append(company, g)
		}
	}
	evening := venue.Parties.Peek(self)
	friends := group{doing: " in a games night", verb: "joins", join: m.nightItem().Go}
	if evening.Phase != party.Gathering {
		friends.doing += fmt.Sprintf(", round %d of %d", evening.Round, evening.Rounds)
	}
	for _, member := range evening.Members {
		if member.Guest != nil || member.Name == self {
			friends.names = append(friends.names, member.Name)
		}
	}
	add(friends)

	hasSeat := func(listing room.Listing) bool { return listing.Room.Owner() == "" && listing.FreeSeats > 0 }
	for _, wanted := range []bool{true, false} {
		for _, listing := range m.rooms {
			pick := listing.Room.Pick
			g := group{listing.Players, " in " + pick.Game.Title + " " + pick.Mode.Name, "watches", func() route.Route { return play.Watch(listing.Room) }}
			if wanted {
				pick.Seats = nil // which were the wish of whoever opened the room
				g.verb, g.join = "joins", func() route.Route { return route.Play(session.Plan{Pick: pick}) }
			}
			if hasSeat(listing) == wanted {
				add(g)
			}
		}
	}
	add(group{slices.Clone(idle), "", "starts a games night for you and", m.nightItem().Go})
	return company
}

// drawCompany names the other visitors at the foot of an area, and returns the rest of it.
func (m *menu) drawCompany(area canvas.Rect) canvas.Rect {
	if len(m.company) == 0 {
		return area
	}
	var groups []string
	for _, g := range m.company {
		groups = append(groups, strings.Join(g.names, ", ")+g.doing+".")
	}
	lines := widget.Wrap("F "+m.company[0].verb+" "+strings.Join(groups, " Also here: "), area.W-2)
	rest := m.s.Surface.Banner(area, lines[:min(len(lines), 2)])
	_, band := area.CutTop(rest.H)
	m.s.Surface.OnClick(band, friendsKey)
	return rest
}
