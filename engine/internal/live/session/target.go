package session

import (
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/stage"
)

// MedalColors are the colours of the medals, by [catalog.Medal].
var MedalColors = [...]stage.Color{stage.Gray.Light(), stage.Orange, stage.White, stage.Yellow}

// target is what there is to beat in one play, as it stood when that began.
type target struct {
	Rival *replay.Rival // whose ghost runs in the game, if anyone's does

	goals            []records.Goal
	best             store.Best // at the challenge
	awaitMedals      bool       // the bots are still playing the day's game
	judged, unranked bool       // whether the player's seat is known, and makes the run unranked

	// The HUD's line is put into words only when it changes, so that steady play allocates nothing.
	shown     stage.Stat
	shownGoal string
}

// aim finds what there is to beat. A challenge races the player's best, unless the plan has a rival.
func (s *Session) aim(plan Plan) target {
	if plan.Room != nil && plan.Room.Hosted() {
		return target{} // the party's standings are what there is to beat
	}
	pick := plan.Pick
	t := target{Rival: plan.Rival, goals: s.Goals(pick), awaitMedals: pick.TimedDay()}
	if pick.Policy().Stars && plan.Room == nil {
		t.best = s.Progress.Best(pick.Game.ID, pick.Setup.Challenge)
	}
	if t.Rival == nil && t.best.Replay != "" {
		// Without its file, or by other rules, there is still the time to beat.
		if own, err := s.Archive.Rival(t.best.Replay); err == nil && own.Setup.Rules == pick.Setup.Rules {
			t.Rival = own
		}
	}
	return t
}

// updateGoals takes in a day's medals once they are known, and drops any medal that the run can't earn.
func (p *Play) updateGoals() {
	pick := &p.Room.Pick
	if p.awaitMedals && len(p.Runs) == 0 && p.session.Day(*pick).Medals != (catalog.Medals{}) {
		p.goals, p.awaitMedals = p.session.Goals(*pick), false
	}
	if p.State.Seated && !p.judged {
		p.judged, p.unranked = true, pick.Unranked(p.State.Seat) != ""
	}
	partnered := pick.Mode.Together && p.Joined > 1
	if p.State.Slowed || p.State.Helped || partnered || p.unranked {
		p.goals = slices.DeleteFunc(p.goals, func(goal records.Goal) bool { return goal.Medal != catalog.NoMedal })
	}
}

// Target returns the line of the HUD that shows the thing to beat: the gap to a
// ghost, or else the nearest goal. It has no label if there is nothing to show.
func (p *Play) Target() stage.Stat {
	if p.Rival != nil {
		return p.gapFor(p.State.Lead)
	}
	score := p.State.Score
	if len(p.Runs) > 0 && !p.State.Seated {
		score = p.Runs[len(p.Runs)-1].Score // and not that of the bot who has the seat now
	}
	goal := records.Nearest(p.goals, score)
	if goal.Score == 0 && len(p.goals) > 0 && !p.State.Slowed {
		goal = records.Goal{Name: records.BestName, Score: score}
	}
	if goal.Name != p.shownGoal {
		const mostLetters = 8
		p.shownGoal, p.shown.Label = goal.Name, fmt.Sprintf("%.*s", mostLetters, strings.ToUpper(goal.Name))
	}
	p.shown.Value, p.shown.Color = goal.Score, MedalColors[goal.Medal]
	return p.shown
}

func (t *target) gapFor(lead int) stage.Stat {
	const tenth = engine.Second / 10
	if t.Rival.ByTime {
		lead /= tenth
	}
	if t.shown.Label != "" && lead == t.shown.Value {
		return t.shown
	}
	t.shown = stage.Stat{Label: "LEAD", Kind: stage.Words, Value: lead, Text: fmt.Sprintf("%+d", lead), Color: stage.Green.Light()}
	if t.Rival.ByTime {
		t.shown.Text = fmt.Sprintf("%+.1fs", float64(lead)/10)
	}
	if lead < 0 {
		t.shown.Color = stage.Red.Light()
	}
	return t.shown
}

// Seconds writes a number of ticks to a hundredth of a second.
func Seconds(ticks int) string { return fmt.Sprintf("%.2f s", float64(ticks)/engine.Second) }

// Verdict says what a run that has ended has beaten, and what is nearest to beat now.
func (p *Play) Verdict(run *records.Run) string {
	var parts []string
	if p.plan.Rival != nil {
		parts = append(parts, p.raceVerdict(run))
	}
	switch terms, isChallenge := run.Pick.Challenge(); {
	case isChallenge && run.Pick.Policy().Stars:
		parts = append(parts, p.attemptVerdict(run, terms))
	case !isChallenge && (p.plan.Rival == nil || run.Pick.TimedDay()):
		parts = append(parts, p.scoreVerdict(run))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// WonRace reports whether a run has beaten the replay that the player chose to race for points.
func (p *Play) WonRace(run records.Run) bool { return p.Racing() && run.Score > p.Rival.Score }

func (t *target) raceVerdict(run *records.Run) string {
	rival := t.Rival
	lead := run.Score - rival.Score
	margin := fmt.Sprint(max(lead, -lead), " points")
	if rival.ByTime {
		lead = rival.Attempt.Ticks - run.Attempt.Ticks
		margin = Seconds(max(lead, -lead))
	}
	switch reached, rivalReached := run.Attempt.Ending == match.Reached, rival.Attempt.Ending == match.Reached; {
	case rivalReached && !reached:
		return rival.Name + " reached the goal."
	case reached && !rivalReached:
		return "You beat " + rival.Name + "!"
	case lead > 0:
		return fmt.Sprintf("You beat %s by %s!", rival.Name, margin)
	case lead < 0:
		return fmt.Sprintf("%s wins by %s.", rival.Name, margin)
	}
	return "A tie with " + rival.Name + "."
}

func (t *target) attemptVerdict(run *records.Run, terms engine.Challenge) string {
	news, best := "", t.best
	if made := run.AsBest(); made.Beats(best) {
		news, best = "A new best! ", made
	}
	if best.Stars < len(terms.Stars) {
		return news + "Next star: " + terms.Stars[max(best.Stars, 0)].Text + "."
	}
	if terms.Outlast {
		return fmt.Sprintf("%sTo beat: a count of %d.", news, best.Count)
	}
	return news + "To beat: " + Seconds(best.Ticks) + "."
}

func (t *target) scoreVerdict(run *records.Run) string {
	var met records.Goal // the most notable: a medal, or else the highest
	for _, goal := range t.goals {
		if run.Score >= goal.Needs() && (goal.Medal > met.Medal || goal.Medal == met.Medal && goal.Score > met.Score) {
			met = goal
		}
	}
	news := ""
	switch {
	case met.Medal != catalog.NoMedal:
		news = strings.ToUpper(met.Name) + " MEDAL! "
	case met.Name != records.BestName && met.Score > 0:
		news = "You beat " + met.Name + "! "
	}
	switch next := records.Nearest(t.goals, run.Score); {
	case next.Medal != catalog.NoMedal:
		return fmt.Sprintf("%s%d more for %s.", news, next.Needs()-run.Score, next.Name)
	case next.Name == records.BestName:
		return fmt.Sprintf("%s%d more for a new best.", news, next.Needs()-run.Score)
	case next.Score > 0:
		return fmt.Sprintf("%s%d more to beat %s.", news, next.Needs()-run.Score, next.Name)
	}
	if run.Score == 0 {
		return ""
	}
	return fmt.Sprintf("%sTo beat: %d.", news, run.Score)
}
