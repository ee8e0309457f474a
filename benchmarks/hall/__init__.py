"""A convention hall: 1,000 phones at 250 tables, on one server with PostgreSQL."""
