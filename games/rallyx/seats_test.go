package rallyx

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/stage"
	"arcade/games/internal/rig"
)

func TestDeclaredTeamsAreTheRules(t *testing.T) {
	for _, mode := range Spec().Modes {
		r := onTown(t, mode.Name, 1)
		for seat, declared := range mode.SeatTeams {
			rig.Want(t, mode.Name+" team", r.cars[seat].team, team(declared))
		}
	}
}

func TestTeamKeepsWhatASeatEarned(t *testing.T) {
	for _, mode := range []string{teamsMode.Name, cupMode.Name} {
		r := sketch(t, mode, kerb, "#b * *      *           #")
		r.Run(engine.Second)
		r.Join(blueSeat)
		r.Until(func() bool { return len(r.flags) == 1 })
		rig.Want(t, "the newcomer's own score", r.seats[blueSeat].Score, 100)
		r.Leave(blueSeat)
		r.Run(1)
		r.flags = r.flags[:0]
		r.Run(1 + pauseTicks)
		rig.Want(t, mode+" total", r.Stage(r.View(0)).Table.Rows[0].Values, [4]int{3, 0, 400})
	}
}

func TestVacantSeatsHaveNoCarsAndTheRestPlayOn(t *testing.T) {
	const first, second = blueSeat + 2, redSeat + 1
	game := newCup(gametest.Setup(t, Spec(), cupMode.Name, 1)).(*cup)
	inputs := slices.Repeat([]engine.Input{{Vacant: true}}, len(game.seats))
	bots := [...]engine.Bot{game.Bot(first, engine.Normal, game.rng), game.Bot(second, engine.Normal, game.rng)}
	view := engine.View{Seat: first, Own: make([]bool, len(inputs)), Names: make([]string, len(inputs))}
	var s stage.Stage
	for !game.Status().Over {
		inputs[first], inputs[second] = bots[0].Think(), bots[1].Think()
		game.Update(inputs, new(engine.Cues))
		s.Clear()
		game.Draw(&s, view)
		absent := func(sprite stage.Sprite) bool { return sprite.Picture == mateCar || sprite.Tint == stage.Green }
		if slices.ContainsFunc(s.Sprites, absent) || len(s.HUD.Roster) != 2 || len(s.Table.Rows) > 4 {
			t.Fatalf("tick %d shows a vacant seat", game.tick)
		}
	}
	rig.Want(t, "green's points", game.results[green].points(), 0)
	for seat, status := range game.seats {
		if seat == first || seat == second {
			rig.Want(t, "fetched flags from all over", game.cars[seat].log.flags > 10, true)
		} else {
			rig.Want(t, "a vacant seat's record", status, engine.SeatStatus{})
		}
	}
}

func TestPersonTakesAVacantSeatInMidRace(t *testing.T) {
	game := newTeams(gametest.Setup(t, Spec(), teamsMode.Name, 1)).(*teams)
	inputs, c := make([]engine.Input, len(game.seats)), &game.cars[redSeat]
	send := func(in engine.Input, ticks int) {
		inputs[redSeat] = in
		for range ticks {
			game.Update(inputs, new(engine.Cues))
		}
	}
	send(engine.Input{Vacant: true}, 5*engine.Second)
	rig.Want(t, "has stood still", c.Mover, c.start)
	send(engine.Input{Person: 1}, 1)
	rig.Want(t, "drives behind a shield", c.Mover != c.start && !c.wrecked && c.shield > 0, true)
	send(engine.Input{Vacant: true}, 5*engine.Second)
	rig.Want(t, "is gone again", c.wrecked, true)
}

func TestPlayerWhoIsOutDoesNotSeeTheBotsScoreAsTheirOwn(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b  R#")
	r.Join(blueSeat)
	r.Run(1)
	view := r.View(blueSeat)
	rig.Want(t, "while playing", r.Stage(view).HUD.Stats[0].Label, "SCORE")
	r.Until(func() bool { return r.cars[blueSeat].driver.Person == 0 })
	view.Own[blueSeat] = false
	rig.Want(t, "when out", r.Stage(view).HUD.Stats[0].Label, "BOT")
}
