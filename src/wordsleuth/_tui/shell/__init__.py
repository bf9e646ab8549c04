"""What every page stands on: the stack of pages, the working thread and some plain pages."""
