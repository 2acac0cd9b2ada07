package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// Compose passes on only the settings that its file names, and says nothing of the rest.
func TestComposePassesOnEverySetting(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	compose, err := os.ReadFile("../../compose.yaml")
	if err != nil {
		t.Fatal(err)
	}
	settings := regexp.MustCompile(`(?m)^#?([A-Z_]+)=`).FindAllStringSubmatch(string(example), -1)
	if len(settings) == 0 {
		t.Fatal(".env.example has no setting")
	}
	for _, setting := range settings {
		if name := setting[1]; name != "DATABASE_URL" && !strings.Contains(string(compose), name+": ${"+name) {
			t.Errorf("compose.yaml ignores %s", name)
		}
	}
}
