package engine

// Challenge is a designed situation of a minute or so, with a goal and three
// stars to earn. One person plays it, at the first seat. The game finds its
// name in [Setup.Challenge], arranges the situation, and is a [Challenger].
//
// The cabinet keeps the clock and gives the stars. It ends the attempt when
// the goal is reached, the player dies, the time is up or the game is over.
// Stored replays depend on all but its words and stars, so once it is released
// only those may change.
type Challenge struct {
	Name  string // for commands and files: lower-case letters and hyphens; it must never change
	Title string // for people: 20 characters at most
	Goal  string // what to do, and how: 120 characters at most

	// Stars are earned in order, and none without reaching the goal.
	Stars [3]Star
	// Counts labels [Attempt.Count] in the HUD, if that is to be shown.
	Counts string

	Seconds int  // the time limit
	Outlast bool // to be alive when the time is up reaches the goal

	// NoAction says that the action key does nothing here, so it gets no hint.
	NoAction bool

	Mode       string // the game's first, if none is given
	Difficulty Skill
	Options    []string
	Seed       uint64

	// Map is the grid of a map of its own, which need not pass CheckMap.
	// Without one, it is played on the built-in MapName, or else the default.
	Map     string
	MapName string

	// Bots play the seats from the second on. Any further seats are vacant.
	Bots []Skill
}

// Star is what one star takes, beyond reaching the goal.
type Star struct {
	Text    string // says so to the player: 36 characters at most
	Seconds int    // the most that the attempt may take; zero for any time
	Count   int    // the least that [Attempt.Count] must be
}

// Challenger is a Game that can be set up for its Spec's challenges.
type Challenger interface {
	// Attempt reports how the challenge stands. It changes nothing.
	Attempt() Attempt
}

// Attempt is how a player stands in a challenge.
type Attempt struct {
	Waiting bool // the clock stands still, as during READY
	Reached bool // the goal is reached, which outweighs a death in the same tick
	Missed  bool // it no longer can be
	Count   int  // of whatever the stars ask for, such as ghosts eaten
}
