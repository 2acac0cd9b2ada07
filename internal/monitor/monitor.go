// Package monitor serves the bot's health and its Prometheus figures.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"mazebot/bot/discord"
)

// Metrics counts what the bot does. No label holds an id or a user's text.
type Metrics struct {
	registry                   *prometheus.Registry
	interactions, cache, posts *prometheus.CounterVec
	latency                    *prometheus.HistogramVec
	reconnects                 prometheus.Counter
}

// New returns metrics with every count at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &Metrics{
		registry:     registry,
		interactions: counter("mazebot_interactions_total", "Commands, presses and forms.", "route", "outcome"),
		cache:        counter("mazebot_cache_lookups_total", "Look-ups in the cache of results.", "result"),
		posts:        counter("mazebot_posts_total", "Tries at daily and challenge posts.", "outcome"),
		reconnects:   counter("mazebot_gateway_reconnects_total", "Times that a shard had to connect again.").WithLabelValues(),
		latency: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "mazebot_interaction_latency_seconds", Help: "From receiving an interaction until Discord has its first answer.",
			Buckets: []float64{0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3},
		}, []string{"route"}),
	}
	// A series that starts at its first event would hide that event from rate().
	m.cache.WithLabelValues("hit")
	m.cache.WithLabelValues("miss")
	m.posts.WithLabelValues("sent")
	return m
}

// Interaction counts one interaction.
func (m *Metrics) Interaction(route string, outcome discord.Outcome, ack time.Duration) {
	m.interactions.WithLabelValues(route, string(outcome)).Inc()
	m.latency.WithLabelValues(route).Observe(ack.Seconds())
}

// Cache counts one look-up.
func (m *Metrics) Cache(hit bool) {
	result := "miss"
	if hit {
		result = "hit"
	}
	m.cache.WithLabelValues(result).Inc()
}

// Post counts one try at a post.
func (m *Metrics) Post(outcome string) { m.posts.WithLabelValues(outcome).Inc() }

// Reconnect counts one reconnection.
func (m *Metrics) Reconnect() { m.reconnects.Inc() }

// Check returns what is wrong with one part of the bot, in words for its operator, or nil.
type Check func(context.Context) error

// checkTimeout bounds each check.
const checkTimeout = 2 * time.Second

// Handler serves /metrics, and /healthz, which answers with a line for each check that fails.
func (m *Metrics) Handler(checks ...Check) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		var faults []error
		for _, check := range checks {
			ctx, cancel := context.WithTimeout(r.Context(), checkTimeout)
			faults = append(faults, check(ctx))
			cancel()
		}
		if err := errors.Join(faults...); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}
