package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui"
	"arcade/engine/internal/video/term"
)

const (
	visitorFPS = 30

	checkTime  = time.Second     // between looks at a visitor's link
	lagTime    = 2 * time.Second // without an answer, after which it counts as down
	returnTime = time.Minute     // for which a seat waits for someone whose connection dropped
)

// Why a visit ends.
var (
	errQuit    = errors.New("quit")
	errIdle    = errors.New("idle")
	errStalled = errors.New("stopped answering")
)

// play runs the arcade, and returns an exit status and a last word.
func (v *visit) play(ctx context.Context, env map[string]string) (status uint32, farewell string) {
	var environ []string
	for name, value := range env {
		environ = append(environ, name+"="+value)
	}
	caps, err := term.Detect(environ)
	if err != nil {
		return 1, err.Error()
	}
	caps.MaxPixels = maxPixels
	name, from, key := base.CleanName(v.conn.User()), v.conn.RemoteAddr().String(), v.fingerprint()

	staying, end := context.WithCancelCause(ctx)
	defer end(nil)
	place := &place{
		name: name, origin: v.socket.origin, identity: name + " " + cmp.Or(key, v.socket.origin.String()), keyed: key != "",
		link: ui.NewLink(visitorFPS, v.drawers), end: end, handover: make(chan *ui.App, 1),
	}
	var regular *store.Regular
	if v.Regulars != nil {
		regular, err = v.Regulars.Admit(key, name, time.Now())
	}
	var earlier <-chan *ui.App
	if err == nil {
		earlier, err = v.places.take(place)
	}
	if err != nil {
		v.refusals.note(err.Error(), from, key)
		return 1, v.explain(ctx, err)
	}
	v.doorway.pass(v.socket)
	log, began := v.Log.With("name", name, "from", from), time.Now()
	log.Info("arrived", "key", key, "term", fmt.Sprintf("%.40s", caps.Name))

	var app *ui.App
	if earlier != nil {
		app = <-earlier
	}
	if app == nil {
		app = v.open(name, regular)
	}
	progress := app.Progress
	err = v.stay(staying, place, app, caps)
	if errors.As(err, new(*base.Panic)) {
		log.Error("a panic ended a visit", "trace", err)
		return 1, "Sorry, a fault ended your visit."
	}
	v.logNotices(&progress.Inbox)
	log.Info("left", "after", time.Since(began).Round(time.Second).String(), "why", cmp.Or(err, errQuit).Error())
	return 0, v.explain(ctx, err)
}

// open begins a session, with the visitor's own files if they are remembered.
func (v *visit) open(name string, regular *store.Regular) *ui.App {
	host := ui.Host{Games: v.Games, Lobby: v.lobby, Records: records.Records{Scores: v.Scores}, Settings: store.DefaultSettings(), MaxFPS: visitorFPS, Visitor: name}
	if regular != nil {
		host.Settings, host.Progress = regular.Settings(), regular.Progress
	}
	app := ui.Open(host, ui.Start{Party: v.Party})
	app.Profile.Venue = session.Venue{Maps: v.Maps, Evenings: v.evenings, Parties: v.parties, Visitors: v.places.names}
	switch {
	case regular != nil:
		app.Profile.File = regular
	case v.Regulars == nil:
	case v.fingerprint() == "":
		app.Notices.Add("Connect with an SSH key, and your name, settings and stars are kept.")
	default:
		app.Notices.Add("Sorry, your settings and stars can't be kept this time.")
	}
	return app
}

// fingerprint returns that of the key which the visitor logged in with, if one was asked for.
func (v *visit) fingerprint() string {
	if key, known := v.socket.ctx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey); known {
		return gossh.FingerprintSHA256(key)
	}
	return ""
}

// stay shows a session until the visit ends, and returns why it did. Then the
// session is closed, or has gone to the visitor's next connection.
func (v *visit) stay(ctx context.Context, p *place, app *ui.App, caps term.Caps) error {
	terminal, err := term.Open(v.device, caps)
	if err == nil {
		v.sent, terminal.PaceCells = terminal.Sent, true
		defer terminal.Close()
		defer close(v.device.closing)
		stopSupervising := v.supervise(p)
		err = app.Run(ctx, terminal, p.link)
		stopSupervising()
	}
	dropped := errors.Is(err, term.ErrGone)
	seated := (dropped || err == nil) && app.Hold()
	if dropped && seated {
		select {
		case <-ctx.Done():
		case <-time.After(returnTime):
		}
	}

	v.places.leave(p) // from here on, nobody can come for the session
	cause := context.Cause(ctx)
	if seated && errors.Is(cause, errReturned) {
		p.handover <- app
		return cause
	}
	closeErr := app.Close()
	close(p.handover) // only now, so that the next connection finds what this one saved
	if errors.As(err, new(*base.Panic)) {
		return err
	}
	return cmp.Or(closeErr, cause, err)
}

// supervise marks a link as down while it stalls, and ends a visit that is idle
// or has stalled for too long.
func (v *visit) supervise(p *place) (stop func()) {
	stopping := make(chan struct{})
	go func() {
		ticker := time.NewTicker(checkTime)
		defer ticker.Stop()
		for {
			select {
			case <-stopping:
				return
			case <-ticker.C:
			}
			silence := v.device.silence()
			p.link.SetDown(silence >= lagTime)
			switch {
			case silence > v.Limits.Stall:
				p.end(errStalled)
			case p.link.Idle() > v.Limits.Idle:
				p.end(errIdle)
			}
		}
	}()
	return func() { stopping <- struct{}{} }
}

// explain returns the last word for a visitor who was refused, or who did not
// choose to leave.
func (v *visit) explain(server context.Context, why error) string {
	scores := " Scores are saved."
	if len(v.Scores.Unsaved()) > 0 {
		scores = " The latest scores could not be saved."
	}
	switch {
	case errors.Is(why, errFull):
		return fmt.Sprintf("The arcade is full, with %d visitors. Try again later.", v.Limits.Connections)
	case errors.Is(why, errTooMany):
		return fmt.Sprintf("The arcade takes only %d visitors from one address. Try again later.", v.Limits.PerAddress)
	case errors.Is(why, store.ErrNameTaken):
		return "That name belongs to another key here. Connect with that key, or choose another name: ssh NAME@HOST"
	case errors.Is(why, errReturned):
		return "Your visit goes on in your other connection."
	case errors.Is(why, errDisplaced):
		return "The arcade is full, and your address had more than its share of places." + scores
	case errors.Is(why, errStalled):
		return fmt.Sprintf("Disconnected after %v without an answer.", v.Limits.Stall) + scores
	case errors.Is(why, errIdle):
		return fmt.Sprintf("Disconnected after %v without a key.", v.Limits.Idle) + scores
	case server.Err() != nil:
		return "The arcade has closed." + scores
	}
	return ""
}
