package catalog

// Kind is the way in which a game came to be played. What follows from it is
// in the table of policies, and no other code compares kinds to decide that.
type Kind uint8

// The kinds of game. Custom and LaterStage are found by [Pick.Unranked], since
// they depend on the seat that a player takes.
const (
	Ordinary   Kind = iota
	Custom          // the players changed its seats, teams or rounds
	LaterStage      // it began after the first stage
	Watched         // bots began it, and a player may take a seat
	Daily
	Challenge
	Trial     // it is played from the editor
	TakenOver // it is played on from a replay
	PastDay   // the daily game of an earlier date
	Race      // it has the setup, seed and rules of a replay, whose ghost runs in it
	Party     // a round of a games night
)

// Policy is what a kind of game may do.
type Policy struct {
	Unranked string // why its scores are not ranked; empty if they are
	Recorded bool   // it leaves a replay
	Saved    bool   // if it is left unfinished, it can be continued
	Unlocks  bool   // the stages that it reaches can be started from later
	Stars    bool   // it earns a challenge's stars
	Day      bool   // it counts for a day's best score and tries
	Streak   bool   // it counts for the streak
	Alone    bool   // it is for one player, and never shared
	OwnSeed  bool   // the seed is part of the pick, so a restart keeps it
}

var policies = [...]Policy{
	Ordinary:   {Recorded: true, Saved: true, Unlocks: true},
	Custom:     {Recorded: true, Saved: true, Unlocks: true, Unranked: "Matches with a custom setup are not ranked."},
	LaterStage: {Recorded: true, Saved: true, Unlocks: true, Unranked: "Games from a later stage are not ranked."},
	Watched:    {Recorded: true, Saved: true},
	Daily:      {Recorded: true, Saved: true, Day: true, Streak: true, Alone: true, OwnSeed: true},
	Challenge:  {Recorded: true, Stars: true, Alone: true, OwnSeed: true, Unranked: "Challenges give stars, and are not ranked."},
	Trial:      {Unranked: "Games from the editor are not ranked."},
	TakenOver:  {Recorded: true, OwnSeed: true, Unranked: "Games played on from a replay are not ranked."},
	PastDay:    {Recorded: true, Day: true, Alone: true, OwnSeed: true},
	Race:       {Recorded: true, Alone: true, OwnSeed: true, Unranked: "A race has a known seed, so it is not ranked."},
	Party:      {OwnSeed: true, Unranked: "Rounds of a games night are not ranked."},
}

// Policy returns what the game may do.
func (p Pick) Policy() Policy { return policies[p.Kind] }

// Unranked says why a score made at a seat is not ranked, or returns "" if it is.
func (p Pick) Unranked(seat int) string {
	kind := p.Kind
	switch {
	case p.Policy().Unranked != "":
	case p.Setup.Stage > 0:
		kind = LaterStage
	case !p.Standard(seat):
		kind = Custom
	}
	return policies[kind].Unranked
}

// Again returns the game that follows when a player restarts this one. Unless it is
// a race, it has today's rules, and begins no later than the stage that the player has reached.
func (p Pick) Again(today string, reached int) Pick {
	var err error
	next := p
	switch {
	case p.Kind == Race:
		return p
	case p.Setup.Challenge != "": // even one that was taken over
		next, err = p.Game.PickChallenge(p.Setup.Challenge)
	case p.Kind == Daily:
		next, err = p.Game.PickDaily(today)
	case p.Kind == Watched:
		next.Kind = Ordinary
	}
	if next.Setup.Stage > reached {
		next.Setup.Stage = 0
	}
	next.Setup.Rules = p.Game.Rules
	return must(next, err) // the same game has been picked before
}
