package cabinet

import (
	"cmp"
	"os"
	"runtime"

	"arcade/engine/internal/store"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look/looks"
	"arcade/engine/internal/video/term"
)

func (r *report) terminal(settings store.Settings) {
	caps, err := term.Detect(os.Environ())
	if err != nil {
		r.fact("terminal", "unusable")
		r.advise("%v.", err)
		return
	}
	caps.Images.Missing = "this is not run in a terminal"
	device, absent := term.Local()
	var keyboards term.Keyboards
	if absent == nil {
		keyboards, caps.Images, err = term.Ask(device, caps)
	}
	caps = looks.WithAnswers(caps, settings.PixelsKept, settings.PixelsDeclined)

	r.name(caps)
	r.colors(caps)
	if absent != nil {
		for _, name := range []string{"size", "key-up", "images"} {
			r.fact(name, "unknown: not run in a terminal")
		}
	} else {
		r.size(device, looks.Bitmap(settings.Look, caps))
		r.keyboard(keyboards, err)
		r.images(caps.Images)
	}
	r.look(settings.Look, caps)
	if os.Getenv("SSH_CONNECTION") != "" {
		r.advise("OpenSSH 9.5 and later hold keys back for up to 20 ms. Connect with ssh -o ObscureKeystrokeTiming=no.")
	}
}

func (r *report) name(caps term.Caps) {
	treatment := ""
	if !caps.Known {
		treatment = " (unknown, so treated as xterm)"
	}
	r.fact("terminal", "%s, with TERM=%s%s", cmp.Or(caps.Images.Terminal, "not asked"), caps.Name, treatment)
}

func (r *report) colors(caps term.Caps) {
	if caps.Colors == 256 && (caps.TrueColor || caps.Images.TrueColor) {
		r.fact("colours", "true colour")
		return
	}
	r.fact("colours", "%d, going by the environment", caps.Colors)
	switch {
	case os.Getenv("NO_COLOR") != "":
		r.advise("NO_COLOR is set. Unset it for colour and pixels.")
	case caps.Colors < 256:
		r.advise("If the terminal has 256 colours, say so: TERM=xterm-256color, or tmux-256color inside tmux.")
	case !looks.Bitmap(string(art.Auto), caps):
		r.advise("If the terminal has true colour, COLORTERM=truecolor gives the richer mosaic look.")
	}
}

func (r *report) size(device term.Device, truePixels bool) {
	cols, rows := device.Size()
	r.fact("size", "%dx%d", cols, rows)
	if cols < 80 || rows < 24 {
		r.advise("Make the window at least 80x24 to see whole playfields.")
	} else if !truePixels && (cols < 160 || rows < 50) {
		r.advise("A larger window or a smaller font gives finer pixel art; try 160x50.")
	}
}

func (r *report) images(images term.Images) {
	if images.Protocol == "" {
		r.fact("images", "none: %s", images.Missing)
	} else {
		r.fact("images", "%s, with cells of %dx%d pixels", images.Protocol, images.Cell.X, images.Cell.Y)
	}
	switch {
	case images.Missing == term.UnevenCells:
		r.advise("For true pixels, make the font a size larger or smaller.")
	case images.Protocol == "" || images.Trust == term.Faulty:
		r.advise("For true pixels, use a terminal such as kitty, Konsole or foot, outside tmux and zellij. " +
			"In VS Code, turn on terminal.integrated.enableImages.")
	case images.Trust != term.Trusted:
		r.advise("True pixels may work here. Set Look to bitmap in the pause menu to try them for ten seconds.")
	}
}

// look says which look the terminal gets, and why.
func (r *report) look(asked string, caps term.Caps) {
	name, images := looks.Granted(asked, caps), caps.Images
	why := cmp.Or(images.Missing, images.Doubt)
	if name == art.Auto {
		name = "cells"
	}
	switch {
	case looks.Bitmap(asked, caps) && images.Trust == term.Trusted:
		name, why = art.Bitmap, "our images work in "+images.Terminal
	case looks.Bitmap(asked, caps):
		name, why = art.Bitmap, "the settings ask for it"
	case name == art.ASCII && caps.ASCII != "":
		why = caps.ASCII
		r.advise("Lines and pixels need a UTF-8 locale, such as LANG=C.UTF-8, and a font that has them.")
	case name == art.Look(asked):
		why = "the settings ask for it"
		r.advise("The look \"auto\" takes the best that the terminal can show.")
	case name == art.Text || art.Look(asked) == art.Mosaic:
		why = "there are too few colours for a better one"
	}
	r.fact("look", "%s, because %s", name, why)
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

const withoutKeyUp = "Hold-to-move needs a terminal that reports key releases, such as kitty, outside tmux and zellij. " +
	"Here, a short key-repeat delay or glide walking helps."
