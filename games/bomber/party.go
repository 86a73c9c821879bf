package bomber

import "arcade/engine"

var partyRounds = []engine.PartyRound{
	{Title: "Last one standing", Rules: "Be the last one standing, twice. Bricks hide bigger bombs.", Mode: modeBattle, Rounds: 2, Seconds: 150, NoBots: true},
	{Title: "Free for all", Rules: "Catch your rivals in the flames. You have five lives.", Mode: modeSurvival, Seconds: 90},
	{Title: "Dominoes", Rules: "Set off the bombs, get every slime, and stand clear. Fastest wins.", Challenge: "dominoes"},
	{Title: "Hunted", Rules: "Stay alive. Drop a bomb, and press again to fire it as a hunter passes.", Challenge: "hunted"},
}
