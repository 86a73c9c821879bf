package play

import (
	"slices"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/keys"
)

// nameKey begins the naming of scores. No player can bind it, so nobody who is
// still steering presses it.
const nameKey = keys.Tab

// goOnKey starts again from the stage at which a game was lost.
const goOnKey keys.Key = 'c'

// results is how a match ended: who won or what was scored, and then the board.
type results struct {
	play    *play
	runs    []records.Run // none for a spectator
	entries []store.Entry
	began   time.Time
	goal    string // what the last run has beaten, and what is nearest to beat now

	naming  int // the run whose name is being asked for, or len(runs)
	name    string
	offered bool // the name is still the one offered, and typing replaces it
}

// ending returns the screen that shows how the match, or this screen's part in it, ended.
func (p *play) ending() route.Screen {
	if terms, isChallenge := p.pick().Challenge(); isChallenge && len(p.part.Runs) > 0 {
		return newVerdict(p, terms)
	}
	r := &results{play: p, runs: p.part.Runs, naming: len(p.part.Runs), began: p.s.Now}
	r.Update(r)
	if len(r.runs) > 0 {
		r.goal = p.part.Verdict(new(r.last()))
	}
	switch {
	case r.won() || len(r.runs) == 0:
		p.s.Audio.Beep(session.VictorySound)
	case r.margin() > 0:
		p.s.Audio.Beep(session.HighScoreSound)
	default:
		p.s.Audio.Beep(session.GameOverSound)
	}
	return r
}

func (p *play) won(run records.Run) bool {
	return run.Won && !run.Out && p.part.State.Over || p.part.WonRace(run)
}

// standings returns the rivals as the match ended, or until then, as the last run did.
func (r *results) standings() []match.Standing {
	if r.play.part.State.Over {
		return r.play.part.State.Final
	}
	return r.last().Standings
}

// Update takes in the scores that others in the room enter a moment later, so that all see one board.
func (r *results) Update(route.Screen) route.Route {
	last := r.last()
	r.entries = records.Entries(r.play.s.Scores, last.Board())
	return route.Stay()
}

// margin returns the points by which a run here has beaten the best that the
// board had when the game began. If it had none, there was nothing to beat.
func (r *results) margin() int {
	beaten := slices.IndexFunc(r.entries, func(entry store.Entry) bool { return !r.owns(entry) && !entry.Date.After(r.play.began) })
	if beaten <= 0 || !r.owns(r.entries[0]) {
		return 0
	}
	return r.entries[0].Score - r.entries[beaten].Score
}

func (r *results) owns(entry store.Entry) bool {
	return slices.ContainsFunc(r.runs, func(run records.Run) bool { return run.ID == entry.ID })
}

// last returns the run that ended last. A spectator gets an empty one.
func (r *results) last() records.Run {
	if len(r.runs) == 0 {
		return records.Run{Pick: *r.play.pick()}
	}
	return r.runs[len(r.runs)-1]
}

func (r *results) Typing() bool { return r.naming < len(r.runs) }

func (r *results) won() bool { return slices.ContainsFunc(r.runs, r.play.won) }

// stageLost returns the stage at which the game was lost, if the players may start from it, or else zero.
func (r *results) stageLost() int {
	run := r.last()
	if r.won() || r.play.part.Racing() || run.Level > r.play.s.Profile.Settings.Reached[run.Pick.Key()] {
		return 0
	}
	return run.Level
}

// mayBeat reports whether the game that has ended can be raced.
func (r *results) mayBeat() bool {
	return r.play.part.Recorded.ReplayID != "" && r.play.part.Joined == 1 && !r.play.part.Racing()
}

// mayName reports whether a run can be given a name: for the board, or
// for the replay that is sent back. A visitor's is fixed.
func (r *results) mayName(run records.Run) bool {
	return r.play.s.Local() && (run.Rank > 0 || r.play.part.Racing())
}

// askFrom asks for the name of the first score that can have one, from a run on.
func (r *results) askFrom(first int) {
	for r.naming = first; r.Typing(); r.naming++ {
		if run := r.runs[r.naming]; r.mayName(run) {
			r.name, r.offered = run.Name, true
			return
		}
	}
}

// keepName stores the name as far as it has been typed.
func (r *results) keepName() {
	run := &r.runs[r.naming]
	run.Rename(r.play.s.Scores, r.name)
	r.play.s.Profile.Names[run.Player] = run.Name
}

func (r *results) Handle(event keys.Event) route.Route {
	switch s := r.play.s; {
	case event.Is(keys.Escape):
		return route.Home()
	case r.Typing() && event.Is(keys.Enter, nameKey):
		r.keepName()
		r.askFrom(r.naming + 1)
	case r.Typing():
		r.edit(event)
	case r.play.part.StillSteering(event, s.Now):
	case event.Is(keys.Quit):
		return route.Home()
	case event.Is(keys.Enter, keys.Retry):
		return r.play.again()
	case event.Is(goOnKey) && r.stageLost() > 1:
		plan := r.play.part.Again(s.Now)
		plan.Pick.Setup.Stage = r.stageLost()
		return route.Play(plan)
	case event.Is(nameKey):
		r.askFrom(0)
	case viewer.Offers(event):
		return r.play.useReplay(event, r.last())
	}
	return route.Stay()
}

func (r *results) edit(event keys.Event) {
	typed := base.Printable(event.Text) != ""
	if r.offered && typed {
		r.name = ""
	}
	r.offered = r.offered && !typed && event.Key != keys.Backspace
	r.name = widget.EditName(r.name, event)
}

func (r *results) Close() {
	if r.Typing() {
		r.keepName()
	}
}
