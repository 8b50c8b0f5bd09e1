"""What people type and save, read into plain values. The engine makes a game of them."""
