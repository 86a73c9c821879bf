package serve

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"arcade/engine/internal/live/party"
)

// await lets time pass until the party is in a phase, and has been for long enough to take keys.
func (a *arcade) await(phase party.Phase) {
	a.t.Helper()
	for range time.Minute / time.Second {
		if a.parties.Peek("").Phase == phase {
			pass(time.Second)
			return
		}
		pass(time.Second)
	}
	a.t.Fatalf("phase %d never came", phase)
}

// all has each client send some keys at the same moment.
func all(keys string, clients ...*client) {
	for _, c := range clients {
		must(io.WriteString(c.keys, keys))
	}
}

// allSee checks that each client is shown some phrases, in that order.
func (a *arcade) allSee(phrases []string, clients ...*client) {
	a.t.Helper()
	for _, c := range clients {
		c.forget()
	}
	all(redraw, clients...)
	pass(time.Second)
	for _, c := range clients {
		rest := c.words()
		for _, phrase := range phrases {
			_, after, found := strings.Cut(rest, phrase)
			if !found {
				a.t.Fatalf("%s does not see %q in its place: %s", c.User(), phrase, c.words())
			}
			rest = after
		}
	}
}

func TestAWholeEveningForFive(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		a.Party = true
		ann, bob, cy, dee := a.visit("ann"), a.visit("bob"), a.visit("cy"), a.visit("dee")
		ann.press(down, "\x1b[D", up) // three rounds
		// play has the first client score most, and returns once the standings are up.
		play := func(during func(), clients ...*client) {
			all(enter, clients...)
			a.await(party.Playing)
			pass(time.Second)
			for i := range clients {
				all(score, clients[:i+1]...)
				pass(time.Second / 5)
			}
			during()
			a.await(party.Standings)
			pass(time.Second) // for the bars to grow
		}
		standings := func(rows ...string) (phrases []string) {
			for _, row := range rows {
				who, points, _ := strings.Cut(row, ": ")
				phrases = append(phrases, who, " "+points+" ")
			}
			return phrases
		}

		all(enter, ann, bob, cy, dee)
		a.await(party.Briefing)
		a.allSee([]string{"round 1 of 3", "Press Right.", "Arrows: score", "Space: wave"}, ann, bob, cy, dee)
		var eve *client
		play(func() {
			eve = a.visit("eve")
			a.allSee([]string{"1 ann 40", "2 bob 30", "3 cy 20", "4 dee 10"}, ann, dee, eve) // live, while eve watches
		}, ann, bob, cy, dee)
		a.allSee(standings("1 ann: 10 +10", "2 bob: 7 +7", "3 cy: 5 +5", "4 dee: 4 +4", "5 eve: 0 +0"), ann, bob, cy, dee, eve)

		// The one who began it drops in the middle of a round. From now on dee presses nothing.
		a.await(party.Briefing)
		play(func() { ann.wire.Close() }, eve, bob, cy, ann)
		ann = a.visit("ann")
		a.allSee(standings("1 ann: 14 +4", "2 bob: 14 +7", "3 eve: 10 +10", "4 cy: 10 +5", "5 dee: 7 +3"), ann, bob, cy, dee, eve)

		// Someone who quits outright also comes back to their points.
		cy.press(quit)
		cy = a.visit("cy")
		a.await(party.Briefing)
		play(func() {}, cy, ann, eve, bob)
		a.allSee(standings("1 cy: 30 +20", "2 ann: 28 +14", "3 bob: 22 +8", "4 eve: 20 +10", "5 dee: 13 +6"), ann, bob, cy, dee, eve)

		a.await(party.Podium)
		a.allSee([]string{"30 points", "Comeback: cy, with 3 places climbed"}, ann, bob, cy, dee, eve)
		if won := a.evenings.Winners(); len(won) != 1 || fmt.Sprint(won[0].Name, won[0].Score) != "cy1" || a.ranked() != "" || len(a.Rooms()) > 0 {
			t.Errorf("evenings won: %v; ranked: %q; rooms: %d", won, a.ranked(), len(a.Rooms()))
		}
	})
}

func TestAPlaceInAGatheringPartyGoesToTheSameKey(t *testing.T) {
	remembering(t, func(t *testing.T, a *arcade) {
		a.key, _ = newKey(t)
		a.visit("ann").choose(nightEntry)
		if again := a.visit("ann"); !again.got("Who is here") {
			t.Errorf("the new connection shows %s", again.words())
		}
	})
}

var escapes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\x1b\(B`)

// words returns what has been sent as plain words, with a space in place of each escape code.
func (t *transcript) words() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.Join(strings.Fields(escapes.ReplaceAllString(t.text.String(), " ")), " ")
}
