package headon

import "arcade/engine"

var partyRounds = []engine.PartyRound{
	{Title: "Duel", Rules: "One drives for dots and the other chases; then swap. Most dots wins.", Mode: duelMode.Name, Difficulty: engine.Normal, Rounds: 2, Seconds: 180},
	{Title: "Dot dash", Rules: "Take the dots. Change lanes at the gaps, to dodge the red car.", Mode: arcadeMode.Name, Seconds: 60},
	{Title: "Full throttle", Rules: "Hold the arrow that points the way you drive. Fastest to clear wins.", Challenge: "full-throttle"},
	{Title: "Skittles", Rules: "Hit a boost pad, and ram all five cars while you glow. Fastest wins.", Challenge: "skittles"},
}
