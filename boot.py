"""Runs at power-on, before a computer can see the drive."""

try:
    from chave.save.settling import settle
    from hardware.power_on import quieten
    from hardware.store import Store

    quieten()
    settle(Store())
except Exception:
    pass  # The game can do without, and a printed error would be written to the drive.
