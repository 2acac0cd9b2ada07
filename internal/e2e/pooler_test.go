package e2e

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mazebot/internal/testkit"
	"mazebot/internal/testkit/fakediscord"
)

// throughPooler starts PgBouncer in transaction mode before a database, and gives the address that leads through it.
func throughPooler(t *testing.T, database string) string {
	program, err := exec.LookPath("/usr/sbin/pgbouncer")
	if err != nil {
		t.Skip("PgBouncer is not installed")
	}
	folder := must(os.MkdirTemp("", "mazebot-pooler-"))
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	must(0, os.Chmod(folder, 0o777)) // it refuses to run as root, and needs to make its socket
	server := must(url.Parse(database))
	settings := fmt.Sprintf("[databases]\npooled = host=%s port=%s dbname=%s user=%s\n[pgbouncer]\n"+
		"unix_socket_dir = %s\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n",
		cmp.Or(server.Query().Get("host"), server.Hostname()), cmp.Or(server.Port(), "5432"), strings.TrimPrefix(server.Path, "/"), server.User.Username(), folder)
	if os.Getuid() == 0 {
		settings += "user = nobody\n"
	}
	must(0, os.WriteFile(filepath.Join(folder, "pgbouncer.ini"), []byte(settings), 0o644))
	pooler := exec.Command(program, filepath.Join(folder, "pgbouncer.ini"))
	must(0, pooler.Start())
	t.Cleanup(func() {
		_ = pooler.Process.Kill()
		_ = pooler.Wait() // it was killed
	})
	address := "postgres://mazebot@/pooled?port=6432&host=" + folder
	db := must(testkit.Connect(address))
	defer func() { _ = db.Close() }()
	for deadline := time.Now().Add(20 * time.Second); db.Ping() != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("PgBouncer did not start: ", db.Ping())
		}
	}
	return address
}

func TestItWorksThroughAPoolerInTransactionMode(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, "DATABASE_URL="+throughPooler(t, testkit.Database(t, "postgres")))
	r.start()
	r.mod.Slash("setup daily", opts{"channel": r.guild.General, "timezone": testkit.ZoneAtNoon()}).Answer()
	r.holds(testkit.Finish(r.ada, r.guild.General.AwaitPosts(1)[0]).Text(), "100 points")
	var asked []*fakediscord.Interaction
	for range 40 {
		asked = append(asked, r.guild.Join("Player").Slash("play", nil))
	}
	for _, play := range asked {
		r.holds(play.Answer().Text(), "Practice")
	}
	r.doctorSays(":", "ok    database")
	r.holds(string(must(r.command("backup", "backup.db").CombinedOutput())), "Copied")
	r.holds(string(must(r.command("restore", "backup.db").CombinedOutput())), "Restored")
}
