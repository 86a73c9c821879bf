package sim

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"arcade/engine/internal/rules/replay"
)

// Summarize writes a table of how each seat did over one or more games.
func Summarize(w io.Writer, results []Result) error {
	first, games := results[0], len(results)
	column := func(value func(Result) int) (values []int) {
		for _, result := range results {
			values = append(values, value(result))
		}
		slices.Sort(values)
		return values
	}
	median := func(value func(Result) int) int { return column(value)[(games-1)/2] }
	mean := func(value func(Result) int) (sum float64) {
		for _, result := range results {
			sum += float64(value(result))
		}
		return sum / float64(games)
	}

	fmt.Fprintf(w, "%s %s, %s: seeds %d to %d\n", first.Game, first.Mode, first.Difficulty, first.Seed, results[games-1].Seed)
	levels, ticks := column(func(r Result) int { return r.Level }), median(func(r Result) int { return r.Ticks })
	fmt.Fprintf(w, "median game: %s, level %d (levels %d to %d)\n\n", replay.Clock(ticks), levels[(games-1)/2], levels[0], levels[games-1])

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "seat\tbot\twon\tmedian score\tmean kills\tdeaths\tsuicides\t")
	for i, seat := range first.Seats {
		won := mean(func(r Result) int {
			if r.Seats[i].Won {
				return 100
			}
			return 0
		})
		fmt.Fprintf(table, "%d\t%s\t%.1f%%\t%d\t%.2f\t%.2f\t%.2f\t\n", i, seat.Bot, won,
			median(func(r Result) int { return r.Seats[i].Score }),
			mean(func(r Result) int { return r.Seats[i].Kills }),
			mean(func(r Result) int { return r.Seats[i].Deaths }),
			mean(func(r Result) int { return r.Seats[i].Suicides }))
	}
	return table.Flush()
}
