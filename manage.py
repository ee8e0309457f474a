#!/usr/bin/env python
"""Django's usual entry point. It is the same program as `gamehub`."""

from gamehub.cli import main

if __name__ == "__main__":
    main()
