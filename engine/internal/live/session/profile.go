package session

import (
	"fmt"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/party"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
)

// Profile is the names and the settings of the players at one screen.
type Profile struct {
	Settings store.Settings
	Names    [match.MaxPlayers]string
	// Visiting is set for someone who plays from afar, and so never touches
	// the host's own files.
	Visiting bool
	Venue    Venue // that is visited

	// File keeps the settings. It is nil for a visitor who is not remembered.
	File interface {
		SaveSettings(before, after store.Settings) error
	}

	saved store.Settings // as last loaded or stored
}

// NewProfile returns the profile of someone who goes by a name.
func NewProfile(settings store.Settings, name string, visiting bool) *Profile {
	p := &Profile{Settings: settings.Clone(), Visiting: visiting, saved: settings}
	if !visiting {
		p.File = Vocabulary
	}
	for player := range p.Names {
		p.Names[player] = fmt.Sprintf("%s %d", base.DefaultName, player+1)
	}
	p.Names[0] = name
	return p
}

// Remember notes how a game was last set up.
func (p *Profile) Remember(game string, choice catalog.Choice) {
	p.Settings.Choices[game] = choice
}

// Save stores what has changed in the settings.
func (p *Profile) Save() error {
	if p.File == nil {
		return nil
	}
	if err := p.File.SaveSettings(p.saved, p.Settings); err != nil {
		return err
	}
	p.saved = p.Settings.Clone()
	return nil
}

// Refresh takes in the stages that have been reached in another window.
func (p *Profile) Refresh() {
	if p.Visiting {
		return
	}
	stored, _ := Vocabulary.LoadSettings() // a file with a mistake is reported when it is next saved
	for mode, stage := range stored.Reached {
		p.Settings.Reached[mode] = max(p.Settings.Reached[mode], stage)
	}
}

// Venue is what a server offers all of its visitors. In local play it is empty.
type Venue struct {
	Maps     []catalog.MapSet // the host's own, which must not be changed
	Evenings *store.Evenings
	Parties  *party.Hall
	Visitors func() []string // the names of all who are connected
}
