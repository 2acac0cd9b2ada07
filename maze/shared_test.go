package maze_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"testing"

	"mazebot/maze"
)

func TestSharedForms(t *testing.T) {
	data, err := os.ReadFile("../../shared/cases/forms.jsonl")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the shared cases are not beside this checkout")
	} else if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var form struct {
			Name, Text, Refuse string
			Want               []string
		}
		if err := json.Unmarshal(line, &form); err != nil {
			t.Fatal(err)
		}
		t.Run(form.Name, func(t *testing.T) {
			var answers []string
			var refusals []error
			for m, err := range maze.Read(form.Text) {
				if err != nil {
					refusals = append(refusals, err)
				} else {
					answers = append(answers, answerTo(m))
				}
			}
			if !slices.Equal(answers, form.Want) || len(refusals) != min(len(form.Refuse), 1) {
				t.Errorf("got %q and the refusals %q, want %q or a refusal that names %q", answers, refusals, form.Want, form.Refuse)
			}
			t.Log(refusals)
		})
	}
}
