package conform

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

var tries = flag.Int("tries", 300, "how many attempts -update makes at a challenge")

// Solver returns a player for a challenge, or nil for the game's hard bot. It
// may be asked at any tick of an attempt, and takes over from there.
type Solver func(challenge string, game engine.Game, rng *rand.Rand) engine.Bot

// Keys makes a function a player.
type Keys func() engine.Input

// Think calls the function.
func (k Keys) Think() engine.Input { return k() }

// Challenges holds that each of a game's challenges has a stored replay
// which earns three stars, and that doing nothing earns none. With -update it
// searches for the replays that are missing or no longer hold. The solver may be nil.
func Challenges(t *testing.T, spec engine.Spec, solver Solver) {
	rig.Want(t, "challenges", len(spec.Challenges), 10)
	for _, terms := range spec.Challenges {
		t.Run(terms.Name, func(t *testing.T) {
			fitsTheScreen(t, terms)
			idle := gametest.TryChallenge(t, spec, terms.Name, func(engine.Game) engine.Bot { return repeating(nil, nil) })
			rig.Want(t, "stars for doing nothing", idle.Stars, 0)

			path := filepath.Join("solutions", terms.Name+".replay")
			stars, err := storedStars(t, spec, terms.Name, path)
			if *update && stars < len(terms.Stars) {
				writeFile(t, path, solve(t, spec, terms, solver).Replay())
				stars, err = storedStars(t, spec, terms.Name, path)
			}
			if err != nil || stars < len(terms.Stars) {
				t.Errorf("%s earns %d stars (%v); -update searches for a replay", path, stars, err)
			}
		})
	}
}

func fitsTheScreen(t *testing.T, terms engine.Challenge) {
	matches := func(what, pattern, text string) {
		if !regexp.MustCompile(`^` + pattern + `$`).MatchString(text) {
			t.Errorf("%s %q is not %s", what, text, pattern)
		}
	}
	matches("the name", `[a-z-]{1,20}`, terms.Name)
	matches("the title", `[ -~]{1,20}`, terms.Title)
	matches("the goal", `[ -~]{1,120}`, terms.Goal)
	for _, star := range terms.Stars {
		matches("a star's text", `[ -~]{1,36}`, star.Text)
	}
}

// storedStars plays the stored keys against today's bots, so that a bot which
// has improved can't put the stars out of reach unnoticed.
func storedStars(t *testing.T, spec engine.Spec, name, path string) (int, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	inputs, err := gametest.CheckReplay(spec, file)
	if err != nil {
		return 0, err
	}
	return gametest.TryChallenge(t, spec, name, func(engine.Game) engine.Bot { return repeating(inputs, nil) }).Stars, nil
}

// repeating gives some inputs, and then those of a player who is made only then.
func repeating(inputs []engine.Input, then func() engine.Bot) Keys {
	var player engine.Bot
	return func() (in engine.Input) {
		switch {
		case len(inputs) > 0:
			in, inputs = inputs[0], inputs[1:]
		case then != nil:
			if player == nil {
				player = then()
			}
			in = player.Think()
		}
		return in
	}
}

// solve lets the solver play. If that falls short, it goes back to some moment
// of the best attempt, presses a few keys at random, and lets it play on.
func solve(t *testing.T, spec engine.Spec, terms engine.Challenge, solver Solver) (best gametest.Try) {
	rng := rand.New(rand.NewPCG(1, 0))
	var opening []engine.Input
	player := func(game engine.Game) engine.Bot {
		return repeating(opening, func() (bot engine.Bot) {
			if solver != nil {
				bot = solver(terms.Name, game, rng)
			}
			if bot == nil {
				bot = game.Bot(0, engine.Hard, rng)
			}
			return bot
		})
	}
	for n := 1; n <= *tries && best.Stars < len(terms.Stars); n++ {
		try := gametest.TryChallenge(t, spec, terms.Name, player)
		order := compareTries(try, best)
		if n == 1 || order > 0 {
			t.Logf("try %d: %d stars, count %d, score %d in %.1f s", n, try.Stars, try.Count, try.Score, float64(try.Ticks)/engine.Second)
		}
		if n == 1 || order >= 0 {
			best = try
		}
		opening = stray(best.Inputs, rng)
	}
	return best
}

func compareTries(a, b gametest.Try) int {
	switch {
	case a.Reached && b.Reached:
		return cmp.Or(cmp.Compare(a.Stars, b.Stars), cmp.Compare(a.Count, b.Count), cmp.Compare(b.Ticks, a.Ticks))
	case a.Reached:
		return 1
	case b.Reached:
		return -1
	}
	return cmp.Or(cmp.Compare(a.Count, b.Count), cmp.Compare(a.Score, b.Score), cmp.Compare(a.Ticks, b.Ticks))
}

// stray returns the start of some inputs, followed by up to three random keys.
func stray(inputs []engine.Input, rng *rand.Rand) []engine.Input {
	const mostKeys, longestHold, actionOdds = 3, engine.Second, 4
	kept := rng.IntN(len(inputs))
	opening := inputs[:kept:kept]
	for range 1 + rng.IntN(mostKeys) {
		dir := grid.Dir(rng.IntN(int(grid.Right) + 1))
		opening = append(opening, engine.Input{Press: dir, Hold: dir, Action: rng.IntN(actionOdds) == 0})
		for range rng.IntN(longestHold) {
			opening = append(opening, engine.Input{Hold: dir})
		}
	}
	return opening
}

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}
