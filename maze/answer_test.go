package maze_test

import (
	"errors"
	"strings"
	"testing"

	"mazebot/maze"
)

func TestParsesAnswers(t *testing.T) {
	for want, texts := range map[maze.Answer][]string{
		{Path: "lul"}: {
			"lul", "LuL", " l u l\n", `["l", 'u', “l”]`, "`lul`", "l-u-l", "Left, UP, left.", "left -> up -> left", "left → up → left",
			"left > up > left", "l→u→l", "l => u => l", "LeftUpLeft", "left, then up and left", "←↑←", "⬅️⬆️⬅", ":arrow_left::arrow_up: :arrow_left:", "<^<", "ｌｕｌ", "左上左", `Output: "lul"`,
		},
		{Path: "rdr"}:      {">v>", "→ ↓ →", "➡️⬇️➡️", "→ down →"},
		{Path: "lr"}:       {"left →", "l>"},
		{Impossible: true}: {"impossible", `Output: "IMPOSSIBLE"`, "Impossible."},
		{}:                 {"", `""`, " "},
	} {
		for _, text := range texts {
			if got, err := maze.ParseAnswer(text); got != want || err != nil {
				t.Errorf("ParseAnswer(%q) = %v, %v, want %v", text, got, err, want)
			}
		}
	}
}

func TestRefusesAnswers(t *testing.T) {
	for text, want := range map[string]maze.AnswerError{
		"lux":              {Found: "lux", Position: 1},
		"← ↑ 2":            {Found: "2", Position: 5},
		"left, north":      {Found: "north", Position: 7},
		"l impossible":     {Found: "impossible", Position: 3},
		"impossible l":     {Found: "l", Position: 12},
		"-1":               {Found: "1", Position: 2},
		"lul Output: left": {Found: "output", Position: 5},
	} {
		_, err := maze.ParseAnswer(text)
		if got, ok := errors.AsType[*maze.AnswerError](err); !ok || *got != want {
			t.Errorf("ParseAnswer(%q) gave %v, want %v", text, err, &want)
		}
	}
}

func BenchmarkParseAnswer(b *testing.B) {
	for name, count := range map[string]int{"short": 10_000, "long": 100_000} {
		text := strings.Repeat("left → ul ", count)
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := maze.ParseAnswer(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
