// Package route is what a screen is, and how it says where to go next. A screen
// never opens or closes another: it returns a [Route], and package ui follows it.
package route

import (
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
)

// Screen is one layer of what a player sees. Only the top one gets keys and is drawn.
type Screen interface {
	Handle(keys.Event) Route
	Draw(area canvas.Rect)
	// Update catches up with what has happened. It is called on every screen
	// before each frame, from the bottom one up, and is told which is on top.
	Update(top Screen) Route
	Close()
}

// Still is embedded by screens that have no use for Update or for Close.
type Still struct{}

// Update does nothing.
func (Still) Update(Screen) Route { return Stay() }

// Close does nothing.
func (Still) Close() {}

// What a screen may be besides.
type (
	// Typist takes every key as it comes, for as long as it is typing.
	Typist interface{ Typing() bool }

	// HomeScreen is one that games go back to.
	HomeScreen interface{ HomeName() string }

	// WholeWindow is drawn in a window of any size, and notices wait until it is gone.
	WholeWindow interface{ WholeWindow() }

	// Game is the screen of a game that is on.
	Game interface {
		// Steer takes the events that work a joystick, and reports whether this was one.
		Steer(keys.Event) bool
		Pause() Route
	}

	// Sitter may have a seat or a place in a party, which waits for a visitor whose connection drops.
	Sitter interface{ Seated() bool }
)

// Closing says which screens a route closes.
type Closing uint8

// The closings. "This" is the screen that returns the route.
const (
	Nothing   Closing = iota
	AboveThis         // those that cover it
	This              // it, and those that cover it
	ToHome            // those that cover the topmost [HomeScreen]
	All
)

// Route is where a screen leads: some screens close, and then one may open.
// The zero Route leads nowhere.
type Route struct {
	Close Closing
	Open  Screen

	// These name a screen of a package that imports the caller's.
	Play       *session.Plan // a game, which is started before anything closes
	Challenges *catalog.Game // the list of a game's challenges

	Err error // ends the program
}

// Stay leads nowhere.
func Stay() Route { return Route{} }

// Back closes this screen.
func Back() Route { return Route{Close: This} }

// Home leaves a game.
func Home() Route { return Route{Close: ToHome} }

// To opens a screen over the others.
func To(screen Screen) Route { return Route{Open: screen} }

// Play leaves any game, and starts another.
func Play(plan session.Plan) Route { return Route{Close: ToHome, Play: &plan} }
