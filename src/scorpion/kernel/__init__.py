"""All compiled code. It runs natively and, built by tools/build_wasm.py, as WebAssembly.

It allocates nothing: each entry point is given its working memory as a record, which need not be
cleared first. Its modules import Numba, so import them only where compiled code is run.
"""

from pathlib import Path

MODULE = Path(__file__).parent / "kernel.wasm"
