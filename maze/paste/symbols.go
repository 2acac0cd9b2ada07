package paste

import (
	"strings"
	"unicode"

	"mazebot/maze"
)

// role is what a symbol stands for in a cell.
type role uint8

const (
	noRole role = iota
	floorRole
	wallRole
	eitherRole // a wall beside floor, and floor beside walls: the 0 of an ice map, and of LeetCode
	routeRole  // floor with a mark on it
	ballRole
	holeRole
	bothRole // the ball in the hole
	roleCount
)

// drawnWith gives the symbols that people draw with, besides the bot's own tiles.
var drawnWith = [roleCount]string{
	floorRole:  "_- ·□◻◽▫░",
	wallRole:   "1XW█▓■🧱🪨🌲🌳❌",
	eitherRole: "0O*⬛◼◾▪🟥🟧🟨🟩🟦🟪🧊",
	routeRole:  "←↑→↓",
	ballRole:   "SP@●⚽🏀🎱⚾🎾🏐🔵🟢🟡🟠🟣",
	holeRole:   "EFGTD🕳🏁🚩🎯🥅",
}

// holeMarks are the goal's marks that call it a hole, and so imply drop.
const holeMarks = "H⛳🕳"

// symbol is a character that may be a cell, as an index into symbols. Both cases of a letter are one symbol.
type symbol uint8

const unknownSymbol symbol = 0

type symbolInfo struct {
	char   rune
	role   role
	ground ground // the set of this symbol alone, or none unless it is a wall or floor
}

var symbols, symbolByChar = listSymbols()

// listSymbols numbers the symbols by role, so that walls and floor come first and fit in a ground.
func listSymbols() (list [1 << 8]symbolInfo, byChar *[1 << 17]symbol) {
	chars := drawnWith
	for tile := maze.TileFloor; tile <= maze.TileStopped; tile++ {
		chars[roleOfTile(tile)] += strings.TrimSuffix(tile.Emoji(), "\uFE0F") + string(rune(tile.Letter()))
	}
	byChar = new([1 << 17]symbol)
	s := unknownSymbol
	for r, ofRole := range chars {
		for _, char := range ofRole {
			s++
			byChar[char], list[s] = s, symbolInfo{char: char, role: role(r)}
			if char != 'D' { // d is a move
				byChar[unicode.ToLower(char)] = byChar[char]
			}
			if role(r) <= eitherRole {
				list[s].ground = 1 << s
			}
		}
	}
	return list, byChar
}

func roleOfTile(tile maze.Tile) role {
	switch tile {
	case maze.TileFloor:
		return floorRole
	case maze.TileWall:
		return wallRole
	case maze.TileBall:
		return ballRole
	case maze.TileHole:
		return holeRole
	case maze.TileBallInHole:
		return bothRole
	}
	return routeRole
}

func symbolOf(char rune) symbol {
	if int(char) >= len(symbolByChar) {
		return unknownSymbol
	}
	return symbolByChar[char]
}

func (s symbol) role() role { return symbols[s].role }

// ground is a set of wall and floor symbols, a bit for each.
type ground uint64

func (s symbol) ground() ground { return symbols[s].ground }

func groundOf(chars string) (set ground) {
	for _, char := range chars {
		set |= symbolOf(char).ground()
	}
	return set
}

var (
	floors      = groundOf(drawnWith[floorRole] + ".⬜")
	walls       = groundOf(drawnWith[wallRole] + "#🟫")
	asciiGround = groundOf(".#_-01XWO*")
	zeroAndOne  = groundOf("01")
)

// hasWallAndFloor reports whether the set has symbols for both.
func (g ground) hasWallAndFloor() bool { return g&^floors != 0 && g&^walls != 0 && g&(g-1) != 0 }

// shortcodes are Discord's names for the emoji among the symbols.
var shortcodes = map[string]rune{
	"white_large_square": '⬜', "brown_square": '🟫', "red_circle": '🔴', "golf": '⛳', "flag_in_hole": '⛳', "trophy": '🏆',
	"arrow_down": '⬇', "arrow_left": '⬅', "arrow_right": '➡', "arrow_up": '⬆',
	"down_arrow": '⬇', "left_arrow": '⬅', "right_arrow": '➡', "up_arrow": '⬆',
	"left_right_arrow": '↔', "arrow_up_down": '↕', "up_down_arrow": '↕',
	"twisted_rightwards_arrows": '🔀', "small_blue_diamond": '🔹', "o": '⭕',
	"white_medium_square": '◻', "white_medium_small_square": '◽', "white_small_square": '▫',
	"black_large_square": '⬛', "black_medium_square": '◼', "black_medium_small_square": '◾', "black_small_square": '▪',
	"red_square": '🟥', "orange_square": '🟧', "yellow_square": '🟨', "green_square": '🟩', "blue_square": '🟦',
	"purple_square": '🟪', "ice_cube": '🧊', "bricks": '🧱', "brick": '🧱', "rock": '🪨',
	"evergreen_tree": '🌲', "deciduous_tree": '🌳', "x": '❌', "zero": '0', "one": '1',
	"soccer": '⚽', "soccer_ball": '⚽', "basketball": '🏀', "8ball": '🎱', "baseball": '⚾', "tennis": '🎾', "volleyball": '🏐',
	"blue_circle": '🔵', "green_circle": '🟢', "yellow_circle": '🟡', "orange_circle": '🟠', "purple_circle": '🟣',
	"hole": '🕳', "checkered_flag": '🏁', "triangular_flag_on_post": '🚩', "dart": '🎯', "goal": '🥅',
}
