package replay_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/rules/sim"
	"arcade/engine/stage"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

var games = catalog.New(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec())

const minute = 60 * engine.Second

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pickOf(game *catalog.Game, choice catalog.Choice) catalog.Pick {
	return must(game.Pick(choice, must(games.MapSet(game, choice.Map))))
}

// everyMode calls test with each mode as it comes, and again with much changed.
func everyMode(t *testing.T, test func(t *testing.T, name string, pick catalog.Pick)) {
	for _, game := range games {
		for _, mode := range game.Modes {
			varied := catalog.Choice{Mode: mode.Name, Difficulty: "hard", Options: catalog.OptionNames(mode), Stage: mode.Stages / 2}
			if !mode.FixedMaps {
				varied.Map = catalog.RandomName
			}
			for variant, choice := range map[string]catalog.Choice{"plain": {Mode: mode.Name}, "varied": varied} {
				name := fmt.Sprintf("%s-%s-%s", game.ID, mode.Name, variant)
				t.Run(name, func(t *testing.T) { test(t, name, pickOf(game, choice)) })
			}
		}
	}
}

type keys func() engine.Input

func (k keys) Next(time.Time) engine.Input { return k() }

// visitor plays well, but now and then presses keys at random, in some gait.
func visitor(table *match.Table, rng *rand.Rand) *match.Player {
	person, typist := &match.Player{Name: fmt.Sprint("Zoë ", table.Ticks)}, replay.Typist(rng)
	gait := engine.Gait(rng.IntN(int(engine.Glide) + 1))
	var bot engine.Bot
	person.Controls = keys(func() engine.Input {
		const fumbleEvery, fumbleTicks = 25 * engine.Second, engine.Second / 2
		if table.Ticks%fumbleEvery < fumbleTicks {
			in := typist()
			in.Gait, in.MayRepeat, bot = gait, rng.IntN(4) == 0, nil
			return in
		}
		if bot == nil {
			bot = table.Game.Bot(person.Seat(), engine.Hard, rng)
		}
		return bot.Think()
	})
	return person
}

// comeAndGo records a game in which, ten times over, someone joins or leaves.
func comeAndGo(pick catalog.Pick, ticks int) (*match.Table, *replay.Replay) {
	const seed = 5
	pick.Bots = pick.BotsOf(engine.Hard)
	table, recorder, rng := pick.NewTable(seed), replay.NewRecorder(pick, pick.SetupWith(seed)), rand.New(rand.NewPCG(seed, 0))
	table.OnTick = recorder.Record
	var people []*match.Player
	for table.Ticks < ticks && !table.Status.Over {
		if table.Ticks%(ticks/10) == 1 {
			person := visitor(table, rng)
			if len(people) < 2 && table.Join(person, match.NoSeat) {
				people = append(people, person)
			} else {
				table.Leave(people[0])
				people = people[1:]
			}
		}
		table.Step(time.Time{})
	}
	return table, recorder.Replay()
}

func TestAGameWithPeopleComingAndGoingPlaysTheSameAgain(t *testing.T) {
	everyMode(t, func(t *testing.T, _ string, pick catalog.Pick) {
		live, recorded := comeAndGo(pick, minute/2)
		again := must(must(replay.Read(bytes.NewReader(recorded.Bytes()), games)).Check(nil))
		if sim.Digest(again.Game) != sim.Digest(live.Game) || !reflect.DeepEqual(again.Status, live.Status) {
			t.Errorf("it ended as %+v, and then as %+v", live.Status, again.Status)
		}
	})
}

// tenMinutes returns the size of a replay with a typist at the first seat.
func tenMinutes(pick catalog.Pick) int {
	table, recorder := pick.NewTable(1), replay.NewRecorder(pick, pick.SetupWith(1))
	typist := replay.Typist(rand.New(rand.NewPCG(1, 0)))
	// A bot keeps the game going. The file is only weighed, so the typist's keys can stand in for its own.
	table.OnTick = func(t *match.Table, inputs []engine.Input) {
		inputs[0] = typist()
		inputs[0].Person, t.Status.Over = 1, false
		recorder.Record(t, inputs)
	}
	for range 10 * minute {
		table.Step(time.Time{})
	}
	return len(recorder.Replay().Bytes())
}

func TestTenMinutesMakeASmallFile(t *testing.T) {
	for _, c := range []struct {
		game, mode string
		most       int
	}{{"pacman", "arcade", 10_000}, {"rallyx", "teams", 100_000}} {
		size := tenMinutes(pickOf(must(games.Find(c.game)), catalog.Choice{Mode: c.mode}))
		t.Logf("%s %s: %d bytes", c.game, c.mode, size)
		if size >= c.most {
			t.Errorf("%s takes %d bytes", c.game, size)
		}
	}
}

func readAndCheck(t *testing.T, file []byte) {
	recorded, err := replay.Read(bytes.NewReader(file), games)
	if err != nil {
		return
	}
	table, err := recorded.Check(nil)
	if err != nil {
		return
	}
	if table.Status.Seats[0].Score != recorded.End.Scores[0] {
		t.Error("a wrong score passed")
	}
	for seat := range table.Names {
		table.Game.Draw(new(stage.Stage), engine.View{Seat: seat, Own: make([]bool, len(table.Names)), Names: table.Names})
	}
}

func shortGames() (short []*replay.Replay) {
	for _, game := range games {
		for _, mode := range game.Modes {
			_, recorded := comeAndGo(pickOf(game, catalog.Choice{Mode: mode.Name}), 3*engine.Second)
			short = append(short, recorded)
		}
	}
	return short
}

func FuzzFile(f *testing.F) {
	f.Add(shortGames()[0].Bytes())
	f.Fuzz(readAndCheck)
}

// FuzzMembers packs what it makes soundly, since gzip's checksum stops most changes to a file.
func FuzzMembers(f *testing.F) {
	for _, recorded := range shortGames() {
		header, waits, changes, checks := replay.Members(recorded)
		f.Add(header, waits, changes, checks)
	}
	f.Fuzz(func(t *testing.T, header, waits, changes, checks []byte) {
		readAndCheck(t, replay.Pack(header, waits, changes, checks))
	})
}

func TestEveryChallengeCarriesARunToShow(t *testing.T) {
	for _, game := range games {
		for _, name := range game.ChallengeNames() {
			recorded := must(replay.Read(bytes.NewReader(must(fs.ReadFile(game.Solutions, "solutions/"+name+".replay"))), games))
			if rival := must(replay.NewRival(recorded)); rival.Attempt.Stars != 3 || recorded.Setup.Challenge != name {
				t.Errorf("that of %s %s earns %d stars in %s", game.ID, name, rival.Attempt.Stars, recorded.Setup.Challenge)
			}
		}
	}
}
