package engine

// PartyRound is a short game for a games night: a mode, or a challenge.
//
// A party meets in the mode if it has seats for all. In a mode for two rivals,
// the winner stays on. Otherwise each member plays the same seed alone, against
// bots. Members are placed by who won and then by score. In a challenge the
// fastest to the goal wins, or if it is to be outlasted, whoever lives longest.
type PartyRound struct {
	Title string // for people: 20 characters at most
	Rules string // one line, true with rivals and alone: 72 characters at most

	// Challenge names one of [Spec.Challenges], which then decides all below.
	Challenge string

	Mode       string
	Difficulty Skill
	Seconds    int  // the time limit, which is cut so that all turns fit in three minutes
	Rounds     int  // to win, in a mode that has rounds
	NoBots     bool // where the party meets, the other seats stay vacant
}
