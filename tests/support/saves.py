"""Reads and changes a simulated board's save from outside."""

import struct
import zlib
from contextlib import contextmanager

from chave import loading
from chave.session import new_record
from chave_desktop.simulator.priming import leave_save, saved


class MemoryStore:
    def __init__(self, memory=b"", mirror=b""):
        self.memory, self.mirror = bytes(memory), bytes(mirror)

    def read_memory(self, start, size):
        return self.memory.ljust(8192, b"\xff")[start : start + size]

    def read_mirror(self, start, size):
        return self.mirror[start : start + size]

    def write_memory(self, record):
        self.memory = bytes(record)
        return True


def record_of(session):
    store = MemoryStore()
    session.due, session.checksum = True, -1
    session.save_if_due(store)
    return store.memory


def sealed(body, sequence=1, version=1):
    """A record with a right CRC, made from the manual's description."""
    head = b"CHAV" + struct.pack("<HIH", version, sequence, len(body))
    return head + struct.pack("<I", zlib.crc32(head + body)) + body


def load(memory=b"", mirror=b""):
    return loading.load(MemoryStore(memory, mirror), new_record())


@contextmanager
def change_save(state):
    session = saved(state)
    yield session
    leave_save(state, session)


def mirror_of(state):
    return state / "CIRCUITPY" / "saves" / "chave.sav"
