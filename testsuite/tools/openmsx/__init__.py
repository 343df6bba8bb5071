"""The parts of `reference`, which runs openMSX."""
