package pacman

import "arcade/engine"

var partyRounds = []engine.PartyRound{
	{Title: "Ghost train", Rules: "Wake sleepers to form a train, then take a pellet and eat them all.", Mode: rushMode.Name, Difficulty: engine.Normal, Seconds: 90},
	{Title: "Feeding time", Rules: "Eat dots, and after a power pellet eat ghosts. Best score wins.", Mode: arcadeMode.Name, Difficulty: engine.Normal, Seconds: 75},
	{Title: "Four on one", Rules: "Eat all four ghosts on one short pellet. Let them come close first.", Challenge: fourChallenge},
	{Title: "Harvest", Rules: "Pick all eight fruits. The tunnels are short cuts. Fastest wins.", Challenge: harvestChallenge},
}
