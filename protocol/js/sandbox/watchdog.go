package sandbox

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/dop251/goja"
)

// Limits bound one call of a script. A zero field takes its default.
type Limits struct {
	Time   time.Duration
	Memory uint64 // bytes by which the heap may grow
}

const (
	defaultTime   = 5 * time.Second
	defaultMemory = 512 << 20
	tick          = 20 * time.Millisecond
)

// A budget is what one call has used. Time is counted in ticks, so a suspended
// or starved process does not use it up.
type budget struct {
	spent    time.Duration
	heap     uint64 // at the first tick
	calls    int    // of the host
	exceeded bool
}

// A watchdog interrupts the interpreter when the running call exceeds its limits.
type watchdog struct {
	vm     *goja.Runtime
	limits Limits

	mutex   sync.Mutex
	running *budget // nil while the host is at work
	ticking bool
}

// charge makes next the budget that pays from now on, and returns the one that did.
func (w *watchdog) charge(next *budget) *budget {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	previous := w.running
	w.running = next
	if next != nil && !w.ticking {
		w.ticking = true
		time.AfterFunc(tick, w.check)
	}
	return previous
}

func (w *watchdog) check() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	b := w.running
	if w.ticking = b != nil; !w.ticking {
		return
	}
	b.spent += tick
	switch {
	case b.spent > w.limits.Time:
		b.exceeded = true
		w.vm.Interrupt(fmt.Sprintf("still running after %v; is there an endless loop?", w.limits.Time))
	case b.heap == 0:
		b.heap = heapSize()
	case heapOver(b.heap + w.limits.Memory):
		b.exceeded = true
		w.vm.Interrupt(w.limits.memoryCause())
	}
	time.AfterFunc(tick, w.check)
}

func (l Limits) memoryCause() string {
	return fmt.Sprintf("needs more than %d MB of memory", l.Memory>>20)
}

func heapOver(size uint64) bool {
	if heapSize() <= size {
		return false
	}
	runtime.GC() // garbage is not the script's debt
	return heapSize() > size
}

func heapSize() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
