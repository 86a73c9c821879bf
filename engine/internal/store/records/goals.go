package records

import (
	"cmp"
	"path"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// Goal is a score to aim for.
type Goal struct {
	Name  string
	Medal catalog.Medal // which reaching the score earns; any other goal must be passed
	Score int
}

// Needs returns the least score that meets the goal.
func (g Goal) Needs() int {
	if g.Medal != catalog.NoMedal {
		return g.Score
	}
	return g.Score + 1
}

// BestName is the name of the goal that is the best score so far.
const BestName = "best"

// Goals returns all that there is to beat in a game: the medals that the player
// lacks, the best score, and that of the map's author.
func (r Records) Goals(pick catalog.Pick) (goals []Goal) {
	if pick.Policy().Stars {
		return nil
	}
	best := Best(r.Scores, pick.Board()).Score
	medals, held := pick.Medals(), r.MedalScore(pick.Game, pick.Mode, pick.Setup.Difficulty)
	if pick.TimedDay() {
		day := r.Day(pick)
		medals, held, best = day.Medals, day.Score, day.Score
	}
	for i, score := range medals {
		if medal := catalog.Medal(i + 1); score > held {
			goals = append(goals, Goal{medal.String(), medal, score})
		}
	}
	if score, author := pick.ToBeat(); score > 0 {
		goals = append(goals, Goal{Name: cmp.Or(author, "author"), Score: score})
	}
	if best > 0 {
		goals = append(goals, Goal{Name: BestName, Score: best})
	}
	return goals
}

// Nearest returns the lowest goal that a score has not met, or the zero Goal.
func Nearest(goals []Goal, score int) (nearest Goal) {
	for _, goal := range goals {
		if goal.Needs() > score && (nearest.Score == 0 || goal.Needs() < nearest.Needs()) {
			nearest = goal
		}
	}
	return nearest
}

// ModeKey names a mode and a difficulty in a player's progress. A track's key is this, a slash and its name.
func ModeKey(mode string, difficulty engine.Skill) string {
	return path.Join(mode, difficulty.String())
}

// MedalScore returns the player's best score of those that earn a mode's medals.
// The high scores count too, for they may be older than medals are.
func (r Records) MedalScore(game *catalog.Game, mode engine.Mode, difficulty engine.Skill) int {
	best := r.Progress.ModeScore(game.ID, ModeKey(mode.Name, difficulty))
	if r.SharedScores {
		return best
	}
	for _, table := range r.Scores.Tables() {
		if table.Mode == mode.Name && table.Difficulty == difficulty.String() && game.EarnsMedals(table.Board, table.MapName) {
			best = max(best, table.Entries[0].Score)
		}
	}
	return best
}

// Medal returns what the player has earned in a mode.
func (r Records) Medal(game *catalog.Game, mode engine.Mode, difficulty engine.Skill) catalog.Medal {
	return catalog.Medals(mode.Medals[difficulty]).For(r.MedalScore(game, mode, difficulty))
}

// Day returns how a day's game has gone. Its medals are zero until the bots have played it.
func (r Records) Day(pick catalog.Pick) store.Day {
	day := r.Progress.Day(pick.Game.ID, pick.Day)
	if day.Medals == (catalog.Medals{}) {
		day.Medals = pick.Medals()
	}
	return day
}

// BestReplay returns the ID of the replay behind a game's best score, or "" if the archive lacks it.
func (r Records) BestReplay(pick catalog.Pick) string {
	id := Behind(Best(r.Scores, pick.Board()))
	if r.Archive.Find(id) == "" {
		return ""
	}
	return id
}
