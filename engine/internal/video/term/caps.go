// Package term is the terminal: what it can do, taking it over and giving it
// back, reading its keys, and showing a canvas on it through tcell.
package term

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2/terminfo"
)

// Caps is what a terminal can do, as far as its environment tells.
type Caps struct {
	Name   string // TERM
	Known  bool   // or else it is treated as xterm
	Colors int    // 256, 16, 8 or 0
	ASCII  string // why ASCII is the safe look; empty if more can be shown
	// Unicode is set if a player may overrule that: the terminal is sent UTF-8,
	// and only its font is in doubt.
	Unicode bool
	// TrueColor is set if the environment promises it. The terminal's answers may too: see Images.
	TrueColor bool

	Images    Images // as the terminal itself tells, later
	MaxPixels int    // in a window with images; zero for as many as any screen has
	Forced    bool   // the command line asks for images, whatever is known of the terminal

	entry terminfo.Terminfo
	basic bool // it has no mouse, focus or keyboard modes to ask for
}

// Detect works out a terminal's capabilities from its environment variables.
func Detect(environ []string) (Caps, error) {
	getenv := func(name string) string {
		for _, entry := range slices.Backward(environ) {
			if value, found := strings.CutPrefix(entry, name+"="); found {
				return value
			}
		}
		return ""
	}
	caps := Caps{Name: cmp.Or(getenv("TERM"), unnamedTerminal)}
	switch caps.Name {
	case "":
		return caps, errors.New("TERM is not set, so the terminal is unknown; try TERM=xterm-256color")
	case "dumb":
		return caps, errors.New("TERM=dumb is a terminal that can't move its cursor; try TERM=xterm-256color")
	}
	caps.entry, caps.Known = lookUp(caps.Name)
	caps.basic = strings.HasPrefix(caps.Name, "linux") || strings.HasPrefix(caps.Name, "vt") && caps.Known

	promised := !caps.basic && slices.Contains([]string{"truecolor", "24bit"}, getenv("COLORTERM"))
	switch colors := caps.entry.Colors; {
	case getenv("NO_COLOR") != "" || colors < 8 || strings.HasSuffix(caps.Name, "-mono"):
	case strings.HasSuffix(caps.Name, "-16color"):
		caps.Colors = 16
	case colors >= 256 || promised:
		caps.Colors, caps.TrueColor = 256, promised || strings.HasSuffix(caps.Name, "-direct") || caps.Name == "alacritty"
	case caps.Name == "xterm" || caps.Name == "tmux" || caps.Name == "screen" && getenv("TMUX") != "":
		caps.Colors = 256 // these names promise 8, but PuTTY and the others that use them have more
	case colors >= 16:
		caps.Colors = 16
	default:
		caps.Colors = 8
	}

	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), "utf8"))
	switch {
	case !strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8"):
		caps.ASCII = "the locale is not UTF-8"
	case getenv("RUNEWIDTH_EASTASIAN") == "1":
		caps.ASCII = "RUNEWIDTH_EASTASIAN=1 says that lines and blocks are two columns wide"
	case caps.basic:
		caps.ASCII, caps.Unicode = "this terminal's font may lack the glyphs", true
	default:
		caps.Unicode = true
	}
	return caps, nil
}

// entries guards tcell's terminal descriptions, which a look-up may change.
var entries sync.Mutex

// lookUp copies a built-in description. tcell's own look-up would run infocmp
// on an unknown name, which may have come from a stranger.
func lookUp(name string) (entry terminfo.Terminfo, known bool) {
	entries.Lock()
	defer entries.Unlock()
	found, err := terminfo.LookupTerminfo(name)
	if err != nil {
		found, _ = terminfo.LookupTerminfo("xterm-256color") // always built in
	}
	return *found, err == nil
}

// A terminal that knows these shows a frame all at once.
const frameStart, frameEnd = "\x1b[?2026h", "\x1b[?2026l"

const clearScreen = "\x1b[m\x1b[H\x1b[2J"

// description describes the terminal to tcell, in the shortest ANSI codes. It
// claims no more than drawing needs, so tcell asks for no keyboard modes of its own.
func (c Caps) description() *terminfo.Terminfo {
	ti := &terminfo.Terminfo{
		Name: "arcade", Colors: c.Colors, Clear: clearScreen, AttrOff: "\x1b[m", SetCursor: "\x1b[%i%p1%d;%p2%dH",
		EnterCA: c.entry.EnterCA, ExitCA: c.entry.ExitCA, HideCursor: c.entry.HideCursor, ShowCursor: c.entry.ShowCursor,
		DisableAutoMargin: "\x1b[?7l", EnableAutoMargin: "\x1b[?7h",
	}
	if c.Colors == 256 {
		ti.SetFg, ti.SetBg, ti.SetFgBg = "\x1b[38;5;%p1%dm", "\x1b[48;5;%p1%dm", "\x1b[38;5;%p1%d;48;5;%p2%dm"
		// These are used only if the palette gives out such colours.
		ti.SetFgRGB, ti.SetBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm", "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
		ti.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
	} else {
		ti.SetFg = "\x1b[%?%p1%{8}%<%t3%p1%d%e9%p1%{8}%-%d%;m"
		ti.SetBg = "\x1b[%?%p1%{8}%<%t4%p1%d%e10%p1%{8}%-%d%;m"
	}
	return ti
}
