package lobby

import (
	"errors"
	"slices"
	"testing"
	"time"

	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/match"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
	"arcade/engine/internal/video/keys"
)

var game = catalog.New(toy.Spec())[0]

func request(t *testing.T, mode string) Request {
	t.Helper()
	pick, err := game.Pick(store.Choice{Mode: mode}, game.MapSets(nil)[0])
	if err != nil {
		t.Fatal(err)
	}
	return Request{Pick: pick, Speed: store.MaxSpeed, People: []*match.Person{{Name: "ann", Controls: new(keys.Stick)}}}
}

func enter(t *testing.T, l *Lobby, req Request) (*Guest, *Room) {
	t.Helper()
	guest := &Guest{Name: "ann"}
	room, err := l.Enter(guest, req)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(room.Match.Stop)
	return guest, room
}

func TestGuestsFillARoomThenWatchOrOpenAnother(t *testing.T) {
	l := &Lobby{Shared: true}
	_, first := enter(t, l, request(t, "party"))
	for range 3 {
		if _, room := enter(t, l, request(t, "party")); room != first {
			t.Fatal("a guest is sent to another room")
		}
	}
	insisting := request(t, "party")
	insisting.NeedSeat = true
	enter(t, l, insisting)
	enter(t, l, request(t, "party"))
	var players []int
	for _, listing := range l.Rooms() {
		players = append(players, len(listing.Players))
	}
	if !slices.Equal(players, []int{3, 2}) {
		t.Errorf("the rooms have %v players", players)
	}
}

func TestASharedRoomStopsWithItsLastGuest(t *testing.T) {
	l := &Lobby{Shared: true}
	ann, room := enter(t, l, request(t, "party"))
	bob, _ := enter(t, l, request(t, "party"))
	if l.Leave(ann, room); room.Match.State().Stopped {
		t.Error("it stops with its first")
	}
	if l.Leave(bob, room); !room.Match.State().Stopped || len(l.Rooms()) != 0 || l.Visit(ann, room) {
		t.Error("it goes on empty")
	}
}

func TestASoloRoomIsItsOwnersAndRoomsAreLimited(t *testing.T) {
	l := &Lobby{Shared: true, MaxRooms: 2}
	ann, room := enter(t, l, request(t, "solo"))
	if _, other := enter(t, l, request(t, "solo")); other == room {
		t.Error("two guests share a solo game")
	}
	if _, err := l.Enter(new(Guest), request(t, "solo")); !errors.Is(err, ErrFull) {
		t.Errorf("a third room gives %v", err)
	}
	if !l.Visit(new(Guest), room) {
		t.Error("it can't be watched")
	}
	if l.Leave(ann, room); !room.Match.State().Stopped {
		t.Error("it goes on without its owner")
	}
}

func TestNobodyIsSentIntoAGameThatABotHasBeenPlayingForThem(t *testing.T) {
	l := &Lobby{Shared: true}
	abandoned := request(t, "climb")
	abandoned.People = nil
	_, first := enter(t, l, abandoned)
	first.Match.With(func(table *match.Table) { table.Step(time.Time{}) })
	if _, room := enter(t, l, request(t, "climb")); room == first {
		t.Error("the newcomer's run would not be ranked")
	}
}
