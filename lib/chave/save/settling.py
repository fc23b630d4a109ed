"""boot.py's work on the save, before a computer can have the drive.

If it writes there, the board resets as boot.py ends, and the next start finds nothing to do.
"""

from chave.save.borrowing import NvmCopy
from chave.save.format import VERSION
from chave.save.record import in_blocks
from chave.save.ring import Ring
from chave.save.survey import Survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.store import Store


def settle(store: "Store") -> None:
    try:
        _settle(store)
    except Exception:
        store.let_go()  # To reset after a fault would be to meet it again, for ever.
        raise


def _settle(store: "Store") -> None:
    nvm_copy, ring = NvmCopy(store), Ring(store)
    if not nvm_copy.is_taken:
        nvm_copy.take()
    survey = Survey(ring, store.nvm)
    if not survey.nvm_is_whole or survey.nvm.version > VERSION:
        return
    if survey.nvm_is_ahead():
        if not ring.hold():
            return
        record = survey.nvm.read()
        blocks = memoryview(record + bytes(in_blocks(len(record)) - len(record)))
        if not ring.write(blocks, len(record)) or Survey(ring, store.nvm).nvm_is_ahead():
            raise OSError("worn flash")
    if nvm_copy.holds_data:  # Done here, it is back even when the game has just been taken off.
        nvm_copy.put_back()
