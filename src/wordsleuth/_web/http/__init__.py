"""What every request needs: guards, fields, threads, and replies to errors."""
