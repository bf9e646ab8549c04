"""The database: SQLite by default, or PostgreSQL. It keeps rows, and knows no rule of any game."""
