package room

import (
	"slices"
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/match"
)

// earliestSkip keeps a key that was meant for what went before from skipping anything.
const earliestSkip = engine.Second / 3

// Skip asks to end the scene or the ceremony on show. It ends once every screen
// with a seat has asked, so that nobody can rush the others.
func (v *Viewer) Skip() { v.Room.hold(func() { v.skips = v.Room.showAge >= earliestSkip }) }

func (r *Room) allSkip() bool {
	watches := func(v *Viewer) bool { return v.active() > 0 && !v.skips }
	return slices.ContainsFunc(r.viewers, func(v *Viewer) bool { return v.skips }) && !slices.ContainsFunc(r.viewers, watches)
}

// scene returns the scene that the game is stopped for, or the zero Scene. Bots wait for none.
func (r *Room) scene() engine.Scene {
	t := r.table
	if r.scenesShown >= len(t.Status.Scenes) || !slices.Contains(t.Taken, true) {
		return engine.Scene{}
	}
	return t.Status.Scenes[r.scenesShown]
}

// playScene spends a tick on the scene.
func (r *Room) playScene() {
	scene := r.scene()
	r.table.Cues = r.table.Cues[:0] // they have been heard
	r.noteSounds(match.Music{Theme: scene.Theme})
	r.showAge++
	if r.showAge >= scene.Ticks || r.allSkip() {
		r.scenesShown++
		r.endShow()
	}
}

// followCeremony comes after each update. It runs a ceremony out if that is skipped.
func (r *Room) followCeremony(now time.Time) {
	for r.table.Status.Ceremony && !r.table.Status.Over && r.allSkip() {
		r.table.Step(now)
	}
	r.scenesShown = 0
	r.showAge++
	if !r.table.Status.Ceremony {
		r.endShow()
	}
}

func (r *Room) endShow() {
	r.showAge = 0
	for _, v := range r.viewers {
		v.skips = false
	}
}
