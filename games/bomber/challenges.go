package bomber

import (
	"slices"

	"arcade/engine"
)

const (
	challengeReadyTicks = engine.Second
	noClock             = 300 // seconds: longer than any challenge, so no hunters come
)

// challenge is what the cabinet is told of one, and how the rules arrange it.
type challenge struct {
	engine.Challenge
	reached func(*game) bool // nil if the goal is to outlast the clock

	// For those that are played as a stage of the quest.
	stage questStage
	gear  gear
}

func leftByTheExit(g *game) bool { return g.Phase == roundOver }
func killedThemAll(g *game) bool { return g.exitOpen }
func tookTheGems(g *game) bool   { return g.players[0].tally.gems == 6 }
func wonTheRound(g *game) bool   { return g.players[0].wins > 0 }

var challenges = [...]challenge{
	{
		Challenge: engine.Challenge{
			Name: "corner", Title: "Round the Corner", Mode: modeQuest, Seconds: 60,
			Goal:  "Drop a bomb by the bricks, and hide round a corner until it has burst. Dig your way to the exit.",
			Stars: [3]engine.Star{{Text: "Reach the exit"}, {Text: "Within 30 seconds", Seconds: 30}, {Text: "Within 21 seconds", Seconds: 21}},
		},
		reached: leftByTheExit, gear: startingGear,
		stage: questStage{file: "corner", scenery: &woods, seconds: noClock},
	},
	{
		Challenge: engine.Challenge{
			Name: "dominoes", Title: "Dominoes", Mode: modeQuest, Seconds: 60,
			Goal:  "These bombs wait for a flame, and each sets off the next. Get every slime, and stand well clear.",
			Stars: [3]engine.Star{{Text: "Get every slime"}, {Text: "Within 20 seconds", Seconds: 20}, {Text: "Within 8 seconds: one bomb will do", Seconds: 8}},
		},
		reached: killedThemAll, gear: gear{bombs: 1, reach: 3, stride: slowestStride},
		stage: questStage{file: "dominoes", scenery: &glacier, seconds: noClock},
	},
	{
		Challenge: engine.Challenge{
			Name: "delivery", Title: "Special Delivery", Mode: modeQuest, Difficulty: engine.Normal, Seconds: 60,
			Goal:  "The belts run toward the slimes. Put a bomb on each, and do not ride along with it.",
			Stars: [3]engine.Star{{Text: "Get every slime"}, {Text: "Within 25 seconds", Seconds: 25}, {Text: "Within 14 seconds", Seconds: 14}},
		},
		reached: killedThemAll, gear: gear{bombs: 3, reach: 2, stride: slowestStride},
		stage: questStage{file: "delivery", scenery: &foundry, seconds: noClock},
	},
	{
		Challenge: engine.Challenge{
			Name: "warren", Title: "The Warren", Mode: modeQuest, Difficulty: engine.Normal, Seconds: 90,
			Goal:  "No tunnel has a corner to hide round. Drop a bomb, and leave by a warp hole.",
			Stars: [3]engine.Star{{Text: "Get every slime"}, {Text: "Within 60 seconds", Seconds: 60}, {Text: "Within 40 seconds", Seconds: 40}},
		},
		reached: killedThemAll, gear: gear{bombs: 1, reach: 4, stride: slowestStride},
		stage: questStage{file: "warren", scenery: &woods, seconds: noClock},
	},
	{
		Challenge: engine.Challenge{
			Name: "boars", Title: "Boar Bait", Mode: modeQuest, Difficulty: engine.Normal, Seconds: 90,
			Goal:  "A boar charges when it sees you, and stands dazed by what it hits. Let it hit your bomb.",
			Stars: [3]engine.Star{{Text: "Get all four boars"}, {Text: "Within 45 seconds", Seconds: 45}, {Text: "Within 25 seconds", Seconds: 25}},
		},
		reached: killedThemAll, gear: gear{bombs: 2, reach: 2, stride: slowestStride},
		stage: questStage{file: "boars", scenery: &woods, seconds: noClock},
	},
	{
		Challenge: engine.Challenge{
			Name: "lob", Title: "Over the Wall", Mode: modeQuest, Difficulty: engine.Normal, Seconds: 60,
			Goal:  "Drop a bomb, face a pen, and press again: the GLOVE throws it three cells, or on to the first gap.",
			Stars: [3]engine.Star{{Text: "Empty every pen"}, {Text: "Within 35 seconds", Seconds: 35}, {Text: "Within 20 seconds", Seconds: 20}},
		},
		reached: killedThemAll, gear: gear{bombs: 2, reach: 2, stride: slowestStride, glove: true},
		stage: questStage{file: "lob", scenery: &woods, seconds: noClock},
	},
	{
		Challenge: engine.Challenge{
			Name: "skates", Title: "Thin Ice", Mode: modeQuest, Difficulty: engine.Normal, Seconds: 60, Counts: "GEMS", NoAction: true,
			Goal:  "You have no bombs, and the ice will not let you stop. Take all six gems, and keep clear of the boars.",
			Stars: [3]engine.Star{{Text: "Take every gem"}, {Text: "Within 25 seconds", Seconds: 25}, {Text: "Within 14 seconds", Seconds: 14}},
		},
		reached: tookTheGems, gear: gear{stride: slowestStride},
		stage: questStage{file: "skates", scenery: &glacier, seconds: noClock},
	},
	{
		Challenge: engine.Challenge{
			Name: "hunted", Title: "Hunted", Mode: modeQuest, Difficulty: engine.Normal, Seconds: 45, Outlast: true, Counts: "HUNTERS",
			Goal:  "Hunters take the shortest way to you. Stay alive, and fire your bombs with ZAP as they pass.",
			Stars: [3]engine.Star{{Text: "Stay alive for 45 seconds"}, {Text: "Get 3 hunters", Count: 3}, {Text: "Get all 6", Count: 6}},
		},
		gear:  gear{bombs: 1, reach: 3, stride: slowestStride, zap: true},
		stage: questStage{file: "hunted", scenery: &foundry, seconds: 1},
	},
	{
		Challenge: engine.Challenge{
			Name: "pit", Title: "Three to One", Mode: modeBattle, MapName: "pit", Seed: 1, Seconds: 120, Counts: "KILLS",
			Bots:  []engine.Skill{engine.Normal, engine.Normal, engine.Normal},
			Goal:  "One round of battle at close quarters, against three rivals. Shut them into dead ends.",
			Stars: [3]engine.Star{{Text: "Be the last one standing"}, {Text: "Get two of them yourself", Count: 2}, {Text: "Get all three", Count: 3}},
		},
		reached: wonTheRound,
	},
	{
		Challenge: engine.Challenge{
			Name: "scrap", Title: "Scrap Metal", Mode: modeQuest, Difficulty: engine.Hard, Seconds: 120,
			Goal:  "The robot, with crabs for guards, and you with one life. It takes a hit only every two seconds, so waste none.",
			Stars: [3]engine.Star{{Text: "Wreck the robot"}, {Text: "Within 75 seconds", Seconds: 75}, {Text: "Within 48 seconds", Seconds: 48}},
		},
		reached: killedThemAll, gear: gear{bombs: 3, reach: 4, stride: slowestStride - strideGain, kick: true},
		stage: questStage{file: "scrap", scenery: &foundry, seconds: noClock, boss: robot},
	},
}

func declareChallenges() (declared []engine.Challenge) {
	for i := range challenges {
		declared = append(declared, challenges[i].Challenge)
	}
	return declared
}

// challengeNamed returns a challenge, or nil for an ordinary game.
func challengeNamed(name string) *challenge {
	i := slices.IndexFunc(challenges[:], func(c challenge) bool { return c.Name == name })
	if i < 0 {
		return nil
	}
	return &challenges[i]
}

// Attempt reports how a challenge stands.
func (g *game) Attempt() engine.Attempt {
	return engine.Attempt{
		Waiting: g.Phase == ready,
		Reached: g.challenge != nil && g.challenge.reached != nil && g.challenge.reached(g),
		Count:   g.players[0].Kills + g.players[0].tally.gems, // no challenge has both
	}
}
