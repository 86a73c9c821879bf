// Package ui is all that a player sees round a game: the menu, the pause and
// result screens, the help, the scores and the settings. Local play and each
// visitor to a server run the same session, with a different [Host].
//
// A session is a stack of screens on one goroutine. It sleeps until a key
// arrives or a match has a new frame, then draws the top screen afresh.
package ui

import (
	"cmp"
	"context"
	"os"
	"slices"
	"time"

	"arcade/engine/internal/archive"
	"arcade/engine/internal/catalog"
	"arcade/engine/internal/crash"
	"arcade/engine/internal/deck"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/lobby"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/store"
	"arcade/engine/internal/term"
	"arcade/engine/internal/workshop"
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

	Archive  *archive.Archive // nil where games are not recorded
	Progress *store.Progress  // nil for one that lasts as long as the session

	Editing  *workshop.Opened // takes the menu's place, if given
	Watching *deck.Deck       // a replay to begin with, if given

	Speaker func() *sound.Speaker // opens it when first wanted; nil for none
	Muted   bool
	Job     *term.Job // nil where Ctrl-Z has no shell to go to
}

// Run runs a session on one terminal, as [Session.Run] does, and closes it. It
// returns the notices that the player has not seen, and what is worth having in the shell.
func Run(ctx context.Context, t *term.Terminal, host Host, plan seating.Plan) (unseen []string, err error) {
	session := Open(host, plan)
	err = session.Run(ctx, t, nil)
	closeErr := session.Close()
	return slices.Concat(session.s.notices.Unseen(), session.s.boasts()), cmp.Or(err, closeErr)
}

// Session is one person's stay in the arcade. It can outlast a terminal.
type Session struct {
	s     *session
	plan  seating.Plan
	begun bool
}

// Open returns a session, which with no plan begins at the menu. Close must follow.
func Open(host Host, plan seating.Plan) *Session {
	return &Session{s: newSession(host, term.Caps{}), plan: plan}
}

// Run shows the session until the player quits, the context ends, the terminal
// closes or something panics.
func (n *Session) Run(ctx context.Context, t *term.Terminal, link *Link) (err error) {
	s := n.s
	panicked := crash.Catch(func() {
		s.caps, s.link, s.err, s.stale = t.Caps, link, nil, true
		s.apply()
		if !n.begun {
			n.begun = true
			s.begin(n.plan)
		}
		err = s.run(ctx, t)
	})
	return cmp.Or(panicked, err)
}

// Hold sets a visitor's game aside until the next Run, and reports whether they
// have a seat to come back to.
func (n *Session) Hold() (seated bool) {
	s := n.s
	s.link.SetDown(true)
	panicked := crash.Catch(s.update)
	return panicked == nil && slices.ContainsFunc(s.screens, func(open screen) bool {
		p, isGame := open.(*play)
		return isGame && p.party.Playing() > 0
	})
}

// Close leaves any game, and saves its score.
func (n *Session) Close() error { return crash.Catch(n.s.quit) }

func (s *session) run(ctx context.Context, t *term.Terminal) error {
	var continued <-chan os.Signal
	if s.Job != nil {
		continued = s.Job.Continued
	}
	var linkChanged <-chan struct{}
	if s.link != nil {
		linkChanged = s.link.changed
	}
	wasDown := false
	for s.update(); len(s.screens) > 0 && s.err == nil; s.update() {
		if s.stale && t.Ready() && s.link.mayDraw() {
			s.show(t)
		}
		select {
		case <-ctx.Done():
			return nil
		case s.err = <-t.Failed:
		case <-s.desk.Wake:
			s.stale = true
		case <-t.Stale:
			s.stale = true
		case <-linkChanged:
			down := s.link.Down()
			s.repaint = s.repaint || wasDown && !down && s.link.returns.Allow()
			s.stale, wasDown = true, down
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

func (s *session) show(t *term.Terminal) {
	if s.repaint && s.link.mayRepaint() {
		s.repaint = false
		t.Repaint()
	}
	s.followImages(t.Images())
	s.followPicture(t)
	s.draw(t.Size())
	t.Show(&s.surface.Canvas, s.palette, s.caps.Images)
}

// take deals with the keys that concern the terminal itself, and passes on the rest.
func (s *session) take(t *term.Terminal, event keys.Event) {
	s.now = time.Now()
	s.link.touch()
	switch {
	case event.Is(keys.Suspend) && s.Job != nil:
		s.lend(t, s.Job.Stop)
	case event.Is(keys.Redraw):
		s.repaint, s.stale = true, true
	default:
		palette := *s.palette
		s.handle(event)
		s.repaint = s.repaint || *s.palette != palette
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
