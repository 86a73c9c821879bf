package party

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/room"
	"arcade/engine/internal/rules/catalog"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

var (
	soloRound      = engine.PartyRound{Title: "Solo", Mode: "solo", Seconds: 5}
	boutRound      = engine.PartyRound{Title: "Bout", Mode: "bout", Seconds: 5, NoBots: true}
	duelRound      = engine.PartyRound{Title: "Duel", Mode: "climb", Seconds: 5}
	challengeRound = engine.PartyRound{Title: "Thrice", Challenge: "thrice"}
)

// evening is a hall of the toy, on synctest's clock. Its people do as screens
// do: they read their party, and take their seats.
type evening struct {
	*Hall
	t      *testing.T
	people map[string]*person
	state  State
}

type person struct {
	*Guest
	scores int // presses of Right in each heat
	away   bool
	room   *room.Room
}

// presses scores so many times, and then waves if it is to reach a challenge's goal.
type presses struct{ left int }

func (p *presses) Next(time.Time) engine.Input {
	p.left--
	if p.left >= 0 {
		return engine.Input{Press: grid.Right}
	}
	return engine.Input{Action: p.left == -1}
}

func withEvening(t *testing.T, round engine.PartyRound, test func(*testing.T, *evening)) {
	synctest.Test(t, func(t *testing.T) {
		spec := toy.Spec()
		spec.Party, spec.Modes[3].Together = []engine.PartyRound{round}, false
		e := &evening{Hall: &Hall{Games: catalog.New(spec), Lobby: &room.Lobby{Shared: true}}, t: t, people: map[string]*person{}}
		defer func() {
			for name := range e.people {
				e.leave(name)
			}
		}() // synctest then fails if a room is left running
		test(t, e)
	})
}

func (e *evening) join(name string, scores int) *person {
	e.people[name] = &person{Guest: e.Join(name, nil), scores: scores}
	return e.people[name]
}

func (e *evening) leave(name string) {
	e.people[name].Leave()
	delete(e.people, name)
}

func (e *evening) step() {
	time.Sleep(beat)
	synctest.Wait()
	for _, p := range e.people {
		e.state = p.Read(p.away)
		for _, heat := range e.state.Heats {
			place := slices.IndexFunc(heat.Entrants, func(m Member) bool { return m.Guest == p.Guest })
			if place < 0 || heat.Room == nil || heat.Room == p.room || p.away {
				continue
			}
			viewer := room.NewViewer("", nil, 1, nil)
			if err := e.Lobby.Visit(viewer, heat.Room); err != nil {
				e.t.Fatal(err)
			}
			viewer.Claim(place, 0, &presses{p.scores})
			viewer.SetLink(1, false)
			p.room = heat.Room
		}
	}
}

// until lets time pass, with no key pressed, until a phase begins. It returns how long that took.
func (e *evening) until(phase Phase) time.Duration {
	e.t.Helper()
	began, since := time.Now(), e.state.Since
	for e.step(); e.state.Phase != phase || e.state.Since.Equal(since); e.step() {
		if time.Since(began) > time.Hour {
			e.t.Fatalf("phase %d never came: %+v", phase, e.state)
		}
	}
	return time.Since(began)
}

func (e *evening) expect(want string) {
	e.t.Helper()
	var got []string
	for _, m := range e.state.Members {
		got = append(got, fmt.Sprint(m.Place, " ", m.Name, " ", m.Points))
	}
	if strings.Join(got, ", ") != want {
		e.t.Fatalf("the standings are %q, and not %q", got, want)
	}
}

func TestAnEveningEndsThoughOnlyOneKeyIsEverPressed(t *testing.T) {
	withEvening(t, soloRound, func(t *testing.T, e *evening) {
		var winners []string
		e.Won = func(name string) { winners = append(winners, name) }
		ann := e.join("ann", 1)
		e.join("bob", 3)
		e.join("cy", 3)
		ann.Set(Settings{Rounds: 2, LastPicks: true})
		ann.Ready()
		e.until(Standings)
		e.expect("1 bob 10, 1 cy 10, 3 ann 5")
		e.until(Picking)
		e.people["bob"].Pick(0)
		if e.step(); e.state.Phase != Picking || e.state.Picker.Name != "ann" {
			t.Fatalf("ann is last, and should pick: %+v", e.state)
		}
		ann.scores, e.people["cy"].scores = 9, 0
		e.until(Podium)
		e.expect("1 ann 25, 2 bob 24, 3 cy 20")
		if want := []Award{{"Comeback", "ann", "2 places climbed"}}; !slices.Equal(e.state.Awards, want) || !slices.Equal(winners, []string{"ann"}) {
			t.Errorf("awards %v, winners %v", e.state.Awards, winners)
		}
		e.until(Gathering)
		e.expect("1 ann 0, 1 bob 0, 1 cy 0")
	})
}

func TestPeopleComeAndGoWithoutStoppingTheOthersOrLosingPoints(t *testing.T) {
	withEvening(t, soloRound, func(t *testing.T, e *evening) {
		e.join("ann", 2).Ready()
		e.join("bob", 1).Ready()
		e.until(Standings)
		e.leave("ann") // who began it
		e.until(Briefing)
		e.join("cy", 5) // in time for this round
		e.until(Playing)
		e.join("ann", 9) // too late for it
		e.until(Standings)
		e.expect("1 bob 14, 2 ann 10, 2 cy 10")

		e.until(Briefing)
		e.people["cy"].away = true
		e.people["ann"].Ready()
		e.people["bob"].Ready()
		if took := e.until(Playing); took > time.Second {
			t.Errorf("a stalled link held the others up for %v", took)
		}
		e.until(Standings)
		e.expect("1 bob 21, 2 ann 20, 3 cy 15") // what the bot scored for cy is not counted

		for _, name := range []string{"ann", "bob", "cy"} {
			e.leave(name)
		}
		if got := len(e.Peek("dee").Members); got != 0 {
			t.Errorf("a stranger would join %d who have left", got)
		}
		e.join("bob", 0)
		e.step()
		e.expect("1 bob 21, 2 ann 20, 3 cy 15")
		e.leave("bob")
		time.Sleep(keptFor + time.Second)
		if e.Peek("bob"); len(e.parties) != 0 {
			t.Error("an empty party is kept for ever")
		}
	})
}

func TestFormats(t *testing.T) {
	for _, test := range []struct {
		round        engine.PartyRound
		people       int
		turns, heats int
		want         string
	}{
		{boutRound, 3, 1, 1, "1 c 10, 2 b 7, 3 a 5"},
		{boutRound, 4, 1, 4, "1 d 10, 2 c 7, 3 b 5, 4 a 4"},
		{challengeRound, 4, 1, 4, "1 a 10, 2 b 7, 3 c 5, 4 d 4"}, // the sooner to the goal
		{duelRound, 4, 2, 3, "1 d 10, 2 b 7, 3 c 5, 4 a 4"},      // with no wins, the score decides
	} {
		withEvening(t, test.round, func(t *testing.T, e *evening) {
			for i := range test.people {
				e.join(string(rune('a'+i)), i+1)
			}
			e.people["a"].Ready()
			turns, heats := 0, 0
			for since := e.state.Since; e.state.Phase != Standings; e.step() {
				if e.state.Phase == Playing && e.state.Since != since {
					turns, heats, since = turns+1, heats+len(e.state.Heats), e.state.Since
				}
			}
			e.expect(test.want)
			if turns != test.turns || heats != test.heats {
				t.Errorf("%s for %d: %d heats in %d turns", test.round.Title, test.people, heats, turns)
			}
		})
	}
}

func TestBotsGiveWayAndANinthPersonBeginsAnotherParty(t *testing.T) {
	withEvening(t, soloRound, func(t *testing.T, e *evening) {
		first := e.join("ann", 0)
		first.Set(Settings{Rounds: 1, Bots: 7})
		for i := 1; i < MaxMembers; i++ {
			if members := first.Read(false).Members; len(members) != MaxMembers {
				t.Fatalf("with %d people: %v", i, members)
			}
			e.people[fmt.Sprint(i)] = &person{Guest: e.Join("ann", nil)}
		}
		if last := first.Read(false).Members[MaxMembers-1]; last.Bot || last.Name != "ann 8" {
			t.Errorf("the eighth is %+v", last)
		}
		if members := e.join("late", 0).Read(false).Members; len(members) != 1 {
			t.Errorf("the ninth is among %v", members)
		}
	})
}

func TestHeatsWaitForARoomInAFullLobby(t *testing.T) {
	withEvening(t, soloRound, func(_ *testing.T, e *evening) {
		e.Lobby.MaxRooms = 1
		e.join("ann", 1).Ready()
		e.join("bob", 2).Ready()
		e.until(Standings)
		e.expect("1 bob 10, 2 ann 7")
	})
}

func TestEveryGameHasRoundsOfThreeMinutesForEveryParty(t *testing.T) {
	games := catalog.New(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec())
	for _, game := range games {
		for _, round := range game.Party {
			if _, err := game.PickPartyRound(round, 2, 1); err != nil || len(round.Title) > 20 || len(round.Rules) > 72 {
				t.Errorf("%s: %+v: %v", game.ID, round, err)
			}
		}
	}
	for _, size := range [][2]int{{1, 1}, {2, 0}, {3, 0}, {4, 0}, {4, 4}, {1, 7}, {5, 0}, {8, 0}} {
		for _, oneKeyboard := range []bool{false, size[0] <= 4} {
			p := &party{hall: &Hall{Games: games, OneKeyboard: oneKeyboard}, state: State{Settings: Settings{Bots: size[1]}}}
			for range size[0] {
				p.members = append(p.members, &member{Member: Member{Guest: new(Guest)}})
			}
			p.fillWithBots()
			for range games {
				card := p.deal()[0]
				turns := 1
				if oneKeyboard && card.Format == Apart {
					turns = size[0]
				}
				if card.TurnSeconds < 30 || card.TurnSeconds*turns > roundSeconds || slices.ContainsFunc(p.dealt, func(old Card) bool { return old.Game == card.Game }) {
					t.Errorf("%v were dealt %s for %d s, as round %d", size, card.Title, card.TurnSeconds, len(p.dealt)+1)
				}
				p.dealt = append(p.dealt, card)
			}
		}
	}
}

func TestNoRoundComesTwiceWhileOthersAreUnplayed(t *testing.T) {
	p := &party{hall: &Hall{Games: catalog.New(pacman.Spec()), OneKeyboard: true}}
	for range 3 { // for whom the rounds are cut to fit
		p.members = append(p.members, &member{Member: Member{Guest: new(Guest)}})
	}
	for range p.choices(p.hall.Games[0]) {
		for _, card := range p.choices(p.hall.Games[0]) {
			if slices.ContainsFunc(p.dealt, func(old Card) bool { return old.Title == card.Title }) {
				t.Fatalf("%s may come again as round %d", card.Title, len(p.dealt)+1)
			}
		}
		p.lineUp(p.deal()[0])
	}
}

func TestTheDuelIsDealtWhereEachTurnHasTimeForBothDrives(t *testing.T) {
	games := catalog.New(headon.Spec())
	for people, want := range map[int]bool{3: true, 4: true, 5: false} {
		p := &party{hall: &Hall{Games: games}}
		for range people {
			p.members = append(p.members, &member{Member: Member{Guest: new(Guest)}})
		}
		if dealt := slices.ContainsFunc(p.choices(games[0]), func(card Card) bool { return card.Format == WinnerStays }); dealt != want {
			t.Errorf("a duel for %d: %v", people, dealt)
		}
	}
}
