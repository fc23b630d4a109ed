"""The `chave` command: the simulator, the flasher and the rules at a prompt."""

from chave_desktop import source

source.make_importable()
