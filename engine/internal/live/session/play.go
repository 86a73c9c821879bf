package session

import (
	"cmp"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/video/frame"
)

// Play is one screen's part in one match. The screen sends the commands of its
// [room.Viewer], and calls Update to read the State. Leave must be the last call.
type Play struct {
	*room.Viewer
	State    room.State    // as of the last Update
	Runs     []records.Run // that have ended, and have been entered in the records
	Recorded room.Recorded // once the last run has ended
	Track    *Track

	Continued bool // it was a saved game
	Abandoned bool // it is not to be saved when it is left

	session    *Session
	plan       Plan
	stageNoted int
	joysticks
	target
}

// Capture makes a play the source of its game's frames.
func (p *Play) Capture(into *frame.Scene, span grid.Point) bool {
	return p.Viewer.Capture(into, span, p.session.Profile.Settings.ReducedFlashing)
}

// Update catches up with the room, and enters the runs that have ended. It
// reports whether this screen's last run just did.
func (p *Play) Update(now time.Time) (finished bool) {
	p.SetLink(p.session.FPS(), p.session.Away)
	p.Read(&p.State)
	p.configureSticks()
	p.updateGoals()
	finished = len(p.Runs) < len(p.State.Runs) && p.Playing() == 0
	if p.State.Seated || finished {
		p.noteProgress()
	}
	p.enter(p.State.Runs, now)
	if finished {
		p.endRecording()
	}
	return finished
}

// noteProgress raises the furthest stage as it is passed.
func (p *Play) noteProgress() {
	pick := &p.Room.Pick
	stage := min(p.State.Level, pick.Mode.Stages)
	if stage <= max(p.stageNoted, 1) || !pick.Policy().Unlocks || p.State.Helped {
		return
	}
	p.stageNoted = stage
	// A match that began beyond what these players have reached was someone else's doing.
	if reached := p.session.Profile.Settings.Reached; pick.Setup.Stage <= reached[pick.Key()] {
		reached[pick.Key()] = max(reached[pick.Key()], stage)
	}
}

// enter takes the runs that are new to the records.
func (p *Play) enter(runs []records.Run, now time.Time) {
	for _, run := range runs[len(p.Runs):] {
		p.session.Enter(&run, now)
		p.Runs, p.session.LastRun = append(p.Runs, run), &run
	}
}

func (p *Play) endRecording() { p.Recorded = cmp.Or(p.EndRecording(!p.Abandoned), p.Recorded) }

// Again returns the plan of the same game afresh.
func (p *Play) Again(now time.Time) Plan {
	plan := p.plan
	plan.Replaces = p
	if plan.Watch && plan.Seed != nil {
		plan.Seed = new(*plan.Seed + 1)
	}
	plan.Watch = plan.Watch && p.Joined == 0
	if !plan.Watch {
		plan.Pick = plan.Pick.Again(catalog.Day(now), p.session.Profile.Settings.Reached[plan.Pick.Key()])
	}
	if plan.Rival != nil {
		plan.Pick = plan.Rival.Race(catalog.Day(now)) // the same game, even if the day has turned
	}
	plan.Failures = p.failures()
	// A recorded file keeps the first game that is played out, unless that is a failed challenge.
	playedOut := len(p.Runs) > 0 && p.Playing() == 0
	if playedOut && (!p.plan.Pick.Policy().Stars || p.Runs[0].Attempt.Stars > 0) {
		plan.Record = ""
	}
	return plan
}

// failures counts the attempts running that fell short of all stars, this one too.
func (p *Play) failures() int {
	if len(p.Runs) > 0 && p.Runs[0].Attempt.Stars == store.MostStars {
		return 0
	}
	return p.plan.Failures + 1
}

// NeedsShowing reports whether the player has failed often enough to be offered the challenge's solution.
func (p *Play) NeedsShowing() bool {
	const patience = 3
	return p.plan.Pick.Policy().Stars && p.plan.Pick.Game.Solutions != nil && p.failures() >= patience
}

// Racing reports whether the player chose a replay to race.
func (p *Play) Racing() bool { return p.plan.Rival != nil }

// Watching reports whether the match was started for bots alone.
func (p *Play) Watching() bool { return p.plan.Watch }

// Leave gives up the seats and the room, and returns the runs that this cut
// short, which are entered like any other.
func (p *Play) Leave(now time.Time) []records.Run {
	earlier := len(p.Runs)
	p.Track.Stop()
	p.Pause(p.Owns()) // so that the replay ends on the tick that the scores are of
	p.endRecording()
	p.enter(p.Viewer.Leave(), now)
	if p.Recorded.Saved {
		p.session.JustLeft = p.Recorded.ReplayID
	}
	return p.Runs[earlier:]
}
