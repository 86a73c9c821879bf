package ui

import (
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/term"
	"arcade/engine/stage"
)

const up, down, right, left, enter, escape, tab = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b", "\t"

// TestMain fixes the time zone, since the day turns at local midnight and synctest's clock starts at that of UTC.
func TestMain(m *testing.M) {
	time.Local = time.UTC
	m.Run()
}

// inArcade runs a test in an empty home, on synctest's clock, on which
// sleeping takes no time.
func inArcade(t *testing.T, test func(*testing.T, Host)) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		test(t, Host{
			Games: catalog.New(toy.Spec()), Lobby: new(room.Lobby), Records: records.Records{Scores: store.OpenScores("scores.json")},
			Settings: store.DefaultSettings(), MaxFPS: store.MaxFPS,
		})
	})
}

// withTwoGames adds a second toy, called Top.
func withTwoGames(host Host) Host {
	top := toy.Spec()
	top.ID, top.Title = "top", "Top"
	top.Maps = fstest.MapFS{"yard.txt": {Data: []byte("game: top\n\n#####\n#   #\n#####\n")}}
	top.MapNames = []string{"yard"}
	host.Games = catalog.New(toy.Spec(), top)
	host.Records = records.Open(host.Games, "scores.json")
	return host
}

// pickToy returns a game of the toy, on its first map.
func pickToy(t *testing.T, host Host, choice catalog.Choice) catalog.Pick {
	pick, err := host.Games[0].Select(choice, nil).Pick()
	if err != nil {
		t.Fatal(err)
	}
	return pick
}

// tester sits at a session that has no terminal.
type tester struct {
	*App
	t          *testing.T
	cols, rows int
}

func sitDown(t *testing.T, host Host) *tester { return sitDownTo(t, host, session.Plan{}) }

// sitDownTo goes straight into a game, as "arcade play" does.
func sitDownTo(t *testing.T, host Host, plan session.Plan) *tester {
	u := &tester{App: Open(host, Start{Plan: plan}), t: t, cols: 80, rows: 24}
	t.Cleanup(u.quit)
	u.attach(term.Caps{Colors: 256, Unicode: true}, nil)
	return u.press("")
}

func visit(t *testing.T, host Host, name string) *tester {
	host.Visitor, host.Lobby.Shared = name, true
	return sitDown(t, host)
}

// choosing returns a host whose menu has the toy set up in some way.
func choosing(host Host, choice catalog.Choice) Host {
	host.Settings.Choices = map[string]catalog.Choice{"toy": choice}
	return host
}

// press sends each input, and lets a second go by after it.
func (u *tester) press(inputs ...string) *tester {
	for _, input := range inputs {
		u.Now = time.Now()
		decoder := keys.Decoder{Emit: u.handle}
		decoder.Feed([]byte(input))
		decoder.Flush()
		u.update()
		time.Sleep(time.Second)
		synctest.Wait()
		if u.update(); u.Top() != nil {
			if _, legible := u.Surface.Look.(legibleSigns); !legible {
				u.Surface.Look = legibleSigns{u.Surface.Look}
			}
			u.draw(u.cols, u.rows)
		}
	}
	return u
}

// legibleSigns is a look whose large letters are text, which a test can read.
type legibleSigns struct{ look.Look }

func (l legibleSigns) Sign(c *canvas.Canvas, area canvas.Rect, words string, color stage.Color) canvas.Rect {
	return l.Look.Sign(c, area.Centered(area.W, 1), words, color)
}

func (u *tester) text() string {
	var screen strings.Builder
	for y := range u.rows {
		var line strings.Builder
		for x := range u.cols {
			line.WriteString(u.Surface.Cell(x, y, u.Palette).Text)
		}
		screen.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return screen.String()
}

// see checks for phrases on the screen, however they are spaced. One that
// starts with "!" must not be there.
func (u *tester) see(phrases ...string) *tester {
	u.t.Helper()
	words := strings.Join(strings.Fields(u.text()), " ")
	for _, phrase := range phrases {
		if bare, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(words, bare) == unwanted {
			u.t.Fatalf("expected %q on this screen:\n%s", phrase, u.text())
		}
	}
	return u
}

// room returns the only room that is open.
func (u *tester) room() *room.Room { return u.Lobby.Rooms()[0].Room }

// moveTo puts the cursor on an item.
func (u *tester) moveTo(label string) *tester {
	u.t.Helper()
	for i := 0; i < 20 && !strings.Contains(u.text(), "▸ "+label); i++ {
		u.press(down)
	}
	return u.see("▸ " + label)
}

// ranked returns the names in the saved high scores.
func ranked() (names string) {
	for _, table := range store.OpenScores("scores.json").Tables() {
		for _, entry := range table.Entries {
			names += entry.Name + ";"
		}
	}
	return names
}
