package cabinet

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/term"
	"arcade/sound"
)

const scoresFile = "scores.json"

func menuCommand(games catalog.Catalog) *cobra.Command {
	var titles []string
	for _, game := range games {
		titles = append(titles, game.Title)
	}
	cmd := &cobra.Command{
		Use:   "arcade [FILE]",
		Short: "Classic arcade games for the terminal",
		Long: "Classic arcade games for the terminal: " + strings.Join(titles, ", ") + ".\n\n" +
			"With no command it opens the menu. Arrows move, Space is the action key, P pauses,\n" +
			"M mutes, Q goes back and Ctrl-C quits.\n\n" +
			"A FILE is a replay, to watch, beat or keep, or a map, to play, edit or install.",
		Args: commandOrFile,
	}
	screen := addScreenFlags(cmd, games)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return screen.run(cmd, ui.Start{})
		}
		start, err := openFile(games, args[0])
		if err != nil {
			return err
		}
		return screen.run(cmd, start)
	}
	return cmd
}

func playCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "play GAME", Short: "Go straight into a game", Long: "Go straight into a game."}
	flags := addGameRunner(cmd, games, false)
	cmd.Flags().IntVar(&flags.choice.Players, "players", 1, "`N` people share the keyboard")
	cmd.Flags().StringSliceVar(&flags.choice.Seats, "seats", nil, "`WHO` sits where: person, bot, easy, normal, hard or nobody, seat by seat")
	flags.addPlanFlags(cmd)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if flags.choice.Players == 0 {
			return errors.New(`--players must be 1 or more; "arcade watch" shows bots alone`)
		}
		if cmd.Flags().Changed("players") && cmd.Flags().Changed("seats") {
			return errors.New("--seats says how many people play, so leave --players out")
		}
		return nil
	}
	return cmd
}

func watchCommand(games catalog.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "watch GAME", Short: "Watch bots play",
		Long: "Watch bots play. Tab follows the next player, and the action key takes that seat.",
	}
	addGameRunner(cmd, games, true).addBots(cmd)
	return cmd
}

func addGameRunner(cmd *cobra.Command, games catalog.Catalog, watch bool) *choiceFlags {
	flags, screen := addChoiceFlags(cmd, games), addScreenFlags(cmd, games)
	cmd.Flags().Uint64Var(&flags.seed, "seed", 0, "the same `N` gives the same game (default: a new one each time)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		start, err := flags.plan(cmd, screen)
		if err != nil {
			return err
		}
		start.Watch = watch
		if cmd.Flags().Changed("seed") {
			start.Seed = &flags.seed
		}
		return screen.run(cmd, ui.Start{Plan: start})
	}
	return flags
}

// screenFlags are the flags of every command that takes over the terminal.
type screenFlags struct {
	games catalog.Catalog
	look  string
	mute  bool

	records records.Records
}

func addScreenFlags(cmd *cobra.Command, games catalog.Catalog) *screenFlags {
	f := &screenFlags{games: games, records: records.Open(games, scoresFile)}
	cmd.Flags().StringVar(&f.look, "look", "", "`NAME`: "+strings.Join(look.Names, ", ")+" (default: as in the settings)")
	cmd.Flags().BoolVar(&f.mute, "mute", false, "start without sound")
	complete(cmd, "look", look.Names)
	return f
}

// settings returns the stored settings, overridden by the flags.
func (f *screenFlags) settings() (store.Settings, error) {
	chosen, err := catalog.Choose("look", f.look, look.Names)
	if f.look != "" && err != nil {
		return store.Settings{}, err
	}
	settings, err := session.Vocabulary.LoadSettings()
	if f.look != "" {
		settings.Look = look.Names[chosen]
	}
	return settings, err
}

// run plays a session in the terminal that the program was started in.
func (f *screenFlags) run(cmd *cobra.Command, start ui.Start) error {
	settings, err := f.settings()
	if err != nil {
		return err
	}
	plan := start.Plan
	if stage := plan.Pick.Setup.Stage; stage > 0 && !plan.Watch && plan.From == nil && plan.Rival == nil && stage > settings.Reached[plan.Pick.Key()] {
		return fmt.Errorf("you have not reached stage %d yet", stage)
	}
	device, caps, err := localTerminal()
	if err != nil {
		return err
	}
	caps.Forced = settings.Look == string(art.Bitmap) && f.look != ""
	runtime.GOMAXPROCS(threads())
	debug.SetGCPercent(heapGrowth)
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	host := ui.Host{
		Games: f.games, Lobby: new(room.Lobby), Records: f.records, Settings: settings,
		MaxFPS: store.MaxFPS, Speaker: sound.Open, Muted: f.mute, Job: term.NewJob(),
	}
	terminal, err := term.Open(device, caps)
	if err != nil {
		return err
	}
	notices, err := ui.Run(ctx, terminal, host, start)
	terminal.Close()
	for _, notice := range notices {
		fmt.Fprintln(cmd.ErrOrStderr(), notice)
	}
	return err
}

func localTerminal() (term.Device, term.Caps, error) {
	device, err := term.Local()
	caps, capsErr := term.Detect(os.Environ())
	return device, caps, cmp.Or(err, capsErr)
}

// heapGrowth is how far the heap may grow between collections, in percent. Most
// of it is tcell's cells, which stay, so Go's usual 100 would only hold more garbage.
const heapGrowth = 45

// threads returns how many threads Go should run on. A tick, its frame and its
// output follow one another, and on one thread they wake no others, which would
// cost more than the game. Where sound has short buffers it needs a second.
func threads() int {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return 2
	}
	return 1
}
