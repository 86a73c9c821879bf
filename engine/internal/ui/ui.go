// Package ui runs all that a player sees round a game. Local play and each
// visitor to a server have the same [App], with a different [Host].
//
// An app is a stack of screens on one goroutine. It sleeps until a key arrives
// or a room has a new frame, follows the routes that the screens return, and
// draws the top one afresh. The screens are in the packages below this one,
// each of which imports only those before it: viewer, pages, play, night, menu.
package ui

import (
	"cmp"
	"context"
	"slices"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/base"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui/menu"
	"arcade/engine/internal/ui/night"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/video/term"
	"arcade/sound"
)

// Host is what an app is given to work with.
type Host struct {
	Games catalog.Catalog
	Lobby *room.Lobby
	records.Records
	Settings store.Settings
	MaxFPS   int

	// Visitor is the name of someone who plays from afar. A visitor never
	// touches the host's settings or maps.
	Visitor string

	Speaker func() *sound.Speaker // opens it when first wanted; nil for none
	Muted   bool
	Job     *term.Job // nil where Ctrl-Z has no shell to go to
}

// Start is what an app shows first. The zero Start is the menu.
type Start struct {
	Plan     session.Plan
	Watching *replay.Deck
	Editing  *workshop.Opened // takes the menu's place
	Party    bool             // a games night

	Ask     bool   // what to do with the replay, in place of showing it at once
	MapPath string // a map's file, to ask the same of
	MapGame *catalog.Game
}

// Run runs an app on one terminal, as [App.Run] does, and closes it. It returns
// the notices that the player has not seen, and what is worth having in the shell.
func Run(ctx context.Context, t *term.Terminal, host Host, start Start) (unseen []string, err error) {
	a := Open(host, start)
	err = a.Run(ctx, t, nil)
	closeErr := a.Close()
	return slices.Concat(a.Notices.Unseen(), a.boasts()), cmp.Or(err, closeErr)
}

// App is the screens of one session. It can outlast a terminal.
type App struct {
	*screen.Services
	start   *Start // nil once it has been shown
	screens []route.Screen
	stale   bool  // the picture needs drawing again
	err     error // ends the app
	job     *term.Job

	link    *Link
	margin  grid.Point // of the window, left blank for a slow link
	repaint bool       // every cell needs sending again
	foreign int        // how many characters in a row stood for no key
}

// Open returns an app that is yet to be run. Close must follow.
func Open(host Host, start Start) *App {
	name, visiting := host.Visitor, host.Visitor != ""
	if !visiting {
		name = host.Scores.LastName()
	}
	host.SharedScores = visiting
	if host.Progress == nil {
		host.Progress = new(store.Progress) // which lasts as long as the session
	}
	players := &session.Session{
		Games: host.Games, Lobby: host.Lobby, Records: host.Records, Profile: session.NewProfile(host.Settings, name, visiting),
		Audio: session.Audio{Open: host.Speaker, Muted: host.Muted || host.Settings.Muted},
		Wake:  make(chan struct{}, 1), MaxFPS: host.MaxFPS,
	}
	services := &screen.Services{Session: players, Now: time.Now()}
	services.FreeRetryKey()
	return &App{Services: services, start: &start, job: host.Job}
}

// Run shows the app until the player quits, the context ends, the terminal
// closes or something panics.
func (a *App) Run(ctx context.Context, t *term.Terminal, link *Link) (err error) {
	panicked := base.Catch(func() {
		a.attach(t.Caps, link)
		err = a.run(ctx, t)
	})
	return cmp.Or(panicked, err)
}

// attach fits the app to a terminal. The first one also gets the first screens.
func (a *App) attach(caps term.Caps, link *Link) {
	a.Caps, a.link, a.err, a.stale = caps, link, nil, true
	a.Apply()
	if a.start != nil {
		a.begin(*a.start)
		a.start = nil
	}
}

func (a *App) begin(start Start) {
	if start.Editing != nil {
		a.followTop(route.To(menu.NewEditor(a.Services, *start.Editing, nil)))
		return
	}
	// The menu is not updated yet, so that no preview starts under a game.
	a.screens = append(a.screens, menu.New(a.Services, start.Plan.Pick.Game))
	if start.Plan.Pick.Game != nil {
		a.followTop(route.Play(start.Plan))
	}
	switch {
	case start.MapPath != "":
		a.followTop(route.To(menu.OpenMap(a.Services, start.MapGame, start.MapPath)))
	case start.Watching != nil && start.Ask:
		a.followTop(route.To(menu.OpenReplay(a.Services, start.Watching)))
	case start.Watching != nil:
		a.followTop(route.To(viewer.New(a.Services, start.Watching, "")))
	}
	if start.Party {
		a.followTop(route.To(night.New(a.Services)))
	}
}

// Hold sets a visitor's game aside until the next Run, and reports whether they
// have a seat to come back to.
func (a *App) Hold() (seated bool) {
	a.link.SetDown(true)
	return base.Catch(a.update) == nil && a.seated()
}

// Close leaves any game, and saves its score.
func (a *App) Close() error { return base.Catch(a.quit) }

func (a *App) quit() {
	a.followTop(route.Route{Close: route.All})
	if err := a.Retry(); err != nil && a.Local() {
		a.Notices.Add("What could not be saved is now lost: " + err.Error())
	}
	a.relayNotice()
	a.Audio.Close()
}

// boasts returns a line to paste for each daily game that was played.
func (a *App) boasts() (lines []string) {
	for _, pick := range a.Played {
		if line := a.Line(pick); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
