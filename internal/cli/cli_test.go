package cli

import (
	"os"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"mazebot": func() { os.Exit(Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", RequireExplicitExec: true})
}

func TestParseShards(t *testing.T) {
	for typed, want := range map[[2]string][]int{
		{"3", ""}: {0, 1, 2}, {"8", "6, 1-3,2"}: {1, 2, 3, 6},
		{"0", ""}: nil, {"two", ""}: nil, {"", "0"}: nil, {"4", "4"}: nil, {"4", "-1"}: nil, {"4", "3-1"}: nil, {"4", "0,,1"}: nil,
	} {
		if got, err := parseShards(typed[0], typed[1]); (err != nil) != (want == nil) || err == nil && !slices.Equal(got.IDs, want) {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
}
