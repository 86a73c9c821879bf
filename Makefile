# `go run .` and `go test ./...` need none of this.

NFPM := github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.45.2
SYSTEMS := linux darwin windows
ARCHES := amd64 arm64

.PHONY: release picture clip

# Archives, Debian packages and their checksums, in dist/. Needs tar, gzip, zip and sha256sum.
release: export CGO_ENABLED = 0
release:
	rm -rf dist
	mkdir -p dist/work/share/man dist/work/share/completions
	go build -o dist/work/arcade .
	dist/work/arcade man dist/work/share/man
	gzip -9n dist/work/share/man/*
	set -e; for shell in bash zsh fish powershell; do \
		dist/work/arcade completion $$shell >dist/work/share/completions/arcade.$$shell; \
	done
	cp -R README.md LICENSE docs dist/work/share
	set -e; version=$$(dist/work/arcade --version | sed 's/.* //; s/+.*//'); \
	for system in $(SYSTEMS); do for arch in $(ARCHES); do \
		name=arcade_$${version}_$${system}_$$arch; \
		cp -R dist/work/share dist/work/$$name; \
		GOOS=$$system GOARCH=$$arch go build -trimpath -ldflags='-s -w' -o dist/work/$$name/ .; \
		case $$system in \
		windows) (cd dist/work && zip -qr ../$$name.zip $$name) ;; \
		*) tar -C dist/work -czf dist/$$name.tar.gz $$name ;; \
		esac; \
		if [ $$system = linux ]; then \
			VERSION=$$version ARCH=$$arch FOLDER=dist/work/$$name go run $(NFPM) package -f .nfpm.yaml -p deb -t dist/; \
		fi; \
	done; done
	rm -r dist/work
	cd dist && sha256sum arcade_* >SHA256SUMS

# The README's picture.
picture:
	docs/picture.sh

# The README's moving picture.
clip:
	set -e; replay=$$(mktemp); trap 'rm -f "$$replay"' EXIT; \
	go run . sim bomber --mode battle --bots hard --seed 3 --ticks 2400 --record "$$replay"; \
	go run . replays gif "$$replay" docs/clip.gif --from 28s --to 40s
