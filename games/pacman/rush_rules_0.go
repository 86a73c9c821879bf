package pacman

import (
	_ "embed"
	"math"
)

//go:embed rush_halves_0.txt
var rushHalves0 string

// rushRules0 is the rush under version 0 of the rules, which stored replays
// still play by. It has no sleepers, bombs or slow motion.
var rushRules0 = rushRules{
	common: rules{
		steer: (*world).headForTarget, hasTargets: true, endless: true, needsFruit: true,
		gulpTicks: second / 3, ghostPoints: doublingPoints,
		startingLives: 5, mostLives: math.MaxInt, lifeScore: 50_000, extraLives: math.MaxInt,
	},
	designs:    rushHalves0,
	firstSpeed: 80, speedStep: 5, ghostLag: 5,
	hunters: [gears]int{4, 4, 4, 4, 4, 4, 4, 4},
}
