// Package play has the screen of a running game, and those that lie over it:
// the waiting room, the pause, joining, and the ways that it can end.
package play

import (
	"fmt"
	"strconv"

	"arcade/engine/internal/live/audio"
	"arcade/engine/internal/live/coach"
	"arcade/engine/internal/live/seating"
	"arcade/engine/internal/rules/catalog"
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
	plan  seating.Plan
	party *seating.Party
	track *audio.Track
	show  render.Show
	pad   pad
	depth int // of the stack, up to this screen

	hinted hintCauses
	coach  coach.Coach
	news   news
	told   int // how many of the party's runs have been news
}

func (p *play) game() *catalog.Game { return p.plan.Pick.Game }

func (p *play) showingResults() bool {
	switch p.s.Top().(type) {
	case *results, *ceremony, *verdict:
		return true
	}
	return false
}

// again starts the same game afresh.
func (p *play) again() {
	plan := p.plan
	if plan.Watch && plan.Seed != nil {
		plan.Seed = new(*plan.Seed + 1)
	}
	plan.Watch = plan.Watch && p.party.Joined == 0
	if plan.Pick.Day != "" {
		plan.Pick, _ = p.game().PickDaily(catalog.Day(p.s.Now)) // it has been picked before
	}
	if !plan.Watch && plan.Pick.Setup.Stage > p.s.Profile.Settings.Reached[plan.Pick.Key()] {
		plan.Pick.Setup.Stage = 0 // it was someone else who got that far
	}
	if p.worthKeeping() {
		plan.Record = ""
	}
	replace(p.s, plan, p.party)
}

// worthKeeping reports whether the game has been played out, and was no failed challenge.
func (p *play) worthKeeping() bool {
	runs := p.party.Runs
	return len(runs) > 0 && p.party.Playing() == 0 && (!p.isChallenge() || runs[0].Attempt.Stars > 0)
}

func (p *play) isChallenge() bool { return p.plan.Pick.Setup.Challenge != "" }

func (p *play) watchButtons() []widget.Button {
	if !p.party.Saved {
		return nil
	}
	return []widget.Button{viewer.WatchButton}
}

func (p *play) anotherRoom() {
	plan := p.plan
	plan.NeedSeat = true
	replace(p.s, plan, p.party)
}

var _ screen.Game = (*play)(nil)

func (p *play) Seated() bool { return p.party.Playing() > 0 }

func (p *play) Pause() { p.pause() }

func (*play) WholeWindow() {}

func (p *play) Steer(event keys.Event) bool {
	if event.Kind == keys.Click || event.Kind == keys.Unclick {
		return p.pad.touch(p.party, event, p.s.Now)
	}
	if p.party.Situation.MayRunOut && event.Is(keys.Enter) {
		return false // even if it is someone's action key
	}
	return p.party.Key(event, p.s.Now)
}

func (p *play) Handle(event keys.Event) {
	watching := p.party.Playing() == 0
	switch {
	case event.Kind == keys.Blur && p.party.Owns() && !watching:
		p.pause()
	case event.Kind == keys.Blur:
		p.party.LetGo()
	case event.Is(keys.Quit) && (watching || p.plan.Pick.Trial):
		p.s.GoHome()
	case event.Is(keys.Pause, keys.Escape, keys.Quit), event.Kind == keys.EscapeLikely:
		p.pause().cause = event
	case event.Is(retryKey) && p.isChallenge() && p.party.Owns():
		p.again()
	case event.Is(keys.Tab) && watching:
		p.party.FollowNext()
	case event.Is(joinKey) && p.mayAddPlayer():
		p.party.LetGo()
		p.s.Push(&join{play: p})
	case event.Is(keys.Enter) && p.party.Situation.MayRunOut:
		p.party.Room.Match.RunOut()
	case event.Is(anotherRoomKey) && watching && p.party.Shares():
		p.anotherRoom()
	case event.Is(keys.Enter) && watching && p.party.Situation.Over:
		p.again()
	}
}

func (p *play) pause() *pause {
	p.party.LetGo()
	menu := &pause{play: p}
	p.s.Push(menu)
	return menu
}

// resume closes what is over the game, and gives its players a moment to get ready.
func (p *play) resume() {
	p.s.PopTo(p.depth)
	if p.party.Owns() && p.party.Playing() > 0 {
		p.party.Room.Match.CountDown()
	}
}

func (p *play) mayAddPlayer() bool {
	return p.s.Local() && p.party.Playing() > 0 && p.party.Situation.FreeSeat
}

func (p *play) Update() {
	s := p.s
	if p.party.Update(s.Now) {
		p.finish()
	}
	if s.Desk.Away && p.party.Owns() && s.Top() == p {
		p.pause()
	}
	for ; p.told < len(p.party.Runs) && p.party.Playing() > 0; p.told++ {
		run := &p.party.Runs[p.told]
		p.tell(stage.Red.Light(), "PLAYER %d IS OUT, with %s points", run.Player, strconv.Itoa(run.Score))
		s.Audio.Beep(audio.PlayerOut)
	}
	p.party.Pause(s.Top() != p && !p.showingResults())
	if !viewer.OnTop(s) { // which has the speaker then
		p.track.Follow(s.Top() == p)
	}
	p.updateHUD()

	switch state := p.party.Room.Match.State(); {
	case state.Err != nil && s.Local():
		s.Err = state.Err
	case state.Err != nil:
		s.GoHome()
		s.Notices.Add("Sorry, a fault ended that game.")
	case state.Stopped && !p.party.Owns() && !p.party.Shares():
		p.followOwner()
	case state.Finished && p.plan.Watch && s.Top() == p:
		p.again()
	}
}

// followOwner moves a spectator on to the next game of the one who was watched.
func (p *play) followOwner() {
	s, name := p.s, p.party.Room.Owner.Name
	for _, listing := range s.Lobby.Rooms() {
		if owner := listing.Room.Owner; owner != nil && owner.Name == name && Visit(s, listing.Room) {
			return
		}
	}
	s.GoHome()
	s.Notices.Add(name + " has left the game.")
}

func (p *play) Close() {
	p.track.Stop()
	for _, run := range p.party.Leave(p.s.Now) {
		p.s.Notices.Add(run.Summary())
	}
	if p.party.Continuable {
		p.s.Notices.Add(fmt.Sprintf("The game is kept: continue it from the menu, or with \"arcade play %s --continue\".", p.game().ID))
	}
	p.s.Save() // the lessons learned, and the stages reached
}

func (p *play) Draw(area canvas.Rect) {
	if !p.drawGame(area) && p.party.Owns() {
		p.pause()
		p.party.Pause(true)
	}
}
