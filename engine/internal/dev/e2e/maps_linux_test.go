package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestARandomMapIsTheOneThatMapsNewPrints(t *testing.T) {
	h := newHome(t)
	path := h.write("mine.txt", h.output("maps", "new", "headon", "--seed", "7"))
	outcome := func(name string) string {
		_, seats, _ := strings.Cut(h.output("sim", "headon", "--map", name, "--seed", "7", "--ticks", "900", "--json"), `"seats"`)
		return seats
	}
	if random, printed := outcome("random"), outcome(path); random != printed || random == outcome("classic") {
		t.Errorf("the random map gave %s, and the printed one %s", random, printed)
	}
	_, stderr, status := h.run("maps", "new", "headon", "--size", "9x9")
	oneLine(t, stderr, status, "28x16 to 256x256")
}

func TestAHangUpInTheEditorKeepsADraft(t *testing.T) {
	h := newHome(t)
	path := h.write("mine.txt", h.output("maps", "show", "bomber/pit"))
	w := h.open("maps", "edit", path)
	w.see("No faults")
	w.send(up + ".")
	w.see("a gap in the border")
	w.signal(syscall.SIGHUP)
	w.exit()

	w = h.open("maps", "edit", path)
	w.see("Go on with it")
	w.send("\rq\r")
	w.exit()
	w.restored()
	if saved := h.read("mine.txt"); !strings.Contains(saved, "\n#.#########\n") {
		t.Errorf("the file has\n%s", saved)
	}
}

func TestAFriendsMapIsPlayedAndAddedWithoutItsGamesName(t *testing.T) {
	h := newHome(t)
	signed, err := os.ReadFile(root + "/maps/testdata/credits-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	h.write("pit.txt", string(signed))
	const credits = "Yard by Zoë. To beat: 1200 in battle on hard."
	for _, c := range [][2]string{
		{"maps check pit.txt", credits}, {"sim --map pit.txt --ticks 60 --json", `"game":"bomber"`},
		{"maps add pit.txt", "bomber/my-pit is in the menu"}, {"maps add pit.txt", "bomber/my-pit is in the menu"},
		{"maps list", credits}, {"sim --map my-pit --ticks 60 --json", `"game":"bomber"`},
		{"sim --map headon/classic --ticks 60 --json", `"game":"headon"`},
	} {
		if printed := h.output(strings.Fields(c[0])...); !strings.Contains(printed, c[1]) {
			t.Errorf("arcade %s printed\n%s", c[0], printed)
		}
	}
	h.write("pit.txt", strings.Replace(string(signed), "Zoë", "Kim", 1))
	if printed := h.output("maps", "add", "pit.txt"); !strings.Contains(printed, "my-pit-2") || h.read(".config/arcade/maps/my-pit.txt") != string(signed) {
		t.Errorf("another map of the same name: %s", printed)
	}
	for _, command := range []string{"play", "watch"} {
		w := h.open(command, "--map", "pit.txt")
		w.see("BOMBS", "NPC 002")
		w.send(ctrlC)
		w.exit()
	}

	h.write("broken.txt", "game: pacman\n\n###\n")
	for args, cause := range map[string]string{
		"maps add broken.txt": "no start", "play --map broken.txt": "no start", "play --map gone.txt": `no file "gone.txt"`,
		"sim --map classic": "bomber, headon", "play": "takes one game",
	} {
		_, stderr, status := h.run(strings.Fields(args)...)
		oneLine(t, stderr, status, cause)
	}
}
