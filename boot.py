"""Runs at power-on, before a computer can see the drive."""

try:
    from chave.loading import mirror_save
    from hardware.battery import Battery
    from hardware.power_on import quieten_usb
    from hardware.store import Store

    quieten_usb()
    if not Battery().is_low():
        mirror_save(Store())
except Exception:
    pass  # The game can do without, and a printed error would be written to the drive.
