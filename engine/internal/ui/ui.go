// Package ui runs all that a player sees round a game. Local play and each
// visitor to a server have the same [Session], with a different [Host].
//
// A session is a stack of screens on one goroutine. It sleeps until a key
// arrives or a match has a new frame, then draws the top screen afresh. The
// screens are in the packages below this one, each of which imports only those
// before it: screen, viewer, pages, play, menu.
package ui

import (
	"cmp"
	"context"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/crash"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/ranking"
	"arcade/engine/internal/ui/menu"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/video/term"
)

// Host is what a session has to work with.
type Host = screen.Host

// Run runs a session on one terminal, as [Session.Run] does, and closes it. It
// returns the notices that the player has not seen, and what is worth having in the shell.
func Run(ctx context.Context, t *term.Terminal, host Host, plan seating.Plan) (unseen []string, err error) {
	s := Open(host, plan)
	err = s.Run(ctx, t, nil)
	closeErr := s.Close()
	return slices.Concat(s.Notices.Unseen(), s.boasts()), cmp.Or(err, closeErr)
}

// Session is one person's stay in the arcade. It can outlast a terminal.
type Session struct {
	*screen.Services
	plan  seating.Plan
	begun bool

	link    *Link
	margin  grid.Point // of the window, left blank for a slow link
	repaint bool       // every cell needs sending again
	foreign int        // how many characters in a row stood for no key
}

// Open returns a session, which with no plan begins at the menu. Close must follow.
func Open(host Host, plan seating.Plan) *Session {
	s := screen.NewServices(host)
	s.Play = func(plan seating.Plan) { play.Start(s, plan) }
	s.ListChallenges = func(game *catalog.Game) { menu.ListChallenges(s, game) }
	return &Session{Services: s, plan: plan}
}

// Run shows the session until the player quits, the context ends, the terminal
// closes or something panics.
func (s *Session) Run(ctx context.Context, t *term.Terminal, link *Link) (err error) {
	panicked := crash.Catch(func() {
		s.attach(t.Caps, link)
		err = s.run(ctx, t)
	})
	return cmp.Or(panicked, err)
}

// attach fits the session to a terminal. The first one also gets the first screens.
func (s *Session) attach(caps term.Caps, link *Link) {
	s.Caps, s.link, s.Err, s.Stale = caps, link, nil, true
	s.Apply()
	if !s.begun {
		s.begun = true
		s.begin()
	}
}

func (s *Session) begin() {
	if s.Editing != nil {
		menu.Edit(s.Services, *s.Editing, nil)
		return
	}
	menu.Open(s.Services, s.plan.Pick.Game)
	if s.plan.Pick.Game != nil {
		s.Play(s.plan)
	}
	if s.Watching != nil {
		viewer.Open(s.Services, s.Watching, "")
	}
}

// Hold sets a visitor's game aside until the next Run, and reports whether they
// have a seat to come back to.
func (s *Session) Hold() (seated bool) {
	s.link.SetDown(true)
	return crash.Catch(s.update) == nil && s.Seated()
}

// Close leaves any game, and saves its score.
func (s *Session) Close() error { return crash.Catch(s.quit) }

func (s *Session) quit() {
	s.PopTo(0)
	s.relayNotice()
	s.Audio.Close()
}

// boasts returns a line to paste for each daily game that was played.
func (s *Session) boasts() (lines []string) {
	for _, pick := range s.Dailies {
		if line := ranking.Boast(s.Progress, pick.Game, pick.Day); line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
