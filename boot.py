"""Runs at power-on, before a computer can see the drive."""

try:
    from hardware import power_on
    from hardware.store import Store

    power_on.quieten_usb()
    if power_on.mirror_is_due(Store()):
        from chave.mirror import may_replace

        if may_replace(Store()):
            power_on.write_mirror(Store())
except Exception:
    pass  # The game can do without, and a printed error would be written to the drive.
