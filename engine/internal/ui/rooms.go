package ui

import (
	"fmt"
	"strings"

	"arcade/engine/internal/canvas"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

// rooms lists a server's running games, to join or watch.
type rooms struct {
	still
	s    *session
	menu *menu // which keeps the list fresh
	form widget.Form
}

func (r *rooms) items() (items []widget.Item) {
	for _, listing := range r.menu.rooms {
		room := listing.Room
		about := catalog.Describe(room.Pick.Board(), room.Pick.MapName)
		if room.Owner == nil {
			about += fmt.Sprintf("; free seats: %d", listing.FreeSeats)
		}
		items = append(items, widget.Item{
			Label: room.Pick.Game.Title, Color: room.Pick.Game.Color, Value: strings.Join(listing.Players, ", "),
			About:  fmt.Sprintf("%s; watching: %d", about, len(listing.Audience)),
			Choose: func() { r.s.visit(room) },
		})
	}
	back := widget.Item{Label: "Back", Apart: len(items) > 0, Choose: r.s.pop}
	if len(items) == 0 {
		back.About = "Nobody is playing yet."
	}
	return append(items, back)
}

func (r *rooms) handle(event keys.Event) {
	if !r.s.work(&r.form, r.items(), event) && goesBack(event) {
		r.s.pop()
	}
}

func (r *rooms) draw(area canvas.Rect) {
	inside := r.s.surface.Page(area, 76, 24, "ROOMS", stage.Cyan, widget.NewButton("Enter", "watch", keys.Enter), backButton)
	r.form.DrawWithAbout(&r.s.surface, inside, r.items())
}
