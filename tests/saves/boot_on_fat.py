"""Runs on MicroPython: boot.py, with the mirror on a PyBadge-sized FAT drive in memory.

Prints whether the mirror is right, the lowest byte written, and where the FAT ends.
"""

import os
import struct
import sys

import vfs


class Flash:
    def __init__(self):
        self.data, self.written = bytearray(2 * 1024 * 1024), []

    def readblocks(self, block, buffer):
        buffer[:] = self.data[512 * block : 512 * block + len(buffer)]

    def writeblocks(self, block, buffer):
        self.written.append(512 * block)
        self.data[512 * block : 512 * block + len(buffer)] = buffer

    def ioctl(self, operation, _):
        return {4: len(self.data) // 512, 5: 512}.get(operation, 0)


flash = Flash()
vfs.VfsFat.mkfs(flash)
vfs.mount(vfs.VfsFat(flash), "/drive")
os.chdir("/drive")
os.mkdir("saves")
with open("saves/chave.sav", "wb") as file:
    file.write(b"\xff" * 4096)
flash.written.clear()

stand_ins = __import__("stand_ins")
stand_ins.path, stand_ins.board_id = sys.argv[1], "pygamer"
__import__("boot")

with open("saves/chave.sav", "rb") as mirror, open(sys.argv[1], "rb") as memory:
    mirrored = mirror.read() == memory.read(4096)
reserved, copies = struct.unpack_from("<HB", flash.data, 14)
(fat_blocks,) = struct.unpack_from("<H", flash.data, 22)
assert flash.data[0] == 0xEB, "the boot sector should be the first block"
print(int(mirrored), min(flash.written), 512 * (reserved + copies * fat_blocks))
