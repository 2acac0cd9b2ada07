package maze

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// role is what a symbol stands for in a cell.
type role uint8

const (
	roleNone role = iota
	roleFloor
	roleWall
	roleEither // a wall among floor, or floor among walls: the 0 of an ice map, and of LeetCode
	roleRoute  // floor with a mark on it
	roleBall
	roleHole
	roleBallInHole
	roleCount
)

// look is how much a character suggests a picture rather than prose or code.
type look uint8

const (
	lookSign      look = iota // neither a symbol nor a letter
	lookLetter                // a letter that is no symbol
	lookGround                // a wall or floor that is no letter or digit
	lookBit                   // 0 or 1
	lookCapital               // a wall or floor in upper case
	lookSmall                 // a wall or floor in lower case
	lookMark                  // a ball or hole
	lookSmallMark             // a ball or hole in lower case
	lookBothMarks             // the ball in the hole
	lookRoute
	lookCount
)

// symbolID is an index into symbols. Every character that means nothing in a cell has the ID 0.
type symbolID uint8

type symbol struct {
	char rune
	role role
	look look
}

// customSymbols are those that people draw with, besides the tiles.
var customSymbols = [roleCount]string{
	roleFloor:  "_- ·□◻◽▫░",
	roleWall:   "1XxWw█▓■🧱🪨🌲🌳❌",
	roleEither: "0Oo*⬛◼◾▪🟥🟧🟨🟩🟦🟪🧊",
	roleBall:   "bSsPp@●⚽🏀🎱⚾🎾🏐🔵🟢🟡🟠🟣",
	roleHole:   "hEeFfGgTtD🕳🏁🚩🎯🥅",
	roleRoute:  "←↑→↓",
}

var symbols, symbolIDs = listSymbols()

func listSymbols() ([]symbol, *[1 << 17]symbolID) {
	list, ids := []symbol{{}}, new([1 << 17]symbolID)
	add := func(chars string, r role) {
		for _, char := range strings.ReplaceAll(chars, "\uFE0F", "") {
			ids[char] = symbolID(len(list))
			list = append(list, symbol{char, r, lookOfSymbol(char, r)})
		}
	}
	for tile := range Tile(len(tiles)) {
		add(tile.Emoji()+string(rune(tile.Letter())), tile.role())
	}
	for r, chars := range customSymbols {
		add(chars, role(r))
	}
	return list, ids
}

func (t Tile) role() role {
	if t >= TileDown {
		return roleRoute
	}
	return [...]role{TileFloor: roleFloor, TileWall: roleWall, TileBall: roleBall, TileHole: roleHole, TileBallInHole: roleBallInHole}[t]
}

func lookOfSymbol(char rune, r role) look {
	switch {
	case r == roleRoute:
		return lookRoute
	case r == roleBallInHole:
		return lookBothMarks
	case r >= roleBall && unicode.IsLower(char):
		return lookSmallMark
	case r >= roleBall:
		return lookMark
	case unicode.IsLower(char):
		return lookSmall
	case unicode.IsUpper(char):
		return lookCapital
	case unicode.IsDigit(char):
		return lookBit
	}
	return lookGround
}

func idOf(char rune) symbolID {
	if int(char) >= len(symbolIDs) {
		return 0
	}
	return symbolIDs[char]
}

func lookOf(char rune) look {
	id := idOf(char)
	if id == 0 && unicode.IsLetter(char) {
		return lookLetter
	}
	return symbols[id].look
}

// runeAt is the character that starts at text[at], and its size in bytes.
func runeAt(text string, at int) (rune, int) {
	if text[at] < utf8.RuneSelf {
		return rune(text[at]), 1
	}
	return utf8.DecodeRuneInString(text[at:])
}

// shortcodes are Discord's names for the emoji among the symbols.
var shortcodes = map[string]rune{
	"white_large_square": '⬜', "brown_square": '🟫', "red_circle": '🔴', "golf": '⛳', "flag_in_hole": '⛳', "trophy": '🏆',
	"arrow_down": '⬇', "arrow_left": '⬅', "arrow_right": '➡', "arrow_up": '⬆',
	"down_arrow": '⬇', "left_arrow": '⬅', "right_arrow": '➡', "up_arrow": '⬆',
	"left_right_arrow": '↔', "arrow_up_down": '↕', "up_down_arrow": '↕',
	"twisted_rightwards_arrows": '🔀', "small_blue_diamond": '🔹',
	"white_medium_square": '◻', "white_medium_small_square": '◽', "white_small_square": '▫',
	"black_large_square": '⬛', "black_medium_square": '◼', "black_medium_small_square": '◾', "black_small_square": '▪',
	"red_square": '🟥', "orange_square": '🟧', "yellow_square": '🟨', "green_square": '🟩', "blue_square": '🟦',
	"purple_square": '🟪', "ice_cube": '🧊', "bricks": '🧱', "brick": '🧱', "rock": '🪨',
	"evergreen_tree": '🌲', "deciduous_tree": '🌳', "x": '❌', "zero": '0', "one": '1',
	"soccer": '⚽', "soccer_ball": '⚽', "basketball": '🏀', "8ball": '🎱', "baseball": '⚾', "tennis": '🎾', "volleyball": '🏐',
	"blue_circle": '🔵', "green_circle": '🟢', "yellow_circle": '🟡', "orange_circle": '🟠', "purple_circle": '🟣',
	"hole": '🕳', "checkered_flag": '🏁', "triangular_flag_on_post": '🚩', "dart": '🎯', "goal": '🥅',
}
