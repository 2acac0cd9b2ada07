package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/view"
)

// help says what the bot does.
type help struct{ application discord.Application }

func (h help) routes() discord.Routes {
	return discord.Routes{Commands: []discord.Command{
		{Name: "help", Description: "How to play, and what else mazebot does", OnAccounts: true, Route: discord.Route{Handle: h.show, Repeatable: true}},
	}}
}

func (h help) show(_ context.Context, r *discord.Request) (discord.Response, error) {
	return discord.Private(h.message(r.GuildID, r.Place)), nil
}

func (h help) message(guild discord.ID, place discord.Place) discord.Message {
	return view.Help{
		InServer: guild != 0, Invite: h.application.InviteLink(Permissions),
		SeesMentions: place == discord.WithBot, ReadsMessages: h.application.ReadsMessages(),
	}.Message()
}
