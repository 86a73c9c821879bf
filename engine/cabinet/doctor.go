package cabinet

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/look/looks"
	"arcade/engine/internal/video/term"
	"arcade/sound"
)

func doctorCommand() *cobra.Command {
	var liveKeys bool
	cmd := &cobra.Command{
		Use: "doctor", Short: "Show what was detected, and what to change for a better game", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if liveKeys {
				return tryKeys(cmd.OutOrStdout())
			}
			r := &report{facts: tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)}
			r.fact("version", "%s", version())
			settings, err := session.Vocabulary.LoadSettings()
			if err != nil {
				r.advise("Correct the settings: %v.", err)
			}
			if err := session.Vocabulary.CheckAlphabets(settings); err != nil {
				r.advise("Choose another key: %v.", err)
			}
			if message := session.FreeRetryKey(&settings); message != "" {
				r.advise("%s", message)
			}
			r.terminal(settings)
			r.audio()
			r.files()
			return r.finish(cmd.OutOrStdout())
		},
	}
	cmd.Flags().BoolVar(&liveKeys, "keys", false, "show each key as the games get it")
	return cmd
}

type report struct {
	facts  *tabwriter.Writer
	advice []string
}

func (r *report) fact(name, format string, args ...any) {
	fmt.Fprintf(r.facts, "%s\t%s\n", name, base.Printable(fmt.Sprintf(format, args...)))
}

func (r *report) advise(format string, args ...any) {
	r.advice = append(r.advice, base.Printable(fmt.Sprintf(format, args...)))
}

func (r *report) finish(w io.Writer) error {
	err := r.facts.Flush()
	if len(r.advice) == 0 {
		fmt.Fprintln(w, "\nNothing to change.")
		return err
	}
	fmt.Fprintln(w, "\nFor a better game:")
	for _, line := range r.advice {
		fmt.Fprintln(w, "-", line)
	}
	return err
}

func (r *report) terminal(settings store.Settings) {
	caps, err := term.Detect(os.Environ())
	switch {
	case err != nil:
		r.fact("terminal", "unusable")
		r.advise("%v.", err)
		return
	case caps.Known:
		r.fact("terminal", "%s", caps.Name)
	default:
		r.fact("terminal", "%s (unknown, so treated as xterm)", caps.Name)
	}

	r.fact("colours", "%d, going by the environment", caps.Colors)
	if os.Getenv("NO_COLOR") != "" {
		r.advise("NO_COLOR is set. Unset it for colour and pixels.")
	} else if caps.Colors < 256 {
		r.advise("If the terminal has 256 colours, say so: TERM=xterm-256color, or tmux-256color inside tmux.")
	}
	caps.Images = r.device(caps)
	if looks.Bitmap(settings.Look, caps) {
		r.fact("look", "bitmap")
	} else {
		r.fact("look", "%s", looks.Granted(settings.Look, caps))
	}
	if caps.ASCII != "" {
		r.advise("The look is ASCII because %s. Lines and pixels need a UTF-8 locale, such as LANG=C.UTF-8, and a font that has them.", caps.ASCII)
	}
}

func (r *report) device(caps term.Caps) term.Images {
	device, err := term.Local()
	if err != nil {
		r.fact("size", "unknown: not run in a terminal")
		r.fact("key-up", "unknown: not run in a terminal")
		r.fact("images", "unknown: not run in a terminal")
		return term.Images{}
	}
	keyboards, images, err := term.Ask(device, caps)
	cols, rows := device.Size()
	r.fact("size", "%dx%d", cols, rows)
	if cols < 80 || rows < 24 {
		r.advise("Make the window at least 80x24 to see whole playfields.")
	} else if images.Protocol == "" && (cols < 160 || rows < 50) {
		r.advise("A larger window or a smaller font gives finer pixel art; try 160x50.")
	}

	r.keyboard(keyboards, err)
	if images.Protocol == "" {
		r.fact("images", "none: %s", images.Missing)
		r.advise("The bitmap look needs a terminal that shows images, such as kitty, Konsole or foot, outside tmux.")
	} else {
		r.fact("images", "%s, with cells of %dx%d pixels", images.Protocol, images.Cell.X, images.Cell.Y)
	}
	if os.Getenv("SSH_CONNECTION") != "" {
		r.advise("OpenSSH 9.5 and later hold keys back for up to 20 ms. Connect with ssh -o ObscureKeystrokeTiming=no.")
	}
	return images
}

// keyboard goes by what the terminal says, since no key has been pressed.
func (r *report) keyboard(offered term.Keyboards, err error) {
	const tryIt = `To see whether key releases arrive, run "arcade doctor --keys".`
	switch {
	case err != nil:
		r.fact("key-up", "unknown: %v", err)
	case offered.Kitty:
		r.fact("key-up", "offered, through the kitty keyboard protocol")
	case offered.Win32 || runtime.GOOS == "windows":
		r.fact("key-up", "unknown: only a key can show whether win32 input mode works")
		r.advise(tryIt)
	case !offered.Answered:
		r.fact("key-up", "unknown: the terminal did not answer")
		r.advise(tryIt)
	default:
		r.fact("key-up", "not offered")
		r.advise(withoutKeyUp)
	}
}

const withoutKeyUp = "Hold-to-move needs a terminal that reports key releases, such as kitty, outside tmux. " +
	"Here, a short key-repeat delay or glide walking helps."

func (r *report) audio() {
	speaker := sound.Open()
	defer speaker.Close()
	if name, err := speaker.Device(); err != nil {
		r.fact("audio", "none: %v", err)
		r.advise("Sound needs an audio device: on Linux PulseAudio, PipeWire or aplay.")
	} else {
		r.fact("audio", "%s", name)
	}
}

func (r *report) files() {
	path := func(name, path string, err error) {
		if err != nil {
			path = "none: " + err.Error()
		}
		r.fact(name, "%s", path)
	}
	settings, err := store.SettingsPath()
	path("settings", settings, err)
	folder, err := store.OwnMapsFolder()
	path("maps", folder, err)
	scores, err := store.DataPath(scoresFile)
	path("scores", scores, err)
}
