"""Runs on MicroPython: one save, to a PyBadge-sized FAT drive in memory.

Prints the first block that was written, and where each write went.
"""

import os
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
    file.write(b"\xff" * 131072)
flash.written.clear()

stand_ins = __import__("stand_ins")
stand_ins.path, stand_ins.board_id = sys.argv[1], "pygamer"
store = __import__("hardware.store").store.Store()
__import__("rules.deduction")  # Reached through the game, its imports would nest too deeply.
keeper = __import__("chave.save.keeper").save.keeper.Keeper(store)
keeper.save(__import__("chave.state.session").state.session.Session())
first = flash.written[0]
if sys.argv[2]:
    keeper.ring.file._held.close()
print(flash.data[first : first + 512].hex(), *flash.written)
