package bot

import "math/rand/v2"

// Unpredictable is the Config.Random of a real bot. Nobody can work out tomorrow's puzzle from it.
func Unpredictable() *rand.Rand { return rand.New(runtimeSource{}) }

// runtimeSource is Go's own generator: ChaCha8, seeded by the operating system, and safe for concurrent use.
type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }
