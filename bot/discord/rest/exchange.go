package rest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot/discord"
)

const requestTimeout = 15 * time.Second

// errNoAnswer is a failure of the network or of Discord's servers. The request may or may not have taken effect.
var errNoAnswer = errors.New("no clear answer from Discord")

// answer is what Discord sent back, whatever its status.
type answer struct {
	status int
	header http.Header
	body   []byte
}

// exchange sends one request.
func (c *Client) exchange(ctx context.Context, call call) (answer, error) {
	contentType, body, err := call.encode()
	if err != nil {
		return answer{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	address := strings.TrimSuffix(c.base.String(), "/") + "/api/v10" + call.path
	recorder := &recorder{network: c.transport}
	// A limiter for each request: discordgo's shared one never frees a bucket, and queues all edits behind one lock.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	_, err = c.session.RequestWithLockedBucket(call.method, address, contentType, body, bucket, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(&http.Client{Transport: recorder}))
	if errors.Is(err, context.DeadlineExceeded) {
		// HTTP/1.1 has no pings, and whatever silenced this connection has likely silenced the idle ones too.
		(&http.Client{Transport: c.transport}).CloseIdleConnections()
	}
	if err != nil {
		return answer{}, fmt.Errorf("%w: %w", errNoAnswer, withoutURL(err))
	}
	return recorder.answer, nil
}

// recorder keeps an answer from discordgo, and tells it that all went well. The library would hide the headers,
// resend after a 502, sleep through a 429, and fail on one in HTML.
type recorder struct {
	network http.RoundTripper
	answer  answer
}

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.network.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	r.answer = answer{response.StatusCode, response.Header, body}
	return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}, nil
}

// withoutURL strips the address, which may hold a token, from an error of the network.
func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}

// errorBody is Discord's JSON for an error. A proxy's page in HTML leaves it empty.
type errorBody struct {
	Code       int            `json:"code"`
	Message    string         `json:"message"`
	Fields     map[string]any `json:"errors"`
	RetryAfter *float64       `json:"retry_after"`
	Global     bool           `json:"global"`
}

func (a answer) errorBody() errorBody {
	body := errorBody{Message: http.StatusText(a.status)}
	_ = discord.Decode(a.body, &body) // where it is not JSON, the status is all that there is to know
	return body
}

// err is nil if the call worked.
func (a answer) err() error {
	switch {
	case a.status < http.StatusMultipleChoices && bytes.HasPrefix(bytes.TrimSpace(a.body), []byte("<")):
		return fmt.Errorf("%w: a web page came in its place", errNoAnswer)
	case a.status < http.StatusMultipleChoices:
		return nil
	case a.status >= http.StatusInternalServerError:
		return fmt.Errorf("%w: status %d", errNoAnswer, a.status)
	}
	body := a.errorBody()
	return &discord.RefusedError{Status: a.status, Code: body.Code, Reason: body.Message, Fields: fieldErrors(nil, body.Fields)}
}

// fieldErrors flattens Discord's tree of errors into lines such as "components.0.label: This field is required".
func fieldErrors(path []string, tree map[string]any) []string {
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(tree)) {
		switch node := tree[key].(type) {
		case map[string]any:
			lines = append(lines, fieldErrors(append(path, key), node)...)
		case []any:
			for _, item := range node {
				reason, _ := item.(map[string]any)
				lines = append(lines, strings.TrimPrefix(fmt.Sprintf("%s: %v", strings.Join(path, "."), reason["message"]), ": "))
			}
		}
	}
	return lines
}

// limit is what a 429 asks for.
type limit struct {
	scope scope
	wait  time.Duration
}

func (a answer) limit() limit {
	const leastWait = 100 * time.Millisecond // so that a limit of zero cannot make a tight loop
	body, stated := a.errorBody(), seconds(a.header, "Retry-After")
	switch {
	case body.RetryAfter == nil && body.Code == 0:
		// Discord's own limits always give retry_after. This is Cloudflare's ban, in JSON or in HTML.
		if stated <= 0 {
			stated = time.Minute
		}
		return limit{wholeAddress, stated}
	case body.RetryAfter != nil:
		stated = time.Duration(*body.RetryAfter * float64(time.Second))
	}
	if body.Global {
		return limit{wholeBot, max(stated, leastWait)}
	}
	return limit{oneBucket, max(stated, leastWait)}
}

func seconds(header http.Header, name string) time.Duration {
	value, _ := strconv.ParseFloat(header.Get(name), 64) // absent means no wait
	return time.Duration(value * float64(time.Second))
}
