package engine

import (
	"io/fs"
	"math/rand/v2"
	"slices"

	"arcade/engine/stage"
	"arcade/maps"
	"arcade/sound"
)

// Spec declares a game. The menu, the flags and the help are derived from it.
// Its words should be ASCII, so that every look can show them.
type Spec struct {
	ID    string      // for commands and files: lower-case letters
	Title string      // for people
	Color stage.Color // of its title in the menu

	Goal   string   // one sentence
	Steer  string   // what the arrows do, in a word or three
	Action string   // what the action key does; empty if nothing
	Help   []string // a few short paragraphs
	Legend []Legend // who is who on the playfield, the player first

	Modes      []Mode      // the first is the default
	Featured   string      // the mode that the menu offers a newcomer, if not the first
	Challenges []Challenge // the easiest first
	// Solutions holds, for each challenge, a replay that earns three stars, as
	// solutions/NAME.replay. A player who keeps failing is offered it.
	Solutions fs.FS

	Party []PartyRound // what a games night may play of it

	// Rules is the version of the rules, from zero. Stored replays must play as
	// they did, so a change to the rules adds one, and applies only to games
	// whose [Setup.Rules] has come that far.
	Rules int

	// Maps holds the built-in maps as NAME.txt, and MapNames lists them. The
	// first is the default, unless Tour names some to be played in turn.
	Maps     fs.FS
	MapNames []string
	Tour     []string
	// CheckMap returns all that would spoil a game on a map, in any mode.
	CheckMap func(*maps.Map) []maps.Fault
	// WarnMap, if given, returns what is amiss with a map that CheckMap
	// passed. The map can be played all the same.
	WarnMap func(*maps.Map) []maps.Fault
	// Palette lists every character of a map, for the editor and the checker.
	// The first is the wall and the second the plain floor. Without it, the
	// editor offers the characters of the built-in maps.
	Palette   []MapTile
	Generator *Generator // nil if the game makes no maps

	Art    fs.FS // every .txt file in it is a sheet of pictures
	Logo   fs.FS // more sheets, with a picture named "logo"; without them the menu letters the Title
	Sounds map[Sound]sound.Tune
	Music  sound.Tune   // loops during play
	Themes []sound.Tune // loop in its place, when [Status.Theme] asks

	// New starts a game. The cabinet has checked the setup, maps included.
	New func(Setup) Game
}

// Legend explains one picture in the help.
type Legend struct {
	Tile    stage.Tile
	Meaning string
}

// Mode is one way to play a game.
type Mode struct {
	Name    string
	About   string // one short line
	Options []Option

	Seats     int
	Keyboard  int   // how many people can share one keyboard; zero means one
	JoinOrder []int // the order in which people take seats, if not 0, 1, 2, ...

	// FewestSeats is how many seats must be filled. Zero means all of them.
	FewestSeats int
	// Together puts all seats on one side. Those that no person takes stay
	// vacant, unless the player asks for a bot.
	Together bool

	// Teams names the teams. SeatTeams gives each seat's, as a place in Teams,
	// where the rules fix that; otherwise players may choose, in [Setup.Teams].
	Teams     []string
	SeatTeams []int

	// Cast is who the bots are. Without enough of them, bots have numbers.
	Cast Cast

	Rounds int // won to take the match, unless [Setup.Rounds] says otherwise; zero if it has none
	Stages int // how many there are, if a stage once reached may be started from

	// Tour names built-in maps that this mode can play in turn. FixedMaps
	// takes the choice of map away: the mode plays its Tour, or if it has
	// none, playfields that are part of its rules.
	Tour      []string
	FixedMaps bool

	// ScoresSince is the version of the rules that made earlier scores
	// incomparable, if one did. Later games are ranked on new boards, and the
	// old boards stay, marked as such.
	ScoresSince int

	// Medals gives, for each difficulty, the scores that earn bronze, silver and gold.
	Medals [3][3]int

	// These stand in for the Spec's, where they are given.
	Goal   string
	Action string
	Help   []string
	Legend []Legend
}

// Option is a variation of a mode that is either on or off.
type Option struct {
	Name  string
	About string

	// Preset turns it on in the menu until the player turns it off. On the
	// command line an option is off unless it is named.
	Preset bool

	// While it is on, the help gains the paragraph Help, and leaves out the
	// paragraphs and the meanings of the legend that Omits lists, one to a line.
	Help  string
	Omits string
}

// Skill is a difficulty, or how well a bot plays.
type Skill uint8

// The skills.
const (
	Easy Skill = iota
	Normal
	Hard
)

// String returns the skill's name in lower case.
func (s Skill) String() string { return [...]string{"easy", "normal", "hard"}[s] }

// Setup is all that decides a game, apart from its inputs.
type Setup struct {
	Rules      int // the version to play by: [Spec.Rules], or in a replay, what that was
	Seed       uint64
	Mode       string
	Difficulty Skill
	Options    []string    // those that are on
	Maps       []*maps.Map // one, or those of the tour; not to be changed

	Teams  []int // each seat's place in [Mode.Teams]; nil if the players chose none
	Rounds int   // to win; zero for the mode's own
	Stage  int   // to start from, counted from 1; zero for the first

	Challenge string // the name of one of [Spec.Challenges]; empty in other games
	Seconds   int    // after which the cabinet ends the game; zero for no limit, and in a challenge
}

// Has reports whether an option is on.
func (s Setup) Has(option string) bool { return slices.Contains(s.Options, option) }

// Rand returns a new generator of the game's random numbers.
func (s Setup) Rand() *rand.Rand {
	const rulesStream = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG(s.Seed, rulesStream))
}
