"""Runs at power-on, before a computer can see the drive."""

try:
    from hardware.power_on import mirror_is_due, quieten_usb
    from hardware.store import Store

    quieten_usb()
    if mirror_is_due(Store()):
        from chave.loading import mirror_save

        mirror_save(Store())
except Exception:
    pass  # The game can do without, and a printed error would be written to the drive.
