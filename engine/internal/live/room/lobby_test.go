package room

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

func TestViewersFillARoomThenWatchOrOpenAnother(t *testing.T) {
	l := &Lobby{Shared: true}
	first := enter(t, l, request(t, "party", new(finger)))
	for range 3 {
		if enter(t, l, request(t, "party", new(finger))).Room != first.Room {
			t.Fatal("a viewer is sent to another room")
		}
	}
	insisting := request(t, "party", new(finger))
	insisting.NeedSeat = true
	enter(t, l, insisting)
	enter(t, l, request(t, "party", new(finger)))
	var players []int
	for _, listing := range l.Rooms() {
		players = append(players, len(listing.Players))
	}
	if !slices.Equal(players, []int{3, 2}) {
		t.Errorf("the rooms have %v players", players)
	}
}

func TestASharedRoomStopsWithItsLastViewer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &Lobby{Shared: true}
		ann, bob := enter(t, l, request(t, "party", new(finger))), enter(t, l, request(t, "party", new(finger)))
		if ann.Leave(); bob.after(0).Stopped {
			t.Error("it stops with its first")
		}
		if bob.Leave(); !bob.after(0).Stopped || len(l.Rooms()) != 0 || l.Visit(ann, bob.Room) == nil {
			t.Error("it goes on empty")
		}
	})
}

func TestASoloRoomIsItsOwnersAndRoomsAreLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &Lobby{Shared: true, MaxRooms: 2}
		ann := enter(t, l, request(t, "solo", new(finger)))
		if enter(t, l, request(t, "solo", new(finger))).Room == ann.Room {
			t.Error("two viewers share a solo game")
		}
		if err := l.Enter(new(Viewer), request(t, "solo")); !errors.Is(err, ErrFull) {
			t.Errorf("a third room gives %v", err)
		}
		spectator := new(Viewer)
		if err := l.Visit(spectator, ann.Room); err != nil {
			t.Fatal("it can't be watched")
		}
		if ann.Leave(); !spectator.after(0).Stopped {
			t.Error("it goes on without its owner")
		}
	})
}

func TestNobodyIsSentIntoAGameThatABotHasBeenPlayingForThem(t *testing.T) {
	l := &Lobby{Shared: true}
	abandoned := request(t, "climb")
	abandoned.HeadStart = 1
	if enter(t, l, abandoned).Room == enter(t, l, request(t, "climb", new(finger))).Room {
		t.Error("the newcomer's run would not be ranked")
	}
}
