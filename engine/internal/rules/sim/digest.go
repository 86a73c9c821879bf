package sim

import (
	"encoding/binary"
	"fmt"
	"hash"
	"hash/fnv"
	"reflect"

	"arcade/engine"
)

// Digest returns a hash of everything reachable from a game, so that two runs can
// be compared without each game listing its own fields. It panics on a Go map,
// channel or float, which have no place in deterministic rules.
func Digest(game engine.Game) string {
	w := walker{hash: fnv.New64a(), seen: map[visit]int{}}
	w.walk(reflect.ValueOf(game))
	return fmt.Sprintf("%016x", w.hash.Sum64())
}

type visit struct {
	address uintptr
	kind    reflect.Type
}

type walker struct {
	hash    hash.Hash64
	seen    map[visit]int // the order in which pointers were first met
	scratch []byte
}

func (w *walker) number(n uint64) {
	w.scratch = binary.AppendUvarint(w.scratch[:0], n)
	w.hash.Write(w.scratch)
}

func (w *walker) flag(set bool) bool {
	if set {
		w.number(1)
	} else {
		w.number(0)
	}
	return set
}

func (w *walker) walk(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		w.number(uint64(v.Int()))
	case v.CanUint():
		w.number(v.Uint())
	case kind == reflect.Bool:
		w.flag(v.Bool())
	case kind == reflect.String || kind == reflect.Slice || kind == reflect.Array:
		w.number(uint64(v.Len()))
		for i := range v.Len() {
			w.walk(v.Index(i))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			w.walk(v.Field(i))
		}
	case kind == reflect.Func:
		w.flag(v.IsNil())
	case kind == reflect.Interface:
		if w.flag(!v.IsNil()) {
			w.walk(v.Elem())
		}
	case kind == reflect.Pointer:
		if w.flag(!v.IsNil()) {
			w.pointer(v)
		}
	default:
		panic(fmt.Sprintf("digest: a game's state holds a %s", v.Type()))
	}
}

func (w *walker) pointer(v reflect.Value) {
	key := visit{v.Pointer(), v.Type()}
	if order, met := w.seen[key]; met {
		w.number(uint64(order))
		return
	}
	w.seen[key] = len(w.seen)
	w.walk(v.Elem())
}
