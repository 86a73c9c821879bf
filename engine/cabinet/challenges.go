package cabinet

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// printedChallenge is a line of "arcade challenges --json". Scripts read it, so
// fields may be added but never changed.
type printedChallenge struct {
	Game  string      `json:"game"`
	Name  string      `json:"name"`
	Stars int         `json:"stars"`
	Title string      `json:"title"`
	Goal  string      `json:"goal"`
	Best  *store.Best `json:"best"` // null until the goal has been reached
}

func challengesCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "challenges [GAME]", Short: "List the challenges, your stars and your best times",
		Long: "List the challenges, your stars and your best times. \"arcade play GAME --challenge NAME\" starts one.",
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
				line := printedChallenge{Game: game.ID, Name: c.Name, Stars: progress.Stars(game.ID, c.Name), Title: c.Title, Goal: c.Goal}
				if best := progress.Best(game.ID, c.Name); best.Ticks > 0 {
					line.Best = &best
				}
				printed = append(printed, line)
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
			if c.Best != nil {
				c.Title += " (best " + session.Seconds(c.Best.Ticks) + ")"
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", c.Game, c.Name, stars, c.Title)
		}
		return table.Flush()
	}
	return cmd
}
