package cabinet

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/ui"
	"arcade/maps"
)

func mapsCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "maps", Short: "List, print, check, add, make and edit maps", Args: onlyCommands,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		&cobra.Command{
			Use: "list", Short: "List the built-in maps and your own", Args: cobra.NoArgs,
			RunE: func(cmd *cobra.Command, _ []string) error { return listMaps(cmd.OutOrStdout(), games) },
		},
		&cobra.Command{
			Use: "show GAME/NAME", Short: "Print a map's file, to start from", Args: cobra.ExactArgs(1),
			RunE: func(cmd *cobra.Command, args []string) error { return showMap(cmd.OutOrStdout(), games, args[0]) },
		},
		&cobra.Command{
			Use: "check FILE", Short: "Say what is wrong with a map, if anything", Args: cobra.ExactArgs(1),
			RunE: func(cmd *cobra.Command, args []string) error { return checkMap(cmd, games, args[0]) },
		},
		&cobra.Command{
			Use: "add FILE", Short: "Copy a map among your own, so that the menu offers it", Args: cobra.ExactArgs(1),
			RunE: func(cmd *cobra.Command, args []string) error { return addMap(cmd.OutOrStdout(), games, args[0]) },
		},
		newMapCommand(games), editMapCommand(games))
	return cmd
}

func editMapCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "edit FILE", Short: "Draw a map, or bring one in from another program", Args: cobra.ExactArgs(1),
		Long: "Open a map in the editor. A file that is not there yet starts a new map.\n" +
			"A grid with no header, or in another program's characters, is translated and saved under a new name.",
	}
	screen := addScreenFlags(cmd, games)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opened, err := workshop.Open(games, args[0])
		if err != nil {
			return err
		}
		return screen.run(cmd, ui.Start{Editing: &opened})
	}
	return cmd
}

func newMapCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "new GAME", Short: "Print a map made from a seed", Args: oneGame(games), ValidArgs: games.IDs()}
	seed := cmd.Flags().Uint64("seed", 0, "the same `N` gives the same map (default: a new one each time)")
	size := cmd.Flags().String("size", "", "`WxH` in cells (default: the game's usual size)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		const easyToType = 1_000_000
		game, err := games.Find(args[0])
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64N(easyToType)
		}
		text, err := game.Generate(*seed, *size)
		if err != nil {
			return err
		}
		_, err = io.WriteString(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}

func listMaps(w io.Writer, games catalog.Catalog) error {
	table, own := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0), store.OwnMapSets(games)
	for _, game := range games {
		for _, mapSet := range game.MapSets(own) {
			if mapSet.HasFile() && !mapSet.ForNoGame() {
				fmt.Fprintf(table, "%s/%s\t%dx%d\t%s\n", game.ID, mapSet.Name, mapSet.Maps[0].Width(), mapSet.Maps[0].Height(), mapSet.About())
			}
		}
	}
	for _, mapSet := range own {
		if mapSet.ForNoGame() {
			fmt.Fprintf(table, "unknown/%s\t\t%s\n", mapSet.Name, mapSet.About())
		}
	}
	return table.Flush()
}

func showMap(w io.Writer, games catalog.Catalog, fullName string) error {
	id, name, found := strings.Cut(fullName, "/")
	game, err := games.Find(id)
	if err != nil {
		return err
	}
	var mapSets []catalog.MapSet
	var names []string
	for _, mapSet := range game.MapSets(store.OwnMapSets(games)) {
		if mapSet.HasFile() && !mapSet.ForNoGame() {
			mapSets, names = append(mapSets, mapSet), append(names, mapSet.Name)
		}
	}
	if !found {
		return fmt.Errorf("name a map as %s/NAME: choose from %s", game.ID, strings.Join(names, ", "))
	}
	at, err := catalog.Choose(game.ID+" map", name, names)
	if err != nil {
		return err
	}
	text, err := store.MapSource(game, mapSets[at])
	if err != nil {
		return err
	}
	for line := range strings.Lines(text) {
		if _, err := fmt.Fprintln(w, base.Printable(line)); err != nil {
			return err
		}
	}
	return nil
}

func addMap(w io.Writer, games catalog.Catalog, path string) error {
	added, err := workshop.Install(games, path)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s/%s is in the menu, as %s\n%s", added.GameID(), added.Name, base.Printable(added.Path), creditsLine(added.Maps[0]))
	return err
}

func checkMap(cmd *cobra.Command, games catalog.Catalog, path string) error {
	mapSet := games.ReadMapSet(path)
	if !errors.As(mapSet.Err, new(maps.Fault)) && mapSet.Err != nil {
		return mapSet.Err
	}
	for _, line := range games.Report(mapSet) {
		fmt.Fprintln(cmd.ErrOrStderr(), line)
	}
	if mapSet.Err != nil {
		return errReported
	}
	m := mapSet.Maps[0]
	name := ""
	if m.Name != "" {
		name = fmt.Sprintf(" %q", base.Printable(m.Name))
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "ok: %s map%s, %dx%d cells, id %s\n%s",
		mapSet.GameID(), name, m.Width(), m.Height(), mapSet.Fingerprint(), creditsLine(m))
	return err
}

// creditsLine is empty for a map with neither an author nor a best score.
func creditsLine(m *maps.Map) string {
	if m.Author == "" && m.Best.Score == 0 {
		return ""
	}
	return catalog.Credits(m) + "\n"
}
