package cabinet

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/store"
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
