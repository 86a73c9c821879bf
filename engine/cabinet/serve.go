package cabinet

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/serve"
	"arcade/engine/internal/store"
)

const (
	serverScoresFile = "server-scores.json"
	regularsFolder   = "visitors"
	hostKeyFile      = "ssh_host_ed25519_key"
)

type serveFlags struct {
	listen, authorizedKeys  string
	maps, forget            string
	public, remember, party bool
	limits                  serve.Limits
}

func serveCommand(games catalog.Catalog) *cobra.Command {
	f := serveFlags{limits: serve.DefaultLimits}
	cmd := &cobra.Command{
		Use: "serve", Short: "Host the arcade over SSH", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd, games) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.listen, "listen", "127.0.0.1:2222", "the `ADDR` to listen on; any but loopback needs --authorized-keys or --public")
	flags.StringVar(&f.authorizedKeys, "authorized-keys", "", "let in only the keys in `FILE`")
	flags.BoolVar(&f.public, "public", false, "let in anyone who can reach the address")
	flags.BoolVar(&f.remember, "remember", false, "keep each key's name, settings and progress (the default with --authorized-keys)")
	flags.BoolVar(&f.party, "party", false, "put everyone who connects in one games night")
	flags.StringVar(&f.maps, "maps", "", "let visitors pick the maps in `DIR`")
	flags.StringVar(&f.forget, "forget", "", "remove all that is kept of the visitor with a `NAME` or a key's fingerprint, and exit")
	flags.IntVar(&f.limits.Connections, "max-connections", f.limits.Connections, "refuse more than `N` visitors")
	flags.IntVar(&f.limits.PerAddress, "max-per-address", 0, "refuse more than `N` visitors from one address (default: a fair share once full)")
	flags.IntVar(&f.limits.Rooms, "max-rooms", f.limits.Rooms, "run at most `N` games at once")
	flags.DurationVar(&f.limits.Idle, "idle", f.limits.Idle, "disconnect a visitor after this `TIME` without a key")
	cmd.MarkFlagsMutuallyExclusive("authorized-keys", "public")
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command, games catalog.Catalog) error {
	if f.limits.Connections < 1 || f.limits.Rooms < 1 || f.limits.Idle < time.Second {
		return errors.New("--max-connections and --max-rooms must be 1 or more, and --idle 1s or more")
	}
	if f.limits.PerAddress < 0 {
		return errors.New("--max-per-address must be 0 or more")
	}
	folder, err := store.DataPath(regularsFolder)
	if err != nil {
		return fmt.Errorf("the server's files can't be kept: %w", err)
	}
	regulars := &store.Regulars{Folder: folder, Vocabulary: session.Vocabulary}
	if cmd.Flags().Changed("forget") {
		return forget(cmd, regulars, f.forget)
	}
	guarded := cmd.Flags().Changed("authorized-keys")
	address, err := serve.CheckAddress(f.listen, f.public || guarded)
	if err != nil {
		return err
	}
	config := serve.Config{Games: games, Scores: store.OpenScores(serverScoresFile), Party: f.party, Limits: f.limits}
	if guarded {
		config.Authorized, err = serve.OpenKeyFile(f.authorizedKeys)
		if err != nil {
			return fmt.Errorf("--authorized-keys: %w", err)
		}
	}
	if f.remember || guarded && !cmd.Flags().Changed("remember") {
		config.Regulars = regulars
	}
	if cmd.Flags().Changed("maps") {
		config.Maps, err = hostMaps(cmd, games, f.maps)
		if err != nil {
			return fmt.Errorf("--maps: %w", err)
		}
	}
	keyPath, err := store.DataPath(hostKeyFile)
	if err != nil {
		return fmt.Errorf("the host key can't be kept: %w", err)
	}
	config.HostKey, err = serve.HostKey(keyPath)
	if err != nil {
		return err
	}

	signal.Ignore(syscall.SIGPIPE) // or a log that nobody reads any more would end the server
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if !signal.Ignored(syscall.SIGHUP) { // as nohup has it
		ctx, stop = signal.NotifyContext(ctx, syscall.SIGHUP)
		defer stop()
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return err
	}
	host := address.IP.String()
	if address.IP == nil || address.IP.IsUnspecified() {
		host = "THIS-HOST"
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Listening on %s\nHost key: ED25519 %s\nConnect with: ssh -p %d NAME@%s\n",
		listener.Addr(), gossh.FingerprintSHA256(config.HostKey.PublicKey()), listener.Addr().(*net.TCPAddr).Port, host)
	log := serve.NewLog(cmd.ErrOrStderr())
	defer log.Close()
	config.Log = slog.New(slog.NewTextHandler(log, nil))
	if err := serve.New(config).Serve(ctx, listener); err != nil {
		config.Log.Error(err.Error()) // and not by a plain write, which could block for ever
		return errReported
	}
	return nil
}

// hostMaps reads the maps that visitors may pick. Those that are broken are
// named here and left out, since their faults tell of the host's paths.
func hostMaps(cmd *cobra.Command, games catalog.Catalog, folder string) (sound []catalog.MapSet, err error) {
	if _, err := os.ReadDir(folder); err != nil {
		return nil, err
	}
	for _, mapSet := range games.MapSetsIn(folder) {
		if err := mapSet.Broken(); err != nil {
			cmd.PrintErrln("Left out:", base.Printable(err.Error()))
		} else {
			sound = append(sound, mapSet)
		}
	}
	if len(sound) == 0 {
		return nil, fmt.Errorf("%s holds no map that can be played", folder)
	}
	return sound, nil
}

// forget removes a visitor's files, and their names from the boards.
func forget(cmd *cobra.Command, regulars *store.Regulars, who string) error {
	names, err := regulars.Forget(who)
	if err != nil {
		return err
	}
	theirs := func(_ catalog.Board, entry store.Entry) bool {
		return entry.Name == who || slices.Contains(names, entry.Name)
	}
	scores, scoresErr := store.OpenScores(serverScoresFile).Drop(theirs)
	evenings, eveningsErr := store.OpenEvenings().Drop(theirs)
	if err := errors.Join(scoresErr, eveningsErr); err != nil {
		return err
	}
	if len(names)+scores+evenings == 0 {
		return fmt.Errorf("nothing is kept of %q", who)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Forgot %q. Places on the boards removed: %d\n", who, scores+evenings)
	return nil
}
