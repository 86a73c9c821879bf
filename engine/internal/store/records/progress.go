package records

import (
	"fmt"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// Stars returns how many stars some games have given, and how many they can.
func Stars(progress *store.Progress, games ...*catalog.Game) (earned, all int) {
	for _, game := range games {
		for _, challenge := range game.Challenges {
			earned, all = earned+progress.Stars(game.ID, challenge.Name), all+store.MostStars
		}
	}
	return earned, all
}

// NextChallenge returns the place of the one to try next: the first without a
// star, or else the first without all. With none left it returns -1.
func NextChallenge(progress *store.Progress, game *catalog.Game) int {
	for _, enough := range []int{1, store.MostStars} {
		for place, challenge := range game.Challenges {
			if progress.Stars(game.ID, challenge.Name) < enough {
				return place
			}
		}
	}
	return -1
}

// Boast returns a line of plain text about a day's best score, to paste to a
// friend, or "" if there is none.
func Boast(progress *store.Progress, game *catalog.Game, day string) string {
	best := progress.DailyBest(game.ID, day)
	if best == 0 {
		return ""
	}
	return fmt.Sprintf("%s %s: %d points, streak %d. arcade play %s --daily", game.Title, day, best, progress.Streak(game.ID, day), game.ID)
}
