"""Playing the real window from a script. The gallery, the trailer and the tests share it."""
