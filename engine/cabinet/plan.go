package cabinet

import (
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/catalog"
)

var (
	// wholeSetups are the flags of "play" that each set a whole game up.
	wholeSetups = []string{"challenge", "daily", "continue"}
	// noSetup are those that can go with them.
	noSetup = []string{"look", "mute", "record"}
)

func (f *choiceFlags) addPlanFlags(cmd *cobra.Command) {
	cmd.Flags().String("challenge", "", "try the challenge `NAME`, from \"arcade challenges\"")
	cmd.Flags().Bool("daily", false, "play today's game, which is the same all over the world")
	cmd.Flags().Bool("continue", false, "go on with the game that you left unfinished")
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
	if asked != "" && len(others) > 0 {
		return "", fmt.Errorf("--%s sets the whole game up, so leave --%s out", asked, others[0])
	}
	return asked, nil
}

// plan returns the game that the flags of "play" or "watch" ask for.
func (f *choiceFlags) plan(cmd *cobra.Command, screen *screenFlags) (plan seating.Plan, err error) {
	game, err := f.games.Find(f.game)
	if err != nil {
		return plan, err
	}
	asked, err := wholeSetup(cmd)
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
		plan.Pick, err = game.PickDaily(catalog.Day(time.Now()))
	case "continue":
		plan.Resume, err = screen.openArchive().Continue(game)
		if err == nil {
			plan.Pick = plan.Resume.Pick
		}
	default:
		plan.Pick, err = f.pick()
	}
	return plan, err
}
