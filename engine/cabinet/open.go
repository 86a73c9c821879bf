package cabinet

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/ui"
)

// commandOrFile accepts one file. A word that names none is a mistyped command.
func commandOrFile(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	info, err := os.Stat(args[0])
	switch isFile := err == nil && !info.IsDir(); {
	case isFile && len(args) > 1:
		return errors.New("open one file at a time")
	case isFile:
		return nil
	case err != nil && strings.ContainsAny(args[0], `./\`):
		return fmt.Errorf("there is no such file, and %w", onlyCommands(cmd, args))
	}
	return onlyCommands(cmd, args)
}

// openFile tells a replay from a map by its content, whatever it is called.
func openFile(games catalog.Catalog, path string) (ui.Start, error) {
	deck, err := openDeck(games, path)
	if !errors.Is(err, replay.ErrNoReplay) {
		return ui.Start{Watching: deck, Ask: true}, err
	}
	game, err := games.Find(games.ReadMapSet(path).NamedGame())
	if err != nil {
		return ui.Start{}, fmt.Errorf(`%s is neither a replay nor a map that names its game; "arcade maps edit FILE" brings in a grid from another program`, path)
	}
	return ui.Start{MapPath: path, MapGame: game}, nil
}

// openDeck reads and checks a replay, by its path or its ID.
func openDeck(games catalog.Catalog, name string) (*replay.Deck, error) {
	recorded, err := replay.Open(replayPath(games, name), games)
	if err != nil {
		return nil, err
	}
	deck, err := replay.NewDeck(recorded)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return deck, nil
}
