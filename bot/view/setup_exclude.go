package view

import (
	"cmp"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/internal/game"
)

// Excluded confirms /setup exclude.
func Excluded(player game.Player) discord.Message {
	return say("**%s** is now left out of this server's rankings, recaps and counts, challenges included. "+
		"I will edit the posts that name them. They can still play, and see their own points. %s undoes this.",
		escape(player.Name), discord.Link("setup include"))
}

// ExcludedAlready answers a second /setup exclude.
func ExcludedAlready(player game.Player) discord.Message {
	return say("**%s** is already excluded. %s undoes that.", escape(player.Name), discord.Link("setup include"))
}

// Included confirms /setup include.
func Included(player game.Player) discord.Message {
	return say("**%s** is back in this server's rankings, recaps and counts, with all the results that they still have.", escape(player.Name))
}

// NotExcluded answers a needless /setup include.
func NotExcluded(player game.Player) discord.Message {
	return say("**%s** is not excluded. %s lists those who are.", escape(player.Name), discord.Link("setup show"))
}

// WithExcluded adds to a server's set-up as many of its excluded members as the message can hold.
// One of whom no name is stored is shown as a mention, which pings nobody.
func WithExcluded(setup discord.Message, excluded []game.Player) discord.Message {
	if len(excluded) == 0 {
		return setup
	}
	start := setup.Content + "\n\nExcluded from rankings: "
	var names []string
	for _, player := range excluded {
		names = append(names, cmp.Or(listed(player.Name), fmt.Sprintf("<@%d>", player.ID)))
		if !fits(start + nameList(names, len(excluded))) {
			names = names[:len(names)-1]
			break
		}
	}
	setup.Content = start + nameList(names, len(excluded))
	return setup
}
