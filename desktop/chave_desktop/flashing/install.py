"""The steps that put the game on a drive or take it off, in an order that is safe to cut short."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from chave_desktop.flashing import boot_out, compiling, nvm, payload
from chave_desktop.flashing.backups import (
    BOOT_FILES,
    PROGRAMS,
    START_NAMES,
    Backup,
    Backups,
    Clashes,
    Places,
    starts_before,
)
from chave_desktop.flashing.listing import Listing, folders_of, is_blank, is_litter
from chave_desktop.flashing.steps import Delete, Move, Prune, Step, Write
from chave_desktop.flashing.survey import Kind, Survey, compose_manifest

_THE_GAMES = (Kind.CURRENT, Kind.OUTDATED, Kind.EDITED)


class Removal(NamedTuple):
    steps: list[Step]
    needs_reset: bool  # If so, the rest can be planned once the board has restarted.


def install(drive: Path, compiled: bool = False, driver: str | None = None) -> None:
    """Flashes a plain folder, such as the simulator's drive, with no checks, syncing or output."""
    sources = payload.files()
    game = (
        compiling.build() | compiling.driver(driver)
        if compiled
        else sources | payload.driver(driver)
    )
    for step in installation(drive, game, sources):
        step.run(drive, sync=False)


def installation(drive: Path, game: dict[str, bytes], known: dict[str, bytes]) -> list[Step]:
    """Clear the way, record what is coming, and write it.

    The owner's files are gone from a path before the manifest claims it, and the manifest claims
    it before it is written, so a half-written file is known for ours.
    """
    survey = Survey(drive, game, known)
    in_place = {path.lower() for path in survey.having(Kind.CURRENT, Kind.SHARED)}
    missing = [path for path in game if path.lower() not in in_place]
    outdated = survey.having(Kind.OUTDATED)
    # The board may restart at any write. With code.py away, it never starts half of each version.
    if payload.CODE in in_place and {path.lower() for path in missing + outdated} - {payload.DATE}:
        outdated += [path for path in survey.having(Kind.CURRENT) if path.lower() == payload.CODE]
        missing.append(payload.CODE)
    # This comes first, while the other program is still there to show a second run the need.
    renewal = _renew_nvm_copy(survey)
    writes = [Write(path, game[path]) for path in sorted(missing, key=_start_files_last)]
    return [
        *renewal,
        *_clear_the_way(survey, game, outdated),
        *_record(survey, game),
        *(write for write in writes if write.path != payload.CODE),
        # The game's files have filled the drive's gaps, so these are likelier to lie in one piece.
        *_make_blanks(survey.listing, gone=[step.path for step in renewal]),
        *boot_out.for_a_silent_boot_py(survey.listing),
        *(write for write in writes if write.path == payload.CODE),
    ]


def removal(drive: Path, game: dict[str, bytes]) -> Removal:
    """All of it, or else the part that must come before a reset."""
    survey = Survey(drive, game, {})
    if _may_hold_borrowed_nvm(survey):
        return Removal(_stop_the_game(survey), needs_reset=True)
    return Removal(_take_off(survey, game), needs_reset=False)


def _may_hold_borrowed_nvm(survey: Survey) -> bool:
    """Only our boot.py can give nvm back, and only a reset with no game after it makes sure."""
    listing = survey.listing
    if not nvm.is_another_programs(listing) or survey.kind_of_first(BOOT_FILES) not in _THE_GAMES:
        return False
    stopped = listing.find(payload.REMOVING) and not _our_program(survey)
    return not stopped or boot_out.is_stale(listing)


def _stop_the_game(survey: Survey) -> list[Step]:
    """The note comes last: with it there, a fresh boot_out.txt can only mean a reset."""
    note, program = survey.listing.find(payload.REMOVING), _our_program(survey)
    if note and not program:
        return []
    edited = program and survey.kinds[program] is Kind.EDITED
    stopping = (_back_up(survey, [program]) if edited else [Delete(program)]) if program else []
    return [
        *([Delete(note)] if note else []),
        *boot_out.make_stale(survey.listing),
        *_make_blanks(survey.listing, []),  # The save must have somewhere to go from nvm.
        *stopping,
        Write(payload.REMOVING, b"Restart the board, and run `chave flash --remove` again.\n"),
    ]


def _our_program(survey: Survey) -> str | None:
    path = survey.listing.find(payload.CODE)
    return path if path and survey.kinds[path] in _THE_GAMES else None


def _take_off(survey: Survey, game: dict[str, bytes]) -> list[Step]:
    """Delete our files, then the manifest, and only then bring the owner's back.

    Were the manifest still there, a second run could take a restored file for one of ours.
    """
    listing, backups = survey.listing, Backups(survey.listing)
    ours, edited = survey.having(Kind.CURRENT, Kind.OUTDATED), survey.having(Kind.EDITED)
    # Without nvm.bak, a second run has no reason to ask for another reset.
    clearing = [*nvm.retire(listing), *_delete(ours), *_back_up(survey, edited)]
    clearing += map(Delete, survey.manifests)
    staying = _files_after(listing, clearing)
    our_folders = folders_of([*game, *survey.recorded]) - {"lib"}
    emptied = _prune([path for path in listing.folders if path.lower() in our_folders], staying)
    folders_left = [path for path in listing.folders if Prune(path) not in emptied]
    steps = [*clearing, *emptied, *_restore(backups.files, Places(staying, folders_left))]
    left = _files_after(listing, steps)
    if {path.lower() for path in left}.isdisjoint(BOOT_FILES):
        steps += boot_out.for_no_boot_py(listing)
    # A folder of the owner's keeps backup/ in use, even when it is empty.
    owners = [f"{path}/" for path in listing.folders if path not in backups.folders]
    return steps + _prune(backups.folders, left + owners)


def _renew_nvm_copy(survey: Survey) -> list[Step]:
    """Somebody else's program has run in the game's place, and may have written to nvm."""
    unused = is_blank(survey.listing.contents(payload.NVM_COPY) or b"")
    if unused or survey.kind_of_first(PROGRAMS) is not Kind.OWNERS:
        return []
    return nvm.retire(survey.listing)


def _clear_the_way(survey: Survey, game: dict[str, bytes], outdated: list[str]) -> list[Step]:
    clashes = Clashes([*game, *payload.BLANKS])
    in_the_way = [
        path
        for path in survey.having(Kind.OWNERS)
        if clashes.file(path) and path.lower() not in payload.BLANKS
    ]
    steps = [*_delete(outdated), *_back_up(survey, in_the_way + survey.having(Kind.EDITED))]
    disused = folders_of(survey.recorded) - folders_of(game)
    folders = [
        path for path in survey.listing.folders if clashes.folder(path) or path.lower() in disused
    ]
    return steps + _prune(folders, _files_after(survey.listing, steps))


def _record(survey: Survey, game: dict[str, bytes]) -> list[Step]:
    shared = {path.lower() for path in survey.having(Kind.SHARED)}
    name, contents = compose_manifest({p: game[p] for p in game if p.lower() not in shared})
    others = [Delete(path) for path in survey.manifests if path.lower() != name]
    found = survey.listing.find(name)
    if found and survey.listing.read(found) == contents:
        return [*others]
    return [*([Delete(found)] if found else []), Write(name, contents), *others]


def _make_blanks(listing: Listing, gone: list[str]) -> list[Step]:
    steps: list[Step] = []
    for name, blank in payload.BLANKS.items():
        path = listing.find(name)
        if not path or path in gone:
            steps.append(Write(name, blank))
        # The board never grows a file, so it can't use one that is short.
        elif (found := listing.read(path)) is not None and len(found) < len(blank):
            steps.append(Write(path, blank[len(found) :], append=True))
    return steps


def _delete(paths: list[str]) -> list[Step]:
    return [Delete(path) for path in sorted(paths, key=_start_files_last, reverse=True)]


def _back_up(survey: Survey, paths: list[str]) -> list[Step]:
    """Start files go first, so that the owner's program doesn't run without its modules."""
    backups = Backups(survey.listing)
    return [
        Move(path, backups.place_for(path, edited=survey.kinds[path] is Kind.EDITED))
        for path in sorted(paths, key=_start_order, reverse=True)
    ]


def _restore(backups: list[Backup], places: Places) -> list[Step]:
    """The newest backup of each file goes home, unless it would replace or hide what is there."""
    steps: list[Step] = []

    def turn(backup: Backup) -> tuple[bool, int, int]:
        return backup.home.lower() in START_NAMES, -backup.number, _start_order(backup.home)

    for backup in sorted(backups, key=turn):
        needed = (backup.home, *starts_before(backup.home))
        if not backup.edited and all(map(places.is_free, needed)):
            places.take(backup.home)
            steps.append(Move(backup.path, backup.home))
    return steps


def _prune(folders: list[str], staying: list[str]) -> list[Step]:
    """Removes those of the folders that will be empty, innermost first."""
    in_use = folders_of(staying)
    return [Prune(path) for path in sorted(folders, reverse=True) if path.lower() not in in_use]


def _files_after(listing: Listing, steps: Iterable[Step]) -> list[str]:
    files = {path for path in listing.files if not is_litter(path)}
    for step in steps:
        files.discard(step.path)
        if isinstance(step, Move):
            files.add(step.destination)
    return sorted(files)


def _start_files_last(path: str) -> int:
    return payload.START_FILES.index(path.lower()) if path.lower() in payload.START_FILES else -1


def _start_order(path: str) -> int:
    return START_NAMES.index(path.lower()) if path.lower() in START_NAMES else -1
