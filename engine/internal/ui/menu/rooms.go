package menu

import (
	"fmt"
	"strings"

	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// rooms lists a server's running games, to join or watch.
type rooms struct {
	route.Still
	s    *screen.Services
	menu *menu // which keeps the list fresh
	form widget.Form
}

func (r *rooms) items() (items []widget.Item) {
	for _, listing := range r.menu.rooms {
		room := listing.Room
		about := room.Pick.Caption()
		if room.Owner() == "" {
			about += fmt.Sprintf("; free seats: %d", listing.FreeSeats)
		}
		items = append(items, widget.Item{
			Label: room.Pick.Game.Title, Color: room.Pick.Game.Color, Value: strings.Join(listing.Players, ", "),
			About: fmt.Sprintf("%s; watching: %d", about, len(listing.Audience)),
			Go:    func() route.Route { return play.Watch(room) },
		})
	}
	back := widget.Item{Label: "Back", Apart: len(items) > 0, Go: route.Back}
	if len(items) == 0 {
		back.About = "Nobody is playing yet."
	}
	return append(items, back)
}

func (r *rooms) Handle(event keys.Event) route.Route {
	return r.s.WorkOrLeave(&r.form, r.items(), event)
}

func (r *rooms) Draw(area canvas.Rect) {
	inside := r.s.Surface.Page(area, 70, len(r.items())+4, "ROOMS", stage.Cyan, widget.EnterButton("watch"), widget.BackButton)
	r.form.DrawWithAbout(&r.s.Surface, inside, r.items())
}
