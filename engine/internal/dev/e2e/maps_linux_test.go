package e2e

import (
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
	w.see("UNSAVED WORK")
	w.send("\rq\r")
	w.exit()
	w.restored()
	if saved := h.read("mine.txt"); !strings.Contains(saved, "\n#.#########\n") {
		t.Errorf("the file has\n%s", saved)
	}
}
