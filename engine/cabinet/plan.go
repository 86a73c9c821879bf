package cabinet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store/records"
)

var (
	// wholeSetups are the flags of "play" that each set a whole game up.
	wholeSetups = []string{"challenge", "daily", "continue", "beat"}
	// noSetup are those that can go with them.
	noSetup = []string{"look", "mute", "record"}
	// refinements gives the one other flag that some of them take.
	refinements = map[string]string{"continue": "mode", "daily": "day"}
)

func (f *choiceFlags) addPlanFlags(cmd *cobra.Command) {
	cmd.Flags().String("challenge", "", "try the challenge `NAME`, from \"arcade challenges\"")
	cmd.Flags().Bool("daily", false, "play today's three minutes, which are the same all over the world")
	cmd.Flags().String("day", "", "with --daily, play the game of an earlier `DATE`, as 2026-12-31")
	cmd.Flags().StringVar(&f.beat, "beat", "", "race the ghost of a replay's `FILE` or ID; with it GAME can be left out")
	cmd.Flags().Bool("continue", false, "go on with the last game that you left unfinished, or that of --mode")
	addRecordFlag(cmd)
	f.completeFor(cmd, "challenge", (*catalog.Game).ChallengeNames)
}

// wholeSetup returns which of the wholeSetups is asked for, if any is.
func wholeSetup(cmd *cobra.Command) (asked string, err error) {
	var others []string
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		switch {
		case slices.Contains(noSetup, flag.Name) || flag.Value.String() == "false":
		case slices.Contains(wholeSetups, flag.Name) && asked == "":
			asked = flag.Name
		default:
			others = append(others, flag.Name)
		}
	})
	others = slices.DeleteFunc(others, func(name string) bool { return name == refinements[asked] })
	if asked == "" && slices.Contains(others, "day") {
		return "", errors.New("--day goes with --daily")
	}
	if asked != "" && len(others) > 0 {
		return "", fmt.Errorf("--%s sets the whole game up, so leave --%s out", asked, others[0])
	}
	return asked, nil
}

// plan returns the game that the flags of "play" or "watch" ask for.
func (f *choiceFlags) plan(cmd *cobra.Command, screen *screenFlags) (plan session.Plan, err error) {
	asked, err := wholeSetup(cmd)
	if err != nil {
		return plan, err
	}
	if asked == "beat" {
		if plan, err = f.race(); err != nil {
			return plan, err
		}
		f.game = cmp.Or(f.game, plan.Pick.Game.ID)
	}
	game, err := f.games.Find(f.game)
	if err != nil {
		return plan, err
	}
	if cmd.Flags().Changed("record") {
		plan.Record = cmd.Flag("record").Value.String()
		if err := checkWritable(plan.Record); err != nil {
			return plan, err
		}
	}
	switch asked {
	case "challenge":
		plan.Pick, err = game.PickChallenge(cmd.Flag(asked).Value.String())
	case "daily":
		today := catalog.Day(time.Now())
		plan.Pick, err = game.PickDay(cmp.Or(cmd.Flag("day").Value.String(), today), today)
	case "beat":
		if game != plan.Pick.Game {
			err = fmt.Errorf("%s is a replay of %s, so leave %s out", f.beat, plan.Pick.Game.ID, game.ID)
		}
	case "continue":
		plan, err = f.continued(plan, game, screen.records.Archive)
	default:
		plan.Pick, err = f.pick()
	}
	return plan, err
}

// race returns the plan of a game against the replay that --beat names.
func (f *choiceFlags) race() (session.Plan, error) {
	recorded, err := replay.Open(replayPath(f.games, f.beat), f.games)
	if err != nil {
		return session.Plan{}, err
	}
	rival, err := replay.NewRival(recorded)
	if err != nil {
		return session.Plan{}, fmt.Errorf("%s: %w", f.beat, err)
	}
	return session.Race(rival, time.Now()), nil
}

// continued adds to a plan the game's latest save, or that of the mode that is named.
func (f *choiceFlags) continued(plan session.Plan, game *catalog.Game, archive *records.Archive) (_ session.Plan, err error) {
	mode := f.choice.Mode
	if mode != "" {
		at, err := catalog.Choose(game.ID+" mode", mode, game.ModeNames())
		if err != nil {
			return plan, err
		}
		mode = game.Modes[at].Name
	}
	plan.From, plan.File, err = archive.ContinueLatest(game, mode)
	if err == nil {
		plan.Pick = plan.From.Pick
	}
	return plan, err
}
