"""Keeps private links out of the log."""

import logging


class RoutesNotPaths(logging.Filter):
    """Log `join/<code>/` for a failed request, because a path can be a key to someone's data."""

    def filter(self, record: logging.LogRecord) -> bool:
        if request := getattr(record, "request", None):
            match = getattr(request, "resolver_match", None)
            record.msg = "Request failed: %s /%s"
            record.args = (request.method, match.route if match else "…")
        return True
