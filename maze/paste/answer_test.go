package paste_test

import (
	"errors"
	"strings"
	"testing"

	"mazebot/maze/paste"
)

func TestParsesAnswers(t *testing.T) {
	for want, texts := range map[paste.Answer][]string{
		{Path: "lul"}: {
			"lul", "LuL", " l u l\n", `["l", 'u', “l”]`, "`lul`", "l-u-l", "Left, UP, left.", "left -> up -> left", "left → up → left",
			"left > up > left", "l→u→l", "l => u => l", "LeftUpLeft", "left, then up and left", "←↑←", "⬅️⬆️⬅", ":arrow_left::arrow_up: :arrow_left:", "<^<", "ｌｕｌ", "左上左", `Output: "lul"`,
			"izquierda, arriba y a la izquierda", "Izquierda → arriba → izq", "esquerda, para cima e esquerda", "à gauche, puis en haut, gauche",
			"links, nach oben und links", "向左，然后向上再往左", "左→上→左",
		},
		{Path: "rdr"}:                  {">v>", "→ ↓ →", "➡️⬇️➡️", "derecha abajo der", "direita baixo direita", "droite bas droite", "rechts runter rechts", "→ down →"},
		{Path: "lr"}:                   {"left →", "l>"},
		{Kind: paste.ImpossibleAnswer}: {"impossible", `Output: "IMPOSSIBLE"`, "Impossible.", "imposible", "Unmöglich", "无解"},
		{Kind: paste.DistanceAnswer, Distance: 12}:     {"12", " 12\n", "Output: 12", "`12`", "12 cells", "distance = 12.", "１２", "**12**", "12 casillas", "答案：12格"},
		{Kind: paste.DistanceAnswer}:                   {"0"},
		{Kind: paste.DistanceAnswer, Distance: -1}:     {"-1", "−1", "–1", "Output: -1", `"-1"`, "输出：-1"},
		{Kind: paste.ReachableAnswer, Reachable: true}: {"true", "True", "Output: TRUE", "yes", "Sí", "vrai"},
		{Kind: paste.ReachableAnswer}:                  {"false", "`False`", "no.", "não", "falsch"},
		{}:                                             {"", `""`, " "},
	} {
		for _, text := range texts {
			if got, err := paste.ParseAnswer(text); got != want || err != nil {
				t.Errorf("ParseAnswer(%q) = %v, %v, want %v", text, got, err, want)
			}
		}
	}
}

func TestRefusesAnswers(t *testing.T) {
	for text, want := range map[string]paste.AnswerError{
		"lux":              {Found: "lux", Position: 1},
		"← ↑ 2":            {Found: "2", Position: 5},
		"left, north":      {Found: "north", Position: 7},
		"l impossible":     {Found: "impossible", Position: 3},
		"impossible l":     {Found: "l", Position: 12},
		"d e d":            {Found: "e", Position: 3},
		"h g":              {Found: "h", Position: 1},
		"-2":               {Found: "2", Position: 2},
		"1 2":              {Found: "1", Position: 1},
		"true l":           {Found: "true", Position: 1},
		"lul Output: left": {Found: "output", Position: 5},
	} {
		_, err := paste.ParseAnswer(text)
		if got, ok := errors.AsType[*paste.AnswerError](err); !ok || *got != want {
			t.Errorf("ParseAnswer(%q) gave %v, want %v", text, err, &want)
		}
	}
}

func BenchmarkParseAnswer(b *testing.B) {
	for name, text := range map[string]string{
		"letters": strings.Repeat("drur", 1000), // the longest that Discord lets through
		"arrows":  strings.Repeat("↑→", 2000),
		"short":   strings.Repeat("left → ul ", 10_000),
		"long":    strings.Repeat("left → ul ", 100_000),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := paste.ParseAnswer(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
