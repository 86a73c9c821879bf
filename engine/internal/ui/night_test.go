package ui

import (
	"testing"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/party"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
)

func TestAnEveningInTurnsAtOneKeyboard(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).moveTo("Games night").press(enter, down, left, down, right, down, down)
		u.press(enter, "Ann", enter, down, enter, "Bob", enter).moveTo("Ready").see("Ann Arrows, Space", "Bob WASD, E")
		u.press(enter).wait(30).see("round 1 of 3", "Press Right.", "keyboard: Ann", "Bob waits") // with no deadline

		u.press(enter, "", right, right, "p").wait(30).see("Resume").press("p").see("1 Ann 20").wait(6)
		u.see("Ann 20", "keyboard: Bob").press(enter, "", "d").see("1 Ann 20", "2 Bob 10").wait(8)
		u.see("After round 1 of 3", "10 +10", "7 +7")

		// A third comes, and so is last, and the second goes.
		u.press(tab, down, left, down, right, tab).see("2 Bob left", "3 PLAYER 3")
		u.press(enter).see("PLAYER 3 is behind").press(enter).see("round 2 of 3", "keyboard: Ann", "PLAYER 3 waits", "!Bob")
		u.press("q").see("This ends the evening").press(down, enter).see("Games night")
		if len(host.Lobby.Rooms()) > 0 || ranked() != "" {
			t.Errorf("%d rooms are left, and %q ranked", len(host.Lobby.Rooms()), ranked())
		}
	})
}

func TestRivalsAtOneKeyboardHaveTheirOwnKeys(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		spec := toy.Spec()
		spec.Party = []engine.PartyRound{{Title: "Bout", Mode: "bout", Seconds: 5, NoBots: true}}
		host.Games = catalog.New(spec)
		u := sitDown(t, host).moveTo("Games night").press(enter, enter).see("All in one match", "plays: WASD, E")
		u.press(enter, "", "d", "d", right).wait(7).see("1 PLAYER 2 20", "2 PLAYER 10")
	})
}

func TestOneKeyJoinsWhoeverIsHere(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		venue := session.Venue{Parties: &party.Hall{Games: host.Games, Lobby: host.Lobby}, Visitors: func() []string { return []string{"ann", "bob"} }}
		ann, bob := visit(t, choosing(host, catalog.Choice{Mode: "bout"}), "ann"), visit(t, host, "bob")
		ann.Profile.Venue, bob.Profile.Venue = venue, venue
		bob.press("").see("F starts a games night for you and ann")

		ann.press(enter)
		bob.press("").see("F joins ann in Toy bout").press("f").see("ann", "bob", "not ready").press("q")

		ann.press("q", "f").see("Wait here for a friend")
		bob.press("").see("F joins ann in a games night").press("f").see("Who is here", "ann", "bob")
	})
}
