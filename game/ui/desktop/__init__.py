"""What the operating system gives the game: a window, the clipboard, other programs and a crash report."""
