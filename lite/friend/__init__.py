"""The page that plays somebody's own game from a link."""
