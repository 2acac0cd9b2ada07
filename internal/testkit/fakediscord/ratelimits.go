package fakediscord

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"time"
)

const (
	globalLimit = 50 // requests a second
	bucketLimit = 5  // requests in a bucket's window
)

// bucketWindows has the routes that are limited in each channel. Discord documents no figures; these are the usual ones.
var bucketWindows = map[string]time.Duration{
	"POST /api/v10/channels/{channel_id}/messages":                5 * time.Second,
	"PATCH /api/v10/channels/{channel_id}/messages/{message_id}":  5 * time.Second,
	"DELETE /api/v10/channels/{channel_id}/messages/{message_id}": time.Second,
}

// bucket is one route's limit in one channel. Its window opens with a request.
type bucket struct {
	used    int
	resetAt time.Time
}

// overBucketLimit counts a request against its bucket, and describes that in the answer's headers.
func (s *Server) overBucketLimit(r *request) (retryAfter time.Duration, over bool) {
	window, limited := bucketWindows[r.Pattern]
	if !limited {
		return 0, false
	}
	key := r.Method + r.PathValue("channel_id")
	b := s.buckets[key]
	if !time.Now().Before(b.resetAt) {
		b = bucket{resetAt: time.Now().Add(window)}
	}
	b.used++
	s.buckets[key] = b
	left := time.Until(b.resetAt).Truncate(time.Millisecond) + time.Millisecond
	r.header.Set("X-RateLimit-Bucket", fmt.Sprintf("%x", r.Method))
	r.header.Set("X-RateLimit-Limit", fmt.Sprint(bucketLimit))
	r.header.Set("X-RateLimit-Remaining", fmt.Sprint(max(0, bucketLimit-b.used)))
	r.header.Set("X-RateLimit-Reset-After", fmt.Sprint(left.Seconds()))
	return left, b.used > bucketLimit
}

func (s *Server) overGlobalLimit() bool {
	s.recent = slices.DeleteFunc(s.recent, func(t time.Time) bool { return time.Since(t) >= time.Second })
	s.recent = append(s.recent, time.Now())
	s.peakRate = max(s.peakRate, len(s.recent))
	return len(s.recent) > globalLimit
}

func tooManyRequests(r *request, retryAfter time.Duration, global bool) reply {
	r.header.Set("Retry-After", fmt.Sprint(math.Ceil(retryAfter.Seconds())))
	return reply{http.StatusTooManyRequests, object{"message": "You are being rate limited.", "retry_after": retryAfter.Seconds(), "global": global}}
}

// PeakRate is the most requests under the global limit that came within one second.
func (s *Server) PeakRate() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.peakRate
}

// Answered is how many requests have been answered with a status. Discord bans an address that
// draws 10,000 of 401, 403 and 429 together within ten minutes.
func (s *Server) Answered(status int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.statuses[status]
}

// Ban is the fault with which Discord shuts out an address. It says neither "global" nor "retry_after".
func Ban(length time.Duration) Fault {
	const body = `{"code":0,"message":"You are being blocked from accessing our API temporarily."}`
	return Fault{Status: http.StatusTooManyRequests, RetryAfter: length, Body: body}
}
