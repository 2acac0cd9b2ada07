// Package rest makes the calls to Discord's REST API, within its rate limits.
//
// A call takes its turn in its route's queue (queue.go), waits out any limit that Discord has announced (pacer.go),
// is held back if it would only be refused again (refusals.go), and is then sent (exchange.go).
package rest
