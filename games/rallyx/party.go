package rallyx

import "arcade/engine"

var partyRounds = []engine.PartyRound{
	{Title: "The hunt", Rules: "Take flags, ram your prey, smoke your hunters. Your own score counts.", Mode: teamsMode.Name, Seconds: 90},
	{Title: "Flag run", Rules: "Find flags on the radar. Each is worth more than the last.", Mode: soloMode.Name, Difficulty: engine.Normal, Seconds: 75},
	{Title: "One stroke", Rules: "Take every flag by the shortest route. Fastest wins.", Challenge: oneStroke},
	{Title: "Rock garden", Rules: "Take all eleven flags, and hit no rock. Fastest wins.", Challenge: rockGarden},
}
