package cabinet

import (
	"fmt"
	"os"
	"regexp"
	"time"

	"github.com/spf13/cobra"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/clip"
)

// usualClip is the length of a clip whose end is not given.
const usualClip = 30 * engine.Second

func gifCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "gif FILE OUT.gif", Short: "Draw up to a minute of a replay as an animated GIF", Args: cobra.ExactArgs(2)}
	var from, to moment
	cmd.Flags().Var(&from, "from", "the `TIME` to start at, as 1m5s, 1:05 or 1:02:03 (default: the start)")
	cmd.Flags().Var(&to, "to", "the `TIME` to end at (default: 30s later, or the end)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source, path := args[0], args[1]
		recorded, _, err := checkReplay(games, source)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("to") {
			to = from + usualClip
		}
		first, last := int(from), min(int(to), recorded.End.Ticks)
		switch {
		case first >= recorded.End.Ticks:
			return fmt.Errorf("--from is past the end of the replay, which lasts %s", replay.Clock(recorded.End.Ticks))
		case last <= first:
			return fmt.Errorf("--to must be later than %s", replay.Clock(first))
		case last-first > clip.MaxTicks:
			return fmt.Errorf("a clip can last %s at most, and this one would last %s", replay.Clock(clip.MaxTicks), replay.Clock(last-first))
		case sameFile(replayPath(games, source), path):
			return fmt.Errorf("%s is the replay itself", path)
		}
		if err := checkWritable(path); err != nil {
			return err
		}
		file, err := clip.GIF(recorded, first, last)
		if err != nil {
			return err
		}
		if err := store.WriteFile(path, file); err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s to %s of %s, %d kB\n", base.Printable(path),
			replay.Clock(first), replay.Clock(last), replay.Clock(recorded.End.Ticks), (len(file)+999)/1000)
		return err
	}
	return cmd
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// moment is a flag for a tick of a replay. It is given as a duration, as the
// viewer's clock shows it, or in seconds.
type moment int

var asOnAClock = regexp.MustCompile(`^(?:(?:(\d+):)?(\d+):)?([\d.]+)$`)

func (m *moment) Set(text string) error {
	since, err := time.ParseDuration(asOnAClock.ReplaceAllString(text, "0${1}h0${2}m${3}s"))
	if err != nil || since < 0 {
		return fmt.Errorf("%q is no time", text)
	}
	*m = moment(min(since.Milliseconds()*engine.Second/1000, replay.MaxTicks))
	return nil
}

func (m *moment) String() string { return "" }
func (m *moment) Type() string   { return "duration" }
