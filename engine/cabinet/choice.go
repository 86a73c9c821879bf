package cabinet

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// choiceFlags are the flags that say what exactly is played.
type choiceFlags struct {
	games  catalog.Catalog
	choice catalog.Choice
	game   string // as it was typed, or as the map names it
	seed   uint64
	bots   []string
	beat   string // the replay to race
}

// addChoiceFlags makes a command take a game, and the flags that set it up.
func addChoiceFlags(cmd *cobra.Command, games catalog.Catalog) *choiceFlags {
	f := &choiceFlags{games: games}
	cmd.Args, cmd.ValidArgs = f.gameOrMap, games.IDs()
	cmd.Long += "\n\nGames, each with its modes and their [options]:\n" + describeGames(games)

	flags := cmd.Flags()
	flags.StringVar(&f.choice.Mode, "mode", "", "the `NAME` of a mode (default: the game's first)")
	flags.StringVar(&f.choice.Difficulty, "difficulty", "", "`LEVEL`: "+strings.Join(catalog.Skills(), ", ")+" (default normal)")
	flags.StringVar(&f.choice.Map, "map", "", "a `NAME` from \"arcade maps list\", or a file; with it GAME can be left out")
	flags.StringSliceVar(&f.choice.Options, "option", nil, "turn on the option `NAME`; may be repeated")
	flags.StringSliceVar(&f.choice.Teams, "teams", nil, "the `NAMES` of teams, seat by seat; where seats have their teams, player by player")
	flags.IntVar(&f.choice.Rounds, "rounds", 0, "`N` rounds win the match (default: the mode's own)")
	flags.IntVar(&f.choice.Stage, "stage", 0, "start from stage `N`, unranked")

	complete(cmd, "difficulty", catalog.Skills())
	f.completeFor(cmd, "mode", (*catalog.Game).ModeNames)
	f.completeFor(cmd, "option", func(game *catalog.Game) (names []string) {
		for _, mode := range game.Modes {
			names = append(names, catalog.OptionNames(mode)...)
		}
		return names
	})
	f.completeFor(cmd, "teams", func(game *catalog.Game) (names []string) {
		for _, mode := range game.Modes {
			names = append(names, mode.Teams...)
		}
		return names
	})
	return f
}

// gameOrMap checks a command's arguments. They name the game, unless --map or --beat does.
func (f *choiceFlags) gameOrMap(cmd *cobra.Command, args []string) error {
	if len(args) == 0 && f.beat != "" {
		return nil
	}
	if len(args) > 0 || f.choice.Map == "" {
		f.game = strings.Join(args, " ")
		return oneGame(f.games)(cmd, args)
	}
	var err error
	f.game, err = f.games.GameOfMap(f.choice.Map, store.OwnMapSets(f.games)...)
	return err
}

func (f *choiceFlags) addBots(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.bots, "bots", nil, "the bots' `LEVELS`, seat by seat, as in hard,easy,easy,nobody; one sets all")
	complete(cmd, "bots", catalog.Skills())
}

func describeGames(games catalog.Catalog) string {
	var lines []string
	for _, game := range games {
		var modes []string
		for _, mode := range game.Modes {
			if options := catalog.OptionNames(mode); len(options) > 0 {
				mode.Name += " [" + strings.Join(options, " ") + "]"
			}
			modes = append(modes, mode.Name)
		}
		lines = append(lines, fmt.Sprintf("  %-8s %s", game.ID, strings.Join(modes, ", ")))
	}
	return strings.Join(lines, "\n")
}

// Registering a completion fails only for a flag that is not there.

func complete(cmd *cobra.Command, flag string, values []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func (f *choiceFlags) completeFor(cmd *cobra.Command, flag string, values func(*catalog.Game) []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if game, err := f.games.Find(strings.Join(args, "")); err == nil {
			return values(game), cobra.ShellCompDirectiveNoFileComp
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	}))
}

func (f *choiceFlags) pick() (catalog.Pick, error) {
	game, err := f.games.Find(f.game)
	if err != nil {
		return catalog.Pick{}, err
	}
	mapSet, err := f.games.MapSet(game, f.choice.Map, store.OwnMapSets(f.games)...)
	if err != nil {
		return catalog.Pick{}, err
	}
	pick, err := game.Pick(f.choice, mapSet)
	if err == nil && f.bots != nil {
		err = pick.SetBots(f.bots)
	}
	return pick, err
}
