"""A FAT12 or FAT16 image, with what mtools can't give: where each byte lies, and an append."""

import struct
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

_FOLDER, _LABEL, _LONG_NAME, _DELETED = 0x10, 0x08, 0x0F, 0xE5
_ENTRY, _FIRST_CLUSTER = 32, 26
_MOST_FOR_FAT12 = 4085


class Item(NamedTuple):
    """A file, or a folder, whose contents are its entries and whose path ends with a slash."""

    contents: bytes
    clusters: tuple[int, ...]  # Their addresses.
    entry: int  # Its address.


class Volume:
    """Paths are in lower case."""

    def __init__(self, image: bytes) -> None:
        self.image = image
        self.items: dict[str, Item] = {}
        block, blocks, reserved, fats, entries, total, fat = struct.unpack_from(
            "<HBHBHHxH", image, 11
        )
        self.cluster: int = block * blocks
        self.size = block * (total or int.from_bytes(image[32:36], "little"))
        self._fats = [(reserved + copy * fat) * block for copy in range(fats)]
        root = (reserved + fats * fat) * block
        self.data: int = root + _ENTRY * entries  # Where the FAT and the top folder end.
        self._numbers = range(2, 2 + (self.size - self.data) // self.cluster)
        self._bits = 16 if len(self._numbers) > _MOST_FOR_FAT12 else 12
        self._walk("", range(root, self.data, _ENTRY))

    def sharing(self, start: int, size: int) -> list[str]:
        """What has a cluster in that range. The boot sector and the FAT count as "/"."""
        found = ["/"] if start < self.data else []
        for path, item in self.items.items():
            if any(start - self.cluster < at < start + size for at in item.clusters):
                found.append(path)
        return found

    def rewritten(self, path: str, contents: bytes) -> bytes:
        """The image after a file is changed in place. To grow, it takes the first free clusters."""
        item, image = self.items[path.lower()], bytearray(self.image)
        chain = [2 + (at - self.data) // self.cluster for at in item.clusters]
        needed = -(-len(contents) // self.cluster)
        for number in chain[needed:]:
            self._link(image, number, 0)
        del chain[needed:]
        chain += islice((n for n in self._numbers if not self._next(n)), needed - len(chain))
        if len(chain) < needed:
            raise OSError(f"The drive has no room for {path}.")
        for index, (number, following) in enumerate(pairwise([*chain, (1 << self._bits) - 1])):
            piece = contents[index * self.cluster : (index + 1) * self.cluster]
            image[self._address(number) : self._address(number) + len(piece)] = piece
            self._link(image, number, following)
        first = chain[0] if chain else 0
        struct.pack_into("<HI", image, item.entry + _FIRST_CLUSTER, first, len(contents))
        return bytes(image)

    def _walk(self, folder: str, entries: range | list[int]) -> None:
        for name, entry in self._listed(entries):
            first, size = struct.unpack_from("<HI", self.image, entry + _FIRST_CLUSTER)
            chain = tuple(map(self._address, islice(self._chain(first), len(self._numbers))))
            contents = b"".join(self.image[at : at + self.cluster] for at in chain)
            if self.image[entry + 11] & _FOLDER:
                self.items[f"{folder}{name}/"] = Item(contents, chain, entry)
                inside = [at + step for at in chain for step in range(0, self.cluster, _ENTRY)]
                self._walk(f"{folder}{name}/", inside)
            else:
                self.items[folder + name] = Item(contents[:size], chain, entry)

    def _listed(self, entries: range | list[int]) -> Iterator[tuple[str, int]]:
        long_name = b""
        for at in entries:
            entry = self.image[at : at + _ENTRY]
            if not entry[0]:
                return
            if entry[11] == _LONG_NAME and entry[0] != _DELETED:
                long_name = entry[1:11] + entry[14:26] + entry[28:32] + long_name
                continue
            short = (entry[:8].rstrip() + b"." + entry[8:11].rstrip()).rstrip(b".")
            name = long_name.decode("utf-16-le", "replace").partition("\0")[0]
            name, long_name = name or short.decode("cp850"), b""
            if name and entry[0] != _DELETED and not entry[11] & _LABEL:
                yield name.lower(), at

    def _chain(self, number: int) -> Iterator[int]:
        while number in self._numbers:
            yield number
            number = self._next(number)

    def _address(self, number: int) -> int:
        return self.data + (number - 2) * self.cluster

    def _next(self, number: int) -> int:
        at, shift = divmod(number * self._bits, 8)
        (pair,) = struct.unpack_from("<H", self.image, self._fats[0] + at)
        return int(pair) >> shift & (1 << self._bits) - 1

    def _link(self, image: bytearray, number: int, following: int) -> None:
        at, shift = divmod(number * self._bits, 8)
        for fat in self._fats:
            (pair,) = struct.unpack_from("<H", image, fat + at)
            kept = pair & ~((1 << self._bits) - 1 << shift)
            struct.pack_into("<H", image, fat + at, kept | following << shift)
