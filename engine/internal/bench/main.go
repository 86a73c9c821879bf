//go:build linux

// Bench measures the real binary in a pseudo-terminal, and prints the tables of
// docs/performance.md. Run it from the top of the repository:
//
//	go run ./engine/internal/bench [PART...]
//
// With no parts named it runs all but "here" and "soak", which takes about half an hour.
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

	"arcade/engine/internal/catalog"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

var (
	games = catalog.New(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec())

	span = flag.Duration("span", 10*time.Second, "how long each game is measured for")
	long = flag.Duration("long", 10*time.Minute, "the least length of the game that is timed for drift")

	scratch string // a folder that is removed at the end
	arcade  string // the binary under test
)

// These run only when they are named: one needs a real terminal, and the other half an hour.
const herePart, soakPart = "here", "soak"

var parts = []struct {
	name string
	run  func()
}{
	{"start", measureStart}, {"keys", measureKeys}, {"play", measurePlay}, {"sound", measureSound}, {"paused", measurePause},
	{"memory", measureMemory}, {"sim", measureSim}, {"ssh", measureSSH}, {"slow", measureSlowLink},
	{"flood", measureFlood}, {"ticks", measureTicks}, {soakPart, measureSoak},
	{"images", measureImages}, {herePart, measureHere},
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
	for _, part := range parts {
		if flag.NArg() == 0 && part.name != herePart && part.name != soakPart || slices.Contains(flag.Args(), part.name) {
			fmt.Printf("\n## %s\n\n", part.name)
			part.run()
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

func heading(columns ...string) {
	row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func row(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

func millis(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func percentile(samples []time.Duration, percent int) time.Duration {
	slices.Sort(samples)
	return samples[(len(samples)*percent+99)/100-1]
}
