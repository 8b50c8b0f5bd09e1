"""Games that people write for themselves, as a few functions over a dictionary of piles.

They borrow our cards, our deal numbers and our card table. They have no engine, coach or solver.
"""
