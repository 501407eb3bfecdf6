"""The compiled code. Importing any module here imports Numba, so do it only to search."""
