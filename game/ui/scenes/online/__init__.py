"""Playing with friends at other PCs: hosting, joining, and coming back."""
