package screen

import (
	"fmt"
	"slices"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look/looks"
	"arcade/engine/internal/video/term"
)

// Where true pixels are in doubt, they are first shown on trial. The picture
// may then be unreadable, so the trial ends by itself, and the settings change
// only once the player has pressed a key that nobody presses by accident.

const (
	offerTime = 15 * time.Second
	trialTime = 10 * time.Second

	tryKey  = keys.Ctrl + 't'
	keepKey = keys.Ctrl + 'y'
)

type trialStep uint8

const (
	noTrial  trialStep = iota
	offering           // the look is still in cells
	waiting            // for a screen with a picture, so that nobody keeps what they have not seen
	showing
)

// trial is the offer of true pixels, and the trial that may follow it.
type trial struct {
	step  trialStep
	until time.Time   // when the step's banner goes
	alarm *time.Timer // wakes the session to count down
}

func (t *trial) stop() { t.step = noTrial }

// knownCaps returns the terminal's capabilities, with the player's past answers.
func (s *Services) knownCaps() term.Caps {
	return looks.WithAnswers(s.Caps, s.Profile.Settings.PixelsKept, s.Profile.Settings.PixelsDeclined)
}

// lookInForce returns the look to ask for, and the terminal to ask it of.
func (s *Services) lookInForce() (name string, caps term.Caps) {
	caps = s.knownCaps()
	if s.trial.step == waiting || s.trial.step == showing {
		caps.Forced = true
		return string(art.Bitmap), caps
	}
	return s.Profile.Settings.Look, caps
}

func (s *Services) pixelsInDoubt() bool {
	caps := s.knownCaps()
	return caps.Images.Protocol != "" && caps.Images.Trust != term.Trusted && !caps.Forced
}

func (s *Services) startTrial() {
	s.trial.step, s.trial.until = waiting, s.Now.Add(remarkTime)
	s.applyLook()
}

// remember stores the player's answer for this terminal.
func (s *Services) remember(kept bool) {
	settings, name := &s.Profile.Settings, looks.AnswerName(s.Caps)
	settings.PixelsDeclined = slices.DeleteFunc(settings.PixelsDeclined, func(other string) bool { return other == name })
	if kept {
		// Auto now means true pixels here, and is still safe in any other terminal.
		settings.PixelsKept, settings.Look = append(settings.PixelsKept, name), string(art.Auto)
	} else {
		settings.PixelsDeclined = append(settings.PixelsDeclined, name)
	}
	s.Save()
}

func (s *Services) endTrial(kept bool) {
	s.trial.stop()
	s.remember(kept)
	s.applyLook()
	if kept {
		s.Remark("True pixels are kept for this terminal.")
	} else {
		s.Remark("Back to cells. Look, in the pause menu, tries true pixels again.")
	}
}

// UpdateTrial ends an offer or a trial whose time is up.
func (s *Services) UpdateTrial() {
	switch t := &s.trial; {
	case s.Now.Before(t.until):
	case t.step == offering:
		t.stop()
	case t.step == showing:
		s.endTrial(false)
	}
}

// AnswerTrial takes the keys of an offer or a trial, and reports whether this was one.
func (s *Services) AnswerTrial(event keys.Event) bool {
	switch step := s.trial.step; {
	case step == offering && event.Is(tryKey):
		s.startTrial()
	case step == showing && event.Is(tryKey, keepKey):
		s.endTrial(event.Is(keepKey))
	default:
		return false
	}
	return true
}

// DrawTrial follows all other drawing. It makes the offer if that is due, and
// puts it or the trial's countdown over the foot of an area.
func (s *Services) DrawTrial(area canvas.Rect) {
	t := &s.trial
	isAuto := s.Profile.Settings.Look == string(art.Auto)
	switch {
	case t.step == noTrial && isAuto && s.knownCaps().Images.Trust == term.Untried:
		t.step, t.until = offering, s.Now.Add(offerTime)
		s.remember(false) // so that it is made only once
	case t.step == waiting && s.Surface.Images() > 0:
		t.step, t.until = showing, s.Now.Add(trialTime)
	}

	left := t.until.Sub(s.Now)
	switch {
	case left <= 0 || t.step == noTrial:
		return
	case t.step == waiting:
		s.Surface.Banner(area, widget.Wrap("True pixels go on trial at the next picture.", area.W))
	case t.step == offering:
		s.drawQuestion(area, "This terminal may show true pixels. Ctrl-T tries them for 10 seconds.", tryKey)
	case t.step == showing:
		seconds := (left + time.Second - 1) / time.Second
		s.drawQuestion(area, fmt.Sprintf("Is the picture right? Ctrl-Y keeps it. Back to cells in %d s.", seconds), keepKey)
	}
	if t.alarm == nil {
		wake := s.Wake
		t.alarm = time.AfterFunc(time.Second, func() { base.Wake(wake) })
	}
	t.alarm.Reset(left%time.Second + time.Millisecond)
}

// drawQuestion shows a banner, on which a click stands for a key.
func (s *Services) drawQuestion(area canvas.Rect, text string, yes keys.Key) {
	above := s.Surface.Banner(area, widget.Wrap(text, area.W))
	_, banner := area.CutTop(above.H)
	s.Surface.OnClick(banner, yes)
}
