"""The Django project: settings, routes, the command line and the apps."""
