// Package play has the screen of a running game, and those that lie over it:
// the waiting room, the pause, joining, and the ways that it can end.
package play

import (
	"fmt"
	"strconv"
	"time"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/records"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/viewer"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
	"arcade/engine/stage"
)

// anotherRoomKey takes a spectator of a shared room to one with a free seat.
const anotherRoomKey keys.Key = 'n'

// play is the screen of a game that is played or watched.
type play struct {
	s     *screen.Services
	part  *session.Play
	home  string // the name of the screen that it goes back to
	show  render.Show
	pad   pad
	began time.Time

	party Party // nil unless the game is one of its heats

	cover    route.Screen // to be opened over it at the next update
	top      route.Screen // as of the last update
	tooSmall bool         // the window was, at the last frame

	hinted hintCauses
	coach  session.Coach
	news   news
	told   int // how many of the runs have been news
}

func (p *play) pick() *catalog.Pick { return &p.part.Room.Pick }

func (p *play) game() *catalog.Game { return p.pick().Game }

func (p *play) showingResults() bool {
	switch p.top.(type) {
	case *results, *verdict:
		return true
	}
	return false
}

// again gives the game up, and starts it afresh.
func (p *play) again() route.Route {
	p.part.Abandoned = true
	return route.Play(p.part.Again(p.s.Now))
}

// mayRetry reports whether one key starts the game again, as it does a challenge, a race or a daily game.
func (p *play) mayRetry() bool {
	_, isChallenge := p.pick().Challenge()
	return (isChallenge || p.part.Racing() || p.pick().TimedDay()) && p.part.Owns()
}

// fromEditor reports whether the game is only a try of a map, which one key leaves.
func (p *play) fromEditor() bool { return p.pick().Kind == catalog.Trial }

// replayButtons are those of a game that has ended.
func (p *play) replayButtons() (buttons []widget.Button) {
	recorded := p.part.Recorded.ReplayID != ""
	if recorded {
		buttons = append(buttons, viewer.WatchButton)
	}
	switch {
	case recorded && p.part.Racing():
		buttons = append(buttons, widget.NewButton("X", "send back", viewer.ShareKey))
	case recorded || p.s.Line(*p.pick()) != "":
		buttons = append(buttons, viewer.ShareButton)
	}
	return buttons
}

// useReplay watches, races or shares a game that has ended.
func (p *play) useReplay(event keys.Event, run records.Run) route.Route {
	if event.Is(viewer.ShareKey) {
		return viewer.Share(p.s, p.s.Line(*p.pick()), p.part.Recorded.ReplayID, run.Name)
	}
	return viewer.Act(p.s, p.part.Recorded.ReplayID, event)
}

func (p *play) anotherRoom() route.Route {
	return route.Play(session.Plan{Pick: *p.pick(), NeedSeat: true, Replaces: p.part})
}

var _ route.Game = (*play)(nil)

func (p *play) Seated() bool { return p.part.Playing() > 0 }

func (p *play) Pause() route.Route { return p.pauseFor(keys.Event{}) }

func (*play) WholeWindow() {}

func (p *play) Steer(event keys.Event) bool {
	if event.Kind == keys.Click || event.Kind == keys.Unclick {
		return p.pad.touch(p.part, event, p.s.Now)
	}
	if p.part.State.MayRunOut && event.Is(keys.Enter) {
		return false // even if it is someone's action key
	}
	if p.part.State.MaySkip && event.Kind == keys.Press {
		return false
	}
	return p.part.Key(event, p.s.Now)
}

func (p *play) Handle(event keys.Event) route.Route {
	watching := p.part.Playing() == 0
	switch {
	case event.Kind == keys.Blur && p.part.MayPause() && !watching:
		return p.Pause()
	case event.Kind == keys.Blur:
		p.part.LetGo()
	case event.Is(keys.Quit) && (watching && p.party == nil || p.fromEditor()):
		return route.Home()
	case event.Is(keys.Pause, keys.Escape, keys.Quit), event.Kind == keys.EscapeLikely:
		return p.pauseFor(event)
	case event.Is(screen.HelpKey):
		p.part.CountDown() // which waits until the help has closed
		return p.help()
	case event.Is(keys.Retry) && p.mayRetry():
		return p.again()
	case event.Is(keys.Tab) && watching && p.party != nil && p.party.WatchNext():
	case event.Is(keys.Tab) && watching:
		p.part.FollowNext()
	case event.Is(joinKey) && p.mayAddPlayer():
		p.part.LetGo()
		return route.To(&join{play: p})
	case event.Kind == keys.Press && p.part.State.MaySkip:
		p.part.Skip()
	case event.Is(keys.Enter) && p.part.State.MayRunOut:
		p.part.RunOut()
	case event.Is(anotherRoomKey) && watching && p.part.Shares():
		return p.anotherRoom()
	case event.Is(keys.Enter) && watching && p.part.State.Over && p.party == nil:
		return p.again()
	case event.Is(keys.Enter) && watching && p.part.State.FreeSeat:
		p.part.Join(0)
	}
	return route.Stay()
}

func (p *play) pauseFor(cause keys.Event) route.Route {
	p.part.LetGo()
	return route.To(&pause{play: p, cause: cause})
}

// resume is the way back to the game from a screen just over it. It gives the
// players a moment to get ready.
func (p *play) resume() route.Route {
	p.part.CountDown()
	return route.Back()
}

func (p *play) mayAddPlayer() bool {
	return p.s.Local() && p.part.Playing() > 0 && p.part.State.FreeSeat
}

func (p *play) Update(top route.Screen) route.Route {
	if cover := p.cover; cover != nil {
		p.cover = nil
		return route.To(cover)
	}
	p.top = top
	p.show.Covered = top != p && !p.showingResults()
	p.part.Pause(p.show.Covered)
	wasOver := p.part.State.Over
	finished := p.part.Update(p.s.Now)
	// Those who only look on are shown the winner too, unless they watch one match of bots after another.
	decided := !wasOver && p.part.State.Final != nil && !p.part.Watching() && !p.showingResults()
	if (finished || decided) && p.party == nil {
		return route.Route{Close: route.AboveThis, Open: p.ending()}
	}
	for ; p.told < len(p.part.Runs) && p.part.Playing() > 0; p.told++ {
		run := &p.part.Runs[p.told]
		p.tell(stage.Red.Light(), "PLAYER %d IS OUT, with %s points", run.Player, strconv.Itoa(run.Score))
		p.s.Audio.Beep(session.PlayerOutSound)
	}
	if !viewer.Is(top) { // which has the speaker then
		p.part.Track.Follow(top == p)
	}
	if p.party != nil {
		p.show.Rivals = p.party.Standings(p.show.Rivals[:0])
	}
	p.updateHUD()
	return p.next()
}

// next returns where the state of the room leads, with no key pressed.
func (p *play) next() route.Route {
	s, part := p.s, p.part
	switch state := &part.State; {
	case state.Err != nil && s.Local():
		return route.Route{Err: state.Err}
	case p.party != nil && (state.Err != nil || state.Stopped): // the evening goes on
	case state.Err != nil:
		s.Notices.Add("Sorry, a fault ended that game.")
		return route.Home()
	case state.Stopped && !part.Owns() && !part.Shares():
		return p.followOwner()
	case p.top != p:
	case state.Finished && part.Watching():
		return p.again()
	case part.MayPause() && (s.Away || p.tooSmall):
		return p.Pause()
	}
	return route.Stay()
}

// followOwner moves a spectator on to the next game of the one who was watched.
func (p *play) followOwner() route.Route {
	name := p.part.Room.Owner()
	for _, listing := range p.s.Lobby.Rooms() {
		if listing.Room.Owner() == name {
			return Watch(listing.Room)
		}
	}
	p.s.Notices.Add(name + " has left the game.")
	return route.Home()
}

func (p *play) Close() {
	for _, run := range p.part.Leave(p.s.Now) {
		p.s.Notices.Add(run.Summary())
	}
	if p.part.Recorded.Saved {
		p.s.Notices.Add(fmt.Sprintf("The game is kept: continue it from the menu, or with \"arcade play %s --continue\".", p.game().ID))
	}
	p.s.Save() // the lessons learned, and the stages reached
}

func (p *play) Draw(area canvas.Rect) { p.drawGame(area) }
