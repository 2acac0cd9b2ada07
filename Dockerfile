ARG GO_IMAGE=golang:1.26
FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X mazebot/internal/cli.version=${VERSION}" -o /out/mazebot . \
    && mkdir /out/data
# Go's own time zone rules are as old as its release. This step comes last, so that each new version fetches them again.
# A GO_IMAGE that is not Debian's must bring /usr/share/zoneinfo itself.
RUN if command -v apt-get; then apt-get update && apt-get install -y --no-install-recommends tzdata; fi

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /usr/share/zoneinfo /usr/share/zoneinfo
COPY --from=build /out/mazebot /mazebot
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The default database, mazebot.db, is made in the working directory.
WORKDIR /data
# The image has no /tmp, and a backup or a restore needs room for a copy.
ENV TMPDIR=/data
VOLUME /data
ENTRYPOINT ["/mazebot"]
