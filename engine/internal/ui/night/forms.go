package night

import (
	"slices"
	"strconv"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/party"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/keys"
)

// items returns the form of the page on show, if it has one.
func (n *night) items() (items []widget.Item) {
	switch {
	case n.changingPlayers:
		return n.playerItems()
	case n.state.Phase == party.Gathering:
		return slices.Concat(n.settingItems(), n.playerItems())
	case n.state.Phase == party.Picking && n.own(n.state.Picker):
		for at, card := range n.state.Offers {
			pick := func() { n.guest.Pick(at) }
			items = append(items, widget.Item{Label: card.Game.Title, Color: card.Game.Color, Value: card.Title, About: card.Rules, Choose: pick})
		}
	}
	return items
}

func (n *night) settingItems() []widget.Item {
	set := n.state.Settings
	send := func() { n.guest.Set(set) }
	picker := func(lastPicks bool) string { return map[bool]string{false: "drawn", true: "last picks"}[lastPicks] }
	return []widget.Item{
		{Label: "Ready", Color: widget.Accent, Choose: n.guest.Ready, About: "Short rounds from every game. Places give points, double in the last."},
		widget.Cycle("Rounds", "Each takes three minutes at most.", &set.Rounds, []int{3, 5, 8, 12}, strconv.Itoa).Then(send),
		widget.Cycle("Games", "Drawn from all in turn, or picked by whoever is last.", &set.LastPicks, []bool{false, true}, picker).Then(send),
		widget.Cycle("Bots", "They play for points too, and give way to people.", &set.Bots, []int{0, 1, 2, 3, 4, 5, 6, 7}, strconv.Itoa).Then(send),
	}
}

// playerItems names the players at one keyboard, and lets each but the first come or go.
func (n *night) playerItems() (items []widget.Item) {
	if !n.s.Local() {
		return nil
	}
	for number := range n.s.Profile.Names {
		name := &n.s.Profile.Names[number]
		seat := func(int) { n.guest.Seat(number, *name) }
		item := widget.Item{Label: "Player " + strconv.Itoa(number+1), Value: "not playing", Change: seat, Apart: number == 0}
		item.About = "Left and Right: playing or not. Enter: type a name."
		if slices.ContainsFunc(n.state.Members, func(m party.Member) bool { return n.own(m) && m.Number == number }) {
			item.Value, item.Change = *name, func(int) { n.guest.Unseat(number) }
			item.Choose = func() { n.naming, *name = name, "" }
		}
		if number == 0 {
			item.Change, item.About = nil, "Enter: type a name."
		}
		if n.naming == name {
			item.Value, item.About = *name+"_", "Type a name, and press Enter."
		}
		items = append(items, item)
	}
	return items
}

// Typing implements [route.Typist].
func (n *night) Typing() bool { return n.naming != nil }

func (n *night) typeName(event keys.Event) {
	if !event.Is(keys.Enter, keys.Escape) {
		*n.naming = widget.EditName(*n.naming, event)
		return
	}
	*n.naming = base.CleanName(*n.naming)
	for number := range n.s.Profile.Names {
		if n.naming == &n.s.Profile.Names[number] {
			n.guest.Seat(number, *n.naming)
		}
	}
	n.naming = nil
}
