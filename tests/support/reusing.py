"""One folder that serves many tests in turn. Mending it takes a tenth as long as copying it."""

import os
import shutil
from pathlib import PurePath

from support.drives import put, snapshot

_UNTOUCHED = 1_700_000_000  # Each file's time of change, until something writes to it.


class Reused:
    def __init__(self, folder):
        self._folder, self._files = folder, snapshot(folder)
        self._folders = {up.as_posix() for path in self._files for up in PurePath(path).parents}
        self._stamps = {path: 2 * n for n, path in enumerate(self._files)}  # To notice a rename.

    def as_new(self):
        kept = set(self._sweep(self._folder, ""))
        missing = {path: data for path, data in self._files.items() if path not in kept}
        put(self._folder, missing)
        for path in missing:
            stamp = _UNTOUCHED + self._stamps[path]
            os.utime(self._folder / path, (stamp, stamp))
        return self._folder

    def _sweep(self, folder, prefix):
        """Deletes what is new or changed, and yields the other files."""
        for entry in list(os.scandir(folder)):
            path = prefix + entry.name
            if not entry.is_dir(follow_symlinks=False):
                if entry.stat().st_mtime - _UNTOUCHED == self._stamps.get(path):
                    yield path
                else:
                    os.unlink(entry)
            elif path in self._folders:
                yield from self._sweep(entry, path + "/")
            else:
                shutil.rmtree(entry)
