//go:build linux

// Bench measures the real binary in a pseudo-terminal, and prints the rows of
// the table in docs/performance.md. Run it from the top of the repository:
//
//	go run ./engine/internal/dev/bench [PART...]
//
// With no parts named it runs all but "here" and "soak".
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"arcade/engine/internal/rules/catalog"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

var (
	games = catalog.New(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec())

	span = flag.Duration("span", 10*time.Second, "how long each game is measured for")
	long = flag.Duration("long", 10*time.Minute, "the least length of the game that is timed for drift")
	soak = flag.Duration("soak", 30*time.Minute, "how long the server is soaked for")

	lookHere = flag.String("look", "bitmap", "the look that \"here\" plays in")

	scratch string // a folder that is removed at the end
	arcade  string // the binary under test
)

// These run only when they are named: one needs a real terminal, and the other half an hour.
const herePart, soakPart = "here", "soak"

var parts = []struct {
	name string
	run  func()
}{
	{"start", measureStart}, {"keys", measureKeys}, {"ticks", measureTicks}, {"play", measurePlay}, {"sound", measureSound},
	{"images", measureImages}, {"mosaic", measureMosaic}, {herePart, measureHere}, {"sim", measureSim},
	{"ssh", measureSSH}, {"slow", measureSlowLink}, {soakPart, measureSoak},
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	// This program is also the baseline, and a server that can be looked into.
	switch flag.Arg(0) {
	case baselineRole:
		runBaseline(flag.Arg(1))
		return
	case serverRole:
		runServer()
		return
	}

	scratch = must(os.MkdirTemp("", "arcade-bench"))
	defer os.RemoveAll(scratch)
	arcade = filepath.Join(scratch, "arcade")
	build := exec.Command("go", "build", "-o", arcade, ".")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(build.Run())

	var names []string
	for _, part := range parts {
		names = append(names, part.name)
	}
	for _, name := range flag.Args() {
		must(catalog.Choose("part", name, names))
	}
	fmt.Println("| Measure | Today | Baseline |\n|---|---|---|")
	for _, part := range parts {
		if flag.NArg() == 0 && part.name != herePart && part.name != soakPart || slices.Contains(flag.Args(), part.name) {
			part.run()
			printRows()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// row is a line of the table. A measure that is taken for each game has several figures.
type row struct {
	measure          string
	today, baselines []string
}

var rows []*row

// note adds a figure to the row of its measure, and its baseline if it has one.
func note(measure string, today float64, baseline ...float64) {
	at := slices.IndexFunc(rows, func(r *row) bool { return r.measure == measure })
	if at < 0 {
		at, rows = len(rows), append(rows, &row{measure: measure})
	}
	rows[at].today = append(rows[at].today, fmt.Sprintf("%.1f", today))
	for _, figure := range baseline {
		rows[at].baselines = append(rows[at].baselines, fmt.Sprintf("%.1f", figure))
	}
}

func printRows() {
	for _, r := range rows {
		fmt.Printf("| %s | %s | %s |\n", r.measure, strings.Join(r.today, ", "), strings.Join(r.baselines, ", "))
	}
	rows = nil
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }

func percentile(samples []float64, percent int) float64 {
	slices.Sort(samples)
	return samples[(len(samples)*percent+99)/100-1]
}
