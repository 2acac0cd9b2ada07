// Package gateway keeps the bot's shards connected to Discord, and passes on their events.
//
// Left to itself, discordgo v0.28.1 deadlocks on opcode 7 or 11 while connecting, waits for ever on silence, reconnects
// without end, ends sessions that could be resumed, identifies past the limit, and hides the close code.
//
// gateway.go and identify.go follow Discord's rules for reconnecting. Everything that works around
// those faults is in session.go and socket.go, and leans on details that neither it nor
// gorilla/websocket promises to keep. Before upgrading either, check each of these:
//
//   - The address is changed in the dialer's Proxy hook, as discordgo asks for API version 9 and ignores
//     the address for resuming. This needs gorilla to call the hook before it picks the host to dial.
//   - The socket wraps the connection inside TLS. This needs gorilla's NetDialTLSContext (v1.5.0 and later),
//     and discordgo to dial with Session.Dialer.
//   - The socket drops outgoing close frames, and adds heartbeats. This needs gorilla to write each small frame in one call.
//   - The socket reads each incoming frame first. This needs frames to come uncompressed, so discordgo must obey
//     Identify.Compress, and gorilla must not turn on its own compression.
//   - The socket disguises the names of events. This needs discordgo to pass on events that it does not know.
//   - discordgo's request for the gateway's address is answered from memory. This needs it to be the only
//     request that Open makes, and to go through Session.Client.
//   - A session whose Open hangs is abandoned, and one that disconnects is opened again, which resumes it.
//     This needs discordgo to emit Disconnect after a fault, and to keep the session's id.
//
// The tests drive each through a real socket, so an upgrade that breaks one fails them.
package gateway
