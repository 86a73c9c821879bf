// Package profile is who sits at a screen: their names and settings, and
// whether those are kept.
package profile

import (
	"fmt"

	"arcade/engine/internal/store"
)

// Players is how many people can share a keyboard.
const Players = len(store.Settings{}.Keys)

// Profile belongs to one session.
type Profile struct {
	Settings store.Settings
	Names    [Players]string
	// Visiting is set for someone who plays from afar, and so never touches
	// the host's settings or maps.
	Visiting bool

	saved store.Settings // as last loaded or stored
}

// New returns the profile of someone who goes by a name.
func New(settings store.Settings, name string, visiting bool) *Profile {
	p := &Profile{Settings: settings.Clone(), Visiting: visiting, saved: settings}
	for player := range p.Names {
		p.Names[player] = fmt.Sprintf("%s %d", store.DefaultName, player+1)
	}
	p.Names[0] = name
	return p
}

// Remember notes how a game was last set up.
func (p *Profile) Remember(game string, choice store.Choice) {
	p.Settings.Choices[game] = choice
}

// Save stores what has changed in the settings.
func (p *Profile) Save() error {
	if p.Visiting {
		return nil
	}
	if err := store.SaveSettings(p.saved, p.Settings); err != nil {
		return err
	}
	p.saved = p.Settings.Clone()
	return nil
}
