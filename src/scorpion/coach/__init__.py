"""A question goes to the kernel, and its reply becomes values and messages."""
