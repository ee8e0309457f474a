"""Starting the server: the database, the port and the address."""
