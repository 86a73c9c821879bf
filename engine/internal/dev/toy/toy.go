// Package toy is a game for the cabinet's tests, in which each key does one
// thing at once: Right scores 10, and Down loses the only life. With the option
// "fragile", Left makes Update panic and Up makes Draw panic. In "bout", Down
// sits out the rest of a round and Up wins. In "climb", Up takes a stage.
package toy

import (
	"math/rand/v2"
	"testing/fstest"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/maps"
)

// Points is what a press of Right scores.
const Points = 10

// RoundTicks is the length of a round of "bout".
const RoundTicks = 100 * engine.Second

const stages = 3

const sheet = `look: ascii
tile: 2x2
ink: w=white
glyphs wall fg=w
|##|
glyphs hero fg=w
|@|
`

// Spec declares the game, with a mode of each kind.
func Spec() engine.Spec {
	options := []engine.Option{{Name: "fragile", About: "Panics on demand."}}
	stars := [3]engine.Star{{Text: "Score", Count: 1}, {Text: "Score twice", Count: 2}, {Text: "Three times in five seconds", Count: 3, Seconds: 5}}
	return engine.Spec{
		ID: "toy", Title: "Toy", Color: stage.Green, Goal: "Press Right.", Steer: "score", Action: "wave",
		Help:   []string{"Down ends the game."},
		Legend: []engine.Legend{{Tile: stage.Tile{Picture: "hero"}, Meaning: "you"}},
		Modes: []engine.Mode{
			{Name: "solo", About: "Alone.", Seats: 1, Options: options},
			{
				Name: "party", About: "Together.", Seats: 3, Keyboard: 3, JoinOrder: []int{0, 2, 1}, Options: options,
				Teams: []string{"home", "away"}, SeatTeams: []int{0, 1, 1},
			},
			{Name: "bout", About: "In rounds.", Seats: 3, Keyboard: 3, FewestSeats: 2, Teams: []string{"red", "blue"}, Rounds: 2},
			{Name: "climb", About: "On one side.", Seats: 2, Keyboard: 2, Together: true, Stages: stages, FixedMaps: true},
		},
		Challenges: []engine.Challenge{
			{Name: "thrice", Title: "Thrice", Goal: "Score, then wave.", Counts: "PRESSES", Seconds: 10, Stars: stars},
			{Name: "last", Title: "Last", Goal: "Stay alive.", Seconds: 2, Outlast: true, Stars: stars, Mode: "party", Map: "####\n#  #\n####"},
		},
		Party: []engine.PartyRound{{Title: "Dash", Rules: "Press Right.", Mode: "solo", Seconds: 5}},
		Maps: fstest.MapFS{
			"yard.txt": {Data: []byte("game: toy\n\n##############\n#            #\n##############\n")},
			"shed.txt": {Data: []byte("game: toy\n\n#####\n#   #\n#####\n")},
		},
		MapNames: []string{"yard", "shed"},
		CheckMap: func(m *maps.Map) []maps.Fault { return m.Unknown("# ") },
		Art:      fstest.MapFS{"ascii.txt": {Data: []byte(sheet)}},
		New: func(setup engine.Setup) engine.Game {
			seats := map[string]int{"solo": 1, "party": 3, "bout": 3, "climb": 2}[setup.Mode]
			return &Game{Setup: setup, Inputs: make([]engine.Input, seats), seats: make([]engine.SeatStatus, seats)}
		},
	}
}

// Game is a run of the toy.
type Game struct {
	Setup  engine.Setup
	Inputs []engine.Input // of the last tick
	Closed bool           // for a test to set

	seats          []engine.SeatStatus
	over, broken   bool
	ticks, climbed int
}

// Update applies each seat's press.
func (g *Game) Update(inputs []engine.Input, _ *engine.Cues) {
	g.ticks++
	inRounds := g.Setup.Mode == "bout"
	if inRounds {
		g.Closed = g.ticks%RoundTicks != 0
	}
	for i, in := range inputs {
		if in.Person != g.Inputs[i].Person && len(inputs) > 1 {
			g.seats[i] = engine.SeatStatus{}
		}
		g.seats[i].Benched = g.seats[i].Benched && g.Closed
		switch fragile := g.Setup.Has("fragile"); {
		case g.over:
		case in.Press == grid.Right:
			g.seats[i].Score += Points
		case in.Press == grid.Down && inRounds:
			g.seats[i].Benched = true
		case in.Press == grid.Up && inRounds:
			g.over, g.seats[i].Won = true, true
		case in.Press == grid.Up && g.Setup.Mode == "climb":
			g.climbed++
			g.over = g.level() == stages
			g.seats[i].Won = g.over
		case in.Press == grid.Down:
			g.seats[i].Out, g.over = true, len(inputs) == 1
		case in.Press == grid.Left && fragile:
			panic("the toy broke in Update")
		case in.Press == grid.Up && fragile:
			g.broken = true
		}
	}
	copy(g.Inputs, inputs)
}

// TileAt gives the walls.
func (g *Game) TileAt(cell grid.Point) stage.Tile {
	if g.Setup.Maps[0].Rows[cell.Y][cell.X] == '#' {
		return stage.Tile{Picture: "wall"}
	}
	return stage.Tile{}
}

// Draw shows the seats standing in a row, each facing the way that it holds.
func (g *Game) Draw(s *stage.Stage, view engine.View) {
	if g.broken {
		panic("the toy broke in Draw")
	}
	s.Size, s.Tiles = grid.Point{X: g.Setup.Maps[0].Width(), Y: g.Setup.Maps[0].Height()}, g
	s.AddStat(stage.Stat{Label: "SCORE", Value: g.seats[view.Seat].Score})
	if g.Setup.Mode == "climb" {
		s.AddLesson(stage.Lesson{Name: "score", Text: "Right scores, {action} waves", Learned: g.seats[view.Seat].Score > 0})
	}
	for i, seat := range g.seats {
		s.Add(stage.Sprite{Picture: "hero", At: grid.Point{X: 1 + i, Y: 1}.Center(), Face: g.Inputs[i].Hold})
		s.AddEntry(stage.Entry{Seat: i, Icon: "hero", Score: seat.Score})
	}
}

// Status reports the scores.
func (g *Game) Status() engine.Status {
	return engine.Status{Over: g.over, Level: g.level(), Closed: g.Closed, Seats: g.seats}
}

func (g *Game) level() int { return max(g.Setup.Stage, 1) + g.climbed + g.ticks/RoundTicks }

// Report has a graph for those who climb.
func (g *Game) Report(seat int) engine.Report {
	report := engine.Report{Stats: []stage.Stat{{Label: "PRESSES", Value: g.seats[seat].Score / Points}}}
	if g.Setup.Mode == "climb" {
		report.Graph = []int{0, 0, g.seats[seat].Score}
	}
	return report
}

// Attempt counts the presses of Right. The action key reaches the goal.
func (g *Game) Attempt() engine.Attempt {
	return engine.Attempt{Reached: g.Inputs[0].Action, Count: g.seats[0].Score / Points}
}

// Bot returns a player who scores now and then.
func (g *Game) Bot(_ int, _ engine.Skill, rng *rand.Rand) engine.Bot { return bot{rng} }

type bot struct{ rng *rand.Rand }

func (b bot) Think() engine.Input {
	if b.rng.IntN(engine.Second) == 0 {
		return engine.Input{Press: grid.Right}
	}
	return engine.Input{}
}
