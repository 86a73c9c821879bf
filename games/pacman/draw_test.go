package pacman

import (
	"fmt"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
)

func TestGoldenScreens(t *testing.T) {
	spec := Spec()
	g := newGame(gametest.Setup(t, spec, string(arcadeMode), 1))
	tick := withBot(g, engine.Easy, 1)
	for range 5 * second {
		tick()
	}
	for _, look := range []string{"auto", "mono", "ascii"} {
		conform.Golden(t, look+"-80x24", gametest.Screen(t, spec, g, engine.View{}, look, 80, 24).Text)
	}
	for _, size := range [][2]int{{120, 30}, {160, 50}} {
		frame := gametest.Screen(t, spec, g, engine.View{}, "auto", size[0], size[1])
		conform.Golden(t, fmt.Sprintf("auto-%dx%d", size[0], size[1]), frame.Colors)
	}
}

func TestEverySheetHasEveryPicture(t *testing.T) {
	gametest.CheckArt(t, Spec(), []stage.Picture{
		wallPicture, doorPicture, dotPicture, pelletPicture, fruitPicture, playerPicture, deathPicture,
		ghostPicture, frightenedPicture, flashingPicture, eyesPicture, lifeIcon,
	})
}

func TestFrightShowsWithoutColour(t *testing.T) {
	for _, look := range []string{"mono", "ascii"} {
		r := play(t, arcadeMode, yard)
		screens := map[string]bool{}
		for _, ticks := range []int{0, 6 * second, flashTicks} { // hunting, frightened, flashing
			r.fright, r.ghosts[red].frightened = ticks, ticks > 0
			screens[gametest.Screen(t, Spec(), r.game, engine.View{}, look, 24, 12).Text] = true
		}
		want(t, look+" screens that differ", len(screens), 3)
	}
}

func TestMazeFlashesAtAClear(t *testing.T) {
	for calm, flashes := range map[bool]int{false: 6, true: 1} {
		r := play(t, arcadeMode, street("."))
		r.untilPhase(cleared)
		got, was := 0, false
		for ; r.phase == cleared; r.wait(1) {
			lit := r.draw(engine.View{Calm: calm}).Tiles.TileAt(at(0, 0)).Tint == stage.White
			if lit && !was {
				got++
			}
			was = lit
		}
		want(t, fmt.Sprint("flashes when calm is ", calm), got, flashes)
	}
}

func TestDeathShowsEveryFrameWithTheGhostsGone(t *testing.T) {
	r := play(t, arcadeMode, yard)
	r.ambush(red)
	frames := map[int]bool{}
	for r.wait(1); r.phase == dying; r.wait(1) {
		if sprite, shown := r.sprite(deathPicture, engine.View{}); shown {
			frames[sprite.Frame] = true
			_, ghosts := r.sprite(ghostPicture, engine.View{})
			want(t, "ghosts shown", ghosts, false)
		}
	}
	want(t, "frames", len(frames), deathFrames)
	want(t, "sound", r.cued(deathSound), true)
}
