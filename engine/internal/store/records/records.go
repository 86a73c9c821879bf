// Package records is what playing leaves behind: high scores, medals, bests, stars
// and streaks, replays, and saved games. [Records.Enter] takes a run that has ended
// to all the places where it counts.
package records

import (
	"cmp"
	"fmt"
	"path"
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

	SharedScores bool // the high scores are a server's, and so not all this player's
}

// Open returns the records in the data folder, with the scores of a file there.
// It touches nothing yet.
func Open(games catalog.Catalog, scoresFile string) Records {
	scores := store.OpenScores(scoresFile)
	dir, err := store.DataPath("replays")
	return Records{Scores: scores, Progress: store.OpenProgress(), Archive: &Archive{games: games, scores: scores, dir: dir, dirErr: err}}
}

// Enter saves what a run has earned. It writes to disk, so no room may be
// waiting for it. A failure becomes a notice.
func (r Records) Enter(run *Run, now time.Time) {
	pick, ranked := &run.Pick, run.Unranked() == ""
	run.replayID = Behind(store.Entry{ID: run.ID}) // before the high scores give an ID of their own
	if ranked && run.Score > 0 {
		entry := store.Entry{ID: run.ID, Name: run.Name, Score: run.Score, Level: run.Level, Date: now}
		id, rank, err := r.Scores.Add(run.Board(), pick.MapName, entry)
		run.ID, run.Rank, run.Unsaved = id, rank, err != nil && rank > 0
	}
	if ranked {
		r.enterScore(run)
	}
	r.enterBests(run)
}

// enterScore counts a ranked score for the medals and the streak.
func (r Records) enterScore(run *Run) {
	pick, game := &run.Pick, run.Pick.Game.ID
	if pick.Game.EarnsMedals(run.Board(), pick.MapName) {
		r.Progress.ScoreMode(game, ModeKey(pick.Mode.Name, pick.Setup.Difficulty), run.Score)
	}
	if pick.TimedDay() {
		r.Progress.NoteDay(game, pick.Day, store.Day{Score: run.Score, Strip: run.Strip, Medals: r.Day(*pick).Medals})
	}
	if pick.Policy().Streak {
		r.Progress.ScoreDaily(game, pick.Day, run.Score)
	}
}

// enterBests notes stars and times. They count at any speed, since they are measured against nobody else's.
func (r Records) enterBests(run *Run) {
	pick, game := &run.Pick, run.Pick.Game.ID
	if pick.Policy().Stars {
		r.Progress.EarnStars(game, pick.Setup.Challenge, run.Attempt.Stars)
		r.Progress.NoteBest(game, pick.Setup.Challenge, run.AsBest())
	}
	for _, split := range run.Report.Splits {
		key := path.Join(ModeKey(pick.Mode.Name, pick.Setup.Difficulty), split.Name)
		run.OldBests = append(run.OldBests, r.Progress.Best(game, key))
		if pick.Policy().Unlocks {
			r.Progress.NoteBest(game, key, store.Best{Ticks: split.Ticks, Replay: run.replayID})
		}
	}
}

// CountTry notes that a day's game has been started.
func (r Records) CountTry(pick catalog.Pick) {
	day := r.Day(pick)
	day.Tries++
	r.Progress.NoteDay(pick.Game.ID, pick.Day, day)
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
