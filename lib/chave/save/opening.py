"""Loads the save, tidies the chip's memory, and finds what the player must be told."""

from chave.save.borrowing import NvmCopy
from chave.save.fields import Reader, require
from chave.save.format import VERSION, read_session
from chave.save.keeper import Keeper
from chave.save.record import HEADER_SIZE, Copy, crc_of, is_blank
from chave.save.survey import SPARE, Survey
from chave.state.session import Session

_SPARE_EVERY = 100  # Saves. The chip's flash lasts a tenth as long as the drive's.


class Opened:
    """`troubles` are among "newer", "damaged", "older" and "short"."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._nvm_copy = keeper, NvmCopy(keeper.store)
        self._survey = survey = Survey(keeper.ring, keeper.store.nvm)
        self._best = survey.nvm if survey.nvm_is_ahead() else survey.newest
        self._loaded: Copy | None = None
        self.session = self._load()
        self.is_new = self._loaded is None
        self._brief_keeper()
        self.troubles = self._find_troubles()
        whole = "damaged" not in self.troubles and "older" not in self.troubles
        keeper.take_as_saved(self.session if whole else None)

    def tidy_nvm(self) -> None:
        """Once the file has the save, it is another program's again, or else keeps a spare."""
        keeper, survey, loaded = self._keeper, self._survey, self._loaded
        if keeper.read_only or survey.nvm_is_ahead() or not keeper.may_use_nvm:
            return
        if self._nvm_copy.holds_data:
            if not self._nvm_copy.is_in_place():
                self._nvm_copy.put_back()
        elif loaded and loaded is not survey.nvm:
            behind = loaded.sequence - survey.nvm.sequence
            if not (survey.nvm_is_spare() and 0 <= behind < _SPARE_EVERY):
                keeper.prepare_spare(loaded.read() + crc_of(loaded.header) + SPARE)
        elif not loaded and self._nvm_is_torn():  # Or the player would be told at every start.
            keeper.store.nvm.write(b"\xff" * keeper.store.nvm.size())

    def _load(self) -> Session:
        survey = self._survey
        for copy in survey.best_first():
            if (copy is self._best or copy.is_whole()) and (session := _read(copy)):
                self._loaded = copy
                return session
        return Session()

    def _brief_keeper(self) -> None:
        keeper, survey, nvm_copy = self._keeper, self._survey, self._nvm_copy
        whole = [survey.newest, survey.nvm if survey.nvm_is_whole else None]
        keeper.read_only = any([copy.version > VERSION for copy in whole if copy])
        # Counting on from an impossible record too makes the next one outrank it.
        keeper.sequence = max([0] + [copy.sequence for copy in (self._best, self._loaded) if copy])
        keeper.may_use_nvm = nvm_copy.is_taken or not nvm_copy.nvm_is_foreign()

    def _find_troubles(self) -> list[str]:
        keeper, survey, troubles = self._keeper, self._survey, []
        if keeper.read_only:
            return ["newer"]
        torn = not survey.nvm_is_ahead() and (survey.file_is_torn() or self._nvm_is_torn())
        if torn or self._loaded is not self._best:
            troubles.append("older" if self._loaded else "damaged")
        if not (keeper.ring.fits and keeper.may_use_nvm):
            troubles.append("short")
        return troubles

    def _nvm_is_torn(self) -> bool:
        survey = self._survey
        if survey.nvm_is_whole or not self._keeper.may_use_nvm:
            return False
        if self._nvm_copy.holds_data:
            return not self._nvm_copy.is_in_place()
        return not is_blank(survey.nvm.header)


def _read(copy: Copy) -> Session | None:
    body = memoryview(copy.read())[HEADER_SIZE:]
    source = Reader(body)
    try:
        session = read_session(source, copy.version)
        require(source.position == len(body))
    except ValueError:
        return None
    return session
