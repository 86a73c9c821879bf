// Package records is what playing leaves behind: high scores, stars and
// streaks, replays, and saved games. [Records.Enter] takes a run that has ended
// to all the places where it counts.
package records

import (
	"cmp"
	"fmt"
	"time"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/store"
)

// Records is where one session keeps what its players achieve.
type Records struct {
	Scores   *store.Scores
	Progress *store.Progress
	Archive  *Archive // nil where games are not recorded
}

// Open returns the records in the data folder, with the scores of a file there.
// It touches nothing yet.
func Open(games catalog.Catalog, scoresFile string) Records {
	scores := store.OpenScores(scoresFile)
	dir, err := store.DataPath("replays")
	return Records{scores, store.OpenProgress(), &Archive{games: games, scores: scores, dir: dir, dirErr: err}}
}

// Enter saves what a run has earned. It writes to disk, so no room may be
// waiting for it. A failure becomes a notice.
func (r Records) Enter(run *Run, now time.Time) {
	pick, ranked := &run.Pick, run.Unranked() == ""
	if ranked && run.Score > 0 {
		entry := store.Entry{ID: run.ID, Name: run.Name, Score: run.Score, Level: run.Level, Date: now}
		id, rank, err := r.Scores.Add(run.Board(), pick.MapName, entry)
		run.ID, run.Rank, run.Unsaved = id, rank, err != nil && rank > 0
	}
	// Stars count at any speed, since they are measured against nobody else's.
	if pick.Policy().Stars {
		r.Progress.EarnStars(pick.Game.ID, pick.Setup.Challenge, run.Attempt.Stars)
	}
	if ranked && pick.Policy().Streak {
		r.Progress.ScoreDaily(pick.Game.ID, pick.Day, run.Score)
	}
}

// ScoreToBeat returns the best that has been made in a game, or zero.
func (r Records) ScoreToBeat(pick catalog.Pick) int {
	switch policy := pick.Policy(); {
	case policy.Streak:
		return r.Progress.DailyBest(pick.Game.ID, pick.Day)
	case policy.Stars:
		return 0
	}
	return Best(r.Scores, pick.Board()).Score
}

// Retry writes what has so far been kept in memory only, as after a full disk.
func (r Records) Retry() error { return cmp.Or(r.Scores.Retry(), r.Progress.Retry()) }

// GiveUp makes a saved game one that can't be continued. If its program was
// killed, its scores have not been entered yet, so they are entered first.
func (r Records) GiveUp(id string, now time.Time) error {
	branch, file, err := r.Archive.Continue(id)
	if err != nil {
		return err
	}
	defer file.release()
	var players [match.MaxPlayers]*match.Player
	for number := range players {
		players[number] = new(match.Player)
	}
	branch.Seat(players)
	for _, was := range branch.Seating.Players {
		player := players[was.Number]
		branch.Table.Leave(player)
		result, _ := player.Result()
		run := Run{Result: result, Pick: branch.Pick, Name: player.Name, Slowed: branch.Seating.Slowed, ID: file.RunID(player)}
		if !r.Scores.Holds(run.ID, run.Score) {
			r.Enter(&run, now)
		}
	}
	if err := r.Retry(); err != nil {
		return fmt.Errorf("the game is kept, since its score can't be saved: %w", err)
	}
	return file.setMark(false)
}
