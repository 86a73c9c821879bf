package records

import (
	"fmt"
	"strings"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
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

// stripBlocks draws a strip's digits as bars.
var stripBlocks = []rune("▁▂▃▄▅▆▇█")

// Boast returns a line of plain text about a day's best score, to paste to a
// friend, or "" if there is none. With ascii its strip is drawn without blocks.
func (r Records) Boast(pick catalog.Pick, today string, ascii bool) string {
	if !pick.TimedDay() || r.Progress.Day(pick.Game.ID, pick.Day).Score == 0 {
		return ""
	}
	day, bars := r.Day(pick), stripBlocks
	if ascii {
		bars = []rune("__--==##")
	}
	strip := strings.Map(func(part rune) rune {
		switch {
		case part >= '0' && part <= '0'+match.StripTop:
			return bars[part-'0']
		case part == match.StripDeath:
			return part
		}
		return match.StripOver
	}, fmt.Sprintf("%.*s", match.StripLength, day.Strip))
	tries := fmt.Sprint(day.Tries, " tries")
	if day.Tries <= 1 {
		tries = "1 try"
	}
	line := fmt.Sprintf("%s %s %s %d, %s, %s", pick.Game.Title, pick.Day, strip, day.Score, day.Medal(), tries)
	if pick.Day != today {
		return fmt.Sprintf("%s. arcade play %s --daily --day %s", line, pick.Game.ID, pick.Day)
	}
	return fmt.Sprintf("%s, streak %d. arcade play %s --daily", line, r.Progress.Streak(pick.Game.ID, today), pick.Game.ID)
}
