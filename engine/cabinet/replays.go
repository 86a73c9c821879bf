package cabinet

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui"
)

func replaysCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "replays", Short: "List, watch, check and film recorded games",
		Long: "List, watch, check and film recorded games. FILE may also be an ID from \"arcade replays list\".",
		Args: onlyCommands, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(listReplaysCommand(games), watchReplayCommand(games), keepReplayCommand(games), checkReplayCommand(games), gifCommand(games))
	return cmd
}

func openArchive(games catalog.Catalog) *records.Archive {
	return records.Open(games, scoresFile).Archive
}

// replayPath takes the name of a file that is not there for an ID.
func replayPath(games catalog.Catalog, name string) string {
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return cmp.Or(openArchive(games).Find(name), name)
	}
	return name
}

// checkReplay reads a replay and plays it through.
func checkReplay(games catalog.Catalog, name string) (*replay.Replay, sim.Result, error) {
	recorded, err := replay.Open(replayPath(games, name), games)
	if err != nil {
		return nil, sim.Result{}, err
	}
	result, err := sim.Check(recorded)
	if err != nil {
		return nil, result, fmt.Errorf("%s: %w", name, err)
	}
	return recorded, result, nil
}

func listReplaysCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the replays that are kept, the last played first", Args: cobra.ExactArgs(0)}
	asJSON := cmd.Flags().Bool("json", false, "print a JSON array")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		items, faults := openArchive(games).List()
		for _, fault := range faults {
			fmt.Fprintln(cmd.ErrOrStderr(), base.Printable(fault.Error()))
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), append([]records.Item{}, items...))
		}
		return printReplays(cmd.OutOrStdout(), items)
	}
	return cmd
}

func printReplays(w io.Writer, items []records.Item) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if len(items) == 0 {
		fmt.Fprintln(table, "No replays yet.")
	}
	for _, item := range items {
		if item.Kept {
			item.Name += " (kept)"
		}
		fmt.Fprintf(table, "%s\t%s\t%5s\t%7d\t%s\n", base.Printable(item.ID), base.Printable(item.Kind()), replay.Clock(item.Ticks), item.Score, base.Printable(item.Name))
	}
	return table.Flush()
}

func watchReplayCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "watch FILE", Short: "Open a replay in the viewer", Args: cobra.ExactArgs(1),
		Long: "Open a replay in the viewer. Space pauses, the arrows seek and change the speed, and ? lists all keys.",
	}
	screen := addScreenFlags(cmd, games)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		deck, err := openDeck(games, args[0])
		if err != nil {
			return err
		}
		return screen.run(cmd, ui.Start{Watching: deck})
	}
	return cmd
}

func keepReplayCommand(games catalog.Catalog) *cobra.Command {
	return &cobra.Command{
		Use: "keep FILE", Short: "Keep a replay for good, and print where it is", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path, err := keepReplay(games, args[0])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), base.Printable(path))
			return err
		},
	}
}

// keepReplay keeps a replay of the archive by its ID, or copies a file into it. It returns the kept file.
func keepReplay(games catalog.Catalog, name string) (path string, err error) {
	archive := openArchive(games)
	if _, err := os.Stat(name); err != nil || archive.Find(name) != "" {
		err := archive.Keep(name, true)
		return archive.Find(name), err
	}
	recorded, _, err := checkReplay(games, name)
	if err != nil {
		return "", err
	}
	id, err := archive.Import(recorded)
	return archive.Find(id), err
}

func checkReplayCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "check FILE", Short: "Play a replay with no terminal, and print how it ends", Args: cobra.ExactArgs(1)}
	asJSON := cmd.Flags().Bool("json", false, "print an object, as \"arcade sim\" does")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		_, result, err := checkReplay(games, args[0])
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
		}
		return printResult(cmd.OutOrStdout(), result)
	}
	return cmd
}

func printResult(w io.Writer, result sim.Result) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "game %s, mode %s, %s: %d ticks (%s), level %d\n", result.Game, result.Mode, result.Difficulty, result.Ticks, replay.Clock(result.Ticks), result.Level)
	if result.Stars != nil {
		fmt.Fprintf(table, "challenge %s: %d of %d stars\n", result.Challenge, *result.Stars, store.MostStars)
	}
	fmt.Fprintln(table, "\nseat\tscore\tkills\tdeaths\tplayer")
	for i, seat := range result.Seats {
		fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%s\n", i, seat.Score, seat.Kills, seat.Deaths, cmp.Or(seat.Name, seat.Bot))
	}
	return table.Flush()
}

func printJSON[T any](w io.Writer, list []T) error {
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	return out.Encode(list)
}
