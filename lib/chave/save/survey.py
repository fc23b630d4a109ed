"""Finds out which of the save's copies is the one to load."""

from chave.save.record import Copy, crc_of, is_blank
from chave.save.ring import LONGEST, SLOTS, Ring, start_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.store import Nvm

SPARE = b"\xff" * 4  # A record in the chip's memory that comes after this is only a spare.


class Survey:
    """It also tells the ring where its newest record is."""

    def __init__(self, ring: Ring, nvm: "Nvm") -> None:
        self._slots = [Copy(ring.file, start_of(slot), LONGEST) for slot in range(SLOTS)]
        first = Copy(ring.file, 0, LONGEST)  # A save file of 4 KB has its record here.
        ranked = sorted([(copy.sequence, copy.start, copy) for copy in self._slots + [first]])
        self.in_file = [copy for _, _, copy in reversed(ranked)]
        self.newest: Copy | None = None
        for copy in self.in_file:
            if copy.is_whole():
                self.newest, ring.newest_crc = copy, crc_of(copy.header)
                break
        if self.newest in self._slots:
            ring.next_slot = (self._slots.index(self.newest) + 1) % SLOTS
        self._next = self._slots[ring.next_slot]
        self.nvm = Copy(nvm, 0, LONGEST)
        self.nvm_is_whole = self.nvm.is_whole()
        trailer = nvm.read(self.nvm.size, 8)
        self._follows = trailer[4:] if trailer[:4] == crc_of(self.nvm.header) else None

    def nvm_is_spare(self) -> bool:
        return self.nvm_is_whole and self._follows == SPARE

    def nvm_is_ahead(self) -> bool:
        """Whether it holds what was played after the file's newest record."""
        if not self.nvm_is_whole or self.nvm_is_spare():
            return False
        if not self.newest:
            return True
        if self._follows is None:  # Releases that kept the save here wrote no trailer.
            differs = self.nvm.header != self.newest.header
            return differs and self.nvm.sequence >= self.newest.sequence
        return self._follows == crc_of(self.newest.header)

    def best_first(self) -> list[Copy]:
        return [self.nvm] + self.in_file if self.nvm_is_ahead() else self.in_file + [self.nvm]

    def file_is_torn(self) -> bool:
        """Whether there is rubbish where a later record than the newest would be."""
        places = [self._next] if self.newest else self.in_file
        return any([not is_blank(copy.header) and not copy.is_whole() for copy in places])
