"""What the board is made of: buttons, screen, lights, sound, memory, clock and battery."""


def beside(module_file: str, name: str) -> str:
    """The path of a file in a module's folder. The board has no os.path, and Windows has "\\"."""
    return module_file[: max(module_file.rfind("/"), module_file.rfind("\\")) + 1] + name
