version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - (io.Closer).Close
        - (*database/sql.Rows).Close
        - (*database/sql.Tx).Rollback
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    forbidigo:
      forbid:
        - { pattern: '^time\.(Now|Since|Until)$', msg: the features and the scheduler take their clock as an argument }
    misspell:
      locale: ""
    # The direction of imports, as docs/architecture.md draws it. Tests may reach across.
    depguard:
      rules:
        leaves:
          list-mode: lax
          files: ["**/maze/*.go", "**/bot/discord/*.go", "**/internal/shard/*.go", "**/internal/when/*.go", "**/internal/testkit/fakediscord/*.go", "!$test"]
          deny:
            - { pkg: mazebot, desc: this package imports none of ours }
        discord:
          list-mode: lax
          files: ["**/bot/discord/*/*.go", "!$test"]
          allow: [mazebot/bot/discord, mazebot/internal/shard]
          deny:
            - { pkg: mazebot, desc: this layer knows nothing of mazes }
        on-maze:
          list-mode: lax
          files: ["**/maze/paste/*.go", "**/solver/*.go", "**/render/*.go", "!$test"]
          allow: [mazebot/maze$]
          deny:
            - { pkg: mazebot, desc: only maze lies below this package }
        on-solver:
          list-mode: lax
          files: ["**/internal/generate/*.go", "**/internal/judge/*.go", "!$test"]
          allow: [mazebot/maze$, mazebot/solver]
          deny:
            - { pkg: mazebot, desc: only maze and solver lie below this package }
        rules:
          list-mode: lax
          files: ["**/internal/game/*.go", "**/internal/outbox/*.go", "!$test"]
          allow: [mazebot/maze$, mazebot/solver, mazebot/internal/generate, mazebot/internal/when, mazebot/internal/game]
          deny:
            - { pkg: mazebot, desc: rules know nothing of parsing or storage or Discord }
            - { pkg: database/sql, desc: SQL belongs in internal/store }
        store:
          list-mode: lax
          files: ["**/internal/store/*.go", "!$test"]
          allow: [mazebot/maze$, mazebot/internal/generate, mazebot/internal/when, mazebot/internal/game, mazebot/internal/outbox, mazebot/internal/shard]
          deny:
            - { pkg: mazebot, desc: the store holds the types of game and outbox }
        posting:
          list-mode: lax
          files: ["**/bot/posting/*.go", "!$test"]
          allow: [mazebot/bot/discord$, mazebot/internal/generate, mazebot/internal/game, mazebot/internal/outbox, mazebot/internal/shard]
          deny:
            - { pkg: mazebot, desc: posting is handed its store and its words }
            - { pkg: database/sql, desc: SQL belongs in internal/store }
            - { pkg: net/http, desc: the network belongs in bot/discord }
        view:
          list-mode: lax
          files: ["**/bot/view/*.go", "!$test"]
          allow: [mazebot/maze, mazebot/solver, mazebot/internal/generate, mazebot/internal/when, mazebot/internal/game, mazebot/render, mazebot/internal/outbox, mazebot/bot/discord$]
          deny:
            - { pkg: mazebot, desc: messages are pure functions }
            - { pkg: database/sql, desc: SQL belongs in internal/store }
            - { pkg: net/http, desc: the network belongs in bot/discord }
        features:
          list-mode: lax
          files: ["**/bot/*.go", "!$test"]
          allow: [mazebot/maze, mazebot/solver, mazebot/internal/generate, mazebot/internal/when, mazebot/internal/game, mazebot/render, mazebot/internal/outbox, mazebot/internal/shard, mazebot/bot/discord$, mazebot/bot/discord/router, mazebot/bot/posting, mazebot/bot/view]
          deny:
            - { pkg: mazebot, desc: features declare the storage and the calls that they need }
            - { pkg: database/sql, desc: SQL belongs in internal/store }
            - { pkg: net/http, desc: the network belongs in bot/discord }
        testkit:
          list-mode: lax
          files: ["$all", "!$test", "!**/internal/testkit/**", "!**/tools/**"]
          deny: [{ pkg: mazebot/internal/testkit, desc: test tools stay out of the product }]
        discordgo:
          list-mode: lax
          files: ["$all", "!**/bot/discord/**"]
          deny: [{ pkg: github.com/bwmarrin/discordgo, desc: bot/discord contains the library and its faults }]
  exclusions:
    rules:
      - { linters: [forbidigo], path-except: '^(bot|bot/posting|bot/view|internal/game|internal/store)/[^/]*$' }
      - { linters: [forbidigo], path: '_test\.go$' }

formatters:
  enable: [gofmt]
