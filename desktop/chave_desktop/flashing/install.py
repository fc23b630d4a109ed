"""The steps that put the game on a drive or take it off, in an order that is safe to cut short."""

from collections.abc import Iterable
from pathlib import Path

from chave_desktop.flashing import compiling, payload
from chave_desktop.flashing.backups import (
    START_NAMES,
    Backup,
    Backups,
    Clashes,
    Places,
    starts_before,
)
from chave_desktop.flashing.listing import Listing, folders_of, is_litter, parents
from chave_desktop.flashing.steps import Delete, Move, Prune, Step, Write
from chave_desktop.flashing.survey import Kind, Survey, compose_manifest


def install(drive: Path, compiled: bool = False) -> None:
    """Flashes a plain folder, such as the simulator's drive, with no checks, syncing or output."""
    sources = payload.files()
    game = compiling.compile_game(sources) if compiled else sources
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
    return [
        *_renumber_backups(survey),
        *_clear_the_way(survey, game, outdated),
        *_record(survey, game),
        *_make_save(survey.listing),
        *(Write(path, game[path]) for path in sorted(missing, key=_start_files_last)),
    ]


def removal(drive: Path, game: dict[str, bytes]) -> list[Step]:
    """Delete our files, then the manifest, and only then bring the owner's back.

    Were the manifest still there, a second run could take a restored file for one of ours.
    """
    survey = Survey(drive, game, {})
    renumbering = _renumber_backups(survey)
    listing, backups = survey.listing, Backups(survey.listing)
    ours, edited = survey.having(Kind.CURRENT, Kind.OUTDATED), survey.having(Kind.EDITED)
    clearing = [*_delete(ours), *_back_up(survey, edited), *map(Delete, survey.manifests)]
    staying = _files_after(listing, clearing)
    our_folders = folders_of([*game, *survey.recorded]) - {"lib"}
    emptied = _prune([path for path in listing.folders if path.lower() in our_folders], staying)
    folders_left = [path for path in listing.folders if Prune(path) not in emptied]
    steps = [*clearing, *emptied, *_restore(backups.files, Places(staying, folders_left))]
    # A folder of the owner's keeps backup/ in use, even when it is empty.
    owners = [f"{path}/" for path in listing.folders if path not in backups.folders]
    owners = [path for path in owners if Prune(path.removesuffix("/")) not in renumbering]
    return renumbering + steps + _prune(backups.folders, _files_after(listing, steps) + owners)


def _renumber_backups(survey: Survey) -> list[Step]:
    """Moves the first release's backups out of folders that would pass for the owner's."""
    if not survey.may_be_the_first_releases():
        return []
    backups = Backups(survey.listing)
    moves = [
        Move(backup.path, backups.place_for(backup.home, edited=False))
        for backup in backups.numbered_after_the_owners()
    ]
    for move in moves:
        survey.listing.plan_move(move.path, move.destination)
    vacated = {folder for move in moves for folder in parents(move.path)}
    return [*moves, *_prune(list(vacated), _files_after(survey.listing, []))]


def _clear_the_way(survey: Survey, game: dict[str, bytes], outdated: list[str]) -> list[Step]:
    clashes = Clashes([*game, payload.SAVE])
    in_the_way = [
        path
        for path in survey.having(Kind.OWNERS)
        if clashes.file(path) and path.lower() != payload.SAVE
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


def _make_save(listing: Listing) -> list[Step]:
    path = listing.find(payload.SAVE)
    if not path:
        return [Write(payload.SAVE, payload.BLANK_SAVE)]
    found = listing.read(path)
    # The board never grows a file, so it would never again mirror to one that was cut short.
    if found is not None and len(found) < len(payload.BLANK_SAVE):
        return [Write(path, payload.BLANK_SAVE[len(found) :], append=True)]
    return []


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
