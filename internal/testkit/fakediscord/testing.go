package fakediscord

import (
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

// NewForTest returns a fake that fails the test if the bot breaks one of Discord's rules.
// It checks requests against Discord's own schema too, where that lies beside the repository.
func NewForTest(t testing.TB, options Options) *Server {
	options.Fail, options.SchemaFile = t.Fatalf, schemaFile()
	s := New(options)
	if s.schema == nil {
		t.Logf("skipping the check against Discord's schema, as %s is absent", options.SchemaFile)
	}
	t.Cleanup(func() {
		if violations := s.Violations(); len(violations) > 0 {
			t.Errorf("violations: %q", violations)
		}
	})
	return s
}

func schemaFile() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "../../../../shared/discord/openapi.json")
}

// Once is for Inject: it gives the first call a fault, and no later one.
func Once(fault Fault) func(Call) Fault {
	var first sync.Once
	return func(Call) (got Fault) {
		first.Do(func() { got = fault })
		return got
	}
}
