package cabinet

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/engine/internal/catalog"
	"arcade/engine/internal/store"
	"arcade/maps"
)

func mapsCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "maps", Short: "List, print and check maps", Args: onlyCommands,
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
			RunE: func(cmd *cobra.Command, args []string) error { return checkMap(cmd, games.ReadCourse(args[0])) },
		})
	return cmd
}

func listMaps(w io.Writer, games catalog.Catalog) error {
	table, own := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0), games.OwnCourses()
	for _, game := range games {
		for _, course := range game.Courses(own) {
			if course.Name != catalog.TourName && !course.ForNoGame() {
				fmt.Fprintf(table, "%s/%s\t%dx%d\t%s\n", game.ID, course.Name, course.Maps[0].Width(), course.Maps[0].Height(), course.About())
			}
		}
	}
	for _, course := range own {
		if course.ForNoGame() {
			fmt.Fprintf(table, "unknown/%s\t\t%s\n", course.Name, course.About())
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
	var courses []catalog.Course
	var names []string
	for _, course := range game.Courses(games.OwnCourses()) {
		if course.Name != catalog.TourName && !course.ForNoGame() {
			courses, names = append(courses, course), append(names, course.Name)
		}
	}
	if !found {
		return fmt.Errorf("name a map as %s/NAME: choose from %s", game.ID, strings.Join(names, ", "))
	}
	at, err := catalog.Choose(game.ID+" map", name, names)
	if err != nil {
		return err
	}
	text, err := game.Source(courses[at])
	if err != nil {
		return err
	}
	for line := range strings.Lines(text) {
		if _, err := fmt.Fprintln(w, store.Printable(line)); err != nil {
			return err
		}
	}
	return nil
}

func checkMap(cmd *cobra.Command, course catalog.Course) error {
	if !errors.As(course.Err, new(maps.Fault)) && course.Err != nil {
		return course.Err
	}
	if course.Err != nil {
		for fault := range strings.Lines(course.Err.Error()) {
			fmt.Fprintln(cmd.ErrOrStderr(), store.Printable(fault))
		}
		return errReported
	}
	m := course.Maps[0]
	name := ""
	if m.Name != "" {
		name = fmt.Sprintf(" %q", store.Printable(m.Name))
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "ok: %s map%s, %dx%d cells, id %s\n", course.GameID(), name, m.Width(), m.Height(), course.Fingerprint())
	return err
}
