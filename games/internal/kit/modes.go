package kit

import "arcade/engine"

// Mode is what a file mode_NAME.go declares: how the mode is offered, and how
// a game of it starts.
type Mode struct {
	engine.Mode
	New func(engine.Setup) engine.Game
}

// Modes lists a game's modes, the default first. It is the only place where a
// mode is looked up by its name.
type Modes []Mode

// Declared returns the list for [engine.Spec.Modes].
func (modes Modes) Declared() []engine.Mode {
	declared := make([]engine.Mode, len(modes))
	for i, mode := range modes {
		declared[i] = mode.Mode
	}
	return declared
}

// New starts a game of the setup's mode, or of the default if it names none.
func (modes Modes) New(setup engine.Setup) engine.Game {
	for _, mode := range modes {
		if mode.Name == setup.Mode {
			return mode.New(setup)
		}
	}
	return modes[0].New(setup)
}
