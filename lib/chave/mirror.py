"""Whether the chip's record may be copied to the mirror file."""

from chave.loading import Copy
from chave.session import new_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.store import Store


def may_replace(store: "Store") -> bool:
    """Not with a bad record, and not if that would lose something better."""
    memory, mirror = Copy(store.read_nvm), Copy(store.read_mirror)
    if mirror.status == "newer" or (
        mirror.sequence > memory.sequence and mirror.open(new_record())
    ):
        return False
    return memory.open(new_record()) is not None
