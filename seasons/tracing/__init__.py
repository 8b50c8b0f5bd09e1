"""Recording one call of a function, line by line, and naming the slips that were seen in it."""
