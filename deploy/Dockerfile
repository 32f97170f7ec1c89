# Build from the repository's root: docker build -f deploy/Dockerfile -t rummage .
FROM golang:1.26-trixie AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o bin/rummage ./cmd/rummage

FROM debian:trixie-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates chromium-headless-shell fonts-liberation tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --no-create-home --home-dir /tmp rummage \
    && install -d -o rummage /work
COPY --from=build /src/bin/rummage /usr/local/bin/
COPY deploy/chromium-headless-shell /usr/local/bin/
# A number, so that Kubernetes can tell that it is not root.
USER 1000
ENV HOME=/tmp
WORKDIR /work
# The first process has to reap the helpers that each browser leaves.
ENTRYPOINT ["tini", "--", "rummage"]
CMD ["--help"]
