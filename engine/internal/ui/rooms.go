package ui

import (
	"fmt"
	"strings"

	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/stage"
)

// rooms lists a server's running games, to join or watch.
type rooms struct {
	still
	s    *session
	menu *menu // which keeps the list fresh
	form form
}

func (r *rooms) items() (items []item) {
	for _, listing := range r.menu.rooms {
		room := listing.Room
		about := catalog.Describe(room.Pick.Board(), room.Pick.MapName)
		if room.Owner == nil {
			about += fmt.Sprintf("; free seats: %d", listing.FreeSeats)
		}
		items = append(items, item{
			label: room.Pick.Game.Title, color: room.Pick.Game.Color, value: strings.Join(listing.Players, ", "),
			about:  fmt.Sprintf("%s; watching: %d", about, len(listing.Audience)),
			choose: func() { r.s.visit(room) },
		})
	}
	back := item{label: "Back", apart: len(items) > 0, choose: r.s.pop}
	if len(items) == 0 {
		back.about = "Nobody is playing yet."
	}
	return append(items, back)
}

func (r *rooms) handle(event keys.Event) {
	if !r.form.handle(r.s, r.items(), event) && goesBack(event) {
		r.s.pop()
	}
}

func (r *rooms) draw(area canvas.Rect) {
	inside := r.s.drawPage(area, 76, 24, "ROOMS", stage.Cyan, hint("Enter", "watch", keys.Enter), backButton)
	r.form.drawWithAbout(r.s, inside, r.items())
}
