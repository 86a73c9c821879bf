// Package ui is all that a player sees round a game: the menu, the pause and
// result screens, the help, the scores and the settings. Local play and each
// visitor to a server run the same session, with a different [Host].
//
// A session is a stack of screens on one goroutine. It sleeps until a key
// arrives or a match has a new frame, then draws the top screen afresh.
package ui

import (
	"context"
	"os"
	"time"

	"arcade/engine/internal/catalog"
	"arcade/engine/internal/crash"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/lobby"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/store"
	"arcade/engine/internal/term"
	"arcade/sound"
)

// Host is what a session has to work with.
type Host struct {
	Games    catalog.Catalog
	Lobby    *lobby.Lobby
	Scores   *store.Scores
	Settings store.Settings
	MaxFPS   int

	// Visitor is the name of someone who plays from afar. A visitor never
	// touches the host's settings or maps.
	Visitor string

	Speaker func() *sound.Speaker // opens it when first wanted; nil for none
	Muted   bool
	Job     *term.Job // nil where Ctrl-Z has no shell to go to
}

// Run runs a session until the player quits, the context ends, the terminal
// closes or something panics. Scores are saved in every case. It returns the
// notices that the player has not seen. With no plan it begins at the menu.
func Run(ctx context.Context, t *term.Terminal, host Host, plan seating.Plan) (unseen []string, err error) {
	s := newSession(host, t.Caps)
	if panicked := crash.Catch(func() { err = s.run(ctx, t, plan) }); panicked != nil {
		err = panicked
	}
	if panicked := crash.Catch(s.quit); err == nil {
		err = panicked
	}
	return s.notices.Unseen(), err
}

func (s *session) run(ctx context.Context, t *term.Terminal, plan seating.Plan) error {
	var continued <-chan os.Signal
	if s.Job != nil {
		continued = s.Job.Continued
	}
	s.begin(plan)
	for s.update(); len(s.screens) > 0 && s.err == nil; s.update() {
		if s.stale && t.Ready() {
			s.followImages(t.Images())
			s.draw(t.Size())
			t.Show(&s.surface.Canvas, s.palette, s.caps.Images)
		}
		select {
		case <-ctx.Done():
			return nil
		case s.err = <-t.Failed:
		case <-s.desk.Wake:
			s.stale = true
		case <-t.Stale:
			s.stale = true
		case <-continued: // the shell has had the terminal meanwhile
			s.lend(t, func() {})
		case event := <-t.Events:
			// All that is waiting counts before the next frame, so no backlog builds.
			s.take(t, event)
			for range len(t.Events) {
				s.take(t, <-t.Events)
			}
		}
	}
	return s.err
}

// take deals with the keys that concern the terminal itself, and passes on the rest.
func (s *session) take(t *term.Terminal, event keys.Event) {
	s.now = time.Now()
	switch {
	case event.Is(keys.Suspend) && s.Job != nil:
		s.lend(t, s.Job.Stop)
	case event.Is(keys.Redraw):
		t.Repaint()
		s.stale = true
	default:
		palette := s.palette
		s.handle(event)
		if s.palette != palette {
			t.Repaint()
		}
	}
}

// lend pauses any game, and gives the terminal back for a while.
func (s *session) lend(t *term.Terminal, during func()) {
	if p, playing := s.top().(*play); playing {
		p.pause()
		s.update()
	}
	s.err, s.stale = t.Lend(during), true
}
