"""Reads and writes .mpy files of format 6, as MicroPython's py/persistentcode.c lays them out.

A file is a table of names, a table of constants, and a tree of functions. Code refers to a name
only by its place in the table, so a name can be respelt there and nowhere else.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO

_ELLIPSIS, _STR, _BYTES, _TUPLE = 4, 5, 6, 10  # The kinds below these have no contents.


@dataclass
class Function:
    """A def, a lambda, a comprehension, or the body of a class or of the module."""

    signature: bytes
    name: int  # It is a place in the table of names, and serves only for tracebacks.
    parameters: bytes
    lines: bytes
    cells: int
    code: bytes  # It starts with a byte for each cell.
    children: list["Function"]

    def last_line(self) -> int:
        line, stream = 1, BytesIO(self.lines)
        while step := stream.read(1):
            line += (step[0] & 0x70) << 4 | stream.read(1)[0] if step[0] & 0x80 else step[0] >> 5
        return line

    def family(self) -> Iterator["Function"]:
        yield self
        for child in self.children:
            yield from child.family()


class Bytecode:
    def __init__(self, data: bytes) -> None:
        stream = BytesIO(data)
        self._header = stream.read(4)
        names, constants = _number(stream), _number(stream)
        # A number stands for one of the names that every interpreter has.
        self.names: list[str | int] = [_name(stream) for _ in range(names)]
        self._constants = [_constant(stream) for _ in range(constants)]
        self.top = _function(stream)

    def for_the_board(self) -> bytes:
        """Without line numbers, which would take 2.5 KB of the heap.

        MicroPython 1.23's compiler makes the same bytes as CircuitPython's own, but for the first.
        """
        # On the board, an empty table of constants is a pointer just past the table of names. The
        # collector then keeps whatever lies there, which can be a whole screen that has closed.
        # The interpreter has `...` already, so as a constant it takes no heap.
        constants = self._constants or [bytes([_ELLIPSIS])]
        counts = _packed(len(self.names)) + _packed(len(constants))
        tables = b"".join([*map(_packed_name, self.names), *constants])
        return b"C" + self._header[1:] + counts + tables + _packed_function(self.top)


def _continued(stream: BytesIO) -> bytes:
    """Bytes up to the first that has its top bit clear."""
    data = stream.read(1)
    while data[-1] & 0x80:
        data += stream.read(1)
    return data


def _number(stream: BytesIO) -> int:
    number = 0
    for byte in _continued(stream):
        number = number << 7 | byte & 0x7F
    return number


def _packed(number: int) -> bytes:
    data = [number & 0x7F]
    while number := number >> 7:
        data.insert(0, 0x80 | number & 0x7F)
    return bytes(data)


def _name(stream: BytesIO) -> str | int:
    size, fixed = divmod(_number(stream), 2)
    return size if fixed else stream.read(size + 1)[:-1].decode(errors="surrogateescape")


def _packed_name(name: str | int) -> bytes:
    if isinstance(name, int):
        return _packed(name << 1 | 1)
    data = name.encode(errors="surrogateescape")
    return _packed(len(data) << 1) + data + b"\0"


def _constant(stream: BytesIO) -> bytes:
    kind = stream.read(1)
    if kind[0] <= _ELLIPSIS:
        return kind
    size = _number(stream)
    if kind[0] == _TUPLE:
        return kind + _packed(size) + b"".join(_constant(stream) for _ in range(size))
    return kind + _packed(size) + stream.read(size + (kind[0] in (_STR, _BYTES)))


def _function(stream: BytesIO) -> Function:
    head = _number(stream)
    body = BytesIO(stream.read(head >> 3))
    signature = _continued(body)
    # Its first byte is xSSSSEAA and the others xFSSKAED, where A and K count the parameters.
    more = list(enumerate(signature[1:]))
    count = (signature[0] & 3) + sum(((byte & 4) << n) + ((byte >> 3 & 1) << n) for n, byte in more)
    sizes = list(enumerate(_continued(body)))  # Each byte is xIIIIIIC, for information and cells.
    information = BytesIO(body.read(sum((byte >> 1 & 0x3F) << 6 * n for n, byte in sizes)))
    cells = sum((byte & 1) << n for n, byte in sizes)
    name, parameters = _number(information), b"".join(_continued(information) for _ in range(count))
    children = [_function(stream) for _ in range(_number(stream) if head & 4 else 0)]
    return Function(signature, name, parameters, information.read(), cells, body.read(), children)


def _packed_function(function: Function) -> bytes:
    information = _packed(function.name) + function.parameters
    size, cells, sizes = len(information), function.cells, bytearray()
    while size or cells:
        byte, size, cells = (size & 0x3F) << 1 | cells & 1, size >> 6, cells >> 1
        sizes.append(byte | 0x80 * bool(size or cells))
    body = function.signature + sizes + information + function.code
    data = _packed(len(body) << 3 | 4 * bool(function.children)) + body
    if function.children:
        data += _packed(len(function.children)) + b"".join(map(_packed_function, function.children))
    return data
