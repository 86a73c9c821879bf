// Package cabinet is the program round the games: the command line, and the
// wiring of the terminal, the menu, the scores, the sound and the server.
//
//	func main() { cabinet.Main(snake.Spec(), pong.Spec()) }
package cabinet

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
)

// release is the version of the product. The release archives are named by it.
const release = "1.2.0"

// errReported is a failure whose details have been printed already.
var errReported = errors.New("reported")

// Main runs the command line for some games, in the order of the menu, and exits.
func Main(specs ...engine.Spec) {
	cobra.MousetrapHelpText = "" // or a double click on Windows would be refused
	err := newRoot(catalog.New(specs...)).Execute()
	var panicked *base.Panic
	switch {
	case err == nil:
		os.Exit(0)
	case errors.As(err, &panicked):
		fmt.Fprintln(os.Stderr, panicked)
		os.Exit(2)
	case !errors.Is(err, errReported):
		fmt.Fprintln(os.Stderr, "arcade:", base.Printable(strings.ReplaceAll(err.Error(), "\n", "; ")))
	}
	os.Exit(1)
}

func newRoot(games catalog.Catalog) *cobra.Command {
	root := menuCommand(games)
	root.Version, root.SilenceErrors, root.SilenceUsage, root.DisableAutoGenTag = version(), true, true, true
	root.AddCommand(playCommand(games), watchCommand(games), simCommand(games), scoresCommand(games),
		replaysCommand(games), challengesCommand(games), mapsCommand(games), serveCommand(games), doctorCommand(), manCommand())
	explainMistakes(root)
	return root
}

// version adds the commit, where the build recorded one.
func version() string {
	const shortHash = 7
	text := release
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				text += fmt.Sprintf("+%.*s", shortHash, setting.Value)
			case setting.Key == "vcs.modified" && setting.Value == "true":
				text += ".modified"
			}
		}
	}
	return text
}

// onlyCommands refuses an argument that is none of a command's subcommands.
func onlyCommands(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return fmt.Errorf("unknown command %q: choose from %s", args[0], strings.Join(names, ", "))
}

// oneGame accepts a single argument, and says what it should be.
func oneGame(games catalog.Catalog) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one game: choose from %s", cmd.Name(), strings.Join(games.IDs(), ", "))
		}
		return nil
	}
}

// oneOrAll returns the game that an argument names, or with no argument all games.
func oneOrAll(games catalog.Catalog, args []string) (catalog.Catalog, error) {
	if len(args) == 0 {
		return games, nil
	}
	game, err := games.Find(args[0])
	return catalog.Catalog{game}, err
}
