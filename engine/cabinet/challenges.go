package cabinet

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// printedChallenge is a line of "arcade challenges --json". Scripts read it, so
// fields may be added but never changed.
type printedChallenge struct {
	Game  string `json:"game"`
	Name  string `json:"name"`
	Stars int    `json:"stars"`
	Title string `json:"title"`
	Goal  string `json:"goal"`
}

func challengesCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "challenges [GAME]", Short: "List the challenges, and your stars",
		Long: "List the challenges, and your stars. \"arcade play GAME --challenge NAME\" starts one.",
		Args: cobra.MaximumNArgs(1), ValidArgs: games.IDs(),
	}
	asJSON := cmd.Flags().Bool("json", false, "print a JSON array")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		listed, err := oneOrAll(games, args)
		if err != nil {
			return err
		}
		progress, printed := store.OpenProgress(), []printedChallenge{}
		for _, game := range listed {
			for _, c := range game.Challenges {
				printed = append(printed, printedChallenge{game.ID, c.Name, progress.Stars(game.ID, c.Name), c.Title, c.Goal})
			}
		}
		for notice := progress.Notice(); notice != ""; notice = progress.Notice() {
			fmt.Fprintln(cmd.ErrOrStderr(), notice)
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), printed)
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		for _, c := range printed {
			stars := strings.Repeat("*", c.Stars) + strings.Repeat("-", store.MostStars-c.Stars)
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", c.Game, c.Name, stars, c.Title)
		}
		return table.Flush()
	}
	return cmd
}
