package session

import (
	"arcade/engine/internal/live/party"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// Venue is what a server offers all of its visitors. In local play it is empty.
type Venue struct {
	Maps     []catalog.MapSet // the host's own, which must not be changed
	Evenings *store.Evenings
	Parties  *party.Hall
	Visitors func() []string // the names of all who are connected
}
