package e2e

import (
	"image"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"arcade/engine/internal/dev/imagetest"
)

const (
	hasKitty   = "\x1b_Gi=31;OK\x1b\\\x1b[6;13;6t\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62c"
	hasSixel   = "\x1b[>24;279;0c\x1b[?62;4c"
	hasNeither = "\x1b[?62c"
)

// answer gives a window images, and replies once the program has asked about them.
func (w *window) answer(kind imagetest.Kind, replies string) *imagetest.Terminal {
	w.t.Helper()
	terminal := imagetest.Attach(w.screen, kind, image.Pt(6, 13))
	w.until("the question", func(string) bool { return strings.Contains(w.output(), "\x1b[c") })
	w.send(replies)
	return terminal
}

// pictured waits until images cover a third of the window or more.
func (w *window) pictured(terminal *imagetest.Terminal) {
	w.t.Helper()
	w.until("a picture", func(string) bool { return covered(terminal) > 33 })
	if len(terminal.Faults) > 0 {
		w.t.Fatal(terminal.Faults)
	}
}

// covered returns the percentage of a terminal that shows images.
func covered(terminal *imagetest.Terminal) int {
	pixels, opaque := terminal.Picture().Pix, 0
	for alpha := 3; alpha < len(pixels); alpha += 4 {
		opaque += min(int(pixels[alpha]), 1)
	}
	return 100 * opaque / (len(pixels) / 4)
}

func TestAutoTakesImagesAndASignalLeavesNone(t *testing.T) {
	w := newHome(t).open("play", "pacman")
	terminal := w.answer(imagetest.Kitty, hasKitty)
	w.pictured(terminal)
	w.signal(syscall.SIGTERM)
	w.exit()
	if w.text(); covered(terminal) > 0 || terminal.Kept() > 0 {
		t.Errorf("%d images are left behind", terminal.Kept())
	}
}

func TestThePauseMenuChangesTheLookAndKeepsIt(t *testing.T) {
	h := newHome(t)
	w := h.open("play", "pacman")
	terminal := w.answer(imagetest.Kitty, hasKitty)
	w.pictured(terminal)
	w.send("p")
	w.see("Look")
	w.click("auto") // which moves it on to bitmap
	w.see("bitmap")
	w.send(right)
	w.until("the end of the images", func(screen string) bool { return strings.Contains(screen, "mosaic") && terminal.Kept() == 0 })
	w.send(ctrlC)
	w.exit()
	if settings := h.read(".config/arcade/config.toml"); !strings.Contains(settings, `look = "mosaic"`) {
		t.Errorf("the settings are %q", settings)
	}
}

func TestAskingForImagesWhereThereAreNoneNamesTheCause(t *testing.T) {
	w := newHome(t).open("play", "pacman", "--look", "bitmap")
	w.answer(imagetest.Kitty, hasNeither)
	w.see("SCORE", "No bitmap look: the terminal has neither kitty graphics nor sixel.")
}

func TestAutoGivesUpImagesThatCannotKeepUp(t *testing.T) {
	w := newHome(t).open("watch", "pacman")
	// It gives a receipt for the question, and none for any frame.
	terminal := w.answer(imagetest.Kitty, hasKitty+"\x1b[0n")
	w.pictured(terminal)
	w.see("Images can't keep up here")
	if terminal.Kept() > 0 {
		t.Errorf("%d images are left behind", terminal.Kept())
	}
}

func TestAVisitorGetsImagesByThePixelsOfTheirWindow(t *testing.T) {
	w := newHome(t).serve().visit("ann")
	terminal := w.answer(imagetest.Sixel, hasSixel)
	w.see("Rooms")
	w.control(func(fd int) error {
		return unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: 80, Row: 24, Xpixel: 80*6 + 4, Ypixel: 24*13 + 4})
	})
	w.send(enter)
	w.pictured(terminal)
}

func TestAutoGivesUpAMosaicThatCannotKeepUp(t *testing.T) {
	w := newHome(t).open("watch", "rallyx")
	// It answers as VTE does, and gives no receipt for any frame.
	w.answer(imagetest.Kitty, "\x1b[>65;7006;1c\x1b[?65;1;9c\x1b[0n")
	w.see("The mosaic can't keep up here")
}
