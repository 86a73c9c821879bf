// Package screen is what all screens have in common: the stack that they lie
// on, and the services that they share. It knows none of them by type.
package screen

import (
	"slices"

	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// Screen is one layer of a session. Only the top one gets keys and is drawn.
type Screen interface {
	Handle(keys.Event)
	Draw(area canvas.Rect)
	// Update catches up with what has happened. It is called on every screen
	// of the stack before each frame.
	Update()
	Close()
}

// Still is embedded by screens that have no use for Update or for Close.
type Still struct{}

// Update does nothing.
func (Still) Update() {}

// Close does nothing.
func (Still) Close() {}

// What a screen may be besides.
type (
	// Typist takes every key as it comes, for as long as it is typing.
	Typist interface{ Typing() bool }

	// Home is a screen that games go back to.
	Home interface{ HomeName() string }

	// WholeWindow is drawn in a window of any size, and notices wait until it is gone.
	WholeWindow interface{ WholeWindow() }

	// Game is the screen of a game that is on.
	Game interface {
		// Steer takes the events that work a joystick, and reports whether this was one.
		Steer(keys.Event) bool
		Pause()
		// Seated reports whether anyone at this screen is playing.
		Seated() bool
	}
)

// Top returns the screen on show, or nil once the last has closed.
func (s *Services) Top() Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

// Depth returns how many screens are open.
func (s *Services) Depth() int { return len(s.screens) }

// Push opens a screen over the others.
func (s *Services) Push(top Screen) {
	s.screens, s.Stale = append(s.screens, top), true
	s.Surface.ForgetClicks()
}

// Pop closes the top screen.
func (s *Services) Pop() {
	top := s.Top()
	s.screens[len(s.screens)-1] = nil
	s.screens, s.Stale = s.screens[:len(s.screens)-1], true
	s.Surface.ForgetClicks()
	top.Close()
}

// PopTo closes screens until depth are left.
func (s *Services) PopTo(depth int) {
	for len(s.screens) > depth {
		s.Pop()
	}
}

// Home returns the name and the depth of the screen that a game goes back to.
func (s *Services) Home() (name string, depth int) {
	for at, layer := range s.screens {
		if home, is := layer.(Home); is {
			name, depth = home.HomeName(), at+1
		}
	}
	return name, depth
}

// GoHome closes all that is over the topmost [Home].
func (s *Services) GoHome() {
	_, depth := s.Home()
	s.PopTo(depth)
}

// UpdateScreens lets every screen catch up, from the bottom one on.
func (s *Services) UpdateScreens() {
	for i := 0; i < len(s.screens); i++ { //nolint:intrange // an update may open or close screens
		s.screens[i].Update()
	}
}

// Typing reports whether the top screen takes every key as it comes.
func (s *Services) Typing() bool {
	typist, is := s.Top().(Typist)
	return is && typist.Typing()
}

// Seated reports whether anyone is playing, under whatever is on top.
func (s *Services) Seated() bool {
	return slices.ContainsFunc(s.screens, func(layer Screen) bool {
		game, is := layer.(Game)
		return is && game.Seated()
	})
}
