// Package e2e holds only tests: of the real binary, in a pseudo-terminal whose
// output an emulator turns back into a screen. They run on Linux.
//
// They wait for what they expect to see, with far more patience than it takes,
// and never time it.
package e2e
