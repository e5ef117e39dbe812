"""Works out the rectangles of a race's layout."""
