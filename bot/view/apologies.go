package view

import (
	"strings"
	"time"

	"mazebot/bot/discord"
)

// Apologies are the words for when a handler has none. invite is the link that adds the bot to a server.
func Apologies(invite string) discord.Apologies {
	return discord.Apologies{
		Busy:       say("I'm too busy just now. Please try again in a moment."),
		Failed:     say("Something went wrong on my side. Your progress is safe: please try again."),
		TooSlow:    say("That took too long, and I can't tell whether it went through. Please check before you try again."),
		Unknown:    say("I don't know that command or button here. %s lists what I can do.", discord.Link("help")),
		Incomplete: say("Discord would not take the rest of my answer. Please ask again for the part that is missing."),
		NoBotUser:  say("This server has my commands but not me, so I can't post here. Someone with Manage Server can [add me](<%s>).", invite),
		WithTyped:  withTyped,
		Plain:      plain,
	}
}

func withTyped(apology discord.Message, typed string) discord.Message {
	apology.Content += " What you typed is attached."
	apology.Files = []discord.File{{Name: "typed.txt", AltText: "What you typed", Data: []byte(typed)}}
	return apology
}

// plain keeps of a reply what a message without files can hold, and says what is missing.
func plain(message discord.Message) discord.Message {
	note := "To reply to your message itself, I need Read Message History here."
	if len(message.Files) > 0 {
		var names []string
		for _, file := range message.Files {
			names = append(names, file.Name)
		}
		note = "I need Attach Files and Read Message History here to send " + strings.Join(names, " and ") + ". In a direct message I can."
	}
	if noted := lines(message.Content, small(note)); discord.Fits(noted) {
		message.Content = noted
	}
	return discord.Message{Content: message.Content, Buttons: message.Buttons}
}

// TooFast refuses a request past a member's limit for a minute.
func TooFast(limit int, what string, again time.Time) discord.Message {
	message := say("That's over the limit of %s a minute. Try again %s.", count(limit, what), relative(again.Add(time.Second)))
	message.Private = true
	return message
}
