# The bot with PostgreSQL. Put DISCORD_TOKEN and a POSTGRES_PASSWORD of your choice in .env.
# The other settings there apply too, except DATABASE_URL.
services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN in .env}
      DATABASE_URL: postgres://mazebot@database/mazebot
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      LOG_FORMAT: ${LOG_FORMAT:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      # HTTP_ADDR is the address on the host, which leads to port 8080 in the container. Unset, nothing listens there.
      HTTP_ADDR: ${HTTP_ADDR:+:8080}
    ports:
      - ${HTTP_ADDR:-127.0.0.1:}:8080
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mazebot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "mazebot"]
      interval: 2s
      retries: 30

volumes:
  database:
