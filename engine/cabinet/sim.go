package cabinet

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/internal/store"
)

const tenMinutes = 10 * 60 * engine.Second

func simCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "sim GAME", Short: "Play bots only, with no terminal, as fast as possible",
		Long: "Play bots only, with no terminal, as fast as possible, on seeds N, N+1, ...",
	}
	flags := addChoiceFlags(cmd, games)
	flags.addBots(cmd)
	cmd.Flags().Uint64Var(&flags.seed, "seed", 1, "the first seed `N`")
	count := cmd.Flags().Int("games", 1, "play `K` games")
	ticks := cmd.Flags().Int("ticks", tenMinutes, "end a game after `MAX` ticks, of which 60 are a second")
	asJSON := cmd.Flags().Bool("json", false, "print one object a line, for each game")
	record := addRecordFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		pick, err := flags.pick()
		if err != nil {
			return err
		}
		if *count < 1 || *ticks < 1 {
			return errors.New("--games and --ticks must be 1 or more")
		}
		series := sim.Series(pick, flags.seed, *count, *ticks)
		if cmd.Flags().Changed("record") {
			result, err := recordSim(pick, flags.seed, *count, *ticks, *record)
			if err != nil {
				return err
			}
			series = slices.Values([]sim.Result{result})
		}
		var results []sim.Result
		progress, out := newProgress(*count), json.NewEncoder(cmd.OutOrStdout())
		for result := range series {
			if !*asJSON {
				results = append(results, result)
			} else if progress.clear(); out.Encode(result) != nil {
				return errors.New("the results can't be written")
			}
			progress.step()
		}
		if progress.clear(); *asJSON {
			return nil
		}
		return sim.Summarize(cmd.OutOrStdout(), results)
	}
	return cmd
}

func recordSim(pick catalog.Pick, seed uint64, games, maxTicks int, path string) (sim.Result, error) {
	switch {
	case games > 1:
		return sim.Result{}, errors.New("a replay holds one game, so --record can't go with --games")
	case maxTicks > replay.MaxTicks:
		return sim.Result{}, fmt.Errorf("a replay holds six hours, so --ticks can be %d at most", replay.MaxTicks)
	}
	if err := checkWritable(path); err != nil {
		return sim.Result{}, err
	}
	result, recorded := sim.Record(pick, seed, maxTicks)
	return result, store.WriteFile(path, recorded.Bytes())
}

// progress counts games on standard error, if that is a terminal.
type progress struct {
	done, total int
	wanted      bool
	width       int // of the line on show
	shownAt     time.Time
}

func newProgress(total int) *progress {
	p := &progress{total: total, wanted: total > 1 && xterm.IsTerminal(int(os.Stderr.Fd())), done: -1}
	p.step()
	return p
}

func (p *progress) step() {
	const every = 100 * time.Millisecond
	if p.done++; p.wanted && (p.width == 0 || time.Since(p.shownAt) >= every) {
		p.width, _ = fmt.Fprintf(os.Stderr, "\r%d/%d games", p.done, p.total)
		p.shownAt = time.Now()
	}
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.width, "")
		p.width = 0
	}
}
