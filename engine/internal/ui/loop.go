package ui

import (
	"context"
	"os"
	"time"

	"arcade/engine/internal/store"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/video/term"
)

func (s *Session) run(ctx context.Context, t *term.Terminal) error {
	var continued <-chan os.Signal
	if s.Job != nil {
		continued = s.Job.Continued
	}
	var linkChanged <-chan struct{}
	if s.link != nil {
		linkChanged = s.link.changed
	}
	wasDown := false
	for s.update(); s.Top() != nil && s.Err == nil; s.update() {
		if s.Stale && t.Ready() && s.link.mayDraw() {
			s.link.inTurn(func() { s.show(t) })
		}
		select {
		case <-ctx.Done():
			return nil
		case s.Err = <-t.Failed:
		case <-s.Desk.Wake:
			s.Stale = true
		case <-t.Stale:
			s.Stale = true
		case <-linkChanged:
			down := s.link.Down()
			s.repaint = s.repaint || wasDown && !down && s.link.returns.Allow()
			s.Stale, wasDown = true, down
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
	return s.Err
}

func (s *Session) update() {
	s.Now = time.Now()
	s.Desk.Away = s.link.Down()
	s.UpdateScreens()
	s.UpdateTrial()
	s.relayNotice()
}

// relayNotice passes on what the files have to say. On a server that concerns
// the host, and names the host's paths.
func (s *Session) relayNotice() {
	if !s.Local() {
		return
	}
	s.Notices.Add(s.Scores.Notice())
	s.Notices.Add(s.Progress.Notice())
	for notice := s.Archive.Notice(); notice != ""; notice = s.Archive.Notice() {
		if _, playing := s.Top().(screen.Game); playing {
			s.Remark(store.Printable(notice))
		} else {
			s.Notices.Add(notice)
		}
	}
}

// lend pauses any game, and gives the terminal back for a while.
func (s *Session) lend(t *term.Terminal, during func()) {
	if game, playing := s.Top().(screen.Game); playing {
		game.Pause()
		s.update()
	}
	s.Stale = true
	if t.Lend(during) != nil {
		s.Err = term.ErrGone // as after a hang-up, which the shell's signal to go on comes with
	}
}
