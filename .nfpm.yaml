# The Debian package. `make release` sets the variables.
name: arcade
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: The arcade authors
license: MIT
description: |
  Four classic games for the terminal
  Bomber, Rally-X, Head On and Pac-Man, alone, at one keyboard or over SSH.
contents:
  - { src: "${FOLDER}/arcade", dst: /usr/bin/arcade, expand: true }
  - { src: dist/work/share/man/*, dst: /usr/share/man/man6/ }
  - { src: dist/work/share/completions/arcade.bash, dst: /usr/share/bash-completion/completions/arcade }
  - { src: dist/work/share/completions/arcade.zsh, dst: /usr/share/zsh/vendor-completions/_arcade }
  - { src: dist/work/share/completions/arcade.fish, dst: /usr/share/fish/vendor_completions.d/arcade.fish }
  - { src: LICENSE, dst: /usr/share/doc/arcade/copyright }
