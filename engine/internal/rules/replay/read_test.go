package replay

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
)

// parts is a file taken apart, for a test to alter.
type parts struct {
	header
	waits, changes, checks []byte
}

func sample() *Replay {
	return recordToy(toyPick(catalog.Choice{Mode: "bout"}), 2*checkEvery+7, scoring)
}

func partsOf(r *Replay) *parts { return &parts{r.header(), r.waits, r.changes, r.checks} }

func (p *parts) file() []byte {
	return Pack(must(json.Marshal(p.header)), p.waits, p.changes, p.checks)
}

// Pack makes a sound archive of any members.
func Pack(members ...[]byte) []byte {
	var file bytes.Buffer
	zipper := must(gzip.NewWriterLevel(&file, gzip.HuffmanOnly))
	archive := tar.NewWriter(zipper)
	for i, content := range members {
		name := []string{headerMember, waitsMember, changesMember, checksMember}[i]
		must(0, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))}))
		must(archive.Write(content))
	}
	must(0, errors.Join(archive.Close(), zipper.Close()))
	return file.Bytes()
}

// Members returns the members of a replay's file.
func Members(r *Replay) (header, waits, changes, checks []byte) {
	return must(json.Marshal(r.header())), r.waits, r.changes, r.checks
}

func readAndCheck(file []byte) (*Replay, error) {
	r, err := Read(bytes.NewReader(file), toys)
	if err == nil {
		_, err = r.Check(nil)
	}
	return r, err
}

func TestAnAlteredReplayIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct {
		want  string
		alter func(*parts)
	}{
		{"newer version", func(p *parts) { p.Format = format + 1 }},
		{"its time limit", func(p *parts) { p.Seconds = -1 }},
		{"newer rules", func(p *parts) { p.Rules++ }},
		{`unknown game "pong"`, func(p *parts) { p.Game = "pong" }},
		{"unknown toy mode", func(p *parts) { p.Mode = "chess" }},
		{"can't be set up", func(p *parts) { p.Mode = "BOUT" }},
		{"can't be set up", func(p *parts) { p.Teams = []int{0, 1, 2} }},
		{"can't be set up", func(p *parts) { p.Teams = []int{0} }},
		{"has no stages", func(p *parts) { p.Stage = 2 }},
		{"has 3 seats", func(p *parts) { p.Mode = "solo" }},
		{"not that of the challenge", func(p *parts) { p.Challenge = "last" }},
		{"makes no sense", func(p *parts) { p.Difficulty = "fiendish" }},
		{"makes no sense", func(p *parts) { p.Day = "\x1b[2J" }},
		{"makes no sense", func(p *parts) { p.End.Seat = 3 }},
		{"no grids", func(p *parts) { p.Maps = nil }},
		{"no grids", func(p *parts) { p.Maps[0].Rows = []string{"##", "#"} }},
		{"map can't be played", func(p *parts) { p.Maps[0].Rows = []string{"?"} }},
		{"names a seat", func(p *parts) { p.Names[0].Seat = -1 }},
		{"player at a seat", func(p *parts) { p.Seating.Players = []Player{{Number: 9}} }},
		{"no player can give", func(p *parts) { p.Moves[0].Hold = grid.Right + 1 }},
		{"no player can give", func(p *parts) { p.Moves[0].Vacant = true }},
		{"must be filled", func(p *parts) { p.Mode, p.Moves[0] = "party", storedMove{Vacant: true} }},
		{"maps are too large", func(p *parts) {
			p.Maps = slices.Repeat([]storedMap{{Rows: slices.Repeat([]string{strings.Repeat("#", 256)}, 256)}}, 3)
		}},
		{"six hours", func(p *parts) { p.End.Ticks = MaxTicks + 1 }},
		{"checksums don't fit", func(p *parts) { p.End.Ticks = MaxTicks }},
		{"inputs don't fit", func(p *parts) { p.changes[0] = 99 }},
		{"inputs don't fit", func(p *parts) { p.waits = p.waits[1:] }},
		{"by 0:05 the game has gone otherwise", func(p *parts) { p.Moves[0].Press = grid.Left }},
		{"by 0:00 the game has gone otherwise", func(p *parts) { p.Moves[0].Press = grid.Up }}, // which ends it early
		{"by 0:10 the game has gone otherwise", func(p *parts) { p.End.Scores[0]++ }},
		{"by 0:10 the game has gone otherwise", func(p *parts) { p.checks[len(p.checks)-1]++ }},
		{"larger than any replay", func(p *parts) { p.MapName = strings.Repeat("x", maxHeaderBytes) }},
		{"larger than any replay", func(p *parts) { p.waits = make([]byte, maxUnpacked) }},
	} {
		p := partsOf(sample())
		c.alter(p)
		if _, err := readAndCheck(p.file()); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestRulesThatPanicMakeAnError(t *testing.T) {
	p := partsOf(recordToy(toyPick(catalog.Choice{Options: []string{"fragile"}}), 3, scoring))
	p.Moves[0].Press = grid.Left
	if _, err := readAndCheck(p.file()); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestACutOrChangedByteIsRefusedOrChangesNothing(t *testing.T) {
	file := sample().Bytes()
	for at := range file {
		if _, err := readAndCheck(file[:at]); err == nil {
			t.Errorf("the first %d of %d bytes pass", at, len(file))
		}
		changed := slices.Clone(file)
		changed[at] ^= 1 << (at % 8)
		// gzip has a few bits that mean nothing, such as its date.
		if _, err := readAndCheck(changed); err == nil && !bytes.Equal(must(unpack(bytes.NewReader(changed))), must(unpack(bytes.NewReader(file)))) {
			t.Errorf("a change to byte %d passes", at)
		}
	}
	if _, err := readAndCheck(append(file, "more"...)); err == nil {
		t.Error("bytes after the end pass")
	}
}

func TestNamesComeOutAsText(t *testing.T) {
	const hostile = "\x1b]0;x\a\u202eAnn"
	p := partsOf(sample())
	p.Names[0].Name, p.MapName, p.Maps[0].Name = hostile+strings.Repeat("n", 99), hostile, hostile
	r := must(readAndCheck(p.file()))
	got := []string{r.Play().Table.Names[0], r.Pick.MapName, r.Setup.Maps[0].Name}
	if want := []string{"]0;xAnnnnnnnnnnn", "]0;xAnn", "]0;xAnn"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheFirstFormatStillOpens(t *testing.T) {
	r := must(readAndCheck(must(os.ReadFile("testdata/format-1.replay"))))
	want := Summary{
		Game: "toy", Mode: "bout", Difficulty: "hard", Map: "yard", Date: r.Date,
		Ticks: 607, Level: 1, Name: "Ann", Score: 6070, Unfinished: true,
	}
	got := must(Summarize("testdata/format-1.replay"))
	if got != want || r.Date.Year() != 2026 || !slices.Equal(r.Setup.Teams, []int{0, 1, 1}) || r.Setup.Rounds != 3 || !r.Seating.Slowed {
		t.Errorf("got %+v of %+v", got, r)
	}
}

func TestTheSecondFormatOpensAndIsWrittenOnlyForATimeLimit(t *testing.T) {
	r := must(readAndCheck(must(os.ReadFile("testdata/format-2.replay"))))
	if !r.Pick.TimedDay() || !r.End.Over || r.End.Ticks != catalog.DailySeconds*engine.Second {
		t.Errorf("got %+v", r)
	}
	if timed, untimed := r.header().Format, sample().header().Format; timed != 2 || untimed != 1 {
		t.Errorf("the formats are %d and %d, so an earlier release can't say which files it can play", timed, untimed)
	}
}

func TestReplaysAsTheyArrive(t *testing.T) {
	file := sample().Bytes()
	bare := must(gunzip(file))
	for name, arrived := range map[string][]byte{
		"gunzipped": bare, "with a newline": slices.Concat(file, []byte("\n")),
		"with a Windows line end": slices.Concat(file, []byte("\r\n")), "gunzipped, with a newline": slices.Concat(bare, []byte("\n")),
	} {
		if r, err := readAndCheck(arrived); err != nil || !bytes.Equal(r.Bytes(), file) {
			t.Errorf("%s: it is not the same replay: %v", name, err)
		}
	}
	if _, err := readAndCheck(bare[:len(bare)/2]); !errors.Is(err, ErrDamaged) {
		t.Errorf("gunzipped and cut: %v", err)
	}

	var zipped bytes.Buffer
	zipper := zip.NewWriter(&zipped)
	must(must(zipper.Create("game.replay")).Write(file))
	must(0, zipper.Close())
	if _, err := readAndCheck(zipped.Bytes()); err == nil || !strings.Contains(err.Error(), "unzip it") {
		t.Errorf("in a zip: %v", err)
	}
}
