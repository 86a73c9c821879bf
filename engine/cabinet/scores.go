package cabinet

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/canvas"
)

// printedTable is a table as "arcade scores --json" prints it. Scripts read
// it, so it does not follow the file's format when that changes.
type printedTable struct {
	Game       string         `json:"game"`
	Mode       string         `json:"mode"`
	Difficulty string         `json:"difficulty"`
	Map        string         `json:"map"`
	MapID      string         `json:"map_id"`
	Options    []string       `json:"options"`
	Entries    []printedEntry `json:"entries"`
	OldRules   bool           `json:"old_rules,omitempty"`
}

type printedEntry struct {
	Name  string    `json:"name"`
	Score int       `json:"score"`
	Level int       `json:"level"`
	Date  time.Time `json:"date"`
}

func scoresCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "scores [GAME]", Short: "Print the high scores", Args: cobra.MaximumNArgs(1), ValidArgs: games.IDs()}
	asJSON := cmd.Flags().Bool("json", false, "print a JSON array of tables")
	server := cmd.Flags().Bool("server", false, "print the scores of visitors to \"arcade serve\"")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		listed, err := oneOrAll(games, args)
		if err != nil {
			return err
		}
		ids := listed.IDs()
		scores := store.OpenScores(scoresFile)
		if *server {
			scores = store.OpenScores(serverScoresFile)
		}
		tables := slices.DeleteFunc(slices.Clone(scores.Tables()), func(t store.HighScores) bool { return !slices.Contains(ids, t.Game) })
		slices.SortStableFunc(tables, func(a, b store.HighScores) int { return slices.Index(ids, a.Game) - slices.Index(ids, b.Game) })
		for notice := scores.Notice(); notice != ""; notice = scores.Notice() {
			fmt.Fprintln(cmd.ErrOrStderr(), notice)
		}
		if *asJSON {
			return printScoresJSON(cmd.OutOrStdout(), games, tables)
		}
		printScores(cmd.OutOrStdout(), games, tables)
		return nil
	}
	return cmd
}

func printScoresJSON(w io.Writer, games catalog.Catalog, tables []store.HighScores) error {
	printed := []printedTable{}
	for _, table := range tables {
		options := strings.FieldsFunc(table.Options, func(r rune) bool { return r == ',' })
		game, _ := games.Find(table.Game) // only known games are listed
		p := printedTable{table.Game, table.Mode, table.Difficulty, table.MapName, table.MapID(), options, []printedEntry{}, game.Outdated(table.Board)}
		for _, entry := range table.Entries {
			p.Entries = append(p.Entries, printedEntry{entry.Name, entry.Score, entry.Level, entry.Date})
		}
		printed = append(printed, p)
	}
	return printJSON(w, printed)
}

func printScores(w io.Writer, games catalog.Catalog, tables []store.HighScores) {
	if len(tables) == 0 {
		fmt.Fprintln(w, "No scores yet.")
	}
	for i, table := range tables {
		if i > 0 {
			fmt.Fprintln(w)
		}
		game, _ := games.Find(table.Game) // only known games are listed
		fmt.Fprintf(w, "%s: %s\n", table.Game, game.Describe(table.Board, table.MapName))
		for rank, entry := range table.Entries {
			padding := strings.Repeat(" ", max(base.NameColumns-canvas.Width(entry.Name), 0))
			fmt.Fprintf(w, "%3d  %s%s %8d  level %-3d %s\n", rank+1, entry.Name, padding, entry.Score, entry.Level, entry.Date.Local().Format(time.DateOnly))
		}
	}
}
