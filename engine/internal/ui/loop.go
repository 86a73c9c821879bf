package ui

import (
	"context"
	"os"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/video/term"
)

func (a *App) run(ctx context.Context, t *term.Terminal) error {
	var continued <-chan os.Signal
	if a.job != nil {
		continued = a.job.Continued
	}
	var linkChanged <-chan struct{}
	if a.link != nil {
		linkChanged = a.link.changed
	}
	wasDown := false
	for a.update(); a.Top() != nil && a.err == nil; a.update() {
		if a.stale && t.Ready() && a.link.mayDraw() {
			a.link.inTurn(func() { a.show(t) })
		}
		if a.Clipboard != "" {
			t.Copy(a.Clipboard)
			a.Clipboard = ""
		}
		select {
		case <-ctx.Done():
			return nil
		case a.err = <-t.Failed:
		case <-a.Wake:
			a.stale = true
		case <-t.Stale:
			a.stale = true
		case <-linkChanged:
			down := a.link.Down()
			a.repaint = a.repaint || wasDown && !down && a.link.returns.Allow()
			a.stale, wasDown = true, down
		case <-continued: // the shell has had the terminal meanwhile
			a.lend(t, func() {})
		case event := <-t.Events:
			// All that is waiting counts before the next frame, so no backlog builds.
			a.take(t, event)
			for range len(t.Events) {
				a.take(t, <-t.Events)
			}
		}
	}
	return a.err
}

func (a *App) update() {
	a.Now = time.Now()
	a.Away = a.link.Down()
	a.updateScreens()
	a.UpdateTrial()
	a.relayNotice()
}

// relayNotice passes on what the files have to say. On a server that concerns
// the host, and names the host's paths.
func (a *App) relayNotice() {
	if !a.Local() {
		return
	}
	a.Notices.Add(a.Scores.Notice())
	a.Notices.Add(a.Progress.Notice())
	for notice := a.Archive.Notice(); notice != ""; notice = a.Archive.Notice() {
		if _, playing := a.Top().(route.Game); playing {
			a.Remark(base.Printable(notice))
		} else {
			a.Notices.Add(notice)
		}
	}
}

// lend pauses any game, and gives the terminal back for a while.
func (a *App) lend(t *term.Terminal, during func()) {
	if game, playing := a.Top().(route.Game); playing {
		a.followTop(game.Pause())
		a.update()
	}
	a.stale = true
	if t.Lend(during) != nil {
		a.err = term.ErrGone // as after a hang-up, which the shell's signal to go on comes with
	}
}
