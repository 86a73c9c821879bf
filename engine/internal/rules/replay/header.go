package replay

import (
	"slices"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
)

// The versions of the file. Stored replays depend on all that is in this file, so it
// may only be added to. Each is written in the first version that can hold it.
const (
	firstFormat = 1
	format      = 2 // adds the time limit, without which the game would end otherwise
)

// The members of the archive, in their order.
const (
	headerMember  = "replay.json"
	waitsMember   = "waits"
	changesMember = "changes"
	checksMember  = "checks"
)

// header is replay.json, which "tar xzOf FILE replay.json" shows. What is left out is zero.
type header struct {
	Format int       `json:"format"`
	Game   string    `json:"game"`
	Rules  int       `json:"rules"`         // the version of the game's rules
	Date   time.Time `json:"date,omitzero"` // when it began; a simulation has none
	End    End       `json:"end"`

	Seed       uint64      `json:"seed"`
	Mode       string      `json:"mode"`
	Difficulty string      `json:"difficulty"`
	Options    []string    `json:"options,omitempty"`
	Teams      []int       `json:"teams,omitempty"`
	Rounds     int         `json:"rounds,omitempty"`
	Stage      int         `json:"stage,omitempty"`
	Challenge  string      `json:"challenge,omitempty"`
	Seconds    int         `json:"seconds,omitempty"` // the time limit
	Day        string      `json:"day,omitempty"`     // the date of a daily game
	MapName    string      `json:"map_name"`          // what the maps were chosen as
	Random     bool        `json:"random,omitempty"`  // the map was made from the seed
	Maps       []storedMap `json:"maps"`
	Bots       []string    `json:"bots"` // each seat's, or "nobody"; needed only to play on, since their inputs are stored

	Seating Seating      `json:"party,omitzero"`
	Names   []naming     `json:"names"`
	Moves   []storedMove `json:"moves"` // each input that was ever sent
}

type storedMap struct {
	Name  string   `json:"name,omitempty"`
	About string   `json:"about,omitempty"`
	Rows  []string `json:"rows"`

	Author string     `json:"author,omitempty"`
	Best   storedBest `json:"best,omitzero"`
}

type storedBest struct {
	Score      int    `json:"score"`
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
}

type storedMove struct {
	Seat      int         `json:"seat,omitempty"`
	Person    int         `json:"person,omitempty"`
	Vacant    bool        `json:"vacant,omitempty"`
	Gait      engine.Gait `json:"gait,omitempty"`  // 0 stick, 1 steps, 2 glide
	Press     grid.Dir    `json:"press,omitempty"` // 1 up, 2 left, 3 down, 4 right, as are the next two
	Hold      grid.Dir    `json:"hold,omitempty"`
	AlsoHold  grid.Dir    `json:"also_hold,omitempty"`
	MayRepeat bool        `json:"may_repeat,omitempty"`
	Action    bool        `json:"action,omitempty"`
}

func (m move) stored() storedMove {
	in := m.input
	return storedMove{m.seat, in.Person, in.Vacant, in.Gait, in.Press, in.Hold, in.AlsoHold, in.MayRepeat, in.Action}
}

func (m storedMove) move() move {
	return move{m.Seat, engine.Input{
		Person: m.Person, Vacant: m.Vacant, Gait: m.Gait,
		Press: m.Press, Hold: m.Hold, AlsoHold: m.AlsoHold, MayRepeat: m.MayRepeat, Action: m.Action,
	}}
}

func (r *Replay) header() header {
	pick, setup := r.Pick, r.Setup
	h := header{
		Format: firstFormat, Game: pick.Game.ID, Rules: setup.Rules, Date: r.Date.UTC().Truncate(time.Second), End: r.End,
		Seed: setup.Seed, Mode: setup.Mode, Difficulty: setup.Difficulty.String(), Options: setup.Options,
		Teams: setup.Teams, Rounds: setup.Rounds, Stage: setup.Stage, Challenge: setup.Challenge, Seconds: setup.Seconds,
		Day: pick.Day, MapName: pick.MapName, Random: pick.Random, Seating: r.Seating, Names: r.names,
	}
	if setup.Seconds > 0 {
		h.Format = format
	}
	for _, m := range setup.Maps {
		h.Maps = append(h.Maps, storedMap{m.Name, m.About, m.Rows, m.Author, storedBest(m.Best)})
	}
	for _, skill := range pick.Bots {
		h.Bots = append(h.Bots, catalog.BotName(skill))
	}
	for _, m := range r.moves {
		h.Moves = append(h.Moves, m.stored())
	}
	return h
}

// setup returns the setup, which is yet to be checked. The difficulty is known to be one.
func (h *header) setup() engine.Setup {
	setup := engine.Setup{
		Rules: h.Rules, Seed: h.Seed, Mode: h.Mode, Difficulty: engine.Skill(slices.Index(catalog.Skills(), h.Difficulty)),
		Options: h.Options, Teams: h.Teams, Rounds: h.Rounds, Stage: h.Stage, Challenge: h.Challenge, Seconds: h.Seconds,
	}
	for _, m := range h.Maps {
		setup.Maps = append(setup.Maps, m.of(h.Game))
	}
	return setup
}
