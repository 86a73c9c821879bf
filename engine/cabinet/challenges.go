package cabinet

import (
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arcade/engine/internal/catalog"
)

// fixedGames are the flags of "play" that each set a whole game up.
var fixedGames = []string{"challenge", "daily"}

func (f *choiceFlags) addFixedGames(cmd *cobra.Command) {
	cmd.Flags().String("challenge", "", "try the challenge `NAME`, from \"arcade challenges\"")
	cmd.Flags().Bool("daily", false, "play today's game, which is the same all over the world")
	f.completeFor(cmd, "challenge", (*catalog.Game).ChallengeNames)
}

// fixedGame returns which of the fixedGames is asked for, if any is.
func fixedGame(cmd *cobra.Command) (fixed string, err error) {
	var others []string
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		switch {
		case slices.Contains([]string{"look", "mute", "record"}, flag.Name) || flag.Value.String() == "false":
		case slices.Contains(fixedGames, flag.Name) && fixed == "":
			fixed = flag.Name
		default:
			others = append(others, flag.Name)
		}
	})
	if fixed != "" && len(others) > 0 {
		return "", fmt.Errorf("--%s sets the whole game up, so leave --%s out", fixed, others[0])
	}
	return fixed, nil
}

func (f *choiceFlags) pickToPlay(cmd *cobra.Command, name string) (catalog.Pick, error) {
	game, err := f.games.Find(name)
	if err != nil {
		return catalog.Pick{}, err
	}
	fixed, err := fixedGame(cmd)
	switch {
	case err != nil:
		return catalog.Pick{}, err
	case fixed == "challenge":
		return game.PickChallenge(cmd.Flag(fixed).Value.String())
	case fixed == "daily":
		return game.PickDaily(catalog.Day(time.Now()))
	}
	return f.pick(name)
}
