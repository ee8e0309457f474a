"""Everything in one file that restores on either database, in this release or a later one."""
