package pacman

import (
	"strings"
	"testing"

	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

// leadTrain starts a rush with two bombs in a street, and runs the player past
// twelve sleepers to where some cells begin.
func leadTrain(t *testing.T, cells string) *scene {
	r := playRush(t)
	g := r.rush()
	g.halves, g.bombs = [2]half{}, 2
	g.arrangePuzzle(readMap(t, street(cells+"    "+strings.Repeat("z ", 12))))
	g.shiftTo(1)
	g.startLife(false)
	r.Until(func() bool { return r.players[0].pos.Cell().X < len("#F   ")+len(cells) })
	return r
}

func TestSleepersFollowAtADistanceAndCatchWhoeverStops(t *testing.T) {
	r := leadTrain(t, strings.Repeat(" ", 20))
	r.Run(second)
	ghosts := r.Sprites(followerPicture)
	rig.Want(t, "followers", len(ghosts), 12)
	rig.Want(t, "sleepers", len(r.Sprites(sleeperPicture)), 0)
	for i, sprite := range ghosts {
		rig.Want(t, "distance behind", sprite.At.X-r.players[0].pos.X, trainGap+(11-i)*grid.Unit)
	}
	r.stand()
	ticks := r.untilPhase(dying)
	rig.Want(t, "has between one and two seconds to move on", second < ticks && ticks < 2*second, true)
	r.untilPhase(ready)
	rig.Want(t, "followers after the death", len(r.trains[0].followers), 0)
}

func TestAGhostIsHarmlessWhileThePlayerStandsWhereItWoke(t *testing.T) {
	r := leadTrain(t, "z")
	r.trains[0].followers = r.trains[0].followers[12:]
	r.stand()
	r.Run(5 * second)
	rig.Want(t, "deaths", r.seats[0].Deaths, 0)
}

func TestTurningBackIsFatalAfterAMomentOfSlowMotion(t *testing.T) {
	r := leadTrain(t, strings.Repeat(" ", 20))
	r.Run(second)
	r.Press(grid.Right, grid.None)
	rig.Want(t, "speed", r.speedOf(&r.players[0].pos), 90/5)
	rig.Want(t, "hint", r.hint(), "bomb")
	rig.Want(t, "has a third of a second to react", r.untilPhase(dying) >= second/3, true)
}

func TestAPelletPaysOffWithTheWholeTrain(t *testing.T) {
	r := leadTrain(t, "o")
	rig.Want(t, "hint", r.hint(), "feast")
	before := r.points
	r.Press(grid.Right)
	r.untilPhase(gulping)
	const twelveRising = 12 * (200 + 1300) / 2
	rig.Want(t, "chain, points and prize shown", [3]int{r.chain, r.points - before, r.prize}, [3]int{12, twelveRising, twelveRising})
	rig.Want(t, "crunches", r.Heard(crunchSound), 12)
}

func TestABombClearsTheWayAndADoublePressCostsOne(t *testing.T) {
	r := leadTrain(t, " ")
	hunter := r.loose(red, at(1, 1), grid.Right)
	r.Press(grid.Right)
	r.Action()
	r.Action()
	rig.Want(t, "the hunter goes home", hunter.eaten(), true)
	rig.Want(t, "bombs", r.rush().bombs, 1)
	r.Run(2 * second)
	rig.Want(t, "is past the tail", r.players[0].pos.X > r.trains[0].place(r.trains[0].followers[0], r.maze).Pos.X, true)
	rig.Want(t, "deaths and kills", [2]int{r.seats[0].Deaths, r.seats[0].Kills}, [2]int{})
}

func TestAPartnersTrainIsHarmless(t *testing.T) {
	r := leadTrain(t, strings.Repeat(" ", 20))
	r.Inputs[1].Vacant = false
	r.Run(1)
	r.players[1] = player{pos: r.Sprites(followerPicture)[0].At, dir: grid.Left, stall: second}
	r.Run(second / 2)
	rig.Want(t, "phase", r.Phase, playing)
}

func TestPlayersMapsCannotHoldSleepers(t *testing.T) {
	rig.Want(t, "refused", len(checkMap(readMap(t, street(".z")))) > 0, true)
}
