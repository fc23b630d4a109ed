"""Runs at power-on, before a computer can see the drive."""

try:
    from hardware import power_on
    from hardware.store import Store

    power_on.quieten_usb()
    if record := power_on.record_to_mirror(Store()):
        from chave.save.copies import Save

        if Save(Store()).may_mirror():
            power_on.write_mirror(record)
except Exception:
    pass  # The game can do without, and a printed error would be written to the drive.
