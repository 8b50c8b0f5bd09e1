"""The play page's end of the presenter."""
